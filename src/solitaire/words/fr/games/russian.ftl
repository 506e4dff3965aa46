russian = Solitaire russe
russian-rules = Dans la couleur
    .line = Comme le Yukon, mais chaque carte n’a qu’une place possible
