language-name = English
tagline = A companion for horror board games
unofficial = Unofficial. Works offline, with no account and no tracking.
unofficial-incomplete = Unofficial. Not yet downloaded for offline use.
unofficial-unavailable = Unofficial. Here it works only with a connection.
decimal = { $whole }.{ $tenths }

## Getting about

back = Back
close = Close
cancel = Cancel
menu = Menu
try-again = Try again
show-more = Show more
new-game = New game
practice-game = Practice game
practice = Practice
home-new-game = Tracks every piece, and gives the odds.
home-practice-game = Teaches the game, with no cardboard.
home-resumes = Resumes your evening ({ $time }).
home-start-anew = Start anew
reminders = Reminders
other-games = Other games
resume = Resume
not-found = Nothing here
not-found-about = This address leads to no screen of the app.
loading = Loading…
offline-title = Not downloaded yet
offline = This part has not been downloaded yet. Connect once, and it will work offline.
crash-title = Something went wrong
crash = Your games are saved up to the last finished step.
crash-reload = Reload
crash-export = Export my games
ago-now = just now
ago-minutes = { $count } min ago
ago-hours = { $count } h ago
ago-yesterday = yesterday
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }

## In a game

undo = Undo
undo-step = Undo: { $step }
redo-step = Redo: { $step }
undone = { $count ->
    [one] Undone: { $step }.
   *[other] { $count } steps undone.
}
put-back = { $count ->
    [one] Put back:
   *[other] For all of them, put back:
}
redone = { $count ->
    [one] 1 step redone. Move:
   *[other] { $count } steps redone. For all of them, move:
}
move-put = put
move-take = take off
move-totals = { $place } then holds
moves-put-back = Put back
moves-made = Moved
moves-confirmed = The table is up to date.
moves-pending = First bring the table up to date:
moves-next-page = Next moves, page
count-correct = Correct { $name }:
step-start = Start
nothing-to-move = Nothing to move
why = Why?
why-nothing = Nothing happened on the table.
log = Log
table = Table
tips-stop = Stop the tips
turns = { $count ->
    [one] 1 turn
   *[other] { $count } turns
}
seat = Player { $number }
winner = { $name } wins
game-over = The game is over
start = Set up the game
practice-box = Practice box (made up, no cardboard)
real-dice = Use the real dice
lay-out = Lay out the table
end-turn = End turn
sheet-fix = Fix the table
sheet-odds = Odds
sheet-values = Box values
whose-turn = Whose turn
actions-left = Actions left
fix-done = The table stands like this
values-about = This game keeps its own copy. A correction here can be undone, and also goes into “My box”.
values-offers = Different in “My box”
values-adopt = Use in this game: { $name }
values-made-up = The practice box’s values are made up. A correction holds for this game alone.
seed = Seed
seed-hint = The same seed and the same choices give the same game.
seed-bad = Type a seed of up to 32 characters (accented letters count as two).
deal = Same deal
deal-about = Another table that opens this link gets the same set-up and the seed { $seed }.
deal-new = This starts a new game. Your other games stay as they are.
deal-start = Start this deal
link = Link
link-share = Share or copy the link
link-copied = The link is copied.
link-copy-by-hand = Select the link and copy it.
qr = The link as a QR code
qr-too-long = This is too much for a QR code. Send the link or the file.
odds-exact = Exact figures.
odds-sampled = Estimated from { $count } trial runs, to within about 4 points; an exact count would be too slow.

## Forms

sequence-placed = So far; tap one to take it out
sequence-add = Tap to add
sequence-empty = Tap below to add
stepper-less = { $name }: one fewer
stepper-more = { $name }: one more

## Saves

saves = Saved games
saves-none = No game is in progress. Finished games are in History.
saves-deleted = Deleted
saves-erase = { $count ->
    [one] Erase this game for good
   *[other] Erase these { $count } games for good
}
save-manage = Rename or export
save-name = Name
save-delete = Delete
save-restore = Undo delete
save-unnamed = A game
save-missing = There is no such game on this device.
save-unreadable = This game will not open
save-untouched = Nothing has been changed or deleted, and your other games are not affected.
save-restored = This game was deleted. It is back among your saved games.
save-recover = Continue from the last good step
save-recover-about = The game can go on from step { $step } in a copy. The original stays as it is.
confirm-warning = This cannot be undone.
confirm-erase = Yes, erase
not-saved = Not saved.
storage-error-full = Storage is full.
storage-error-unavailable = Storage is blocked.
storage-error-conflict = This game went on in another window. It now shows what was played there.
save-forked = This game went on in another window. Your unsaved steps are kept as a separate game.

## Export and import

backup = Backup
export = Export
export-all = Export everything
export-about = One file with every game and box, to keep or to move to another device.
last-backup = Last backup: { $time }
last-backup-none = No backup has been made here yet.
storage-evictable = This browser may erase your games and boxes when space runs low. Install the app, or keep a backup.
install-title = Install the app first
install-about = Safari erases your games and boxes after 7 days without a visit. To keep them, tap Share, then Add to Home Screen.
install-transfer-link = Take my data along
install-transfer = The installed app starts empty. Save a file here, then open Backup there and choose that file.
export-file = Save a file
export-share = Share
export-saved = Saved as { $path }
import = Import
import-about = You see what is in it first. Games are added, never written over.
import-choose = Choose a file
import-paste = Or paste a link to a box or a deal
import-follow = Open the link
import-checking = Checking the file…
import-unreadable = The file could not be opened.
import-nothing = There is nothing here to add.
import-game-number = Game { $number }
import-games = { $count ->
    [one] 1 game will be added.
   *[other] { $count } games will be added.
}
import-known = { $count ->
    [one] 1 game is here already.
   *[other] { $count } games are here already.
}
export-failed = Nothing was exported.
export-unsaved-only = Storage cannot be read, so this file has only what was not saved. It is not a full backup.
export-parts = The backup is too large for one file. Keep and import every part: { $count } in all.
import-saving = Saving…
import-failed = The import did not finish. { $reason } Importing the file again adds only what is missing.
import-recovered = The steps before that can be imported.
import-continued = { $count ->
    [one] 1 game here will get its later steps.
   *[other] { $count } games here will get their later steps.
}
import-attachments = Adds the scenario files that its games use.
import-settings = The file’s settings will be used.
import-settings-differ = The file’s settings differ from yours.
load-error-invalid-file-field = The field “{ $field }” is missing or damaged.
imported = Imported.
nothing-changed = Nothing was changed.
load-error-empty = The file is empty.
load-error-encoding = The file was saved in an encoding that lost some letters. Save it as UTF-8, or export it again.
load-error-truncated = The file ends too early. It may not have been copied in full.
load-error-syntax = The file is broken at line { $detail }: it is no longer valid JSON.
load-error-unknown-format = This is not a file that Pnakotic exported, or a part of it is missing.
load-error-newer-version = This was saved by a newer Pnakotic (format { $detail }). Update the app to open it.
load-error-unknown-game = This version of the app has no game called “{ $detail }”.
load-error-invalid-record = Record { $detail } of the game is damaged.
load-error-invalid-state = The table at step { $detail } is impossible.
load-error-invalid-box-value = Value { $detail } of the box is damaged, is one too many, or is not something that a component could print.
load-error-invalid-field = In step { $detail }, the field “{ $field }” is missing or damaged.
load-error-invalid-box-field = In value { $detail } of the box, the field “{ $field }” is missing or damaged.
load-error-too-large = This is larger than the limit of { $detail } KB.
load-error-too-deep = The file is nested deeper than the limit of { $detail } levels.
load-error-too-many-records = A game is longer than the limit of { $detail } records.
load-error-offline = { offline }
load-error-invalid-link = The link is damaged or incomplete. Ask for it again, or for the file.

## My box

my-box = My box
box-about = The rulebook does not print everything that is on the components. A game asks for each value once, when it first needs it, or you can enter them all here.
box-known = Known
box-unknown = Not known yet
box-group = { $name } · { $known }/{ $all }
box-enter-missing = Enter what is missing ({ $count })
box-to-go = { $name } · { $count } to go
box-done = That is everything, apart from any that you skipped.
box-confirm = That is what it shows
box-save = Save
box-save-next = Save and go on
box-skip = Skip this one
box-forget = Forget this
box-damaged = The stored box cannot be read, so it is left as it is and new values are not remembered.
box-clear = Start an empty box
box-share = Share my box
box-share-about = A friend who scans this code, or opens the link or the file, need not enter the box again.
box-gift = A friend’s box
box-changes = New values: { $added }. Different from yours: { $replaced }.
box-yours = Yours:
box-theirs = Theirs:
box-take = Add to my box
box-keep-mine = Add the new, keep mine
box-replace = Add and replace mine

## History

history = History
history-kind = Games
history-real = Real
history-none = No finished games yet.
history-wins = Wins
history-rate = { $won }/{ $played } · { $percent }
history-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
review = Look back
review-step = Step
review-earlier = One step earlier
review-later = One step later
review-moments = The moments that mattered most
review-moment-show = Show
review-moment-branch = Play on from here
review-branch = Play on from here as a new game
chart-aloud = { $name }, turn by turn: { $values }

## The reference

rules = Rules
rules-all = All entries
rules-search = Search, in any of the app’s languages
rules-found = { $count ->
    [one] 1 entry
   *[other] { $count } entries
}
rules-ruling = Our ruling, not the publisher’s:
rules-pages = Polish rulebook, p. { $pages }

## Settings

settings = Settings
language = Language
theme = Theme
theme-system = As the system
theme-dark = Dark
theme-light = Light
setting-suggestions = Suggestions
setting-suggestions-about = The coach of Tiny Epic Cthulhu, in a real game. A practice game always suggests.
suggestions-always = Always
suggestions-on-request = On request
suggestions-never = Never
setting-sound = Sound
setting-vibration = Vibration
setting-voice = Read results aloud
setting-voice-about = Only a voice installed on this device is used, so no text leaves it.
setting-voice-missing = The app finds no English voice installed on this device, so nothing will be read aloud. It never uses online voices.
setting-odds = Show odds
setting-tips = Tips in the first practice game
