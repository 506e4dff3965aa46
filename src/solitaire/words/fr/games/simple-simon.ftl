simple-simon = Simple Simon
simple-simon-rules = Quatre couleurs
    .line = Toutes les cartes sont visibles, et il n’y a pas de pioche
