bakers-dozen = Baker’s Dozen
bakers-dozen-rules = Dreizehn Spalten
    .line = Anlegen in jeder Farbe. Eine leere Spalte bleibt leer
