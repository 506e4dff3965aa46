golf = Golf
golf-rules =
    { $wrap ->
       *[no] Roi et as séparés
        [yes] Minigolf
    }
    .line =
        { $wrap ->
           *[no] Une série ne passe pas du roi à l’as, ni l’inverse
            [yes] Le roi et l’as sont voisins : les séries vont plus loin
        }
golf-wrap = Roi et as
    .choice =
        { $value ->
           *[no] Séparés
            [yes] Voisins
        }
