russian = Solitario ruso
russian-rules = Por palo
    .line = Como Yukón, pero cada carta solo tiene un lugar adonde ir
