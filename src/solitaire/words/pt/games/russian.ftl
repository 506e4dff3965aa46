russian = Paciência Russa
russian-rules = Por naipe
    .line = Como o Yukon, mas cada carta só tem um lugar para ir
