russian = Russisches Solitär
russian-rules = Farbrein
    .line = Wie Yukon, aber jede Karte passt nur an eine Stelle
