### The site itself, and what stops it from starting.

# Not words. The locale of numbers, dates, lists and plurals, and the direction: ltr or rtl.
locale = en-GB
app-direction = ltr
# Not words either. The letters that this language's own decks have for A, J, Q and K.
court-letters = AJQK
# In this language itself.
language-name = English
app-name = Solitaire
app-description = Solitaire that is free, has no ads and works offline.

boot-needs = Solitaire needs JavaScript, in iOS 16, Safari 16, Chrome 97, Firefox 114 or later.
boot-too-old = This browser is too old. Solitaire needs JavaScript, in iOS 16, Safari 16, Chrome 97, Firefox 114 or later.
boot-no-webassembly = Solitaire needs WebAssembly, which this browser has turned off, as Lockdown Mode does.
boot-failed = Solitaire couldn't start: part of it didn't load. Your games are safe.
boot-slow = Solitaire is still loading…
boot-retry = Try again

## Faults. A $cause is a sentence without its full stop.

app-missing = Part of Solitaire didn't load, perhaps as it has been updated. Your game is kept
app-slow = Part of Solitaire is slow to load. Your game is kept.
app-bug = Something went wrong ({ $cause }). Your stored games are safe.
app-reload = Reload
app-not-offline = Solitaire couldn't be stored for offline play. It will try again at your next visit.
app-carry-over = Played in Safari before? Save a backup there, and restore it here to bring your games.
app-restore = Restore

## Storage

store-refused = This browser is refusing to store games, so they may be lost when you close the page. Save a backup from the menu.
store-silent = This browser's storage isn't answering, so new games may be lost when you close the page. Save a backup from the menu.
store-newer = Your games were stored by a newer release. They are left as they are, and new ones may be lost when you close the page. Save a backup from the menu.
store-damaged = Your games are in a damaged store. They are left as they are, and new ones may be lost when you close the page. Save a backup from the menu.
store-full = This browser's storage is full, so your latest games may be lost when you close the page. Save a backup from the menu.
store-failing = This browser's storage is failing, so your latest games may be lost when you close the page. Save a backup from the menu.
store-unreadable = This browser couldn't read your stored games. They have been left as they are.
store-journal-damaged = Your very last moves were damaged in storage. A backup will hold what is left of them.
store-save-damaged = A stored game couldn't be opened. { $cause }. It is kept, and a backup will hold it.
store-settings-damaged = Your settings were damaged, so the usual ones are in use. A backup will hold the old.
store-settings-refused = This browser won't store your settings, so they last until you close the page.
store-conflict = This game was changed elsewhere, perhaps in another tab. Both versions are kept.
store-last-conflict = Your last game was also changed elsewhere. Both versions are kept.
store-moved-on = This game has moved on in another tab
store-moved-on-by-backup = This game has moved on, as the backup had it

## Each game's own page, as a search engine shows it. Use the words that people search for.

page-title = { $title }: play free online, with no ads | Solitaire
page-description = { $title }. { $line }. Free, with no ads or sign-up, hints that say why, and offline play.
page-home-title = Solitaire: play free online, with no ads
page-home-about = Klondike, FreeCell, Spider, Mahjong, Hearts and 21 more. Free, with no ads or sign-up, and offline play.
page-games = All games
