cr-ref-set-up =
        Everyone has 50 sanity and a shuffled deck of 6 Followers, 2 Goons and 2 Initiates. The spare Initiates form a pile that anyone can buy from.
        The other 66 cards are the main deck, which lies face up so that its top card shows. Two players share a row of 5 available cards. Three or four lay 3 between each two neighbours.
        The first player opens with 3 cards, the last with 5, and anyone between them with 4. Turns go clockwise.
    .ruling = The rulebook gives the first turn to whoever went mad most recently. The app draws lots, unless you ask to choose.
    .see = turn neighbours
cr-ref-turn =
        Play cards and use their abilities in any order, each ability once. A Location from an earlier turn works again every turn. No ability is compulsory.
        To end, discard your Entities, your Artifacts and the rest of your hand, and draw 5. When your deck is empty, shuffle your discard pile into a new one.
        Unspent power, loss not dealt and damage on Locations all lapse.
    .see = loss power abilities
cr-ref-sanity =
        Sanity starts at 50 and has no upper limit. At 0 a player is out at once.
        On a panel, tap or hold − and +. Taps in a row on one panel are one step to undo. A held − stops at 1.
    .see = loss elimination
cr-ref-loss =
        Sanity loss goes to a player, to Locations, or partly to each, as far as shields allow.
        Gather it on the number keys. The app offers the split that costs the player most sanity; if none costs any, it offers the one that destroys most shields.
        For another split, tap that player’s Locations. A − on their panel also uses up gathered loss.
    .see = shields locations neighbours
cr-ref-power =
        Conjuring power adds up through your turn, and buys available cards at their cost, in as many goes as you like. What is left lapses.
        A bought card goes to your discard pile. Unless it was an Initiate, fill its place from the main deck.
    .see = turn ending
cr-ref-locations =
        A Location stays in play from turn to turn. It is destroyed when the loss that it takes in one turn reaches its sanity; anything less is forgotten when the turn ends.
        The ability that destroys a Location needs no loss and passes every shield. A destroyed Location goes to its owner’s discard pile.
        If you abjure a Location of your own, take it off your panel with Destroy, and put the card in the box.
    .see = shields loss
cr-ref-shields =
        While you have a Sanctum, opponents cannot take your sanity.
        While you have a Nexus, they cannot deal loss to any Location of yours that is not a Nexus, a Sanctum included.
        Neither stops the ability that destroys a Location.
    .ruling = A Nexus alone does not shield its owner, although the rulebook introduces both symbols as shields of the player. If you play that it does, enter it as “Sanctum and Nexus”.
    .see = locations loss
cr-ref-prerequisites =
        An ability may need another card of yours in play, of a colour (yellow, purple, green or black) or of a type (Entity, Artifact or Location).
        It may need any player to have discarded from their hand this turn, or any card to have been abjured this turn. With two prerequisites it needs both.
        A card never meets its own prerequisite, but one card can meet those of many others.
    .see = abilities abjure
cr-ref-abilities =
        Abilities make a chosen player draw or discard, abjure a card, win back an abjured card, give conjuring power, change sanity, or destroy a Location.
        One that both draws and discards does so in that order, for one player.
        Of two abilities joined by a double arrow, you may use only one.
    .see = prerequisites abjure power loss
cr-ref-abjure =
        To abjure, put a card that costs 6 or less in the box, from your hand, your discard pile or the available cards. Fill an available card’s place from the main deck, unless it was an Initiate.
        An ability with the abjure symbol and an arrow under it abjures its own card as soon as it is used.
        The ability that wins back an abjured card takes one abjured this turn, and puts it on top of your deck.
    .see = abilities prerequisites
cr-ref-neighbours =
        You buy and abjure only from the two rows beside you, and your abilities reach only you and your neighbours.
        Your sanity loss reaches both neighbours, and you split it for each of them separately.
    .ruling = Each neighbour takes the loss in full. The rule says both, though its example names one.
    .see = loss elimination
cr-ref-elimination =
        An eliminated player’s cards go in the box, with the two rows of available cards beside them. Their neighbours now neighbour each other.
        The last two players have 6 available cards between them, and deal their loss once.
    .ruling =
        Three new available cards go between the new neighbours, as in the rulebook’s picture; its text could be read as dealing them to the players.
        Loss gathered before an elimination does not carry over to the new neighbour.
        When both neighbours go at once, all four rows leave, and two new ones are laid.
    .see = neighbours ending
cr-ref-ending =
        The last player with any sanity wins.
        If the main deck runs out first, the most sanity wins; on a tie, the most cards owned; on a further tie, nobody. Tell the app from the menu.
        The score counts the saved games between the same names, however they sat. Tap a score on the end screen to correct it: later games keep the correction.
    .ruling = The game ends as soon as the main deck is empty, without finishing the turn.
    .see = elimination
cr-ref-practice =
        The practice game is a duel that needs no cards. Each turn draws one of ten hands that we made up, with some loss, some power, and at times sanity or a Location. None copies a real card.
        Every control works as in a real game. Practice games do not count towards the score of real ones.
    .see = turn loss
