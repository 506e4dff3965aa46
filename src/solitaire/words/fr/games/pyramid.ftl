pyramid = Pyramide
    .line = Des paires qui font 13, avec deux recyclages
pyramid-rules = Deux recyclages

pyramid-discard = cartes retirées
pyramid-discard-place = Les rois et les paires retirés arrivent ici
pyramid-removed-already = Vous avez déjà retiré { CARD($card, form: "the") }
pyramid-only-tops = Seules les cartes du dessus de la pioche et de la défausse sont jouables
pyramid-choose-partner = Choisissez une carte à associer { CARD($card, form: "to") }
pyramid-needs =
    { $rank ->
        [0] Un roi se retire seul
       *[other] Il faut { RANK($rank, form: "a") } pour faire 13 avec { CARD($card, form: "the") }
    }
pyramid-remove = Retirer { CARD($cards, form: "the") }
pyramid-removed = Vous retirez { CARD($cards, form: "the") }.
pyramid-waste-shows =
    { $card ->
        [none] La défausse est vide.
       *[other] La défausse montre { CARD($card, form: "the") }.
    }
pyramid-stuck = Aucune carte de la pioche ou de la défausse ne s’associe à une carte libre de la pyramide.
pyramid-stuck-buried = La carte qu’il vous faut est enfouie dans la défausse, et il ne reste aucun recyclage.

pyramid-clears = Ce coup vide la pyramide.
pyramid-helps-uncover = Ce coup ne laisse qu’une carte sur { CARD($card, form: "the") }.
pyramid-king-is-safe = Ce coup est sans risque, car aucune carte n’a besoin d’un roi.
pyramid-thins = Ce coup allège la pioche et la défausse.
pyramid-leads-to-pair = Ce coup mène à une paire.
pyramid-leads-to-buried = Ce coup mène à une carte enfouie dans la défausse.
pyramid-digs-out = Ce coup dégage { CARD($card, form: "the") }, dont { CARD($partner, form: "the") } aura besoin.
pyramid-brings-up =
    { $what ->
       *[cards]
            { $waiting ->
                [none] Cela fait sortir { CARD($cards, form: "the") }
               *[other] Cela fait sortir { CARD($cards, form: "the") } pour { CARD($waiting, form: "the") }
            }
        [unseen]
            { $waiting ->
                [none] Cela fait sortir une carte à retirer
               *[other] Cela fait sortir une carte à associer { CARD($waiting, form: "to") }
            }
    }{ $draws ->
        [none] { "" }
        [one] { " " }en { $draws } tirage
       *[other] { " " }en { $draws } tirages
    }{ $recycled ->
        [yes] , en recyclant la défausse.
       *[no] { "." }
    }
pyramid-leave = Laissez { CARD($cards, form: "the") } : sinon, { CARD($stranded, form: "the") } manquerait de partenaire.
pyramid-keep = Gardez { CARD($card, form: "the") }, qui ira avec { CARD($partner, form: "the") }.

pyramid-needless-pair = Une paire entre pioche et défausse, dont une carte a manqué à la pyramide
    .tip = Seule la pyramide doit disparaître : gardez les cartes dont elle a encore besoin.
pyramid-spent-spare = Une carte d’appoint dépensée, alors que la pyramide avait la partenaire
    .tip = Associez deux cartes de la pyramide avant d’en prendre une dans la pioche ou la défausse.
pyramid-wrong-twin = Le mauvais choix entre deux cartes égales
    .tip = Prenez celle qui recouvre le plus de cartes de sa valeur et de celle de sa partenaire.
pyramid-stranded-card = Une carte enfouie privée de partenaire
    .tip = Comptez les partenaires restantes : une carte ne peut pas s’associer à celles qui sont sur ou sous elle.
pyramid-overlooked-pair = Une paire oubliée
    .tip = Regardez la pioche et la défausse avant de piocher : leurs cartes peuvent ne pas repasser.
