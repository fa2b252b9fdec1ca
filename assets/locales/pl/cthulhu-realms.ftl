cr-about = Zdrowie Psychiczne, pule tury i Lokacje, dla 2–4 graczy.

## Things

cr-player = Gracz
cr-name = Imię
cr-sanity = Zdrowie Psychiczne
cr-mad = W obłędzie
cr-incoming = Utrata do zadania
cr-games-won = Wygrane
cr-sanity-of = Zdrowie ({ $name })
cr-wins-of = Wygrane ({ $name })
cr-player-count = { $count } graczy
cr-players-two = Dwóch graczy
cr-players-three = Trzech graczy
cr-players-four = Czterech graczy
cr-kind-plain = Lokacja
cr-kind-sanctum = Świątynia
cr-kind-nexus = Nexus
cr-kind-both = Świątynia i Nexus
cr-chart-first = Zdrowie, miejsce 1
cr-chart-second = Zdrowie, miejsce 2
cr-chart-third = Zdrowie, miejsce 3
cr-chart-fourth = Zdrowie, miejsce 4

## Setting up

cr-how-many = Liczba graczy
cr-seats-about = { $count ->
    [2] Gracz 1 siedzi przy dolnej krawędzi telefonu. Imiona nie są wymagane.
   *[other] Od lewego dolnego rogu telefonu, zgodnie z ruchem wskazówek zegara. Imiona nie są wymagane.
}
cr-choose-first = Sami wybieramy, kto zaczyna
cr-who-starts = Kto zaczyna?
cr-who-starts-about = Według instrukcji ten, kto ostatnio popadł w obłęd.
cr-first = Zaczyna { $name }.
cr-practice-note = Karty nie są potrzebne: każda tura dostaje wymyśloną przez nas rękę. Jeśli trzymasz telefon w dłoni, wyłącz niżej obracanie.
cr-hands-title = Karty na start, w kolejności tur
cr-deck-title = Talia każdego gracza
cr-deck = Potasuj { $followers } Wyznawców, { $goons } Zbirów i { $initiates } Wtajemniczonych.
cr-available-title = Dostępne karty
cr-available = Potasuj wspólną talię i wyłóż { $rows ->
    [1] na środku rząd { $cards } odkrytych kart
   *[other] po { $cards } odkryte karty między sąsiadami ({ $rows } rzędy)
}. Obok połóż resztę talii, obrazkiem do góry, i stos { $initiates } pozostałych Wtajemniczonych.
cr-begin = Zacznij pierwszą turę

## A turn

cr-turn = Tura { $number }
cr-turn-practice = Tura { $number } · wymyślona ręka
cr-pool-gather = Utrata
cr-pool-gain = Moc
cr-pool-spend = Wydaj
cr-pools = Utrata do zadania: { $loss }. Moc Przyzywania: { $power }.
cr-key-gather = Dodaj { $count } do utraty
cr-key-gain = Zyskaj { $count } Mocy
cr-key-spend = Wydaj { $count } Mocy
cr-change = { $name }: Zdrowie { $by }
cr-deal-now = Zadaj teraz
cr-end-turn = { $count ->
    [0] Zakończ turę
   *[other] Zadaj { $count } i zakończ turę
}
cr-pass = Zakończ turę bez zadawania reszty
cr-offer = { $name } straci { $sanity } Zdrowia{ $count ->
    [0] {""}
    [one] {" "}i Lokację
    [few] {" "}i { $count } Lokacje
   *[many] {" "}i { $count } Lokacji
}.
cr-offer-shielded = { $name } zostaje za Świątynią{ $count ->
    [0] {""}
    [one] , ale straci Lokację
    [few] , ale straci { $count } Lokacje
   *[many] , ale straci { $count } Lokacji
}.
cr-unspent = Niewydana Moc ({ $count }) przepadnie.
cr-both-neighbours = Utrata trafia w całości obu sąsiadów.
cr-draw-up = Na koniec tury odrzuć wszystko poza Lokacjami, a potem dociągnij 5 kart.

## The sentence and the moves

cr-loses = { $name } traci { $count } Zdrowia
cr-gains = { $name } zyskuje { $count } Zdrowia
cr-stays-shielded = { $name } jest za Świątynią
cr-has-loss = { $name } ma { $count } utraty do zadania.
cr-has-power = { $name } ma { $count } Mocy do wydania.
cr-falls = { $location } ulega zniszczeniu.
cr-hand-gives = Nowa ręka daje { $loss } utraty{ $sanity ->
    [0] {" "}i { $power } Mocy
   *[other] , { $power } Mocy i { $sanity } Zdrowia
}.
cr-move-discard = odrzuca
cr-move-play = wykłada
cr-move-take-back = zabiera
cr-move-put-back = przywraca
cr-move-box = wszystkie karty do pudełka
cr-move-restore = odzyskuje swoje karty{ $count ->
    [0] {""}
   *[other] , w grze ma
}
cr-row-to-box = { $count } karty między nimi do pudełka
cr-row-from-deck = { $count } karty z talii między nich
cr-row-to-deck = { $count } nowe karty wracają na talię
cr-row-from-box = { $count } stare karty wracają z pudełka
cr-show-keypad = Klawisze

## Facing

cr-sheet-facing = Obracanie ekranu
cr-facing = Obracaj w stronę gracza
cr-facing-about = Zostaw włączone, gdy telefon leży między wami. Wyłącz, gdy trzyma go jedna osoba albo siedzicie po jednej stronie.

## Locations

cr-sheet-locations = Lokacje
cr-locations-of = { $name }:{ $count ->
    [0] {""}
   *[other] {" "}Lokacje:
}
cr-add-short = dodaj Lokację
cr-no-locations = Nie ma Lokacji w grze.
cr-add-title = Dodaj Lokację
cr-kind-label = Rodzaj
cr-add-sanity = Dotknij jej Zdrowia Psychicznego, by ją dodać
cr-add = Dodaj: { $location }
cr-hit = Zadaj utratę: { $location } ({ $name })
cr-deal-some = { $count ->
    [0] Zadaj
   *[other] Zadaj { $count }
}
cr-deal-to = { $label }: { $location } ({ $name })
cr-deal-rest = Zadaj { $count } graczowi
cr-destroy = Zniszcz
cr-destroy-one = Zniszcz: { $location } ({ $name })

## Prerequisites

cr-sheet-marks = Warunki wstępne
cr-marks = Warunki
cr-marking = Zaznacz: { $mark }
cr-mark-yellow = Żółta
cr-mark-purple = Fioletowa
cr-mark-green = Zielona
cr-mark-black = Czarna
cr-mark-entity = Istota
cr-mark-artifact = Artefakt
cr-mark-location = Lokacja
cr-mark-discarded = Odrzucenie
cr-mark-abjured = Wyparcie
cr-in-play = { $count ->
    [0] brak w grze
    [1] 1: nie dla siebie
   *[other] 2+: dla każdej
}
cr-happened = { $count ->
    [0] jeszcze nie
   *[other] było w tej turze
}
cr-never-its-own = Karta nigdy nie spełnia własnego Warunku wstępnego: potrzeba innej karty.
cr-marks-about = Zaznaczanie jest dobrowolne, a znaki znikają z końcem tury. Kolory twoich Lokacji też się liczą.

## Eliminations and endings

cr-eliminated = { $name } { $count ->
    [one] popada
   *[other] popadają
} w obłęd.
cr-pair = { $one } i { $other }
cr-play-on = Gotowe, gramy dalej
cr-sheet-empty-deck = Koniec talii
cr-deck-about = Gdy we wspólnej talii nie ma już kart, gra się kończy i wygrywa najwyższe Zdrowie Psychiczne.
cr-deck-undealt = Część zebranej utraty nie została zadana. Liczy się tylko wtedy, gdy najpierw ją zadasz.
cr-deck-out = Zakończ grę
cr-tie = Remis w Zdrowiu Psychicznym
cr-tie-about = Policzcie wszystkie swoje karty: w talii, na ręce, na stosie kart odrzuconych i w grze.
cr-compare = Porównaj liczbę kart
cr-nobody-wins = Nikt nie wygrywa.
cr-rematch = Rewanż
cr-last-moves = Ostatni krok przeniósł te karty.
cr-story-mad = { $name } { $count ->
    [one] popada
   *[other] popadają
} w obłęd w turze { $turn }.
cr-story-attack = Najcięższy cios zadaje { $name }: { $target } traci { $count } Zdrowia.
cr-ending-last-sane = Ostatni przy zdrowych zmysłach
    .why = Pozostali stracili całe Zdrowie Psychiczne.
cr-ending-most-sanity = Wygrana Zdrowiem
    .why = Skończyła się wspólna talia, więc wygrywa najwyższe Zdrowie Psychiczne.
cr-ending-most-cards = Wygrana liczbą kart
    .why = Wspólna talia skończyła się przy remisie w Zdrowiu Psychicznym, więc decyduje liczba kart.
cr-ending-all-mad = Ogólny obłęd
    .why = Wspólna talia skończyła się przy remisie i w Zdrowiu Psychicznym, i w liczbie kart.

## Fixing the table

cr-fix-about = Tu nie działa żadna osłona. Zdrowie powyżej 0 przywraca gracza do gry.
cr-printed = Jej Zdrowie
cr-damage = Utracone w tej turze
cr-remove = Usuń: { $location }

## What happened

cr-turn-begins = Turę zaczyna { $name }.
cr-hand = Zagrano wymyśloną rękę.
cr-gathered = Zebrana utrata Zdrowia Psychicznego rośnie o { $count }.
cr-gained = Moc Przyzywania rośnie o { $count }.
cr-spent = Wydano { $count } Mocy Przyzywania.
cr-sanity-goes = { $name }: Zdrowie Psychiczne zmienia się z { $from } na { $to }.
cr-built = { $name } wprowadza do gry: { $location }.
cr-damaged = { $name }: { $location } ma jeszcze { $count } Zdrowia Psychicznego.
cr-destroyed = { $name }: { $location } ulega zniszczeniu i trafia na stos kart odrzuconych.
cr-shielded = { $name } wciąż ma Świątynię, więc nie traci Zdrowia Psychicznego.
cr-loss-lapsed = { $name }: niezadana utrata ({ $count }) przepada.
cr-power-lapsed = Niewydana Moc Przyzywania ({ $count }) przepada.
cr-healed = { $name }: { $location } odzyskuje całe Zdrowie Psychiczne.
cr-fixed = Poprawiono stół.

cr-error-wrong-stage = Teraz nie można tego zrobić.
cr-error-no-such-target = Tego nie ma już w grze.
cr-error-not-neighbour = Zdolność sięga tylko ciebie i twoich sąsiadów.
cr-error-shielded-by-sanctum = Tego gracza osłania Świątynia. Najpierw zniszcz wszystkie Świątynie.
cr-error-shielded-by-nexus = Tę Lokację osłania przed utratą Nexus. Najpierw zniszcz każdy Nexus.
cr-error-no-incoming-loss = Nie ma utraty do zadania. Dodaj ją klawiszami z liczbami.
cr-error-insufficient-power = Nie ma tyle Mocy Przyzywania.
cr-error-too-many-locations = Aplikacja pamięta najwyżej 12 Lokacji jednego gracza.
cr-error-invalid-names = Każdy gracz musi mieć inne imię, najwyżej 16 znaków.
cr-error-nobody-sane = Przynajmniej jeden gracz musi mieć Zdrowie Psychiczne.
cr-error-invalid-value = Stół nie może tak wyglądać.

## The reference

cr-rule-set-up = Przygotowanie gry
    .terms = Gracz Rozpoczynający ręka talia Wyznawca Zbir Wtajemniczony Dostępne karty start początek zaczyna
    .tip = Gracz Rozpoczynający dociąga mniej kart, bo ma przewagę pierwszej tury.
cr-rule-turn = Tura
    .terms = zagranie odrzucenie dociąganie ręka
    .tip = Zsumuj utratę z kart klawiszami z liczbami. Duży przycisk ją zada i zakończy turę.
cr-rule-sanity = Zdrowie Psychiczne
    .terms = życie zyskanie mata
    .tip = Dotknij lub przytrzymaj − i + na panelu, by zmienić Zdrowie. Przy 0 gracz odpada.
cr-rule-loss = Utrata Zdrowia Psychicznego
    .terms = obrażenia atak podział pula
    .tip = Strzałka na panelu pokazuje wynik najlepszego podziału. Dotknij Lokacji, by podzielić inaczej.
cr-rule-power = Moc Przyzywania
    .terms = kupowanie koszt zdobycie kupić zakup
    .tip = Wybierz Moc lub Wydaj, a potem liczbę. Niewydana Moc przepada z końcem tury.
cr-rule-locations = Lokacje
    .terms = Lokacja zniszczenie
    .tip = Lokacja zostaje w grze, aż w jednej turze straci całe Zdrowie albo zniszczy ją zdolność.
cr-rule-shields = Świątynia i Nexus
    .terms = tarcza osłona
    .tip = Świątynia osłania właściciela. Nexus osłania jego pozostałe Lokacje.
cr-rule-prerequisites = Warunki wstępne
    .terms = warunek kolor typ Istota Artefakt
cr-rule-abilities = Zdolności
    .terms = dociągnięcie odrzucenie podwójna strzałka
cr-rule-abjure = Wypieranie
    .terms = Wyparcie usunięcie pudełko wyprzeć
cr-rule-neighbours = Gra dla 3 lub 4 graczy
    .terms = sąsiad sąsiedzi
cr-rule-elimination = Eliminacja
    .terms = obłęd odpadnięcie śmierć szaleństwo
    .tip = Gracz bez Zdrowia Psychicznego od razu odpada.
cr-rule-ending = Koniec gry
    .terms = wygrana remis talia wynik rewanż zwycięstwo przegrana
    .tip = Wygrywa ostatni przy zdrowych zmysłach. Jeśli wcześniej skończy się talia, wskaż to w menu.
cr-rule-practice = Gra próbna
    .terms = wymyślona ręka
    .tip = Te ręce są wymyślone. W prawdziwej grze wpisujesz to, co dają twoje karty.
