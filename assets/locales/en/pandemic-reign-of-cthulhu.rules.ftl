pan-ref-set-up =
        Two locations start with 3 cultists, two with 2, two with 1, and a seventh with a shoggoth. Their summoning cards are discarded. Everyone starts at the Train Station with 4 sanity.
        With 2, 3 or 4 players, 4, 5 or 6 relics join the clues, and each hand has 4, 3 or 2 cards. The rest is stacked from four near-equal piles, an Evil Stirs in each, the smaller ones below.
        Six random Old Ones lie before Cthulhu. The difficulty sets how many clues are used.
    .ruling = The investigator chosen first plays first.
    .see = turn box
pan-ref-turn =
        Take up to 4 actions, in any mix. Then draw 2 player cards. Then comes the summoning.
        In the app, draw your two cards and say whether an Evil Stirs was among them. That tap also runs the summoning.
    .see = moving defeat seal draw summoning
pan-ref-moving =
        One action walks one road. Tap a distant place and the app walks the shortest way, past as few shoggoths as it can. It stops early if a roll takes your last action.
        One action takes you from an open gate to any other open gate, and then you roll the sanity die. A shoggoth there means a second roll.
    .ruling = Entering a location costs one roll, however many shoggoths are in it.
    .see = bus sanity
pan-ref-bus =
        At a bus stop, spend an action and a clue. A clue of the town that you are in takes you anywhere. Any other takes you to any location of the town that it shows.
    .see = moving investigators
pan-ref-defeat =
        One action returns a cultist from your location to the supply.
        A shoggoth takes three actions of one turn, and earns a card from the relic deck. Removing one in any other way earns nothing.
    .see = shoggoths relics
pan-ref-trade =
        For one action, a card passes either way between you and an investigator in your location, if both agree. It is a relic, or a clue of the town that you are in. The hand limit applies at once.
    .see = draw investigators
pan-ref-seal =
        At a gate, spend an action and 5 clues of its town. Each location of that town then loses a cultist. Nobody passes through a sealed gate, and shoggoths ignore it.
        The Detective needs 4. Yig adds a clue of a neighbouring town, and the Mi-Go Eye saves any one card, that one included.
    .see = insanity old-ones ending
pan-ref-draw =
        Draw 2 player cards together. If fewer are left, you lose: this deck is never reshuffled. An Evil Stirs is not replaced.
        Nobody may ever hold more than 7 cards, or 8 for the sane Magician. Discard the excess, or play relics.
        The app counts the deck. If your cards disagree with it, tap what you drew, and it adjusts its count. A rare draw is under Other.
    .ruling = The two cards come from the player deck. The Polish rulebook names the summoning deck there, which is a slip.
    .see = evil-stirs ending
pan-ref-evil-stirs =
        Four things happen in order. You roll the sanity die. The next Old One wakes. The bottom summoning card brings a shoggoth and is discarded. The discards are shuffled onto the top of the summoning deck.
        No relic may be played until all four are done. With two in one draw, finish the first, play relics if you wish, then do it all again.
    .see = sanity old-ones shoggoths summoning
pan-ref-summoning =
        Two cards are turned over, or three once four Old Ones are awake. The rate counts as it stood when the step began.
        Each card brings a cultist to its location. If it has the shoggoth icon, every shoggoth then moves.
        When the deck runs out, the discards become a new one, except those turned over in this step.
    .ruling = The new deck is shuffled as soon as the last card is taken.
    .see = ritual shoggoths
pan-ref-shoggoths =
        A shoggoth steps one location toward the nearest open gate. The active player settles a tie. One that is already at an open gate leaves the board instead, and an Old One wakes.
        You roll the sanity die whenever you and a shoggoth come to share a location, however that happens.
    .ruling =
        All shoggoths move first; the rolls and rituals follow. Each that arrives causes its own roll.
        Two equally short ways to one gate are also a tie.
        Nobody rolls for the shoggoth of the set-up.
    .see = defeat ritual sanity
pan-ref-ritual =
        A location holds 3 cultists at most. In place of a fourth, the next Old One wakes. Nothing spreads to the neighbours.
    .ruling =
        Cultists come one at a time, whatever brings them, so Paranoia in a full location is two rituals.
        A ritual needs no figure, so an empty supply does not lose the game then.
    .see = old-ones
pan-ref-old-ones =
        { pan-old-one-atlach-nacha } (once): { pan-effect-atlach-nacha }
        { pan-old-one-azathoth } (ongoing): { pan-effect-azathoth }
        { pan-old-one-dagon } (once): { pan-effect-dagon }
        { pan-old-one-hastur } (once): { pan-effect-hastur }
        { pan-old-one-ithaqua } (ongoing): { pan-effect-ithaqua }
        { pan-old-one-nyarlathotep } (ongoing): { pan-effect-nyarlathotep }
        { pan-old-one-shub-niggurath } (once): { pan-effect-shub-niggurath }
        { pan-old-one-shudde-mell } (once): { pan-effect-shudde-mell }
        { pan-old-one-tsathoggua } (once): { pan-effect-tsathoggua }
        { pan-old-one-yig } (ongoing): { pan-effect-yig }
        { pan-old-one-yog-sothoth } (ongoing): { pan-effect-yog-sothoth }
        { pan-old-one-cthulhu } (once): { pan-effect-cthulhu }
        Against Atlach-Nacha, nobody may give up their last sanity. Azathoth wins if the supply has fewer than three cultists. Icons on the cards that Hastur and Shub-Niggurath draw do nothing.
    .ruling =
        Nyarlathotep does not stop shoggoths, or sealing.
        Under Ithaqua, one cultist defeated in this turn and location is enough, even if two remain.
    .see = ritual relics box
pan-ref-relics =
        Anyone may play a relic, for no action, except during an Evil Stirs. It leaves the game, and its player rolls the sanity die, though not for the Song of Kadath or the Warded Box.
        The app takes relics between actions, after the draw, after each Evil Stirs and between summoning cards. Once cards are drawn, no relic gives an action.
        { pan-relic-alhazreds-flame }: { pan-use-alhazreds-flame }
        { pan-relic-alien-carving }: { pan-use-alien-carving }
        { pan-relic-bizarre-statue }: { pan-use-bizarre-statue }
        { pan-relic-book-of-shadow }: { pan-use-book-of-shadow }
        { pan-relic-elder-sign }: { pan-use-elder-sign }
        { pan-relic-last-hourglass }: { pan-use-last-hourglass }
        { pan-relic-mi-go-eye }: { pan-use-mi-go-eye }
        { pan-relic-seal-of-leng }: { pan-use-seal-of-leng }
        { pan-relic-silver-key }: { pan-use-silver-key }
        { pan-relic-song-of-kadath }: { pan-use-song-of-kadath }
        { pan-relic-warded-box }: { pan-use-warded-box }
        { pan-relic-xaos-mirror }: { pan-use-xaos-mirror }
    .ruling =
        The Warded Box spares everyone, but not the insane Hunter’s own roll.
        The Elder Sign stops figures being placed, and the rituals that would cause. They may still be moved in.
        Alhazred’s Flame reaches the whole board.
    .see = sanity evil-stirs
pan-ref-sanity =
        Roll after using a gate, after playing a relic, on meeting a shoggoth, and first thing in an Evil Stirs.
        Two sides are blank. Two are Delusions: lose 1 sanity. One is Psychosis: lose 2. One is Paranoia: two cultists come to your location.
    .see = insanity ritual
pan-ref-insanity =
        With no sanity left, turn your card over. You have an action fewer, this turn too if any is left, and the other side’s ability. You still roll, since Paranoia still works.
        Sealing a gate while insane always cures you: you regain all sanity and the action, and move to the Church or the Hospital. A relic that gives sanity cures you where you stand.
    .see = investigators seal
pan-ref-investigators =
        { pan-investigator-detective }: { pan-sane-detective } Insane: { pan-insane-detective }
        { pan-investigator-doctor }: { pan-sane-doctor } Insane: { pan-insane-doctor }
        { pan-investigator-driver }: { pan-sane-driver } Insane: { pan-insane-driver }
        { pan-investigator-hunter }: { pan-sane-hunter } Insane: { pan-insane-hunter }
        { pan-investigator-magician }: { pan-sane-magician } Insane: { pan-insane-magician }
        { pan-investigator-occultist }: { pan-sane-occultist } Insane: { pan-insane-occultist }
        { pan-investigator-reporter }: { pan-sane-reporter } Insane: { pan-insane-reporter }
        The Magician starts with a relic. The insane Hunter’s roll costs no sanity: Delusions or Psychosis bring one cultist, and the rest nothing.
    .ruling =
        The Driver enters the location that he passes through, and may not end where he began.
        The Occultist may not move a cultist to where three stand.
        The insane Magician still takes relics for no action.
    .see = insanity trade
pan-ref-ending =
        You win the moment that the fourth gate is sealed.
        You lose if Cthulhu wakes, if the supply lacks a cultist that is needed, if it lacks a shoggoth, if you cannot draw two player cards, or if everyone is insane.
    .see = seal ritual draw insanity
pan-ref-summoning-only =
        Play your actions on the board, draw your two cards, and tap the big button, or Evil Stirs.
        Tap a gate when you seal it, and a shoggoth when you defeat it. Tap Roll for a gate or for meeting a shoggoth, and Relic for every relic. Report each figure that the Occultist moves.
        The app remembers the most cultists that each location can have, and asks for the real number only if a ritual is possible there.
        You keep sanity, the supply of cultists and the player deck. If one of them loses the game, say so under Other.
    .see = turn ritual shoggoths ending
pan-ref-box =
        The app never sees your hands. It says what a bus or a seal costs and trusts you to pay.
        It asks once for two things: the clues used at each difficulty, and Tsathoggua’s price, which differs between editions.
        The map, the die, five Old Ones and most relics are not in our copy of the rulebook. They follow fan implementations and photographs of the English cards. If your box differs, Fix the table.
        { pan-practice-note }
    .see = set-up old-ones
