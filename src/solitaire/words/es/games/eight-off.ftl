eight-off = Eight Off
eight-off-rules = Ocho celdas
    .line = Por palo, y solo un rey ocupa una columna vacía
