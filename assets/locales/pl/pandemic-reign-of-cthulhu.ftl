pan-about = Aplikacja prowadzi przywołania, Shoggothy, przebudzenia i kość poczytalności, śledząc wasze ruchy albo nie.

## The board

pan-town-arkham = Arkham
pan-town-innsmouth = Innsmouth
pan-town-kingsport = Kingsport
pan-town-dunwich = Dunwich
pan-location-train-station = Dworzec kolejowy
    .short = Dworzec
pan-location-university = Uniwersytet
    .short = Uniwersytet
pan-location-police-station = Posterunek policji
    .short = Posterunek
pan-location-park = Park
    .short = Park
pan-location-secret-lodge = Tajna loża
    .short = Tajna loża
pan-location-diner = Jadłodajnia
    .short = Jadłodajnia
pan-location-junkyard = Złomowisko
    .short = Złomowisko
pan-location-pawn-shop = Lombard
    .short = Lombard
pan-location-hospital = Szpital
    .short = Szpital
pan-location-factory = Fabryka
    .short = Fabryka
pan-location-boardwalk = Promenada
    .short = Promenada
pan-location-docks = Doki
    .short = Doki
pan-location-woods = Las
    .short = Las
pan-location-great-hall = Wielka sala
    .short = Wielka sala
pan-location-market = Targ
    .short = Targ
pan-location-theater = Teatr
    .short = Teatr
pan-location-wharf = Wybrzeże
    .short = Wybrzeże
pan-location-graveyard = Cmentarz
    .short = Cmentarz
pan-location-cafe = Kawiarnia
    .short = Kawiarnia
pan-location-church = Kościół
    .short = Kościół
pan-location-old-mill = Stary młyn
    .short = Stary młyn
pan-location-historic-inn = Zabytkowa gospoda
    .short = Gospoda
pan-location-farmstead = Farma
    .short = Farma
pan-location-swamp = Bagno
    .short = Bagno
pan-map = Mapa
pan-bus-stop = przystanek
pan-gate-open = otwarta brama
pan-gate-sealed = zapieczętowana brama
pan-gate-elder-sign = Znak Starszych Bogów
pan-piece-cultist = { $count ->
    [one] Kultysta
   *[other] Kultystów
}
pan-piece-shoggoth = { $count ->
    [one] Shoggoth
    [few] Shoggothy
   *[other] Shoggothów
}
pan-piece-sealed = pieczęć
pan-piece-elder-sign = Znak Starszych Bogów
pan-piece-sanity = poczytalności
pan-side-sane = Odwróć kartę: poczytalność.
pan-side-insane = Odwróć kartę: obłęd.
pan-cultists = Kultyści
pan-shoggoths = Shoggothy
pan-sanity = Poczytalność
pan-sanity-of = { $who }: poczytalność
pan-sealed = Zapieczętowane bramy
pan-old-ones = Przebudzeni Przedwieczni
pan-cultist-supply = Kultyści w zasobach
pan-shoggoth-supply = Shoggothy w zasobach
pan-deck = Karty w talii kart gry
pan-stirs-left = W tym Przebudzenia zła
pan-rate = Poziom przywołania: { $count }
pan-layer = Potasowane na wierzchu
pan-discards = Odrzucone
pan-played = Zagrane relikty
pan-cancelled = Efekt anulowany Pieczęcią Lenga.
pan-cultists-at-most = Kultyści, najwyżej
pan-none-awake = Na razie wszyscy śpią.
pan-resolved = Już rozpatrzone:
pan-face-blank = Puste
pan-face-delusions = Złudzenia
pan-face-psychosis = Psychoza
pan-face-paranoia = Paranoja

## Investigators

pan-investigator-detective = Detektyw
pan-investigator-doctor = Lekarz
pan-investigator-driver = Kierowca
pan-investigator-hunter = Łowczyni
pan-investigator-magician = Iluzjonista
pan-investigator-occultist = Okultystka
pan-investigator-reporter = Reporterka
pan-sane-detective = Pieczętuje bramę za 4 karty.
pan-insane-detective = Pieczętuje za 4 karty. Przekazanie wskazówki to 2 akcje.
pan-sane-doctor = Ma 5 akcji w turze.
pan-insane-doctor = Ma 4 akcje w turze.
pan-sane-driver = Chodzi o 1 albo 2 pola na akcję. Ithaqua go nie dotyczy.
pan-insane-driver = Chodzi zawsze o 2 pola. Ithaqua go nie dotyczy.
pan-sane-hunter = Pokonuje naraz wszystkich Kultystów; raz na turę Shoggotha za 1 akcję.
pan-insane-hunter = Pokonuje naraz wszystkich Kultystów. Rzuca na pierwszym polu bez nich.
pan-sane-magician = Limit 8 kart. Na swoim polu daje i bierze relikty bez akcji, kiedy chce.
pan-insane-magician = Co turę musi zagrać relikt, bez rzutu. Bierze relikty, ale ich nie daje.
pan-sane-occultist = Przesuwa Kultystę do 2 pól (1 akcja) albo Shoggotha o 1 (2 akcje).
pan-insane-occultist = Za 1 akcję przesuwa jednego albo dwóch Kultystów o 1 pole.
pan-sane-reporter = Jedzie wszędzie za dowolną wskazówkę, a na przystanek bez karty.
pan-insane-reporter = Bez autobusów. Raz na turę bierze odrzuconą wskazówkę swojego miasta.

## Old Ones

pan-old-one-atlach-nacha = Atlach-Nacha
pan-old-one-azathoth = Azathoth
pan-old-one-dagon = Dagon
pan-old-one-hastur = Hastur
pan-old-one-ithaqua = Ithaqua
pan-old-one-nyarlathotep = Nyarlathotep
pan-old-one-shub-niggurath = Shub-Niggurath
pan-old-one-shudde-mell = Shudde M’ell
pan-old-one-tsathoggua = Tsathoggua
pan-old-one-yig = Yig
pan-old-one-yog-sothoth = Yog-Sothoth
pan-old-one-cthulhu = Cthulhu
pan-effect-atlach-nacha = Każdy stawia u siebie Kultystę albo traci 1 poczytalności.
pan-effect-azathoth = Trzech Kultystów z zasobów wypada z gry.
pan-effect-dagon = Przy każdej bramie staje Kultysta.
pan-effect-hastur = Pojawia się Shoggoth, potem wszystkie się ruszają.
pan-effect-ithaqua = Aby odejść od 2 lub 3 Kultystów, najpierw pokonaj jednego.
pan-effect-nyarlathotep = Badacze nie mogą przechodzić przez bramy.
pan-effect-shub-niggurath = 4 karty ze spodu stosu przywołują po Kultyście.
pan-effect-shudde-mell = Tracicie łącznie 3, 4 albo 5 poczytalności (2, 3, 4 osoby).
pan-effect-tsathoggua = Wspólnie odrzucacie karty z ręki.
pan-effect-yig = Pieczęć wymaga też wskazówki sąsiedniego miasta.
pan-effect-yog-sothoth = Relikty zagrywa tylko aktywny gracz.
pan-effect-cthulhu = Gra jest przegrana.

## Relics

pan-relic-alhazreds-flame = Płomień Alhazreda
pan-relic-alien-carving = Rzeźba obcych
pan-relic-bizarre-statue = Dziwaczny posąg
pan-relic-book-of-shadow = Księga cienia
pan-relic-elder-sign = Znak Starszych Bogów
pan-relic-last-hourglass = Ostatnia klepsydra
pan-relic-mi-go-eye = Oko Mi-go
pan-relic-seal-of-leng = Pieczęć Lenga
pan-relic-silver-key = Srebrny klucz
pan-relic-song-of-kadath = Pieśń Kadatha
pan-relic-warded-box = Strzeżona skrzynia
pan-relic-xaos-mirror = Lustro Xaosu
pan-use-alhazreds-flame = Usuń do 4 Kultystów albo Shoggotha.
pan-use-alien-carving = Aktywny gracz dostaje 3 dodatkowe akcje.
pan-use-bizarre-statue = Najbliższe przywołanie przepada.
pan-use-book-of-shadow = Ułóż dowolnie 4 wierzchnie karty gry.
pan-use-elder-sign = W zapieczętowanym mieście nie stają nowi Kultyści ani Shoggothy.
pan-use-last-hourglass = Aktywny gracz bierze odrzuconą wskazówkę.
pan-use-mi-go-eye = Następna pieczęć kosztuje o kartę mniej.
pan-use-seal-of-leng = Anuluj stały efekt Przedwiecznego.
pan-use-silver-key = Aktywny gracz przenosi się na dowolne pole.
pan-use-song-of-kadath = Każdy odzyskuje 1 poczytalności albo jeden gracz całą.
pan-use-warded-box = Bez rzutów poczytalności do końca następnej tury zagrywającego.
pan-use-xaos-mirror = Wymień się wskazówką z dowolnym graczem.

## A new game

pan-team = Od 2 do 4 badaczy, w kolejności tur
pan-mode = Co prowadzi aplikacja
pan-mode-summoning-only = Tylko przywołania
pan-mode-tracked = Cała plansza
pan-about-summoning-only = Gracie na planszy, a turę kończy jedno dotknięcie. Aplikacja prowadzi przywołania, Przedwiecznych i kość.
pan-about-tracked = Wskazujecie też każdą akcję. Aplikacja ją sprawdza, liczy poczytalność i karty oraz podaje szanse.
pan-difficulty = Poziom trudności
pan-difficulty-introductory = Wprowadzający
pan-difficulty-standard = Standardowy
pan-difficulty-expert = Ekspercki
pan-players-two = 2 badaczy
pan-players-three = 3 badaczy
pan-players-four = 4 badaczy
pan-real-die = Używaj prawdziwej kości
pan-real-summoning = Używaj prawdziwych kart przywołania
pan-real-old-ones = Używaj prawdziwych kart Przedwiecznych
pan-real-about = Przy prawdziwym elemencie wskazujesz, co wypadło. Aby w trakcie gry przejść na prawdziwe karty, ułóż je najpierw według widoku Stół.
pan-practice-note = Gra próbna nie wymaga pudełka. Karty w ręce i wartości z pudełka są wymyślone: los mówi, kiedy budzi się zło i kto może pieczętować, a każdy autobus i relikt można wypróbować.
pan-lay-clues = Potasuj { $clues } z { $relics } losowymi reliktami i rozdaj po { $hand } karty. Pozostałe relikty to talia reliktów.
pan-lay-clue-count = po { $count } wskazówek każdego miasta
pan-lay-clues-by-rulebook = wskazówki, ile instrukcja podaje dla tego poziomu,
pan-lay-equal-piles = Resztę podziel na 4 możliwie równe stosy i w każdy wtasuj Przebudzenie zła. Ułóż je na sobie, mniejsze pod spodem.
pan-lay-boxed-old-ones = Przedwieczni zostają w pudełku: aplikacja pokaże każdego, gdy się obudzi.
pan-lay-magician = Iluzjonista dobiera też 1 kartę z talii reliktów.
pan-lay-piles = Resztę podziel na 4 stosy i w każdy wtasuj Przebudzenie zła. Ułóż je tak, aby od góry miały kolejno kart: { $piles }.
pan-lay-old-ones = Wyłóż 6 losowych zakrytych Przedwiecznych, a za nimi Cthulhu.
pan-lay-no-old-ones = Miej Przedwiecznych pod ręką: aplikacja powie, który się budzi.
pan-lay-no-summoning = Karty przywołania zostają w pudełku.
pan-begin = Zacznij pierwszą turę

## My box

pan-group-clues = Karty wskazówek
pan-group-old-ones = Przedwieczni
pan-value-clues = Karty wskazówek: { $difficulty }
pan-says-clues = po { $count } (razem { $all })
pan-read-clues = Ilu kart wskazówek każdego miasta używa się na tym poziomie według twojej instrukcji?
pan-read-tsathoggua = Co zabiera twój Tsathoggua przy 2 / 3 / 4 graczach: 2 / 3 / 4 karty czy 3 / 4 / 5 wskazówek? Wydania się różnią.

## A turn

pan-status-actions = { $count ->
    [one] Została 1 akcja
    [few] Zostały { $count } akcje
   *[other] Zostało { $count } akcji
}
pan-status-draw = Dociągnij 2 karty
pan-status-drawn = Po dociągnięciu kart
pan-status-untracked = Akcje, potem 2 karty
pan-action-walk = Idź: { $target }
pan-action-take-bus = Autobus: { $target }
pan-action-use-gate = Brama: { $target }
pan-action-take-free-bus = Na przystanek: { $target }
pan-action-defeat-cultist = Pokonaj Kultystę
pan-action-defeat-shoggoth = Pokonaj Shoggotha
pan-action-seal-gate = Zapieczętuj bramę
pan-action-trade-clue = Weź albo daj wskazówkę: { $target }
pan-action-trade-relic = Weź albo daj relikt: { $target }
pan-action-move-cultist = Przesuń Kultystę
pan-action-move-shoggoth = Przesuń Shoggotha
pan-action-take-discarded-clue = Weź odrzuconą wskazówkę
pan-report-roll-sanity = Rzuć kością poczytalności
pan-report-roll-for-hunter = Rzut niepoczytalnej Łowczyni
pan-report-seal-gate = Zapieczętuj bramę: { $target }
pan-report-defeat-shoggoth = Pokonaj Shoggotha: { $target }
pan-report-move-cultist = Przesunięty Kultysta
pan-report-move-shoggoth = Przesunięty Shoggoth
pan-report-trigger-ritual = Rytuał przebudzenia
pan-report-lose = Przegrana: { $target }
pan-hint-ritual = Aplikacja posłała Kultystę tam, gdzie stoi już trzech.
pan-hint-hunter = Raz na turę, po wejściu na pole bez Kultystów.
pan-hint-occultist = Wskaż, dokąd przesunęła go Okultystka.
pan-hint-draw = Kończy akcje, zgodnie z prawdziwymi kartami.
pan-tray-roll = Rzuć kością
pan-tray-moved = Przesunięty Kultysta
pan-counted = { $count ->
    [0] Żadnego
    [3] Trzech: rytuał
   *[other] { $count }
}
pan-resume = Kontynuuj turę
pan-tribute-clues = { $count ->
    [few] { $count } karty wskazówek
   *[other] { $count } kart wskazówek
}
pan-tribute-cards = { $count ->
    [few] { $count } karty: wskazówki lub relikty
   *[other] { $count } kart: wskazówek lub reliktów
}
pan-tray-defeat-cultist = Pokonaj
pan-tray-defeat-shoggoth = Shoggotha
pan-tray-seal-gate = Zapieczętuj
pan-tray-other = Inne
pan-tray-relics = Relikt
pan-cost = { $count ->
    [0] Bez akcji
    [one] 1 akcja
    [few] { $count } akcje
   *[other] { $count } akcji
}
pan-only-town = Tylko karta { $town }. Pamiętaj o limicie kart.
pan-only-to-magician = Niepoczytalny Iluzjonista może tylko brać.
pan-mind-limit = Pamiętaj o limicie kart.
pan-no-other = Teraz nie da się zrobić nic innego. Do przekazania karty potrzebny jest drugi badacz na twoim polu.
pan-price-plain = { $count ->
    [few] { $count } karty { $town }
   *[other] { $count } kart { $town }
}
pan-price-yig = { pan-price-plain } i 1 { $left } albo { $right }
pan-price-both = { pan-price-yig }, bez dowolnej jednej
pan-to-seal = Pieczęć: { $price }.
pan-drew = { $count ->
    [0] Mam 2 karty: bez Przebudzenia zła
    [one] Mam 2 karty: jedno Przebudzenie zła
   *[other] Mam dwa Przebudzenia zła
}
pan-stirs = { $count ->
    [0] Bez Przebudzenia
    [one] Przebudzenie zła
   *[other] Dwa Przebudzenia
}
pan-hold = Aby zagrać go po dociągnięciu bez Przebudzenia zła, najpierw dotknij tutaj
pan-holder = Czyja to karta?
pan-summon = { $count ->
    [one] Przywołanie: 1 karta
   *[other] Przywołanie: { $count } karty
}
pan-one-card = Tylko jedna karta
pan-second-stirs = Rozpatrz drugie Przebudzenie zła
pan-skip-summoning = Pomiń przywołanie
pan-take-cultist = Postaw Kultystę
pan-enough = To wszystko
pan-everyone = Każdy odzyskuje 1
pan-regain-all = { $who }: cała
pan-lose-one = { $who } traci 1
pan-burn-shoggoth = Shoggoth: { $place }
pan-order = { $count ->
    [0] Nie ma go tam
   *[other] Karta { $cards }
}

## The sentence of a step

pan-tell-cultists = { $count ->
    [one] Przybywa Kultysta.
   *[other] Przybywa { $count } Kultystów.
}
pan-tell-shoggoth = Zjawia się Shoggoth.
pan-tell-shoggoths-move = { $count ->
    [one] Shoggoth rusza.
   *[other] Shoggothy ruszają.
}
pan-tell-ritual = { $place }: rytuał!
pan-tell-gate = Shoggoth wchodzi w bramę!
pan-tell-sealed = Pieczęć w { $town }.
pan-tell-sealed-cure = Pieczęć w { $town }. Jeśli masz obłęd, zdrowiejesz w Kościele albo Szpitalu.
pan-tell-insane = { $name } popada w obłęd.
pan-tell-awakened = Budzi się { $name }.
pan-tell-rolls = Rzuca, kto stoi na: { $places }.

## Moves

pan-roller = Kto rzucał
pan-everyone-together = Łącznie
pan-supply = Zasoby
pan-summoning-deck = Karty przywołania
pan-awake = Odkryj. Efekt podaje aplikacja.
pan-asleep = Znów śpi.
pan-leng-placed = Połóż na nim Pieczęć Lenga: efekt ustaje.
pan-leng-removed = Zdejmij z niego Pieczęć Lenga.
pan-relic-boxed = Karta wraca do pudełka.
pan-relic-returned = Weź kartę z powrotem.
pan-relic-reversed = Weź kartę z powrotem i cofnij jej efekt.
pan-azathoth-takes = Odłóż 3 Kultystów do pudełka. Jeśli ich brak, przegrywacie.
pan-azathoth-returns = Przywróć z pudełka 3 Kultystów Azathotha.
pan-do-draw = { $count ->
    [0] Dociągnij 2 karty gry.
   *[other] Dociągnij 2 karty gry, z Przebudzeniem zła.
}
pan-undo-draw = { $count ->
    [0] Odłóż 2 dociągnięte karty na wierzch talii.
   *[other] Odłóż na talię 2 dociągnięte karty, z Przebudzeniem zła.
}
pan-do-fare = { $detail }
pan-undo-fare = Weź z powrotem wskazówkę odrzuconą za autobus.
pan-do-reporter-fare = { pan-event-reporter-fare-paid }
pan-undo-reporter-fare = { pan-undo-fare }
pan-do-seal-clues = Odrzuć { $detail }.
pan-undo-seal-clues = Odbierz { $detail }.
pan-do-reward = { pan-event-relic-earned }
pan-undo-reward = Odłóż dobrany relikt na talię reliktów.
pan-do-trade = Daj albo weź jedną kartę: { $detail }.
pan-undo-trade = Cofnij przekazanie karty: { $detail }.
pan-do-salvage = Weź 1 odrzuconą wskazówkę { $detail }.
pan-undo-salvage = Odrzuć z powrotem wskazówkę { $detail }.
pan-do-tribute = Odrzućcie { $detail }.
pan-undo-tribute = Odbierzcie { $detail }.
pan-do-top-card = Odrzuć wierzchnią: { $detail }.
pan-undo-top-card = Z powrotem na wierzch: { $detail }.
pan-do-bottom-card = Odrzuć spodnią: { $detail }.
pan-undo-bottom-card = Z powrotem na spód: { $detail }.
pan-do-returned-card = { pan-undo-top-card }
pan-undo-returned-card = { pan-do-top-card }
pan-do-shuffle = { $count ->
    [one] Połóż odrzuconą na wierzchu stosu.
   *[other] Potasuj odrzucone ({ $count }) i połóż na wierzchu.
}
pan-undo-shuffle = { $count ->
    [one] Przełóż wierzchnią do odrzuconych.
   *[other] Przełóż wierzchnie ({ $count }) do odrzuconych.
}
pan-do-town-cleared = Zdejmij po 1 Kultyście z każdego pola.
pan-undo-town-cleared = Odstaw Kultystów zdjętych przez pieczęć.

## Questions

pan-ask-reveal-card = Odkryj wierzchnią kartę przywołania i wskaż jej pole.
pan-ask-reveal-bottom-card = Pociągnij kartę ze spodu stosu przywołania i wskaż jej pole.
pan-ask-awaken-old-one = Który Przedwieczny się budzi?
pan-ask-roll-sanity = { $name }: rzuć kością poczytalności.
pan-ask-roll-for-hunter = Łowczyni nie zastaje Kultystów: rzuć kością.
pan-ask-advance-shoggoth = { $name }: remis. Dokąd idzie Shoggoth?
pan-ask-select-recovery-location = Rozum wraca. Gdzie dochodzisz do siebie?
pan-ask-select-cultist = Wskaż pole, na którym stoi Kultysta.
pan-ask-move-cultist = { $name }: dokąd idzie Kultysta?
pan-ask-select-shoggoth = Wskaż pole, na którym stoi Shoggoth.
pan-ask-move-shoggoth = { $name }: dokąd idzie Shoggoth?
pan-ask-resolve-atlach-nacha = { $name }: Kultysta czy 1 poczytalności?
pan-ask-resolve-shudde-mell = Kto traci poczytalność? Jeszcze { $count }.
pan-ask-resolve-alhazreds-flame = Wskaż Kultystów do usunięcia: do { $count }.
pan-ask-resolve-book-of-shadow = Gdzie teraz, od góry, jest Przebudzenie zła?
pan-ask-resolve-elder-sign = Która brama dostaje Znak Starszych Bogów?
pan-ask-resolve-seal-of-leng = Czyj efekt anulować?
pan-ask-resolve-silver-key = Wskaż, dokąd się przenosisz.
pan-ask-resolve-song-of-kadath = Kto odzyskuje poczytalność?
pan-ask-add-cultist = { $name }: ma przybyć Kultysta. Ilu już tam stoi?
pan-ask-roll-reported = Rzuć kością poczytalności.
pan-ask-resume-effect = Tura jeszcze się nie skończyła.
pan-ask-atlach-nacha-location = { $name }: wskaż swoje pole dla Kultysty albo strać 1 poczytalności (nie ostatnią).
pan-ask-flame-target = Który Shoggoth płonie, jeśli nie Kultyści?
pan-locate-paranoia = Przybywa dwóch Kultystów. Wskaż pole osoby, która rzucała.
pan-locate-hunter = Przybywa Kultysta. Wskaż pole Łowczyni.
pan-locate-moved-cultist = Wskaż pole, na którym teraz stoi Kultysta.
pan-locate-ritual = Wskaż pole z trzema Kultystami.

## Reminders

pan-reminder-deck-exhausted = Brak kart: wygrajcie w tej turze albo przegracie.
pan-reminder-cthulhu-is-next = Następny obudzi się Cthulhu.
pan-reminder-few-cultists = Kultystów w zasobach: { $count }.
pan-reminder-no-shoggoths = Kolejny Shoggoth oznacza przegraną.
pan-reminder-must-play-relic = Masz relikt? Musisz zagrać jeden w tej turze.
pan-reminder-second-cultist = Drugiego Kultystę przesuniesz bez akcji, tego samego za akcję.
pan-reminder-report-occultist = Zgłoś każdą figurkę, którą przesunie Okultystka.
pan-reminder-report-board = Dotknij bramy, gdy ją pieczętujesz, i Shoggotha, gdy go pokonasz.
pan-reminder-insane-magician = W obłędzie zagraj w tej turze relikt, bez rzutu.
pan-reminder-shoggoth-at-gate = Shoggoth stoi przy otwartej bramie.
pan-reminder-practice-hand = Wymyślone karty: w tej turze możesz pieczętować.
pan-reminder-hand-limit = Po dociągnięciu zostaw najwyżej { $count } kart.

## Rule errors

pan-error-unexpected-action = Teraz nie można tego zrobić.
pan-error-insufficient-actions = Zostało na to za mało akcji.
pan-error-no-route = Tędy nie da się tam dotrzeć.
pan-error-already-at-destination = Już tu jesteś.
pan-error-blocked-by-ithaqua = Ithaqua: { pan-effect-ithaqua }
pan-error-blocked-by-nyarlathotep = Nyarlathotep: { pan-effect-nyarlathotep }
pan-error-blocked-by-yog-sothoth = Yog-Sothoth: { pan-effect-yog-sothoth }
pan-error-no-target = Na twoim polu nie ma takiej figurki.
pan-error-no-open-gate = Musisz stać przy otwartej bramie.
pan-error-insufficient-clues = W tej turze wymyślonych wskazówek jest za mało.
pan-error-no-trade-partner = Musicie stać na tym samym polu.
pan-error-ability-unavailable = Ta postać nie może teraz tego zrobić.
pan-error-relic-already-played = Ten relikt został już zagrany.
pan-error-relic-has-no-target = Ten relikt nie ma jeszcze na co zadziałać.
pan-error-roll-prevented = Dopóki działa Strzeżona skrzynia, nikt nie rzuca.
pan-error-card-already-revealed = Ta karta została właśnie odkryta, a jest tylko jedna. Jeśli wcześniej wskazano złą, cofnij.
pan-error-too-few-evil-stirs = Talia ma 4 Przebudzenia zła, a zbyt wiele uznano już za dociągnięte. Zmień ich liczbę w Popraw stół.
pan-error-game-over = Gra się skończyła.
pan-error-too-many-figures = W grze nie ma tylu figurek.
pan-error-invalid-state = Taki układ na stole jest niemożliwy.

## Events

pan-event-turn-started = Teraz gra: { $name }.
pan-event-investigator-moved = { $name } wchodzi na pole: { $detail }.
pan-event-bus-fare-paid = { $count ->
    [1] Odrzuć 1 wskazówkę { $name }.
   *[other] Odrzuć 1 wskazówkę { $name } albo { $detail }.
}
pan-event-reporter-fare-paid = Odrzuć 1 dowolną wskazówkę.
pan-event-gate-used = Przejście przez bramę to rzut kością poczytalności.
pan-event-cultists-removed = { $count ->
    [one] { $name }: znika Kultysta.
   *[other] { $name }: znika { $count } Kultystów.
}
pan-event-shoggoth-removed = { $name }: znika Shoggoth.
pan-event-relic-earned = Dobierz kartę z talii reliktów.
pan-event-card-traded = { $name } daje albo bierze kartę.
pan-event-discarded-clue-taken = Weź 1 odrzuconą wskazówkę { $name }.
pan-event-cultist-moved = Kultysta zostaje przesunięty: { $name } › { $detail }.
pan-event-gate-sealed = Pieczęć w { $name }. Odrzuć { $detail }.
pan-event-cards-drawn = Dociągnięto dwie karty gry. W talii: { $count }.
pan-event-evil-stirs-started = Przebudzenie zła!
pan-event-cultists-regrouped = Potasuj odrzucone karty przywołania i połóż je na wierzchu.
pan-event-summoning-started = Poziom przywołania wynosi { $count }.
pan-event-summoning-skipped = Dziwaczny posąg wstrzymuje to przywołanie.
pan-event-top-card-revealed = Karta z wierzchu: { $name }.
pan-event-bottom-card-revealed = Karta ze spodu: { $name }.
pan-event-deck-reshuffled = Potasuj nowy stos przywołania, bez kart z tego etapu.
pan-event-cultist-added = { $name }: przybywa Kultysta.
pan-event-shoggoth-added = { $name }: pojawia się Shoggoth.
pan-event-placement-prevented = { $name }: pole chroni Znak Starszych Bogów.
pan-event-shoggoth-moved = Shoggoth idzie: { $name } › { $detail }.
pan-event-shoggoth-entered-gate = { $name }: Shoggoth przechodzi przez bramę i budzi Przedwiecznego.
pan-event-ritual-triggered = { $name }: zamiast czwartego Kultysty budzi się Przedwieczny.
pan-event-old-one-awakened = Budzi się { $name }. { $detail }
pan-event-discard-required = Odrzućcie łącznie { $detail }.
pan-event-sanity-rolled = { $name } rzuca: { $detail }.
pan-event-hunter-rolled = Łowczyni nie zastaje Kultystów i rzuca: { $name }.
pan-event-roll-prevented = { $name } nie rzuca dzięki Strzeżonej skrzyni.
pan-event-sanity-lost = { $name } traci { $count } poczytalności.
pan-event-sanity-regained = { $name } odzyskuje { $count } poczytalności.
pan-event-became-insane = { $name } popada w obłęd: o akcję mniej i inna umiejętność.
pan-event-became-sane = { $name } odzyskuje zmysły.
pan-event-relic-played = { $detail } zagrywa: { $name }.
pan-event-bonus-actions-forfeited = Etap akcji w tej turze już minął, więc ich nie przybywa.
pan-event-elder-sign-placed = { $name } dostaje Znak Starszych Bogów.
pan-event-old-one-cancelled = { $name } przestaje działać.
pan-event-table-corrected = Stół poprawiono ręcznie.
pan-event-game-ended = { $name }.
pan-event-unexpected-draw = Nieoczekiwane karty: rachunek talii poprawiono.
pan-event-unexpected-card = { $name }: nieoczekiwana karta, stos poprawiono.
pan-event-die-rolled = Na kości: { $name }.
pan-event-rolls-required = { $name }: każdy na tym polu rzuca kością poczytalności.
pan-event-magician-roll-required = Poczytalny Iluzjonista rzuca kością.
pan-event-team-sanity-lost = Tracicie łącznie { $count } poczytalności.
pan-event-cultist-arrived = { $name }: Okultystka przesuwa tu Kultystę.

## Endings

pan-outcome-won = Bramy zapieczętowane
    .why = Wszystkie cztery są zamknięte, a Przedwieczni śpią dalej.
pan-outcome-cthulhu = Cthulhu się budzi
    .why = Siódme przebudzenie było ostatnim.
pan-outcome-no-cultists = Kult jest wszędzie
    .why = W zasobach zabrakło Kultystów.
pan-outcome-no-shoggoths = Najazd Shoggothów
    .why = Potrzebny był Shoggoth, a wszystkie trzy stały na planszy.
pan-outcome-no-cards = Czas minął
    .why = W talii kart gry zostały mniej niż dwie karty.
pan-outcome-madness = Obłęd zwycięża
    .why = Wszyscy badacze są niepoczytalni.
pan-story-sealed = { $count ->
    [one] Zapieczętowaliście bramę w { $names }.
   *[other] Zapieczętowaliście bramy w { $names }.
}
pan-story-awakened = { $count ->
    [one] Z mroku wyszedł { $names }.
   *[other] Z mroku wyszli kolejno: { $names }.
}
pan-story-insane = W obłędzie kończą: { $names }.

## Sheets

pan-sheet-go = Jak tam dotrzesz?
pan-sheet-other = Inne akcje
pan-sheet-relics = Zagraj relikt
pan-sheet-old-ones = Przebudzeni Przedwieczni
pan-sheet-chance = Kość i karty
pan-fix-here = Kto tu stoi?
pan-fix-discarded = Karta tego pola jest odrzucona
pan-fix-cards = Karty
pan-fix-waiting = { $relic }: jeszcze zadziała
pan-fix-ward = Strzeżona skrzynia: pozostałe tury
pan-fix-more = Popraw coś innego
pan-odds-stirs = Przebudzenie zła w następnym dociąganiu
pan-odds-awakening = Przedwieczny budzi się w tej turze
pan-odds-loss = Przegrana w tej turze
pan-odds-turn = Dla tej tury: bez dalszych akcji i reliktów, z wyborami według podpowiedzi.
pan-odds-summoned = Najbliższe przywołanie
pan-odds-deck = Dokładnie, dla obecnego stosu. Przebudzenie zła przeniosłoby najpierw odrzucone karty na wierzch.

## The reference’s entries

pan-rule-set-up = Przygotowanie
    .terms = trudność rozdanie początek rozłożenie
pan-rule-turn = Tura
    .terms = akcje kolejność fazy
    .tip = Dotknij pola, aby tam pójść, albo graj dużym przyciskiem.
pan-rule-moving = Chodzenie i bramy
    .terms = ruch przejście poruszanie iść teleport
    .tip = Każdy odcinek drogi to jedna akcja.
pan-rule-bus = Autobus
    .terms = przystanek podróż jazda przejazd
    .tip = Jazda z przystanku kosztuje wskazówkę.
pan-rule-defeat = Pokonywanie
    .terms = kultysta shoggoth walka zabić atak usunąć
    .tip = Kultysta to 1 akcja, Shoggoth 3.
pan-rule-trade = Przekazywanie kart
    .terms = weź daj wymiana wskazówka oddać
    .tip = Karty przekazuje się tylko na jednym polu.
pan-rule-seal = Pieczętowanie bramy
    .terms = pieczęć wskazówka zamknąć portal zapieczętować
    .tip = Cztery pieczęcie dają zwycięstwo.
pan-rule-draw = Dociąganie kart
    .terms = limit kart talia ręka dobieranie odrzucanie
    .tip = Po akcjach dociąga się 2 karty gry.
pan-rule-evil-stirs = Przebudzenie zła
    .terms = przegrupowanie epidemia
    .tip = Przebudzenie zła: rzut, Przedwieczny, Shoggoth.
pan-rule-summoning = Przywołanie
    .terms = poziom stos kultysta infekcja przyzywanie
    .tip = Każda karta przywołania to Kultysta.
pan-rule-shoggoths = Shoggothy
    .terms = ikona remis ruch
    .tip = Shoggothy idą do najbliższej otwartej bramy.
pan-rule-ritual = Rytuał przebudzenia
    .terms = czwarty kultysta rozprzestrzenienie
    .tip = Czwarty Kultysta budzi Przedwiecznego.
pan-rule-old-ones = Przedwieczni
    .terms = efekt stały jednorazowy Cthulhu bóg
    .tip = Siódmy Przedwieczny to Cthulhu i koniec gry.
pan-rule-relics = Relikty
    .terms = karta reliktu artefakt zdarzenie
    .tip = Relikt nie jest akcją, ale zwykle wymaga rzutu.
pan-rule-sanity = Kość poczytalności
    .terms = rzut złudzenia psychoza paranoja kostka
    .tip = Kość odbiera poczytalność albo sprowadza Kultystów.
pan-rule-insanity = Niepoczytalność
    .terms = obłęd szaleństwo kościół szpital wyleczenie
    .tip = Zapieczętowanie bramy leczy z obłędu.
pan-rule-investigators = Badacze
    .terms = umiejętność postać rola zdolność
    .tip = W obłędzie umiejętność badacza się zmienia.
pan-rule-ending = Koniec gry
    .terms = wygrana przegrana zwycięstwo porażka kończy
    .tip = Wygrać można na jeden sposób, przegrać na pięć.
pan-rule-summoning-only = Tylko przywołania
    .terms = tryb plansza zgłoszenie
pan-rule-box = Co wie aplikacja
    .terms = moje pudełko gra próbna źródła
