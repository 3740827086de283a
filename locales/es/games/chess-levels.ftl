### Los textos de los niveles incluidos en Ajedrez.

## Solo peones

chess-stored-level-pawns-only-name = Solo peones
chess-stored-level-pawns-only-notes = Suele ganar el primero que corona.

## Torre y rey

chess-stored-level-rook-and-king-name = Torre y rey
chess-stored-level-rook-and-king-notes = Las blancas tienen cincuenta jugadas para dar mate.

## Barajado

chess-stored-level-shuffled-name = Barajado
chess-stored-level-shuffled-notes = Una posición de Chess960. Para enrocar, lleva el rey hasta su torre.

## Tradicional

chess-stored-level-standard-name = Tradicional
chess-stored-level-standard-notes = La partida de siempre.
