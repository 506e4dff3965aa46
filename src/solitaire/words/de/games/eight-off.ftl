eight-off = Eight Off
eight-off-rules = Acht Zellen
    .line = Farbrein anlegen, und in leere Spalten darf nur ein König
