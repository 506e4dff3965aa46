beleaguered-castle = Castelo Sitiado
beleaguered-castle-rules = Ases nas bases
    .line = Empilhe em qualquer naipe, sem células para ajudar
