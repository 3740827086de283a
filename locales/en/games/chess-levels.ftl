### The words in the built-in levels of Chess. Each must read exactly as it does in `levels/`.

## Pawns only

chess-stored-level-pawns-only-name = Pawns only
chess-stored-level-pawns-only-notes = The first to make a queen usually wins.

## Rook and king

chess-stored-level-rook-and-king-name = Rook and king
chess-stored-level-rook-and-king-notes = White has fifty moves to give mate.

## Shuffled

chess-stored-level-shuffled-name = Shuffled
chess-stored-level-shuffled-notes = A Chess960 start. To castle, move the king onto its rook.

## Standard

chess-stored-level-standard-name = Standard
chess-stored-level-standard-notes = The usual game.
