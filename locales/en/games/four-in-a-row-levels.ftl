### The words in the built-in levels of Four in a Row. Each must read exactly as it does in `levels/`.

## Classic

four-stored-level-classic-name = Classic
four-stored-level-classic-notes = Seven columns, six rows and two players.

## Five in a row

four-stored-level-five-in-a-row-name = Five in a row
four-stored-level-five-in-a-row-notes = The side columns are filled for you, and count in a line.

## One way to win

four-stored-level-one-way-to-win-name = One way to win
four-stored-level-one-way-to-win-notes = Player 1 moves, and only one column wins.

## Stepping stones

four-stored-level-stepping-stones-name = Stepping stones
four-stored-level-stepping-stones-notes = A disc comes to rest on a stone, so the columns do not fill in step.

## Three players

four-stored-level-three-players-name = Three players
four-stored-level-three-players-notes = Somebody has to block, and it is usually the player before.
