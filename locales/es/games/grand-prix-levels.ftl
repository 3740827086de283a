### Los textos de los niveles incluidos en Gran Premio.

## Puerto viejo

grand-prix-stored-level-old-harbour-name = Puerto viejo
grand-prix-stored-level-old-harbour-notes = Sinuoso: casi sin rectas y con dos horquillas.

## Pampa

grand-prix-stored-level-pampa-name = Pampa
grand-prix-stored-level-pampa-notes = Veloz: tres rectas largas, con una frenada fuerte al final de cada una.

## Sierra

grand-prix-stored-level-sierra-name = Sierra
grand-prix-stored-level-sierra-notes = Mixto: una recta, unas eses, una horquilla y un curvón.
