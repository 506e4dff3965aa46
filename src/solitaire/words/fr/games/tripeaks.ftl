tripeaks = TriPeaks
tripeaks-rules =
    { $faces ->
       *[down] Face cachée
        [up] Face visible
    }
    .line =
        { $faces ->
           *[down] Une carte se retourne une fois parties les deux qui la recouvrent
            [up] Toutes les cartes des pics sont visibles dès le départ
        }
tripeaks-faces = Cartes recouvertes
    .choice =
        { $value ->
           *[down] Cachées
            [up] Visibles
        }
