### Lo que comparten los juegos de tablero.

## Sobre el tablero

board-show-result = Ver el resultado
board-paused = En pausa
board-replay = Repetición
board-looking-back = Repasando
board-cannot-go-on = La partida no puede seguir: { $problem }

## El tablero y la tira de jugadas

board-name = Tablero
board-strip-name = Jugada
board-strip-empty = Aquí aparece cada jugada, para que puedas volver a ella
