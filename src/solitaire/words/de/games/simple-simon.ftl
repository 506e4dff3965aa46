simple-simon = Simple Simon
simple-simon-rules = Vier Farben
    .line = Alle Karten liegen offen, und es gibt keinen Talon
