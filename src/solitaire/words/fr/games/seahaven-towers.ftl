seahaven-towers = Seahaven Towers
seahaven-towers-rules = Quatre cellules
    .line = Dans la couleur, et seul un roi occupe une colonne vide
