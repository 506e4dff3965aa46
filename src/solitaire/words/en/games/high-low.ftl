high-low = High or Low
    .line = One deck, aces high, and no undo
high-low-rules = Aces high
