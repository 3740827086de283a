### The words in the built-in levels of Starfall. Each must read exactly as it does in `levels/`.

## First watch

starfall-stored-level-first-watch-name = First watch
starfall-stored-level-first-watch-notes = A quiet patrol, until it is not.

## Hive

starfall-stored-level-hive-name = Hive
starfall-stored-level-hive-notes = Full formations, and three queens.

## Long night

starfall-stored-level-long-night-name = Long night
starfall-stored-level-long-night-notes = It never ends, and it never eases.

## The belt

starfall-stored-level-the-belt-name = The belt
starfall-stored-level-the-belt-notes = Every rock that you break becomes two.
