black-hole = Agujero negro
black-hole-rules = Diecisiete abanicos
    .line = Una sola cadena de 51 cartas, todas a la vista
