quarantine-reserve = health
    .one = health
quarantine-quarantine-mission = Quarantine Mission
quarantine-loses-too-many-survivors = loses too many survivors
quarantine-title = Quarantine Mission
quarantine-tagline = An arts faculty in La Boca, a strange light, and the janitor's dog.
quarantine-goal = Walk up to survivors to rescue them, put out the burning lights with an extinguisher, and go back to the janitor. Aiming is automatic, at whatever is lit. Step out of a red ring before it fills.
quarantine-player-1 = Player 1
quarantine-player-2 = Player 2
quarantine-example-import-it-as-a-floor = import it as a floor
quarantine-is-overrun = is overrun
# It begins `engine-map-too-large`.
quarantine-too-large-subject = A floor
