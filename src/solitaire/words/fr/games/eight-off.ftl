eight-off = Eight Off
eight-off-rules = Huit cellules
    .line = Dans la couleur, et seul un roi occupe une colonne vide
