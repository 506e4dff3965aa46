seahaven-towers = Seahaven Towers
seahaven-towers-rules = Vier Zellen
    .line = Farbrein anlegen, und in leere Spalten darf nur ein König
