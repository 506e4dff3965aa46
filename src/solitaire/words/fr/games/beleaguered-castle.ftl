beleaguered-castle = Château assiégé
beleaguered-castle-rules = As déjà montés
    .line = Peu importe la couleur, mais sans l’aide de cellules
