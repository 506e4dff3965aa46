seahaven-towers = Torres de Seahaven
seahaven-towers-rules = Cuatro celdas
    .line = Por palo, y solo un rey ocupa una columna vacía
