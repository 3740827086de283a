starfall-reserve = naves
    .one = nave
