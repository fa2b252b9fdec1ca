## Choosing a scenario

mom-keeper-language = Polish
mom-keeper-scenario = Scenariusz
mom-keeper-own-scenario = Nasz scenariusz
mom-keeper-open-file = Otwórz plik .valkyrie
mom-keeper-untitled = Scenariusz bez tytułu
mom-keeper-authors = Autorzy
mom-keeper-length = Czas gry
mom-keeper-minutes = { $min }–{ $max } min
mom-keeper-difficulty = Trudność
mom-keeper-languages = Języki
mom-keeper-needs = Wymaga
mom-keeper-options = Język i inne dodatki
mom-keeper-text-language = Język opowieści
mom-keeper-boxes = Dodatki na stole
mom-keeper-credit = Teksty mitów, potworów i ataków oraz przekłady nazw pochodzą od Pnakotic, nie od wydawcy. Format i wartości elementów podajemy za projektem Valkyrie.
mom-keeper-missing = Ta gra wymaga pliku scenariusza „{ $title }”, którego nie ma na tym urządzeniu.
mom-keeper-other-file = To nie jest plik, z którym rozpoczęto tę grę.

## Errors of a package

mom-keeper-broken = W scenariuszu jest błąd
mom-keeper-located = { $cause } Miejsce: { $location }
mom-keeper-fault-help = Możesz cofnąć ruch albo grać dalej bez wadliwej części.
mom-keeper-fault-not-an-archive = To nie jest pakiet scenariusza albo jest on niekompletny.
mom-keeper-fault-archive-too-large = Plik jest większy niż { $value } MB.
mom-keeper-fault-unpacked-too-large = Pakiet po rozpakowaniu zajmuje ponad { $value } MB.
mom-keeper-fault-text-too-large = Pakiet zawiera ponad { $value } MB tekstu.
mom-keeper-fault-too-many-entries = Liczba plików w pakiecie przekracza { $value }.
mom-keeper-fault-missing-file = W pakiecie brakuje pliku „{ $value }”.
mom-keeper-fault-corrupt-file = Plik jest uszkodzony, zaszyfrowany albo spakowany nieznaną metodą.
mom-keeper-fault-missing-section = Brakuje wymaganej sekcji.
mom-keeper-fault-unsupported-format = Format „{ $value }” nie należy do formatów od 4 do 21.
mom-keeper-fault-other-game = To scenariusz do innej gry („{ $value }”).
mom-keeper-fault-duplicate-component = Sekcję zdefiniowano dwa razy.
mom-keeper-fault-invalid-expression = „{ $value }” nie ma postaci zmienna,operator,wartość.
mom-keeper-fault-unknown-component = Nie ma sekcji „{ $value }”.
mom-keeper-fault-unknown-tile = Nie ma kafelka „{ $value }”.
mom-keeper-fault-unknown-monster = Żaden potwór nie pasuje do „{ $value }”.
mom-keeper-fault-unknown-puzzle = Nie ma łamigłówki „{ $value }”.
mom-keeper-fault-endless-loop = Wydarzenia zapętliły się bez końca.

## Rejected actions

mom-keeper-error-dialog-open = Najpierw rozpatrz to, co jest na ekranie.
mom-keeper-error-wrong-phase = To można zrobić tylko w fazie badaczy.
mom-keeper-error-board-not-ready = Scenariusz czeka, aż czegoś dotkniesz.
mom-keeper-error-selection-size = Wybierz tylu badaczy, ilu wskazuje tekst.
mom-keeper-error-unknown-weapon-damage = Wskaż obrażenia broni

## The turn screen

mom-keeper-practice = Ci badacze i obrażenia ich broni są zmyślone. Duży przycisk gra za ciebie, ale możesz też dotykać mapy.
mom-keeper-begin = Zaczynamy
mom-keeper-continue = Dalej
mom-keeper-setup = Przedmioty początkowe
mom-keeper-setup-about = Weźcie te karty. Dotknij karty, by ją przekazać.
mom-keeper-prompt = Rozegrajcie tury. Dotknij żetonu lub potwora, by się nim zająć.
mom-keeper-horror-prompt = Każdy badacz: dotknij najstraszniejszego potwora w zasięgu.
mom-keeper-update-table = Na stole:
mom-keeper-end-round = Zakończ rundę
mom-keeper-end-last-phase = Zakończ ostatnią fazę badaczy
mom-keeper-ended = Scenariusz dobiegł końca
mom-keeper-ask-outcome = Plik nie podaje, kto wygrał. Jak wam poszło?
mom-keeper-gain-clue = +1 Wsk.
mom-keeper-clue = Wskazówka
mom-keeper-success = sukces
mom-keeper-action-cost = akcja
mom-keeper-with-action = { $label } (akcja)
mom-keeper-inspect = Obejrzyj: { $item }
mom-keeper-choose = Wybierz badaczy
mom-keeper-toggle = Wybierz: { $name }
mom-keeper-roll = { $name }: rzut ({ $test })
mom-keeper-successes = Albo podaj sukcesy
mom-keeper-number = Podaj liczbę
mom-keeper-enter = Podaj { $count }
mom-keeper-result = { $name }: wynik { $count }{ $outcome ->
    [0] , porażka.
    [1] , test zdany.
   *[2] .
  }

## Encounters

mom-keeper-mythos = Mity
mom-keeper-items = Przedmioty
mom-keeper-criterion = { $name }: { $highest ->
    [1] najwięcej
   *[0] najmniej
  }
mom-keeper-nearest = Wybierz badacza, który jest najbliżej miejsca: { $location }.
mom-keeper-movement = Przesuń go o najwyżej { $count } { $count ->
    [one] obszar
    [few] obszary
   *[many] obszarów
  } w stronę { $nearest ->
    [1] najbliższego badacza
   *[0] badacza ({ $criterion })
  }. Potem atakuje { $ranged ->
    [1] w zasięgu
   *[0] na swoim obszarze
  }: wybierz kogo.
mom-keeper-monster-attacks = Cel ataku: { $name }
mom-keeper-no-target = Nikogo nie sięga
mom-keeper-attack = { $name } atakuje: { $monster }
mom-keeper-evade = { $name } wymyka się: { $monster }
mom-keeper-check-horror = { $name }: test przerażenia, { $monster }
mom-keeper-attack-with = Atakuj
mom-keeper-other-weapon = Atakuj inną bronią
mom-keeper-checks = Testy
mom-keeper-evade-check = Wymknij się
mom-keeper-horror-check = Test przerażenia
mom-keeper-weapon-heavy = Broń ciężka
mom-keeper-weapon-bladed = Broń sieczna
mom-keeper-weapon-firearm = Broń palna
mom-keeper-weapon-spell = Zaklęcie
mom-keeper-weapon-unarmed = Bez broni
mom-keeper-weapon-damage = Obrażenia z karty
mom-keeper-set-damage = Obrażenia broni: { $count }
mom-keeper-negates = { $effect }; neguje: { $skill }.
mom-keeper-on-pass = Sukces: { $effects }.
mom-keeper-on-failure = Porażka: { $effects }.
mom-keeper-flip = odkryj karty: { $harm } ×{ $count }
mom-keeper-darkness = połóż Ciemność na swoim obszarze
mom-keeper-fire = Ogień na twoim obszarze
mom-keeper-drop = upuść losowy zwykły Przedmiot
mom-keeper-discard = odrzuć losowy zwykły Przedmiot
mom-keeper-hit = obrażenia dla potwora: { $count }
mom-keeper-weapon-hit = { $bonus ->
    [0] obrażenia broni
   *[other] obrażenia broni +{ $bonus }
  }
mom-keeper-result-hit = 1 obrażenie za każdy sukces, plus obrażenia broni
mom-keeper-instruction-step = możesz przesunąć się o 1 obszar
mom-keeper-instruction-lure = przesuń się o 1 obszar ku najbliższemu potworowi, jeśli jakiś jest
mom-keeper-instruction-stray = odsuń się o 1 obszar od najbliższego badacza
mom-keeper-instruction-repel = możesz odepchnąć potwora o 1 obszar
mom-keeper-instruction-evade = wykonaj swoją akcję
mom-keeper-instruction-forfeit = tracisz tę akcję

## The map

mom-keeper-zoom-in = Przybliż
mom-keeper-zoom-out = Oddal
mom-keeper-zoom-fit = Wyśrodkuj mapę
mom-keeper-marked = Zaznaczono na mapie: { $location }.
mom-keeper-take-off = zdejmij: { $location }
mom-keeper-turned = obrót o { $angle }° w lewo
mom-keeper-reverse = rewers: { $name }
mom-keeper-inside = { $tile }, { $zone }
mom-keeper-apart = obok kafelka { $tile }, { $zone }
mom-keeper-on-edge = { $tile }, { $side ->
    [top] górna
    [bottom] dolna
    [left] lewa
   *[right] prawa
  } krawędź, { $zone }
mom-keeper-adjacent = { $side ->
    [top] nad kafelkiem
    [bottom] pod kafelkiem
    [left] na lewo od kafelka
   *[right] na prawo od kafelka
  } { $tile }{ $flush ->
    [top] , równo z górą
    [bottom] , równo z dołem
    [left] , równo z lewej
    [right] , równo z prawej
    [none] , jak na mapie
   *[center] { "" }
  }
mom-keeper-zone-top-left = u góry z lewej
mom-keeper-zone-top = u góry
mom-keeper-zone-top-right = u góry z prawej
mom-keeper-zone-left = z lewej
mom-keeper-zone-center = pośrodku
mom-keeper-zone-right = z prawej
mom-keeper-zone-bottom-left = u dołu z lewej
mom-keeper-zone-bottom = u dołu
mom-keeper-zone-bottom-right = u dołu z prawej

## Sheets

mom-sheet-map = Mapa
mom-sheet-test = Test
mom-sheet-monster = Potwór
