language-name = Polski
tagline = Pomocnik do planszówek grozy
unofficial = Nieoficjalny. Działa bez sieci, bez konta i bez śledzenia.
unofficial-incomplete = Nieoficjalny. Jeszcze nie pobrany do gry bez sieci.
unofficial-unavailable = Nieoficjalny. Tutaj działa tylko z siecią.
decimal = { $whole },{ $tenths }

## Poruszanie się

back = Wstecz
close = Zamknij
cancel = Anuluj
menu = Menu
try-again = Ponów
show-more = Pokaż więcej
new-game = Nowa gra
practice-game = Gra próbna
practice = Na próbę
home-new-game = Śledzi każdy element i podaje szanse.
home-practice-game = Uczy gry, bez planszy.
home-resumes = Wraca do gry ({ $time }).
home-start-anew = Od nowa
reminders = Ściąga
other-games = Inne gry
resume = Wznów
not-found = Nic tu nie ma
not-found-about = Ten adres nie prowadzi do żadnego ekranu aplikacji.
loading = Wczytywanie…
offline-title = Jeszcze nie pobrano
offline = Ta część nie została jeszcze pobrana. Połącz się raz, a będzie działać bez sieci.
crash-title = Coś poszło nie tak
crash = Twoje gry są zapisane do ostatniego ukończonego kroku.
crash-reload = Wczytaj ponownie
crash-export = Eksportuj moje gry
ago-now = przed chwilą
ago-minutes = { $count } min temu
ago-hours = { $count } godz. temu
ago-yesterday = wczoraj
date = { $day } { $month ->
    [1] stycznia
    [2] lutego
    [3] marca
    [4] kwietnia
    [5] maja
    [6] czerwca
    [7] lipca
    [8] sierpnia
    [9] września
    [10] października
    [11] listopada
   *[12] grudnia
} { $year }

## W grze

undo = Cofnij
undo-step = Cofnij: { $step }
redo-step = Powtórz: { $step }
undone = { $count ->
    [one] Cofnięto: { $step }.
    [few] Cofnięto { $count } kroki.
   *[many] Cofnięto { $count } kroków.
}
put-back = { $count ->
    [one] Odłóż:
   *[other] Łącznie odłóż:
}
move-put = dołóż
move-take = zdejmij
move-totals = { $place }, stan po zmianie
moves-put-back = Odłożone
moves-made = Przełożone
moves-confirmed = Stół jest aktualny.
moves-pending = Najpierw uaktualnij stół:
moves-next-page = Dalsze ruchy, strona
count-correct = Popraw: { $name }.
redone = { $count ->
    [one] Powtórzono 1 krok. Przełóż:
    [few] Powtórzono { $count } kroki. Łącznie przełóż:
   *[many] Powtórzono { $count } kroków. Łącznie przełóż:
}
step-start = Początek
nothing-to-move = Nic do przełożenia
why = Dlaczego?
why-nothing = Na stole nic się nie wydarzyło.
log = Dziennik
table = Stół
tips-stop = Wyłącz podpowiedzi
turns = { $count ->
    [one] 1 tura
    [few] { $count } tury
   *[many] { $count } tur
}
seat = Gracz { $number }
winner = Wygrywa { $name }
game-over = Koniec gry
start = Przygotuj grę
practice-box = Pudełko próbne (zmyślone, bez planszy)
real-dice = Używaj prawdziwych kości
lay-out = Rozłóż grę
end-turn = Zakończ turę
sheet-fix = Popraw stół
sheet-odds = Szanse
sheet-values = Wartości z pudełka
whose-turn = Czyja tura
actions-left = Pozostałe akcje
fix-done = Tak wygląda stół
values-about = Ta gra ma własną kopię. Poprawkę można cofnąć; trafia ona też do „Mojego pudełka”.
values-offers = Inaczej w „Moim pudełku”
values-adopt = Użyj w tej grze: { $name }
values-made-up = Wartości pudełka próbnego są zmyślone. Poprawka dotyczy tylko tej gry.
seed = Ziarno
seed-hint = To samo ziarno i te same wybory dają tę samą grę.
seed-bad = Wpisz ziarno o długości do 32 znaków (polskie litery liczą się podwójnie).
deal = To samo rozdanie
deal-about = Inny stół, który otworzy ten link, dostanie to samo przygotowanie i ziarno { $seed }.
deal-new = Zacznie się nowa gra. Pozostałe gry zostaną bez zmian.
deal-start = Zacznij to rozdanie
link = Link
link-share = Udostępnij lub skopiuj link
link-copied = Link skopiowany.
link-copy-by-hand = Zaznacz link i skopiuj go.
qr = Link jako kod QR
qr-too-long = To za dużo na kod QR. Wyślij link albo plik.
odds-exact = Wartości dokładne.
odds-sampled = Oszacowanie z { $count } prób, z dokładnością do około 4 punktów; dokładne liczenie trwałoby za długo.

## Formularze

sequence-placed = Dotąd; dotknij, aby usunąć
sequence-add = Dotknij, aby dodać
sequence-empty = Dotknij poniżej, aby dodać
stepper-less = { $name }: o jeden mniej
stepper-more = { $name }: o jeden więcej

## Zapisy

saves = Zapisane gry
saves-none = Żadna gra nie jest w toku. Ukończone gry są w Historii.
saves-deleted = Usunięte
saves-erase = { $count ->
    [one] Skasuj tę grę na zawsze
    [few] Skasuj te { $count } gry na zawsze
   *[many] Skasuj te { $count } gier na zawsze
}
save-manage = Nazwa i eksport
save-name = Nazwa
save-delete = Usuń
save-restore = Przywróć
save-unnamed = Gra
save-missing = Na tym urządzeniu nie ma takiej gry.
save-unreadable = Tej gry nie da się otworzyć
save-untouched = Niczego nie zmieniono ani nie usunięto, a pozostałe gry są bezpieczne.
save-restored = Ta gra była usunięta. Wróciła do zapisanych gier.
save-recover = Graj od ostatniego dobrego kroku
save-recover-about = Grę można kontynuować w kopii od kroku { $step }. Oryginał pozostanie bez zmian.
confirm-warning = Tego nie można cofnąć.
confirm-erase = Tak, wymaż
not-saved = Nie zapisano.
storage-error-full = Pamięć jest pełna.
storage-error-unavailable = Pamięć jest zablokowana.
storage-error-conflict = Ta gra toczyła się dalej w innym oknie. Teraz widać to, co tam rozegrano.
save-forked = Ta gra toczyła się dalej w innym oknie. Twoje niezapisane kroki zachowano jako osobną grę.

## Eksport i import

backup = Kopia
export = Eksportuj
export-all = Eksportuj wszystko
export-about = Jeden plik ze wszystkimi grami i pudełkami, do zachowania lub przeniesienia na inne urządzenie.
last-backup = Ostatnia kopia: { $time }
last-backup-none = Nie zrobiono tu jeszcze kopii.
storage-evictable = Ta przeglądarka może usunąć gry i pudełka, gdy zabraknie miejsca. Zainstaluj aplikację lub zachowaj kopię.
install-title = Najpierw zainstaluj aplikację
install-about = Safari usuwa gry i pudełka po 7 dniach bez odwiedzin. Aby je zachować, stuknij Udostępnij, a potem Do ekranu początkowego.
install-transfer-link = Przenieś moje dane
install-transfer = Zainstalowana aplikacja jest na początku pusta. Zapisz tutaj plik, a potem otwórz w niej ekran Kopia i wybierz ten plik.
export-file = Zapisz plik
export-share = Udostępnij
export-saved = Zapisano jako { $path }
import = Importuj
import-about = Najpierw zobaczysz zawartość. Gry są dodawane, nigdy nadpisywane.
import-choose = Wybierz plik
import-paste = Albo wklej link do pudełka lub rozdania
import-follow = Otwórz link
import-checking = Sprawdzam plik…
import-unreadable = Nie udało się otworzyć pliku.
import-nothing = Nie ma tu nic do dodania.
import-game-number = Gra { $number }
import-games = { $count ->
    [one] Zostanie dodana 1 gra.
    [few] Zostaną dodane { $count } gry.
   *[many] Zostanie dodanych { $count } gier.
}
import-known = { $count ->
    [one] 1 gra już tu jest.
    [few] { $count } gry już tu są.
   *[many] { $count } gier już tu jest.
}
export-failed = Niczego nie wyeksportowano.
export-unsaved-only = Nie można odczytać pamięci, więc plik zawiera tylko niezapisane dane. To nie jest pełna kopia.
export-parts = Kopia nie mieści się w jednym pliku. Zachowaj i zaimportuj wszystkie części (łącznie { $count }).
import-saving = Zapisywanie…
import-failed = Import nie został dokończony. { $reason } Ponowny import doda tylko to, czego brakuje.
import-recovered = Wcześniejsze kroki można zaimportować.
import-continued = { $count ->
    [one] 1 zapisana gra dostanie dalsze kroki.
    [few] { $count } zapisane gry dostaną dalsze kroki.
   *[many] { $count } zapisanych gier dostanie dalsze kroki.
}
import-attachments = Doda pliki scenariuszy, z których korzystają jego gry.
import-settings = Zostaną użyte ustawienia z pliku.
import-settings-differ = Ustawienia w pliku różnią się od twoich.
load-error-invalid-file-field = Brakuje pola „{ $field }” albo jest ono uszkodzone.
imported = Zaimportowano.
nothing-changed = Niczego nie zmieniono.
load-error-empty = Plik jest pusty.
load-error-encoding = Plik zapisano w kodowaniu, które zgubiło część liter. Zapisz go w UTF-8 albo wyeksportuj ponownie.
load-error-truncated = Plik kończy się za wcześnie. Być może nie skopiowano go w całości.
load-error-syntax = Plik jest uszkodzony w wierszu { $detail }: to już nie jest poprawny JSON.
load-error-unknown-format = To nie jest plik wyeksportowany z Pnakotic albo brakuje jego części.
load-error-newer-version = To zapis z nowszej wersji Pnakotic (format { $detail }). Zaktualizuj aplikację, aby go otworzyć.
load-error-unknown-game = Ta wersja aplikacji nie zna gry „{ $detail }”.
load-error-invalid-record = Wpis nr { $detail } tej gry jest uszkodzony.
load-error-invalid-state = Stan stołu w kroku { $detail } jest niemożliwy.
load-error-invalid-box-value = Wartość nr { $detail } w pudełku jest uszkodzona, przekracza limit albo nie może jej mieć żaden element.
load-error-invalid-field = W kroku { $detail } brakuje pola „{ $field }” albo jest ono uszkodzone.
load-error-invalid-box-field = W wartości nr { $detail } w pudełku brakuje pola „{ $field }” albo jest ono uszkodzone.
load-error-too-large = To więcej niż dopuszczalne { $detail } KB.
load-error-too-deep = Plik jest zagnieżdżony głębiej, niż pozwala limit ({ $detail }).
load-error-too-many-records = Gra ma więcej wpisów, niż pozwala limit ({ $detail }).
load-error-offline = { offline }
load-error-invalid-link = Link jest uszkodzony lub niepełny. Poproś o niego ponownie albo o plik.

## Moje pudełko

my-box = Moje pudełko
box-about = Instrukcja nie podaje wszystkiego, co jest na elementach. Gra pyta o każdą wartość raz, gdy jej potrzebuje, ale możesz też wpisać tu wszystkie naraz.
box-known = Znane
box-unknown = Jeszcze nieznane
box-group = { $name } · { $known }/{ $all }
box-enter-missing = Uzupełnij braki ({ $count })
box-to-go = { $name } · jeszcze { $count }
box-done = To już wszystko, poza tym, co pominięto.
box-confirm = Zgadza się
box-save = Zapisz
box-save-next = Zapisz i dalej
box-skip = Pomiń
box-forget = Zapomnij
box-damaged = Zapisanego pudełka nie da się odczytać, więc zostaje bez zmian, a nowe wartości nie są zapamiętywane.
box-clear = Zacznij od pustego pudełka
box-share = Udostępnij pudełko
box-share-about = Kto zeskanuje ten kod albo otworzy link lub plik, nie musi wpisywać pudełka od nowa.
box-gift = Cudze pudełko
box-changes = Nowe wartości: { $added }. Inne niż twoje: { $replaced }.
box-yours = Twoje:
box-theirs = Otrzymane:
box-take = Dodaj do mojego pudełka
box-keep-mine = Dodaj nowe, zostaw moje
box-replace = Dodaj i zastąp moje

## Historia

history = Historia
history-kind = Gry
history-real = Na serio
history-none = Nie ma jeszcze ukończonych gier.
history-wins = Wygrane
history-rate = { $won }/{ $played } · { $percent }
history-games = { $count ->
    [one] 1 gra
    [few] { $count } gry
   *[many] { $count } gier
}
review = Powtórka
review-step = Krok
review-earlier = Krok wcześniej
review-later = Krok później
review-moments = Najważniejsze chwile
review-moment-show = Pokaż
review-moment-branch = Graj od tej chwili
review-branch = Graj stąd jako nową grę
chart-aloud = { $name }, tura po turze: { $values }

## Zasady

rules = Zasady
rules-all = Wszystkie hasła
rules-search = Szukaj w dowolnym języku aplikacji
rules-found = { $count ->
    [one] 1 hasło
    [few] { $count } hasła
   *[many] { $count } haseł
}
rules-ruling = Nasze rozstrzygnięcie, nie wydawcy:
rules-pages = Instrukcja, str. { $pages }

## Ustawienia

settings = Ustawienia
language = Język
theme = Motyw
theme-system = Jak w systemie
theme-dark = Ciemny
theme-light = Jasny
setting-suggestions = Rady trenera
setting-suggestions-about = Dotyczy prawdziwych gier w Tiny Epic Cthulhu. W grze próbnej trener radzi zawsze.
suggestions-always = Zawsze
suggestions-on-request = Na życzenie
suggestions-never = Nigdy
setting-sound = Dźwięk
setting-vibration = Wibracje
setting-voice = Czytaj wyniki na głos
setting-voice-about = Czyta tylko głos zainstalowany na tym urządzeniu, więc tekst nigdzie nie jest wysyłany.
setting-voice-missing = Aplikacja nie widzi na tym urządzeniu polskiego głosu, więc niczego nie przeczyta. Nigdy nie używa głosów z sieci.
setting-odds = Pokazuj szanse
setting-tips = Podpowiedzi w pierwszej grze próbnej
