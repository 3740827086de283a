### The words in the built-in levels of Blocks. Each must read exactly as it does in `levels/`.

## Classic

blocks-stored-level-classic-name = Classic
blocks-stored-level-classic-notes = No hold, no shadow, no kicks and no mercy.

## Corkscrew

blocks-stored-level-corkscrew-name = Corkscrew
blocks-stored-level-corkscrew-notes = A puzzle. Build nothing: slide the T under the ledge, and turn.

## Cradle

blocks-stored-level-cradle-name = Cradle
blocks-stored-level-cradle-notes = A puzzle. The first piece is the last one that you need, so hold it.

## Excavation

blocks-stored-level-excavation-name = Excavation
blocks-stored-level-excavation-notes = Dig through what the last player left.

## Keyhole

blocks-stored-level-keyhole-name = Keyhole
blocks-stored-level-keyhole-notes = A puzzle. Lower the T, and turn it at the last moment.

## Marathon

blocks-stored-level-marathon-name = Marathon
blocks-stored-level-marathon-notes = Fifteen speeds, ten lines each.

## Spring cleaning

blocks-stored-level-spring-cleaning-name = Spring cleaning
blocks-stored-level-spring-cleaning-notes = A puzzle. Five pieces, and nothing may be left.

## Sprint

blocks-stored-level-sprint-name = Sprint
blocks-stored-level-sprint-notes = Forty lines against the clock.
