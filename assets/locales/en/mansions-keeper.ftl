## Choosing a scenario

mom-keeper-language = English
mom-keeper-scenario = Scenario
mom-keeper-own-scenario = Our scenario
mom-keeper-open-file = Open a .valkyrie file
mom-keeper-untitled = Untitled scenario
mom-keeper-authors = Authors
mom-keeper-length = Length
mom-keeper-minutes = { $min }–{ $max } minutes
mom-keeper-difficulty = Difficulty
mom-keeper-languages = Languages
mom-keeper-needs = Needs
mom-keeper-options = Language and other boxes
mom-keeper-text-language = Language of the story
mom-keeper-boxes = Boxes on the table
mom-keeper-credit = Mythos, monster and attack texts are Pnakotic’s own, not the publisher’s. The format and the values of components come from the Valkyrie project.
mom-keeper-missing = This game needs the file of “{ $title }”, which is not on this device.
mom-keeper-other-file = That is not the file that this game started with.

## Errors of a package

mom-keeper-broken = The scenario has an error
mom-keeper-located = { $cause } Location: { $location }
mom-keeper-fault-help = You can undo, or go on without the broken part.
mom-keeper-fault-not-an-archive = This is not a scenario package, or it is incomplete.
mom-keeper-fault-archive-too-large = The file is larger than { $value } MB.
mom-keeper-fault-unpacked-too-large = The package unpacks to more than { $value } MB.
mom-keeper-fault-text-too-large = The package has more than { $value } MB of text.
mom-keeper-fault-too-many-entries = The package has more than { $value } files.
mom-keeper-fault-missing-file = The package has no file “{ $value }”.
mom-keeper-fault-corrupt-file = A file is damaged, encrypted or compressed in an unknown way.
mom-keeper-fault-missing-section = A required section is missing.
mom-keeper-fault-unsupported-format = Format “{ $value }” is not one of formats 4 to 21.
mom-keeper-fault-other-game = This scenario is for another game (“{ $value }”).
mom-keeper-fault-duplicate-component = A section is defined twice.
mom-keeper-fault-invalid-expression = “{ $value }” is not of the form variable,operator,value.
mom-keeper-fault-unknown-component = There is no section “{ $value }”.
mom-keeper-fault-unknown-tile = There is no tile “{ $value }”.
mom-keeper-fault-unknown-monster = No monster matches “{ $value }”.
mom-keeper-fault-unknown-puzzle = There is no puzzle “{ $value }”.
mom-keeper-fault-endless-loop = Events run in an endless loop.

## Rejected actions

mom-keeper-error-dialog-open = Finish what is on the screen first.
mom-keeper-error-wrong-phase = That can be done only in the investigator phase.
mom-keeper-error-board-not-ready = The scenario is waiting for you to tap something.
mom-keeper-error-selection-size = Choose as many investigators as the text says.
mom-keeper-error-unknown-weapon-damage = Tap the weapon’s damage

## The turn screen

mom-keeper-practice = These investigators and their weapons’ damage are made up. The big button plays for you, or tap the map yourself.
mom-keeper-begin = Begin
mom-keeper-continue = Continue
mom-keeper-setup = Starting items
mom-keeper-setup-about = Take these cards. Tap one to pass it on.
mom-keeper-prompt = Take your turns. Tap a token or a monster to deal with it.
mom-keeper-horror-prompt = Each investigator: tap the most horrifying monster within range.
mom-keeper-update-table = On the table:
mom-keeper-end-round = End the round
mom-keeper-end-last-phase = End the last investigator phase
mom-keeper-ended = The scenario has ended
mom-keeper-ask-outcome = Its file does not say who won. How did it go?
mom-keeper-gain-clue = +1 Clue
mom-keeper-clue = Clue
mom-keeper-success = success
mom-keeper-action-cost = action
mom-keeper-with-action = { $label } (action)
mom-keeper-inspect = Inspect: { $item }
mom-keeper-choose = Choose investigators
mom-keeper-toggle = Choose { $name }
mom-keeper-roll = { $name }: roll { $test }
mom-keeper-successes = Or enter successes
mom-keeper-number = Enter a number
mom-keeper-enter = Enter { $count }
mom-keeper-result = { $name }: result { $count }{ $outcome ->
    [0] , a failure.
    [1] , a pass.
   *[2] .
  }

## Encounters

mom-keeper-mythos = Mythos
mom-keeper-items = Items
mom-keeper-criterion = { $highest ->
    [1] most
   *[0] least
  } { $name }
mom-keeper-nearest = Select whoever is in or nearest to: { $location }.
mom-keeper-movement = Move it up to { $count } { $count ->
    [one] space
   *[other] spaces
  } towards { $nearest ->
    [1] the nearest investigator
   *[0] the investigator with the { $criterion }
  }. Then it attacks { $ranged ->
    [1] within range
   *[0] in its space
  }: select whom.
mom-keeper-monster-attacks = It attacks { $name }
mom-keeper-no-target = Nobody in reach
mom-keeper-attack = { $name } attacks: { $monster }
mom-keeper-evade = { $name } evades: { $monster }
mom-keeper-check-horror = { $name }: horror check, { $monster }
mom-keeper-attack-with = Attack with
mom-keeper-other-weapon = Attack with another weapon
mom-keeper-checks = Checks
mom-keeper-evade-check = Evade
mom-keeper-horror-check = Horror check
mom-keeper-weapon-heavy = Heavy weapon
mom-keeper-weapon-bladed = Bladed weapon
mom-keeper-weapon-firearm = Firearm
mom-keeper-weapon-spell = Spell
mom-keeper-weapon-unarmed = Unarmed
mom-keeper-weapon-damage = Damage on the card
mom-keeper-set-damage = The weapon’s damage is { $count }
mom-keeper-negates = { $effect }; { $skill } negates.
mom-keeper-on-pass = Pass: { $effects }.
mom-keeper-on-failure = Fail: { $effects }.
mom-keeper-flip = flip { $count } { $harm } face up
mom-keeper-darkness = place Darkness in your space
mom-keeper-fire = Fire in your space
mom-keeper-drop = drop a random Common Item
mom-keeper-discard = discard a random Common Item
mom-keeper-hit = { $count } damage to the monster
mom-keeper-weapon-hit = { $bonus ->
    [0] the weapon’s damage
   *[other] the weapon’s damage +{ $bonus }
  }
mom-keeper-result-hit = 1 damage for each success, plus any weapon’s
mom-keeper-instruction-step = you may move 1 space
mom-keeper-instruction-lure = move 1 space towards the nearest monster, if any
mom-keeper-instruction-stray = move 1 space away from the nearest investigator
mom-keeper-instruction-repel = you may push the monster 1 space
mom-keeper-instruction-evade = go on with your action
mom-keeper-instruction-forfeit = you lose that action

## The map

mom-keeper-zoom-in = Zoom in
mom-keeper-zoom-out = Zoom out
mom-keeper-zoom-fit = Centre the map
mom-keeper-marked = Marked on the map: { $location }.
mom-keeper-take-off = take off: { $location }
mom-keeper-turned = turned { $angle }° anticlockwise
mom-keeper-reverse = back: { $name }
mom-keeper-inside = { $tile }, { $zone }
mom-keeper-apart = away from { $tile }, { $zone }
mom-keeper-on-edge = { $tile }, { $side ->
    [top] top
    [bottom] bottom
    [left] left
   *[right] right
  } edge, { $zone }
mom-keeper-adjacent = { $side ->
    [top] above
    [bottom] below
    [left] left of
   *[right] right of
  } { $tile }{ $flush ->
    [top] , tops level
    [bottom] , bottoms level
    [left] , flush left
    [right] , flush right
    [none] , offset as shown
   *[center] { "" }
  }
mom-keeper-zone-top-left = top left
mom-keeper-zone-top = top
mom-keeper-zone-top-right = top right
mom-keeper-zone-left = left
mom-keeper-zone-center = middle
mom-keeper-zone-right = right
mom-keeper-zone-bottom-left = bottom left
mom-keeper-zone-bottom = bottom
mom-keeper-zone-bottom-right = bottom right

## Sheets

mom-sheet-map = Map
mom-sheet-test = Test
mom-sheet-monster = Monster
