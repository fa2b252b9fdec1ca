tec-ref-tentacles =
        Fear (blue circle), rage (red triangle) and greed (green diamond) are the madness tentacles, 15 of each. They pay for pages, banishes and seals.
        The 17 chaos tentacles (purple star) stand in for any colour and buy actions. The 23 eldritch tentacles (black square) feed the Great Old One.
        Spent madness waits on the discard mat until an energy curse, or phase 2, returns it to the bag. Spent chaos goes to the supply.
        The app knows what is in the bag and draws from exactly that, so on the table the bag can be an open pile.
    .ruling = Spent chaos always goes to the supply (p. 14 against p. 22).
    .pages = 3, 22, 24
    .see = draw collect energy-curse
tec-ref-shamblers =
        There are 15, in the three madness colours. Those in no town wait on the shambler mat, which also holds the madness tentacles lost to curses.
        Each shambler makes whoever stops in its town draw a tentacle.
    .pages = 7, 12–14
    .see = spawn banish shambler-curse
tec-ref-mat =
        A mat has a temperament track of two spaces for each madness colour, a chaos track and a delirium track.
        What you hold also helps: each fear adds a town to a move, each greed a tentacle to a collect, and each rage a tentacle to what a banish frees.
        Delirium gives rerolls. At the top of its track, everyone loses.
    .pages = 6, 12–14
    .see = temperament-curse reroll abilities
tec-ref-old-one =
        Its mat has an energy track, which fills with eldritch tentacles, and a strength track, which sets how many tentacles a spin draws.
        It has one power in three colours. A power strikes when the wheel shows its symbol, or when a town’s madness track of that colour is cursed.
        From easiest to hardest: Nyarlathotep, Yog-Sothoth, Yig, Cthulhu.
    .ruling = A power reaches the Great Old One’s town and both neighbours, wherever the pointer is (p. 23 against p. 8).
    .pages = 8, 23
    .see = nyarlathotep yog-sothoth yig cthulhu closed-portal
tec-ref-pages =
        Five towns form a ring. Each has three madness tracks, a shambler track, three eldritch tentacles, an action, and a page card under it.
        A page card shows a cost, some page numbers and a rune. Whoever translates it keeps the rune, which is a die for sealing that colour.
    .pages = 7
    .see = translate town-action seal
tec-ref-dice = A die shows 0, 1 or 2. For a banish only the highest counts, and low is good. For a seal they are added up, and high is good.
    .pages = 8
    .see = banish seal reroll
tec-ref-seatings =
        Two to four players take turns clockwise. Every turn, an assistant’s too, starts with its own spin.
        Solo, the assistant goes before you; with two assistants, they alternate before your turns. Two players may each have an assistant, who goes just before its owner.
        Three players may share one that opens each round and that nobody can use. With no players, two assistants alternate, and every choice takes the app’s suggestion.
    .pages = 18–21
    .see = assistant-move assistant-help
tec-ref-box =
        The rulebook does not print the wheel, the dice, the tracks, the towns or the pages. A real game asks for each when it first needs it, and “My box” remembers it.
        Values that come filled in are from a second-hand report or from a like component of yours: check them.
        The practice box is made up by us and is not the publisher’s. The even wheel is a house rule.
tec-ref-set-up =
        Spins place the Great Old One, one shambler for each character, and each figure. The page under the Great Old One is turned face up.
        The bag starts with 9 of each madness colour and 3 eldritch; Hard adds 1 eldritch and Madness 2. Each town then gets two madness tentacles from it.
        Two characters start with 2 chaos each. Three start with 1 each and 1 on the discard mat. Four start with none, and 4 on the discard mat.
    .ruling =
        A starting shambler goes to the front’s town in the tail’s colour; spin again if that track is full.
        An assistant counts as a player for shamblers and chaos. Towns are stocked one after another.
    .pages = 3–5
tec-ref-wheel =
        One spin tells four things. The front of the pointer gives a symbol and a town. The tail, opposite, gives another town and a colour.
        In order: do what the symbol says, draw for the front’s town, add a shambler to the tail’s town, and move the Great Old One there.
        A pointer on a line counts as the next symbol clockwise.
    .pages = 10–12
    .see = recover chaos-symbol extra-draw old-one draw spawn
tec-ref-recover = Choose one madness tentacle on the shambler mat and put it on the discard mat. With no players it is the most numerous colour, ties going to fear, then rage.
    .pages = 10, 21
tec-ref-chaos-symbol = One chaos tentacle goes from the supply, if it has one, to the discard mat.
    .pages = 10
tec-ref-extra-draw = This spin draws one tentacle more than the strength track says.
    .pages = 10
    .see = draw
tec-ref-draw =
        Draw the number to the right of the strength marker, settling each tentacle before the next.
        Madness goes to the front’s town, chaos to the character whose turn it is, and eldritch to the energy track. An empty bag ends the draw.
    .ruling = The number is fixed when the draw starts, even if strength rises during it.
    .pages = 11
    .see = madness-curse energy-curse chaos-curse
tec-ref-spawn = A shambler of the tail’s colour takes the lowest free space in the tail’s town. If that colour has run out, the next one comes: fear, rage, greed, then fear again.
    .ruling = Shamblers never slide down to fill a gap.
    .pages = 12
    .see = shambler-curse end
tec-ref-old-one-moves = Each spin ends with the Great Old One going to the tail’s town. A power in that spin still strikes from where it stood before.
    .pages = 12
    .see = forced-move
tec-ref-madness-curse = A full track is safe; the curse comes when one more has to go on it. That track’s tentacles and the extra one go to the shambler mat. Then the power of that colour strikes.
    .pages = 9, 11
    .see = old-one
tec-ref-shambler-curse = When a shambler has to join a full track, all of them go back to the shambler mat. One of the town’s eldritch tentacles goes to the discard mat, and the supply replaces it while it can.
    .pages = 9, 12
tec-ref-energy-curse = When an eldritch tentacle has to join a full energy track, they all go into the bag with everything on the discard mat. Strength rises by one.
    .ruling = They go to the bag, not the discard mat (pp. 9 and 11 against p. 8), and discarded eldritch tentacles go with them (p. 22).
    .pages = 9, 11
    .see = end
tec-ref-temperament-curse = A third tentacle of one madness colour sends all three to the shambler mat, and that character’s delirium rises by one.
    .pages = 9, 12
    .see = mat reroll end
tec-ref-chaos-curse = When chaos has to join a full chaos track, all of it goes to the supply.
    .ruling = It adds no delirium (p. 11 against p. 6).
    .pages = 11
tec-ref-nyarlathotep = Each town in reach that has no shambler of the power’s colour gets one.
    .ruling = The order is the anticlockwise neighbour, its own town, the clockwise neighbour. Each works like the wheel’s shambler, curse included.
    .pages = 23
    .see = old-one spawn
tec-ref-yog-sothoth = Each character in reach loses one translated page with a rune of the power’s colour.
    .ruling = The card leaves play, and the Necronomicon keeps its tokens.
    .pages = 23
    .see = old-one
tec-ref-yig = Each character in reach loses every tentacle of the power’s colour to the shambler mat.
    .pages = 23
    .see = old-one
tec-ref-cthulhu = The shambler mat’s tentacles of the power’s colour are shared among the characters in reach, as the players like. The app suggests whoever has fewest of them, then least delirium.
    .ruling = They are counted once, at the start, and handed out one at a time. With nobody in reach, nothing happens.
    .pages = 23
    .see = old-one temperament-curse
tec-ref-actions =
        After your spin you have three actions, in any order and with repeats. Each chaos tentacle that you pay first buys one more.
        With none left, just tap what you want to do and the app pays the chaos. To buy one earlier, tap your mat.
    .pages = 12
    .see = move collect banish town-action translate seal
tec-ref-move =
        Go one town either way round, and one more for each fear that you hold. In phase 1 you can neither pass nor stop at the Great Old One.
        Where you stop, reveal the page and then draw for the shamblers.
    .pages = 13
    .see = forced-move reveal shambler-draw
tec-ref-forced-move = In phase 1, a player in the Great Old One’s town has to spend the first action on leaving it.
    .ruling = This is judged after the spin, once the Great Old One has moved.
    .pages = 13
tec-ref-reveal = A character who stops in a town turns its page face up.
    .ruling = In phase 2 pages are no longer revealed.
    .pages = 13, 19
    .see = translate
tec-ref-shambler-draw = A character who stops in a town draws one tentacle for each shambler there. Madness and chaos go on its own mat, and eldritch on the energy track. Any of them can cause a curse.
    .pages = 13, 19
    .see = temperament-curse
tec-ref-collect =
        Take one madness tentacle from your town, and one more for each greed that you held before the action. You can never collect into a curse.
        Tap them one by one: further taps belong to the same action while it has room.
    .pages = 13
tec-ref-banish =
        Roll a die for each shambler in your town. The highest is the cost, paid in the chosen shambler’s colour or in chaos.
        If you pay, it returns to its mat. Then one tentacle of its colour goes from the shambler mat to the discard mat, and one more for each rage that you held before paying.
    .ruling = You may choose the shambler, or decline to pay, after the roll. The action is spent either way.
    .pages = 14
    .see = reroll
tec-ref-town-action =
        Do what your town’s card says. Each town’s action works once a turn.
        The first time, the app asks you to put it together from steps. After that it runs by itself, curses included.
    .ruling = Chaos is not wild in a town’s cost.
    .pages = 15
tec-ref-translate = In phase 1, pay the cost of your town’s face-up page, with chaos for any colour. Add a token to the row of each number that it shows, and keep the card for its rune. The town gets a new page, face down.
    .ruling = A full row takes no token. An empty deck leaves the town without a page.
    .pages = 15
    .see = necronomicon phase-two
tec-ref-necronomicon = It has five rows of five, filled from the left. Each row or column that is completed sends its chaos tentacle to the discard mat.
    .pages = 15
    .see = translate phase-two
tec-ref-phase-two =
        With the 25th token, the Great Old One’s mat is turned over and its strength goes back to the start. The discard mat and the energy track are emptied into the bag.
        From now on the Great Old One blocks nobody, and sealing takes the place of translating.
    .pages = 15–16
    .see = seal
tec-ref-seal =
        In phase 2, in the Great Old One’s town, choose one of the six locations. You need a rune of its colour, and a tentacle of that colour or chaos.
        Roll a die for each matching rune, three at most. A sum of at least the location’s number seals it with your tentacle. You may try even with no hope.
    .pages = 16–17
    .see = closed-portal reroll
tec-ref-closed-portal = Once both locations of a colour are sealed, the power of that colour does nothing. Every tentacle of that colour on the shambler mat goes to the discard mat.
    .pages = 17
tec-ref-reroll = The delirium track shows a number. A player may reroll that many dice, once for each roll. An assistant that fails rerolls all its dice, up to that many times.
    .pages = 12, 19–20
tec-ref-abilities =
        A player’s ability costs no action and can be used again and again on their own turn. An assistant has none. The rulebook does not list them; these are as reported.
        The Detective also reveals the pages of towns passed through. The Police officer pays for a banish with any colour. The Historian may translate in a neighbouring town.
        The Scientist may spend two of one colour as one of another, to banish or translate. The Doctor may return a drawn tentacle and draw another. After a banish, the Priest chooses the colour that leaves the shambler mat.
    .ruling = The Doctor may swap once in each draw, the wheel’s included.
    .pages = 17
tec-ref-assistant-move =
        After its spin, the assistant goes the short way toward the front’s town, or in phase 2 the tail’s: one town, and one more for each fear. The Great Old One does not block it.
        Then it draws for the shamblers there, reveals the page, collects, seals, translates and banishes.
    .ruling = It draws and reveals even when it did not move.
    .pages = 19–20
    .see = assistant-collect assistant-seal assistant-translate assistant-banish
tec-ref-assistant-collect = It takes one tentacle, and one more for each greed, to fill empty spaces: first the lower row as greed, rage, fear, then the upper row in the same order.
    .ruling = The rulebook’s list of steps leaves this out. We put it after the reveal; “My box” lets you move it to where your solo aid card has it.
    .pages = 19
tec-ref-assistant-seal = In the Great Old One’s town, in phase 2, it tries the colour of which it has most runes. Ties go to the leftmost portal.
    .ruling = It chooses among colours that it can attempt, counts runes beyond three, and takes the left open location first.
    .pages = 19
    .see = seal reroll
tec-ref-assistant-translate = It translates its town’s face-up page whenever it can pay, using chaos only for what it lacks.
    .pages = 20
    .see = translate
tec-ref-assistant-banish = It always tries, since the dice may show 0. Before rolling it picks the colour present that it holds most of; ties go to the highest shambler on the track.
    .pages = 20
    .see = banish reroll
tec-ref-assistant-help =
        In the same town as your assistant, you may spend its madness as your own.
        From anywhere, one chaos tentacle, yours or its own, buys it a move, a translation, a banish or a seal, and costs you no action. Tap its mat to do so.
    .ruling = The Great Old One does not block that move, which ends with the usual draw and reveal.
    .pages = 20–21
    .see = seatings
tec-ref-end =
        You win together when all six portal locations are sealed.
        You lose together when strength reaches its last space, when all 15 shamblers are in towns, or when any character’s delirium reaches the top. Either happens at once, even in mid-step.
    .pages = 18
