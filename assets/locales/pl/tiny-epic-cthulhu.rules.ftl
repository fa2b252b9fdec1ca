tec-ref-tentacles =
        Strach (niebieskie koło), furia (czerwony trójkąt) i chciwość (zielony romb) to macki szaleństwa, po 15 sztuk. Płaci się nimi za strony, wygnania i pieczęcie.
        17 macek chaosu (fioletowa gwiazda) zastępuje dowolny kolor i kupuje akcje. 23 macki mocy (czarny kwadrat) karmią Przedwiecznego.
        Wydane szaleństwo czeka na arkuszu odrzucania, aż klątwa toru energii albo faza 2 odeśle je do worka. Wydany chaos wraca do puli ogólnej.
        Aplikacja zna zawartość worka i losuje dokładnie z niej, więc na stole worek może być odkrytym stosem.
    .ruling = Wydany chaos zawsze wraca do puli ogólnej (str. 14 wbrew str. 22).
    .pages = 3, 22, 24
    .see = draw collect energy-curse
tec-ref-shamblers =
        Jest ich 15, w trzech kolorach szaleństwa. Ci spoza miasta czekają na arkuszu kroczących, gdzie leżą też macki szaleństwa utracone przez klątwy.
        Każdy kroczący zmusza postać, która staje na jego karcie, do dobrania macki.
    .pages = 7, 12–14
    .see = spawn banish shambler-curse
tec-ref-mat =
        Arkusz ma po jednym dwupolowym torze opanowania na każdy kolor szaleństwa, tor chaosu i tor obłędu.
        Trzymane macki też pomagają: strach wydłuża ruch o kartę, chciwość dodaje mackę do zbierania, a furia mackę do tego, co uwalnia wygnanie.
        Obłęd daje przerzuty. Na szczycie jego toru wszyscy przegrywają.
    .pages = 6, 12–14
    .see = temperament-curse reroll abilities
tec-ref-old-one =
        Jego arkusz ma tor energii, zapełniany mackami mocy, oraz tor siły, od którego zależy liczba macek dobieranych po zakręceniu.
        Ma jedną moc w trzech kolorach. Działa ona, gdy jej symbol wypadnie na kole albo gdy klątwa spadnie na tor szaleństwa w tym kolorze.
        Od najłatwiejszego: Nyarlathotep, Yog-Sothoth, Yig, Cthulhu.
    .ruling = Moc obejmuje kartę z Przedwiecznym i obie sąsiednie, niezależnie od wskaźnika (str. 23 wbrew str. 8).
    .pages = 8, 23
    .see = nyarlathotep yog-sothoth yig cthulhu closed-portal
tec-ref-pages =
        Pięć kart miasta tworzy pierścień. Każda ma trzy tory szaleństwa, tor kroczących, trzy macki mocy, akcję i leżącą pod nią kartę strony.
        Karta strony podaje koszt, numery stron i runę. Kto ją przetłumaczy, zachowuje runę, czyli kość do pieczętowania tego koloru.
    .pages = 7
    .see = translate town-action seal
tec-ref-dice = Kość pokazuje 0, 1 albo 2. Przy wygnaniu liczy się tylko najwyższa i lepiej rzucić mało. Przy pieczętowaniu wyniki się sumuje i lepiej rzucić dużo.
    .pages = 8
    .see = banish seal reroll
tec-ref-seatings =
        Od dwóch do czterech graczy gra zgodnie z ruchem wskazówek zegara. Każda tura, także asystenta, zaczyna się własnym zakręceniem.
        W grze solo asystent gra przed tobą; dwóch asystentów robi to na zmianę. Dwóch graczy może mieć po asystencie, który gra tuż przed właścicielem.
        Trzech graczy może mieć wspólnego, który otwiera rundę i z którego nikt nie korzysta. Bez graczy dwaj asystenci grają na zmianę, a każdy wybór idzie za sugestią aplikacji.
    .pages = 18–21
    .see = assistant-move assistant-help
tec-ref-box =
        Instrukcja nie podaje układu koła, kości, torów, kart miasta ani stron. Prawdziwa gra pyta o nie, gdy są potrzebne, a „Moje pudełko” je zapamiętuje.
        Wstępnie wypełnione wartości pochodzą z drugiej ręki albo z twojego podobnego elementu: sprawdź je.
        Pudełko próbne wymyśliliśmy sami i nie pochodzi od wydawcy. Równe koło to zasada domowa.
tec-ref-set-up =
        Zakręcenia wyznaczają miejsce Przedwiecznego, po jednym kroczącym na postać i każdego znacznika gracza. Stronę pod Przedwiecznym się odkrywa.
        W worku jest na start po 9 macek każdego koloru szaleństwa i 3 macki mocy; poziom wysoki dodaje 1 mackę mocy, a szalony 2. Każda karta miasta dostaje z niego dwie macki szaleństwa.
        Dwie postacie mają po 2 macki chaosu. Trzy mają po 1, a 1 leży na arkuszu odrzucania. Cztery nie mają żadnej, a 4 leżą na tym arkuszu.
    .ruling =
        Początkowy kroczący staje na karcie wskazanej przodem, w kolorze wskazanym macką; gdy tor jest pełny, kręci się ponownie.
        Asystent liczy się jak gracz przy kroczących i chaosie. Karty miasta dostają macki po kolei.
    .pages = 3–5
tec-ref-wheel =
        Jedno zakręcenie mówi cztery rzeczy. Przód wskaźnika daje symbol i kartę miasta. Macka wskaźnika, po przeciwnej stronie, daje inną kartę i kolor.
        Po kolei: efekt symbolu, dobranie macek na kartę z przodu, kroczący na karcie z tyłu i ruch Przedwiecznego na tę kartę.
        Wskaźnik na linii oznacza następny symbol zgodnie z ruchem wskazówek zegara.
    .pages = 10–12
    .see = recover chaos-symbol extra-draw old-one draw spawn
tec-ref-recover = Wybierz jedną mackę szaleństwa z arkusza kroczących i połóż ją na arkuszu odrzucania. Bez graczy jest to najliczniejszy kolor, a przy remisie strach, potem furia.
    .pages = 10, 21
tec-ref-chaos-symbol = Jedna macka chaosu przechodzi z puli ogólnej, o ile tam jest, na arkusz odrzucania.
    .pages = 10
tec-ref-extra-draw = To zakręcenie każe dobrać o jedną mackę więcej, niż podaje tor siły.
    .pages = 10
    .see = draw
tec-ref-draw =
        Dobierasz tyle, ile podaje liczba na prawo od znacznika siły, i każdą mackę rozpatrujesz przed następną.
        Szaleństwo idzie na kartę wskazaną przodem, chaos do aktywnej postaci, a moc na tor energii. Pusty worek kończy dobieranie.
    .ruling = Liczbę ustala się na początku dobierania, nawet gdy w trakcie wzrośnie siła.
    .pages = 11
    .see = madness-curse energy-curse chaos-curse
tec-ref-spawn = Kroczący w kolorze wskazanym macką wskaźnika zajmuje najniższe wolne pole na tej karcie. Gdy koloru zabraknie, przychodzi następny: strach, furia, chciwość i znów strach.
    .ruling = Kroczący nie zsuwają się na zwolnione pola.
    .pages = 12
    .see = shambler-curse end
tec-ref-old-one-moves = Na koniec każdego zakręcenia Przedwieczny przechodzi na kartę wskazaną macką wskaźnika. Moc z tego zakręcenia działa jeszcze z poprzedniego miejsca.
    .pages = 12
    .see = forced-move
tec-ref-madness-curse = Pełny tor jest bezpieczny; klątwa spada, gdy trzeba dołożyć jeszcze jedną mackę. Macki z tego toru razem z nią idą na arkusz kroczących. Potem działa moc w tym kolorze.
    .pages = 9, 11
    .see = old-one
tec-ref-shambler-curse = Gdy kroczący ma stanąć na pełnym torze, wszyscy wracają na arkusz kroczących. Jedna macka mocy z tej karty idzie na arkusz odrzucania, a pula ogólna ją uzupełnia, póki może.
    .pages = 9, 12
tec-ref-energy-curse = Gdy macka mocy ma trafić na pełny tor energii, wszystkie idą do worka razem z całym arkuszem odrzucania. Siła rośnie o jeden.
    .ruling = Idą do worka, nie na arkusz odrzucania (str. 9 i 11 wbrew str. 8), a z nimi odrzucone macki mocy (str. 22).
    .pages = 9, 11
    .see = end
tec-ref-temperament-curse = Trzecia macka jednego koloru szaleństwa odsyła wszystkie trzy na arkusz kroczących, a obłęd tej postaci rośnie o jeden.
    .pages = 9, 12
    .see = mat reroll end
tec-ref-chaos-curse = Gdy macka chaosu ma trafić na pełny tor chaosu, wszystkie wracają do puli ogólnej.
    .ruling = Nie zwiększa to obłędu (str. 11 wbrew str. 6).
    .pages = 11
tec-ref-nyarlathotep = Każda karta w zasięgu, na której nie ma kroczącego w kolorze mocy, dostaje takiego.
    .ruling = Kolejność: sąsiad przeciwnie do ruchu wskazówek, własna karta, drugi sąsiad. Każdy działa jak kroczący z koła, łącznie z klątwą.
    .pages = 23
    .see = old-one spawn
tec-ref-yog-sothoth = Każda postać w zasięgu traci jedną przetłumaczoną stronę z runą w kolorze mocy.
    .ruling = Karta wypada z gry, a znaczniki zostają na Necronomiconie.
    .pages = 23
    .see = old-one
tec-ref-yig = Każda postać w zasięgu oddaje na arkusz kroczących wszystkie macki w kolorze mocy.
    .pages = 23
    .see = old-one
tec-ref-cthulhu = Macki w kolorze mocy z arkusza kroczących gracze dowolnie dzielą między postacie w zasięgu. Aplikacja podpowiada tę, która ma ich najmniej, a potem najniższy obłęd.
    .ruling = Liczy się je raz, na początku, i rozdaje pojedynczo. Gdy nikogo nie ma w zasięgu, nic się nie dzieje.
    .pages = 23
    .see = old-one temperament-curse
tec-ref-actions =
        Po zakręceniu masz trzy akcje, w dowolnej kolejności i z powtórzeniami. Każda zapłacona z góry macka chaosu daje jeszcze jedną.
        Gdy akcje się skończą, dotknij tego, co chcesz zrobić, a aplikacja zapłaci chaosem. Aby kupić akcję wcześniej, dotknij swojego arkusza.
    .pages = 12
    .see = move collect banish town-action translate seal
tec-ref-move =
        Idziesz o jedną kartę w dowolną stronę i o jedną więcej za każdą swoją mackę strachu. W fazie 1 nie możesz minąć Przedwiecznego ani się przy nim zatrzymać.
        Na miejscu odkrywasz stronę, a potem dobierasz za kroczących.
    .pages = 13
    .see = forced-move reveal shambler-draw
tec-ref-forced-move = W fazie 1 gracz stojący na karcie z Przedwiecznym musi pierwszą akcję przeznaczyć na jej opuszczenie.
    .ruling = Sprawdza się to po zakręceniu, gdy Przedwieczny już się poruszył.
    .pages = 13
tec-ref-reveal = Postać, która staje na karcie miasta, odkrywa leżącą pod nią stronę.
    .ruling = W fazie 2 stron się już nie odkrywa.
    .pages = 13, 19
    .see = translate
tec-ref-shambler-draw = Postać, która staje na karcie, dobiera po macce za każdego kroczącego. Szaleństwo i chaos idą na jej arkusz, a moc na tor energii. Każda z nich może wywołać klątwę.
    .pages = 13, 19
    .see = temperament-curse
tec-ref-collect =
        Bierzesz ze swojej karty jedną mackę szaleństwa i jedną więcej za każdą mackę chciwości posiadaną przed akcją. Zbieraniem nie wolno wywołać klątwy.
        Dotykaj ich po kolei: następne dotknięcia należą do tej samej akcji, póki starcza limitu.
    .pages = 13
tec-ref-banish =
        Rzucasz kością za każdego kroczącego na swojej karcie. Najwyższy wynik to koszt, płatny kolorem wybranego kroczącego albo chaosem.
        Po zapłacie kroczący wraca na swój arkusz. Potem z arkusza kroczących na arkusz odrzucania idzie jedna macka w jego kolorze i jedna więcej za każdą furię posiadaną przed zapłatą.
    .ruling = Kroczącego możesz wybrać, albo zrezygnować z zapłaty, już po rzucie. Akcja i tak jest zużyta.
    .pages = 14
    .see = reroll
tec-ref-town-action =
        Robisz to, co podaje twoja karta miasta. Akcja każdej karty działa raz na turę.
        Za pierwszym razem aplikacja prosi o złożenie jej z kroków. Potem wykonuje ją sama, łącznie z klątwami.
    .ruling = W koszcie akcji miasta chaos nie jest dżokerem.
    .pages = 15
tec-ref-translate = W fazie 1 płacisz koszt odkrytej strony ze swojej karty; chaos zastępuje dowolny kolor. Dokładasz znacznik do rzędu każdego podanego numeru i zachowujesz kartę dla runy. Karta miasta dostaje nową, zakrytą stronę.
    .ruling = Pełny rząd nie przyjmuje znacznika. Gdy talia się skończy, karta zostaje bez strony.
    .pages = 15
    .see = necronomicon phase-two
tec-ref-necronomicon = Ma pięć rzędów po pięć pól, zapełnianych od lewej. Każdy ukończony rząd lub kolumna odsyła swoją mackę chaosu na arkusz odrzucania.
    .pages = 15
    .see = translate phase-two
tec-ref-phase-two =
        Po 25. znaczniku arkusz Przedwiecznego się odwraca, a jego siła wraca na początek. Zawartość arkusza odrzucania i toru energii trafia do worka.
        Odtąd Przedwieczny nikogo nie blokuje, a pieczętowanie zastępuje tłumaczenie.
    .pages = 15–16
    .see = seal
tec-ref-seal =
        W fazie 2, na karcie z Przedwiecznym, wybierasz jedno z sześciu pól. Potrzebujesz runy w jego kolorze oraz macki w tym kolorze albo chaosu.
        Rzucasz kością za każdą pasującą runę, najwyżej trzema. Suma nie mniejsza od liczby na polu pieczętuje je twoją macką. Wolno próbować nawet bez szans.
    .pages = 16–17
    .see = closed-portal reroll
tec-ref-closed-portal = Gdy oba pola jednego koloru są zapieczętowane, moc tego koloru przestaje działać. Wszystkie macki tego koloru z arkusza kroczących idą na arkusz odrzucania.
    .pages = 17
tec-ref-reroll = Tor obłędu podaje liczbę. Gracz może przerzucić tyle kości, raz na rzut. Asystent po porażce przerzuca wszystkie kości, najwyżej tyle razy.
    .pages = 12, 19–20
tec-ref-abilities =
        Zdolność gracza nie kosztuje akcji i można jej używać wielokrotnie we własnej turze. Asystent nie ma żadnej. Instrukcja ich nie wymienia; podajemy je z drugiej ręki.
        Detektyw odkrywa też strony mijanych kart. Policjant płaci za wygnanie dowolnym kolorem. Historyczka może tłumaczyć z sąsiedniej karty.
        Naukowiec przy wygnaniu i tłumaczeniu może wydać dwie macki jednego koloru jako jedną innego. Lekarka może odłożyć dobraną mackę i dobrać inną. Ksiądz po wygnaniu wybiera kolor macek schodzących z arkusza kroczących.
    .ruling = Lekarka może wymienić jedną mackę przy każdym dobieraniu, także po zakręceniu.
    .pages = 17
tec-ref-assistant-move =
        Po zakręceniu asystent idzie krótszą drogą ku karcie wskazanej przodem, a w fazie 2 macką wskaźnika: o jedną kartę i o jedną więcej za każdy strach. Przedwieczny go nie blokuje.
        Potem dobiera za kroczących, odkrywa stronę, zbiera, pieczętuje, tłumaczy i wygania.
    .ruling = Dobiera i odkrywa także wtedy, gdy się nie ruszył.
    .pages = 19–20
    .see = assistant-collect assistant-seal assistant-translate assistant-banish
tec-ref-assistant-collect = Bierze jedną mackę i jedną więcej za każdą chciwość, zapełniając wolne pola: najpierw dolny rząd w kolejności chciwość, furia, strach, potem tak samo górny.
    .ruling = Lista kroków w instrukcji go pomija. Umieszczamy go po odkryciu strony; w „Moim pudełku” przeniesiesz go tam, gdzie ma go twoja karta pomocy solo.
    .pages = 19
tec-ref-assistant-seal = W fazie 2, na karcie z Przedwiecznym, próbuje koloru, którego ma najwięcej run. Przy remisie wybiera portal najbardziej z lewej.
    .ruling = Wybiera spośród kolorów, których może spróbować, liczy też runy ponad trzy i zaczyna od lewego wolnego pola.
    .pages = 19
    .see = seal reroll
tec-ref-assistant-translate = Tłumaczy odkrytą stronę ze swojej karty, gdy tylko może zapłacić; chaosu używa tylko na to, czego mu brakuje.
    .pages = 20
    .see = translate
tec-ref-assistant-banish = Próbuje zawsze, bo na kościach może wypaść 0. Przed rzutem wybiera spośród obecnych kolor, którego ma najwięcej; przy remisie kroczącego stojącego najwyżej.
    .pages = 20
    .see = banish reroll
tec-ref-assistant-help =
        Stojąc na tej samej karcie co twój asystent, możesz wydawać jego macki szaleństwa jak własne.
        Z dowolnego miejsca jedna macka chaosu, twoja albo jego, kupuje mu ruch, tłumaczenie, wygnanie lub pieczętowanie i nie zużywa twojej akcji. W tym celu dotknij jego arkusza.
    .ruling = Przedwieczny nie blokuje tego ruchu, a kończy go zwykłe dobranie i odkrycie strony.
    .pages = 20–21
    .see = seatings
tec-ref-end =
        Wygrywacie razem, gdy wszystkie sześć pól portali jest zapieczętowanych.
        Przegrywacie razem, gdy siła dojdzie do ostatniego pola, gdy wszystkich 15 kroczących stanie w mieście albo gdy obłęd dowolnej postaci sięgnie szczytu. Jedno i drugie następuje od razu, nawet w środku kroku.
    .pages = 18
