bakers-dozen = Docena del panadero
bakers-dozen-rules = Trece columnas
    .line = No importa el palo. Una columna vacía se queda vacía
