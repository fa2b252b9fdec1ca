cr-about = Sanity, the turn’s pools and Locations, for two to four.

## Things

cr-player = Player
cr-name = Name
cr-sanity = Sanity
cr-mad = Gone mad
cr-incoming = Loss to be dealt
cr-games-won = Games won
cr-sanity-of = { $name }’s sanity
cr-wins-of = { $name }’s games won
cr-player-count = { $count } players
cr-players-two = Two players
cr-players-three = Three players
cr-players-four = Four players
cr-kind-plain = Location
cr-kind-sanctum = Sanctum
cr-kind-nexus = Nexus
cr-kind-both = Sanctum and Nexus
cr-chart-first = Sanity, seat 1
cr-chart-second = Sanity, seat 2
cr-chart-third = Sanity, seat 3
cr-chart-fourth = Sanity, seat 4

## Setting up

cr-how-many = Players
cr-seats-about = { $count ->
    [2] Player 1 sits at the phone’s near end. Names are optional.
   *[other] Go clockwise from the phone’s near left corner. Names are optional.
}
cr-choose-first = We choose who starts
cr-who-starts = Who starts?
cr-who-starts-about = By the rulebook, whoever went mad most recently.
cr-first = { $name } starts.
cr-practice-note = Practice needs no cards: each turn gets a hand that we made up. If you are holding the phone, switch off the turning below.
cr-hands-title = Opening hands, in turn order
cr-deck-title = Each player’s deck
cr-deck = Shuffle { $followers } Followers, { $goons } Goons and { $initiates } Initiates.
cr-available-title = Available cards
cr-available = Shuffle the main deck and lay { $rows ->
    [1] a row of { $cards } cards face up in the middle
   *[other] { $cards } cards face up between each two neighbours ({ $rows } rows)
}. Put the rest of the deck nearby, face up, and pile the { $initiates } spare Initiates.
cr-begin = Begin the first turn

## A turn

cr-turn = Turn { $number }
cr-turn-practice = Turn { $number } · made-up hand
cr-pool-gather = Loss
cr-pool-gain = Power
cr-pool-spend = Spend
cr-pools = Loss to deal: { $loss }. Conjuring power: { $power }.
cr-key-gather = Gather { $count } loss
cr-key-gain = Gain { $count } power
cr-key-spend = Spend { $count } power
cr-change = { $name }: sanity { $by }
cr-deal-now = Deal now
cr-end-turn = { $count ->
    [0] End the turn
   *[other] Deal { $count } and end the turn
}
cr-pass = End the turn, dealing no more
cr-offer = { $name } will lose { $sanity } sanity{ $count ->
    [0] {""}
    [one] {" "}and a Location
   *[other] {" "}and { $count } Locations
}.
cr-offer-shielded = { $name } stays behind a Sanctum{ $count ->
    [0] {""}
    [one] , but will lose a Location
   *[other] , but will lose { $count } Locations
}.
cr-unspent = { $count } unspent power will lapse.
cr-both-neighbours = Loss reaches both neighbours in full.
cr-draw-up = To end: discard all but Locations, then draw 5.

## The sentence and the moves

cr-loses = { $name } loses { $count } sanity
cr-gains = { $name } gains { $count } sanity
cr-stays-shielded = { $name } is behind a Sanctum
cr-has-loss = { $name } has { $count } loss to deal.
cr-has-power = { $name } has { $count } power to spend.
cr-falls = { $location } is destroyed.
cr-hand-gives = The new hand gives { $loss } loss{ $sanity ->
    [0] {" "}and { $power } power
   *[other] , { $power } power and { $sanity } sanity
}.
cr-move-discard = discards
cr-move-play = plays
cr-move-take-back = takes back
cr-move-put-back = puts back
cr-move-box = all their cards go in the box
cr-move-restore = gets all their cards back{ $count ->
    [0] {""}
   *[other] , with in play
}
cr-row-to-box = the { $count } cards between go in the box
cr-row-from-deck = lay { $count } from the main deck between
cr-row-to-deck = the { $count } new cards go back on the deck
cr-row-from-box = the { $count } old cards return from the box
cr-show-keypad = Keypad

## Facing

cr-sheet-facing = Which way it faces
cr-facing = Turn to face each player
cr-facing-about = Leave this on while the phone lies between you. Switch it off if one person holds the phone, or if you all sit on one side.

## Locations

cr-sheet-locations = Locations
cr-locations-of = { $name }:{ $count ->
    [0] {""}
   *[other] {" "}Locations:
}
cr-add-short = add a Location
cr-no-locations = No Location is in play.
cr-add-title = Add a Location
cr-kind-label = Kind
cr-add-sanity = Tap its sanity to add it
cr-add = Add: { $location }
cr-hit = Deal loss: { $location } ({ $name })
cr-deal-some = { $count ->
    [0] Deal
   *[other] Deal { $count }
}
cr-deal-to = { $label } loss: { $location } ({ $name })
cr-deal-rest = Deal { $count } to the player
cr-destroy = Destroy
cr-destroy-one = Destroy: { $location } ({ $name })

## Prerequisites

cr-sheet-marks = Marks for prerequisites
cr-marks = Marks
cr-marking = Mark: { $mark }
cr-mark-yellow = Yellow
cr-mark-purple = Purple
cr-mark-green = Green
cr-mark-black = Black
cr-mark-entity = Entity
cr-mark-artifact = Artifact
cr-mark-location = Location
cr-mark-discarded = Discarded
cr-mark-abjured = Abjured
cr-in-play = { $count ->
    [0] none in play
    [1] 1: not for itself
   *[other] 2+: for any card
}
cr-happened = { $count ->
    [0] not yet
   *[other] this turn
}
cr-never-its-own = A card never meets its own prerequisite: it takes another card.
cr-marks-about = Marks are optional and clear when the turn ends. The colours of your Locations count too.

## Eliminations and endings

cr-eliminated = { $name } { $count ->
    [one] goes
   *[other] go
} mad.
cr-pair = { $one } and { $other }
cr-play-on = Done, play on
cr-sheet-empty-deck = The deck ran out
cr-deck-about = When the main deck has no card left, the game ends and the most sanity wins.
cr-deck-undealt = Some gathered loss has not been dealt. It counts only if you deal it first.
cr-deck-out = End the game
cr-tie = A tie in sanity
cr-tie-about = Count all the cards that each of you owns: deck, hand, discard pile and those in play.
cr-compare = Compare the counts
cr-nobody-wins = Nobody wins.
cr-rematch = Rematch
cr-last-moves = The last step moved these cards.
cr-story-mad = { $name } { $count ->
    [one] goes
   *[other] go
} mad in turn { $turn }.
cr-story-attack = The heaviest blow: { $name } takes { $count } sanity from { $target }.
cr-ending-last-sane = The last one sane
    .why = Everyone else has lost all their sanity.
cr-ending-most-sanity = Won on sanity
    .why = The main deck ran out, so the most sanity wins.
cr-ending-most-cards = Won on cards
    .why = The main deck ran out on a tie in sanity, so the most cards win.
cr-ending-all-mad = Madness for all
    .why = The main deck ran out on a tie in both sanity and cards.

## Fixing the table

cr-fix-about = No shield applies here. Sanity above 0 brings a player back.
cr-printed = Its sanity
cr-damage = Lost this turn
cr-remove = Remove: { $location }

## What happened

cr-turn-begins = { $name } takes the turn.
cr-hand = A made-up hand is played.
cr-gathered = { $count } sanity loss is gathered.
cr-gained = { $count } conjuring power is gained.
cr-spent = { $count } conjuring power is spent.
cr-sanity-goes = { $name }: sanity goes from { $from } to { $to }.
cr-built = { $name } puts into play: { $location }.
cr-damaged = { $name }: { $location } has { $count } sanity left.
cr-destroyed = { $name }: { $location } is destroyed and goes to the discard pile.
cr-shielded = { $name } still has a Sanctum, and so loses no sanity.
cr-loss-lapsed = { $name }: { $count } loss was not dealt, and lapses.
cr-power-lapsed = { $count } unspent conjuring power lapses.
cr-healed = { $name }: { $location } has all its sanity again.
cr-fixed = The table was corrected.

cr-error-wrong-stage = That cannot be done at this point.
cr-error-no-such-target = That is no longer in the game.
cr-error-not-neighbour = An ability reaches only you and your neighbours.
cr-error-shielded-by-sanctum = A Sanctum shields this player. Destroy every Sanctum first.
cr-error-shielded-by-nexus = A Nexus shields this Location from loss. Destroy every Nexus first.
cr-error-no-incoming-loss = There is no loss to deal. Gather some with the number keys.
cr-error-insufficient-power = There is not that much conjuring power.
cr-error-too-many-locations = The app keeps at most 12 Locations for a player.
cr-error-invalid-names = Each player needs a different name, of up to 16 characters.
cr-error-nobody-sane = At least one player must have some sanity.
cr-error-invalid-value = No table could stand like that.

## The reference

cr-rule-set-up = Set-up
    .terms = first player opening hand deck Follower Goon Initiate available cards setup start
    .tip = The first player draws fewer cards, to make up for going first.
cr-rule-turn = A turn
    .terms = play discard draw hand end of turn
    .tip = Add up your cards’ loss on the number keys. The big button deals it and passes the turn.
cr-rule-sanity = Sanity
    .terms = health life gain mat
    .tip = Tap or hold − and + on a panel to change sanity directly. At 0 a player is out.
cr-rule-loss = Dealing sanity loss
    .terms = damage attack split pool
    .tip = The arrow on a panel shows what the best split will leave. Tap the Locations to split it your way.
cr-rule-power = Conjuring power
    .terms = buy cost acquire spend purchase money
    .tip = Choose Power or Spend, then a number. What you do not spend lapses with the turn.
cr-rule-locations = Locations
    .terms = destroy base
    .tip = A Location stays in play until one turn’s loss matches its sanity, or an ability destroys it.
cr-rule-shields = Sanctum and Nexus
    .terms = shield protect outpost
    .tip = A Sanctum shields its owner. A Nexus shields the owner’s other Locations.
cr-rule-prerequisites = Prerequisites
    .terms = colour type Entity Artifact marks
cr-rule-abilities = Abilities
    .terms = draw discard double arrow
cr-rule-abjure = Abjuring
    .terms = abjure remove box trash scrap banish
cr-rule-neighbours = Three or four players
    .terms = neighbour multiplayer neighbor
cr-rule-elimination = Elimination
    .terms = mad insane out death
    .tip = A player with no sanity left is out at once.
cr-rule-ending = The end of the game
    .terms = win tie deck score rematch victory lose game over
    .tip = The last one sane wins. If the main deck runs out first, say so in the menu.
cr-rule-practice = The practice game
    .terms = made-up hand
    .tip = These hands are made up. In a real game you tap in what your cards give.
