mom-about = Prowadzi scenariusze, nasz i społeczności, i pilnuje stołu. „Nowa gra” pilnuje samego stołu, obok aplikacji wydawcy.
mom-play-scenario = Zagraj scenariusz
    .parent-practice = Poznaj stół

## Starting

mom-new-about = Wybierz od dwóch do pięciu badaczy; w pojedynkę grasz dwoma. Scenariusz nadal prowadzi aplikacja wydawcy.
mom-another-investigator = Inny badacz: wpisz imię, potem dotknij go powyżej
mom-start = { $count ->
    [0] Wybierz badaczy
    [1] Wybierz jeszcze jednego
   *[other] Zacznij z { $count } badaczami
}
mom-party-2 = 2 badaczy
mom-party-3 = 3 badaczy
mom-party-4 = 4 badaczy
mom-party-5 = 5 badaczy

## My box

mom-group-investigators = Badacze
mom-group-monsters = Potwory
mom-group-possessions = Wyposażenie
mom-ask-card = { $name }: co pokazuje karta?
mom-ask-species = Porównaj z żetonem, a zdrowie z aplikacją wydawcy. Wpisane wartości podali inni gracze.
mom-name = Nazwa
mom-name-conflict = Inny element w Moim pudełku ma już tę nazwę.
mom-too-long = Za długie o { $count ->
    [one] 1 znak
    [few] { $count } znaki
   *[many] { $count } znaków
}: limit to { $max }.
mom-limit-damage = Zdrowie
mom-limit-horror = Poczytalność
mom-base-health = Zdrowie bazowe
mom-health-each = Plus za każdego badacza
mom-awareness = Czujność (zielona)
mom-horror-rating = Wartość przerażenia (niebieska)
mom-brawn = Tężyzna (czerwona, na rewersie)
mom-summary-health = Zdrowie { $base } + { $each } na badacza
mom-summary-ratings = Czujność { $awareness } · Przerażenie { $horror } · Tężyzna { $brawn }
mom-species-cultist = Kultysta
mom-species-deep-one = Istota z Głębin
mom-species-hybrid = Hybryda Istot z Głębin
mom-species-ghost = Duch
mom-species-hunting-horror = Straszliwy Łowca
mom-species-riot = Zamieszki
mom-species-star-spawn = Gwiezdny Pomiot
mom-species-child-of-dagon = Dziecię Dagona
mom-species-priest-of-dagon = Kapłan Dagona
mom-species-lurker = Piwniczny Czyhacz
mom-species-moth = Blada Ćma

## Components

mom-skill-strength = Siła
mom-skill-agility = Zwinność
mom-skill-observation = Spostrzegawczość
mom-skill-lore = Wiedza
mom-skill-influence = Wpływ
mom-skill-will = Wola
mom-harm-damage = Obrażenia
mom-harm-horror = Przerażenie
mom-flag-focused = Skupiony
mom-flag-dazed = Oszołomiony
mom-flag-restrained = Unieruchomiony
mom-flag-stunned = Ogłuszony
mom-flag-dark = W Ciemności
mom-flag-burning = W Ogniu
mom-piece-damage = Obrażenia odkryte
mom-piece-damage-down = Obrażenia zakryte
mom-piece-horror = Przerażenie odkryte
mom-piece-horror-down = Przerażenie zakryte
mom-piece-wounded = Ranny
mom-piece-insane = Obłąkany
mom-piece-clue = Wskazówki
mom-piece-figure = Figurka
mom-piece-burning = Ogień
mom-face-success = Sukces
mom-face-investigation = Wynik śledztwa
mom-face-blank = Pusta ścianka
mom-board = Plansza
mom-clues = Wskazówki
mom-conditions = Stany i pole
mom-possessions = Wyposażenie
mom-eliminated = Wyeliminowany
mom-fire-spaces = Pola z Ogniem
mom-notes = Notatki
mom-where = Gdzie
mom-where-earlier = Gdzie, w rundzie { $round }
mom-acting = W trakcie tury
mom-extinguish-allowance = Może jeszcze ugasić
mom-move-cards = { $board ->
    [1] { $added ->
        [1] połóż:
       *[0] zdejmij:
    }
   *[0] { $added ->
        [1] bierze:
       *[0] oddaje:
    }
} { $titles }
mom-dice = Kości
mom-id-token = Żeton identyfikacyjny (0 to brak)

## The round

mom-round = Runda
mom-phase = Faza
mom-phase-investigators = Faza badaczy
mom-phase-event = Mity 1/3: wydarzenia
mom-phase-monsters = Mity 2/3: potwory
mom-phase-horror = Mity 3/3: przerażenie
mom-status-round = { $practice ->
    [1] Na próbę, runda { $round }
   *[0] Runda { $round }
}
mom-status-packed = Gra spakowana
mom-status-last-phase = Ostatnia faza badaczy
mom-turns = { $count ->
    [one] 1 runda
    [few] { $count } rundy
   *[many] { $count } rund
}
mom-call-on = Następna tura: { $name }
mom-headline-wounded = { $name } otrzymuje stan Ranny.
mom-headline-insane = { $name } popada w obłęd. Rewers jest tajny.
mom-tile = { $name }: Obrażenia { $damage }, Przerażenie { $horror }, Wskazówki { $clues }, akcje { $actions }
mom-gain-clue = +1 Wskazówka
mom-end-turn = Koniec tury
mom-end-phase = Koniec fazy
mom-end-last-phase = Koniec fazy i przegrana
mom-move-out = Wyjdź z Ognia
mom-next-event = Zacznij fazę mitów
mom-next-fire = Faza mitów: Ogień rośnie
mom-next-monsters = Przejdź do etapu potworów
mom-next-horror = Przejdź do etapu przerażenia
mom-next-investigators = Zacznij rundę { $round }
mom-next-loss = Zakończ ostatnią fazę i przegraj
mom-turn-action-other = { $name }: wykonaj akcję
mom-turn-action-move = { $name }: akcja ruchu poza Ogień
mom-turn-action-move-into-fire = { $name }: akcja ruchu do Ognia
mom-turn-action-set-fire = { $name }: podpal sąsiednie pole
mom-turn-action-set-fire-here = { $name }: podpal swoje pole
mom-reminder-eliminated = Ukończcie śledztwo do końca fazy badaczy rundy { $round }.
mom-reminder-fire = W Ogniu akcja inna niż ruch to Obrażenie.
mom-reminder-darkness = Ciemność: bez Wskazówek w testach i łamigłówkach.
mom-reminder-evade = Potwór na twoim polu? Najpierw unik, chyba że atakujesz.
mom-reminder-monster-step = Potwór wchodzący w Ogień przyjmuje 1 obrażenie.
mom-reminder-horror-check = Każdy robi jeden test: na najstraszniejszego potwora w zasięgu.
mom-ask-limit-damage = { $name } otrzyma stan Ranny
mom-ask-limit-horror = { $name } otrzyma stan Obłąkany
mom-ask-face-up = Najpierw rozpatrz nowe karty. Ile kart tego rodzaju nadal leży odkrytych?

## Tests

mom-how-to-test = { $name }: dotknij umiejętności, aby wykonać test.
mom-difficulty = Trudność
mom-negates-damage = Zapobiega Obrażeniom
mom-negates-horror = Zapobiega Przerażeniu
mom-modifier = Dodatkowe kości
mom-face-down = Karty zakryte
mom-skill-label = { $count ->
    [one] { $skill }, 1 kość { $odds }
   *[other] { $skill }, { $count } kości { $odds }
}
mom-dice-unit = { $count ->
    [one] kość
   *[other] kości
}
mom-roll-dice = { $count ->
    [one] Rzuć 1 kością.
   *[other] Rzuć { $count } kośćmi.
}
mom-successes = Sukcesy
mom-investigations = Potem wyniki śledztwa
mom-enter-dice = Wskaż, co wypadło
mom-app-rolls = Niech rzuca aplikacja
mom-tap-dice = Dotknij kości do przerzutu lub zmiany.
mom-advice-resist = Przeciwnik rzuca pierwszy i wyznacza wynik do pobicia.
mom-advice-clues = { $count ->
    [0] Wystarczy bez Wskazówek (potrzeba { $needed }).
    [one] 1 Wskazówka da wynik { $needed }.
    [few] { $count } Wskazówki dadzą wynik { $needed }.
   *[many] { $count } Wskazówek da wynik { $needed }.
}
mom-advice-short = Wskazówki nie dadzą wyniku { $needed }.
mom-goal-difficulty = trudność { $count }
mom-goal-negates = { $harm ->
    [1] zapobiega Przerażeniu ({ $count })
   *[0] zapobiega Obrażeniom ({ $count })
}
mom-goal-push-monster = odepchnij: { $name }
mom-goal-push-investigator = odepchnij mimo oporu: { $name }
mom-goal-steal = okradnij: { $name }
mom-goal-move-barricade = odsuń Barykadę
mom-goal-extinguish = ugaś Ogień
mom-advice-tally = Trudność jest ukryta. Każda wydana Wskazówka dodaje sukces.
mom-goal-tally = policz sukcesy
mom-goal-break-barricade = { $name } kontra Barykada
mom-roll-result-passed = Zdany, wynik { $result }
mom-roll-result-failed = Niezdany, wynik { $result }
mom-roll-result-resisted = Opór, wynik { $result }
mom-roll-result-tallied = Zatwierdź wynik { $result }
mom-roll-result-negated = { $count ->
    [0] Nie bierz kart
    [one] Weź 1 kartę
    [few] Weź { $count } karty
   *[many] Weź { $count } kart
}
mom-roll-result-pushed = Odepchnięcie udane
mom-roll-result-not-pushed = Odepchnięcie nieudane
mom-roll-result-stole = { $count ->
    [0] Kradzież nieudana
   *[other] Ukradnij do { $count } szt.
}
mom-roll-result-barricade-moved = Barykada ustępuje
mom-roll-result-barricade-broken = Barykada pęka
mom-roll-result-barricade-held = Barykada trzyma
mom-roll-result-extinguish-tested = { $count ->
    [0] Gaszenie nieudane
    [one] Ugaś 1 pole
   *[other] Ugaś do { $count } pól
}
mom-odds-about = Szansa na tyle sukcesów: pogrubiona bez Wskazówek, a pod nią ze Wskazówką na każdy wynik śledztwa.
mom-lone-test = Sam test
mom-lone-about = Kości to umiejętność z modyfikatorami. W Ciemności nie wolno poświęcać Wskazówek.
mom-lone-parameters = Zmień test
mom-lone-odds = Szansa zdania testu
mom-lone-with-clues = { $count ->
    [0] bez Wskazówek
    [one] 1 Wskazówka
    [few] { $count } Wskazówki
   *[many] { $count } Wskazówek
}
mom-lone-roll = { $count ->
    [one] Rzuć 1 kością
   *[other] Rzuć { $count } kośćmi
}
mom-lone-roll-again = Nowy rzut
mom-lone-result = { $count ->
    [one] 1 sukces
    [few] { $count } sukcesy
   *[many] { $count } sukcesów
}
mom-lone-spend = Poświęć { $count ->
    [one] 1 Wskazówkę
    [few] { $count } Wskazówki
   *[many] { $count } Wskazówek
}: wynik { $result }
mom-lone-roller = Badacz

## Puzzles

mom-kind-code = łamigłówka szyfrowa
mom-kind-picture = łamigłówka obrazkowa
mom-kind-lock = łamigłówka ryglowa
mom-kind-tower = łamigłówka z wieżą
mom-new-puzzle-code = Nowy szyfr: liczba ogniw i zmiennych
mom-new-puzzle-picture = Nowy obrazek
mom-new-puzzle-lock = Nowy rygiel: najkrótsze rozwiązanie
mom-new-puzzle-tower = Nowa wieża: najkrótsze rozwiązanie
mom-size-code = { $first } z { $second }
mom-size-picture = { $first } × { $second }
mom-size-lock = { $second ->
    [few] { $second } ruchy
   *[many] { $second } ruchów
}
mom-puzzle-skill = Nowa łamigłówka ({ $name }): liczbę ruchów wyznacza
mom-unsolved = Nierozwiązana { $kind }{ $number ->
    [0] { "" }
   *[other] { " " }{ $number }
}
mom-begun = zaczyna { $name } w rundzie { $round }
mom-guess-count = { $count ->
    [one] 1 próba
    [few] { $count } próby
   *[many] { $count } prób
}
mom-change-skill = Inna umiejętność
mom-moves-left = { $count ->
    [one] { $name }: został 1 ruch
    [few] { $name }: zostały { $count } ruchy
   *[many] { $name }: zostało { $count } ruchów
}
mom-solved = Rozwiązana!
mom-how-code = Gwiazdka: dobry symbol i miejsce. Lupa: dobry symbol, złe miejsce.
mom-how-picture = Dotknij fragmentu, a potem sąsiedniego, by je zamienić.
mom-how-lock = Dotknij rygla, potem kropki. Wysuń klucz w prawo. Minimum ruchów: { $count }.
mom-how-tower = Dotknij słupka, potem innego. Ułóż krążki po kolei, nigdy na mniejszym. Minimum ruchów: { $count }.
mom-peg = Słupek { $number }: { $discs }
mom-your-move = Wykonaj ruch
mom-buy-move = Ruch za Wskazówkę ({ $count })
mom-your-guess = Twoja próba (ogniwa: { $count })
mom-guesses = Próby, od ostatniej
mom-right-place = na właściwej pozycji
mom-wrong-place = na niewłaściwej pozycji
mom-piece-at = Fragment { $piece } na miejscu { $cell }
mom-bolt = { $number ->
    [1] Klucz
   *[other] Rygiel { $number }
}, { $upright ->
    [1] pionowy
   *[0] poziomy
}, długość { $length }, rząd { $row }, kolumna { $column }
mom-step-code = Sprawdź { $all }
mom-step-picture = Zamień miejsca { $first } i { $second }
mom-step-tower = Przenieś krążek ze słupka { $first } na { $second }
mom-step-lock = { $first ->
    [1] Przesuń klucz
   *[other] Przesuń rygiel { $first }
} na poz. { $second }

## Sheets

mom-sheet-damage = Obrażenia
mom-sheet-horror = Przerażenie
mom-sheet-cards = Karty
mom-sheet-monsters = Potwory
mom-sheet-spawn = Wystaw potwora
mom-sheet-puzzles = Łamigłówki
mom-sheet-actions = Więcej
mom-sheet-pack = Spakuj grę
mom-suffer = { $face_up ->
    [1] Przyjmij odkryte, wszystkie z jednego efektu
   *[0] Przyjmij zakryte, wszystkie z jednego efektu
}
mom-one-card = Jedna karta
mom-flip = { $face_up ->
    [1] Odkryj
   *[0] Zakryj
}
mom-heal = { $face_up ->
    [1] Odrzuć odkrytą
   *[0] Odrzuć zakrytą
}
mom-gain-possession = Zyskaj Przedmiot lub Zaklęcie
mom-drop = Upuść
mom-discard = Odrzuć
mom-dropped = Na planszy
mom-nearby = Które są w pobliżu?
mom-evade-targets = Na twoim polu: unik
mom-horror-check-targets = W zasięgu: test przerażenia
mom-or = albo
mom-deal-damage = Przyjmuje obrażenia
mom-into-fire = Wejdź w Ogień
mom-monster-roll = Potwór przy Barykadzie: jego dodatkowe kości
mom-opposed = Przeciw innemu badaczowi: jego dodatkowe kości
mom-another-monster = Inny rodzaj
mom-tested-actions = { $name }: akcje z testem
mom-end-game = Gdy scenariusz się kończy
mom-pack-about = Zapisz, gdzie co jest. Liczby są już zapisane, a kafelki i swoje żetony pamięta aplikacja wydawcy: zapisz grę także w niej.
mom-pack-notes = Notatki: odkryte karty, Ogień, Ciemność, Barykady
mom-pack-up = Spakuj (zapisano { $count } z { $all })
mom-pack = Spakuj
mom-as-before = Jak poprzednio: { $location }
mom-packed-about = Możesz sprzątnąć stół. Karty Obłąkany i Zaklęcia przechowaj przy właścicielach, bez podglądania.
mom-edit-notes = Popraw notatki
mom-close-game = Zamknij grę
mom-lay-out-about = Aby grać dalej, wyłóż kafelki według aplikacji wydawcy, a potem to. Notatki pozostaną do wglądu.
mom-fix-what = Co różni się od prawdziwego stołu?
mom-fix-later = Stół można poprawiać od wpisania kart do końca gry. Zakończenie da się cofnąć.

## Actions

mom-action-select = Wybierz: { $name }
mom-action-end-turn = { $name }: zakończ turę
mom-action-advance-script = Dalej
mom-action-end-game = { $flag ->
    [1] Śledztwo ukończone
   *[0] Śledztwo przegrane
}
mom-action-suffer = { $name }: { $harm ->
    [1] Przerażenie
   *[0] Obrażenia
} { $flag ->
    [1] odkryte
   *[0] zakryte
} +{ $count }
mom-action-flip = { $name }: { $flag ->
    [1] odkryj
   *[0] zakryj
} { $harm ->
    [1] Przerażenie
   *[0] Obrażenie
}
mom-action-heal = { $name }: odrzuć { $flag ->
    [1] odkryte
   *[0] zakryte
} { $harm ->
    [1] Przerażenie
   *[0] Obrażenie
}
mom-action-keep-face-up = Zostaw odkryte ({ $count }), resztę odrzuć
mom-action-adjust-clues = { $name }: { $flag ->
    [1] zyskaj
   *[0] odrzuć
} { $count ->
    [one] 1 Wskazówkę
    [few] { $count } Wskazówki
   *[many] { $count } Wskazówek
}
mom-action-toggle-flag = { $flag ->
    [1] { $name }: { $detail }
   *[0] { $name }: już nie { $detail }
}
mom-action-gain-possession = { $name } zyskuje: { $detail }
mom-action-transfer-possession = { $flag ->
    [1] { $name } bierze: { $detail }
   *[0] Upuść: { $detail }
}
mom-action-discard-possession = Odrzuć: { $detail }
mom-action-enter-fire = { $name }: wejdź w Ogień bez akcji
mom-action-add-fire = Efekt umieszcza Ogień
mom-action-start-test = { $name }: { $detail }
mom-action-record-roll = Wpisz wynik rzutu
mom-action-reroll = Przerzuć wybrane
mom-action-convert-dice = Zmień na sukcesy
mom-action-set-goal = Zmień na: { $detail }
mom-action-accept-roll = { $count ->
    [0] { $detail }
    [one] { $detail }, za 1 Wskazówkę
    [few] { $detail }, za { $count } Wskazówki
   *[many] { $detail }, za { $count } Wskazówek
}
mom-action-set-physical-dice = { $flag ->
    [1] Prawdziwe kości
   *[0] Rzuca aplikacja
}
mom-action-spawn = Wystaw: { $detail }
mom-action-damage-monster = { $detail }: obrażenia +{ $count }
mom-action-set-monster-in-fire = { $flag ->
    [1] { $detail } wchodzi w Ogień
   *[0] { $detail } wychodzi z Ognia
}
mom-action-start-puzzle = { $name }: { $detail }
mom-action-add-seed-byte = Losuj łamigłówkę
mom-action-resume-puzzle = Spróbuj ponownie
mom-action-discard-puzzle = Odrzuć łamigłówkę
mom-action-make-puzzle-move = Ruch łamigłówki
mom-action-gain-puzzle-move = { $flag ->
    [1] Poświęć Wskazówkę na ruch
   *[0] Ruch z karty
}
mom-action-end-attempt = { $flag ->
    [1] Wróć do stołu
   *[0] Zakończ próbę
}
mom-action-pack = Spakuj grę
mom-action-unpack = Stół jest gotowy
mom-action-set-component-value = Wartości: { $detail }
mom-action-correct-table = Popraw stół

## Rule errors

mom-error-unexpected-action = Tego nie można zrobić w tym momencie rundy.
mom-error-invalid-value = To nie pasuje do obecnego stanu stołu.
mom-error-eliminated = Ten badacz został wyeliminowany.
mom-error-no-actions = Ten badacz nie ma już akcji.
mom-error-no-clues = Brakuje Wskazówek.
mom-error-darkness = Ciemność nie pozwala poświęcać Wskazówek.
mom-error-no-card = Nie ma takiej karty.
mom-error-no-fire = Na planszy nie ma Ognia.
mom-error-already-on-fire = Na tym polu już jest Ogień.
mom-error-no-moves = Nie ma już ruchów. Kolejny kosztuje Wskazówkę.
mom-error-capacity-exceeded = Aplikacja nie zmieści ich więcej.
mom-error-harm-limit-mismatch = Tyle kart osiąga zdrowie lub poczytalność. Ostatnią dodaj w „Obrażeniach” lub „Przerażeniu” albo ustaw stół po otrzymaniu stanu.
mom-error-duplicate-token = Dwa potwory nie mogą mieć tego samego żetonu identyfikacyjnego.

## Events

mom-event-action-spent = { $count ->
    [0] { $name } nie ma już akcji.
    [one] { $name } ma jeszcze 1 akcję.
    [few] { $name } ma jeszcze { $count } akcje.
   *[many] { $name } ma jeszcze { $count } akcji.
}
mom-event-turn-ended = { $name } kończy turę.
mom-event-round-started = Zaczyna się runda { $count }.
mom-event-event-step = Rozpatrzcie wydarzenia mitów.
mom-event-monster-step = Każdy potwór się aktywuje.
mom-event-horror-step = Testy przerażenia dla każdego z potworem w zasięgu.
mom-event-no-monsters = Bez potworów faza mitów się kończy.
mom-event-suffered = { $name } przyjmuje { $third ->
    [1] odkryte
   *[0] zakryte
} karty { $second ->
    [1] Przerażenia
   *[0] Obrażeń
}: { $count }.
mom-event-flipped = { $name } { $third ->
    [1] odkrywa
   *[0] zakrywa
} kartę { $second ->
    [1] Przerażenia
   *[0] Obrażeń
}.
mom-event-healed = { $name } odrzuca { $third ->
    [1] odkrytą
   *[0] zakrytą
} kartę { $second ->
    [1] Przerażenia
   *[0] Obrażeń
}.
mom-event-clues-changed = { $name } ma teraz { $count ->
    [one] 1 Wskazówkę
    [few] { $count } Wskazówki
   *[many] { $count } Wskazówek
}.
mom-event-condition-changed = { $name } { $count ->
    [1] otrzymuje
   *[0] odrzuca
} stan.
mom-event-darkness-changed = { $count ->
    [1] { $name } jest w Ciemności.
   *[0] { $name } nie jest już w Ciemności.
}
mom-event-in-fire-changed = { $count ->
    [1] { $name } stoi w Ogniu.
   *[0] { $name } nie stoi już w Ogniu.
}
mom-event-gained = Zyskano: { $name }.
mom-event-transferred = { $count ->
    [1] Przekazano
   *[0] Upuszczono
}: { $name }.
mom-event-discarded = Odrzucono: { $name }.
mom-event-wounded = { $name } otrzymuje stan Ranny (Obrażenia { $second }, zdrowie { $third }) i odrzuca zakryte: { $count }.
mom-event-insane = { $name } otrzymuje stan Obłąkany (Przerażenie { $second }, poczytalność { $third }) i odrzuca zakryte: { $count }. Rewers jest tajny.
mom-event-eliminated = { $name } odpada z gry i upuszcza całe wyposażenie.
mom-event-last-phase = To ostatnia faza badaczy.
mom-event-game-ended = { $count ->
    [1] Badacze zwyciężają.
   *[0] Badacze przegrywają.
}
mom-event-rolled = { $name } rzuca. Sukcesy: { $count }, wyniki śledztwa: { $second }, puste: { $third }.
mom-event-monster-rolled = { $name } rzuca za tężyznę. Sukcesy: { $count }.
mom-event-rerolled = { $count ->
    [one] { $name } przerzuca 1 kość.
   *[other] { $name } przerzuca { $count } kości.
}
mom-event-converted = { $count ->
    [one] { $name } zmienia 1 kość na sukces.
   *[other] { $name } zmienia { $count } kości na sukcesy.
}
mom-event-spent-clues = { $name } poświęca { $count ->
    [one] 1 Wskazówkę
    [few] { $count } Wskazówki
   *[many] { $count } Wskazówek
}.
mom-event-passed = { $name } zdaje test: wynik { $count }, trudność { $second }.
mom-event-failed = { $name } nie zdaje testu: wynik { $count }, trudność { $second }.
mom-event-resisted = { $name } stawia opór z wynikiem { $count }.
mom-event-tallied = { $name } uzyskuje wynik { $count }.
mom-event-negated = { $name } ma wynik { $count }. Karty do przyjęcia: { $second }.
mom-event-pushed = { $name } odpycha ({ $count } wobec { $second }): przesuń cel o pole; możesz pójść za nim.
mom-event-not-pushed = { $name } nie odpycha celu ({ $count } wobec { $second }).
mom-event-stole = { $second ->
    [0] { $name } niczego nie kradnie.
   *[other] { $name } może zabrać wyposażenie: { $second } szt. Przekaż je w „Kartach”.
}
mom-event-barricade-moved = { $name } odsuwa Barykadę i może przejść.
mom-event-barricade-broken = Barykada zostaje zniszczona, a potwór idzie dalej.
mom-event-barricade-held = Barykada trzyma: { $count } wobec { $second }.
mom-event-extinguish-tested = { $count ->
    [0] { $name } nie gasi Ognia.
   *[other] { $name } może w tej rundzie ugasić pola, swoje i po drodze: { $count }.
}
mom-event-fire-extinguished = { $name } gasi Ogień. Pozostałe sukcesy: { $count }.
mom-event-fire-placed = Umieść Ogień. Płonące pola: { $count }.
mom-event-fire-spread = Najpierw Ogień zajmuje jedno sąsiednie pole. Potem rozpatrzcie wydarzenia mitów.
mom-event-burned = { $name } płonie w Ogniu.
mom-event-monster-burned = { $name } płonie w Ogniu.
mom-event-spawned = Pojawia się { $name }, zdrowie { $count }.
mom-event-monster-damaged = { $name } przyjmuje obrażenia: { $count }. Do pokonania brakuje: { $second }.
mom-event-defeated = Potwór pokonany: { $name }.
mom-event-attempt-started = { $name } próbuje rozwiązać łamigłówkę. Ruchy: { $count }.
mom-event-guessed = { $name } zgaduje: { $count } na właściwej pozycji, { $second } na niewłaściwej.
mom-event-swapped = { $name } zamienia dwa fragmenty.
mom-event-slid = { $name } przesuwa rygiel.
mom-event-stacked = { $name } przenosi krążek.
mom-event-solved = { $name } rozwiązuje łamigłówkę.
mom-event-puzzle-suspended = Łamigłówka czeka w tym stanie na kolejną próbę.
mom-event-packed = Gra została spakowana.
mom-event-corrected = Stół poprawiono ręcznie.

## Endings

mom-ending-completed = Śledztwo ukończone
    .why = Badacze zwyciężają, poza wyeliminowanymi. Karta Obłąkany może stanowić inaczej dla swojego właściciela.
mom-ending-failed = Śledztwo przegrane
    .why = Grę zakończył scenariusz albo karta. Karta Obłąkany może mimo to dać zwycięstwo właścicielowi.
mom-ending-out-of-time = Za późno
    .why = Badacz został wyeliminowany, a następna faza badaczy minęła bez ukończenia śledztwa.
mom-ending-all-fell = Nikt nie ocalał
    .why = Wszyscy badacze zostali wyeliminowani.
mom-fate-eliminated = { $name } przepada w rundzie { $round }.
mom-fate-both = { $name } kończy z ranami i w obłędzie.
mom-fate-wounded = { $name } kończy z ranami.
mom-fate-insane = { $name } kończy w obłędzie.
mom-fate-unharmed = Bez trwałego uszczerbku: { $names }.
mom-totals = Pokonane potwory: { $monsters }. Rozwiązane łamigłówki: { $puzzles }.

## The practice story

mom-story-arrive = Zmyślona noc, zmyśleni ludzie i potwory. Nora przynosi notatki do zamkniętego domu.
mom-story-letter = Tobias ma ostatni list właściciela.
mom-story-desk = Nora przeszukuje biurko. Rzucić można też, dotykając umiejętności.
mom-story-searched = To przeszukanie kosztowało akcję.
mom-story-safe = Za biurkiem jest sejf z trzema pokrętłami.
mom-story-done = Nora widziała już dość.
mom-story-door = Drzwi piwnicy zastawiono od drugiej strony.
mom-story-lamp = Na dole coś oddycha. Tobias rzuca lampą.
mom-story-dusk = Oboje skończyli. Teraz kolej domu.
mom-story-lurker = Po piwnicznych schodach wspina się kształt.
mom-story-moth = Na suficie rozkładają się blade skrzydła.
mom-story-stir = Oba stwory się poruszają.
mom-story-claws = Czyhacz zamierza się na Norę.
mom-story-stare = Potem już tylko patrzą.
mom-story-wings = Tobias widzi oba. Ćma ma wyższą wartość przerażenia.
mom-story-dawn = Zegar wybija jedenastą.
mom-story-shove = Tobias rzuca się na Czyhacza.
mom-story-shelf = Przewraca na niego regał.
mom-story-beam = Razem z regałem spada płonąca belka.
mom-story-flames = Nora tłumi płomienie płaszczem.
mom-story-portrait = Podarty obraz domu wskazuje wyjście.
mom-story-midnight = Północ.
mom-story-candle = Ćma wlatuje w świecę.
mom-story-gloom = Świeca gaśnie i Tobias zostaje w ciemności.
mom-story-whisper = Próbuje zrozumieć szept. Wskazówki nie pomogą.
mom-story-quiet = Dom cichnie.
mom-story-key = Nora znajduje szkic furty zrobiony przez ogrodnika.
mom-story-gate = Furta ogrodowa to plątanina rygli.
mom-story-run = Otwarta czy nie, mur obok jest niski.
mom-story-out = Nareszcie droga.

## The reference’s entries

mom-rule-companion = Co robi ten pomocnik
    .terms = scenariusz ograniczenia
mom-rule-set-up = Przygotowanie do gry
    .terms = gra jednoosobowa wyposażenie początkowe rozłożenie
mom-rule-golden-rules = Złote zasady i losowość
    .terms = nie wolno możesz terminologia konflikty limit elementów losowy
mom-rule-round = Runda
    .terms = przebieg gry
    .tip = Runda to faza badaczy, a po niej faza mitów.
mom-rule-investigator-phase = Faza badaczy
    .terms = tura kolejność
    .tip = Tury idą w dowolnej kolejności, po dwie akcje: to te kropki.
mom-rule-action = Akcja
    .terms = symbol akcji
mom-rule-move = Akcja ruchu
    .terms = chodzenie ruszyć iść
mom-rule-explore = Akcja eksploracji
    .terms = odkrywanie
mom-rule-search = Akcja przeszukiwania
    .terms = szukanie
mom-rule-interact = Akcja oddziaływania
    .terms = osoba rozmowa
mom-rule-attack = Akcja ataku
    .terms = broń zwarcie dystansowy bez broni walka zabić
mom-rule-trade = Akcja przekazywania
    .terms = podnieść upuścić oddać wymiana
mom-rule-push = Akcja odepchnięcia
    .terms = pchanie tężyzna
    .tip = Odepchnięcie to test siły przeciw tężyźnie potwora.
mom-rule-steal = Akcja kradzieży
    .terms = przeciwstawny kraść ukraść
    .tip = Każdy sukces ponad wynik ofiary to jedna rzecz.
mom-rule-special-action = Akcje specjalne
    .terms = akcja z karty
mom-rule-forfeit = Zmarnowana akcja
    .terms = strata akcji
mom-rule-mythos-phase = Faza mitów
    .terms = etapy
mom-rule-event-step = Etap wydarzeń
    .terms = wydarzenie mitów
    .tip = Faza mitów ma trzy etapy: wydarzeń, potworów i przerażenia.
mom-rule-monster-step = Etap potworów
    .terms = aktywacja
    .tip = Potwory ruszają się i atakują tak, jak każe scenariusz.
mom-rule-horror-check = Test przerażenia
    .terms = etap przerażenia
    .tip = „Potwory” wskażą, z którym z pobliskich się mierzysz.
mom-rule-investigator = Badacz
    .terms = zdrowie i poczytalność aktywny zdolność
mom-rule-skills = Umiejętności
    .terms = siła zwinność spostrzegawczość wiedza wpływ wola
mom-rule-test = Test
    .terms = kość pula kości modyfikator trudność przerzut wynik rzut kostka
    .tip = Gwiazdki to sukcesy. Wskazówka zmienia lupę w sukces.
mom-rule-negates = Zapobiega
    .terms = obrona
    .tip = Każdy sukces zatrzymuje jedną kartę.
mom-rule-clue = Wskazówka
    .terms = żeton
    .tip = Wskazówka to sukces z lupy albo jeden ruch łamigłówki.
mom-rule-harm = Obrażenia i Przerażenie
    .terms = odkryte zakryte przyjąć leczenie rany
    .tip = Liczą się karty odkryte i zakryte.
mom-rule-wounded = Ranny
    .terms = zdrowie
    .tip = Pierwsze wyczerpanie zdrowia to stan Ranny, drugie to eliminacja.
mom-rule-insane = Obłąkany
    .terms = poczytalność sekret obłęd szaleństwo
    .tip = Rewers karty Obłąkany jest tajny, także dla tej aplikacji.
mom-rule-eliminated = Wyeliminowany
    .terms = śmierć eliminacja ostatnia faza umiera ginie
    .tip = Pozostali mają jeszcze jedną fazę badaczy.
mom-rule-condition = Stan
    .terms = skupiony oszołomiony unieruchomiony ogłuszony
    .tip = Działanie stanu opisuje jego karta.
mom-rule-possession = Wyposażenie
    .terms = rzeczy
    .tip = Przedmioty i Zaklęcia można przekazywać i upuszczać.
mom-rule-item = Przedmioty
    .terms = przedmiot powszechny przedmiot unikatowy broń
mom-rule-spell = Zaklęcie
    .terms = magia czar rzucanie
mom-rule-cards = Obsługa kart
    .terms = zyskać odrzucić poświęcić odwrócić cechy dwustronne karty źródło światła
mom-rule-monster = Potwór
    .terms = wystawić czujność wartość przerażenia tężyzna żeton identyfikacyjny
    .tip = Zdrowie potwora rośnie z liczbą badaczy.
mom-rule-evade = Test uniku
    .terms = czujność ucieczka
mom-rule-puzzle = Łamigłówka
    .terms = ruch łamigłówki próba zagadka
    .tip = Umiejętność daje ruchy. Postęp zostaje na kolejną próbę.
mom-rule-code = Łamigłówka szyfrowa
    .terms = szyfr ogniwa zmienne
    .tip = Symbole mogą się powtarzać. Każdy daje najwyżej jeden znak.
mom-rule-picture = Łamigłówka obrazkowa
    .terms = obrazek zamiana
    .tip = Zamieniać można tylko fragmenty o wspólnej krawędzi.
mom-rule-lock = Łamigłówka ryglowa
    .terms = rygiel klucz
    .tip = Jedno przesunięcie to jeden ruch, bez względu na odległość.
mom-rule-feature = Znaczniki specjalne
    .terms = kwadratowe żetony
mom-rule-fire = Ogień
    .terms = akcja podpalenia gaszenie rozprzestrzenianie pożar ugasić
    .tip = Na początku każdej fazy mitów Ogień zajmuje jedno pole.
mom-rule-darkness = Ciemność
    .terms = źródło światła ciemno
    .tip = W Ciemności Wskazówki nie zmieniają kości ani nie dają ruchów.
mom-rule-barricade = Barykada
    .terms = blokowanie drzwi
    .tip = Dwa sukcesy odsuwają Barykadę od drugiej strony.
mom-rule-secret-passage = Tajne przejście
    .terms = tunel
mom-rule-board = Plansza
    .terms = kafelek mapy obszar pole wewnętrzne zewnętrzne umieścić usunięcie z planszy sprzątanie planszy strony świata
mom-rule-edges = Ściany, drzwi i granice
    .terms = ściana granica nieprzekraczalna granica sąsiedni
mom-rule-range = Zasięg i odległość
    .terms = najbliższy najdalszy linia wzroku
mom-rule-movement = Przemieszczanie się
    .terms = w kierunku oddalić się od dobrowolne niedobrowolne
mom-rule-tokens = Żetony na planszy
    .terms = żeton eksploracji żeton obserwacji żeton oddziaływania żeton przeszukiwania
mom-rule-app = Aplikacja wydawcy
    .terms = menu gry dziennik komunikatów ekwipunek zakładka potworów menedżer kolekcji
mom-rule-winning = Zwycięstwo i przegrana
    .terms = cel koniec gry wygrana porażka
    .tip = W „Więcej” zaznaczasz koniec scenariusza.
mom-rule-packing = Zapis i wyjście
    .terms = pakowanie wznowienie
    .tip = Notatki wrócą po ponownym otwarciu gry.
