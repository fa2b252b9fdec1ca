pan-about = The app runs summoning, shoggoths, awakenings and the sanity die, with or without tracking your moves.

## The board

pan-town-arkham = Arkham
pan-town-innsmouth = Innsmouth
pan-town-kingsport = Kingsport
pan-town-dunwich = Dunwich
pan-location-train-station = Train Station
    .short = Station
pan-location-university = University
    .short = University
pan-location-police-station = Police Station
    .short = Police
pan-location-park = Park
    .short = Park
pan-location-secret-lodge = Secret Lodge
    .short = Lodge
pan-location-diner = Diner
    .short = Diner
pan-location-junkyard = Junkyard
    .short = Junkyard
pan-location-pawn-shop = Pawn Shop
    .short = Pawn Shop
pan-location-hospital = Hospital
    .short = Hospital
pan-location-factory = Factory
    .short = Factory
pan-location-boardwalk = Boardwalk
    .short = Boardwalk
pan-location-docks = Docks
    .short = Docks
pan-location-woods = Woods
    .short = Woods
pan-location-great-hall = Great Hall
    .short = Great Hall
pan-location-market = Market
    .short = Market
pan-location-theater = Theater
    .short = Theater
pan-location-wharf = Wharf
    .short = Wharf
pan-location-graveyard = Graveyard
    .short = Graveyard
pan-location-cafe = Cafe
    .short = Cafe
pan-location-church = Church
    .short = Church
pan-location-old-mill = Old Mill
    .short = Old Mill
pan-location-historic-inn = Historic Inn
    .short = Inn
pan-location-farmstead = Farmstead
    .short = Farmstead
pan-location-swamp = Swamp
    .short = Swamp
pan-map = Map
pan-bus-stop = bus stop
pan-gate-open = open gate
pan-gate-sealed = sealed gate
pan-gate-elder-sign = Elder Sign
pan-piece-cultist = { $count ->
    [one] cultist
   *[other] cultists
}
pan-piece-shoggoth = { $count ->
    [one] shoggoth
   *[other] shoggoths
}
pan-piece-sealed = seal
pan-piece-elder-sign = Elder Sign
pan-piece-sanity = sanity
pan-side-sane = Turn the card to its sane side.
pan-side-insane = Turn the card to its insane side.
pan-cultists = Cultists
pan-shoggoths = Shoggoths
pan-sanity = Sanity
pan-sanity-of = { $who }: sanity
pan-sealed = Gates sealed
pan-old-ones = Old Ones awake
pan-cultist-supply = Cultists in the supply
pan-shoggoth-supply = Shoggoths in the supply
pan-deck = Cards in the player deck
pan-stirs-left = Evil Stirs among them
pan-rate = Summoning rate: { $count }
pan-layer = Shuffled on top
pan-discards = Discarded
pan-played = Relics played
pan-cancelled = Cancelled by the Seal of Leng.
pan-cultists-at-most = Cultists, at most
pan-none-awake = They all sleep, for now.
pan-resolved = Already resolved:
pan-face-blank = Blank
pan-face-delusions = Delusions
pan-face-psychosis = Psychosis
pan-face-paranoia = Paranoia

## Investigators

pan-investigator-detective = Detective
pan-investigator-doctor = Doctor
pan-investigator-driver = Driver
pan-investigator-hunter = Hunter
pan-investigator-magician = Magician
pan-investigator-occultist = Occultist
pan-investigator-reporter = Reporter
pan-sane-detective = Seals a gate with 4 cards.
pan-insane-detective = Seals with 4 cards. A clue given or taken costs 2 actions.
pan-sane-doctor = Has 5 actions a turn.
pan-insane-doctor = Has 4 actions a turn.
pan-sane-driver = Walks 1 or 2 locations an action, and ignores Ithaqua.
pan-insane-driver = Walks exactly 2 locations an action, and ignores Ithaqua.
pan-sane-hunter = Defeats all cultists here at once; once a turn, a shoggoth for 1 action.
pan-insane-hunter = Defeats all cultists here at once. Rolls at her first empty location each turn.
pan-sane-magician = Holds 8 cards. Gives or takes relics here for free, at any time.
pan-insane-magician = Must play a relic each turn, with no roll. Takes relics but gives none.
pan-sane-occultist = Moves a cultist up to 2 locations (1 action) or a shoggoth 1 (2 actions).
pan-insane-occultist = One action moves one or two cultists 1 location each.
pan-sane-reporter = Takes a bus anywhere for any clue, and from stop to stop for none.
pan-insane-reporter = No buses. Once a turn, takes a discarded clue of her town for free.

## Old Ones

pan-old-one-atlach-nacha = Atlach-Nacha
pan-old-one-azathoth = Azathoth
pan-old-one-dagon = Dagon
pan-old-one-hastur = Hastur
pan-old-one-ithaqua = Ithaqua
pan-old-one-nyarlathotep = Nyarlathotep
pan-old-one-shub-niggurath = Shub-Niggurath
pan-old-one-shudde-mell = Shudde M’ell
pan-old-one-tsathoggua = Tsathoggua
pan-old-one-yig = Yig
pan-old-one-yog-sothoth = Yog-Sothoth
pan-old-one-cthulhu = Cthulhu
pan-effect-atlach-nacha = Everyone takes a cultist or loses 1 sanity.
pan-effect-azathoth = Three cultists from the supply are out of the game.
pan-effect-dagon = A cultist comes to each gate.
pan-effect-hastur = A shoggoth appears, then all of them move.
pan-effect-ithaqua = To walk away from 2 or more cultists, defeat one first.
pan-effect-nyarlathotep = Investigators cannot use gates.
pan-effect-shub-niggurath = The bottom 4 summoning cards bring a cultist each.
pan-effect-shudde-mell = Together you lose 3, 4 or 5 sanity (2, 3 or 4 players).
pan-effect-tsathoggua = Together you discard cards from your hands.
pan-effect-yig = A seal also takes a clue of a neighbouring town.
pan-effect-yog-sothoth = Only the active player may play relics.
pan-effect-cthulhu = The game is lost.

## Relics

pan-relic-alhazreds-flame = Alhazred’s Flame
pan-relic-alien-carving = Alien Carving
pan-relic-bizarre-statue = Bizarre Statue
pan-relic-book-of-shadow = Book of Shadow
pan-relic-elder-sign = Elder Sign
pan-relic-last-hourglass = Last Hourglass
pan-relic-mi-go-eye = Mi-Go Eye
pan-relic-seal-of-leng = Seal of Leng
pan-relic-silver-key = Silver Key
pan-relic-song-of-kadath = Song of Kadath
pan-relic-warded-box = Warded Box
pan-relic-xaos-mirror = Xaos Mirror
pan-use-alhazreds-flame = Remove up to 4 cultists, or a shoggoth.
pan-use-alien-carving = The active player gets 3 more actions.
pan-use-bizarre-statue = The next summoning is skipped.
pan-use-book-of-shadow = Reorder the top 4 player cards.
pan-use-elder-sign = A sealed town gets no new cultists or shoggoths.
pan-use-last-hourglass = The active player takes a discarded clue.
pan-use-mi-go-eye = The next seal takes one card fewer.
pan-use-seal-of-leng = Cancel an ongoing Old One.
pan-use-silver-key = The active player moves anywhere.
pan-use-song-of-kadath = Everyone regains 1 sanity, or one player all of it.
pan-use-warded-box = No sanity rolls until its player’s next turn ends.
pan-use-xaos-mirror = Swap a clue with any player.

## A new game

pan-team = 2 to 4 investigators, tapped in turn order
pan-mode = What the app keeps
pan-mode-summoning-only = Summoning only
pan-mode-tracked = The whole board
pan-about-summoning-only = Play on the board, and end each turn with a tap. The app runs the summoning, the Old Ones and the die.
pan-about-tracked = Tap every action too. The app checks it, counts sanity and cards, and gives the odds.
pan-difficulty = Difficulty
pan-difficulty-introductory = Introductory
pan-difficulty-standard = Standard
pan-difficulty-expert = Expert
pan-players-two = 2 investigators
pan-players-three = 3 investigators
pan-players-four = 4 investigators
pan-real-die = Use the real sanity die
pan-real-summoning = Use the real summoning cards
pan-real-old-ones = Use the real Old One cards
pan-real-about = With a real component, you tap what came up. To change to the real cards in mid-game, first stack them as Table lists them.
pan-practice-note = Practice needs no box. The hands and box values are made up: chance says when Evil Stirs comes and who can seal, and any bus or relic may be tried.
pan-lay-clues = Shuffle { $clues } with { $relics } random relics, and deal { $hand } cards to each player. The other relics are the relic deck.
pan-lay-clue-count = { $count } clues of each town
pan-lay-clues-by-rulebook = the clues that your rulebook gives for this difficulty
pan-lay-equal-piles = Split the rest into 4 near-equal piles and shuffle an Evil Stirs into each. Stack them, the smaller ones below.
pan-lay-boxed-old-ones = The Old Ones stay in the box: the app shows each as it wakes.
pan-lay-magician = The Magician also draws 1 from the relic deck.
pan-lay-piles = Split the rest into 4 piles and shuffle an Evil Stirs into each. Stack them so that, from the top, they have { $piles } cards.
pan-lay-old-ones = Lay 6 random Old Ones face down, then Cthulhu.
pan-lay-no-old-ones = Keep the Old Ones at hand: the app names each as it wakes.
pan-lay-no-summoning = The summoning cards stay in the box.
pan-begin = Begin the first turn

## My box

pan-group-clues = Clue cards
pan-group-old-ones = Old Ones
pan-value-clues = Clue cards: { $difficulty }
pan-says-clues = { $count } a town ({ $all })
pan-read-clues = How many clue cards does your rulebook’s set-up use at this difficulty?
pan-read-tsathoggua = What does your Tsathoggua take from 2 / 3 / 4 players: 2 / 3 / 4 cards, or 3 / 4 / 5 clues? Editions differ.

## A turn

pan-status-actions = { $count ->
    [one] 1 action left
   *[other] { $count } actions left
}
pan-status-draw = Draw 2 cards
pan-status-drawn = After drawing
pan-status-untracked = Act, then draw 2 cards
pan-action-walk = Walk: { $target }
pan-action-take-bus = Bus: { $target }
pan-action-use-gate = Gate: { $target }
pan-action-take-free-bus = Stop to stop: { $target }
pan-action-defeat-cultist = Defeat a cultist
pan-action-defeat-shoggoth = Defeat a shoggoth
pan-action-seal-gate = Seal the gate
pan-action-trade-clue = Give or take a clue: { $target }
pan-action-trade-relic = Give or take a relic: { $target }
pan-action-move-cultist = Move a cultist
pan-action-move-shoggoth = Move a shoggoth
pan-action-take-discarded-clue = Take a discarded clue
pan-report-roll-sanity = Roll the sanity die
pan-report-roll-for-hunter = Roll for the insane Hunter
pan-report-seal-gate = Seal the gate: { $target }
pan-report-defeat-shoggoth = Defeat a shoggoth: { $target }
pan-report-move-cultist = Moved a cultist
pan-report-move-shoggoth = Moved a shoggoth
pan-report-trigger-ritual = Awakening ritual
pan-report-lose = Game lost: { $target }
pan-hint-ritual = The app sent a cultist to where three stand.
pan-hint-hunter = Once a turn, on entering a location with no cultist.
pan-hint-occultist = Say where the Occultist moved it.
pan-hint-draw = Ends the actions, as your real cards say.
pan-tray-roll = Roll
pan-tray-moved = Moved a cultist
pan-counted = { $count ->
    [0] None
    [3] Three: a ritual
   *[other] { $count }
}
pan-resume = Go on with the turn
pan-tribute-clues = { $count } clue cards
pan-tribute-cards = { $count } cards, clues or relics
pan-tray-defeat-cultist = Defeat
pan-tray-defeat-shoggoth = Shoggoth
pan-tray-seal-gate = Seal
pan-tray-other = Other
pan-tray-relics = Relic
pan-cost = { $count ->
    [0] No action
    [one] 1 action
   *[other] { $count } actions
}
pan-only-town = Only a card of { $town }. Mind the hand limit.
pan-only-to-magician = The insane Magician may only take.
pan-mind-limit = Mind the hand limit.
pan-no-other = Nothing else can be done just now. Giving or taking a card needs another investigator in your location.
pan-price-plain = { $count } { $town } cards
pan-price-yig = { pan-price-plain } and 1 of { $left } or { $right }
pan-price-both = { pan-price-yig }, less any one
pan-to-seal = To seal: { $price }.
pan-drew = { $count ->
    [0] Drew 2 cards: no Evil Stirs
    [one] Drew 2 cards: one Evil Stirs
   *[other] Drew two Evil Stirs
}
pan-stirs = { $count ->
    [0] No Evil Stirs
    [one] Evil Stirs
   *[other] Two Evil Stirs
}
pan-hold = To play it after a draw with no Evil Stirs, tap here first
pan-holder = Whose card?
pan-summon = { $count ->
    [one] Summon: 1 card
   *[other] Summon: { $count } cards
}
pan-one-card = One card only
pan-second-stirs = Resolve the second Evil Stirs
pan-skip-summoning = Skip the summoning
pan-take-cultist = Take a cultist
pan-enough = That is all
pan-everyone = Everyone regains 1
pan-regain-all = { $who }: all
pan-lose-one = { $who } loses 1
pan-burn-shoggoth = Shoggoth: { $place }
pan-order = { $count ->
    [0] No Evil Stirs
   *[other] Card { $cards }
}

## The sentence of a step

pan-tell-cultists = { $count ->
    [one] A cultist comes.
   *[other] { $count } cultists come.
}
pan-tell-shoggoth = A shoggoth appears.
pan-tell-shoggoths-move = { $count ->
    [one] The shoggoth moves.
   *[other] Shoggoths move.
}
pan-tell-ritual = { $place }: a ritual!
pan-tell-gate = A shoggoth passes a gate!
pan-tell-sealed = { $town } is sealed.
pan-tell-sealed-cure = { $town } is sealed. If insane, regain all sanity at the Church or Hospital.
pan-tell-insane = { $name } goes insane.
pan-tell-awakened = { $name } wakes.
pan-tell-rolls = Roll if you stand at: { $places }.

## Moves

pan-roller = Whoever rolled
pan-everyone-together = Between you
pan-supply = Supply
pan-summoning-deck = Summoning cards
pan-awake = Face up. The app applies it.
pan-asleep = Sleeps again.
pan-leng-placed = Lay the Seal of Leng on it: its effect ends.
pan-leng-removed = Take the Seal of Leng off it.
pan-relic-boxed = The card goes to the box.
pan-relic-returned = Take the card back.
pan-relic-reversed = Take the card back, and reverse its effect.
pan-azathoth-takes = Put 3 cultists in the box. With fewer, you lose.
pan-azathoth-returns = Bring Azathoth’s 3 cultists back from the box.
pan-do-draw = { $count ->
    [0] Draw 2 player cards.
   *[other] Draw 2 player cards, with Evil Stirs.
}
pan-undo-draw = { $count ->
    [0] Put the 2 drawn cards back on the player deck.
   *[other] Put the 2 drawn cards back on the deck, Evil Stirs too.
}
pan-do-fare = { $detail }
pan-undo-fare = Take back the clue discarded for the bus.
pan-do-reporter-fare = { pan-event-reporter-fare-paid }
pan-undo-reporter-fare = { pan-undo-fare }
pan-do-seal-clues = Discard { $detail }.
pan-undo-seal-clues = Take back { $detail }.
pan-do-reward = { pan-event-relic-earned }
pan-undo-reward = Put the drawn relic back on the relic deck.
pan-do-trade = Give or take one card: { $detail }.
pan-undo-trade = Pass the traded card back: { $detail }.
pan-do-salvage = Take 1 discarded { $detail } clue.
pan-undo-salvage = Discard the { $detail } clue again.
pan-do-tribute = Discard { $detail }.
pan-undo-tribute = Take back { $detail }.
pan-do-top-card = Discard the top card: { $detail }.
pan-undo-top-card = Back on top of the deck: { $detail }.
pan-do-bottom-card = Discard the bottom card: { $detail }.
pan-undo-bottom-card = Back under the deck: { $detail }.
pan-do-returned-card = { pan-undo-top-card }
pan-undo-returned-card = { pan-do-top-card }
pan-do-shuffle = { $count ->
    [one] Put the discarded card on top of the deck.
   *[other] Shuffle the { $count } discards onto the deck.
}
pan-undo-shuffle = { $count ->
    [one] Move the top card back to the discards.
   *[other] Move the top { $count } cards back to the discards.
}
pan-do-town-cleared = Take 1 cultist off each of its locations.
pan-undo-town-cleared = Put back the cultists that the seal removed.

## Questions

pan-ask-reveal-card = Turn over the top summoning card and tap its location.
pan-ask-reveal-bottom-card = Draw the bottom summoning card and tap its location.
pan-ask-awaken-old-one = Which Old One wakes?
pan-ask-roll-sanity = { $name }: roll the sanity die.
pan-ask-roll-for-hunter = The Hunter finds no cultists: roll the die.
pan-ask-advance-shoggoth = { $name }: a tie. Where does the shoggoth go?
pan-ask-select-recovery-location = Sane again. Where do you come round?
pan-ask-select-cultist = Tap where the cultist stands.
pan-ask-move-cultist = { $name }: where does the cultist go?
pan-ask-select-shoggoth = Tap where the shoggoth stands.
pan-ask-move-shoggoth = { $name }: where does the shoggoth go?
pan-ask-resolve-atlach-nacha = { $name }: a cultist, or 1 sanity?
pan-ask-resolve-shudde-mell = Who loses sanity? { $count } to go.
pan-ask-resolve-alhazreds-flame = Tap cultists to remove: up to { $count }.
pan-ask-resolve-book-of-shadow = From the top, where is an Evil Stirs now?
pan-ask-resolve-elder-sign = Which gate gets the Elder Sign?
pan-ask-resolve-seal-of-leng = Whose effect is cancelled?
pan-ask-resolve-silver-key = Tap where to go.
pan-ask-resolve-song-of-kadath = Who regains sanity?
pan-ask-add-cultist = { $name }: a cultist is due. How many are there now?
pan-ask-roll-reported = Roll the sanity die.
pan-ask-resume-effect = The turn is not over yet.
pan-ask-atlach-nacha-location = { $name }: tap your location for a cultist, or lose 1 sanity, but not your last.
pan-ask-flame-target = Which shoggoth burns, if not cultists?
pan-locate-paranoia = Two cultists come. Tap where the roller stands.
pan-locate-hunter = A cultist comes. Tap where the Hunter stands.
pan-locate-moved-cultist = Tap where the cultist now stands.
pan-locate-ritual = Tap where the three cultists stand.

## Reminders

pan-reminder-deck-exhausted = The deck is out: win this turn, or lose.
pan-reminder-cthulhu-is-next = The next awakening is Cthulhu’s.
pan-reminder-few-cultists = Cultists left in the supply: { $count }.
pan-reminder-no-shoggoths = One more shoggoth loses the game.
pan-reminder-must-play-relic = Holding a relic? You must play one this turn.
pan-reminder-second-cultist = A second cultist moves for free; the same one, for an action.
pan-reminder-report-occultist = Tell the app of each figure that the Occultist moves.
pan-reminder-report-board = Tap a gate when you seal it, and a shoggoth when you defeat it.
pan-reminder-insane-magician = If insane, play a relic this turn, with no roll.
pan-reminder-shoggoth-at-gate = A shoggoth is at an open gate.
pan-reminder-practice-hand = Made-up hand: you can seal a gate this turn.
pan-reminder-hand-limit = After drawing, keep { $count } cards at most.

## Rule errors

pan-error-unexpected-action = That cannot be done now.
pan-error-insufficient-actions = Too few actions are left for that.
pan-error-no-route = There is no such way there.
pan-error-already-at-destination = You are here already.
pan-error-blocked-by-ithaqua = Ithaqua: { pan-effect-ithaqua }
pan-error-blocked-by-nyarlathotep = Nyarlathotep: { pan-effect-nyarlathotep }
pan-error-blocked-by-yog-sothoth = Yog-Sothoth: { pan-effect-yog-sothoth }
pan-error-no-target = There is none in your location.
pan-error-no-open-gate = You must stand at an open gate.
pan-error-insufficient-clues = The made-up hand has too few clues this turn.
pan-error-no-trade-partner = Both of you must be in one location.
pan-error-ability-unavailable = This investigator cannot do that now.
pan-error-relic-already-played = That relic has been played.
pan-error-relic-has-no-target = That relic has nothing to work on yet.
pan-error-roll-prevented = Nobody rolls while the Warded Box is in effect.
pan-error-card-already-revealed = That card has just been turned over, and there is only one. Undo if the earlier tap was wrong.
pan-error-too-few-evil-stirs = The deck has 4 Evil Stirs, and too many are counted as drawn. Correct the count in Fix the table.
pan-error-game-over = The game is over.
pan-error-too-many-figures = The game does not have that many figures.
pan-error-invalid-state = No table could stand like this.

## Events

pan-event-turn-started = Next to play: { $name }.
pan-event-investigator-moved = { $name } enters: { $detail }.
pan-event-bus-fare-paid = { $count ->
    [1] Discard 1 { $name } clue.
   *[other] Discard 1 { $name } or { $detail } clue.
}
pan-event-reporter-fare-paid = Discard any 1 clue.
pan-event-gate-used = A gate costs a sanity roll.
pan-event-cultists-removed = { $count ->
    [one] { $name }: a cultist is removed.
   *[other] { $name }: { $count } cultists are removed.
}
pan-event-shoggoth-removed = { $name }: a shoggoth is removed.
pan-event-relic-earned = Draw a card from the relic deck.
pan-event-card-traded = { $name } gives or takes a card.
pan-event-discarded-clue-taken = Take 1 discarded { $name } clue.
pan-event-cultist-moved = A cultist is moved: { $name } › { $detail }.
pan-event-gate-sealed = { $name } is sealed. Discard { $detail }.
pan-event-cards-drawn = Two player cards are drawn, which leaves { $count }.
pan-event-evil-stirs-started = Evil Stirs!
pan-event-cultists-regrouped = Shuffle the summoning discards onto the top of the deck.
pan-event-summoning-started = The summoning rate is { $count }.
pan-event-summoning-skipped = The Bizarre Statue stops this summoning.
pan-event-top-card-revealed = Top card: { $name }.
pan-event-bottom-card-revealed = Bottom card: { $name }.
pan-event-deck-reshuffled = Shuffle a new summoning deck, without this step’s cards.
pan-event-cultist-added = { $name }: a cultist comes.
pan-event-shoggoth-added = { $name }: a shoggoth appears.
pan-event-placement-prevented = { $name }: the Elder Sign keeps it out.
pan-event-shoggoth-moved = A shoggoth moves: { $name } › { $detail }.
pan-event-shoggoth-entered-gate = { $name }: a shoggoth goes through the gate, which wakes an Old One.
pan-event-ritual-triggered = { $name }: in place of a fourth cultist, an Old One wakes.
pan-event-old-one-awakened = { $name } wakes. { $detail }
pan-event-discard-required = Between you, discard { $detail }.
pan-event-sanity-rolled = { $name } rolls: { $detail }.
pan-event-hunter-rolled = The Hunter finds no cultists, and rolls: { $name }.
pan-event-roll-prevented = { $name } does not roll, thanks to the Warded Box.
pan-event-sanity-lost = { $name } loses { $count } sanity.
pan-event-sanity-regained = { $name } regains { $count } sanity.
pan-event-became-insane = { $name } goes insane: an action fewer, and another ability.
pan-event-became-sane = { $name } is sane again.
pan-event-relic-played = { $detail } plays: { $name }.
pan-event-bonus-actions-forfeited = This turn’s actions are over, so it gives none.
pan-event-elder-sign-placed = { $name } gets the Elder Sign.
pan-event-old-one-cancelled = { $name } no longer has an effect.
pan-event-table-corrected = The table was corrected by hand.
pan-event-game-ended = { $name }.
pan-event-unexpected-draw = Not the draw that was expected: the count is adjusted.
pan-event-unexpected-card = { $name } was not expected: the deck is adjusted.
pan-event-die-rolled = The die shows: { $name }.
pan-event-rolls-required = { $name }: everyone there rolls the sanity die.
pan-event-magician-roll-required = If sane, the Magician rolls.
pan-event-team-sanity-lost = Between you, lose { $count } sanity.
pan-event-cultist-arrived = { $name }: the Occultist moves a cultist here.

## Endings

pan-outcome-won = The gates are sealed
    .why = All four are shut, and the Old Ones sleep on.
pan-outcome-cthulhu = Cthulhu wakes
    .why = The seventh awakening was the last.
pan-outcome-no-cultists = The cult is everywhere
    .why = A cultist was needed, and the supply had too few.
pan-outcome-no-shoggoths = Overrun by shoggoths
    .why = A shoggoth was needed, and all three were on the board.
pan-outcome-no-cards = Out of time
    .why = The player deck had fewer than two cards to draw.
pan-outcome-madness = Lost to madness
    .why = Every investigator is insane.
pan-story-sealed = { $count ->
    [one] You sealed the gate of { $names }.
   *[other] You sealed the gates of { $names }.
}
pan-story-awakened = { $count ->
    [one] Out of the dark came { $names }.
   *[other] Out of the dark came, in turn: { $names }.
}
pan-story-insane = Madness took: { $names }.

## Sheets

pan-sheet-go = How do you get there?
pan-sheet-other = Other actions
pan-sheet-relics = Play a relic
pan-sheet-old-ones = Old Ones awake
pan-sheet-chance = Die and cards
pan-fix-here = Who stands here?
pan-fix-discarded = Its summoning card is discarded
pan-fix-cards = Cards
pan-fix-waiting = { $relic }: still to take effect
pan-fix-ward = Warded Box: turns left
pan-fix-more = Fix something else
pan-odds-stirs = Evil Stirs in the next draw
pan-odds-awakening = An Old One wakes this turn
pan-odds-loss = The game is lost this turn
pan-odds-turn = For this turn: if you take no more actions, play no relic and follow each suggestion.
pan-odds-summoned = Summoned next
pan-odds-deck = Exact, as the deck now lies. An Evil Stirs first would put the cards now discarded on top.

## The reference’s entries

pan-rule-set-up = Set-up
    .terms = difficulty hand setup start prepare
pan-rule-turn = A turn
    .terms = actions order phases
    .tip = Tap a place to go there, or let the big button play.
pan-rule-moving = Walking and gates
    .terms = move travel movement
    .tip = Each road walked takes one action.
pan-rule-bus = Buses
    .terms = stop ride
    .tip = A ride from a stop costs a clue card.
pan-rule-defeat = Defeating
    .terms = cultist shoggoth fight kill attack remove
    .tip = A cultist takes 1 action, a shoggoth 3.
pan-rule-trade = Giving and taking cards
    .terms = trade share clue exchange swap
    .tip = Cards change hands only in one location.
pan-rule-seal = Sealing a gate
    .terms = win clue close portal
    .tip = Seal all four gates to win.
pan-rule-draw = Drawing cards
    .terms = hand limit player deck discard
    .tip = After the actions come 2 player cards.
pan-rule-evil-stirs = Evil Stirs
    .terms = regroup epidemic
    .tip = Evil Stirs: a roll, an Old One, a shoggoth.
pan-rule-summoning = Summoning
    .terms = rate deck cultist infection spawn
    .tip = Each summoning card brings a cultist.
pan-rule-shoggoths = Shoggoths
    .terms = icon tie move
    .tip = Shoggoths head for the nearest open gate.
pan-rule-ritual = Awakening ritual
    .terms = fourth cultist outbreak wake
    .tip = A fourth cultist wakes an Old One.
pan-rule-old-ones = Old Ones
    .terms = ongoing effect Cthulhu god
    .tip = The seventh Old One is Cthulhu, and the end.
pan-rule-relics = Relics
    .terms = relic card artifact event
    .tip = A relic takes no action, but most cost a roll.
pan-rule-sanity = The sanity die
    .terms = roll delusions psychosis paranoia dice
    .tip = The die takes sanity or brings cultists.
pan-rule-insanity = Insanity
    .terms = insane recover church hospital mad madness cure
    .tip = Sealing a gate cures an insane investigator.
pan-rule-investigators = Investigators
    .terms = ability role character
    .tip = Each has a sane and an insane ability.
pan-rule-ending = Winning and losing
    .terms = end end of the game over victory loss lost
    .tip = There is one way to win, and five to lose.
pan-rule-summoning-only = Summoning only
    .terms = mode board report
pan-rule-box = What the app knows
    .terms = my box practice sources
