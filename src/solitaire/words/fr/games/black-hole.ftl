black-hole = Trou noir
black-hole-rules = Dix-sept éventails
    .line = Une seule série de 51 cartes, toutes visibles
