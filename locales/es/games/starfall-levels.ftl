### Los textos de los niveles incluidos en Lluvia Estelar.

## Primera guardia

starfall-stored-level-first-watch-name = Primera guardia
starfall-stored-level-first-watch-notes = Una patrulla tranquila, hasta que deja de serlo.

## Colmena

starfall-stored-level-hive-name = Colmena
starfall-stored-level-hive-notes = Formaciones completas y tres reinas.

## Noche sin fin

starfall-stored-level-long-night-name = Noche sin fin
starfall-stored-level-long-night-notes = No termina nunca, y nunca afloja.

## El cinturón

starfall-stored-level-the-belt-name = El cinturón
starfall-stored-level-the-belt-notes = Cada roca que rompes se parte en dos.
