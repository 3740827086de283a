### What every game shares: problems, medals, pinned games, replays and pictures.

## Problems

engine-error = error
engine-warning = warning
engine-unplayable = the level cannot be played:
engine-game-over = the game is over

## Results

engine-no-time = No time
engine-medal-gold = Gold
    .lower = gold
engine-medal-silver = Silver
    .lower = silver
engine-medal-bronze = Bronze
    .lower = bronze

## Pinned games

engine-pin-too-long = it is past the limit of { $limit } steps
engine-pin-broken = The pinned game `{ $name }` breaks at step { $step }: { $cause }
# $standing, $actual and $recorded are among the `engine-standing` messages.
engine-pin-ends-early = the game is { $standing } already, where it went on
engine-pin-other-result = the game is { $actual }, where it was { $recorded }
engine-pin-other-figure = `{ $name }` is { $actual }, where it was { $recorded }
engine-standing-unfinished = unfinished
engine-standing-won = won by player { $player }
engine-standing-lost = lost
engine-standing-drawn = drawn

## Replays

engine-replay-refused = the replay does not play: step { $step }: { $cause }
engine-replay-changed = the replay's checksum does not match: its level or inputs changed after it was saved

## Things on a map

# $thing is the name of a thing, with a capital letter.
engine-thing-in-wall = { $thing } at { $cell } is not on a free cell
engine-second-start = { $thing } at { $cell } is not the only one
engine-thing-unreachable = { $thing } at { $cell } cannot be reached from the start
engine-no-start = There is no start
# $subject is what the game calls a level, such as "A city".
engine-map-too-large = { $subject } is past the limit of { $side } × { $side } cells, or of { $things } things

## Pictures

engine-picture-failed = the picture cannot be made: { $cause }
engine-picture-empty = it has no size
