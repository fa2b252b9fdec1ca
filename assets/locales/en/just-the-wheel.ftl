## Sheets

tec-sheet-opening = Start the evening
tec-sheet-old-one-mat = The Great Old One’s mat
tec-sheet-bag = The bag
tec-sheet-assistant = Assistant
tec-sheet-new-assistant = Add an assistant
tec-sheet-roll = Roll
tec-sheet-curses = Which track is cursed?
tec-sheet-portals = Sealed
tec-sheet-ending = Game over
tec-sheet-towns = Town names
tec-sheet-new-evening = A new evening

## Starting

jtw-start = Start
jtw-choose-old-one = For instructions, choose your Old One
jtw-needs-old-one = Choose a Great Old One first, above the wheel.
jtw-outcomes = Drawn and rolled
jtw-ask-old-one-town = To start, tap the town where it stands
jtw-hint-towns = Town 1 is the one farthest from you. The others follow clockwise.
jtw-new-evening-about = This starts with a new bag and no Great Old One. The present evening stays among your saved games.
jtw-set-up = Set-up: put these on the towns.
jtw-already-set-up = Already set up
jtw-ask-mat = Does its mat match this second-hand report?
jtw-strength-track = Strength:
jtw-energy-spaces = Energy spaces:
jtw-different = It differs
jtw-confirm = The mat matches
jtw-confirm-and-spin = The mat matches: spin

## The turn

jtw-real-wheel = The real wheel
jtw-your-turn = Your turn
jtw-turn-of = The { $name }’s turn
jtw-done = Done
jtw-spin-for = Spin for the { $name }
jtw-spin-for-you = Spin for your turn
jtw-spinning = The wheel turns…
jtw-phase = Phase { $number }
jtw-roll = Roll
jtw-cursed = Cursed
jtw-sealed = Sealed
jtw-game-over = Game over
jtw-full = Track was full
jtw-not-full = Track was not full
jtw-full-hint = Track was full? Tap its piece.

## Instructions

jtw-steps = What to do
jtw-undone = Undone. Reverse these, last first.
jtw-old-one-returns = { $name } returns to { $town }.
jtw-to = to { $place }
jtw-towns = towns { $numbers }
jtw-your-mat = your mat
jtw-its-mat = its mat
jtw-recover = Move any one tentacle from the shambler mat to the discard mat.
jtw-chaos = Move one chaos tentacle from the supply to the discard mat.
jtw-extra-draw = One more draw, counted in B.
jtw-power = Power of { $colour }: { $towns }.
jtw-power-blocked = The { $colour } portal is closed, so its power does nothing.
jtw-substitute = If none is left:
jtw-or-else = or else { $piece }
jtw-curse-heading = Cursed.
jtw-cursed-track = Cursed: { $track }
jtw-curse-madness = That track’s tentacles and the extra one go to the shambler mat.
jtw-curse-shamblers = The town’s shamblers and the extra one go to their mat. Discard one of its eldritch tentacles; replace it from the supply.
jtw-curse-energy = The energy track and the discard mat go into the bag. Strength +1.
jtw-curse-temperament = All three of that colour go to the shambler mat. Delirium +1.
jtw-curse-chaos = That track’s chaos and the extra one go back to the supply.
jtw-strength-now = Strength is now { $count }.
jtw-delirium-now = Its delirium is now { $count }.
jtw-loses = The { $name } loses
jtw-takes = The { $name } takes
jtw-stays = stays: { $town }.
jtw-reveal = Turn the page in { $town } face up.
jtw-reveal-own-town = Turn the page in the assistant’s town face up.
jtw-drawn = Drawn:
jtw-collects = It collects
jtw-pays = It pays
jtw-you-pay = You pay
jtw-translated = It takes the page. Add its tokens to the book; each completed row or column sends its chaos tentacle to the discard mat. Deal a new page face down.
jtw-tries-banish = It rolls against
jtw-tries-seal = It rolls for { $portal }:
jtw-reroll = again:
jtw-topmost = Topmost
jtw-discards = Discard up to { $count } { $colour } from that mat.
jtw-slot = { $slot ->
    [0] left
   *[other] right
} { $colour } location
jtw-sealed-slot = Sealed: { $slot }
jtw-portal-closed = The portal closes and its power stops. Discard all { $colour } from the shambler mat.
jtw-fails = { $step ->
    [translate] It cannot translate.
    [seal] It seals nothing.
   *[banish] It banishes nothing.
}
jtw-phase-two = Turn over the Old One’s mat and the aid card; strength starts again. The energy track and the discard mat go into the bag. From now on, seal portals in the Old One’s town instead of translating. It blocks nobody, and assistants follow the tail.

## Questions

jtw-ask-draw = Draw one from the bag. Which is it?
jtw-ask-die = Roll the dice and tap each result.
jtw-ask-discard-curse = Energy is cursed. What lies on the discard mat?
jtw-ask-discard = Phase 2 begins. What lies on the discard mat?
jtw-ask-bag = Tip out the bag. What was in it?
jtw-ask-share = How many { $colour } does the { $name } take?
jtw-ask-shamblers = Shamblers in its town, from the bottom up?
jtw-ask-tentacles = Tap the first set that its town has in full.
jtw-ask-page = If these pay for its town’s page, tap the cost:
jtw-ask-rerolls = How many rerolls does its delirium track show now?
jtw-ask-die-faces = Which six faces does a die have?
jtw-hint-die-faces = Turn one die over and tap the row that matches. You are asked once.
jtw-book-full = It fills the book
jtw-then-rune = Rune:
jtw-hint-book-full = Fills the book? Mark that before the rune.
jtw-tap-rune = Tap the page’s rune
jtw-answer-empty-bag = It is empty
jtw-answer-cannot-pay = It cannot pay
jtw-answer-bag = Count the bag: { $count }
jtw-answer-discard = { $count ->
    [0] The discard mat is empty
   *[other] Put { $count } into the bag
}
jtw-answer-share = { $count ->
    [0] It takes none
   *[other] It takes { $count }
}
jtw-answer-rerolls = { $count ->
    [0] No rerolls
   *[other] Rerolls: { $count }
}
jtw-answer-shamblers = { $count ->
    [0] No shamblers
    [one] Just this shambler
   *[other] These { $count } shamblers
}
jtw-answer-no-tentacles = None of these
jtw-answer-page = Translate for a { $colour } rune

## The player’s turn, and corrections

jtw-hint-roll = To banish, a die for each shambler. To seal, a die for each matching rune. To reroll, roll that many again.
jtw-hint-curses = A track is cursed when a piece must go on it while it is full.
jtw-madness-track = A town’s madness track
jtw-track-madness = A town’s { $colour } track
jtw-track-shamblers = A shambler track
jtw-track-energy = The energy track
jtw-track-temperament = Your fear, rage or greed track
jtw-track-chaos = Your chaos track
jtw-ask-seal = Which location did you seal?
jtw-sealed-slots = Sealed locations
jtw-range-now = In reach now: { $towns }.
jtw-correct-town = Its town; tap to correct
jtw-count-bag = Enter all five counts
jtw-hint-bag = While the app draws, keep the bag’s tentacles in an open heap.
jtw-next-spin = The next spin is for
jtw-player = Player
jtw-save-names = Save the names

## Assistants

jtw-add-assistant = Add assistant
jtw-remove-assistant = Remove this assistant
jtw-its-character = Its figure
jtw-ask-assistant-town = To add it, tap the town where it stands
jtw-hint-orders = In its player’s turn, you can spend its tentacles and buy it actions here.
jtw-spend-title = In its town, spend one of its tentacles
jtw-spend = Spend its { $colour }
jtw-its-chaos = Its own
jtw-my-chaos = Mine
jtw-its-mat-title = Its mat

## Copying the wheel

jtw-wheel-done = This is my wheel
jtw-wheel-at = The wheel at { $town }: { $symbols }
jtw-edge-of = The edge of { $town }: { $colours }
jtw-wheel-symbols = { $town } (1 is farthest from you): tap the wheel’s symbols beside it, clockwise. Tap a double-wide one twice.
jtw-wheel-colours = { $town }: its colours along the wheel, clockwise round the wheel
jtw-edge-length = Symbols on an edge
jtw-irregular-edge = It is none of these
jtw-next-town = Next
jtw-wheel-check = Compare this with your table. Tap a cell to enter it again.

## The reminder card

jtw-card-power-trigger = It fires when a colour comes up on the wheel, and when a town’s track of that colour is cursed. A closed portal stops its colour.
jtw-card-turn = Phase { $phase }. Spin:
    .text = A symbol; B draw to the front’s town; C shambler and D Old One to the tail’s.
jtw-card-actions = Three actions
    .text = and one more for each chaos. Chaos also pays as any colour.
jtw-card-move = Move
    .text = { $phase ->
        [1] 1 + fear towns, not onto or past the Old One; leave its town first. Reveal; draw 1 per shambler.
       *[2] 1 + fear towns. Draw one for each shambler.
    }
jtw-card-collect = Collect
    .text = 1 + greed tentacles, never into a curse.
jtw-card-banish = Banish:
    .text = a die for each shambler; pay the highest in its colour. Discard 1 + rage of it from the shambler mat.
jtw-card-translate = Translate:
    .text = pay; keep the rune. A full row or column discards its chaos. New page face down.
jtw-card-seal = Seal
    .text = at the Old One: a die for each matching rune, up to 3. Reach the number, then place that colour.
jtw-card-town = Town action:
    .text = as printed, once a turn for each town.
jtw-card-curses = Curses
    .text = when a full track gets one more:
jtw-card-madness = Madness:
    .text = to the shambler mat; the power fires.
jtw-card-shamblers = Shamblers:
    .text = to their mat; discard one of the town’s eldritch and replace it.
jtw-card-energy = Energy:
    .text = to the bag with the discard mat; strength +1.
jtw-card-temperament = Your colours:
    .text = to the shambler mat; delirium +1.
jtw-card-chaos = Chaos:
    .text = to the supply.
jtw-card-assistant = The assistant
jtw-card-step-move = moves toward the { $phase ->
    [1] front
   *[2] tail
}
jtw-card-step-draw = draws
jtw-card-step-reveal = reveals
jtw-card-step-collect = collects greed, rage, fear, lower row first
jtw-card-step-seal = seals where it has most runes, leftmost on a tie
jtw-card-step-translate = translates if it can pay
jtw-card-step-banish = banishes the colour it holds most of, topmost on a tie
