## Everywhere

cancel = Cancel
dismiss = Dismiss
reload = Reload
show-more = Show more
try-again = Try again
undo = Undo
go-review-a-game = Review a game
page-loading = Loading…
part-missing = A part of Kibitz could not be loaded. Check your connection: it keeps trying, and goes on from here.
page-unknown = There is no page at this address.
search-none = No game matches. Try fewer words.
moves-count = { $count ->
    [1] 1 move
   *[other] { $count } moves
}
nav-label = Pages
nav-start = Home
nav-library = Games
nav-method = How we analyse

## Faults

engine-no-simd = The engine cannot run, because this browser lacks WebAssembly SIMD. Use Chrome 99, Firefox 114, Safari 16.4 or later.
engine-no-workers = The engine cannot run, because this browser does not let one worker start another. Update it, or use another browser.
engine-unreachable = The engine could not be downloaded. Check your connection and try again.
engine-missing = The engine could not load: its file { $file } is missing from the server (HTTP { $status }).
engine-wrong-type = The engine could not load: the server sends { $file } with the wrong MIME type ({ $found }).
engine-no-start = The engine did not start, after several tries. Close other tabs to free memory, then try again.
engine-silent = The engine stopped answering several times. What it found so far is kept.
engine-crashed = The engine failed several times ({ $cause }). What it found so far is kept.
storage-unavailable = Not saved: this browser gives Kibitz no storage. Reviews still work, but are gone once you close the page.
storage-full = Not saved: the storage is full. Reviews still work, and are saved as soon as there is room. Empty the bin, or free some space.
storage-superseded = A newer version of Kibitz has updated your data, so changes in this tab are not saved. Reload to go on.

## Start

start-title = Chess game review
start-heading = See why you won or lost
start-lead = A coach for every move. Free, unlimited, and no game leaves your device.
start-placeholder = Your user name, a link or a PGN
start-review = Review
start-open-file = Open a file
start-sample = Sample game
start-recent = Recent games
start-all-games = All games

## Import

import-asking = Asking { $site } for the game…
import-skipped = { $file } was left out. { $cause }
import-named = { $file }: { $cause }
import-reading = Reading the games
import-file-unreadable = The browser could not read that file. Check that it is a file, not a folder, and choose it again.
import-up-to-problem = Review the game up to that move
import-read-as = Read as { $letters }
encoding-taken = { $file } does not say how its letters are encoded, and was read as { $encoding }. Check these words:
encoding-choose = If they look wrong, read it as
encoding-name = { $encoding ->
    [windows-1252] Western European (windows-1252)
    [windows-1250] Central European (windows-1250)
    [ISO-8859-2] Central European (ISO-8859-2)
    [windows-1251] Cyrillic (windows-1251)
    [KOI8-R] Cyrillic (KOI8-R)
    [IBM866] Cyrillic (IBM866)
    [windows-1253] Greek (windows-1253)
    [windows-1254] Turkish (windows-1254)
    [windows-1257] Baltic (windows-1257)
    [windows-1255] Hebrew (windows-1255)
    [windows-1256] Arabic (windows-1256)
    [windows-1258] Vietnamese (windows-1258)
    [windows-874] Thai (windows-874)
    [macintosh] Western European (macintosh)
    [Shift_JIS] Japanese (Shift_JIS)
    [GBK] Simplified Chinese (GBK)
    [Big5] Traditional Chinese (Big5)
    [EUC-KR] Korean (EUC-KR)
    [UTF-8] Unicode (UTF-8)
   *[other] { $encoding }
}
arrival-known = This game was already in your library.
arrival-restored = This game was in the bin, and is back in your library.
arrival-merged = This game was already in your library. The notes and details of this copy were merged into it.
arrival-doubtful = Your library has a game with the same moves, which may be this one.
arrival-new-count = { $count ->
    [1] 1 game added.
   *[other] { $count } games added.
}
arrival-known-count = { $count ->
    [1] 1 game was already in your library.
   *[other] { $count } games were already in your library.
}
arrival-merged-count = { $count ->
    [1] 1 copy was merged into the game that it repeats.
   *[other] { $count } copies were merged into the games that they repeat.
}
arrival-unmerge = Undo merge
picker-title = Choose games
picker-heading = { $count ->
    [1] 1 game found
   *[other] { $count } games found
}
picker-search = Search by player, event or date
picker-review-all = { $count ->
    [1] Review 1 game
   *[other] Review all { $count }
}
picker-review-chosen = { $count ->
    [1] Review the chosen game
   *[other] Review the { $count } chosen
}
picker-saving = Saving…
picker-choose = Choose { $game }
picker-game = Game { $number }, { $game }:
picker-refused = { $count ->
    [1] 1 game could not be read
   *[other] { $count } games could not be read
}
picker-empty = No file is open. Paste or choose one on the start page.

## Refusals

refused-gone = Nothing was changed: it had already changed, perhaps in another tab.
refused-storage = Nothing was changed, because the storage refused. Free some space or reload, and try again.

## Settings

settings-language = Language

outcome-win = Won
outcome-draw = Drawn
outcome-loss = Lost
import-drop = Drop the file to read its games

## Themes

nav-settings = Settings
settings-theme = Theme
settings-hint = No setting changes the analysis: everyone gets the same review.
theme-system = System
theme-light = Light
theme-dark = Dark

## Offline use

offline-heading = Offline use
offline-preparing = Saving the app for offline use…
offline-ready = Kibitz is ready for offline use.
offline-unavailable = The app could not be saved for offline use. That needs a secure (https) address, free storage, and a window that is not private.
install-offer = Put Kibitz on this device, as an app that works offline.
install-button = Install
install-ios = To install Kibitz, tap Share, then Add to Home Screen.
update-button = Update
update-hint = A new version is ready. Updating reloads this tab, and nothing is lost.

## The user's data

storage-heading = Your data
storage-persistent = Everything is stored on this device, and the browser has promised to keep it.
storage-evictable = Everything is stored on this device. The browser may clear it when space runs short, so keep a backup.
storage-ask = Ask the browser to keep it
storage-working = Working…
backup-button = Back up to a file
backup-check = The backup should now be in your downloads. Is the file there?
backup-saved = Yes, I have the file
backup-missing = No
backup-not-saved = No backup was made. Allow downloads from this site, make room on the device, and try again.
backup-done = Backed up. Keep a copy of the file off this device.
backup-last = Last backup: { $time }.
backup-partial = The storage could not be read, so this backup holds only what was in memory. Keep your earlier backups too.
backup-failed = The browser could not make the backup file. Close other tabs and try again.
backup-without-damaged = { $count ->
    [1] 1 damaged record was left out.
   *[other] { $count } damaged records were left out.
}
restore-button = Restore a backup
restore-done = { $count ->
    [1] Restored, with 1 new game.
   *[other] Restored, with { $count } new games.
}
restore-nothing = Nothing was changed.
restore-no-room = The backup could not be saved: storage is full or unavailable.
restore-not-a-backup = This file is not a Kibitz backup.
restore-truncated = This backup is cut short.
restore-damaged = This backup is damaged at line { $line }.
restore-newer = This backup comes from a newer Kibitz (format { $version }). Update the app first.
restore-bad-record = This backup has a damaged record ({ $record }).
delete-button = Delete all data
delete-title = Delete all data?
delete-warning = Every game, review and setting on this device will be deleted, and the bin emptied. This cannot be undone, unless you have a backup.
delete-confirm = Delete everything
delete-done = All data was deleted.
delete-failed = The data could not be deleted. Reload and try again.
settings-board = Board
colours-brown = Brown
colours-green = Green
colours-blue = Blue
colours-grey = Grey
settings-notation = Pieces in moves
settings-figurines = Figurines
settings-letters = Letters (KQRBN)
settings-coordinates = Coordinates
settings-arrows = The engine's arrows
keys-title = Keyboard shortcuts
keys-step = Previous and next move
keys-ends = First and last position
keys-siblings = Other moves from the same position
keys-moment = Next key moment
keys-engine = Engine on or off
keys-mute = Sound on or off
keys-review = Review the pasted game
nav-skip = Skip to the content
nav-train = Train
nav-analyse = Analyse
settings-typed-letters = Piece letters that you type
settings-free = Kibitz is free software under the GPL.
settings-source = Source code
settings-notices = Licences
keep-safari-ios = Safari deletes a site's data after seven days of use without a visit to it, and with it your games. An app on the Home Screen is spared, but starts empty. So back up, tap Share, then Add to Home Screen, and restore the backup there.
keep-safari-mac = Safari deletes a site's data after seven days of use without a visit to it, and with it your games. Keep a backup. You can also choose File, then Add to Dock, and restore the backup there, since that app starts empty.
keep-bring = Did you use Kibitz in Safari? This app has its own storage. Make a backup there, in the settings, and restore it here.
keep-back-up = { $count ->
    [0] Your latest notes and corrections are on this device alone. A backup keeps them safe.
    [1] 1 game and your latest changes are on this device alone. A backup keeps them safe.
   *[other] { $count } games are on this device alone. A backup keeps them safe.
}
keep-later = Not now

## In index.html, for when the app itself cannot speak. Each is one line of plain text.

static-outdated = This browser is too old for Kibitz, or has WebAssembly turned off. Use Chrome 108, Firefox 121, Safari 16.4 or later.
static-no-script = Kibitz needs JavaScript.
static-stopped = Kibitz has stopped
static-not-loaded = The app could not be loaded. Check your connection, then reload.
static-panic = Something went wrong inside the app. Your saved games are safe, and a review goes on from where it stopped.
static-reload = Reload
static-to-start = Go to the start page
start-which-site = Where do you play? Only this name is sent.
start-sample-comment = This runs into Na4, a reply that forks the queen on c5 and the pawn on b2. Be2 was better: it develops the bishop and adds a defender to the knight on f3.
online-adopted = Kibitz takes you to be { $name }.
online-not-me = That is not me
settings-pieces = Pieces
pieces-classic = Classic
pieces-merida = Merida
pieces-noto = Noto
pieces-flat = Flat
keys-undo = Undo; with Shift, redo
tab-notes = Notes
sheet-enter = Enter a game
