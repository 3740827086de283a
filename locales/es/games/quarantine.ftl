quarantine-reserve = de salud
    .one = de salud
