forty-thieves = Cuarenta ladrones
forty-thieves-rules =
    { $lift ->
       *[card] De una en una
        [run] Josefina
    }
    .line =
        { $lift ->
           *[card] Dos barajas, por palo y con una sola pasada del mazo
            [run] Una escalera de cualquier longitud se mueve de una vez
        }
forty-thieves-lift = Mover
    .choice =
        { $value ->
           *[card] Una carta
            [run] Escaleras
        }
