blocks-reserve = filas de sobra
    .one = fila de sobra
