### The words in the built-in levels of Grand Prix. Each must read exactly as it does in `levels/`.

## Old harbour

grand-prix-stored-level-old-harbour-name = Old harbour
grand-prix-stored-level-old-harbour-notes = Twisty: hardly a straight, and two hairpins.

## Pampa

grand-prix-stored-level-pampa-name = Pampa
grand-prix-stored-level-pampa-notes = Fast: three long straights, and hard braking at the end of each.

## Sierra

grand-prix-stored-level-sierra-name = Sierra
grand-prix-stored-level-sierra-notes = Mixed: a straight, a set of esses, a hairpin and a long sweep.
