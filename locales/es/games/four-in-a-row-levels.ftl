### Los textos de los niveles incluidos en Cuatro en Línea.

## Clásico

four-stored-level-classic-name = Clásico
four-stored-level-classic-notes = Siete columnas, seis filas y dos jugadores.

## Cinco en línea

four-stored-level-five-in-a-row-name = Cinco en línea
four-stored-level-five-in-a-row-notes = Las columnas de los lados ya vienen llenas, y cuentan para formar línea.

## Una sola salida

four-stored-level-one-way-to-win-name = Una sola salida
four-stored-level-one-way-to-win-notes = Juega el jugador 1, y solo una columna gana.

## De piedra en piedra

four-stored-level-stepping-stones-name = De piedra en piedra
four-stored-level-stepping-stones-notes = Las fichas se apoyan en las piedras, así que las columnas no se llenan a la par.

## Tres jugadores

four-stored-level-three-players-name = Tres jugadores
four-stored-level-three-players-notes = Alguien tiene que bloquear, y casi siempre es el que juega antes.
