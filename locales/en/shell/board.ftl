### What the games that are played on a board share.

## Above the board

board-show-result = Show the result
board-paused = Paused
board-replay = Replay
board-looking-back = Looking back
board-cannot-go-on = The game cannot go on: { $problem }

## The board, and the strip of moves

board-name = Board
board-strip-name = Move
board-strip-empty = Each move appears here, to go back to
