pan-ref-set-up =
        Na dwóch polach staje po 3 Kultystów, na dwóch po 2, na dwóch po 1, a na siódmym Shoggoth. Ich karty przywołania trafiają do odrzuconych. Wszyscy zaczynają na dworcu z 4 żetonami poczytalności.
        Przy 2, 3 albo 4 graczach do wskazówek dochodzi 4, 5 albo 6 reliktów, a każdy dostaje 4, 3 albo 2 karty. Reszta tworzy cztery możliwie równe stosy, każdy z Przebudzeniem zła, mniejsze na spodzie.
        Przed Cthulhu leży sześciu losowych Przedwiecznych. Od poziomu trudności zależy liczba wskazówek.
    .ruling = Zaczyna badacz wybrany jako pierwszy.
    .see = turn box
pan-ref-turn =
        Wykonaj do 4 dowolnych akcji. Potem dociągnij 2 karty gry. Na koniec następuje przywołanie.
        W aplikacji dociągnij dwie karty i wskaż, czy było wśród nich Przebudzenie zła. To samo dotknięcie przeprowadza przywołanie.
    .see = moving defeat seal draw summoning
pan-ref-moving =
        Jedna akcja to jeden odcinek drogi. Po dotknięciu dalekiego pola aplikacja wybiera najkrótszą trasę, z jak najmniejszą liczbą Shoggothów. Zatrzyma się wcześniej, jeśli rzut odbierze ostatnią akcję.
        Za jedną akcję przechodzisz z otwartej bramy do innej otwartej bramy, po czym rzucasz kością poczytalności. Shoggoth na miejscu oznacza drugi rzut.
    .ruling = Wejście na pole to jeden rzut, bez względu na liczbę Shoggothów.
    .see = bus sanity
pan-ref-bus =
        Na przystanku wydaj akcję i wskazówkę. Karta miasta, w którym stoisz, zawiezie cię wszędzie. Każda inna pozwala dojechać na dowolne pole swojego miasta.
    .see = moving investigators
pan-ref-defeat =
        Za jedną akcję Kultysta z twojego pola wraca do zasobów.
        Shoggoth wymaga trzech akcji w jednej turze i daje kartę z talii reliktów. Usunięty w inny sposób nie daje nic.
    .see = shoggoths relics
pan-ref-trade =
        Za jedną akcję karta przechodzi w dowolną stronę między tobą a badaczem z twojego pola, jeśli oboje się zgadzacie. To relikt albo wskazówka miasta, w którym stoicie. Limit kart działa od razu.
    .see = draw investigators
pan-ref-seal =
        Przy bramie wydaj akcję i 5 wskazówek jej miasta. Z każdego pola tego miasta znika potem po Kultyście. Przez zapieczętowaną bramę nikt nie przechodzi, a Shoggothy ją pomijają.
        Detektywowi wystarczą 4 karty. Yig dodaje wskazówkę sąsiedniego miasta, a Oko Mi-go oszczędza dowolną jedną kartę, także tę.
    .see = insanity old-ones ending
pan-ref-draw =
        Dociągnij naraz 2 karty gry. Jeśli zostało ich mniej, przegrywacie: tej talii nie tasuje się ponownie. Za Przebudzenie zła nie dobiera się karty.
        Nikt nie może mieć więcej niż 7 kart, a poczytalny Iluzjonista 8. Nadmiar odrzuć albo zagraj relikty.
        Aplikacja liczy talię. Jeśli twoje karty mówią co innego, wskaż, co dociągnięto, a poprawi rachunek. Rzadkie układy są w Inne.
    .ruling = Dwie karty pochodzą z talii kart gry. Polska instrukcja wymienia tu stos przywołania, co jest pomyłką.
    .see = evil-stirs ending
pan-ref-evil-stirs =
        Dzieją się kolejno cztery rzeczy. Rzucasz kością poczytalności. Budzi się następny Przedwieczny. Karta ze spodu stosu przywołania sprowadza Shoggotha i zostaje odrzucona. Potasowane odrzucone karty wracają na wierzch stosu.
        Do końca tych kroków nie wolno zagrywać reliktów. Przy dwóch kartach naraz dokończ pierwszą, ewentualnie zagraj relikty i powtórz całość.
    .see = sanity old-ones shoggoths summoning
pan-ref-summoning =
        Odkrywa się dwie karty, a od czwartego Przedwiecznego trzy. Liczy się poziom z początku etapu.
        Każda karta stawia Kultystę na swoim polu. Jeśli ma ikonę Shoggotha, rusza się potem każdy Shoggoth.
        Gdy stos się skończy, nowy powstaje z odrzuconych kart, bez tych odkrytych w tym etapie.
    .ruling = Nowy stos tasuje się zaraz po wzięciu ostatniej karty.
    .see = ritual shoggoths
pan-ref-shoggoths =
        Shoggoth robi krok w stronę najbliższej otwartej bramy. Remis rozstrzyga aktywny gracz. Shoggoth, który już stoi przy otwartej bramie, schodzi z planszy i budzi Przedwiecznego.
        Rzucasz kością poczytalności zawsze, gdy znajdziesz się z Shoggothem na jednym polu, obojętnie w jaki sposób.
    .ruling =
        Najpierw ruszają się wszystkie Shoggothy, potem następują rzuty i rytuały. Każdy przybysz to osobny rzut.
        Dwie równie krótkie drogi do jednej bramy to także remis.
        Za Shoggotha z przygotowania gry nikt nie rzuca.
    .see = defeat ritual sanity
pan-ref-ritual =
        Na polu mieści się najwyżej 3 Kultystów. Zamiast czwartego budzi się następny Przedwieczny. Nic nie przenosi się na sąsiednie pola.
    .ruling =
        Kultyści zawsze przybywają pojedynczo, więc Paranoja na pełnym polu to dwa rytuały.
        Rytuał nie wymaga figurki, więc puste zasoby nie oznaczają wtedy przegranej.
    .see = old-ones
pan-ref-old-ones =
        { pan-old-one-atlach-nacha } (jednorazowy): { pan-effect-atlach-nacha }
        { pan-old-one-azathoth } (stały): { pan-effect-azathoth }
        { pan-old-one-dagon } (jednorazowy): { pan-effect-dagon }
        { pan-old-one-hastur } (jednorazowy): { pan-effect-hastur }
        { pan-old-one-ithaqua } (stały): { pan-effect-ithaqua }
        { pan-old-one-nyarlathotep } (stały): { pan-effect-nyarlathotep }
        { pan-old-one-shub-niggurath } (jednorazowy): { pan-effect-shub-niggurath }
        { pan-old-one-shudde-mell } (jednorazowy): { pan-effect-shudde-mell }
        { pan-old-one-tsathoggua } (jednorazowy): { pan-effect-tsathoggua }
        { pan-old-one-yig } (stały): { pan-effect-yig }
        { pan-old-one-yog-sothoth } (stały): { pan-effect-yog-sothoth }
        { pan-old-one-cthulhu } (jednorazowy): { pan-effect-cthulhu }
        Gdy budzi się Atlach-Nacha, nie wolno oddać ostatniego żetonu. Azathoth wygrywa, jeśli w zasobach jest mniej niż trzech Kultystów. Ikony na kartach, które ciągną Hastur i Shub-Niggurath, nie działają.
    .ruling =
        Nyarlathotep nie powstrzymuje Shoggothów ani pieczętowania.
        Gdy działa Ithaqua, wystarczy pokonać jednego Kultystę w tej turze na tym polu, nawet jeśli zostanie dwóch.
    .see = ritual relics box
pan-ref-relics =
        Relikt może zagrać każdy, bez akcji, byle nie podczas Przebudzenia zła. Karta wypada z gry, a zagrywający rzuca kością poczytalności, chyba że to Pieśń Kadatha albo Strzeżona skrzynia.
        Aplikacja przyjmuje relikty między akcjami, po dociągnięciu kart, po każdym Przebudzeniu zła i między kartami przywołania. Po dociągnięciu żaden relikt nie daje już akcji.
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
        Strzeżona skrzynia chroni wszystkich, ale nie znosi własnego rzutu niepoczytalnej Łowczyni.
        Znak Starszych Bogów blokuje stawianie figurek i wynikające z niego rytuały. Figurki mogą tam nadal wejść.
        Płomień Alhazreda sięga całej planszy.
    .see = sanity evil-stirs
pan-ref-sanity =
        Rzucasz po przejściu przez bramę, po zagraniu reliktu, przy spotkaniu z Shoggothem i na początku Przebudzenia zła.
        Dwie ścianki są puste. Dwie to Złudzenia: tracisz 1 żeton. Jedna to Psychoza: tracisz 2. Jedna to Paranoja: na twoim polu staje dwóch Kultystów.
    .see = insanity ritual
pan-ref-insanity =
        Bez żetonów poczytalności odwracasz swoją kartę. Masz o akcję mniej, także w tej turze, jeśli jakaś ci została, i umiejętność z drugiej strony. Nadal rzucasz kością, bo Paranoja wciąż działa.
        Zapieczętowanie bramy zawsze leczy: odzyskujesz wszystkie żetony oraz akcję i trafiasz do kościoła albo szpitala. Relikt, który daje poczytalność, leczy cię tam, gdzie stoisz.
    .see = investigators seal
pan-ref-investigators =
        { pan-investigator-detective }: { pan-sane-detective } W obłędzie: { pan-insane-detective }
        { pan-investigator-doctor }: { pan-sane-doctor } W obłędzie: { pan-insane-doctor }
        { pan-investigator-driver }: { pan-sane-driver } W obłędzie: { pan-insane-driver }
        { pan-investigator-hunter }: { pan-sane-hunter } W obłędzie: { pan-insane-hunter }
        { pan-investigator-magician }: { pan-sane-magician } W obłędzie: { pan-insane-magician }
        { pan-investigator-occultist }: { pan-sane-occultist } W obłędzie: { pan-insane-occultist }
        { pan-investigator-reporter }: { pan-sane-reporter } W obłędzie: { pan-insane-reporter }
        Iluzjonista zaczyna z reliktem. Rzut niepoczytalnej Łowczyni nie odbiera żetonów: Złudzenia albo Psychoza sprowadzają jednego Kultystę, a reszta nic.
    .ruling =
        Kierowca wchodzi na pole, które mija, i nie może skończyć tam, gdzie zaczął.
        Okultystka nie może przesunąć Kultysty tam, gdzie stoi już trzech.
        Niepoczytalny Iluzjonista nadal bierze relikty bez akcji.
    .see = insanity trade
pan-ref-ending =
        Wygrywacie w chwili zapieczętowania czwartej bramy.
        Przegrywacie, gdy obudzi się Cthulhu, gdy w zasobach zabraknie Kultysty, gdy zabraknie Shoggotha, gdy nie da się dociągnąć dwóch kart gry albo gdy wszyscy są niepoczytalni.
    .see = seal ritual draw insanity
pan-ref-summoning-only =
        Wykonaj akcje na planszy, dociągnij dwie karty i dotknij dużego przycisku albo Przebudzenia zła.
        Dotknij bramy, gdy ją pieczętujesz, i Shoggotha, gdy go pokonasz. Za bramę i spotkanie z Shoggothem wybierz Rzuć kością, a przy każdym relikcie Relikt. Zgłaszaj każdą figurkę, którą przesuwa Okultystka.
        Aplikacja pamięta, ilu najwyżej Kultystów może stać na każdym polu, i pyta o prawdziwą liczbę tylko wtedy, gdy grozi tam rytuał.
        Poczytalność, zasoby Kultystów i talię kart gry prowadzicie sami. Jeśli przez nie przegracie, zgłoście to w Inne.
    .see = turn ritual shoggoths ending
pan-ref-box =
        Aplikacja nie widzi waszych kart. Podaje koszt autobusu albo pieczęci i ufa, że go zapłacicie.
        Raz pyta o dwie rzeczy: liczbę wskazówek na każdym poziomie trudności oraz wartość z karty Tsathoggua, różną w różnych wydaniach.
        Mapy, kości, pięciu Przedwiecznych i większości reliktów nie ma w naszym egzemplarzu instrukcji. Pochodzą z fanowskich implementacji i zdjęć angielskich kart, a część polskich nazw to nasze tłumaczenia. Jeśli twoje pudełko się różni, popraw stół.
        { pan-practice-note }
    .see = set-up old-ones
