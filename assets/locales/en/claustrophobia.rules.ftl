cla-ref-round =
        A round has four phases: initiative, the humans’ actions, threat, and the demons’ actions.
        In an action phase a side activates its fighters one at a time. Each may move and then fight, or fight and then move, but may not split a move around a fight.
        A scenario’s special rule beats any general one.
    .see = initiative movement combat destiny
cla-ref-initiative =
        The humans roll a die for each warrior in play, and one more with the Sceptre of Command, then give each warrior one. A spare die is not used. A warrior keeps his talents while he waits for his die.
        The die picks a line on the warrior’s card, which gives his movement (MVT), combat (CBT) and defence (DEF) until the next initiative.
        The marked dice are only advice: they exhaust the fewest warriors, and then give the highest numbers.
    .see = exhaustion gifts blessed
cla-ref-exhaustion =
        A warrior who is given the die of a cancelled line is exhausted for the round: MVT 0, CBT 0, DEF 3. He has no talents, no Gifts and no items but the Sceptre.
        Special rules and advantage cards still change his numbers.
        Losing the present line in combat does not exhaust him.
    .ruling = If such a bonus lifts his MVT or CBT above 0, he may use it. Bonuses from Gifts pass him by.
    .see = initiative healing
cla-ref-gifts =
        Each Gift shows a die. In a round in which the Redeemer has that die and is not exhausted, he may use it.
    .ruling = A Gift is offered once in such a round, from the moment that all dice are given. Its card says when to tap it.
    .see = cards exhaustion
cla-ref-blessed =
        Once a scenario, after the dice are given, a Blessed warrior may support one warrior, who takes +1 MVT or +2 CBT until the action phase ends. If that warrior’s present line is cancelled, it heals.
    .ruling = He may choose himself. The offer stands until the first attack or tile of the round.
    .pages = 15
    .see = healing talents
cla-ref-healing =
        Healing frees a cancelled line. If it is the line of the warrior’s die, he stops being exhausted at once.
    .see = exhaustion wounds
cla-ref-movement =
        A step to a connected tile costs 1 MVT. A tile holds three fighters of each side.
        Blocking: a fighter may leave a tile only if his side there is at least as many as the enemy.
        Only humans explore. For 1 MVT, obeying blocking, a warrior takes the top tile; the demon player lays it so that he can enter, and its effect happens. If it leaves the map with no unexplored opening, discard it and draw again.
    .ruling = An exhausted warrior still counts for blocking.
    .pages = 11–12
    .see = talents tiles
cla-ref-tiles =
        Stash: whatever the scenario says, or else nothing.
        Hungry Tunnel: each combat hit on someone here does two wounds. A grenade is not doubled.
        Tight Tunnel: one fighter a side. Pentacle Room and Exit: five a side.
        Flooded Tunnel: entering ends the move, and leaving costs all MVT.
        Trapped Tunnel: one roll for the first warrior in. 1: nothing. 2–3: a wound. 4: his move ends. 5: a troglodyte appears there. 6: two wounds.
        Demonic Mechanism: when first entered, one more die in the next threat phase.
        Lair: troglodytes can always be sent here.
        Hole in the Ground: the demons put a hole token on another tile. For 1 MVT a troglodyte goes from hole to hole, whatever blocking or Impressive say.
    .ruling = A bodyguard cannot take the Trapped Tunnel’s wounds, which are not hits.
    .pages = 24
    .see = movement wounds
cla-ref-combat =
        The attacker picks a target on his tile and rolls a die for each point of CBT. Each die at or above the target’s DEF is a hit. DEF never passes 6.
        All the troglodytes on a tile are one target.
        A Blunderbuss or a grenade reaches the next tile, if a passage joins the two. The app does not know who stands where, so range is yours to judge.
    .ruling = Troglodytes that attack one warrior may roll together. A Tough Troglodyte is a target apart, since its DEF differs, and shares the troglodytes’ bonuses. DEF is never under 1.
    .pages = 13
    .see = wounds talents
cla-ref-wounds =
        Each hit kills one troglodyte on the tile.
        Each hit on a demon is a wound, and it dies when its wounds reach its health.
        Each hit on a warrior cancels a line of the human player’s choice. With all six cancelled he is dead, and his items go with him.
    .pages = 13
    .see = exhaustion healing tiles
cla-ref-talents =
        Frantic: each combat die that missed is rolled once more.
        Bodyguard: may take any hit on a friend on his tile. In the app, tap a line on his board instead.
        Elusive: ignores blocking.
        Impressive: may stop enemies from leaving his tile, except by a hole. Against an Elusive fighter both talents lapse, and plain blocking decides.
        An exhausted warrior has no talents.
    .ruling = In a Hungry Tunnel both wounds of one hit go to the same warrior. Frantic always takes its rerolls. Elusive cancels Impressive for the Elusive fighter alone, not for his companions.
    .pages = 15
    .see = blessed movement
cla-ref-destiny =
        The demons roll three dice, or more, and place them all. Then the spaces take effect. A red space works once a phase, a black one any number of times.
        The Calm Before the Storm (one die): one more die next time.
        Sounds from the Deep (all even or all odd): 2 threat points a die.
        Supernatural Speed (two odd): troglodytes have +1 MVT in the coming action phase. Sharpened Claws (two even): they are Frantic in it.
        They Are Legion (one odd, one even): troglodytes have +1 DEF until the next threat phase, and if the humans kill any, the demons gain 2 threat points.
        Dark Destiny (3 or more): an event card a die.
        A Taste for Blood: fighters may be sent among humans. Burrowing Monsters: they need no unexplored opening. With both, any tile will do.
        Resistance Is Futile: until the next threat phase troglodytes are Elusive and no human is.
        Trap: a warrior of the demons’ choice takes a hit.
    .ruling = The last four take any dice that add up to 7, 11, 9, and 12 or more. That order is inferred, so the app asks you to confirm it.
        A die must be placed while any space takes it; one that fits nowhere is set aside. Dark Destiny takes several dice at once. Each use of a black space adds up, but Sounds from the Deep never holds both even and odd dice. No roll has more than 12 dice.
    .see = muster cards
cla-ref-muster =
        After the Board of Destiny, a troglodyte costs 1 threat point and a demon 5. Points may be saved.
        New fighters need a tile with an unexplored opening, no humans and room for them. They act in the same round.
        Most scenarios allow two demons in a game, never both at once.
    .ruling = The box’s 11 figures limit the troglodytes. Its 20 tokens do not limit threat points.
    .see = destiny tiles
cla-ref-cards =
        The humans draw advantage cards at set-up, and later only if the scenario says so. The demons draw events from Dark Destiny and may hold any number. Each card says when it is played.
        An item stays with its warrior for the whole game.
        The rulebook does not print the cards, so you put each together once from effects, or apply a one-off effect. Hands stay on the table.
    .see = gifts corrections
cla-ref-abilities =
        The rulebook gives three: no troglodyte may be on the tile of the Master of Souls, the Demon of Cruelty cannot enter the Pentacle Room, and the first Possessed to fall joins the humans. These are built in.
        The rest are printed only on the demons’ cards. You confirm each demon’s once, and the app then applies them. It asks when one depends on who stands where.
    .ruling = An ability for each threat phase acts before the Destiny roll. A troglodyte that guards takes one hit. Anything that the list lacks is a one-off effect.
    .see = talents muster
cla-ref-solo =
        This is our house rule, not the publisher’s. The app scores every way to place the Destiny dice and to spend threat by the odds of the attacks that follow, and takes the best. It asks about the map only when the answer would change its choice.
        Entering: fill the allowed tile nearest a warrior, then the next nearest. In The Ritual, measure to a seal instead.
        Moving: start with the fighter nearest its goal, and take the shortest way, by a hole if that is shorter. A tie goes towards the warrior who is higher on the list. Blocking and tunnel size apply.
        Attacking: a fighter that starts with a warrior attacks and then moves; any other moves and then attacks. It takes the warrior on its tile who is highest on the list.
        Lay each new tile to leave the most openings unexplored. Put the ten-sided die on the opening nearest the demons’ fighters, and a hole token on the tile with the most warriors.
        Its event cards lie face up. Play each as soon as its text allows, against the highest warrior on the list.
    .ruling = In Hit Them Where It Hurts it buys troglodytes only for tiles that the search leads to.
    .see = destiny muster movement
cla-ref-survivors =
        Two warriors out through the Exit win for the humans; all warriors dead wins for the demons. Anything else is a draw.
        Each time the opening with the Fresh Air die is explored, the die goes up by one and the demons move it to an opening of the new tile, or of the nearest tile that has one.
        A warrior who reaches the Exit leaves the game, and the demons’ fighters cannot enter it. Each Stash gives the humans an advantage card.
    .ruling = The Exit is the tile explored through the die while it shows 10.
    .see = movement hurts
cla-ref-invasion =
        The Stash, among the last four tiles, is the shaft. A warrior who reaches it sets the charges, and fires them if he begins the next round unexhausted. Any other result wins for the demons.
    .ruling = He must still be on the tile. It is judged once the dice are given, and healing before anyone acts counts.
    .see = exhaustion blessed
cla-ref-hurts =
        The ten-sided die leads the search as Fresh Air does. Once it shows 8, the next tile is the Pentacle Room, with the Master of Souls in it. No troglodyte may enter there. Killing him wins for the humans.
        On every other new tile the demons may put troglodytes for 1 threat point each, and a Stash brings two for nothing.
    .ruling = The room is the tile explored through the die while it shows 8. The Master costs nothing.
    .see = survivors muster
cla-ref-ritual =
        The Redeemer is no warrior here. The die starts at 1 and rises after each of the humans’ turns but the first; at 10 they win.
        A troglodyte that enters his room takes that passage’s seal, rolls a die, adds 2 for each seal held, and is removed. A total of 10 kills the Redeemer: a 6 with two seals, 4 or more with three.
        The first seal lets the humans heal a line, the second makes them Impressive, and the third gives them +1 CBT.
        Demons cannot enter the room, and Burrowing Monsters is closed.
    .ruling = The humans’ turn ends with their action phase. The ritual goes on even if every warrior is dead. A passage whose seal is gone still gives a roll.
    .see = talents healing
cla-ref-possessed =
        Each Stash brings a Possessed, shown by a spare Condemned figure. The first to be struck down joins the humans, with one line cancelled by the demon player, and cannot act in that round. If his tile is full he moves to the nearest one. The second ends the game.
    .ruling = Until he gets a die he counts as 0, 0, 3 with no talents.
    .see = wounds
cla-ref-dares =
        Each warrior carries a face-down token, and one is the real loot. In the initiative phase two warriors on a tile may swap. A dead warrior’s token stays where he fell, and another may swap for it at the start or end of a move.
        The Stashes are the ways out. The real loot reaching one wins for the humans; anything else wins for the demons.
    .ruling = A warrior who shows a false token has left the game. One who keeps it hidden may stay.
    .see = movement
cla-ref-auction =
        To help the demons: a thinner event deck, or 3 more threat points. To help the humans: one more advantage card, or one more Gift.
        In the auction the players bid down from 21, and the lowest plays the humans with a warband of that value. The Redeemer is free. A Gift costs 2 (four at most), a Brute or a Blade for Hire 3 (two of each), an item 2, and a random advantage card 1.
    .ruling = Handicaps come on top of the bid. A scenario with no fighting Redeemer has none, and no Gifts. The Possessed needs two Condemned left over. No warrior carries two of one item. The rulebook shows five of the six item cards, so you confirm the sixth.
    .see = cards gifts
cla-ref-corrections =
        “Fix the table” changes any counter, line, die or modifier, and can end a game that cannot go on. Undo takes back any step.
        What the rulebook does not print is asked for once, when first needed, and kept in My box.
    .ruling = Both cards of one kind of warrior are taken to be alike.
    .see = cards
