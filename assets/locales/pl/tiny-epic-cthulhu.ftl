tec-about = Koło, worek, asystent i wszystkie klątwy.

## Rzeczy

tec-none = brak
tec-empty = puste
tec-open = otwarte
tec-tentacles = Macki
tec-tentacle-fear = strach
tec-tentacle-rage = furia
tec-tentacle-greed = chciwość
tec-tentacle-chaos = chaos
tec-tentacle-eldritch = moc
tec-any-madness = dowolne szaleństwo
tec-shambler = kroczący
tec-shamblers = Kroczący
tec-shamblers-upwards = Kroczący, od dołu
tec-figures = Znaczniki
tec-town = Karta miasta
tec-town-unnamed = Karta { $number }
tec-action = Akcja
tec-page = Strona
tec-pages = Strony
tec-page-hidden = zakryta
tec-page-open = odkryta…
tec-page-aloud = strona: koszt { $cost }; numery { $numbers }; runa: { $rune }
tec-runes = Runy
tec-strength = Siła
tec-energy = Energia
tec-draws = Macki na zakręcenie
tec-delirium = Obłęd
tec-rerolls = Przerzuty
tec-phase = Faza
tec-portals = Portale
tec-die = Kość: { $value }
tec-dice = { $count ->
    [one] 1 kość
    [few] { $count } kości
   *[many] { $count } kości
}
tec-chart-shamblers = Kroczący w mieście
tec-chart-delirium = Najwyższy obłęd
tec-piece-tentacle = { $count ->
    [one] macka
    [few] macki
   *[many] macek
} { $colour ->
    [fear] strachu
    [rage] furii
    [greed] chciwości
    [chaos] chaosu
   *[eldritch] mocy
}
tec-piece-shambler = { $count ->
    [one] kroczący
    [few] kroczących
   *[many] kroczących
} { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-piece-rune = { $count ->
    [one] runa
    [few] runy
   *[many] run
} { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-piece-new-page = { $count ->
    [one] zakryta strona
    [few] zakryte strony
   *[many] zakrytych stron
}
tec-piece-token = { $count ->
    [one] znacznik
    [few] znaczniki
   *[many] znaczników
} w rzędzie { $row }
tec-piece-flipped = strona fazy 2
tec-chip-figure = { $name } tutaj
tec-chip-face-up = odkryta { $page }
tec-chip-flip = odwróć arkusz na fazę { $phase }
tec-location-portal = portal { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
} { $number }
tec-location-necronomicon = Necronomicon
tec-location-shambler-mat = Arkusz kroczących
tec-location-discard = Arkusz odrzucania
tec-location-supply = Pula ogólna
tec-location-bag = Worek
tec-location-deck = Talia stron
tec-location-out-of-play = poza grę
tec-short-bag = Worek
tec-short-discard = Odrzucone
tec-short-shambler-mat = Ark. krocz.
tec-short-supply = Pula
tec-track-madness = { $owner }, tor { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-track-shamblers = { $owner }, tor kroczących
tec-track-energy = tor energii
tec-track-temperament = { $owner }, tor { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-track-chaos = { $owner }, tor chaosu
tec-symbol-fear = moc strachu
tec-symbol-rage = moc furii
tec-symbol-greed = moc chciwości
tec-symbol-recover = odzyskanie
tec-symbol-chaos = chaos
tec-symbol-extra-draw = dodatkowa macka
tec-symbol-does-fear = Niebieska moc
tec-symbol-does-rage = Czerwona moc
tec-symbol-does-greed = Zielona moc
tec-symbol-does-recover = Macka z arkusza kroczących na arkusz odrzucania
tec-symbol-does-chaos = Macka chaosu na arkusz odrzucania
tec-symbol-does-extra-draw = Dobierz o jedną więcej
tec-old-one = Wielki Przedwieczny
tec-old-one-nyarlathotep = Nyarlathotep
tec-old-one-yog-sothoth = Yog-Sothoth
tec-old-one-yig = Yig
tec-old-one-cthulhu = Cthulhu
tec-investigator-detective = Detektyw
tec-investigator-officer = Policjant
tec-investigator-historian = Historyczka
tec-investigator-scientist = Naukowiec
tec-investigator-doctor = Lekarka
tec-investigator-priest = Ksiądz
tec-assistant-named = { $name } (asystent)
tec-ability-detective = Detektyw: odkrywa też strony mijanych kart miasta.
tec-ability-officer = Policjant: za wygnanie płaci dowolnym kolorem.
tec-ability-historian = Historyczka: może tłumaczyć stronę z sąsiedniej karty.
tec-ability-scientist = Naukowiec: przy wygnaniu i tłumaczeniu 2 macki jednego koloru to 1 innego.
tec-ability-doctor = Lekarka: dobierając, może odłożyć jedną mackę i dobrać inną.
tec-ability-priest = Ksiądz: po wygnaniu wybiera kolor macek z arkusza kroczących.
tec-ability-other = Coś innego: użyję do tego „Popraw stół”
tec-practice-town-library = Biblioteka
    .to = do Biblioteki
tec-practice-town-docks = Doki
    .to = do Doków
tec-practice-town-chapel = Kaplica
    .to = do Kaplicy
tec-practice-town-market = Targ
    .to = na Targ
tec-practice-town-tower = Wieża
    .to = do Wieży

## Nowa gra

tec-difficulty = Poziom trudności
tec-difficulty-normal = Podstawowy
tec-difficulty-hard = Wysoki
tec-difficulty-madness = Szalony
tec-seating = Kto gra
tec-seating-solo = Solo
tec-seating-solo-two-assistants = Solo, dwóch asystentów
tec-seating-two = 2 graczy
tec-seating-two-with-assistants = 2 graczy, każdy z asystentem
tec-seating-three = 3 graczy
tec-seating-three-with-assistant = 3 graczy i asystent
tec-seating-four = 4 graczy
tec-seating-no-players = Bez graczy: pokaz
tec-seat-player = Gracz: { $name }
tec-seat-assistant = Asystent: { $name }
tec-join = Dołącz do trwającej gry
tec-real-wheel = Używaj prawdziwego koła
tec-real-bag = Używaj prawdziwego worka
tec-real-dice = Używaj prawdziwych kości
tec-seeded-wheel = Używaj koła z aplikacji
tec-seeded-bag = Używaj worka z aplikacji
tec-seeded-dice = Używaj kości z aplikacji
tec-practice-note = Pudełko próbne: koło, karty miasta, strony i kości wymyśliliśmy sami. Nie potrzebujesz planszy.
tec-start-join = Wprowadź stan stołu

## Tura

tec-status = Faza { $phase } · { $step }
tec-status-wheel = krok 1: koło
tec-status-done = tura rozegrana
tec-status-assistant = krok 2: jego akcje
tec-status-actions = { $count ->
    [one] została 1 akcja
    [few] zostały { $count } akcje
   *[many] zostało { $count } akcji
}
tec-before-spin = przed zakręceniem
tec-spin-for = { $role ->
    [assistant] Zakręć i rozegraj asystenta: { $name }
   *[player] Zakręć kołem: { $name }
}
tec-end-and-spin = { $role ->
    [assistant] Zakończ turę, zakręć i rozegraj asystenta
   *[player] Zakończ turę i zakręć: { $name }
}
tec-bought = { $action } (za mackę chaosu)
tec-move = Ruch: { $town }
tec-collect = Zbierz: { $tentacles }
tec-collect-more = Zbierz też: { $tentacles } (ta sama akcja)
tec-banish = Wygnaj kroczącego { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-town-action = Akcja miasta: { $town }
tec-translate = Przetłumacz stronę
tec-translate-in = Przetłumacz stronę: { $town }
tec-seal = Zapieczętuj { $portal }
tec-help = Kup mu akcję za mackę chaosu
tec-help-payer = Czyja macka chaosu
tec-help-named = { $name } (za mackę chaosu): { $action }
tec-order-translate = Przetłumacz
tec-order-banish = Wygnaj
tec-order-seal = Zapieczętuj
tec-tray = Na twojej karcie miasta
tec-tray-take = Zbierz
tec-tray-banish = Wygnaj
tec-tray-seal = Pieczęć
tec-tray-town = Akcja
tec-orders = Zleć
tec-reroll = Przerzuć
tec-on-space = { $action } (pole { $number })
tec-direction-clockwise = Idź zgodnie z ruchem wskazówek
tec-direction-anticlockwise = Idź przeciwnie do ruchu wskazówek
tec-action-buy-action = Kup dodatkową akcję za mackę chaosu
tec-action-spin = Koło: { $symbol }, { $town }
tec-action-draw = Dobrano: { $tentacle }
tec-action-page = Odkryj stronę
tec-action-to-discard = Na arkusz odrzucania: { $colour }
tec-action-colour = Wybierz: { $colour }
tec-action-town = Wybierz: { $town }
tec-action-give = Jedną dostaje: { $name }
tec-action-give-all = Rozdziel wszystkie najbezpieczniej
tec-action-keep-all = Zatrzymaj i dobierz resztę
tec-action-keep = Zatrzymaj tę
tec-action-swap = Odłóż i dobierz inną
tec-action-keep-roll = Zostaw ten rzut
tec-action-seal-with = Zapieczętuj macką: { $payment }
tec-action-pay = Zapłać: { $payment }
tec-action-banish = { $banish }, zapłać: { $payment }
tec-action-reroll = Przerzuć: { $dice }
tec-action-decline = Zrezygnuj
tec-action-enter-value = Wartość z pudełka: { $name }
tec-action-set-towns = Tak leżą karty
tec-action-set-facing = Ułożenie koła
tec-action-correct = Popraw stół
tec-ask-recover = Odzyskanie: którą mackę przenieść z arkusza kroczących na arkusz odrzucania?
tec-ask-share = Moc Cthulhu ({ $colour }): kto bierze mackę? Do rozdzielenia: { $count }.
tec-ask-doctor = Lekarka dobrała: { $tentacle }. Jeszcze do dobrania: { $count }.
tec-ask-draw = Dobierz z worka (jeszcze { $count }). Co to za macka?
tec-ask-stock = Dobierz mackę szaleństwa: { $town }. Macka mocy wraca do worka.
tec-ask-route = Którędy do celu ({ $town })? Odkrywasz mijane strony.
tec-ask-page = Odkryj stronę pod kartą: { $town }
tec-ask-dice = { $name }: rzuć { $count ->
    [one] 1 kością
    [few] { $count } kośćmi
   *[many] { $count } kośćmi
} i dotknij wyników.
tec-ask-priest = Ksiądz: z arkusza kroczących schodzi do { $count } macek. Jaki kolor?
tec-ask-pay = Czym płacisz?
tec-ask-spin = Zakręć kołem.
tec-ask-spin-for = Zakręć kołem. Do ustawienia: { $name }
tec-ask-towns = Gdzie leżą karty miasta?
tec-ask-facing = Która krawędź koła dotyka karty: { $town }?
tec-ask-table = Jak wygląda stół?
tec-read-front = Gdzie wskazuje przód?
tec-read-symbol = Na jaki symbol?
tec-read-tail = Które miasto i kolor wskazuje macka?
tec-read-colour = Jaki kolor wskazuje macka wskaźnika?
tec-start-over = Od nowa
tec-pace = Niech gra się sama
tec-pace-paused = Pauza
tec-pace-slow = ▸ Wolno
tec-pace-steady = ▸ Średnio
tec-pace-fast = ▸ Szybko

## Co się stało i co przełożyć

tec-spinning = Koło się kręci…
tec-series = { $first } i { $last }
tec-to-town = do celu ({ $town })
tec-told-deeds = { $name } { $deeds }.
tec-told-assistant = Asystent
tec-told-old-one = { $name } przechodzi { $to }.
tec-told-curses = { $count ->
    [one] Klątwa:
    [few] { $count } klątwy:
   *[many] { $count } klątw:
} { $tracks }.
tec-told-shamblers = kroczący
tec-told-power-nyarlathotep = Moc ({ $colours }): taki kroczący staje w zasięgu, gdzie go brak.
tec-told-power-yog-sothoth = Moc ({ $colours }): postacie w zasięgu tracą taką runę.
tec-told-power-yig = Moc ({ $colours }): postacie w zasięgu tracą takie macki.
tec-told-power-cthulhu = Moc ({ $colours }): postacie w zasięgu biorą takie macki z arkusza kroczących.
tec-told-strength = Siła rośnie do { $value } z { $max }.
tec-told-delirium = { $name }: obłęd { $value }.
tec-told-phase-two = Faza 2: siła od początku, worek uzupełniony, pieczętujecie zamiast tłumaczyć. Przedwieczny już nie blokuje.
tec-deed-buy-action = kupuje akcję
tec-deed-use-town = używa akcji miasta
tec-deed-walk = idzie { $to }
tec-deed-stay = zostaje
tec-deed-draw = dobiera { $count }
tec-deed-collect = zbiera
tec-deed-translate = tłumaczy stronę
tec-deed-banish = wygania kroczącego { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-deed-fail-banish = nikogo nie wygania
tec-deed-seal = pieczętuje pole { $colour ->
    [fear] strachu
    [rage] furii
   *[greed] chciwości
}
tec-deed-fail-seal = nie zdoła zapieczętować
tec-story-mad = W obłęd popada: { $names }.
tec-story = { $old_one } uderzył { $powers ->
    [one] raz
    [few] { $powers } razy
   *[many] { $powers } razy
} i { $curses ->
    [one] spadła 1 klątwa
    [few] spadły { $curses } klątwy
   *[many] spadło { $curses } klątw
}. Przetłumaczyliście { $pages ->
    [one] 1 stronę
    [few] { $pages } strony
   *[many] { $pages } stron
}, wygnaliście { $shamblers ->
    [one] 1 kroczącego
    [few] { $shamblers } kroczących
   *[many] { $shamblers } kroczących
} i zapieczętowaliście { $seals } z 6 pól.
tec-tip-discard = Wsyp arkusz odrzucania do worka
tec-rearrange-shamblers = ustaw kroczących jak obok
tec-piece-translated-page = przetłumaczona strona
tec-page-move-turn-up = odkryj nową stronę
tec-page-move-turn-down = zakryj stronę
tec-page-move-return = { $count ->
    [one] odłóż stronę na talię
    [few] odłóż na talię { $count } ostatnie strony stąd
   *[many] odłóż na talię { $count } ostatnich stron stąd
}
tec-page-move-back-up = połóż przetłumaczoną, odkrytą
tec-page-move-back-down = połóż przetłumaczoną, zakrytą
tec-lay-out-towns = Karty miasta leżą wokół koła zgodnie z ruchem wskazówek zegara, od najdalszej.
tec-lay-out-pages = Połóż po jednej zakrytej stronie pod każdą kartą miasta.
tec-chip-bring = postaw
tec-lay-out-heap = Pozostałe arkusze prowadzi telefon, więc zostają w pudełku. Wolne macki i kroczący leżą na jednym stosie.
tec-lay-out-real-bag = Dobierasz z prawdziwego worka i podajesz aplikacji wynik.
tec-lay-out-open-bag = Worek może być odkrytym stosem: dobiera aplikacja.

## Arkusze, wybory i sprawdzanie

tec-sheet-preferences = Arkusze i wybory
tec-sheet-check = Sprawdź stół
tec-sheet-reminders = Ściąga
tec-sheet-old-one = Wielki Przedwieczny
tec-all-on-table = Wszystko na stole
tec-all-on-table-about = Bez tego telefon prowadzi wszystkie arkusze poza arkuszami graczy, a wolne elementy leżą na jednym stosie.
tec-phone-mats = Arkusze prowadzi telefon
tec-always-suggest = Zawsze według podpowiedzi
tec-always-ask = Znowu pytaj: { $choice }
tec-choice-recover = Którą mackę odzyskać
tec-choice-share = Kto bierze macki Cthulhu
tec-choice-doctor = Wymiana macki przez Lekarkę
tec-choice-priest = Kolor wybierany przez Księdza
tec-choice-route = Trasa Detektywa
tec-choice-payment = Czym płacić za stronę lub akcję miasta
tec-check-about = Po przełożeniu stół wygląda tak. Dotknij miejsca, które się różni.
tec-fix-more = Znaczniki, strony i tura
tec-fix-clears = Poprawka czyści listę ruchów, więc najpierw je wykonaj.
tec-odds-need-track = Pozostałe szanse zależą od toru obłędu, którego jeszcze nie wprowadzono.
tec-check-box = Sprawdź swoje pudełko
tec-check-edges = Dla każdej karty miasta, od najdalszej, podaj kolory na krawędzi przy kole. Idź zgodnie z ruchem wskazówek zegara.
tec-check-name-towns = Wprowadź karty po kolei, z nazwami
tec-check-reported = Te wartości są z drugiej ręki lub z podobnego elementu. Dotknij tych, które się różnią.
tec-check-tracks = tory szaleństwa { $madness }, tor kroczących { $shamblers }.
tec-check-even-wheel = Zgadza się: równe koło (zasada domowa)
tec-check-own-wheel = Użyj mojego koła
tec-action-enter-values = Zgadza się z pudełkiem
tec-hint-delirium-track = Tor obłędu jest potrzebny po raz pierwszy.
tec-says-rerolls = Przerzuty { $rerolls }.

## Przypomnienia

tec-reminder-forced-move = Jest tu Przedwieczny: pierwszą akcją musi być ruch.
tec-reminder-last-strength = Jeszcze jedna klątwa toru energii to przegrana.
tec-reminder-last-shamblers = Jeszcze { $count ->
    [one] 1 kroczący
    [few] { $count } kroczących
   *[many] { $count } kroczących
} i przegrywacie.
tec-reminder-last-delirium = { $name }: jeszcze 1 obłędu i przegrywacie.
tec-reminder-town-action = Akcja: { $action }
tec-reminder-full = O krok od klątwy: { $track }.
tec-power-nyarlathotep = Moc dostawia brakujący kolor kroczących. Zasięg: { $reached }.
tec-power-yog-sothoth = Moc: utrata runy w tym kolorze. W zasięgu: { $reached }.
tec-power-yig = Moc: utrata macek w tym kolorze. W zasięgu: { $reached }.
tec-power-cthulhu = Moc: macki z arkusza kroczących dostają: { $reached }.
tec-reach-towns = { $town } i obok
tec-reach-all = wszyscy
tec-reach-nobody = nikt

## Dlaczego

tec-event-spun = Przód wskaźnika: { $symbol }, { $front }. Macka wskaźnika: { $tail }, kolor: { $colour }.
tec-event-drew = Dobrano: { $tentacle }.
tec-event-cursed = Klątwa: { $track }.
tec-event-revealed = Odkryto stronę pod kartą: { $town }.
tec-event-turn-started = Tura: { $name }.
tec-event-draw-started = Dobierz { $count ->
    [one] 1 mackę
    [few] { $count } macki
   *[many] { $count } macek
}.
tec-event-power = Moc działa tam, gdzie stoi Przedwieczny. Kolor: { $colour }.
tec-event-power-blocked = Ten portal ({ $colour }) jest zamknięty, więc moc nie działa.
tec-event-rerolled = Przerzut { $count ->
    [one] 1 kości
    [few] { $count } kości
   *[many] { $count } kości
}.
tec-event-banish-cost = Koszt to najwyższa kość: { $count }.
tec-event-roll-sum = Suma to { $sum }; potrzeba { $target }.
tec-event-moves-towards = Idzie najkrótszą drogą, na ile pozwala strach. Cel: { $town }.
tec-event-stays = Jest tam, gdzie kieruje go wskaźnik, więc zostaje.
tec-event-takes-nothing = Na karcie nie ma nic na jego wolne pola.
tec-event-picks-shambler = Wybiera kolor ({ $colour }), którego ma najwięcej; przy remisie wyżej stojącego kroczącego.
tec-event-picks-portal = Wybiera { $portal }: ma do niego najwięcej run; przy remisie ten z lewej.
tec-event-flipped = Necronomicon jest kompletny. Odwróć arkusz Przedwiecznego i kartę pomocy solo; siła wraca na początek.
tec-event-no-effect = Bez efektu.
tec-event-bag-empty = Worek jest pusty, więc dobieranie się kończy.
tec-event-cannot-pay = Nie ma czym zapłacić.
tec-event-declined = Rezygnacja z zapłaty.
tec-event-returned = Lekarka odkłada dobraną mackę ({ $tentacle }) i dobiera inną.
tec-event-manual-action = Wykonaj ją na stole, potem użyj „Popraw stół”.
tec-event-corrected = Stół poprawiony.
tec-outcome-won = Zwycięstwo
    .why = Wszystkie sześć pól portali jest zapieczętowanych.
tec-outcome-lost-strength = Porażka: pełnia sił
    .why = Znacznik siły Wielkiego Przedwiecznego dotarł na ostatnie pole.
tec-outcome-lost-shamblers = Porażka: miasto opanowane
    .why = Wszystkich 15 kroczących stoi na kartach miasta.
tec-outcome-lost-delirium = Porażka: obłęd
    .why = Obłęd jednej z postaci dotarł na najwyższe pole toru.

## Dlaczego nie

tec-error-unexpected-action = Tego nie można zrobić w tym momencie tury.
tec-error-no-actions = Nie masz już akcji ani macki chaosu, by kupić kolejną.
tec-error-no-chaos = Brak macki chaosu, którą można zapłacić.
tec-error-must-move = Dzielisz kartę z Przedwiecznym: najpierw wykonaj ruch.
tec-error-already-there = Znacznik już tam stoi.
tec-error-too-far = Za daleko: z tyloma mackami strachu ruch to { $count ->
    [one] 1 karta
    [few] do { $count } kart
   *[many] do { $count } kart
}.
tec-error-blocked-by-old-one = W fazie 1 nie możesz minąć Przedwiecznego ani się przy nim zatrzymać.
tec-error-not-in-town = Na tej karcie nie ma takiej macki.
tec-error-not-in-bag = W worku nie ma czego wyjąć.
tec-error-track-full = Twój tor w tym kolorze jest pełny, a zbieraniem nie wolno wywołać klątwy.
tec-error-too-many = Z tyloma mackami chciwości zbierasz najwyżej { $count }.
tec-error-no-shambler = Na tej karcie nie ma takiego kroczącego.
tec-error-town-used = Akcja tej karty była już użyta w tej turze.
tec-error-no-page = Pod tą kartą nie ma odkrytej strony.
tec-error-out-of-reach = Ta strona leży pod inną kartą miasta.
tec-error-cannot-pay = Brakuje macek, by za to zapłacić.
tec-error-phase-one-only = Strony tłumaczy się tylko w fazie 1.
tec-error-phase-two-only = Portale pieczętuje się tylko w fazie 2.
tec-error-not-with-old-one = Pieczętować można tylko na karcie z Przedwiecznym.
tec-error-sealed = To pole jest już zapieczętowane.
tec-error-no-rune = Potrzebna jest runa w tym kolorze.
tec-error-no-portal = Nie ma runy i macki do żadnego otwartego portalu.
tec-error-tentacle-count = Za dużo macek ({ $tentacle }): w pudełku jest ich { $count }. Zabierz jedną z innego miejsca.
tec-error-shambler-count = To więcej kroczących ({ $colour }), niż jest w pudełku.
tec-error-page-count = To więcej niż 30 kart stron z pudełka.
tec-error-over-capacity = { $place }: nie ma tam tyle miejsca.
tec-error-wrong-seal = Pieczęcią może być macka w kolorze portalu albo chaosu.
tec-error-seal-in-phase-one = W fazie 1 żaden portal nie może być zapieczętowany.
tec-error-phase-mismatch = Faza 2 trwa dokładnie wtedy, gdy przetłumaczono 25 stron.
tec-error-invalid-value = Żaden element nie może mieć takiej wartości.
tec-error-corrupt-state = Ta gra jest uszkodzona.

## Okna

tec-sheet-odds = Worek i szanse
tec-sheet-chance = Koło, worek, kości
tec-sheet-seal = Zapieczętuj portal
tec-sheet-goal = Stan gry
tec-sheet-mat = Arkusz
tec-fix-place = Gdzie prawdziwy stół wygląda inaczej?
tec-fix-bag = Reszta jest w worku:
tec-fix-space = Pole kroczących nr { $number }, od dołu
tec-fix-row = Znaczniki w rzędzie { $number }
tec-fix-lost = Karty stron poza grą
tec-fix-later = Najpierw odpowiedz na pytanie na ekranie albo cofnij krok.
tec-odds-bag = W worku: { $count ->
    [one] 1 macka
    [few] { $count } macki
   *[many] { $count } macek
}
tec-odds-moves = Klątwa od macek dobranych po ruchu
tec-odds-rolls = Powodzenie, z przerzutami
tec-odds-spin = Następne zakręcenie: { $name }
tec-odds-later = Te szanse widać między krokami, gdy koło jest w „Moim pudełku”.
tec-odds-no-dice = kości nieznane
tec-danger-any-curse = Jakakolwiek klątwa
tec-danger-madness = Tor szaleństwa na karcie miasta
tec-danger-shamblers = Tor kroczących
tec-danger-energy = Tor energii: siła rośnie
tec-danger-temperament = Tor opanowania
tec-danger-chaos = Tor chaosu
tec-danger-loss = Przegrana
tec-tally-symbols = Symbol
tec-tally-towns = Przód wskaźnika
tec-tally-draws = Dobrane macki
tec-tally-about = Co wypadło w tej grze, obok średniej. Krótkie serie od niej odbiegają, tak jak prawdziwe.
tec-tally-seen = Wypadło
tec-tally-expected = Średnio

## Moje pudełko

tec-group-pieces = Koło i elementy
tec-group-mats = Arkusze postaci
tec-group-old-ones = Wielcy Przedwieczni
tec-group-towns = Strony kart miasta
tec-group-pages = Karty stron
tec-value-wheel = Twoje koło
tec-value-die = Kości
tec-value-mat-player = Arkusz: { $name }
tec-value-mat-assistant = Arkusz: { $name }, strona asystenta
tec-value-old-one = Arkusz: { $name }, faza { $phase }
tec-value-portals = Portale: { $name }
tec-value-town = Strona karty miasta
tec-value-page = Karta strony
tec-value-aid = Karta pomocy solo
tec-says-town = Tory { $madness } i { $shamblers }. { $action }
tec-says-mat = Tor chaosu { $chaos }. { $ability }
tec-says-old-one = Dobieranie { $draws }; tor energii { $energy }.
tec-same-as-last-time = Jak ostatnio
tec-even-wheel = Równe koło (zasada domowa)
tec-hint-even = Każdy z sześciu symboli ma równe szanse. Prawdziwe koło może być inne.
tec-hint-wheel = Zacznij od dowolnego rogu i idź zgodnie z ruchem wskazówek. Dla każdej krawędzi dotknij kolejno jej symboli; podwójnie szerokiego dwa razy.
tec-hint-die = Obejrzyj jedną kość i dotknij liczby macek na każdej z sześciu ścianek.
tec-hint-shamblers = Policz je na arkuszu. Spodziewamy się po pięć, razem 15.
tec-hint-mat = Porównaj wypełnione wartości z arkuszem.
tec-hint-reported = Liczby pochodzą z drugiej ręki. Porównaj je ze swoim arkuszem.
tec-hint-draws = Przy tych liczbach przesunięcie nr { $count } oznacza przegraną.
tec-hint-aid = Instrukcja nie mówi, kiedy asystent zbiera macki. Może to podawać karta pomocy solo.
tec-hint-action = Złóż akcję z kroków, tylko raz. Jeśli się nie da, nie dodawaj żadnego i przy jej wykonaniu użyj „Popraw stół”.
tec-hint-towns = Zacznij od karty najdalej od ciebie i idź zgodnie z ruchem wskazówek.
tec-hint-new-town = Karta { $number } z 5. Zacznij od najdalszej od ciebie i idź zgodnie z ruchem wskazówek.
tec-field-edge = Krawędź { $number }
tec-field-faces = Sześć ścianek
tec-field-rerolls = Tor obłędu: przerzuty na każdym polu od dołu, bez najwyższego
tec-field-chaos = Pola toru chaosu
tec-field-ability = Zdolność
tec-field-draws = Tor siły: liczby od lewej do prawej
tec-field-energy = Pola toru energii
tec-field-order = Kolory portali, od lewej do prawej
tec-field-location = { $location ->
    [0] Lewe
   *[other] Prawe
} pole: { $colour }
tec-field-name = Nazwa (opcjonalnie)
tec-field-town-edge = Kolory na krawędzi przy kole, zgodnie z ruchem wskazówek wokół koła
tec-field-madness-track = Pola każdego toru szaleństwa
tec-field-shambler-track = Pola toru kroczących
tec-field-action = Wprowadź teraz jej akcję
tec-field-towns = Po kolei: { $count } z 5
tec-field-aid = Asystent zbiera macki
tec-field-rune = Runa
tec-field-cost = Koszt
tec-field-numbers = Numery stron
tec-field-what = Które macki
tec-field-count = Ile
tec-field-from = Skąd
tec-field-to = Dokąd
tec-field-dice = Kości
tec-field-needed = Suma potrzebna, by iść dalej
tec-known-pages = Pasujące znane karty: { $count }
tec-name-taken = Inna strona karty ma już tę nazwę.
tec-new-town = Strona spoza listy
tec-add-town = To jest karta { $number }
tec-deal-towns = Ułóż karty miasta zgodnie z ruchem wskazówek, od najdalszej od ciebie. Kolory są na krawędzi, która dotyka koła.
tec-deal-facing = Obróć koło tak, aby karty „{ $town }” dotykała ta krawędź:
tec-last-towns = Ostatnio: { $towns }
tec-first-of-all = Na samym początku
tec-after-step = Po kroku: { $step }
tec-assistant-step-move = ruch
tec-assistant-step-draw = dobranie
tec-assistant-step-reveal = odkrycie
tec-assistant-step-collect = zbieranie
tec-assistant-step-seal = pieczętowanie
tec-assistant-step-translate = tłumaczenie
tec-assistant-step-banish = wygnanie
tec-action-unknown = Akcja jeszcze nieznana.
tec-action-by-hand = Ręcznie, przez „Popraw stół”
tec-as-rolled = ile wypadło
tec-step-location-my-mat = mój arkusz
tec-step-location-town = karta miasta
tec-step-location-shambler-mat = arkusz kroczących
tec-step-location-discard = arkusz odrzucania
tec-step-location-bag = worek
tec-step-location-supply = pula ogólna
tec-step-location-energy = tor energii
tec-step-add = Dodaj krok
tec-step-remove = Usuń krok { $number }
tec-step-impossible = Te elementy nie mogą tak się przemieścić.
tec-step-spend = Wydaj macki
tec-step-transfer = Przenieś macki
tec-step-draw = Dobierz z worka
tec-step-roll = Rzuć kośćmi
tec-step-banish = Wygnaj kroczącego za darmo
tec-step-choose-town = Wybierz dowolną kartę miasta
tec-step-travel = Przejdź na tę kartę
tec-step-reduce-delirium = Obniż mój obłęd
tec-does-spend = Wydaj { $count } ({ $what })
tec-does-transfer = Przenieś { $count } ({ $what }): { $from } → { $to }
tec-does-draw = Dobierz { $count } → { $to }
tec-does-roll = Rzuć kośćmi ({ $dice }); dalej przy sumie od { $target }

## Samo koło

tec-spinner = Samo koło
    .about = Kręci, mówi, co zrobić, i gra za asystenta.
tec-of-fear = strachu
tec-of-rage = furii
tec-of-greed = chciwości
tec-of-any-colour = w kolorze mocy
tec-effect-range = Moc obejmuje jego kartę i obie sąsiednie.
tec-effect-nyarlathotep = Każda bez kroczącego { $colour } go dostaje.
tec-effect-yog-sothoth = Każda postać tam traci stronę z runą { $colour }.
tec-effect-yig = Każda postać tam oddaje wszystkie macki { $colour } na arkusz kroczących.
tec-effect-cthulhu = Postacie tam dzielą dowolnie wszystkie macki { $colour } z arkusza kroczących.
tec-error-dice-count = Rzuca się od 1 do 3 kośćmi.
tec-own-wheel = Użyj mojego koła
tec-even-short = Równe koło
tec-spinner-spin = Zakręć
tec-spinner-spin-even = Zakręć równym kołem
tec-spinner-draw = Dobierz
tec-spinner-roll = Rzuć { $count ->
    [one] 1 kością
    [few] { $count } kośćmi
   *[many] { $count } kośćmi
}
tec-spinner-return = Do worka: { $tentacle }
tec-spinner-remove = Z worka: { $tentacle }
tec-tap-to-return = Worek: dotknij macki, aby ją włożyć
tec-tap-to-remove = Worek: dotknij macki, aby ją wyjąć
tec-front-reads = Przód: { $town }, { $symbol }
tec-tail-reads = Macka wskaźnika: { $town }, { $colour }

## Hasła: nazwa, inne słowa do wyszukiwania i podpowiedź

tec-rule-tentacles = Macki i worek
    .terms = strach furia chciwość macka szaleństwa chaosu mocy pula ogólna arkusz odrzucania kolory woreczek
tec-rule-shamblers = Kroczący
    .terms = arkusz kroczących potwór stwór
tec-rule-mat = Arkusz gracza
    .terms = tor opanowania tor obłędu obłęd plansza gracza szaleństwo postaci
tec-rule-old-one = Wielki Przedwieczny i jego moce
    .terms = tor energii tor siły siła moc zasięg
tec-rule-pages = Karty miasta, strony i runy
    .terms = karta miasta karta strony runa
tec-rule-dice = Kości Cthulhu
    .terms = kość kostka rzut
tec-rule-seatings = Gracze, asystenci i kolejność tur
    .terms = wariant solo asystent pierwszy gracz zaczyna bot
tec-rule-box = Moje pudełko i pudełko próbne
tec-rule-set-up = Przygotowanie gry
    .terms = poziom trudności początek rozłożenie
    .tip = Aplikacja wykonała już zakręcenia i dobrania na start.
tec-rule-wheel = Koło szaleństwa
    .terms = przód macka wskaźnika zakręcenie kręcić wskazówka
    .tip = Każda tura zaczyna się od koła. Potem lista mówi, co przełożyć.
tec-rule-recover = Symbol: odzyskanie
    .tip = Odzyskanie uwalnia mackę z arkusza kroczących.
tec-rule-chaos-symbol = Symbol: chaos
    .tip = Odrzucony chaos trafi później do worka, a potem do ciebie.
tec-rule-extra-draw = Symbol: dodatkowa macka
    .tip = Jeden z symboli każe dobrać o mackę więcej.
tec-rule-draw = Dobranie macek
    .terms = losowanie dociąganie
    .tip = Dobrane szaleństwo trafia tam, gdzie wskazuje przód.
tec-rule-spawn = Rozstawienie kroczącego
    .terms = rozstaw pojawienie
    .tip = Macka wskaźnika wystawia kroczącego. 15 w mieście to przegrana.
tec-rule-old-one-moves = Ruch Wielkiego Przedwiecznego
    .tip = Przedwieczny idzie za macką wskaźnika. W fazie 1 blokuje drogę.
tec-rule-madness-curse = Klątwa: tor szaleństwa
    .terms = przeklęty pełny przepełnienie
    .tip = Przepełniony tor na karcie miasta uruchamia moc.
tec-rule-shambler-curse = Klątwa: tor kroczących
    .terms = przeklęty pełny przepełnienie
    .tip = Nadmiar kroczących kieruje mackę mocy w stronę worka.
tec-rule-energy-curse = Klątwa: tor energii
    .terms = przeklęty siła pełny przepełnienie uzupełnienie worka
    .tip = Przepełniony tor energii zwiększa siłę i uzupełnia worek.
tec-rule-temperament-curse = Klątwa: tor opanowania
    .terms = przeklęty obłęd pełny przepełnienie
    .tip = Trzecia macka jednego koloru na arkuszu zwiększa obłęd.
tec-rule-chaos-curse = Klątwa: tor chaosu
    .terms = przeklęty pełny przepełnienie
    .tip = Wydawaj chaos, zanim się przepełni, bo stracisz cały.
tec-rule-nyarlathotep = Moc Nyarlathotepa
    .tip = Nyarlathotep wystawia kroczących na trzech kartach.
tec-rule-yog-sothoth = Moc Yog-Sothotha
    .tip = Yog-Sothoth zabiera runy tym, którzy są blisko.
tec-rule-yig = Moc Yiga
    .tip = Yig zabiera macki tym, którzy są blisko.
tec-rule-cthulhu = Moc Cthulhu
    .tip = Cthulhu wciska macki tym, którzy są blisko.
tec-rule-actions = Akcje gracza i dodatkowe akcje
    .terms = tura
    .tip = Każda macka chaosu kupuje dodatkową akcję.
tec-rule-move = Ruch
    .terms = poruszanie ruszyć iść
    .tip = Dotknij karty, aby tam pójść. Strach wydłuża ruch.
tec-rule-forced-move = Wymuszony ruch
    .tip = W fazie 1 najpierw odejdź od Przedwiecznego.
tec-rule-reveal = Odkrycie karty strony
    .terms = odwrócenie
    .tip = Opłać odkrytą stronę, by ją przetłumaczyć. 25 otwiera fazę 2.
tec-rule-shambler-draw = Postój wśród kroczących
    .tip = Tam, gdzie stajesz, dobierasz mackę za każdego kroczącego.
tec-rule-collect = Zebranie macek
    .terms = zbieranie brać wziąć
    .tip = Dotknij macki, aby ją zebrać. Chciwość pozwala wziąć więcej.
tec-rule-banish = Wygnanie kroczącego
    .terms = wygnać wyganianie zabić pokonać walka atak
    .tip = Koszt wygnania to najwyższa kość, w kolorze kroczącego.
tec-rule-town-action = Akcja miasta
    .tip = Akcja każdej karty miasta działa raz na turę.
tec-rule-translate = Przetłumaczenie karty strony
    .terms = tłumaczenie
    .tip = Przetłumaczona strona daje runę do późniejszych pieczęci.
tec-rule-necronomicon = Necronomicon
    .terms = rząd kolumna znacznik strony
    .tip = Każdy pełny rząd lub kolumna uwalnia mackę chaosu.
tec-rule-phase-two = Faza 2
    .terms = druga
    .tip = Teraz idź do Przedwiecznego i zapieczętuj sześć pól.
tec-rule-seal = Zapieczętowanie portalu
    .terms = pole portalu pieczęć brama zamknąć
    .tip = Pieczętując, rzucasz kością za każdą pasującą runę.
tec-rule-closed-portal = Zapieczętowanie koloru
    .terms = brama
    .tip = Oba pola zapieczętowane: moc tego koloru ustaje.
tec-rule-reroll = Przerzuty
    .terms = ponowny rzut
    .tip = Obłęd ma jedną zaletę: przerzuty.
tec-rule-abilities = Zdolności postaci
    .terms = detektyw policjant historyczka naukowiec lekarka ksiądz umiejętność
    .tip = Zdolność jest darmowa i działa w twojej turze.
tec-rule-assistant-move = Ruch asystenta
    .terms = iść idzie
    .tip = Asystent gra sam. „Dlaczego?” podaje jego powody.
tec-rule-assistant-collect = Asystent zbiera macki
    .tip = Stojąc z asystentem, możesz wydawać jego szaleństwo.
tec-rule-assistant-seal = Asystent pieczętuje
    .tip = Asystent pieczętuje kolor, którego ma najwięcej run.
tec-rule-assistant-translate = Asystent tłumaczy
    .tip = Asystent tłumaczy, gdy tylko może zapłacić.
tec-rule-assistant-banish = Asystent wygania
    .tip = Dotknij arkusza asystenta, by kupić mu akcję za chaos.
tec-rule-assistant-help = Pomoc asystenta
    .tip = Akcja kupiona asystentowi nie zużywa twojej.
tec-rule-end = Koniec gry
    .terms = wygrana przegrana zwycięstwo porażka koniec kończy
    .tip = Gra kończy się od razu, nawet w środku kroku.

## The coach

tec-sheet-coach = Trener
tec-hint = Rada
tec-hint-follow = Zrób tak
tec-hint-later = Trener radzi, gdy gracz ma coś do wyboru.
tec-coach-unknowns = Trener uznaje zakrytą stronę za przeciętną i nigdy nie proponuje akcji miasta, której nie wpisano.
tec-estimate = { $percent }%
tec-win-chance = Szansa na wygraną
tec-win-chance-about = To szacunek przy założeniu, że odtąd grasz według rad trenera.
tec-win-chance-short = Szansa na wygraną według rad trenera: { $chance }.
tec-win-chance-coached = Szansa na wygraną z radami trenera
tec-moment = Tura { $turn } · { $cause } · { $from } → { $to }
tec-moment-luck = Los
tec-moment-choice = Wybór
tec-moment-advised = Zagrano: { $chosen }. Trener: { $advised }.
tec-reason-pays-for-page = Opłaci stronę w tej turze ({ $town }).
tec-reason-saves-for-page = Opłaci później stronę ({ $town }).
tec-reason-pays-towards-page = To część kosztu strony ({ $town }).
tec-reason-pays-for-seal = Opłaci zapieczętowanie portalu.
tec-reason-pays-for-banish = Opłaci wygnanie w tej turze.
tec-reason-prevents-curse = Ten tor jest pełny i grozi mu klątwa.
tec-reason-longer-moves = Strach wydłuża twój ruch.
tec-reason-stronger-banishes = Z furią wygnanie uwalnia więcej macek.
tec-reason-larger-collects = Z chciwością zbierasz więcej naraz.
tec-reason-to-translate = Plan: przetłumaczyć stamtąd stronę.
tec-reason-to-seal = Plan: spróbować tam pieczętowania.
tec-reason-to-collect = Plan: zebrać tam macki.
tec-reason-to-banish = Plan: wygnać tam kroczącego.
tec-reason-to-use-town = Plan: użyć akcji tego miasta.
tec-reason-reveals-page = To odsłoni zakrytą stronę.
tec-reason-approaches-old-one = Pieczętuje się w mieście Przedwiecznego.
tec-reason-leaves-power-range = To miasto jest poza zasięgiem mocy.
tec-reason-joins-assistant = W jednym mieście wydasz macki asystenta.
tec-reason-forced-move = Najpierw opuść miasto Przedwiecznego.
tec-reason-completes-necronomicon = To ukończy Necronomicon.
tec-reason-adds-tokens = Daje runę i { $count ->
    [one] jeden znacznik
    [few] { $count } znaczniki
   *[many] { $count } znaczników
  }.
tec-reason-gains-rune = Jej runa pomoże zapieczętować portal.
tec-reason-seal-roll = Trzeba wyrzucić { $target } na { $count ->
    [one] jednej kości
   *[other] { $count } kościach
  }.
tec-reason-refills-bag = Pełniejszy worek spowalnia Przedwiecznego.
tec-reason-removes-shambler = Mniej kroczących to mniej klątw.
tec-reason-gains-tentacles = Może dać macki do wydania.
tec-reason-reduces-delirium = To obniży twój obłęd.
tec-reason-travels = Przenosi do innego miasta za jedną akcję.
tec-reason-no-actions-left = Nie masz już akcji.
tec-reason-keeps-chaos = Macka chaosu bardziej przyda się później.
tec-reason-nothing-helps = Żadna akcja nie zwiększy twoich szans.
tec-reason-saves-chaos = Chaos zostaje na dodatkowe akcje.
tec-reason-cost-too-high = Macki są warte więcej niż to wygnanie.
tec-reason-reroll-helps = Przerzut nic nie kosztuje, a może pomóc.
tec-reason-best-chance = Ta możliwość daje największą szansę.
