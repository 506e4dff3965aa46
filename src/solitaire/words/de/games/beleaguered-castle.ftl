beleaguered-castle = Belagerte Burg
beleaguered-castle-rules = Asse im Ziel
    .line = Anlegen in jeder Farbe, ganz ohne Zellen
