grand-prix-reserve = vueltas cronometradas
    .one = vuelta cronometrada
grand-prix-limit-race = en una carrera
