locale = de
app-direction = ltr
court-letters = ABDK
language-name = Deutsch
app-name = Solitär
app-description = Solitär: kostenlos, ohne Werbung und offline spielbar.

boot-needs = Solitär braucht JavaScript und mindestens iOS 16, Safari 16, Chrome 97 oder Firefox 114.
boot-too-old = Dieser Browser ist zu alt. Solitär braucht JavaScript und mindestens iOS 16, Safari 16, Chrome 97 oder Firefox 114.
boot-no-webassembly = Solitär braucht WebAssembly. In diesem Browser ist es abgeschaltet, etwa durch den Blockierungsmodus.
boot-failed = Solitär konnte nicht starten: Ein Teil wurde nicht geladen. Deine Partien sind sicher.
boot-slow = Solitär lädt noch…
boot-retry = Erneut versuchen

app-missing = Ein Teil von Solitär wurde nicht geladen, vielleicht wegen eines Updates. Deine Partie bleibt erhalten
app-slow = Ein Teil von Solitär lädt nur langsam. Deine Partie bleibt erhalten.
app-bug = Etwas ist schiefgegangen ({ $cause }). Deine gespeicherten Partien sind sicher.
app-reload = Neu laden
app-not-offline = Solitär ließ sich nicht zum Offline-Spielen speichern. Beim nächsten Besuch folgt ein neuer Versuch.
app-carry-over = Schon in Safari gespielt? Speichere dort ein Backup und lies es hier ein, um deine Partien mitzunehmen.
app-restore = Einlesen

store-refused = Dieser Browser speichert keine Partien. Sie können verloren gehen, wenn du die Seite schließt. Speichere im Menü ein Backup.
store-silent = Der Speicher dieses Browsers antwortet nicht. Neue Partien können verloren gehen, wenn du die Seite schließt. Speichere im Menü ein Backup.
store-newer = Deine Partien wurden von einer neueren Version gespeichert. Sie bleiben unverändert, und neue können verloren gehen, wenn du die Seite schließt. Speichere im Menü ein Backup.
store-damaged = Der Speicher mit deinen Partien ist beschädigt. Sie bleiben unverändert, und neue können verloren gehen, wenn du die Seite schließt. Speichere im Menü ein Backup.
store-full = Der Speicher dieses Browsers ist voll. Deine letzten Partien können verloren gehen, wenn du die Seite schließt. Speichere im Menü ein Backup.
store-failing = Der Speicher dieses Browsers ist gestört. Deine letzten Partien können verloren gehen, wenn du die Seite schließt. Speichere im Menü ein Backup.
store-unreadable = Dieser Browser konnte deine gespeicherten Partien nicht lesen. Sie bleiben unverändert.
store-journal-damaged = Deine allerletzten Züge wurden im Speicher beschädigt. Ein Backup enthält, was von ihnen übrig ist.
store-save-damaged = Eine gespeicherte Partie ließ sich nicht öffnen. { $cause }. Die Partie bleibt erhalten und kommt mit ins Backup.
store-settings-damaged = Deine Einstellungen waren beschädigt, also gelten die üblichen. Ein Backup enthält die alten.
store-settings-refused = Dieser Browser speichert deine Einstellungen nicht. Sie gelten, bis du die Seite schließt.
store-conflict = Diese Partie wurde anderswo geändert, vielleicht in einem anderen Tab. Beide Fassungen bleiben erhalten.
store-last-conflict = Deine letzte Partie wurde auch anderswo geändert. Beide Fassungen bleiben erhalten.
store-moved-on = Diese Partie wurde in einem anderen Tab weitergespielt
store-moved-on-by-backup = Diese Partie hat jetzt den späteren Stand aus dem Backup

page-title = { $title } kostenlos online spielen, ohne Werbung | Solitär
page-description = { $title }. { $line }. Kostenlos, ohne Werbung und Anmeldung, mit erklärten Tipps und auch offline spielbar.
page-home-title = Solitär kostenlos online spielen, ohne Werbung
page-home-about = Klondike, FreeCell, Spider Solitär, Mahjong, Hearts und 21 weitere Spiele. Kostenlos, ohne Werbung und Anmeldung, auch offline.
page-games = Alle Spiele
