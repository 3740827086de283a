contagion-reserve = de energía
    .one = de energía
