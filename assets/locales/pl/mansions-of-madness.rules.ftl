mom-ref-companion =
        Pilnuje stołu: badaczy, testów, rundy, potworów i łamigłówek. Nie prowadzi scenariusza, nie zna mapy ani treści kart, więc historię nadal opowiada aplikacja wydawcy.
        Dotknij badacza, a potem umiejętności, aby rzucić. Umiejętność pokazuje liczbę kości i szansę: bez Wskazówek i z posiadanymi. Efekty kart stosujesz samodzielnie: dodatkowymi kośćmi, przerzutem albo przez „Popraw stół”.
        „Sam test” na stronie gry podaje szanse, rzut i najlepsze użycie Wskazówek bez przygotowania gry.
    .see = app test packing
mom-ref-set-up =
        Potasuj talie Obrażeń i Przerażenia. Pozostałe talie ułóż alfabetycznie, kafelki według wielkości, żetony według rodzaju, a żetony potworów wsuń w podstawki.
        W aplikacji wydawcy sprawdź kolekcję, wybierz scenariusz i badaczy: po jednym na gracza albo dwóch w pojedynkę. Rozdzielcie dowolnie wyposażenie początkowe, przeczytajcie prolog i wyłóżcie wejście.
    .pages = 3
    .see = investigator app round
mom-ref-golden-rules =
        Karta lub aplikacja jest ważniejsza od instrukcji, a zakaz „nie wolno” ustępuje tylko efektowi, który wprost go uchyla. „Możesz” to opcja na teraz; „wolno” to stałe uprawnienie.
        Efekty niejasne lub jednoczesne rozstrzyga grupa, a przy braku zgody losowy badacz. Losowy znaczy, że każda możliwość ma równą szansę. Nie kończą się tylko Wskazówki, Ciemność i Ogień.
    .pages = 2, 8
    .see = cards action
mom-ref-round =
        Faza badaczy, a po niej faza mitów. Rundy powtarzają się do zwycięstwa albo przegranej.
    .pages = 14
    .see = investigator-phase mythos-phase winning
mom-ref-investigator-phase =
        Każdy rozgrywa jedną turę, najwyżej dwie akcje, w kolejności wybranej przez grupę.
    .ruling = Tury się nie przeplatają: gdy akcję wykona inny badacz, tura poprzedniego się kończy.
    .pages = 8, 16
    .see = action round
mom-ref-action =
        Masz dwie na turę i możesz powtórzyć tę samą. W aplikacji wydawcy opcja z symbolem akcji kosztuje akcję, a wszystko, co z niej wynika, jest jej częścią. Inne opcje są darmowe.
        Tutaj sam test ani łamigłówka nie zużywa akcji, ale akcje z listy „Więcej” tak.
    .pages = 4, 14
    .see = move explore search interact attack trade push steal fire special-action
mom-ref-move =
        Przejdź najwyżej dwa pola. Możesz przerwać ruch drugą akcją i potem go dokończyć. Zejście z pola potwora wymaga najpierw testu uniku.
    .pages = 5
    .see = movement evade
mom-ref-explore =
        Wybierz w aplikacji wydawcy żeton Eksploracji ze swojego pola lub z jego drzwi. Zwykle odkrywa to kafelki i żetony oraz pozwala przejść dalej.
    .pages = 4
    .see = tokens board
mom-ref-search =
        Wybierz w aplikacji wydawcy żeton Przeszukiwania ze swojego pola. Zwykle czeka cię test oraz wyposażenie lub Wskazówki.
    .pages = 5
    .see = tokens test
mom-ref-interact =
        Wybierz w aplikacji wydawcy żeton Osoby lub Oddziaływania ze swojego pola. Osoba z sylwetką jest bezimienna; ta z kolorowym portretem ma imię na rewersie.
    .pages = 5, 12
    .see = tokens test
mom-ref-attack =
        Wybierz broń, Zaklęcie ataku albo gołe ręce. Atak w zwarciu i bez broni sięga tylko twojego pola, dystansowy każdego potwora w zasięgu. Test i obrażenia podaje aplikacja wydawcy.
    .pages = 4
    .see = monster range item
mom-ref-trade =
        Wszyscy na twoim polu mogą do woli przekazywać, podnosić i upuszczać tam wyposażenie. Upuszczone zostaje na polu; podniesione kładziesz odkryte przed sobą.
    .pages = 5, 12, 16
    .see = possession
mom-ref-push =
        Wskaż potwora lub badacza na swoim polu oraz sąsiednie pole. Testuj siłę przeciw tężyźnie potwora. Badacz, który się opiera, testuje siłę pierwszy i musisz go przebić; gdy się zgadza, testu nie ma.
        Gdy zdasz, cel przechodzi na to pole, a ty możesz pójść za nim. Gdy nie zdasz, akcja jest zmarnowana.
    .pages = 5
    .see = test monster movement
mom-ref-steal =
        Wybierz badacza na swoim polu oraz siłę, zwinność albo spostrzegawczość. Oboje ją testujecie. Za każdy sukces przewagi zabierasz jedno wyposażenie; bez przewagi akcja jest zmarnowana.
    .ruling = Ofiara rzuca i poświęca Wskazówki pierwsza, jak przy odepchnięciu.
    .pages = 4
    .see = possession test
mom-ref-special-action =
        Karta z pogrubionym słowem „Akcja” daje tę akcję właścicielowi. Inne dają znaczniki, jak Ogień i Barykada, a części wyposażenia używa się z ekwipunku w aplikacji wydawcy.
    .pages = 6
    .see = action feature app
mom-ref-forfeit =
        Akcja przepada bez efektu. Zmarnowany ruch traci pozostałe pola, a ty zostajesz na miejscu.
    .pages = 18
    .see = action evade fire
mom-ref-mythos-phase =
        Najpierw rozprzestrzenia się Ogień. Potem aplikacja wydawcy prowadzi trzy etapy: wydarzeń, potworów i przerażenia. Następnie zaczyna się nowa runda.
    .pages = 8
    .see = event-step monster-step horror-check fire
mom-ref-event-step =
        Aplikacja wydawcy podaje co najmniej jedno wydarzenie mitów. Wykonaj je: zwykle to test, którego stawką są Obrażenia lub Przerażenie.
    .pages = 8, 17
    .see = mythos-phase monster-step
mom-ref-monster-step =
        Każdy potwór aktywuje się według aplikacji wydawcy: zwykle podchodzi i atakuje.
    .ruling = Potwory oznaczone jako stojące w Ogniu przyjmują obrażenie od razu na początku etapu.
    .pages = 7
    .see = monster movement horror-check fire
mom-ref-horror-check =
        W etapie przerażenia każdy, kto ma potwora w zasięgu, robi jeden test, przeciw najwyższej wartości przerażenia. Remis rozstrzygasz sam. Badacze mierzący się z tym samym potworem rozpatrują ten sam test. Bez potworów etap się pomija.
    .pages = 7, 15
    .see = monster range
mom-ref-investigator =
        Postać, jej karta, figurka i gracz. Aktywny jest ten, kto rozgrywa turę lub akcję. Karta podaje zdolność, sześć umiejętności, zdrowie i poczytalność. Te dwie wartości nie maleją: porównuje się z nimi liczbę kart.
    .pages = 6, 18
    .see = skills harm
mom-ref-skills =
        Każda to liczba kości, od 2 do 5. Siła służy ciężkiej broni i wytrzymałości; zwinność ostrzom, broni palnej i unikom; spostrzegawczość szukaniu i zamkom; wiedza Zaklęciom i analizie; wpływ rozmowom; wola obronie przed Przerażeniem.
    .pages = 16
    .see = test puzzle
mom-ref-test =
        Rzuć tyloma kośćmi, ile wynosi umiejętność z modyfikatorami, zawsze co najmniej jedną. Kość ma trzy sukcesy, dwa wyniki śledztwa i trzy puste ścianki.
        Potem przerzuć lub zmień kości, jeśli pozwala efekt, i poświęć Wskazówki. Liczba sukcesów to wynik; test jest zdany, gdy osiąga trudność. Zależy od niego tylko tekst po „jeśli zdałeś” lub „jeśli nie zdałeś”, do kropki.
    .pages = 8, 15
    .see = clue negates skills darkness
mom-ref-negates =
        W teście z dopiskiem „zapobiega” każdy sukces oszczędza ci jednej karty Obrażeń lub Przerażenia.
    .pages = 18
    .see = test harm
mom-ref-clue =
        Poświęć jedną, by zmienić wynik śledztwa na sukces albo wykonać dodatkowy ruch łamigłówki, ile razy cię stać. Wskazówki nie są wyposażeniem: nie wolno ich przekazywać ani upuszczać.
    .pages = 17
    .see = test puzzle darkness
mom-ref-harm =
        Dobieraj je odkryte, o ile efekt nie mówi inaczej. Karta „Rozpatrz natychmiast” działa od razu i zwykle się zakrywa; „Zatrzymaj odkrytą” działa, póki jest odkryta.
        Nie podglądaj zakrytych kart ani talii. Odkrywaną kartę losuje się. Odrzucasz wybraną odkrytą albo losową zakrytą i wtasowujesz ją do talii.
    .pages = 10–11
    .see = wounded insane cards
mom-ref-wounded =
        Gdy Obrażenia osiągną twoje zdrowie, najpierw przyjmij wszystkie karty z efektu. Potem weź stan Ranny i odrzuć zakryte Obrażenia. Gdy osiągną zdrowie Rannego, zostaje on wyeliminowany.
    .ruling = Jeśli same odkryte karty nadal osiągają zdrowie, eliminacja następuje od razu. Tak samo z Przerażeniem i poczytalnością.
    .pages = 11
    .see = harm eliminated condition
mom-ref-insane =
        Gdy Przerażenie osiągnie twoją poczytalność, najpierw przyjmij wszystkie karty z efektu. Potem weź stan Obłąkany i odrzuć zakryte Przerażenie. Gdy osiągnie poczytalność Obłąkanego, zostaje on wyeliminowany.
        Rewers czytasz w tajemnicy; jeśli wymaga większej liczby graczy, dobierz inną kartę. Może zmienić twoje warunki zwycięstwa. Ta aplikacja nigdy o niego nie pyta.
    .pages = 11
    .see = harm eliminated condition winning
mom-ref-eliminated =
        Upuść wyposażenie na swoim polu i zdejmij figurkę. Nie masz już tur ani udziału w zwycięstwie. Pozostali przegrywają na koniec następnej fazy badaczy, a jeśli nikt nie został, od razu.
    .ruling = Po eliminacji w fazie badaczy „następną” jest faza kolejnej rundy. Zdrowie potworów się nie zmienia.
    .pages = 17
    .see = winning wounded insane
mom-ref-condition =
        Weź odkrytą kartę o tej nazwie, losową kopię, jeśli jest dwustronna. Nikt nie ma dwóch takich samych stanów ani nie czyta rewersu bez pozwolenia. Działanie opisuje karta; ta aplikacja tylko notuje, kto ją ma.
    .pages = 14
    .see = cards wounded insane
mom-ref-possession =
        Przedmioty powszechne, Przedmioty unikatowe i Zaklęcia, nic więcej. Tylko je można przekazywać, upuszczać, podnosić i kraść.
    .pages = 17
    .see = item spell trade steal
mom-ref-item =
        Przedmioty powszechne i unikatowe działają tak samo: bierze się je ilustracją do góry, a odrzuca do własnej talii. Broń ma symbol ataku i obrażenia. Rewers dwustronnego Przedmiotu wolno czytać, ale obowiązuje tylko widoczna strona.
    .pages = 13
    .see = possession attack cards
mom-ref-spell =
        Bierzesz losową kopię ilustracją do góry i nie czytasz rewersu, póki efekt nie każe jej odwrócić. Rewers rozpatrujesz od razu; zwykle wymienia kartę na nową kopię. Zaklęciami z symbolem ataku można atakować.
    .pages = 17
    .see = possession attack cards
mom-ref-cards =
        Zyskać to położyć przed sobą odkrytą kartę albo żeton. Odrzucić to zwrócić do talii lub puli; Obrażenia i Przerażenie się wtasowuje. Poświęcić to odrzucić posiadaną rzecz jako koszt, zawsze dobrowolnie.
        Odwrócona karta zostaje tak do kolejnego odwrócenia; rewers Zaklęcia i karta „Rozpatrz natychmiast” działają od razu. Rewers dwustronnej karty wolno czytać, z wyjątkiem Zaklęć i stanów innych niż własny Obłąkany.
        Cechy, czyli słowa kursywą, jak Źródło światła, nic nie robią, póki nie wspomni o nich jakiś efekt.
    .pages = 6–7, 11–12, 18
    .see = harm spell condition
mom-ref-monster =
        Żeton podaje czujność (zielona), wartość przerażenia (niebieska), a na rewersie tężyznę (czerwona) i zdolności. Gdy obrażenia osiągną zdrowie, potwór jest pokonany i odrzucony. Kolejny potwór tego samego rodzaju dostaje żeton identyfikacyjny.
    .ruling = Żetony identyfikacyjne mają tu numery, od najniższego wolnego. Numer zmienisz w „Popraw stół”.
    .pages = 12
    .see = attack evade horror-check monster-step
mom-ref-evade =
        Na polu z potworem wykonaj unik, zanim dobrowolnie je opuścisz lub wykonasz akcję inną niż atak i ruch. Liczy się tylko najwyższa czujność; remis rozstrzygasz sam. Test podaje aplikacja wydawcy i może on zmarnować akcję. Ruch wymuszony go nie wymaga.
    .pages = 16
    .see = monster forfeit movement
mom-ref-puzzle =
        Próba ma tyle ruchów, ile wynosi wskazana umiejętność, plus jeden za każdą poświęconą Wskazówkę. Postęp i umiejętność zostają dla następnej osoby. Skutek rozwiązania podaje efekt, który wywołał łamigłówkę.
        Tutejsze łamigłówki wynikają z ziarna gry. Aplikacja wydawcy o nich nie wie.
    .pages = 9, 14
    .see = code picture lock clue darkness
mom-ref-code =
        Ruch to jedna pełna próba odgadnięcia rzędu symboli, które mogą się powtarzać. Każdy sukces to dobry symbol na dobrej pozycji; każdy wynik śledztwa to dobry symbol na złej.
    .ruling = Każde ogniwo szyfru daje najwyżej jeden znak, najpierw za dobre pozycje.
    .pages = 10
    .see = puzzle
mom-ref-picture =
        Obraz pocięto na co najmniej sześć fragmentów i pomieszano. Ruch zamienia dwa stykające się krawędzią. Rozwiązanie to wszystkie na swoich miejscach.
    .pages = 9
    .see = puzzle
mom-ref-lock =
        Ruch przesuwa jeden element wzdłuż; elementy nie nachodzą na siebie ani się nie mijają. Rozwiązanie to kluczowy element przy prawej krawędzi.
    .ruling = Przesunięcie na dowolną odległość to jeden ruch.
    .pages = 9
    .see = puzzle
mom-ref-feature =
        Kwadratowe żetony: Barykada, Ciemność, Ogień i Tajne przejście. Każdy ma własne zasady i nie wymaga aplikacji wydawcy.
    .pages = 18
    .see = barricade darkness fire secret-passage
mom-ref-fire =
        Przyjmij zakryte Obrażenie, gdy wchodzisz w Ogień oraz po każdej akcji w nim, zmarnowanej lub innej niż ruch, jeśli nadal płonie. Potwór przyjmuje jedno obrażenie, gdy wchodzi w Ogień lub zaczyna w nim aktywację.
        Jako akcję testuj zwinność: każdy sukces gasi bez szkody jeden Ogień na twoim polu lub takim, na które wejdziesz w tej rundzie. Mając Źródło światła, możesz akcją podpalić swoje albo sąsiednie pole.
        Każda faza mitów zaczyna się od dodania jednego Ognia obok już płonącego. Na polu może być tylko jeden.
    .pages = 5, 12
    .see = feature mythos-phase harm
mom-ref-darkness =
        W Ciemności nie poświęcasz Wskazówek na kości ani ruchy łamigłówki. Ignorujesz ją, jeśli na twoim lub sąsiednim polu jest Ogień albo Źródło światła, niesione lub leżące. Na polu może być tylko jedna.
    .pages = 7
    .see = clue feature fire
mom-ref-barricade =
        Na jej polu akcją zastawiasz nią drzwi lub Tajne przejście albo ją odsuwasz. Nie zmienia pola i żaden badacz jej nie minie. Od drugiej strony odsuwa ją akcja i dwa sukcesy w teście siły; potem możesz przejść.
        Zablokowany potwór rzuca za tężyznę z modyfikatorami, bez przerzutów i Wskazówek. Dwa sukcesy niszczą Barykadę i potwór idzie dalej; inaczej traci ruch.
    .pages = 6
    .see = feature edges secret-passage
mom-ref-secret-passage =
        Wszystkie pola z tym znacznikiem sąsiadują ze sobą. Badacze i potwory mogą tędy przechodzić, o ile drogi nie blokuje Barykada. Zasięgu się przez nie nie liczy.
    .pages = 15
    .see = feature barricade range
mom-ref-board =
        Plansza to wyłożone kafelki mapy; odrzucony kafelek wraca do puli. Kafelek ma co najmniej jeden nazwany obszar, oddzielony ścianami, żółtymi liniami lub krawędzią. Obszar składa się z pól, na których stoją figurki i żetony.
        Obszar zadaszony jest wewnętrzny (czerwona etykieta), każdy inny zewnętrzny (srebrna). Północ to góra ekranu w aplikacji wydawcy.
        Umieścić to położyć tam, gdzie każe efekt. Rzecz usunięta z planszy leży z boku, poza polami i obszarami. Sprzątanie planszy odrzuca wszystkie kafelki, żetony i potwory oraz zdejmuje figurki badaczy.
    .pages = 8, 11–12, 14, 16, 18
    .see = edges range tokens
mom-ref-edges =
        Pola lub obszary, które dzieli którakolwiek z nich, są sąsiednie, a drzwi sąsiadują z oboma swoimi polami. Ciągła biała lub żółta linia to granica, którą każdy przekracza. Przerywana jest nieprzekraczalna, choć liczy się przez nią zasięg. Żółte linie dzielą obszary.
        Brązowa ściana zatrzymuje ruch, zasięg i efekty na sąsiednie pola. Drzwi to przerwa w niej: można przejść, o ile nie ma na nich Barykady ani żetonu Eksploracji. Żeton ściany lub drzwi zastępuje nadruk.
    .pages = 7–8, 10, 14–15
    .see = board range movement barricade
mom-ref-range =
        W zasięgu znaczy najwyżej trzy pola dalej, także przez nieprzekraczalne granice, ale nie przez ściany i drzwi. Najbliższy i najdalszy zależą od liczby pól, a pole, od którego liczysz, też się bierze pod uwagę.
    .pages = 10, 18
    .see = edges attack horror-check
mom-ref-movement =
        Idziesz po jednym sąsiednim polu, nie przez ściany, nieprzekraczalne granice ani zabarykadowane drzwi. Coś przemieszczane na wskazane pole trafia tam od razu, bez względu na przeszkody. „W kierunku” to każdy krok bliżej; „oddalić się” to każdy krok dalej.
        Ruch ze zwrotem „możesz” lub „maksymalnie o” jest dobrowolny i tylko on wymaga testu uniku.
    .pages = 11, 13, 16
    .see = move evade edges
mom-ref-tokens =
        Każdy ma odpowiednik w aplikacji wydawcy. Żetony Eksploracji leżą zwykle na drzwiach; ich rewers to żeton Obserwacji, leżący na krawędzi i sprawdzany bez akcji. Żetony Przeszukiwania i Oddziaływania to dwie strony innego żetonu, używane z ich pola.
    .pages = 19
    .see = explore search interact
mom-ref-app =
        Gra za ukrytego przeciwnika: mapę, wydarzenia mitów, potwory i zakończenie. W menu gry, dostępnym zawsze, są cel, zapis oraz dziennik komunikatów ze stroną na każdą rundę.
        Ekwipunek pokazuje wyposażenie używane przez aplikację, a zakładka potworów potwory w grze. Menedżer kolekcji ustala, z których pudełek korzysta.
    .pages = 6–7, 10, 18, 20–21
    .see = companion packing winning
mom-ref-winning =
        Cel jest ukryty, póki nie odkryjecie dość, i może się zmieniać. Menu gry podaje tylko jego zarys, więc róbcie notatki. Ukończenie śledztwa to zwycięstwo. Przegrywacie przez zwłokę albo jedną fazę badaczy po eliminacji. Karta Obłąkany może stawiać inne warunki lub zakończyć grę.
    .pages = 7, 19
    .see = eliminated insane app
mom-ref-packing =
        Aplikacja wydawcy trzyma jeden zapis, z kafelkami i żetonami; nowa gra go kasuje. Karty, figurki i upuszczone wyposażenie trzeba zanotować. „Spakuj grę” zapisuje, gdzie są, i pokazuje to po powrocie.
    .pages = 18
    .see = app companion
