beleaguered-castle = Castillo asediado
beleaguered-castle-rules = Ases en las bases
    .line = No importa el palo, pero no hay celdas que ayuden
