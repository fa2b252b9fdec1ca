mom-about = Runs scenarios, ours or the community’s, and keeps the table. New game keeps the table alone, beside the publisher’s app.
mom-play-scenario = Play a scenario
    .parent-practice = Tour of the table

## Starting

mom-new-about = Choose two to five investigators; alone, play two. The scenario still runs in the publisher’s app.
mom-another-investigator = Another investigator: type the name, then tap it above
mom-start = { $count ->
    [0] Choose the investigators
    [1] Choose one more
   *[other] Start with { $count } investigators
}
mom-party-2 = 2 investigators
mom-party-3 = 3 investigators
mom-party-4 = 4 investigators
mom-party-5 = 5 investigators

## My box

mom-group-investigators = Investigators
mom-group-monsters = Monsters
mom-group-possessions = Possessions
mom-ask-card = { $name }: what does the card show?
mom-ask-species = Check these against the token, and the health against the publisher’s app. Anything filled in was reported by other players.
mom-name = Name
mom-name-conflict = Another component in My box already has this name.
mom-too-long = { $count ->
    [one] 1 character
   *[other] { $count } characters
} too long: the limit is { $max }.
mom-limit-damage = Health
mom-limit-horror = Sanity
mom-base-health = Base health
mom-health-each = Plus, for each investigator
mom-awareness = Awareness (green)
mom-horror-rating = Horror rating (blue)
mom-brawn = Brawn (red, on the back)
mom-summary-health = Health { $base } + { $each } per investigator
mom-summary-ratings = Awareness { $awareness } · Horror { $horror } · Brawn { $brawn }
mom-species-cultist = Cultist
mom-species-deep-one = Deep One
mom-species-hybrid = Deep One Hybrid
mom-species-ghost = Ghost
mom-species-hunting-horror = Hunting Horror
mom-species-riot = Riot
mom-species-star-spawn = Star Spawn
mom-species-child-of-dagon = Child of Dagon
mom-species-priest-of-dagon = Priest of Dagon
mom-species-lurker = Cellar Lurker
mom-species-moth = Pale Moth

## Components

mom-skill-strength = Strength
mom-skill-agility = Agility
mom-skill-observation = Observation
mom-skill-lore = Lore
mom-skill-influence = Influence
mom-skill-will = Will
mom-harm-damage = Damage
mom-harm-horror = Horror
mom-flag-focused = Focused
mom-flag-dazed = Dazed
mom-flag-restrained = Restrained
mom-flag-stunned = Stunned
mom-flag-dark = In Darkness
mom-flag-burning = In Fire
mom-piece-damage = Damage, face up
mom-piece-damage-down = Damage, face down
mom-piece-horror = Horror, face up
mom-piece-horror-down = Horror, face down
mom-piece-wounded = Wounded
mom-piece-insane = Insane
mom-piece-clue = Clues
mom-piece-figure = Figure
mom-piece-burning = Fire
mom-face-success = Success
mom-face-investigation = Investigation result
mom-face-blank = Blank
mom-board = Board
mom-clues = Clues
mom-conditions = Conditions and space
mom-possessions = Possessions
mom-eliminated = Eliminated
mom-fire-spaces = Spaces with Fire
mom-notes = Notes
mom-where = Where
mom-where-earlier = Where, in round { $round }
mom-acting = In mid-turn
mom-extinguish-allowance = Fires still to put out
mom-move-cards = { $board ->
    [1] { $added ->
        [1] put down
       *[0] take off
    }
   *[0] { $added ->
        [1] takes
       *[0] gives up
    }
} { $titles }
mom-dice = Dice
mom-id-token = ID token (0 for none)

## The round

mom-round = Round
mom-phase = Phase
mom-phase-investigators = Investigator phase
mom-phase-event = Mythos 1/3: event
mom-phase-monsters = Mythos 2/3: monsters
mom-phase-horror = Mythos 3/3: horror
mom-status-round = { $practice ->
    [1] Practice, round { $round }
   *[0] Round { $round }
}
mom-status-packed = Packed up
mom-status-last-phase = Last investigator phase
mom-turns = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
mom-call-on = Next: { $name }’s turn
mom-headline-wounded = { $name } is Wounded.
mom-headline-insane = { $name } goes Insane. Keep its back secret.
mom-tile = { $name }: Damage { $damage }, Horror { $horror }, Clues { $clues }, actions { $actions }
mom-gain-clue = +1 Clue
mom-end-turn = End turn
mom-end-phase = End phase
mom-end-last-phase = End phase and lose
mom-move-out = Leave the Fire
mom-next-event = Begin the mythos phase
mom-next-fire = Mythos phase: Fire spreads
mom-next-monsters = On to the monster step
mom-next-horror = On to the horror step
mom-next-investigators = Begin round { $round }
mom-next-loss = End the last phase and lose
mom-turn-action-other = { $name }: spend an action
mom-turn-action-move = { $name }: move action, ending out of Fire
mom-turn-action-move-into-fire = { $name }: move action, ending in Fire
mom-turn-action-set-fire = { $name }: set Fire nearby
mom-turn-action-set-fire-here = { $name }: set Fire in this space
mom-reminder-eliminated = Finish by the end of round { $round }’s investigator phase.
mom-reminder-fire = In Fire, any action but a move costs a Damage.
mom-reminder-darkness = Darkness: no Clues on dice or puzzles.
mom-reminder-evade = Sharing a monster’s space? Evade first, unless you attack.
mom-reminder-monster-step = A monster that moves into Fire suffers 1 damage.
mom-reminder-horror-check = One check each, against the highest horror rating in range.
mom-ask-limit-damage = { $name } is about to be Wounded
mom-ask-limit-horror = { $name } is about to go Insane
mom-ask-face-up = Resolve the new cards first. How many of this kind still lie face up?

## Tests

mom-how-to-test = { $name }: tap a skill to roll a test.
mom-difficulty = Difficulty
mom-negates-damage = Negates Damage
mom-negates-horror = Negates Horror
mom-modifier = Extra dice
mom-face-down = Face down
mom-skill-label = { $count ->
    [one] { $skill }, 1 die { $odds }
   *[other] { $skill }, { $count } dice { $odds }
}
mom-dice-unit = { $count ->
    [one] die
   *[other] dice
}
mom-roll-dice = { $count ->
    [one] Roll 1 die.
   *[other] Roll { $count } dice.
}
mom-successes = Successes
mom-investigations = Then investigation results
mom-enter-dice = Tap what came up
mom-app-rolls = Let the app roll
mom-tap-dice = To reroll or change dice, tap them.
mom-advice-resist = The opponent rolls first, and sets the mark to beat.
mom-advice-clues = { $count ->
    [0] That reaches { $needed } with no Clue.
    [one] 1 Clue brings it to { $needed }.
   *[other] { $count } Clues bring it to { $needed }.
}
mom-advice-short = Clues cannot bring this to { $needed }.
mom-goal-difficulty = difficulty { $count }
mom-goal-negates = { $harm ->
    [1] negates { $count } Horror
   *[0] negates { $count } Damage
}
mom-goal-push-monster = push { $name }
mom-goal-push-investigator = push { $name }, who resists
mom-goal-steal = steal from { $name }
mom-goal-move-barricade = force a Barricade
mom-goal-extinguish = put out Fire
mom-advice-tally = The difficulty is hidden. Each Clue that you spend adds a success.
mom-goal-tally = count the successes
mom-goal-break-barricade = { $name } against a Barricade
mom-roll-result-passed = Pass with { $result }
mom-roll-result-failed = Fail with { $result }
mom-roll-result-resisted = Resist with { $result }
mom-roll-result-tallied = Keep { $result }
mom-roll-result-negated = { $count ->
    [0] Take no card
    [one] Take 1 card
   *[other] Take { $count } cards
}
mom-roll-result-pushed = The push works
mom-roll-result-not-pushed = The push fails
mom-roll-result-stole = { $count ->
    [0] Steal nothing
   *[other] Steal up to { $count }
}
mom-roll-result-barricade-moved = The Barricade gives
mom-roll-result-barricade-broken = The Barricade breaks
mom-roll-result-barricade-held = The Barricade holds
mom-roll-result-extinguish-tested = { $count ->
    [0] Put out no Fire
   *[other] Put out up to { $count } Fire
}
mom-odds-about = The chance of so many successes: in bold with no Clue, and below with a Clue for every investigation result.
mom-lone-test = A test on its own
mom-lone-about = Dice are the skill, plus or minus any modifiers. In Darkness, no Clue can be spent.
mom-lone-parameters = Change the test
mom-lone-odds = The chance to pass
mom-lone-with-clues = { $count ->
    [0] no Clue
    [one] 1 Clue
   *[other] { $count } Clues
}
mom-lone-roll = { $count ->
    [one] Roll 1 die
   *[other] Roll { $count } dice
}
mom-lone-roll-again = New roll
mom-lone-result = { $count ->
    [one] 1 success
   *[other] { $count } successes
}
mom-lone-spend = Spend { $count ->
    [one] 1 Clue
   *[other] { $count } Clues
} to reach { $result }
mom-lone-roller = The investigator

## Puzzles

mom-kind-code = code puzzle
mom-kind-picture = picture puzzle
mom-kind-lock = lock puzzle
mom-kind-tower = tower puzzle
mom-new-puzzle-code = New code: its length, of so many symbols
mom-new-puzzle-picture = New picture
mom-new-puzzle-lock = New lock: its shortest solution
mom-new-puzzle-tower = New tower: its shortest solution
mom-size-code = { $first } of { $second }
mom-size-picture = { $first } × { $second }
mom-size-lock = { $second } moves
mom-puzzle-skill = A new puzzle: { $name }’s moves come from
mom-unsolved = Unsolved { $kind }{ $number ->
    [0] { "" }
   *[other] { " " }{ $number }
}
mom-begun = begun by { $name } in round { $round }
mom-guess-count = { $count ->
    [one] 1 guess
   *[other] { $count } guesses
}
mom-change-skill = Another skill
mom-moves-left = { $count ->
    [one] { $name }: 1 move left
   *[other] { $name }: { $count } moves left
}
mom-solved = Solved!
mom-how-code = Star: right symbol and place. Lens: right symbol, wrong place.
mom-how-picture = Tap a piece, then a neighbour to swap it with.
mom-how-lock = Tap a bolt, then a dot. Slide the key out to the right. Best: { $count } moves.
mom-how-tower = Tap a peg, then another. Stack all discs in order; none may go on a smaller one. Best: { $count } moves.
mom-peg = Peg { $number }: { $discs }
mom-your-move = Make a move
mom-buy-move = Move for a Clue ({ $count })
mom-your-guess = Your guess of { $count } symbols
mom-guesses = Guesses, the latest first
mom-right-place = in the right place
mom-wrong-place = in the wrong place
mom-piece-at = Piece { $piece } in place { $cell }
mom-bolt = { $number ->
    [1] Key
   *[other] Bolt { $number }
}, { $upright ->
    [1] upright
   *[0] across
}, { $length } long, row { $row }, column { $column }
mom-step-code = Guess { $all }
mom-step-picture = Swap places { $first } and { $second }
mom-step-tower = Move a disc from peg { $first } to peg { $second }
mom-step-lock = { $first ->
    [1] Slide the key
   *[other] Slide bolt { $first }
} to position { $second }

## Sheets

mom-sheet-damage = Damage
mom-sheet-horror = Horror
mom-sheet-cards = Cards
mom-sheet-monsters = Monsters
mom-sheet-spawn = Spawn a monster
mom-sheet-puzzles = Puzzles
mom-sheet-actions = More
mom-sheet-pack = Pack up
mom-suffer = { $face_up ->
    [1] Suffer face up, all of one effect
   *[0] Suffer face down, all of one effect
}
mom-one-card = One card
mom-flip = { $face_up ->
    [1] Flip face up
   *[0] Flip face down
}
mom-heal = { $face_up ->
    [1] Discard a face-up one
   *[0] Discard a face-down one
}
mom-gain-possession = Gain an Item or a Spell
mom-drop = Drop
mom-discard = Discard
mom-dropped = On the board
mom-nearby = Which are nearby?
mom-evade-targets = In your space, evade
mom-horror-check-targets = In range, horror check
mom-or = or
mom-deal-damage = It suffers damage
mom-into-fire = Enter Fire
mom-monster-roll = A monster at a Barricade: its extra dice
mom-opposed = Against another investigator: their extra dice
mom-another-monster = Another kind
mom-tested-actions = { $name }: actions with a test
mom-end-game = When the scenario ends
mom-pack-about = Note where each of these is. Counts are saved already, and the publisher’s app keeps the tiles and its own tokens: save there too.
mom-pack-notes = Notes: face-up cards, Fire, Darkness, Barricades
mom-pack-up = Pack up ({ $count } of { $all } noted)
mom-pack = Pack up
mom-as-before = As before: { $location }
mom-packed-about = You can clear the table. Keep each Insane card and Spell with its owner, unread.
mom-edit-notes = Edit the notes
mom-close-game = Close the game
mom-lay-out-about = To play on, lay the tiles from the publisher’s app, then these. The notes stay readable afterwards.
mom-fix-what = What differs from the real table?
mom-fix-later = The table can be fixed once the cards are read, and until the game ends. Undo takes an ending back.

## Actions

mom-action-select = Select { $name }
mom-action-end-turn = { $name }: end the turn
mom-action-advance-script = Go on
mom-action-end-game = { $flag ->
    [1] The investigation is complete
   *[0] The investigation has failed
}
mom-action-suffer = { $name }: +{ $count } { $harm ->
    [1] Horror
   *[0] Damage
} { $flag ->
    [1] face up
   *[0] face down
}
mom-action-flip = { $name }: flip a { $harm ->
    [1] Horror
   *[0] Damage
} { $flag ->
    [1] face up
   *[0] face down
}
mom-action-heal = { $name }: discard a { $flag ->
    [1] face-up
   *[0] face-down
} { $harm ->
    [1] Horror
   *[0] Damage
}
mom-action-keep-face-up = Keep { $count } face up, discard the rest
mom-action-adjust-clues = { $name }: { $flag ->
    [1] gain
   *[0] discard
} { $count ->
    [one] 1 Clue
   *[other] { $count } Clues
}
mom-action-toggle-flag = { $flag ->
    [1] { $name }: { $detail }
   *[0] { $name }: no longer { $detail }
}
mom-action-gain-possession = { $name }: gain { $detail }
mom-action-transfer-possession = { $flag ->
    [1] { $name }: take { $detail }
   *[0] Drop { $detail }
}
mom-action-discard-possession = Discard { $detail }
mom-action-enter-fire = { $name }: enter Fire, with no action
mom-action-add-fire = An effect places Fire
mom-action-start-test = { $name }: { $detail }
mom-action-record-roll = Enter the dice
mom-action-reroll = Reroll these
mom-action-convert-dice = Turn into successes
mom-action-set-goal = Change to { $detail }
mom-action-accept-roll = { $count ->
    [0] { $detail }
    [one] { $detail }, for 1 Clue
   *[other] { $detail }, for { $count } Clues
}
mom-action-set-physical-dice = { $flag ->
    [1] Use real dice
   *[0] Let the app roll
}
mom-action-spawn = Spawn: { $detail }
mom-action-damage-monster = { $detail }: { $count } damage
mom-action-set-monster-in-fire = { $flag ->
    [1] { $detail } enters Fire
   *[0] { $detail } leaves the Fire
}
mom-action-start-puzzle = { $name }: try the { $detail }
mom-action-add-seed-byte = Deal the puzzle
mom-action-resume-puzzle = Try it again
mom-action-discard-puzzle = Discard the puzzle
mom-action-make-puzzle-move = Puzzle move
mom-action-gain-puzzle-move = { $flag ->
    [1] Spend a Clue on a move
   *[0] Move from a card
}
mom-action-end-attempt = { $flag ->
    [1] Back to the table
   *[0] End attempt
}
mom-action-pack = Pack up
mom-action-unpack = The table is ready
mom-action-set-component-value = Values of { $detail }
mom-action-correct-table = Fix the table

## Rule errors

mom-error-unexpected-action = That cannot be done at this point of the round.
mom-error-invalid-value = That does not fit the table as it stands.
mom-error-eliminated = That investigator has been eliminated.
mom-error-no-actions = This investigator has no action left.
mom-error-no-clues = There are not enough Clues.
mom-error-darkness = Darkness forbids spending Clues.
mom-error-no-card = There is no such card.
mom-error-no-fire = There is no Fire on the board.
mom-error-already-on-fire = This space has Fire already.
mom-error-no-moves = No moves are left. A Clue buys one more.
mom-error-capacity-exceeded = The app cannot keep any more of these.
mom-error-harm-limit-mismatch = That many cards reach health or sanity. Add the last under “Damage” or “Horror”, or set the table as it is after the condition.
mom-error-duplicate-token = Two monsters cannot share an ID token.

## Events

mom-event-action-spent = { $count ->
    [0] { $name } has no action left.
    [one] { $name } has 1 action left.
   *[other] { $name } has { $count } actions left.
}
mom-event-turn-ended = { $name }’s turn ends.
mom-event-round-started = Round { $count } begins.
mom-event-event-step = Resolve the mythos events.
mom-event-monster-step = Each monster activates.
mom-event-horror-step = Horror checks, for all with a monster in range.
mom-event-no-monsters = With no monster, the mythos phase is over.
mom-event-suffered = { $name } suffers { $count } { $second ->
    [1] Horror
   *[0] Damage
} { $third ->
    [1] face up
   *[0] face down
}.
mom-event-flipped = { $name } flips a { $second ->
    [1] Horror
   *[0] Damage
} { $third ->
    [1] face up
   *[0] face down
}.
mom-event-healed = { $name } discards a { $third ->
    [1] face-up
   *[0] face-down
} { $second ->
    [1] Horror
   *[0] Damage
}.
mom-event-clues-changed = { $name } now has { $count ->
    [one] 1 Clue
   *[other] { $count } Clues
}.
mom-event-condition-changed = { $name } { $count ->
    [1] gains
   *[0] discards
} a condition.
mom-event-darkness-changed = { $count ->
    [1] { $name } is in Darkness.
   *[0] { $name } is out of the Darkness.
}
mom-event-in-fire-changed = { $count ->
    [1] { $name } stands in Fire.
   *[0] { $name } is out of the Fire.
}
mom-event-gained = Gained: { $name }.
mom-event-transferred = { $count ->
    [1] Handed over
   *[0] Dropped
}: { $name }.
mom-event-discarded = Discarded: { $name }.
mom-event-wounded = { $name } is Wounded ({ $second } Damage, health { $third }) and discards { $count } face down.
mom-event-insane = { $name } goes Insane ({ $second } Horror, sanity { $third }) and discards { $count } face down. The card’s back stays secret.
mom-event-eliminated = { $name } is eliminated, and drops every possession.
mom-event-last-phase = This is the last investigator phase.
mom-event-game-ended = { $count ->
    [1] The investigators win.
   *[0] The investigators lose.
}
mom-event-rolled = { $name } rolls. Successes: { $count }, investigation results: { $second }, blanks: { $third }.
mom-event-monster-rolled = { $name } rolls its brawn. Successes: { $count }.
mom-event-rerolled = { $count ->
    [one] { $name } rerolls 1 die.
   *[other] { $name } rerolls { $count } dice.
}
mom-event-converted = { $count ->
    [one] { $name } turns 1 die into a success.
   *[other] { $name } turns { $count } dice into successes.
}
mom-event-spent-clues = { $name } spends { $count ->
    [one] 1 Clue
   *[other] { $count } Clues
}.
mom-event-passed = { $name } passes: { $count } against difficulty { $second }.
mom-event-failed = { $name } fails: { $count } against difficulty { $second }.
mom-event-resisted = { $name } resists with { $count }.
mom-event-tallied = { $name } gets a result of { $count }.
mom-event-negated = { $name }’s result is { $count }. Cards left to suffer: { $second }.
mom-event-pushed = { $name } pushes ({ $count } against { $second }): move the target one space, and follow if you like.
mom-event-not-pushed = { $name }’s push fails ({ $count } against { $second }).
mom-event-stole = { $second ->
    [0] { $name } steals nothing.
   *[other] { $name } may take possessions: { $second }. Hand them over under “Cards”.
}
mom-event-barricade-moved = { $name } moves the Barricade aside, and may step through.
mom-event-barricade-broken = The Barricade is destroyed, and the monster moves on.
mom-event-barricade-held = The Barricade holds: { $count } against { $second }.
mom-event-extinguish-tested = { $count ->
    [0] { $name } puts out no Fire.
   *[other] { $name } can put out { $count } Fire this round, here and on the way.
}
mom-event-fire-extinguished = { $name } puts out a Fire. Successes left: { $count }.
mom-event-fire-placed = Place a Fire. Spaces burning: { $count }.
mom-event-fire-spread = First, Fire spreads to one adjacent space. Then resolve the mythos events.
mom-event-burned = { $name } is burned by Fire.
mom-event-monster-burned = { $name } is burned by Fire.
mom-event-spawned = { $name } appears, with health { $count }.
mom-event-monster-damaged = { $name } suffers { $count } damage. Health left: { $second }.
mom-event-defeated = { $name } is defeated.
mom-event-attempt-started = { $name } attempts a puzzle. Moves: { $count }.
mom-event-guessed = { $name } guesses: { $count } in the right place, { $second } in the wrong place.
mom-event-swapped = { $name } swaps two pieces.
mom-event-slid = { $name } slides a bolt.
mom-event-stacked = { $name } moves a disc.
mom-event-solved = { $name } solves the puzzle.
mom-event-puzzle-suspended = The puzzle stays as it is for the next attempt.
mom-event-packed = The game is packed up.
mom-event-corrected = The table was corrected by hand.

## Endings

mom-ending-completed = The investigation is complete
    .why = The investigators win, apart from any who were eliminated. An Insane card may say otherwise for its owner.
mom-ending-failed = The investigation has failed
    .why = The scenario or a card ended the game. An Insane card may still give its owner a win.
mom-ending-out-of-time = Too late
    .why = An investigator was eliminated, and the next investigator phase ended with the case still open.
mom-ending-all-fell = Nobody is left
    .why = Every investigator has been eliminated.
mom-fate-eliminated = The house takes { $name } in round { $round }.
mom-fate-both = { $name } is left Wounded and Insane.
mom-fate-wounded = { $name } is left Wounded.
mom-fate-insane = { $name } is left Insane.
mom-fate-unharmed = Still whole in body and mind: { $names }.
mom-totals = Monsters defeated: { $monsters }. Puzzles solved: { $puzzles }.

## The practice story

mom-story-arrive = A made-up night, with made-up people and monsters. Nora brings her notes to the shuttered house.
mom-story-letter = Tobias has the owner’s last letter.
mom-story-desk = Nora searches the desk. Tapping a skill rolls it too.
mom-story-searched = That search took an action.
mom-story-safe = Behind the desk is a safe with three dials.
mom-story-done = Nora has seen enough.
mom-story-door = The cellar door is barred from the far side.
mom-story-lamp = Something breathes below. Tobias throws his lamp.
mom-story-dusk = Both have acted. Now the house does.
mom-story-lurker = A shape climbs the cellar stairs.
mom-story-moth = Pale wings unfold on the ceiling.
mom-story-stir = The two creatures stir.
mom-story-claws = The Lurker swipes at Nora.
mom-story-stare = Then they only stare.
mom-story-wings = Tobias sees both. The Moth’s horror rating is higher.
mom-story-dawn = The clock strikes eleven.
mom-story-shove = Tobias throws his weight at the Lurker.
mom-story-shelf = He pulls a bookcase down on it.
mom-story-beam = A burning beam comes down with it.
mom-story-flames = Nora beats at the flames with her coat.
mom-story-portrait = A torn picture of the house shows a way out.
mom-story-midnight = Midnight.
mom-story-candle = The Moth flies into a candle.
mom-story-gloom = The candle dies, and Tobias is in the dark.
mom-story-whisper = He tries to make out a whisper. No Clue can help.
mom-story-quiet = The house falls quiet.
mom-story-key = Nora finds the gardener’s sketch of the gate.
mom-story-gate = The garden gate is a mass of bolts.
mom-story-run = Open or not, the wall beside it is low.
mom-story-out = The road, at last.

## The reference’s entries

mom-rule-companion = What this companion does
    .terms = scenario limits
mom-rule-set-up = Set-up
    .terms = solo starting items setup prepare
mom-rule-golden-rules = Golden rules and chance
    .terms = cannot may can conflicts component limits random
mom-rule-round = Round
    .terms = order of play
    .tip = A round is an investigator phase, then a mythos phase.
mom-rule-investigator-phase = Investigator phase
    .terms = turn order
    .tip = Turns go in any order, with up to two actions each: the dots.
mom-rule-action = Action
    .terms = action icon
mom-rule-move = Move action
    .terms = walk run
mom-rule-explore = Explore action
    .terms = reveal room
mom-rule-search = Search action
    .terms = look
mom-rule-interact = Interact action
    .terms = person talk
mom-rule-attack = Attack action
    .terms = weapon melee ranged unarmed fight combat kill
mom-rule-trade = Trade action
    .terms = pick up drop give exchange swap
mom-rule-push = Push action
    .terms = shove brawn
    .tip = A push is a Strength test against the monster’s brawn.
mom-rule-steal = Steal action
    .terms = opposed theft
    .tip = Each success above the victim’s takes one possession.
mom-rule-special-action = Component actions
    .terms = card action
mom-rule-forfeit = Forfeit
    .terms = lost action
mom-rule-mythos-phase = Mythos phase
    .terms = steps
mom-rule-event-step = Event step
    .terms = mythos event
    .tip = The mythos phase has three steps: events, monsters, horror.
mom-rule-monster-step = Monster step
    .terms = activation
    .tip = Monsters move and attack as the scenario says.
mom-rule-horror-check = Horror check
    .terms = horror step
    .tip = “Monsters” tells you which of those nearby to face.
mom-rule-investigator = Investigator
    .terms = health sanity active ability
mom-rule-skills = Skills
    .terms = strength agility observation lore influence will
mom-rule-test = Skill test
    .terms = dice die pool modifier difficulty reroll result roll check
    .tip = Stars are successes. A Clue turns a lens into one.
mom-rule-negates = Negates
    .terms = prevent
    .tip = Each success stops one card.
mom-rule-clue = Clue
    .terms = token
    .tip = A Clue buys one success from a lens, or one puzzle move.
mom-rule-harm = Damage and Horror
    .terms = face up face down suffer heal injury
    .tip = Face-up and face-down cards both count.
mom-rule-wounded = Wounded
    .terms = health
    .tip = Reach your health once and you are Wounded; twice, eliminated.
mom-rule-insane = Insane
    .terms = sanity secret mad madness insanity
    .tip = The back of an Insane card is secret, from this app too.
mom-rule-eliminated = Eliminated
    .terms = death last phase dead dying
    .tip = The others get one more investigator phase.
mom-rule-condition = Condition
    .terms = focused dazed restrained stunned
    .tip = A condition’s card says what it does.
mom-rule-possession = Possessions
    .terms = belongings
    .tip = Items and Spells can be traded and dropped.
mom-rule-item = Items
    .terms = common item unique item weapon
mom-rule-spell = Spell
    .terms = magic cast
mom-rule-cards = Handling cards
    .terms = gain discard spend flip traits double-sided light source
mom-rule-monster = Monster
    .terms = spawn awareness horror rating brawn ID token
    .tip = A monster’s health grows with the number of investigators.
mom-rule-evade = Evade check
    .terms = awareness escape flee dodge
mom-rule-puzzle = Puzzle
    .terms = puzzle step attempt riddle
    .tip = Your skill gives the moves. Progress stays for the next attempt.
mom-rule-code = Code puzzle
    .terms = guess symbols
    .tip = Symbols can repeat. Each counts for one mark at most.
mom-rule-picture = Picture puzzle
    .terms = slide puzzle swap
    .tip = Only pieces that share an edge can swap.
mom-rule-lock = Lock puzzle
    .terms = bolt key
    .tip = One slide is one move, however far it goes.
mom-rule-feature = Features
    .terms = square tokens
mom-rule-fire = Fire
    .terms = set fire action extinguish spread burn put out
    .tip = Fire spreads by one space as each mythos phase begins.
mom-rule-darkness = Darkness
    .terms = light source dark
    .tip = In Darkness, no Clue goes on dice or puzzle moves.
mom-rule-barricade = Barricade
    .terms = block door
    .tip = Two successes shift a Barricade from the far side.
mom-rule-secret-passage = Secret Passage
    .terms = tunnel
mom-rule-board = The board
    .terms = map tile room space indoor outdoor place remove from the board clear the board compass directions
mom-rule-edges = Walls, doors and borders
    .terms = adjacent impassable border
mom-rule-range = Range and distance
    .terms = nearest farthest line of sight
mom-rule-movement = Movement
    .terms = toward away from voluntary
mom-rule-tokens = Map tokens
    .terms = explore token sight token search token interact token
mom-rule-app = The publisher’s app
    .terms = game menu message log inventory monster drawer collection manager
mom-rule-winning = Winning and losing
    .terms = objective goal end of the game over victory loss lost
    .tip = Under “More”, say when the scenario has ended.
mom-rule-packing = Saving and packing up
    .terms = save and quit resume
    .tip = Your notes come back when you reopen the game.
