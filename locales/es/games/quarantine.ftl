quarantine-reserve = de salud
    .one = de salud
quarantine-too-large-subject = El piso
