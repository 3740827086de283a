contagion-reserve = de energía
    .one = de energía
contagion-too-large-subject = La ciudad
contagion-entry-off-street = { $thing } en { $cell } no está en una calle
