black-hole = Schwarzes Loch
black-hole-rules = Siebzehn Fächer
    .line = Eine lückenlose Kette aus 51 Karten, und alle liegen offen
