mom-ref-companion =
        It keeps the table: investigators, tests, the round, monsters and puzzles. It runs no scenario and knows no map or card text, so the publisher’s app still tells the story.
        Tap an investigator, then a skill, to roll. A skill shows its dice and its chance: without Clues, then with those in hand. What a card does is yours to apply, with extra dice, rerolls or “Fix the table”.
        “A test on its own”, on the game’s home, gives the odds, the roll and the best use of Clues with no set-up.
    .see = app test packing
mom-ref-set-up =
        Shuffle the Damage and Horror decks. Sort the other decks by name, the tiles by size and the tokens by kind, and slot each monster token into its base.
        In the publisher’s app, check your collection, then pick a scenario and the investigators: one each, or two for a lone player. Share the starting possessions as you like, read the prologue and lay out the entrance.
    .pages = 3
    .see = investigator app round
mom-ref-golden-rules =
        A card or the app beats the rulebook, and “cannot” is final unless another effect expressly lifts it. “May” is an option to take now or never; “can” is a lasting permission.
        The group settles unclear or simultaneous effects; failing agreement, a random investigator does. Random means that every option is equally likely. Only Clues, Darkness and Fire never run out.
    .pages = 2, 8
    .see = cards action
mom-ref-round =
        An investigator phase followed by a mythos phase. Rounds repeat until the game is won or lost.
    .pages = 14
    .see = investigator-phase mythos-phase winning
mom-ref-investigator-phase =
        Everybody takes one turn of up to two actions, in whatever order the group likes.
    .ruling = Turns do not interleave: when another investigator spends an action, the earlier one’s turn ends.
    .pages = 8, 16
    .see = action round
mom-ref-action =
        You have two a turn, and may repeat one. In the publisher’s app, an option with the action icon costs an action, and all that follows from it is part of that action. Other options are free.
        Here, a skill test or a puzzle spends no action by itself, but the actions listed under “More” do.
    .pages = 4, 14
    .see = move explore search interact attack trade push steal fire special-action
mom-ref-move =
        Go up to two spaces. You may break off for your other action and then finish the move. Leaving a monster’s space takes an evade check first.
    .pages = 5
    .see = movement evade
mom-ref-explore =
        Pick an Explore token in your space, or on a door of your space, in the publisher’s app. It usually reveals tiles and tokens, and lets you step through.
    .pages = 4
    .see = tokens board
mom-ref-search =
        Pick a Search token in your own space in the publisher’s app. Expect a test, and possessions or Clues.
    .pages = 5
    .see = tokens test
mom-ref-interact =
        Pick a Person or Interact token in your own space in the publisher’s app. A Person with a silhouette is nameless; one with a colour portrait is named on the back.
    .pages = 5, 12
    .see = tokens test
mom-ref-attack =
        Choose a weapon, an attack Spell or bare hands. Melee and unarmed attacks reach only your space; ranged ones reach any monster within range. The publisher’s app then names the test and the damage.
    .pages = 4
    .see = monster range item
mom-ref-trade =
        Everybody in your space may give, pick up and drop any possessions there, as often as they like. What is dropped stays in the space; what is picked up lies face up in front of you.
    .pages = 5, 12, 16
    .see = possession
mom-ref-push =
        Name a monster or investigator in your space, and an adjacent space. Test Strength against the monster’s brawn. An investigator who resists tests Strength first, and you must beat that result; a willing one needs no test.
        On a pass the target moves there and you may follow. On a failure the action is forfeited.
    .pages = 5
    .see = test monster movement
mom-ref-steal =
        Choose an investigator in your space, and Strength, Agility or Observation. You both test it. Take one possession for each success that you have above theirs; with none, the action is forfeited.
    .ruling = The victim rolls and spends Clues first, as when pushed.
    .pages = 4
    .see = possession test
mom-ref-special-action =
        A card with a bold “Action” gives its holder that action. Features such as Fire and Barricades give others, and some possessions are used from the inventory of the publisher’s app.
    .pages = 6
    .see = action feature app
mom-ref-forfeit =
        The action is spent and does nothing. A forfeited move loses the rest of its spaces, and you stay where you are.
    .pages = 18
    .see = action evade fire
mom-ref-mythos-phase =
        Fire spreads first. Three steps follow, each led by the publisher’s app: events, monsters and horror. Then a new round begins.
    .pages = 8
    .see = event-step monster-step horror-check fire
mom-ref-event-step =
        The publisher’s app gives at least one mythos event. Do as it says: usually a test, with Damage or Horror at stake.
    .pages = 8, 17
    .see = mythos-phase monster-step
mom-ref-monster-step =
        Each monster activates as the publisher’s app says, usually closing in and attacking.
    .ruling = Monsters marked as in Fire all take their damage as the step begins.
    .pages = 7
    .see = monster movement horror-check fire
mom-ref-horror-check =
        In the horror step, whoever has a monster within range makes one check, against the highest horror rating there. You choose among ties. Investigators facing the same monster share the same check. With no monsters the step is skipped.
    .pages = 7, 15
    .see = monster range
mom-ref-investigator =
        The character, its card and figure, and its player. The active one is whoever is taking a turn or action. The card gives an ability, six skills, health and sanity. Those two never fall: cards pile up against them.
    .pages = 6, 18
    .see = skills harm
mom-ref-skills =
        Each is a number of dice, from 2 to 5. Strength serves heavy weapons and enduring harm; Agility blades, guns and evading; Observation searches and locks; Lore Spells and study; Influence people; Will resisting Horror.
    .pages = 16
    .see = test puzzle
mom-ref-test =
        Roll as many dice as the skill, with modifiers, and always at least one. A die has three successes, two investigation results and three blanks.
        Then reroll or change dice if an effect allows, and spend Clues. The successes are the result, which passes if it reaches the difficulty. Only text that starts “if you pass” or “if you fail” depends on it, up to the full stop.
    .pages = 8, 15
    .see = clue negates skills darkness
mom-ref-negates =
        In a test marked “negates”, each success spares you one of the Damage or Horror cards.
    .pages = 18
    .see = test harm
mom-ref-clue =
        Spend one to turn an investigation result into a success, or to make one more puzzle move, as often as you can pay. Clues are not possessions: they cannot be traded or dropped.
    .pages = 17
    .see = test puzzle darkness
mom-ref-harm =
        Draw them face up unless told otherwise. A “Resolve Immediately” card acts at once and usually turns face down; a “Keep Faceup” card acts for as long as it shows.
        Never look at face-down cards or the decks. A card to flip up is random. To discard, choose a face-up one or take a random face-down one, and shuffle it into its deck.
    .pages = 10–11
    .see = wounded insane cards
mom-ref-wounded =
        When your Damage reaches your health, take all of the effect’s cards first. Then gain Wounded and discard your face-down Damage. Reach your health while Wounded and you are eliminated.
    .ruling = If the face-up cards alone still reach your health, you are eliminated at once. So too for Horror and sanity.
    .pages = 11
    .see = harm eliminated condition
mom-ref-insane =
        When your Horror reaches your sanity, take all of the effect’s cards first. Then gain Insane and discard your face-down Horror. Reach your sanity while Insane and you are eliminated.
        Read the back alone, and redraw if it needs more players than you have. It may change how you win. This app never asks what it says.
    .pages = 11
    .see = harm eliminated condition winning
mom-ref-eliminated =
        Drop your possessions in your space and remove your figure. You take no more turns and do not share a win. The others lose at the end of the next investigator phase, or at once if nobody is left.
    .ruling = After an elimination during an investigator phase, the “next” one is that of the following round. Monsters keep their health.
    .pages = 17
    .see = winning wounded insane
mom-ref-condition =
        Take the named card face up, a random copy if it has two sides. Nobody holds the same condition twice, and nobody reads a back without leave. The card says what it does; this app only notes who has it.
    .pages = 14
    .see = cards wounded insane
mom-ref-possession =
        Common Items, Unique Items and Spells, and nothing else. Only these can be traded, dropped, picked up or stolen.
    .pages = 17
    .see = item spell trade steal
mom-ref-item =
        Common and Unique Items work alike: gained picture side up, and discarded to their own deck. A weapon shows an attack icon and damage. You may read the back of a two-sided Item, but only the side that shows is in force.
    .pages = 13
    .see = possession attack cards
mom-ref-spell =
        Gain a random copy, picture side up, and leave the back unread until told to flip it. Resolve the back at once; it usually swaps the card for a new copy. Spells with an attack icon can attack.
    .pages = 17
    .see = possession attack cards
mom-ref-cards =
        To gain is to put a card face up, or a token, in front of you. To discard is to return it to its deck or pool; Damage and Horror are shuffled in. To spend is to discard something you hold as a price, and is always optional.
        A flipped card stays so until flipped again; a Spell’s back or a “Resolve Immediately” card acts as it turns up. You may read the back of a two-sided card, except on Spells and on conditions other than your own Insane.
        Traits, the words in italics such as Light Source, do nothing until an effect mentions them.
    .pages = 6–7, 11–12, 18
    .see = harm spell condition
mom-ref-monster =
        Its token shows awareness (green), a horror rating (blue) and, on the back, brawn (red) and any abilities. When its damage reaches its health it is defeated and discarded. A second one of a kind gets an ID token on its base.
    .ruling = ID tokens are numbered here, lowest free first. “Fix the table” changes a number.
    .pages = 12
    .see = attack evade horror-check monster-step
mom-ref-evade =
        In a monster’s space, evade before you leave by choice or take any action but an attack or a move. Face only the highest awareness there, choosing among ties. The publisher’s app gives the check, which may forfeit the action. Forced movement needs none.
    .pages = 16
    .see = monster forfeit movement
mom-ref-puzzle =
        An attempt has as many moves as the named skill, and one more for each Clue spent. Progress and the skill are kept for whoever tries next. The effect that set the puzzle says what solving it brings.
        The puzzles here are dealt from the game’s seed. The publisher’s app does not know of them.
    .pages = 9, 14
    .see = code picture lock clue darkness
mom-ref-code =
        A move is one whole guess at a row of symbols, which may repeat. Each success mark is a right symbol in the right place; each investigation mark a right symbol in the wrong place.
    .ruling = Each symbol of the code earns one mark at most, right places first.
    .pages = 10
    .see = puzzle
mom-ref-picture =
        A picture is cut into six or more pieces and shuffled. A move swaps two that share an edge. It is solved when all are in place.
    .pages = 9
    .see = puzzle
mom-ref-lock =
        A move slides one piece along its length; pieces never overlap or pass each other. It is solved when the key piece reaches the right edge.
    .ruling = A slide of any distance is one move.
    .pages = 9
    .see = puzzle
mom-ref-feature =
        The square tokens: Barricade, Darkness, Fire and Secret Passage. Each has its own rules, and needs no help from the publisher’s app.
    .pages = 18
    .see = barricade darkness fire secret-passage
mom-ref-fire =
        Suffer a face-down Damage on moving into Fire, and after any action there that is forfeited or is not a move, if it still burns. A monster suffers one damage on moving into Fire or starting its activation there.
        As an action, test Agility: each success puts out one Fire, harmlessly, in your space or one that you enter this round. With a Light Source, an action sets Fire in your space or an adjacent one.
        If anything burns, each mythos phase begins by adding a single Fire, next to a burning space of your choice. A space holds one at most.
    .pages = 5, 12
    .see = feature mythos-phase harm
mom-ref-darkness =
        In Darkness you cannot spend Clues on dice or puzzle moves. Ignore it if your space or an adjacent one has Fire or a Light Source, carried or lying there. A space holds one Darkness at most.
    .pages = 7
    .see = clue feature fire
mom-ref-barricade =
        In its space, an action puts it against a door or Secret Passage, or takes it away. It never changes space, and no investigator passes it. From the far side, an action and two successes on Strength move it aside, and you may step through.
        A blocked monster rolls its brawn, adjusted by any effects, with no rerolls or Clues. Two successes destroy the Barricade and it moves on; otherwise its move is lost.
    .pages = 6
    .see = feature edges secret-passage
mom-ref-secret-passage =
        All spaces with one are adjacent to each other. Investigators and monsters can move through it unless a Barricade blocks the way. Range does not run through it.
    .pages = 15
    .see = feature barricade range
mom-ref-board =
        The board is the map tiles in play; a discarded tile returns to the pool. A tile has one or more named rooms, parted by walls, yellow lines or tile edges. A room is made of spaces, where figures and tokens stand.
        A roofed room is indoors (a red label); any other is outdoors (a silver one). North is the top of the screen in the publisher’s app.
        To place is to put a thing where the effect says. What is removed from the board is set aside, in no space or room. Clearing the board discards all tiles, tokens and monsters, and takes the investigators’ figures off.
    .pages = 8, 11–12, 14, 16, 18
    .see = edges range tokens
mom-ref-edges =
        Spaces or rooms that share any of these are adjacent, and a door is adjacent to both its spaces. A solid white or yellow line is a border, which anybody crosses. A dashed one is impassable, though range runs over it. Yellow lines part rooms.
        A brown wall stops movement, range and effects on adjacent spaces. A door is a gap in it: open to pass unless it has a Barricade or an Explore token. A wall or door token overrides what is printed.
    .pages = 7–8, 10, 14–15
    .see = board range movement barricade
mom-ref-range =
        Within range is up to three spaces away, over impassable borders but never through walls or doors. Nearest and farthest go by the number of spaces, and the space that you count from is a candidate too.
    .pages = 10, 18
    .see = edges attack horror-check
mom-ref-movement =
        Go one adjacent space at a time, never through walls, impassable borders or barricaded doors. Something moved to a named space jumps there, whatever lies between. Toward means that every step gets closer; away, that every step gets farther.
        Movement with “may” or “up to” is voluntary, and only that calls for an evade check.
    .pages = 11, 13, 16
    .see = move evade edges
mom-ref-tokens =
        Each has a twin in the publisher’s app. Explore tokens usually lie on doors; their backs are Sight tokens, which lie on edges and cost no action to look at. Search and Interact tokens are two sides of another, used from their own space.
    .pages = 19
    .see = explore search interact
mom-ref-app =
        It plays the hidden opponent: map, mythos events, monsters and the ending. Its game menu, open at any time, has the objective, saving, and a message log with a page for each round.
        Its inventory lists the possessions that are used through it, and its monster drawer the monsters in play. The collection manager sets which boxes it draws on.
    .pages = 6–7, 10, 18, 20–21
    .see = companion packing winning
mom-ref-winning =
        The objective is hidden until you have found out enough, and may change. The game menu shows only its outline, so keep notes. Complete the investigation to win. You lose by taking too long, or one investigator phase after an elimination. An Insane card may set other terms, or end the game.
    .pages = 7, 19
    .see = eliminated insane app
mom-ref-packing =
        The publisher’s app keeps one save, with its tiles and tokens; a new game there erases it. Cards, figures and dropped possessions are left to you. “Pack up” notes where they are, and shows it when you come back.
    .pages = 18
    .see = app companion
