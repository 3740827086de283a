grand-prix-reserve = vueltas cronometradas
    .one = vuelta cronometrada
