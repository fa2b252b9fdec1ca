tec-about = The wheel, the bag, the assistant and every curse.

## Things

tec-none = none
tec-empty = empty
tec-open = open
tec-tentacles = Tentacles
tec-tentacle-fear = fear
tec-tentacle-rage = rage
tec-tentacle-greed = greed
tec-tentacle-chaos = chaos
tec-tentacle-eldritch = eldritch
tec-any-madness = any madness
tec-shambler = a shambler
tec-shamblers = Shamblers
tec-shamblers-upwards = Shamblers, from the bottom
tec-figures = Figures
tec-town = Town
tec-town-unnamed = Town { $number }
tec-action = Action
tec-page = Page
tec-pages = Pages
tec-page-hidden = face down
tec-page-open = face up…
tec-page-aloud = page: costs { $cost }; numbers { $numbers }; rune { $rune }
tec-runes = Runes
tec-strength = Strength
tec-energy = Energy
tec-draws = Draws each spin
tec-delirium = Delirium
tec-rerolls = Rerolls
tec-phase = Phase
tec-portals = Portals
tec-die = Die: { $value }
tec-dice = { $count ->
    [one] 1 die
   *[other] { $count } dice
}
tec-chart-shamblers = Shamblers in towns
tec-chart-delirium = Highest delirium
tec-piece-tentacle = { $colour } { $count ->
    [one] tentacle
   *[other] tentacles
}
tec-piece-shambler = { $colour } { $count ->
    [one] shambler
   *[other] shamblers
}
tec-piece-rune = { $colour } { $count ->
    [one] rune
   *[other] runes
}
tec-piece-new-page = { $count ->
    [one] face-down page
   *[other] face-down pages
}
tec-piece-token = { $count ->
    [one] token
   *[other] tokens
} in row { $row }
tec-piece-flipped = phase 2 side
tec-chip-figure = { $name } here
tec-chip-face-up = face up: { $page }
tec-chip-flip = turn the mat to phase { $phase }
tec-location-portal = { $colour } portal { $number }
tec-location-necronomicon = Necronomicon
tec-location-shambler-mat = Shambler mat
tec-location-discard = Discard mat
tec-location-supply = Supply
tec-location-bag = Bag
tec-location-deck = Page deck
tec-location-out-of-play = out of play
tec-short-bag = Bag
tec-short-discard = Discard
tec-short-shambler-mat = Shambler mat
tec-short-supply = Supply
tec-track-madness = { $owner }, { $colour } track
tec-track-shamblers = { $owner }, shambler track
tec-track-energy = energy track
tec-track-temperament = { $owner }, { $colour } track
tec-track-chaos = { $owner }, chaos track
tec-symbol-fear = fear power
tec-symbol-rage = rage power
tec-symbol-greed = greed power
tec-symbol-recover = recover
tec-symbol-chaos = chaos
tec-symbol-extra-draw = extra draw
tec-symbol-does-fear = The blue power
tec-symbol-does-rage = The red power
tec-symbol-does-greed = The green power
tec-symbol-does-recover = A tentacle from the shambler mat to the discard mat
tec-symbol-does-chaos = A chaos tentacle to the discard mat
tec-symbol-does-extra-draw = Draw one more
tec-old-one = Great Old One
tec-old-one-nyarlathotep = Nyarlathotep
tec-old-one-yog-sothoth = Yog-Sothoth
tec-old-one-yig = Yig
tec-old-one-cthulhu = Cthulhu
tec-investigator-detective = Detective
tec-investigator-officer = Police officer
tec-investigator-historian = Historian
tec-investigator-scientist = Scientist
tec-investigator-doctor = Doctor
tec-investigator-priest = Priest
tec-assistant-named = { $name } (assistant)
tec-ability-detective = Detective: also reveals the pages of towns passed through.
tec-ability-officer = Police officer: pays for a banish with any colour.
tec-ability-historian = Historian: may translate in a neighbouring town.
tec-ability-scientist = Scientist: two of one colour pay as one of another, to banish or translate.
tec-ability-doctor = Doctor: in each draw, may return one tentacle and draw another.
tec-ability-priest = Priest: after a banish, picks the colour that leaves the shambler mat.
tec-ability-other = Something else: I will use “Fix the table” for it
tec-practice-town-library = Library
    .to = to the Library
tec-practice-town-docks = Docks
    .to = to the Docks
tec-practice-town-chapel = Chapel
    .to = to the Chapel
tec-practice-town-market = Market
    .to = to the Market
tec-practice-town-tower = Tower
    .to = to the Tower

## A new game

tec-difficulty = Difficulty
tec-difficulty-normal = Normal
tec-difficulty-hard = Hard
tec-difficulty-madness = Madness
tec-seating = Who plays
tec-seating-solo = Solo
tec-seating-solo-two-assistants = Solo, two assistants
tec-seating-two = 2 players
tec-seating-two-with-assistants = 2 players, an assistant each
tec-seating-three = 3 players
tec-seating-three-with-assistant = 3 players, one assistant
tec-seating-four = 4 players
tec-seating-no-players = No players: watch
tec-seat-player = Player: { $name }
tec-seat-assistant = Assistant: { $name }
tec-join = Join a game in progress
tec-real-wheel = Use the real wheel
tec-real-bag = Use the real bag
tec-real-dice = Use the real dice
tec-seeded-wheel = Use the app’s wheel
tec-seeded-bag = Use the app’s bag
tec-seeded-dice = Use the app’s dice
tec-practice-note = The practice box: its wheel, towns, pages and dice are made up by us. You need no cardboard.
tec-start-join = Enter the table

## The turn

tec-status = Phase { $phase } · { $step }
tec-status-wheel = step 1: the wheel
tec-status-done = turn played
tec-status-assistant = step 2: its actions
tec-status-actions = { $count ->
    [one] 1 action left
   *[other] { $count } actions left
}
tec-before-spin = before the spin
tec-spin-for = { $role ->
    [assistant] Spin and play the assistant: { $name }
   *[player] Spin for the { $name }
}
tec-end-and-spin = { $role ->
    [assistant] End turn, spin and play the assistant
   *[player] End turn and spin for the { $name }
}
tec-bought = { $action } (1 chaos)
tec-move = Move to { $town }
tec-collect = Collect { $tentacles }
tec-collect-more = Also collect { $tentacles } (same action)
tec-banish = Banish a { $colour } shambler
tec-town-action = Town action: { $town }
tec-translate = Translate the page
tec-translate-in = Translate the page in { $town }
tec-seal = Seal { $portal }
tec-help = Buy it an action for one chaos
tec-help-payer = Whose chaos pays
tec-help-named = { $name } (1 chaos): { $action }
tec-order-translate = Translate
tec-order-banish = Banish
tec-order-seal = Seal
tec-tray = In your town
tec-tray-take = Collect
tec-tray-banish = Banish
tec-tray-seal = Seal
tec-tray-town = Action
tec-orders = Help
tec-reroll = Reroll
tec-on-space = { $action } (space { $number })
tec-direction-clockwise = Go clockwise
tec-direction-anticlockwise = Go anticlockwise
tec-action-buy-action = Buy an extra action for one chaos
tec-action-spin = Spin: { $symbol }, { $town }
tec-action-draw = Drawn: { $tentacle }
tec-action-page = Turn over a page
tec-action-to-discard = Move { $colour } to the discard mat
tec-action-colour = Choose { $colour }
tec-action-town = Choose { $town }
tec-action-give = Give one to the { $name }
tec-action-give-all = Share them all as safely as can be
tec-action-keep-all = Keep it, and draw the rest
tec-action-keep = Keep this one
tec-action-swap = Return it, draw another
tec-action-keep-roll = Keep the roll
tec-action-seal-with = Seal it with { $payment }
tec-action-pay = Pay { $payment }
tec-action-banish = { $banish }: pay { $payment }
tec-action-reroll = Reroll { $dice }
tec-action-decline = Leave it
tec-action-enter-value = Box value: { $name }
tec-action-set-towns = These are the towns
tec-action-set-facing = How the wheel lies
tec-action-correct = Fix the table
tec-ask-recover = Recover: which tentacle goes from the shambler mat to the discard mat?
tec-ask-share = Cthulhu’s power: who takes the { $colour }? { $count } to share.
tec-ask-doctor = The Doctor drew { $tentacle }. Still to draw: { $count }.
tec-ask-draw = Draw from the bag ({ $count } to go). What is it?
tec-ask-stock = Draw a madness tentacle for { $town }. An eldritch one goes back.
tec-ask-route = Which way round to { $town }? You reveal the pages that you pass.
tec-ask-page = Turn over the page under { $town }
tec-ask-dice = { $name }: roll { $count ->
    [one] 1 die
   *[other] { $count } dice
} and tap each.
tec-ask-priest = Priest: up to { $count } leave the shambler mat. Which colour?
tec-ask-pay = How do you pay?
tec-ask-spin = Spin the wheel.
tec-ask-spin-for = Spin the wheel to place: { $name }
tec-ask-towns = Which towns lie where?
tec-ask-facing = Which edge of the wheel touches { $town }?
tec-ask-table = How does the table stand?
tec-read-front = Where does the front point?
tec-read-symbol = At which symbol?
tec-read-tail = At which town and colour is the tail?
tec-read-colour = At which colour does the tail point?
tec-start-over = Start over
tec-pace = Let it play by itself
tec-pace-paused = Paused
tec-pace-slow = ▸ Slow
tec-pace-steady = ▸ Steady
tec-pace-fast = ▸ Fast

## What a step did, and what to move

tec-spinning = The wheel turns…
tec-series = { $first } and { $last }
tec-to-town = to { $town }
tec-told-deeds = The { $name } { $deeds }.
tec-told-assistant = assistant
tec-told-old-one = { $name } moves { $to }.
tec-told-curses = { $count ->
    [one] Curse:
   *[other] { $count } curses:
} { $tracks }.
tec-told-shamblers = shamblers
tec-told-power-nyarlathotep = Power ({ $colours }): towns in reach with no such shambler get one.
tec-told-power-yog-sothoth = Power ({ $colours }): those in reach lose such a rune.
tec-told-power-yig = Power ({ $colours }): those in reach lose such tentacles.
tec-told-power-cthulhu = Power ({ $colours }): those in reach share such tentacles from the shambler mat.
tec-told-strength = Strength rises to { $value } of { $max }.
tec-told-delirium = { $name }: delirium { $value }.
tec-told-phase-two = Phase 2: strength restarts, the bag refills, and you seal instead of translating. The Great Old One no longer blocks you.
tec-deed-buy-action = buys an action
tec-deed-use-town = uses the town
tec-deed-walk = walks { $to }
tec-deed-stay = stays
tec-deed-draw = draws { $count }
tec-deed-collect = collects
tec-deed-translate = translates the page
tec-deed-banish = banishes a { $colour } shambler
tec-deed-fail-banish = fails to banish
tec-deed-seal = seals a { $colour } location
tec-deed-fail-seal = fails to seal
tec-story-mad = Lost to madness: the { $names }.
tec-story = { $old_one } struck { $powers ->
    [one] once
   *[other] { $powers } times
}, and { $curses ->
    [one] 1 curse
   *[other] { $curses } curses
} fell. You translated { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}, banished { $shamblers ->
    [one] 1 shambler
   *[other] { $shamblers } shamblers
} and sealed { $seals } of the 6 locations.
tec-tip-discard = Tip the discard mat into the bag
tec-rearrange-shamblers = stand the shamblers as shown
tec-piece-translated-page = translated page
tec-page-move-turn-up = turn the new page up
tec-page-move-turn-down = turn its page face down
tec-page-move-return = { $count ->
    [one] return its page to the deck
   *[other] return the last { $count } pages dealt here to the deck
}
tec-page-move-back-up = lay the translated page back, face up
tec-page-move-back-down = lay the translated page back, face down
tec-lay-out-towns = The towns go clockwise round the wheel, from the one farthest from you.
tec-lay-out-pages = Deal a page face down under each town.
tec-chip-bring = bring
tec-lay-out-heap = The phone keeps the other mats, so they stay in the box. Spare tentacles and shamblers lie in one heap.
tec-lay-out-real-bag = You draw from the real bag and tell the app what came out.
tec-lay-out-open-bag = The bag can stay an open pile: the app draws for you.

## Mats, choices and checks

tec-sheet-preferences = Mats and choices
tec-sheet-check = Check the table
tec-sheet-reminders = Reminders
tec-sheet-old-one = Great Old One
tec-all-on-table = Everything on the table
tec-all-on-table-about = Otherwise the phone keeps every mat but the players’ own, and spare pieces lie in one heap.
tec-phone-mats = The phone keeps the mats
tec-always-suggest = Always take the suggestion
tec-always-ask = Ask again: { $choice }
tec-choice-recover = Which tentacle to recover
tec-choice-share = Who takes Cthulhu’s tentacles
tec-choice-doctor = The Doctor’s redraw
tec-choice-priest = The Priest’s colour
tec-choice-route = The Detective’s route
tec-choice-payment = How to pay for a page or a town
tec-check-about = Once the moves are made, the table holds this. Tap a place that differs.
tec-fix-more = Figures, pages and the turn
tec-fix-clears = A correction clears the list of moves, so make those first.
tec-odds-need-track = The other odds depend on a delirium track that is not entered yet.
tec-check-box = Check your box
tec-check-edges = For each town, clockwise from the farthest, tap the colours on the edge that touches the wheel, clockwise.
tec-check-name-towns = Enter the towns one by one, with names
tec-check-reported = These come from a second-hand report or a like component. Tap any that differs from your box.
tec-check-tracks = madness tracks { $madness }, shambler track { $shamblers }.
tec-check-even-wheel = All match: use the even wheel (house rule)
tec-check-own-wheel = Use my wheel
tec-action-enter-values = These match my box
tec-hint-delirium-track = The delirium track matters for the first time.
tec-says-rerolls = Rerolls { $rerolls }.

## Reminders

tec-reminder-forced-move = The Great Old One is here: your first action must be a move.
tec-reminder-last-strength = One more energy curse loses the game.
tec-reminder-last-shamblers = { $count ->
    [one] One more shambler loses
   *[other] { $count } more shamblers lose
} the game.
tec-reminder-last-delirium = { $name }: one more delirium loses the game.
tec-reminder-town-action = Action: { $action }
tec-reminder-full = One piece from a curse: { $track }.
tec-power-nyarlathotep = Its power adds a shambler { $reached }, if that colour is missing.
tec-power-yog-sothoth = Power: lose a rune of its colour. In reach: { $reached }.
tec-power-yig = Power: lose all tentacles of its colour. In reach: { $reached }.
tec-power-cthulhu = Power: share the shambler mat’s tentacles. In reach: { $reached }.
tec-reach-towns = in and beside { $town }
tec-reach-all = everyone
tec-reach-nobody = nobody

## Why

tec-event-spun = The front shows { $symbol } and points at { $front }. The tail points at { $tail }, on { $colour }.
tec-event-drew = Drawn: { $tentacle }.
tec-event-cursed = Cursed: { $track }.
tec-event-revealed = The page under { $town } is turned face up.
tec-event-turn-started = Turn: { $name }.
tec-event-draw-started = Draw { $count ->
    [one] 1 tentacle
   *[other] { $count } tentacles
}.
tec-event-power = The { $colour } power strikes from where the Great Old One stands.
tec-event-power-blocked = The { $colour } portal is closed, so that power does nothing.
tec-event-rerolled = { $count ->
    [one] 1 die is
   *[other] { $count } dice are
} rolled again.
tec-event-banish-cost = The highest die is the cost: { $count }.
tec-event-roll-sum = The sum is { $sum }; it takes { $target }.
tec-event-moves-towards = It takes the short way toward { $town }, as far as its fear allows.
tec-event-stays = It is where the pointer sends it, so it stays.
tec-event-takes-nothing = The town has nothing for its empty spaces.
tec-event-picks-shambler = It picks { $colour }: the colour here that it holds most of, the higher shambler on a tie.
tec-event-picks-portal = It picks { $portal }: most runes among those it can try, the leftmost on a tie.
tec-event-flipped = The Necronomicon is complete. Turn over the Great Old One’s mat and the solo aid card; strength returns to the start.
tec-event-no-effect = No effect.
tec-event-bag-empty = The bag is empty, so the draw ends.
tec-event-cannot-pay = Cannot pay.
tec-event-declined = Chose not to pay.
tec-event-returned = The Doctor drew { $tentacle }, returns it and draws another.
tec-event-manual-action = Do it on the table, then use “Fix the table”.
tec-event-corrected = The table is corrected.
tec-outcome-won = Victory
    .why = All six portal locations are sealed.
tec-outcome-lost-strength = Lost: full strength
    .why = The Great Old One’s strength reached its last space.
tec-outcome-lost-shamblers = Lost: overrun
    .why = All 15 shamblers are in the towns.
tec-outcome-lost-delirium = Lost: madness
    .why = A character’s delirium reached the top of its track.

## Why not

tec-error-unexpected-action = That cannot be done at this point of the turn.
tec-error-no-actions = No actions are left, and you have no chaos to buy one.
tec-error-no-chaos = There is no chaos tentacle to pay with.
tec-error-must-move = You share a town with the Great Old One: move first.
tec-error-already-there = That is where the figure stands.
tec-error-too-far = Too far: a move is { $count ->
    [one] 1 town
   *[other] up to { $count } towns
} with this much fear.
tec-error-blocked-by-old-one = In phase 1 you cannot pass or stop at the Great Old One.
tec-error-not-in-town = The town has no such tentacle.
tec-error-not-in-bag = The bag has none to take.
tec-error-track-full = Your track of that colour is full, and you may not collect into a curse.
tec-error-too-many = With this much greed you collect up to { $count }.
tec-error-no-shambler = There is no such shambler in this town.
tec-error-town-used = This town’s action has been used this turn.
tec-error-no-page = There is no face-up page in this town.
tec-error-out-of-reach = That page is in another town.
tec-error-cannot-pay = There are not the tentacles to pay for that.
tec-error-phase-one-only = Pages are translated in phase 1 only.
tec-error-phase-two-only = Portals are sealed in phase 2 only.
tec-error-not-with-old-one = A seal is made in the Great Old One’s town.
tec-error-sealed = It is sealed already.
tec-error-no-rune = It takes a rune of that colour.
tec-error-no-portal = It has no rune and tentacle for any open portal.
tec-error-tentacle-count = That is too many { $tentacle } tentacles: the box has { $count }. Take one from another place.
tec-error-shambler-count = That is more { $colour } shamblers than the box has.
tec-error-page-count = That is more than the box’s 30 page cards.
tec-error-over-capacity = { $place } would hold more than it has room for.
tec-error-wrong-seal = A seal is a tentacle of the portal’s colour, or chaos.
tec-error-seal-in-phase-one = No portal can be sealed in phase 1.
tec-error-phase-mismatch = It is phase 2 exactly when all 25 pages are translated.
tec-error-invalid-value = No component could print that.
tec-error-corrupt-state = This game is damaged.

## Sheets

tec-sheet-odds = Bag and odds
tec-sheet-chance = Wheel, bag, dice
tec-sheet-seal = Seal a portal
tec-sheet-goal = How it stands
tec-sheet-mat = Mat
tec-fix-place = Where is the real table different?
tec-fix-bag = The bag holds the rest:
tec-fix-space = Shambler space { $number }, from the bottom
tec-fix-row = Tokens in row { $number }
tec-fix-lost = Page cards out of play
tec-fix-later = Answer the question on the screen first, or undo a step.
tec-odds-bag = In the bag: { $count ->
    [one] 1 tentacle
   *[other] { $count } tentacles
}
tec-odds-moves = A curse from the draws where you stop
tec-odds-rolls = Success, with rerolls
tec-odds-spin = The next spin: { $name }
tec-odds-later = These show between steps, once the wheel is in “My box”.
tec-odds-no-dice = dice not known
tec-danger-any-curse = Any curse
tec-danger-madness = A town’s madness track
tec-danger-shamblers = A shambler track
tec-danger-energy = The energy track: strength rises
tec-danger-temperament = A temperament track
tec-danger-chaos = A chaos track
tec-danger-loss = Losing the game
tec-tally-symbols = Symbol
tec-tally-towns = The front’s town
tec-tally-draws = Draws
tec-tally-about = What came up in this game, beside the average. Short runs stray from it, as real ones do.
tec-tally-seen = Came up
tec-tally-expected = Expected

## My box

tec-group-pieces = Wheel and pieces
tec-group-mats = Character mats
tec-group-old-ones = Great Old Ones
tec-group-towns = Town sides
tec-group-pages = Page cards
tec-value-wheel = Your wheel
tec-value-die = Dice
tec-value-mat-player = { $name }’s mat
tec-value-mat-assistant = { $name }’s mat, assistant side
tec-value-old-one = { $name }’s mat, phase { $phase }
tec-value-portals = { $name }’s portals
tec-value-town = A town side
tec-value-page = A page card
tec-value-aid = Solo aid card
tec-says-town = Tracks { $madness } and { $shamblers }. { $action }
tec-says-mat = Chaos track { $chaos }. { $ability }
tec-says-old-one = Draws { $draws }; energy track { $energy }.
tec-same-as-last-time = Same as last time
tec-even-wheel = Even wheel (house rule)
tec-hint-even = All six symbols are equally likely. The printed wheel may differ.
tec-hint-wheel = Start at any corner and go clockwise. For each edge, tap its symbols in order; tap a double-wide one twice.
tec-hint-die = Turn one die over and tap the number of tentacles on each of its six faces.
tec-hint-shamblers = Count them on their mat. We expect five of each, 15 in all.
tec-hint-mat = Check anything that is filled in against the mat.
tec-hint-reported = The numbers come from a second-hand report. Check them against your mat.
tec-hint-draws = With these, advance number { $count } loses the game.
tec-hint-aid = The rulebook does not say when the assistant collects. Your solo aid card may.
tec-hint-action = Put the action together from steps, once. If it does not fit, add none and use “Fix the table” when you play it.
tec-hint-towns = Start with the town farthest from you and go clockwise.
tec-hint-new-town = Town { $number } of 5. Start with the one farthest from you and go clockwise.
tec-field-edge = Edge { $number }
tec-field-faces = The six faces
tec-field-rerolls = Delirium track: the rerolls on each space from the bottom, without the top one
tec-field-chaos = Spaces on the chaos track
tec-field-ability = Ability
tec-field-draws = Strength track: the numbers from left to right
tec-field-energy = Spaces on the energy track
tec-field-order = The portals’ colours, from left to right
tec-field-location = { $location ->
    [0] Left
   *[other] Right
} { $colour } location
tec-field-name = Name (optional)
tec-field-town-edge = Colours on the edge that touches the wheel, clockwise round the wheel
tec-field-madness-track = Spaces on each madness track
tec-field-shambler-track = Spaces on the shambler track
tec-field-action = Enter its action now
tec-field-towns = Clockwise: { $count } of 5
tec-field-aid = The assistant collects
tec-field-rune = Rune
tec-field-cost = Cost
tec-field-numbers = Page numbers
tec-field-what = Which tentacles
tec-field-count = How many
tec-field-from = From
tec-field-to = To
tec-field-dice = Dice
tec-field-needed = Sum needed to go on
tec-known-pages = Known cards that fit: { $count }
tec-name-taken = Another town side has this name.
tec-new-town = A side that is not listed
tec-add-town = That is town { $number }
tec-deal-towns = Lay out the towns clockwise, starting with the one farthest from you. The colours are on the edge that touches the wheel.
tec-deal-facing = Turn the wheel so that this edge touches { $town }:
tec-last-towns = Last time: { $towns }
tec-first-of-all = First of all
tec-after-step = After: { $step }
tec-assistant-step-move = move
tec-assistant-step-draw = draw
tec-assistant-step-reveal = reveal
tec-assistant-step-collect = collect
tec-assistant-step-seal = seal
tec-assistant-step-translate = translate
tec-assistant-step-banish = banish
tec-action-unknown = Action not known yet.
tec-action-by-hand = By hand, with “Fix the table”
tec-as-rolled = as rolled
tec-step-location-my-mat = my mat
tec-step-location-town = the town
tec-step-location-shambler-mat = shambler mat
tec-step-location-discard = discard mat
tec-step-location-bag = bag
tec-step-location-supply = supply
tec-step-location-energy = energy track
tec-step-add = Add a step
tec-step-remove = Remove step { $number }
tec-step-impossible = Those pieces cannot go that way.
tec-step-spend = Spend tentacles
tec-step-transfer = Move tentacles
tec-step-draw = Draw from the bag
tec-step-roll = Roll dice
tec-step-banish = Banish a shambler for free
tec-step-choose-town = Choose any town
tec-step-travel = Go to that town
tec-step-reduce-delirium = Lower my delirium
tec-does-spend = Spend { $count } ({ $what })
tec-does-transfer = Move { $count } ({ $what }): { $from } → { $to }
tec-does-draw = Draw { $count } → { $to }
tec-does-roll = Roll { $dice }; go on with { $target } or more

## Just the wheel

tec-spinner = Just the wheel
    .about = Spins, says what to do, and plays the assistant.
tec-of-fear = fear
tec-of-rage = rage
tec-of-greed = greed
tec-of-any-colour = matching
tec-effect-range = Its power reaches its town and both neighbours.
tec-effect-nyarlathotep = Each town there with no { $colour } shambler gets one.
tec-effect-yog-sothoth = Everyone there loses a page with a { $colour } rune.
tec-effect-yig = Everyone there puts all their { $colour } tentacles on the shambler mat.
tec-effect-cthulhu = Those there share all { $colour } tentacles from the shambler mat, as you like.
tec-error-dice-count = A roll has 1 to 3 dice.
tec-own-wheel = Use my wheel
tec-even-short = Even wheel
tec-spinner-spin = Spin
tec-spinner-spin-even = Spin the even wheel
tec-spinner-draw = Draw
tec-spinner-roll = Roll { $count ->
    [one] 1 die
   *[other] { $count } dice
}
tec-spinner-return = Into the bag: { $tentacle }
tec-spinner-remove = Out of the bag: { $tentacle }
tec-tap-to-return = The bag: tap a tentacle to put one in
tec-tap-to-remove = The bag: tap a tentacle to take one out
tec-front-reads = Front: { $town }, { $symbol }
tec-tail-reads = Tail: { $town }, { $colour }

## The reference’s entries: a name, other words that find it, and its tip

tec-rule-tentacles = Tentacles and the bag
    .terms = fear rage greed madness chaos eldritch supply discard mat colours pool
tec-rule-shamblers = Shamblers
    .terms = shambler mat monster creature
tec-rule-mat = A character’s mat
    .terms = temperament track delirium track player board insanity
tec-rule-old-one = The Great Old One and its powers
    .terms = energy track strength track power reach boss
tec-rule-pages = Towns, pages and runes
    .terms = town page card rune
tec-rule-dice = The dice
    .terms = die roll
tec-rule-seatings = Players, assistants and turn order
    .terms = solo seating assistant first player start bot
tec-rule-box = My box and the practice box
tec-rule-set-up = Set-up
    .terms = difficulty hard setup start prepare easy
    .tip = The app has made the set-up spins and draws.
tec-rule-wheel = The Wheel of Madness
    .terms = spin pointer front tail spinner
    .tip = Each turn starts with a spin. Then a list says what to move.
tec-rule-recover = Symbol: recover
    .tip = Recover frees a tentacle from the shambler mat.
tec-rule-chaos-symbol = Symbol: chaos
    .tip = Discarded chaos later reaches the bag, and then you.
tec-rule-extra-draw = Symbol: extra draw
    .tip = One symbol adds a draw to its spin.
tec-rule-draw = Drawing for the wheel
    .terms = pull
    .tip = Drawn madness lands on the town that the front points at.
tec-rule-spawn = A shambler appears
    .terms = spawn
    .tip = The tail brings a shambler. All 15 in towns is a loss.
tec-rule-old-one-moves = The Great Old One moves
    .tip = The Great Old One follows the tail. In phase 1 it blocks you.
tec-rule-madness-curse = Curse: a town’s madness track
    .terms = cursed full overflow
    .tip = A town’s track that overflows sets off a power.
tec-rule-shambler-curse = Curse: a shambler track
    .terms = cursed full overflow
    .tip = Too many shamblers send an eldritch tentacle toward the bag.
tec-rule-energy-curse = Curse: the energy track
    .terms = cursed strength full overflow refill bag
    .tip = Overflowing energy raises strength and refills the bag.
tec-rule-temperament-curse = Curse: a temperament track
    .terms = cursed delirium full overflow
    .tip = A third tentacle of one colour on a mat adds delirium.
tec-rule-chaos-curse = Curse: a chaos track
    .terms = cursed full overflow
    .tip = Spend chaos before it overflows, or it is all lost.
tec-rule-nyarlathotep = Nyarlathotep’s power
    .tip = Nyarlathotep spreads shamblers over three towns.
tec-rule-yog-sothoth = Yog-Sothoth’s power
    .tip = Yog-Sothoth takes runes from those nearby.
tec-rule-yig = Yig’s power
    .tip = Yig takes tentacles from those nearby.
tec-rule-cthulhu = Cthulhu’s power
    .tip = Cthulhu forces tentacles on those nearby.
tec-rule-actions = Actions, and buying more
    .terms = turn
    .tip = Each chaos tentacle buys one more action.
tec-rule-move = Move
    .terms = movement walk travel
    .tip = Tap a town to go there. Fear takes you further.
tec-rule-forced-move = The forced move
    .tip = In phase 1, leave the Great Old One’s town first.
tec-rule-reveal = Revealing a page
    .terms = flip
    .tip = Pay for a face-up page to translate it. 25 start phase 2.
tec-rule-shambler-draw = Stopping among shamblers
    .tip = Where you stop, you draw one tentacle for each shambler.
tec-rule-collect = Collect
    .terms = take gather pick up
    .tip = Tap a tentacle to collect it. Greed lets you take more.
tec-rule-banish = Banish
    .terms = kill defeat fight attack
    .tip = To banish, pay the highest die in the shambler’s colour.
tec-rule-town-action = Town action
    .tip = Each town’s action works once a turn.
tec-rule-translate = Translate
    .terms = translation
    .tip = A translated page leaves you its rune, for sealing later.
tec-rule-necronomicon = The Necronomicon
    .terms = row column token
    .tip = Each full row or column releases a chaos tentacle.
tec-rule-phase-two = Phase 2
    .terms = second
    .tip = Now go to the Great Old One and seal six locations.
tec-rule-seal = Seal
    .terms = portal location gate close
    .tip = To seal, roll a die for each matching rune.
tec-rule-closed-portal = A closed portal
    .terms = gate
    .tip = Both locations sealed: that colour’s power stops.
tec-rule-reroll = Rerolls
    .terms = roll again
    .tip = Delirium has one gift: rerolls.
tec-rule-abilities = Abilities
    .terms = detective police officer historian scientist doctor priest character skill
    .tip = An ability is free, and works on your own turn.
tec-rule-assistant-move = The assistant moves
    .terms = go walk
    .tip = The assistant plays itself. “Why?” gives its reasons.
tec-rule-assistant-collect = The assistant collects
    .tip = In the assistant’s town, you can spend its madness.
tec-rule-assistant-seal = The assistant seals
    .tip = The assistant seals the colour it has most runes of.
tec-rule-assistant-translate = The assistant translates
    .tip = The assistant translates whenever it can pay.
tec-rule-assistant-banish = The assistant banishes
    .tip = Tap the assistant’s mat to buy it an action with chaos.
tec-rule-assistant-help = Using the assistant
    .tip = An action bought for the assistant costs none of yours.
tec-rule-end = Winning and losing
    .terms = win loss victory end of the game over lose lost defeat
    .tip = The game ends at once, even in mid-step.

## The coach

tec-sheet-coach = Coach
tec-hint = Hint
tec-hint-follow = Do it
tec-hint-later = The coach advises when a player has a choice to make.
tec-coach-unknowns = The coach takes a face-down page for an average one, and never suggests a town’s action that you have not entered.
tec-estimate = { $percent }%
tec-win-chance = Chance to win
tec-win-chance-about = An estimate, assuming that you follow the coach from here on.
tec-win-chance-short = Following the coach, your chance to win is { $chance }.
tec-win-chance-coached = Chance to win, following the coach
tec-moment = Turn { $turn } · { $cause } · { $from } → { $to }
tec-moment-luck = Luck
tec-moment-choice = Choice
tec-moment-advised = Played: { $chosen }. The coach: { $advised }.
tec-reason-pays-for-page = It pays for the page in { $town } this turn.
tec-reason-saves-for-page = It pays for the page in { $town } later.
tec-reason-pays-towards-page = It pays part of the page in { $town }.
tec-reason-pays-for-seal = It pays for a seal.
tec-reason-pays-for-banish = It pays for a banish this turn.
tec-reason-prevents-curse = That track is full: one more would curse it.
tec-reason-longer-moves = Fear makes your moves longer.
tec-reason-stronger-banishes = With rage, a banish frees more tentacles.
tec-reason-larger-collects = With greed, you collect more at once.
tec-reason-to-translate = The plan is to translate a page from there.
tec-reason-to-seal = The plan is to try a seal there.
tec-reason-to-collect = The plan is to collect there.
tec-reason-to-banish = The plan is to banish there.
tec-reason-to-use-town = The plan is to use that town’s action.
tec-reason-reveals-page = It reveals a face-down page.
tec-reason-approaches-old-one = Seals are made in the Old One’s town.
tec-reason-leaves-power-range = That town is out of the power’s reach.
tec-reason-joins-assistant = In one town, you can spend its tentacles.
tec-reason-forced-move = You must leave the Old One’s town first.
tec-reason-completes-necronomicon = It completes the Necronomicon.
tec-reason-adds-tokens = It adds { $count ->
    [one] a token
   *[other] { $count } tokens
  } and gives a rune.
tec-reason-gains-rune = Its rune helps to seal a portal later.
tec-reason-seal-roll = { $count ->
    [one] One die needs
   *[other] { $count } dice need
  } a total of { $target }.
tec-reason-refills-bag = A fuller bag slows the Old One down.
tec-reason-removes-shambler = Fewer shamblers mean fewer curses.
tec-reason-gains-tentacles = It can bring tentacles to spend.
tec-reason-reduces-delirium = It lowers your delirium.
tec-reason-travels = It takes you to another town in one action.
tec-reason-no-actions-left = You have no actions left.
tec-reason-keeps-chaos = Your chaos is worth more later.
tec-reason-nothing-helps = No action would improve your chances.
tec-reason-saves-chaos = It keeps your chaos for extra actions.
tec-reason-cost-too-high = The tentacles are worth more than this banish.
tec-reason-reroll-helps = A reroll is free, and may do better.
tec-reason-best-chance = Of the options, it leaves the best chance.
