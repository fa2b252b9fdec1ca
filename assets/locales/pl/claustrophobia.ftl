cla-about = Kości, karty wojowników, Plansza Przeznaczenia i Demony do gry solo.

## Fighters and components

cla-side-humans = Ludzie
cla-side-demons = Demony
cla-kind-redeemer = Odkupiciel
cla-kind-blade = Najemnik
cla-kind-brute = Brutal
cla-troglodytes = Troglodyci
cla-tough = Twardziel
cla-demon-survivors = Podziemny Łowca
cla-demon-invasion = Demon Walki
cla-demon-hurts = Władca Dusz
cla-demon-ritual = Demon Okrucieństwa
cla-demon-possessed = Opętany
cla-demon-dares = Demon Zniszczenia
cla-talent-elusive = Nieuchwytny
cla-talent-frantic = Rozszalały
cla-talent-impressive = Imponujący
cla-talent-bodyguard = Ochroniarz
cla-talent-blessed = Błogosławiony
cla-item-blunderbuss = Garłacz
cla-item-shield = Stalowa Tarcza
cla-item-hammer = Pobłogosławiony Młot
cla-item-sceptre = Berło Przywódcy
cla-gift-courage = Aura Odwagi
cla-gift-precognition = Aura Prekognicji
cla-gift-rally = Zbiórka
cla-gift-blessing = Aura Błogosławieństwa
cla-gift-smite = Zniszczenie Plugastwa
cla-gift-healing = Aura Leczenia
cla-deck-humans = Karta Przewagi
cla-deck-demons = Karta Wydarzenia
cla-blessing = Błogosławieństwo
cla-health = Żywotność
cla-stats = RCH { $movement }, ATK { $combat }, OBR { $defence }
cla-legend = RCH · ATK · OBR
cla-left = zostało: { $count }
cla-exhausted = Wyczerpany
cla-at-shaft = Przy szybie
cla-cancelled = Zablokowane linie
cla-line-cancelled = zablokowana
cla-suggested = polecana
cla-if-there = Albo Ochroniarza, jeśli jest na tym kaflu:
cla-nobody = W tunelach nie ma Demonów ani Troglodytów.
cla-threat = PZ
cla-track-survivors = Powiew
cla-track-hurts = Artefakt
cla-track-ritual = Rytuał
cla-escaped = Ocaleni
cla-seals = Pieczęcie
cla-freed = Uwolnieni
cla-modifiers = Modyfikatory
cla-chart-lines = Pozostałe Linie Akcji

## The Board of Destiny

cla-space-calm = Cisza przed burzą
cla-space-deep = Głos z otchłani
cla-space-speed = Piekielna szybkość
cla-space-legion = Imię ich Legion
cla-space-claws = Zaostrzone szpony
cla-space-dark = Mroczne Przeznaczenie
cla-space-blood = Pokusa krwi
cla-space-burrowing = Kopiące Monstra
cla-space-futile = Opór jest bezcelowy
cla-space-trap = Pułapka
cla-needs-calm = jedna kość
cla-needs-deep = parzyste albo nieparzyste
cla-needs-speed = dwie nieparzyste
cla-needs-legion = parzysta i nieparzysta
cla-needs-claws = dwie parzyste
cla-needs-dark = 3 lub więcej
cla-total = { $total ->
    [12] suma 12+
   *[other] suma { $total }
}
cla-space-effect-calm = +1 kość w następnej rundzie
cla-space-effect-deep = 2 PZ za kość
cla-space-effect-speed = +1 RCH
cla-space-effect-legion = +1 OBR, 2 PZ za stratę
cla-space-effect-claws = Rozszalali
cla-space-effect-dark = Wydarzenie za kość
cla-space-effect-blood = wejście na kafle z Ludźmi
cla-space-effect-burrowing = wejście na każdy kafel bez Ludzi
cla-space-effect-futile = Nieuchwytni są tylko Troglodyci
cla-space-effect-trap = trafienie w dowolnego wojownika

## Tiles

cla-tile-stash = Schowek
cla-tile-trapped = Tunel z Pułapką
cla-tile-mechanism = Demoniczny Mechanizm
cla-tile-hungry = Żarłoczny Tunel
cla-tile-tight = Ciasny Tunel
cla-tile-flooded = Zalany Tunel
cla-tile-lair = Legowisko
cla-tile-hole = Dziura w ziemi
cla-tile-room = Pokój z Pentagramem lub Wyjście
cla-tile-plain = Zwykły tunel
cla-tile-effect-stash = Działa zgodnie ze scenariuszem.
cla-tile-effect-trapped = Jeden rzut, dla pierwszego wchodzącego.
cla-tile-effect-mechanism = Działa jeden raz.
cla-tile-effect-hungry = Trafienia w walce liczą się tu podwójnie.
cla-tile-effect-tight = Mieści po jednym wojowniku każdej strony.
cla-tile-effect-flooded = Wejście kończy ruch, wyjście kosztuje cały RCH.
cla-tile-effect-lair = Tu zawsze można wystawiać Troglodytów.
cla-tile-effect-hole = Demony kładą żeton Dziury na innym kaflu.
cla-tile-effect-room = Mieści po pięciu wojowników każdej strony.
cla-tile-effect-plain = Mieści po trzech wojowników każdej strony.

## Effects

cla-change-movement = RCH
cla-change-combat = ATK
cla-change-defence = OBR
cla-change-gain-talent = Zyskuje talent
cla-change-lose-talent = Traci talent
cla-change-heal = Leczenie
cla-change-hit = Trafienia
cla-change-extra-attack = Kolejna walka
cla-change-action-die = Dodatkowa Kość Akcji
cla-change-destiny-dice = Kości Przeznaczenia
cla-change-threat = PZ
cla-change-spawn = Troglodyci
cla-change-toughen = Zamiana w Twardziela
cla-target-bearer = Odkupiciel
cla-target-warrior = Jeden wojownik
cla-target-warriors = Wszyscy Ludzie
cla-target-troglodytes = Troglodyci
cla-target-demon = Demon
cla-target-foe = Dowolny wróg
cla-expiry-next-attack = na jeden atak
cla-expiry-threat-phase = do Fazy Zagrożenia
cla-expiry-next-initiative = do następnej Inicjatywy
cla-expiry-never = do końca gry

## A round

cla-stage-set-up = Początek gry
cla-stage-action-roll = Inicjatywa
cla-stage-assign-dice = Inicjatywa
cla-stage-human-actions = Akcje Ludzi
cla-stage-destiny-roll = Zagrożenie
cla-stage-place-dice = Zagrożenie
cla-stage-reinforcements = Zagrożenie: posiłki
cla-stage-demon-actions = Akcje Demonów
cla-turns = { $count ->
    [one] 1 runda
    [few] { $count } rundy
   *[many] { $count } rund
}
cla-round = Runda { $round }
cla-next-set-up = Gotowe: rzut na inicjatywę
cla-next-assign = Przydziel kości, jak zaznaczono
cla-next-humans = Zakończ fazę i rzuć na zagrożenie
cla-next-reinforcements = Przejdź do akcji Demonów
cla-next-demons = Zakończ rundę i rzuć na inicjatywę
cla-end-phase = Koniec fazy
cla-pass = Zrezygnuj
cla-rolled = Wyrzucono { $dice }
cla-hits = { $count ->
    [0] Bez trafień
    [one] 1 trafienie
    [few] { $count } trafienia
   *[many] { $count } trafień
}
cla-give = { $name } dostaje kość { $die }
cla-bless-combat = +2 ATK
cla-bless-movement = +1 RCH
cla-bless-how = Raz na scenariusz, zanim ktokolwiek zacznie działać. Trwa do końca tej Fazy Akcji i leczy bieżącą linię wojownika.
cla-use-gift = Użyj Daru: { $gift }
cla-attack = { $count ->
    [one] Rzuć 1 kością
   *[other] Rzuć { $count } kośćmi
}: { $name } › { $target }
cla-heal = { $name }: wylecz linię { $line }
cla-cancel = { $name }: zablokuj linię { $line }
cla-real-loot = To prawdziwy łup
cla-false-loot = To nie łup
cla-in-hungry = Tak, w Żarłocznym Tunelu
cla-not-hungry = Nie, na innym kaflu
cla-had-fought = Już walczył
cla-had-not-fought = Jeszcze nie walczył
cla-kill = { $count ->
    [one] Zabij 1 Troglodytę
   *[other] Zabij { $count } Troglodytów
}
cla-buy-troglodytes = { $count ->
    [one] Wystaw 1 Troglodytę
   *[other] Wystaw { $count } Troglodytów
}
cla-buy-demon = Wystaw Demona: { $name }
cla-laid = Wyłożony kafel: { $tile }
cla-follow-survivors = Zbadaj przejście z Powiewem
cla-follow-hurts = Zbadaj przejście wskazane przez artefakt
cla-leave-shaft = { $name } odchodzi od szybu
cla-reach-shaft = { $name } dociera do szybu
cla-get-out = { $name } wychodzi na powierzchnię
cla-breach-seal = Troglodyta zabiera Pieczęć
cla-breach-open = Wchodzi przejściem bez Pieczęci
cla-tray-card = Karta
cla-tray-tile = Kafel
cla-tray-leave = Odejść?
cla-tray-bless = Błogosław
cla-tray-gift = Dar
cla-tray-seal = Bierze Pieczęć
cla-tray-no-seal = Bez Pieczęci
cla-yes = Tak
cla-no = Nie
cla-declare-attack = Atak: { $name } › { $target }
cla-tray-out = Wyjście
cla-together = { $count ->
    [one] Jeden Troglodyta
   *[other] { $count } Troglodytów naraz
}
cla-tap-target = Wskaż cel
cla-hits-on = Trafia na { $defence }+
cla-at-least = { $count ->
    [one] 1+ trafienie
   *[other] { $count }+
}: { $chance }
cla-ask-hits = Rzuć { $count ->
    [one] 1 kością
   *[other] { $count } kośćmi
}. Ile pokazuje { $defence }+?
cla-ask-frantic = Rozszalały: przerzuć raz pudła.
cla-ask-dice = { $count ->
    [one] Wskaż wynik kości
   *[other] Wskaż wyniki { $count } kości
}
cla-ask-hungry = { $name }: w Żarłocznym Tunelu?
cla-ask-kill-count = Każde obrażenie zabija jednego. Ilu stoi na tym kaflu?
cla-ask-removed-attacked = Ubył Troglodyta. Czy walczył już w tej fazie?
cla-ask-freed = { $name }: grający Demonami blokuje jedną linię
cla-ask-wound = { $name }: zablokuj { $count ->
    [one] 1 linię
    [few] { $count } linie
   *[many] { $count } linii
}
cla-ask-effect-target = { $source }: { $change }. Wskaż, kogo dotyczy.
cla-ask-heal = Wskaż linię do wyleczenia
cla-ask-shaft = To szyb. Kto do niego dotarł?
cla-ask-treasure = { $name } wychodzi. Odkryj jego żeton.
cla-ask-free = Którą figurką był uwolniony Opętany?
cla-ask-assign = Wskaż linię na każdej karcie, by dać jej tę kość.
cla-ask-place = Wskaż podświetlone pole, by położyć kości.
cla-ask-which-dice = { $name }: { $effect }. Którymi kośćmi?
cla-ask-reinforcements = Troglodyta kosztuje 1 PZ, Demon { $cost }.
cla-ask-attacker = Przesuń figurki. Aby walczyć, wskaż atakującego.
cla-ask-target = { $name }: przeciw komu?
cla-ask-value = Z twojego pudełka: { $name }
cla-ask-explore = Nie widać wroga. Idź i badaj tunele.
cla-entry-standard = Wejście: kafel z niezbadanym przejściem i bez Ludzi, dla Troglodytów też Legowisko.
cla-entry-among-humans = Wejście: każdy kafel z niezbadanym przejściem, dla Troglodytów też Legowisko.
cla-entry-without-opening = Posiłki wchodzą na dowolny kafel bez Ludzi.
cla-entry-anywhere = Posiłki wchodzą na dowolny kafel.
cla-remind-charges = Wojownik przy szybie, który nie jest Wyczerpany, odpala ładunki.
cla-remind-treasure = Dwaj wojownicy na jednym kaflu mogą teraz wymienić się żetonami.
cla-remind-tile-purchase = Demony mogą kupić Troglodytów na każdy nowy kafel.
cla-remind-legion-threat = Legion: pierwszy zabity Troglodyta daje Demonom PZ.
cla-restricted-tile-survivors = Wojownicy Demonów nie mogą wejść na Wyjście.
cla-restricted-tile-hurts = Troglodyci nie mogą wejść do Pokoju z Pentagramem.
cla-restricted-tile-ritual = Demon nie może wejść do Pokoju z Pentagramem.

## Demons’ abilities

cla-abilities-of = { $name }: zdolności
cla-abilities-how = Włączone są te, które podają inni gracze. Porównaj je z kartą Demona.
cla-no-abilities = Bez zdolności poza talentami
cla-built-in = Z instrukcji, wbudowana
cla-amount = Liczba na karcie
cla-ability-combat-per-line = +{ $count } ATK za każdą zablokowaną linię celu
cla-ability-combat-against-group = +{ $count } ATK na kaflu z co najmniej dwoma Ludźmi
cla-ability-hammer-wounds = Każde trafienie Młotem zadaje { $count ->
    [one] 1 ranę
    [few] { $count } rany
   *[many] { $count } ran
}
cla-ability-ranged-immunity = Garłacz nie rani go z innego kafla
cla-ability-troglodyte-guards = Troglodyci na jego kaflu są jego Ochroniarzami
cla-ability-frantic-troglodytes = Wszyscy Troglodyci są Rozszalali
cla-ability-threat-income = +{ $count } PZ w każdej Fazie Zagrożenia
cla-ability-extra-dice = +{ $count } do liczby Kości Przeznaczenia
cla-ability-free-troglodytes = { $count ->
    [one] 1 darmowy Troglodyta
   *[other] { $count } darmowych Troglodytów
} w każdej Fazie Zagrożenia
cla-printed-repels-troglodytes = Na jego kaflu nie może stać żaden Troglodyta.
cla-printed-barred-from-room = Nie może wejść do Pokoju z Pentagramem.
cla-printed-joins-humans = Pierwszy powalony dołącza do Ludzi.
cla-ask-group = Czy na kaflu Demona stoi co najmniej dwóch Ludzi?
cla-ask-ranged = Czy to strzał z innego kafla?
cla-ask-redirect = Ochrona z tego samego kafla: { $name }. Trafienia: { $count }.
cla-redirect = { $count ->
    [0] Bez ochrony
   *[other] Przejmij { $count }
}

## The solo demon player

cla-solo = Solo: Demonami gra aplikacja (zasada domowa)
cla-solo-how = Nasza zasada domowa: aplikacja rozmieszcza Kości Przeznaczenia, wydaje PZ i mówi, dokąd idą jej wojownicy. Ty ich przesuwasz, układasz za nią kafle i zagrywasz Wydarzenia.
cla-question-entry-distance = Jak daleko od Ludzi leży najbliższy kafel z niezbadanym przejściem i bez Ludzi albo Legowisko?
cla-question-warrior-at-opening = Czy ktoś z Ludzi stoi na kaflu z niezbadanym przejściem?
cla-question-near-troglodytes = Ilu Troglodytów stoi na kaflach z Ludźmi lub tuż obok?
cla-question-tile-capacity = Czy nowy kafel to Ciasny Tunel albo Schowek?
cla-distance = { $count ->
    [one] O 1 krok
   *[other] O { $count } kroki
}
cla-distance-or-more = O { $count } lub więcej
cla-no-entry = Nie ma takiego
cla-near = { $count ->
    [0] Żaden
   *[other] Blisko: { $count }
}
cla-near-or-more = Blisko: { $count } lub więcej
cla-solo-deciding = Demony ważą szanse.
cla-solo-entry = Zacznij od najbliższego Ludziom.
cla-solo-entry-ritual = Zacznij od najbliższego Pieczęci.
cla-priority-nearest-warrior = Do najbliższego z Ludzi.
cla-priority-shaft = Do wojownika przy szybie.
cla-priority-nearest-seal = Po najbliższą Pieczęć.
cla-priority-pentacle-room = Do Pokoju z Pentagramem.
cla-priority-stationary = Bez ruchu.
cla-targets = Cele, po kolei
cla-ask-solo-attacks = Przesuń ich. Na każdym kaflu atakują tego, kto jest najwyżej na liście.
cla-ask-guard-count = Każdy Troglodyta na kaflu Demona przejmuje jedno trafienie. Ile?
cla-remind-solo-tiles = Układaj kafle za Demony tak, by zostało najwięcej niezbadanych przejść.
cla-remind-solo-events = Wydarzenia Demonów leżą odkryte. Zagraj każde, gdy tylko się da.
cla-remark-solo-placed = Aplikacja wybiera pola, które dają Demonom największe szanse.
cla-remark-threat-saved = Demony oszczędzają PZ.

## The table

cla-tunnels = Tunele
cla-hand-humans = Ręka Ludzi
cla-hand-demons = Ręka Demonów
cla-discards = Odrzucone
cla-exit = Wyjście
cla-pentacle-room = Pokój z Pentagramem
cla-track-forward = obróć na { $value } i przenieś
cla-track-back = cofnij na { $value }; zwróć kafel

## Events

cla-attack-result = { $name } › { $target }: { $count ->
    [0] bez trafień
    [one] 1 trafienie
    [few] { $count } trafienia
   *[many] { $count } trafień
}.
cla-new-tile-troglodytes = Na nowym kaflu czeka { $count ->
    [one] 1 Troglodyta
   *[other] { $count } Troglodytów
}.
cla-played-humans = Ludzie zagrywają „{ $title }”.
cla-played-demons = Demony zagrywają „{ $title }”.
cla-event-rerolled = Rozszalały przerzuca pudła: { $dice }.
cla-event-exhausted = { $name } jest Wyczerpany.
cla-event-attacked = { $name } › { $target }: { $count ->
    [one] 1 kość
   *[other] { $count } kości
} przeciw OBR { $defence }.
cla-event-wounded = { $name } otrzymuje { $count ->
    [one] 1 ranę
    [few] { $count } rany
   *[many] { $count } ran
}.
cla-event-troglodytes-die = Ginie { $count ->
    [one] 1 Troglodyta
   *[other] { $count } Troglodytów
}.
cla-event-troglodytes-come = Wchodzi { $count ->
    [one] 1 Troglodyta
   *[other] { $count } Troglodytów
}.
cla-event-dies = { $name } pada.
cla-event-comes = Pojawia się { $name }.
cla-event-freed = { $name } jest wolny i działa od następnej rundy.
cla-event-cancelled = { $name } traci linię { $line }.
cla-event-healed = { $name } odzyskuje linię { $line }.
cla-event-expired = { $name }: kończy się „{ $change }”.
cla-event-track = Kość D10 pokazuje { $track }.
cla-event-seal = { $seals ->
    [1] Pierwsza Pieczęć: Ludzie mogą wyleczyć linię.
    [2] Druga Pieczęć: każdy wojownik jest Imponujący.
   *[other] Trzecia Pieczęć: każdy wojownik ma +1 ATK.
}
cla-draw-humans = Ludzie ciągną { $count ->
    [one] 1 kartę
    [few] { $count } karty
   *[many] { $count } kart
} Przewagi.
cla-draw-demons = Demony ciągną { $count ->
    [one] 1 kartę
    [few] { $count } karty
   *[many] { $count } kart
} Wydarzeń.
cla-remark-no-effect = Nic się nie dzieje.
cla-remark-dice-set-aside = Pozostałe kości są odłożone.
cla-remark-wounds-doubled = Żarłoczny Tunel podwaja obrażenia.
cla-remark-bodyguard-hit = Ochroniarz przyjmuje trafienie.
cla-remark-extra-attack = Można walczyć jeszcze raz.
cla-remark-action-die-added = Dodatkowa Kość Akcji w następnej rundzie.
cla-remark-destiny-dice-added = Następny rzut Przeznaczenia rośnie.
cla-remark-destiny-dice-removed = Następny rzut Przeznaczenia maleje.
cla-remark-blood-activated = Można wystawiać na kafle z Ludźmi.
cla-remark-burrowing-activated = Wystawianie nie wymaga przejścia.
cla-remark-movement-ended = Ruch wojownika się kończy.
cla-remark-exit-found = Wyłóż Wyjście.
cla-remark-pentacle-room-found = Wyłóż Pokój z Pentagramem.
cla-remark-shaft-reached = Wojownik zakłada ładunki.
cla-remark-shaft-left = Wojownik porzuca ładunki.
cla-remark-treasure-worthless = Jego żeton jest bez wartości.
cla-remark-redeemer-survived = Odkupiciel żyje.
cla-remark-table-corrected = Stół poprawiono ręcznie.
cla-story-killed = { $name } padł w rundzie { $round }.
cla-story-escaped = { $name } ujrzał światło dnia w rundzie { $round }.
cla-story-losses = Ciemność straciła { $count ->
    [one] 1 Troglodytę
   *[other] { $count } Troglodytów
}{ $demons ->
    [0] {""}
    [one] {" "}i 1 Demona
   *[other] {" "}i { $demons } Demony
}.
cla-end-escaped = Wygrywają Ludzie
    .why = Dwóch wojowników wyszło na powierzchnię.
cla-end-blasted = Wygrywają Ludzie
    .why = Ładunki zawaliły szyb.
cla-end-master-slain = Wygrywają Ludzie
    .why = Władca Dusz został pokonany.
cla-end-purified = Wygrywają Ludzie
    .why = Odkupiciel ukończył rytuał.
cla-end-exorcised = Wygrywają Ludzie
    .why = Obaj Opętani są wolni.
cla-end-rich = Wygrywają Ludzie
    .why = Prawdziwy łup trafił na powierzchnię.
cla-end-wiped-out = Wygrywają Demony
    .why = Wszyscy wojownicy Ludzi zginęli.
cla-end-redeemer-slain = Wygrywają Demony
    .why = Troglodyta zabił Odkupiciela.
cla-end-failed = Wygrywają Demony
    .why = Ludzie nie osiągnęli celu.
cla-end-draw = Remis
    .why = Nie wyszło dwóch, ale też nie wszyscy zginęli.

## Rule errors

cla-error-action-unavailable = Teraz nie można tego zrobić.
cla-error-invalid-state = Prawdziwy stół nie może tak wyglądać.
cla-error-invalid-warband = Drużyna musi mieć wojownika, najwyżej po dwóch każdego rodzaju.
cla-error-no-spare-figure = Zostaw dwóch Skazańców dla Opętanych.
cla-error-invalid-gifts = Kup najwyżej cztery Dary i żadnego nie bierz dwa razy.
cla-error-invalid-items = W pudełku jest sześć Przedmiotów, a Brutal nie nosi Garłacza.
cla-error-too-many-copies = W pudełku jest po jednym Przedmiocie, druga Stalowa Tarcza i tylko jedna karta więcej.
cla-error-too-many-advantages = W talii jest za mało kart Przewagi.
cla-error-bid-mismatch = Drużyna musi kosztować dokładnie tyle, ile wylicytowano.
cla-error-already-attacked = Ta walka już się odbyła w tej fazie.
cla-error-zero-combat = Przy ATK 0 nie ma czym rzucać.
cla-error-no-target = Nie ma kogo atakować.
cla-error-dice-mismatch = Pozostałe kości nie pasują do tego pola.
cla-error-red-space-filled = Czerwone pole działa raz na Fazę Zagrożenia.
cla-error-space-closed = W tym scenariuszu Kopiące Monstra są niedostępne.
cla-error-insufficient-threat = Za mało Punktów Zagrożenia.
cla-error-too-many-troglodytes = W pudełku jest 11 Troglodytów, w tym najwyżej 2 Twardzieli.
cla-error-demon-in-play = W grze może być tylko jeden Demon naraz.
cla-error-too-many-demons = Scenariusz nie pozwala na więcej Demonów.

## Setting up

cla-scenario = Scenariusz
cla-goal = Cel
cla-stack = Kafle
cla-practice-note = Gra próbna: Linie Akcji, karty, czerwone pola i kafle są zmyślone, a pudełko nie jest potrzebne.
cla-screen-rotation = Obracaj ekran do grającego Demonami
cla-chance-how = Przy prawdziwych kościach wskazujesz, co wypadło. Ekran obraca się na Fazę Zagrożenia i akcje Demonów.
cla-handicaps = Wyrównywanie przewagi
cla-thin-events = Demony: cieńsza talia Wydarzeń
cla-thin-events-how = Usuń z talii Wydarzeń jedną kartę „Zagubiony” i dwie „Panika!”.
cla-extra-threat = Demony: 3 dodatkowe PZ
cla-extra-advantage = Ludzie: dodatkowa karta Przewagi
cla-extra-gift = Ludzie: dodatkowy Dar
cla-auction = Licytacja i własna drużyna
cla-auction-how = Licytujcie na zmianę w dół od 21. Kto da najmniej, gra Ludźmi i wydaje tyle punktów. Sprawdź na karcie Przedmiotu, kto może go nosić.
cla-bid = Zwycięska oferta
cla-cost = { $name }, po { $points } pkt
cla-items-of = { $name }: Przedmioty, po 2 pkt
cla-sixth-item = { $name }: mam w pudełku { $count } sztuki
cla-confirm-sixth-item = Instrukcja wymienia pięć z sześciu kart Przedmiotów. Potwierdź, że masz tę dodatkową.
cla-spent = Punkty: { $points } z { $bid }.
cla-goal-survivors = Ludzie muszą doprowadzić dwóch wojowników do Wyjścia, a Demony zabić wszystkich. Inny wynik to remis.
cla-goal-invasion = Ludzie wygrywają, gdy wojownik zaczyna rundę przy szybie, czyli na Schowku, i nie jest Wyczerpany.
cla-goal-hurts = Ludzie wygrywają, gdy znajdą i zabiją Władcę Dusz.
cla-goal-ritual = Ludzie wygrywają, jeśli Odkupiciel dożyje chwili, gdy kość rytuału pokaże 10.
cla-goal-possessed = Ludzie wygrywają, gdy powalą, a przez to uwolnią, obu Opętanych.
cla-goal-dares = Ludzie wygrywają, gdy wyniosą prawdziwy łup przez kafel Schowka.
cla-stack-survivors =
        Odłóż Wyjście, a wojowników postaw w Pokoju z Pentagramem. Resztę potasuj w stos.
        Kość D10 z wynikiem 1 oznacza jedno z przejść pokoju.
cla-stack-invasion =
        Odłóż Pokój z Pentagramem i cztery Schowki. Wojownicy zaczynają na Wyjściu.
        Potasuj Schowek w ślepym tunelu z 3 losowymi kaflami i połóż na nich 12 losowych.
cla-stack-hurts =
        Odłóż Pokój z Pentagramem, a wojowników postaw na Wyjściu. Resztę potasuj w stos.
        Kość D10 z wynikiem 1 oznacza jedno z przejść Wyjścia.
cla-stack-ritual =
        Ułóż mapę i trzy Pieczęcie według obrazka w instrukcji. Odkupiciel stoi w Pokoju z Pentagramem, wojownicy gdziekolwiek.
        Usuń z Wydarzeń cztery karty „Zagubieni” i „Troglodyta Twardziel”, a z Przewag obie „Mapy kanałów”.
cla-stack-possessed =
        Odłóż Pokój z Pentagramem i cztery Schowki. Wojownicy zaczynają na Wyjściu.
        Dwa razy potasuj losowy Schowek z 2 losowymi kaflami. Złóż oba stosy i połóż na nich 3 losowe kafle.
cla-stack-dares =
        Odłóż Wyjście i cztery Schowki. Wojownicy zaczynają w Pokoju z Pentagramem, każdy z zakrytym żetonem skarbu wybranym przez Ludzi.
        Potasuj 2 losowe Schowki z 2 losowymi kaflami i połóż na nich 8 losowych.
cla-forces-survivors = Dwóch Podziemnych Łowców, po jednym naraz.
cla-forces-invasion = Dwa Demony Walki, po jednym naraz.
cla-forces-hurts = Władca Dusz pojawia się wraz z Pokojem z Pentagramem.
cla-forces-ritual = Dwa Demony Okrucieństwa, po jednym naraz.
cla-forces-possessed = Bez wystawiania Demonów; w każdym Schowku czeka Opętany.
cla-forces-dares = Dwa Demony Zniszczenia, po jednym naraz.

## Sheets

cla-sheet-chance = Kości i ekran
cla-sheet-leave = Czy mogę opuścić kafel?
cla-sheet-spot = Jednorazowy efekt
cla-sheet-cards = Zagraj kartę
cla-sheet-advantage = Nowa karta Przewagi
cla-sheet-event = Nowa karta Wydarzenia
cla-sheet-tile = Który kafel wyłożono?
cla-sheet-bless = Pobłogosław wojownika
cla-sheet-gifts = Użyj Daru
cla-sheet-fighter = W tunelach
cla-gifts-how = Kość Odkupiciela uruchamia je w tej rundzie.
cla-sheet-reach = Który wojownik?
cla-spot-how = Zastosuj go teraz, z czasem trwania
cla-new-humans = Nowa karta Przewagi
cla-new-demons = Nowa karta Wydarzenia
cla-new-how = Złóż ją raz, a zostanie w Moim pudełku
cla-play-card = Zagraj tę kartę
cla-mover = Kto chce odejść?
cla-others = Kto jeszcze stoi na kaflu?
cla-next-tile = Następny kafel
cla-room = { $room ->
    [1] Ciasny: 1
    [3] Tunel: 3
   *[other] Pokój, Wyjście: 5
}
cla-there = Swoi, którzy już tam stoją
cla-by-hole = Z Dziury do Dziury
cla-into-room = Na Wyjście lub do Pokoju z Pentagramem ze scenariusza
cla-flooded-note = Wyjście z Zalanego Tunelu kosztuje cały RCH.
cla-verdict-unblocked = Tak: wróg nie ma przewagi liczebnej.
cla-verdict-elusive = Tak: Nieuchwytny nie podlega Blokowaniu.
cla-verdict-through-hole = Tak: Dziury nie da się zablokować.
cla-verdict-zero-movement = Nie: RCH wynosi 0.
cla-verdict-barred = Nie: ten kafel jest dla niego zamknięty.
cla-verdict-destination-full = Nie: następny kafel jest pełny.
cla-verdict-blocked = Nie: wróg ma przewagę liczebną.
cla-verdict-impressive-enemy = Nie: Imponujący wróg może cię zatrzymać.
cla-verdict-elusive-cancelled = Nie: Imponujący znosi Nieuchwytnego, a wrogów jest więcej.
cla-demons-come = Demony, które weszły do gry
cla-wounds-of = { $name }: rany
cla-next-destiny = Kości w następnym rzucie Przeznaczenia
cla-pool-die = Wyrzucona kość { $number }
cla-action-die = Kość Akcji
cla-is-out = Wyszedł na powierzchnię
cla-found = Kafel ze scenariusza odnaleziony
cla-hungry-laid = Żarłoczny Tunel jest wyłożony
cla-blessing-used = Błogosławieństwo zużyte
cla-refresh = Pozwól znów walczyć i używać Darów
cla-stop = Zakończ grę w tym miejscu

## My box

cla-group-warriors = Wojownicy
cla-group-items = Przedmioty
cla-group-gifts = Dary
cla-group-demons = Demony
cla-group-abilities = Zdolności Demonów
cla-group-advantages = Karty Przewagi
cla-group-events = Karty Wydarzeń
cla-board-how = Wstukaj liczby z karty, linia po linii, a potem talenty.
cla-cell = Linia { $line }, { $stat }: { $value }
cla-reported = Te liczby podają inni gracze. Porównaj je z kartą i zaznacz jej talenty.
cla-red-spaces = Zaznacz każde pole wydrukowane na czerwono
cla-totals-how = Przypisanie sum do pól to nasz domysł. Porównaj je ze swoją planszą.
cla-board-summary = Czerwone pola: { $count }; sumy { $totals }
cla-title = Nazwa karty
cla-numbers = Która Kość Akcji go uruchamia?
cla-on-numbers = Na wyniku { $dice }
cla-no-effects = Działa tylko na stole
cla-card-how = Dodaj to, co karta zmienia. To, co dotyczy tylko kafli, zasięgu lub położenia figurek, nie wymaga tu efektu.
cla-add-effect = Dodaj efekt
cla-what = Co robi?
cla-whom = Kogo dotyczy?
cla-how-long = Jak długo?

## The reference’s entries

cla-rule-round = Runda
    .terms = fazy kolejność tura przebieg
    .tip = Każdy modyfikator sam wygasa, gdy mija jego czas.
cla-rule-initiative = Inicjatywa
    .terms = Kości Akcji Linia Akcji RCH ATK OBR przydział kostki
    .tip = Kość wojownika wyznacza jego RCH, ATK i OBR na tę rundę.
cla-rule-exhaustion = Wyczerpanie
    .terms = Wyczerpany
    .tip = Kość na zablokowanej linii wyczerpuje: 0, 0, 3 i brak talentów.
cla-rule-gifts = Dary
    .terms = Odkupiciel aura
    .tip = Daru można użyć, gdy Odkupiciel ma jego wynik.
cla-rule-blessed = Błogosławiony
    .terms = błogosławieństwo
    .tip = Błogosławieństwo działa raz na scenariusz.
cla-rule-healing = Leczenie
    .terms = uzdrowienie
    .tip = Wyleczenie bieżącej linii znosi Wyczerpanie.
cla-rule-movement = Ruch i eksploracja
    .terms = Blokowanie Wielkość tunelu ślepy korytarz poruszanie odkrywanie
cla-rule-tiles = Kafle specjalne
    .terms = Schowek Żarłoczny Ciasny Zalany Tunel Pułapka Mechanizm Legowisko Dziura Pentagram Wyjście
    .tip = W prawdziwej grze dotknij „Kafel”, gdy wyłożysz specjalny.
cla-rule-combat = Walka
    .terms = atak trafienie odległość Garłacz Granat obrona walczyć
    .tip = Jedna kość za każdy ATK; trafia ta, która osiąga OBR.
cla-rule-wounds = Obrażenia
    .terms = rany blokowanie linii śmierć Żywotność ginie zabić
    .tip = Trafienie zabija Troglodytę, rani Demona lub blokuje linię.
cla-rule-talents = Talenty
    .terms = Rozszalały Ochroniarz Nieuchwytny Imponujący umiejętność zdolność
    .tip = Rozszalały przerzuca pudła, a Ochroniarz przejmuje trafienia.
cla-rule-destiny = Plansza Przeznaczenia
    .terms = Faza Zagrożenia kości pola czerwone
    .tip = Pola działają dopiero po umieszczeniu ostatniej kości.
cla-rule-muster = Wystawianie wojowników
    .terms = Punkty Zagrożenia PZ Troglodyci Demon posiłki przyzywanie koszt
    .tip = Punkty Zagrożenia można zachować na później.
cla-rule-cards = Karty i Przedmioty
    .terms = Przewaga Wydarzenie Zdarzenie
    .tip = Aplikacja pamięta efekt karty, dopóki trwa.
cla-rule-abilities = Zdolności Demonów
    .terms = zdolność specjalna Łowca Władca Dusz Okrucieństwa Zniszczenia
    .tip = Aplikacja stosuje to, co mówi karta Demona.
cla-rule-solo = Demony w grze solo
    .terms = samemu jeden gracz przeciwnik automat zasada domowa priorytety
    .tip = Zasada domowa: aplikacja decyduje za Demony, a ty je przesuwasz.
cla-rule-survivors = Ocaleni
    .terms = scenariusz Powiew z Powierzchni Wyjście wygrana koniec gry
    .tip = Idź za Powiewem: po wyniku 10 pojawia się Wyjście.
cla-rule-invasion = Powstrzymując Inwazję
    .terms = scenariusz szyb ładunki wygrana koniec gry
    .tip = Dotrzyj do szybu i zacznij tam rundę bez Wyczerpania.
cla-rule-hurts = Uderzaj tam, gdzie boli
    .terms = scenariusz Władca Dusz artefakt wygrana koniec gry
    .tip = Po wyniku 8 pojawia się pokój Władcy Dusz.
cla-rule-ritual = Rytuał
    .terms = scenariusz Pieczęcie wygrana koniec gry
    .tip = Chroń Odkupiciela, aż kość pokaże 10.
cla-rule-possessed = Opętani
    .terms = scenariusz egzorcyzm wygrana koniec gry
    .tip = Pierwszy powalony Opętany dołącza do Ludzi.
cla-rule-dares = Złoto dla Zuchwałych
    .terms = scenariusz skarb łup wygrana koniec gry
    .tip = Tylko jeden z czterech żetonów to prawdziwy łup.
cla-rule-auction = Wyrównywanie przewagi i licytacja
    .terms = aukcja drużyna punkty równowaga
cla-rule-corrections = Poprawki i Moje pudełko
    .terms = popraw stół cofnij wartości
    .tip = Prawdziwy stół ma zawsze rację.
