cla-about = The dice, the warriors’ boards, the Board of Destiny, and demons to play against alone.

## Fighters and components

cla-side-humans = Humans
cla-side-demons = Demons
cla-kind-redeemer = Redeemer
cla-kind-blade = Blade for Hire
cla-kind-brute = Brute
cla-troglodytes = Troglodytes
cla-tough = Tough Troglodyte
cla-demon-survivors = Underground Hunter
cla-demon-invasion = Demon of Combat
cla-demon-hurts = Master of Souls
cla-demon-ritual = Demon of Cruelty
cla-demon-possessed = Possessed
cla-demon-dares = Demon of Destruction
cla-talent-elusive = Elusive
cla-talent-frantic = Frantic
cla-talent-impressive = Impressive
cla-talent-bodyguard = Bodyguard
cla-talent-blessed = Blessed
cla-item-blunderbuss = Blunderbuss
cla-item-shield = Steel Shield
cla-item-hammer = Blessed Hammer
cla-item-sceptre = Sceptre of Command
cla-gift-courage = Aura of Courage
cla-gift-precognition = Aura of Precognition
cla-gift-rally = Rally
cla-gift-blessing = Aura of Blessing
cla-gift-smite = Smite the Unclean
cla-gift-healing = Aura of Healing
cla-deck-humans = Advantage card
cla-deck-demons = Event card
cla-blessing = Blessing
cla-health = Health
cla-stats = MVT { $movement }, CBT { $combat }, DEF { $defence }
cla-legend = MVT · CBT · DEF
cla-left = { $count } left
cla-exhausted = Exhausted
cla-at-shaft = At the shaft
cla-cancelled = Cancelled lines
cla-line-cancelled = cancelled
cla-suggested = advised
cla-if-there = Or a bodyguard’s, if he is on that tile:
cla-nobody = No demons or troglodytes in the tunnels.
cla-threat = Threat points
cla-track-survivors = Fresh Air
cla-track-hurts = Search
cla-track-ritual = Ritual
cla-escaped = Out
cla-seals = Seals
cla-freed = Freed
cla-modifiers = Modifiers
cla-chart-lines = Lines of action left

## The Board of Destiny

cla-space-calm = Calm Before the Storm
cla-space-deep = Sounds from the Deep
cla-space-speed = Supernatural Speed
cla-space-legion = They Are Legion
cla-space-claws = Sharpened Claws
cla-space-dark = Dark Destiny
cla-space-blood = A Taste for Blood
cla-space-burrowing = Burrowing Monsters
cla-space-futile = Resistance Is Futile
cla-space-trap = Trap
cla-needs-calm = one die
cla-needs-deep = all even or all odd
cla-needs-speed = two odd
cla-needs-legion = odd and even
cla-needs-claws = two even
cla-needs-dark = 3 or more
cla-total = { $total ->
    [12] total 12+
   *[other] total { $total }
}
cla-space-effect-calm = +1 die next round
cla-space-effect-deep = 2 threat a die
cla-space-effect-speed = +1 MVT
cla-space-effect-legion = +1 DEF, 2 threat for a death
cla-space-effect-claws = Frantic
cla-space-effect-dark = an event a die
cla-space-effect-blood = enter among humans
cla-space-effect-burrowing = enter on any tile with no humans
cla-space-effect-futile = only troglodytes are Elusive
cla-space-effect-trap = a hit on any warrior

## Tiles

cla-tile-stash = Stash
cla-tile-trapped = Trapped Tunnel
cla-tile-mechanism = Demonic Mechanism
cla-tile-hungry = Hungry Tunnel
cla-tile-tight = Tight Tunnel
cla-tile-flooded = Flooded Tunnel
cla-tile-lair = Lair
cla-tile-hole = Hole in the Ground
cla-tile-room = Pentacle Room or Exit
cla-tile-plain = Plain tunnel
cla-tile-effect-stash = The scenario says what it does.
cla-tile-effect-trapped = One roll, for the first warrior in.
cla-tile-effect-mechanism = It works once.
cla-tile-effect-hungry = Combat hits count double here.
cla-tile-effect-tight = It holds one of each side.
cla-tile-effect-flooded = Entering ends a move; leaving takes all MVT.
cla-tile-effect-lair = Troglodytes can always be sent here.
cla-tile-effect-hole = The demons put a hole token on another tile.
cla-tile-effect-room = It holds five of each side.
cla-tile-effect-plain = It holds three of each side.

## Effects

cla-change-movement = MVT
cla-change-combat = CBT
cla-change-defence = DEF
cla-change-gain-talent = Gain
cla-change-lose-talent = Lose
cla-change-heal = Heal
cla-change-hit = Hits
cla-change-extra-attack = Fight again
cla-change-action-die = Extra action die
cla-change-destiny-dice = Destiny dice
cla-change-threat = Threat points
cla-change-spawn = Troglodytes
cla-change-toughen = Make one Tough
cla-target-bearer = The Redeemer
cla-target-warrior = One warrior
cla-target-warriors = All warriors
cla-target-troglodytes = Troglodytes
cla-target-demon = A demon
cla-target-foe = Any one foe
cla-expiry-next-attack = for one attack
cla-expiry-threat-phase = until the threat phase
cla-expiry-next-initiative = until the next initiative
cla-expiry-never = for the whole game

## A round

cla-stage-set-up = Set-up
cla-stage-action-roll = Initiative
cla-stage-assign-dice = Initiative
cla-stage-human-actions = The humans act
cla-stage-destiny-roll = Threat
cla-stage-place-dice = Threat
cla-stage-reinforcements = Threat: reinforcements
cla-stage-demon-actions = The demons act
cla-turns = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
cla-round = Round { $round }
cla-next-set-up = All laid out: roll for initiative
cla-next-assign = Give the dice as marked
cla-next-humans = End the phase and roll for threat
cla-next-reinforcements = On to the demons’ actions
cla-next-demons = End the round and roll for initiative
cla-end-phase = End phase
cla-pass = Pass it up
cla-rolled = Rolled { $dice }
cla-hits = { $count ->
    [0] No hits
    [one] 1 hit
   *[other] { $count } hits
}
cla-give = { $name } takes the { $die }
cla-bless-combat = +2 CBT
cla-bless-movement = +1 MVT
cla-bless-how = Once a scenario, before anyone acts. It lasts for this action phase, and heals the warrior’s present line.
cla-use-gift = Use the Gift: { $gift }
cla-attack = { $count ->
    [one] Roll 1 die
   *[other] Roll { $count } dice
}: { $name } › { $target }
cla-heal = { $name }: heal line { $line }
cla-cancel = { $name }: cancel line { $line }
cla-real-loot = It is the real loot
cla-false-loot = It is worthless
cla-in-hungry = Yes, in a Hungry Tunnel
cla-not-hungry = No, on another tile
cla-had-fought = It had fought
cla-had-not-fought = It had not fought yet
cla-kill = { $count ->
    [one] Kill 1 troglodyte
   *[other] Kill { $count } troglodytes
}
cla-buy-troglodytes = { $count ->
    [one] Send 1 troglodyte
   *[other] Send { $count } troglodytes
}
cla-buy-demon = Send the { $name }
cla-laid = Tile laid: { $tile }
cla-follow-survivors = Explore towards the Fresh Air
cla-follow-hurts = Explore where the search leads
cla-leave-shaft = { $name } leaves the shaft
cla-reach-shaft = { $name } reaches the shaft
cla-get-out = { $name } gets out
cla-breach-seal = A troglodyte takes a seal
cla-breach-open = One enters with no seal to take
cla-tray-card = Card
cla-tray-tile = Tile
cla-tray-leave = Leave?
cla-tray-bless = Bless
cla-tray-gift = Gift
cla-tray-seal = Takes a seal
cla-tray-no-seal = Enters, no seal
cla-yes = Yes
cla-no = No
cla-declare-attack = Attack: { $name } › { $target }
cla-tray-out = Get out
cla-together = { $count ->
    [one] One troglodyte
   *[other] { $count } troglodytes together
}
cla-tap-target = Tap the target
cla-hits-on = Hits on { $defence }+
cla-at-least = { $count ->
    [one] 1+ hit
   *[other] { $count }+
}: { $chance }
cla-ask-hits = Roll { $count ->
    [one] 1 die
   *[other] { $count } dice
}. How many show { $defence }+?
cla-ask-frantic = Frantic: reroll misses once.
cla-ask-dice = { $count ->
    [one] Tap what the die shows
   *[other] Tap what the { $count } dice show
}
cla-ask-hungry = { $name }: in a Hungry Tunnel?
cla-ask-kill-count = One dies for each wound. How many are on that tile?
cla-ask-removed-attacked = A troglodyte is gone. Had it fought in this phase?
cla-ask-freed = { $name }: the demon player cancels one line
cla-ask-wound = { $name }: tap { $count ->
    [one] a line
   *[other] { $count } lines
} to cancel
cla-ask-effect-target = { $source }: { $change }. Tap on whom.
cla-ask-heal = Tap a line to heal
cla-ask-shaft = That is the shaft. Who has reached it?
cla-ask-treasure = { $name } gets out. Turn his token over.
cla-ask-free = Which figure was the freed Possessed?
cla-ask-assign = Tap a line on each board to give it that die.
cla-ask-place = Tap a lit space to place dice on it.
cla-ask-which-dice = { $name }: { $effect }. With which dice?
cla-ask-reinforcements = A troglodyte costs 1, a demon { $cost }.
cla-ask-attacker = Move the figures. To fight, tap the attacker.
cla-ask-target = { $name }: against whom?
cla-ask-value = From your box: { $name }
cla-ask-explore = No enemy is in sight. Move and explore.
cla-entry-standard = Fighters enter a tile with an unexplored opening and no humans; troglodytes, a Lair too.
cla-entry-among-humans = Fighters enter any tile with an unexplored opening; troglodytes, a Lair too.
cla-entry-without-opening = Fighters enter any tile with no humans.
cla-entry-anywhere = Fighters enter any tile.
cla-remind-charges = A warrior at the shaft who is not exhausted fires the charges.
cla-remind-treasure = Two warriors on one tile may swap their tokens now.
cla-remind-tile-purchase = The demons may buy troglodytes for each new tile.
cla-remind-legion-threat = Legion: the first kill gives the demons threat points.
cla-restricted-tile-survivors = None of the demons’ fighters may enter the Exit.
cla-restricted-tile-hurts = No troglodyte may enter the Pentacle Room.
cla-restricted-tile-ritual = No demon may enter the Pentacle Room.

## Demons’ abilities

cla-abilities-of = { $name }: abilities
cla-abilities-how = Those switched on are as others report them. Check them against the demon’s card.
cla-no-abilities = No ability beyond its talents
cla-built-in = From the rulebook, built in
cla-amount = The number on the card
cla-ability-combat-per-line = +{ $count } CBT for each cancelled line of the target
cla-ability-combat-against-group = +{ $count } CBT on a tile with two or more warriors
cla-ability-hammer-wounds = Each hit of the Blessed Hammer does { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}
cla-ability-ranged-immunity = The Blunderbuss cannot hurt it from another tile
cla-ability-troglodyte-guards = Troglodytes on its tile are its bodyguards
cla-ability-frantic-troglodytes = All troglodytes are Frantic
cla-ability-threat-income = +{ $count } threat in each threat phase
cla-ability-extra-dice = +{ $count } to the dice of each Destiny roll
cla-ability-free-troglodytes = { $count ->
    [one] 1 free troglodyte
   *[other] { $count } free troglodytes
} in each threat phase
cla-printed-repels-troglodytes = No troglodyte may be on its tile.
cla-printed-barred-from-room = It cannot enter the Pentacle Room.
cla-printed-joins-humans = The first to be struck down joins the humans.
cla-ask-group = Are two or more warriors on the demon’s tile?
cla-ask-ranged = Is it a shot from another tile?
cla-ask-redirect = { $name } can guard, if on that tile. Hits to share: { $count }.
cla-redirect = { $count ->
    [0] No bodyguard
   *[other] Guard takes { $count }
}

## The solo demon player

cla-solo = Solo: the app plays the demons (house rule)
cla-solo-how = Our house rule: the app places the Destiny dice, spends threat and says where its fighters go. You move them, and lay tiles and play events for it.
cla-question-entry-distance = Of the tiles with an unexplored opening and no humans, or a Lair, how far is the nearest from a warrior?
cla-question-warrior-at-opening = Is any warrior on a tile with an unexplored opening?
cla-question-near-troglodytes = How many troglodytes are on or next to a warrior’s tile?
cla-question-tile-capacity = Is the new tile a Tight Tunnel or a Stash?
cla-distance = { $count ->
    [one] 1 step away
   *[other] { $count } steps away
}
cla-distance-or-more = { $count } or more steps
cla-no-entry = There is none
cla-near = { $count ->
    [0] None is near
    [one] 1 is near
   *[other] { $count } are near
}
cla-near-or-more = { $count } or more are near
cla-solo-deciding = The demons weigh their odds.
cla-solo-entry = Fill the one nearest a warrior first.
cla-solo-entry-ritual = Fill the one nearest a seal first.
cla-priority-nearest-warrior = Go to the nearest warrior.
cla-priority-shaft = Go to the warrior at the shaft.
cla-priority-nearest-seal = Go for the nearest seal.
cla-priority-pentacle-room = Go into the Pentacle Room.
cla-priority-stationary = Stay.
cla-targets = Targets, in order
cla-ask-solo-attacks = Move them. On each tile they attack whoever is highest on the list.
cla-ask-guard-count = Each troglodyte on the demon’s tile takes one hit for it. How many?
cla-remind-solo-tiles = Lay each tile for the demons, leaving the most openings unexplored.
cla-remind-solo-events = The demons’ events lie face up. Play each as soon as it can be played.
cla-remark-solo-placed = The app takes the spaces with the best odds for the demons.
cla-remark-threat-saved = The demons save their threat points.

## The table

cla-tunnels = Tunnels
cla-hand-humans = Humans’ hand
cla-hand-demons = Demons’ hand
cla-discards = Discards
cla-exit = Exit
cla-pentacle-room = Pentacle Room
cla-track-forward = turn to { $value }, move on
cla-track-back = back to { $value }; return the tile

## Events

cla-attack-result = { $name } › { $target }: { $count ->
    [0] no hits
    [one] 1 hit
   *[other] { $count } hits
}.
cla-new-tile-troglodytes = { $count ->
    [one] 1 troglodyte waits
   *[other] { $count } troglodytes wait
} on the new tile.
cla-played-humans = The humans play “{ $title }”.
cla-played-demons = The demons play “{ $title }”.
cla-event-rerolled = Frantic rerolls the misses: { $dice }.
cla-event-exhausted = { $name } is exhausted.
cla-event-attacked = { $name } › { $target }: { $count ->
    [one] 1 die
   *[other] { $count } dice
} against DEF { $defence }.
cla-event-wounded = { $name } takes { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}.
cla-event-troglodytes-die = { $count ->
    [one] 1 troglodyte dies
   *[other] { $count } troglodytes die
}.
cla-event-troglodytes-come = { $count ->
    [one] 1 troglodyte enters
   *[other] { $count } troglodytes enter
}.
cla-event-dies = { $name } falls.
cla-event-comes = { $name } enters.
cla-event-freed = { $name } is freed, and acts from the next round.
cla-event-cancelled = { $name } loses line { $line }.
cla-event-healed = { $name } regains line { $line }.
cla-event-expired = { $name }: “{ $change }” ends.
cla-event-track = The ten-sided die turns to { $track }.
cla-event-seal = { $seals ->
    [1] First seal: the humans may heal a line.
    [2] Second seal: every warrior is Impressive.
   *[other] Third seal: every warrior has +1 CBT.
}
cla-draw-humans = The humans draw { $count ->
    [one] 1 advantage card
   *[other] { $count } advantage cards
}.
cla-draw-demons = The demons draw { $count ->
    [one] 1 event card
   *[other] { $count } event cards
}.
cla-remark-no-effect = Nothing happens.
cla-remark-dice-set-aside = The dice left over are set aside.
cla-remark-wounds-doubled = The Hungry Tunnel doubles the wounds.
cla-remark-bodyguard-hit = The bodyguard takes the hit.
cla-remark-extra-attack = Another fight is allowed.
cla-remark-action-die-added = An extra action die next round.
cla-remark-destiny-dice-added = The next Destiny roll grows.
cla-remark-destiny-dice-removed = The next Destiny roll shrinks.
cla-remark-blood-activated = Fighters may enter among humans.
cla-remark-burrowing-activated = Fighters need no opening to enter.
cla-remark-movement-ended = The warrior’s move ends.
cla-remark-exit-found = Lay the Exit.
cla-remark-pentacle-room-found = Lay the Pentacle Room.
cla-remark-shaft-reached = He sets the charges.
cla-remark-shaft-left = He leaves the charges.
cla-remark-treasure-worthless = His token is worthless.
cla-remark-redeemer-survived = The Redeemer lives.
cla-remark-table-corrected = The table was corrected by hand.
cla-story-killed = { $name } fell in round { $round }.
cla-story-escaped = { $name } saw daylight in round { $round }.
cla-story-losses = The dark lost { $count ->
    [0] no troglodytes
    [one] 1 troglodyte
   *[other] { $count } troglodytes
}{ $demons ->
    [0] {""}
    [one] {" "}and 1 demon
   *[other] {" "}and { $demons } demons
}.
cla-end-escaped = The humans win
    .why = Two warriors have reached the surface.
cla-end-blasted = The humans win
    .why = The charges have brought the shaft down.
cla-end-master-slain = The humans win
    .why = The Master of Souls is slain.
cla-end-purified = The humans win
    .why = The Redeemer has finished the ritual.
cla-end-exorcised = The humans win
    .why = Both of the Possessed are freed.
cla-end-rich = The humans win
    .why = The real loot has reached the surface.
cla-end-wiped-out = The demons win
    .why = Every warrior is dead.
cla-end-redeemer-slain = The demons win
    .why = A troglodyte has killed the Redeemer.
cla-end-failed = The demons win
    .why = The humans have not reached their goal.
cla-end-draw = A draw
    .why = Fewer than two got out, but not all were killed.

## Rule errors

cla-error-action-unavailable = That cannot be done now.
cla-error-invalid-state = No real table could look like that.
cla-error-invalid-warband = A warband needs a warrior, and takes two of each kind at most.
cla-error-no-spare-figure = Leave two of the Condemned for the Possessed.
cla-error-invalid-gifts = Buy four Gifts at most, and take none twice.
cla-error-invalid-items = The box has six items, and a Brute cannot carry the Blunderbuss.
cla-error-too-many-copies = The box has one of each item, a second Steel Shield, and only one card more.
cla-error-too-many-advantages = The deck has too few advantage cards.
cla-error-bid-mismatch = The warband must cost exactly the bid.
cla-error-already-attacked = They have already fought in this phase.
cla-error-zero-combat = With CBT 0 there are no dice to roll.
cla-error-no-target = There is nobody to attack.
cla-error-dice-mismatch = The dice that are left do not fit this space.
cla-error-red-space-filled = A red space works once a threat phase.
cla-error-space-closed = Burrowing Monsters is closed in this scenario.
cla-error-insufficient-threat = There are too few threat points.
cla-error-too-many-troglodytes = The box has 11 troglodytes, of which 2 can be Tough.
cla-error-demon-in-play = Only one demon may be in play at a time.
cla-error-too-many-demons = The scenario allows no more demons.

## Setting up

cla-scenario = Scenario
cla-goal = Goal
cla-stack = Tiles
cla-practice-note = Practice: the lines of action, cards, red spaces and tiles are made up, and no box is needed.
cla-screen-rotation = Turn the screen to the demon player
cla-chance-how = With real dice you tap what came up. The screen turns round for the threat phase and the demons’ actions.
cla-handicaps = Handicaps
cla-thin-events = Demons: a thinner event deck
cla-thin-events-how = Take one “Lost” and two “Panic!” out of the event deck.
cla-extra-threat = Demons: 3 more threat points
cla-extra-advantage = Humans: one more advantage card
cla-extra-gift = Humans: one more Gift
cla-auction = Auction and own warband
cla-auction-how = Bid down from 21 in turn. The lowest bidder plays the humans and spends the bid. Check each item’s card for who may carry it.
cla-bid = Winning bid
cla-cost = { $name }, { $points } each
cla-items-of = { $name }: items, 2 each
cla-sixth-item = { $name }: my box has { $count } of them
cla-confirm-sixth-item = The rulebook names five of the six item cards. Confirm that yours has that extra copy.
cla-spent = Points: { $points } of { $bid }.
cla-goal-survivors = The humans need two warriors at the Exit; the demons, to kill them all. Anything else is a draw.
cla-goal-invasion = The humans win if a warrior begins a round at the shaft, the Stash tile, and is not exhausted.
cla-goal-hurts = The humans win by finding and killing the Master of Souls.
cla-goal-ritual = The humans win if the Redeemer lives until the ritual’s die shows 10.
cla-goal-possessed = The humans win by striking down, and so freeing, both of the Possessed.
cla-goal-dares = The humans win if the real loot gets out through a Stash tile.
cla-stack-survivors =
        Put the Exit aside and the warriors in the Pentacle Room. Shuffle the rest into a stack.
        The ten-sided die, at 1, marks one of the room’s openings.
cla-stack-invasion =
        Put aside the Pentacle Room and all four Stashes. The warriors start on the Exit.
        Shuffle the dead-end Stash with 3 random tiles, and put 12 random tiles on top.
cla-stack-hurts =
        Put the Pentacle Room aside and the warriors on the Exit. Shuffle the rest into a stack.
        The ten-sided die, at 1, marks one of the Exit’s openings.
cla-stack-ritual =
        Lay the map and its three seals from the picture in the rulebook. The Redeemer stands in the Pentacle Room, the warriors anywhere.
        Take the four “Lost” and “Tough Troglodyte” cards out of the events, and both “Sewer Map” cards out of the advantages.
cla-stack-possessed =
        Put aside the Pentacle Room and all four Stashes. The warriors start on the Exit.
        Twice, shuffle a random Stash with 2 random tiles. Stack the two piles, and put 3 random tiles on top.
cla-stack-dares =
        Put aside the Exit and all four Stashes. The warriors start in the Pentacle Room, each with a face-down treasure token of the humans’ choice.
        Shuffle 2 random Stashes with 2 random tiles, and put 8 random tiles on top.
cla-forces-survivors = Two Underground Hunters, one at a time.
cla-forces-invasion = Two Demons of Combat, one at a time.
cla-forces-hurts = The Master of Souls comes with the Pentacle Room.
cla-forces-ritual = Two Demons of Cruelty, one at a time.
cla-forces-possessed = No demons for sale; each Stash holds a Possessed.
cla-forces-dares = Two Demons of Destruction, one at a time.

## Sheets

cla-sheet-chance = Dice and screen
cla-sheet-leave = May I leave this tile?
cla-sheet-spot = A one-off effect
cla-sheet-cards = Play a card
cla-sheet-advantage = A new advantage card
cla-sheet-event = A new event card
cla-sheet-tile = Which tile was laid?
cla-sheet-bless = Bless a warrior
cla-sheet-gifts = Use a Gift
cla-sheet-fighter = In the tunnels
cla-gifts-how = The Redeemer’s die wakes these in this round.
cla-sheet-reach = Which warrior?
cla-spot-how = Apply it now, with its duration
cla-new-humans = A new advantage card
cla-new-demons = A new event card
cla-new-how = Put it together once, and My box keeps it
cla-play-card = Play this card
cla-mover = Who wants to leave?
cla-others = Who else is on the tile?
cla-next-tile = The next tile
cla-room = { $room ->
    [1] Tight: 1
    [3] Tunnel: 3
   *[other] Room or Exit: 5
}
cla-there = Own side already there
cla-by-hole = From hole to hole
cla-into-room = Into the Exit or Pentacle Room of the scenario
cla-flooded-note = Leaving a Flooded Tunnel takes all MVT.
cla-verdict-unblocked = Yes: the enemy does not outnumber you.
cla-verdict-elusive = Yes: Elusive ignores blocking.
cla-verdict-through-hole = Yes: nothing blocks a hole.
cla-verdict-zero-movement = No: MVT is 0.
cla-verdict-barred = No: that tile is closed to it.
cla-verdict-destination-full = No: the next tile is full.
cla-verdict-blocked = No: the enemy outnumbers you.
cla-verdict-impressive-enemy = No: an Impressive enemy can hold you.
cla-verdict-elusive-cancelled = No: Impressive cancels Elusive, and you are outnumbered.
cla-demons-come = Demons that have come
cla-wounds-of = { $name }: wounds
cla-next-destiny = Dice in the next Destiny roll
cla-pool-die = Rolled die { $number }
cla-action-die = Action die
cla-is-out = Has got out
cla-found = The scenario’s tile is found
cla-hungry-laid = A Hungry Tunnel is laid
cla-blessing-used = The blessing is used
cla-refresh = Let everyone fight, and use Gifts, again
cla-stop = End the game here

## My box

cla-group-warriors = Warriors
cla-group-items = Items
cla-group-gifts = Gifts
cla-group-demons = Demons
cla-group-abilities = Demons’ abilities
cla-group-advantages = Advantage cards
cla-group-events = Event cards
cla-board-how = Tap in the card’s numbers, line by line, then its talents.
cla-cell = Line { $line }, { $stat }: { $value }
cla-reported = These numbers are as others report them. Check them against the card, and mark its talents.
cla-red-spaces = Tap every space that is printed in red
cla-totals-how = We inferred which total belongs to which space. Check them against your board.
cla-board-summary = Red spaces: { $count }; totals { $totals }
cla-title = The card’s title
cla-numbers = Which action die wakes it?
cla-on-numbers = On a { $dice }
cla-no-effects = Acts on the table alone
cla-card-how = Add what the card changes. What concerns only tiles, range or figures’ places needs no effect here.
cla-add-effect = Add an effect
cla-what = What does it do?
cla-whom = To whom?
cla-how-long = For how long?

## The reference’s entries

cla-rule-round = A round
    .terms = phases order turn sequence
    .tip = Each modifier ends by itself when its time is up.
cla-rule-initiative = Initiative
    .terms = action dice line of action MVT CBT DEF assign
    .tip = A warrior’s die picks his MVT, CBT and DEF for the round.
cla-rule-exhaustion = Exhaustion
    .terms = exhausted
    .tip = A die on a cancelled line exhausts: 0, 0, 3 and no talents.
cla-rule-gifts = Gifts
    .terms = Redeemer aura
    .tip = A Gift can be used when the Redeemer has its number.
cla-rule-blessed = Blessed
    .terms = blessing
    .tip = The blessing comes once a scenario.
cla-rule-healing = Healing
    .terms = heal
    .tip = Healing a warrior’s present line ends his exhaustion.
cla-rule-movement = Moving and exploring
    .terms = blocking tunnel size dead end movement walk
cla-rule-tiles = Special tiles
    .terms = Stash Hungry Tight Flooded Trapped Tunnel Mechanism Lair Hole Pentacle Exit
    .tip = In a real game, tap Tile when a special one is laid.
cla-rule-combat = Combat
    .terms = attack hit range Blunderbuss grenade fight defence
    .tip = One die for each CBT; each that reaches the DEF hits.
cla-rule-wounds = Wounds
    .terms = damage cancel death health die kill dead
    .tip = A hit kills a troglodyte, wounds a demon or cancels a line.
cla-rule-talents = Talents
    .terms = Frantic Bodyguard Elusive Impressive skill ability
    .tip = Frantic rerolls misses; a bodyguard can take a friend’s hit.
cla-rule-destiny = The Board of Destiny
    .terms = threat phase dice spaces red
    .tip = The spaces take effect once the last die is placed.
cla-rule-muster = Sending fighters
    .terms = threat points troglodytes demon reinforcements spawn summon cost
    .tip = Threat points can be saved for later rounds.
cla-rule-cards = Cards and items
    .terms = advantage event item
    .tip = The app keeps a card’s effect until it ends.
cla-rule-abilities = Demons’ abilities
    .terms = special ability Hunter Master of Souls Cruelty Destruction
    .tip = The app applies what the demon’s card says.
cla-rule-solo = Solo demon player
    .terms = alone one player opponent automatic house rule priority
    .tip = House rule: the app decides for the demons, and you move them.
cla-rule-survivors = The Survivors
    .terms = scenario Fresh Air Exit win end of the game
    .tip = Follow the Fresh Air: after 10 comes the Exit.
cla-rule-invasion = Holding Back the Invasion
    .terms = scenario shaft charges win end of the game
    .tip = Reach the shaft, and begin a round there unexhausted.
cla-rule-hurts = Hit Them Where It Hurts
    .terms = scenario Master of Souls search win end of the game
    .tip = After 8 comes the Master’s room.
cla-rule-ritual = The Ritual
    .terms = scenario seals win end of the game
    .tip = Keep the troglodytes from the Redeemer until the die shows 10.
cla-rule-possessed = The Possessed
    .terms = scenario exorcism win end of the game
    .tip = The first Possessed to fall joins the humans.
cla-rule-dares = Who Dares, Wins
    .terms = scenario treasure loot win end of the game
    .tip = Only one of the four tokens is the real loot.
cla-rule-auction = Handicaps and the auction
    .terms = bid warband points balance
cla-rule-corrections = Corrections and My box
    .terms = fix the table undo values
    .tip = The real table is always right.
