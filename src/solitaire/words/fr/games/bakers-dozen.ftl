bakers-dozen = Baker’s Dozen
bakers-dozen-rules = Treize colonnes
    .line = Peu importe la couleur. Une colonne vide reste vide
