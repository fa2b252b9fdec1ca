## Sheets

tec-sheet-opening = Początek gry
tec-sheet-old-one-mat = Arkusz Przedwiecznego
tec-sheet-bag = Worek
tec-sheet-assistant = Asystent
tec-sheet-new-assistant = Dodaj asystenta
tec-sheet-roll = Rzut kośćmi
tec-sheet-curses = Który tor jest przeklęty?
tec-sheet-portals = Pieczęć
tec-sheet-ending = Koniec gry
tec-sheet-towns = Nazwy kart miasta
tec-sheet-new-evening = Nowa rozgrywka

## Starting

jtw-start = Zacznij
jtw-choose-old-one = Po wskazówki wybierz Przedwiecznego
jtw-needs-old-one = Najpierw wybierz Wielkiego Przedwiecznego, nad kołem.
jtw-outcomes = Dobrane macki i rzuty
jtw-ask-old-one-town = Aby zacząć, dotknij karty, na której stoi
jtw-hint-towns = Karta 1 leży najdalej od ciebie, a następne zgodnie z ruchem wskazówek.
jtw-new-evening-about = Zaczniesz z nowym workiem i bez Przedwiecznego. Obecna rozgrywka zostanie w zapisanych grach.
jtw-set-up = Przygotowanie: połóż je na kartach miasta.
jtw-already-set-up = Już rozłożone
jtw-ask-mat = Czy te dane z drugiej ręki pasują do arkusza?
jtw-strength-track = Siła:
jtw-energy-spaces = Pola energii:
jtw-different = Jest inaczej
jtw-confirm = Arkusz się zgadza
jtw-confirm-and-spin = Zgadza się: zakręć

## The turn

jtw-real-wheel = Prawdziwe koło
jtw-your-turn = Twoja tura
jtw-turn-of = Tura: { $name }
jtw-done = Gotowe
jtw-spin-for = Zakręć: { $name }
jtw-spin-for-you = Zakręć na swoją turę
jtw-spinning = Koło się kręci…
jtw-phase = Faza { $number }
jtw-roll = Rzuć
jtw-cursed = Klątwa
jtw-sealed = Pieczęć
jtw-game-over = Koniec gry
jtw-full = Tor był pełny
jtw-not-full = Tor nie był pełny
jtw-full-hint = Tor był pełny? Dotknij elementu.

## Instructions

jtw-steps = Co zrobić
jtw-undone = Cofnięto. Wycofaj te kroki, od ostatniego.
jtw-old-one-returns = { $name } wraca: { $town }.
jtw-to = (cel: { $place })
jtw-towns = karty { $numbers }
jtw-your-mat = twój arkusz
jtw-its-mat = własny arkusz
jtw-recover = Przenieś dowolną mackę z arkusza kroczących na arkusz odrzucania.
jtw-chaos = Przenieś mackę chaosu z puli ogólnej na arkusz odrzucania.
jtw-extra-draw = Jedna macka więcej, wliczona w B.
jtw-power = Moc { $colour }: { $towns }.
jtw-power-blocked = Portal { $colour } jest zamknięty, więc ta moc nie działa.
jtw-substitute = Gdy brak:
jtw-or-else = a potem { $piece }
jtw-curse-heading = Klątwa.
jtw-cursed-track = Klątwa: { $track }
jtw-curse-madness = Macki z tego toru i nadmiarowa idą na arkusz kroczących.
jtw-curse-shamblers = Kroczący z tej karty i nadmiarowy wracają na arkusz. Odrzuć z niej mackę mocy i uzupełnij ją z puli.
jtw-curse-energy = Tor energii i arkusz odrzucania idą do worka. Siła +1.
jtw-curse-temperament = Wszystkie trzy macki tego koloru idą na arkusz kroczących. Obłęd +1.
jtw-curse-chaos = Chaos z tego toru i nadmiarowa macka wracają do puli ogólnej.
jtw-strength-now = Siła wynosi teraz { $count }.
jtw-delirium-now = Obłęd wynosi teraz { $count }.
jtw-loses = { $name } traci:
jtw-takes = { $name } bierze:
jtw-stays = zostaje: { $town }.
jtw-reveal = { $town }: odkryj stronę.
jtw-reveal-own-town = Odkryj stronę na karcie z asystentem.
jtw-drawn = Z worka:
jtw-collects = Zbiera:
jtw-pays = Płaci:
jtw-you-pay = Płacisz:
jtw-translated = Bierze stronę. Dołóż jej znaczniki do księgi; macka chaosu z każdego ukończonego rzędu i kolumny idzie na arkusz odrzucania. Wyłóż nową stronę, zakrytą.
jtw-tries-banish = Cel wygnania:
jtw-tries-seal = Rzuca na { $portal }:
jtw-reroll = ponownie:
jtw-topmost = Najwyższy
jtw-discards = Odrzuć stamtąd macki { $colour }: do { $count }.
jtw-slot = { $slot ->
    [0] lewe
   *[other] prawe
} pole { $colour }
jtw-sealed-slot = Pieczęć: { $slot }
jtw-portal-closed = Portal się zamyka, a jego moc ustaje. Odrzuć wszystkie macki { $colour } z arkusza kroczących.
jtw-fails = { $step ->
    [translate] Nie może tłumaczyć.
    [seal] Niczego nie pieczętuje.
   *[banish] Nikogo nie wygania.
}
jtw-phase-two = Odwróć arkusz Przedwiecznego i kartę pomocy; siła wraca na początek. Tor energii i arkusz odrzucania idą do worka. Odtąd zamiast tłumaczyć pieczętujesz portale na karcie z Przedwiecznym. Nikogo on nie blokuje, a asystenci idą za macką wskaźnika.

## Questions

jtw-ask-draw = Dobierz mackę z worka. Która to?
jtw-ask-die = Rzuć kośćmi i dotknij każdego wyniku.
jtw-ask-discard-curse = Klątwa energii. Co leży na arkuszu odrzucania?
jtw-ask-discard = Zaczyna się faza 2. Co leży na arkuszu odrzucania?
jtw-ask-bag = Wysyp worek. Co w nim było?
jtw-ask-share = Ile macek { $colour } bierze { $name }?
jtw-ask-shamblers = Kroczący na tej karcie, od dołu?
jtw-ask-tentacles = Dotknij pierwszego zestawu macek, który w całości leży na karcie tej postaci.
jtw-ask-page = Jeśli te macki wystarczą na stronę, wskaż jej koszt:
jtw-ask-rerolls = Ile przerzutów podaje teraz tor obłędu?
jtw-ask-die-faces = Jakie sześć ścianek ma kość?
jtw-hint-die-faces = Obejrzyj jedną kość i dotknij pasującego zestawu. Pytamy tylko raz.
jtw-book-full = Kończy księgę
jtw-then-rune = Runa:
jtw-hint-book-full = Kończy księgę? Zaznacz to przed wyborem runy.
jtw-tap-rune = Dotknij runy strony
jtw-answer-empty-bag = Jest pusty
jtw-answer-cannot-pay = Nie może zapłacić
jtw-answer-bag = Zawartość worka: { $count }
jtw-answer-discard = { $count ->
    [0] Arkusz odrzucania jest pusty
   *[other] Włóż do worka: { $count }
}
jtw-answer-share = { $count ->
    [0] Nie bierze żadnej
   *[other] Bierze: { $count }
}
jtw-answer-rerolls = { $count ->
    [0] Bez przerzutów
   *[other] Przerzuty: { $count }
}
jtw-answer-shamblers = { $count ->
    [0] Nie ma kroczących
    [one] Tylko ten kroczący
   *[other] Ci kroczący: { $count }
}
jtw-answer-no-tentacles = Żadnej z nich
jtw-answer-page = Tłumaczenie z runą { $colour }

## The player’s turn, and corrections

jtw-hint-roll = Wygnanie: kość za każdego kroczącego. Pieczęć: kość za każdą pasującą runę. Przerzut: rzuć ponownie tyloma kośćmi.
jtw-hint-curses = Klątwa spada, gdy trzeba coś dołożyć na pełny tor.
jtw-madness-track = Tor szaleństwa na karcie
jtw-track-madness = Tor { $colour } na karcie miasta
jtw-track-shamblers = Tor kroczących
jtw-track-energy = Tor energii
jtw-track-temperament = Twój tor opanowania
jtw-track-chaos = Twój tor chaosu
jtw-ask-seal = Które pole zostało zapieczętowane?
jtw-sealed-slots = Zapieczętowane pola
jtw-range-now = Teraz w zasięgu: { $towns }.
jtw-correct-town = Jego karta; dotknij, aby poprawić
jtw-count-bag = Wpisz wszystkie pięć liczb
jtw-hint-bag = Gdy dobiera aplikacja, trzymaj macki z worka na odkrytym stosie.
jtw-next-spin = Następne zakręcenie
jtw-player = Gracz
jtw-save-names = Zapisz nazwy

## Assistants

jtw-add-assistant = Dodaj asystenta
jtw-remove-assistant = Usuń tego asystenta
jtw-its-character = Jego znacznik
jtw-ask-assistant-town = Aby go dodać, dotknij karty, na której stoi
jtw-hint-orders = W turze jego gracza możesz tu wydawać jego macki i kupować mu akcje.
jtw-spend-title = Stojąc z nim, wydaj jego mackę
jtw-spend = Wydaj jego mackę: { $colour }
jtw-its-chaos = Jego
jtw-my-chaos = Moja
jtw-its-mat-title = Arkusz postaci

## Copying the wheel

jtw-wheel-done = To moje koło
jtw-wheel-at = Koło przy karcie ({ $town }): { $symbols }
jtw-edge-of = Krawędź karty ({ $town }): { $colours }
jtw-wheel-symbols = { $town } (1 leży najdalej od ciebie): dotknij symboli koła przy niej, zgodnie z ruchem wskazówek. Podwójnego dwa razy.
jtw-wheel-colours = { $town }: jej kolory przy kole, zgodnie z ruchem wskazówek wokół koła
jtw-edge-length = Symbole na krawędzi
jtw-irregular-edge = To żaden z tych układów
jtw-next-town = Dalej
jtw-wheel-check = Porównaj to ze stołem. Dotknij pola, aby wpisać je od nowa.

## The reminder card

jtw-card-power-trigger = Działa, gdy kolor wypadnie na kole i gdy klątwa spadnie na tor tego koloru na karcie miasta. Zamknięty portal wyłącza swój kolor.
jtw-card-turn = Faza { $phase }. Koło:
    .text = A symbol; B macki na kartę z przodu; C kroczący i D Przedwieczny na kartę z tyłu.
jtw-card-actions = Trzy akcje
    .text = i po jednej za mackę chaosu. Chaos zastępuje też każdy kolor.
jtw-card-move = Ruch
    .text = { $phase ->
        [1] o 1 + strach; Przedwieczny blokuje, od niego najpierw odejdź. Odkryj stronę, dobierz za kroczących.
       *[2] o 1 + strach. Dobierz za kroczących.
    }
jtw-card-collect = Zbierz
    .text = 1 + chciwość macek, bez klątwy.
jtw-card-banish = Wygnaj:
    .text = kość za kroczącego; płać najwyższą w jego kolorze. Odrzuć 1 + furia z arkusza kroczących.
jtw-card-translate = Tłumacz:
    .text = zapłać, weź runę. Odrzuć chaos pełnego rzędu i kolumny. Nowa strona zakryta.
jtw-card-seal = Pieczętuj
    .text = przy Przedwiecznym: kość za pasującą runę, do 3. Osiągnij liczbę i połóż mackę tego koloru.
jtw-card-town = Akcja miasta:
    .text = według karty, każda raz na turę.
jtw-card-curses = Klątwy
    .text = gdy pełny tor dostaje jeszcze jeden element:
jtw-card-madness = Szaleństwo:
    .text = na arkusz kroczących; działa moc.
jtw-card-shamblers = Kroczący:
    .text = na arkusz; odrzuć z karty mackę mocy i uzupełnij ją z puli.
jtw-card-energy = Energia:
    .text = do worka, z odrzuconymi; siła +1.
jtw-card-temperament = Opanowanie:
    .text = na arkusz kroczących; obłęd +1.
jtw-card-chaos = Chaos:
    .text = do puli ogólnej.
jtw-card-assistant = Asystent
jtw-card-step-move = idzie za { $phase ->
    [1] przodem
   *[2] macką
} wskaźnika
jtw-card-step-draw = dobiera
jtw-card-step-reveal = odkrywa
jtw-card-step-collect = zbiera chciwość, furię, strach, od dolnego rzędu
jtw-card-step-seal = pieczętuje kolor z największą liczbą run, od lewej
jtw-card-step-translate = tłumaczy, gdy go stać
jtw-card-step-banish = wygania kolor, którego ma najwięcej, od góry
