### Exorcism: its rules, scripts, files and analysis. The rest of its editor is in exorcism-window.ftl.

## The game, in the help of the commands

exorcism-title = Exorcism
exorcism-makes = a new Exorcism level that is connected and can be won
exorcism-finds = the shortest way through one or more rounds of Exorcism
exorcism-example-new = write a level to start from
exorcism-example-run = play moves and print the last state
exorcism-example-solve = find the shortest way to win round 1
exorcism-example-solve-rounds = find the shortest way through two rounds
exorcism-example-what-if = see what each cell would do to round 1
exorcism-example-suggest = make it harder by three small edits
exorcism-example-difficulty = rate it, and see how long bots survive
exorcism-example-generate = write a maze that can be won
exorcism-example-export = export to Tiled
exorcism-example-import = import from Tiled
exorcism-example-render = animate the shortest win
exorcism-option-style = The kind of room
exorcism-option-size = Cells along each side, or WIDTHxHEIGHT
exorcism-option-difficulty = How hard the ghost and the spawns make it
exorcism-option-players = From 1 to { $most }
exorcism-option-goal = Give it a goal of this many rounds, and a par
exorcism-option-level-seed = The same seed and options give the same level
exorcism-option-bad-size = each side must be a number from { $least } to the limit of { $most }
exorcism-option-bad-players = it must be from 1 to { $most }
exorcism-option-rounds = In Exorcism, find the fewest steps in all that clear this many more rounds
exorcism-option-delay = In Exorcism, the steps before a bot reacts to a new round or to its own mistake
exorcism-option-mistakes = In Exorcism, the steps in a hundred in which a bot presses a key at random
exorcism-option-trial-seed = Seeds all chance, such as the bots' mistakes

## Spawns and ghosts

# Each is named as it is inside a sentence. `.subject` begins a sentence.
exorcism-actor-spawn = spawn { $number }
    .subject = Spawn { $number }
exorcism-actor-ghost = the ghost
    .subject = The ghost
exorcism-actor-guard = guard { $number }
    .subject = Guard { $number }
# What is written on a guard. There is room for one letter.
exorcism-actor-guard-badge = G{ $number }

## What is stored in English

exorcism-stored-won = { count-rounds } won in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
exorcism-stored-part-survived = { $won } of { count-rounds } survived
exorcism-stored-survived = { count-rounds } survived
# $digits is the seed.
exorcism-stored-generated-name = { $style ->
        [caves] Caves
        [halls] Halls
        [maze] Maze
       *[arena] Arena
    } { $digits }
exorcism-stored-generated-notes = Generated: { $style ->
        [caves] caves
        [halls] halls
        [maze] maze
       *[arena] arena
    }, { $size }, { $difficulty ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }, seed { $digits }.

## Why an input is refused

exorcism-refusal-over = the game is over
exorcism-refusal-dead = player { $player } is dead and cannot act
exorcism-refusal-no-player = the level has no player { $player }

## A level's problems

exorcism-problem-no-spawn = There is no spawn for the players
exorcism-problem-no-ghost = The ghost is not in the room
exorcism-problem-blocked-start = The chosen start { $at } is not a free cell
exorcism-problem-cut-off = { $count ->
        [one] { $count } free cell is
       *[other] { $count } free cells are
    } cut off at { $at }
exorcism-problem-more-cut-off = More regions are cut off: { $count }, from { $at } on
exorcism-problem-in-wall = { $actor-subject } is in a wall at { $at }
exorcism-problem-outside = { $actor-subject } is outside the room at { $at }
exorcism-problem-shared-spawn = { $players } players share { $spawns ->
        [one] { $spawns } spawn
       *[other] { $spawns } spawns
    }
exorcism-problem-too-few-cells = This placement needs a free cell for each player: { $cells ->
        [one] { $cells } free cell
       *[other] { $cells } free cells
    } for { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
exorcism-problem-script = Script line { $line }, column { $column }: { $cause }
exorcism-problem-guard-script = { $guard-subject }'s script, line { $line }, column { $column }: { $cause }
exorcism-round-unwinnable = Round { $round } cannot be won: { $cause }
exorcism-problem-undecided = A quick search did not find whether round 1 can be won; `solve` searches ten times as long
exorcism-cause-no-way = no player can line up a shot and live to fire it
exorcism-cause-stalemate = a player can stay alive, but can never face the ghost with a clear shot
exorcism-cause-doomed = every player is shot by step { $step }, whatever they do
# $start is one of the four names below.
exorcism-problem-doomed = { $start } at { $at } cannot survive: it is shot within { count-steps }
exorcism-problem-free-win = { $start } at { $at } wins with its first shot
exorcism-start-spawn = Spawn { $number }
exorcism-start-player = Player { $number }
exorcism-start-round-spawn = Round { $round }, spawn { $number }
exorcism-start-round-player = Round { $round }, player { $number }
exorcism-problem-free-round = Round { $round } is given away: the first shot from { $at } wins it
# A line is a way through several rounds, one after another.
exorcism-problem-goal-impossible = The goal of { count-rounds } cannot be met: no line wins round { $round }
exorcism-problem-goal-unmet = No known line meets the goal of { count-rounds }: the best wins { $furthest }
exorcism-problem-par-impossible = The par of { $par } cannot be met: the shortest line takes { count-steps }
exorcism-problem-par-unmet = No known line meets the par of { $par }: the best takes { count-steps }

## Why a pinned game breaks

exorcism-pin-bump-gone = the wall that stopped a move is gone
exorcism-pin-bump-new = a wall blocks the move
exorcism-pin-win-gone = the shot no longer ends the round
exorcism-pin-win-new = the round ends too soon
exorcism-pin-death-gone = a player is no longer shot
exorcism-pin-death-new = a player is shot
exorcism-pin-goal-lower = the goal is now { count-rounds }, so the level is already won
exorcism-pin-goal-higher = it won the level, but the goal is now { count-rounds }
exorcism-pin-goal-gone = it won the level, which now has no goal
exorcism-pin-unreadable = line { $line }, column { $column } of its moves: { $cause }

## Faults in a script
## $repeat and the other words in backticks come in the language of the script.

exorcism-script-unclosed = this `{ $repeat }` has no closing `{ "}" }`
exorcism-script-no-count = `{ $repeat }` needs a count, as in `{ $example }`
exorcism-script-no-block = `{ $repeat }` needs `{ "{" }` after its count
exorcism-script-stray-count = the count `{ $word }` must follow an action, as in `{ $action } { $word }`
exorcism-script-stray-open = `{ "{" }` must follow `{ $repeat }` and a count
exorcism-script-stray-close = this `{ "}" }` closes no `{ $repeat }`
exorcism-script-player-zero = players count from `{ $letter }1:`
exorcism-script-stray-label = `{ $word }` is a player label, which only a moves file can have
exorcism-script-unknown-word = unknown word `{ $word }`; { $advice }
exorcism-script-advice-colon = a player label ends in a colon: `{ $word }:`
exorcism-script-advice-count = a count is a whole number, with no sign
exorcism-script-advice-meant = did you mean `{ $meant }`?
exorcism-script-advice-words = the words are { $words }
# $limit is one of the three below.
exorcism-script-past-limit = past the limit of { $limit }
exorcism-script-limit-actions = { $count } actions in a ghost script
exorcism-script-limit-steps = { $count } steps in a moves file
exorcism-script-limit-nesting = { $count } nested `{ $repeat }`s

## The script's text and timeline

exorcism-script-would-pass-limit = The script would be past the limit of { $limit }
exorcism-undo-count = Change count
exorcism-undo-move-word = Move word
exorcism-undo-delete-word = Delete word
# $word is a word of the script.
exorcism-undo-insert = Insert { $word }
exorcism-undo-record = Record { $ghost }
exorcism-undo-type = Type the script
exorcism-undo-clear = Clear the script
exorcism-script-field = Ghost script
exorcism-part-earlier = Earlier part of the script
exorcism-part-later = Later part of the script
exorcism-part-field = Part of the script
# These two stand round a field for a number: Part 2 of 7.
exorcism-part-before-number = Part
exorcism-part-after-number = of { $count }
exorcism-script-too-long = The script is { $length } bytes long, which is too long to show. It is kept as it is.
exorcism-script-copy = Copy all
exorcism-script-copy-tip = Copy the whole script
exorcism-script-clear = Clear all
exorcism-script-clear-tip = Clear the whole script
exorcism-cycle-no-ghost = Place { $ghost } in the room to see its cycle
exorcism-cycle-out = Out
exorcism-cycle-back = Back
exorcism-cycle-rest = Rest
exorcism-cycle-whole = Whole cycle
exorcism-cycle-timeline = Ghost timeline
exorcism-cycle-step = Step { $step } of { $count }
exorcism-cycle-bump = Hits a wall, so it only turns
exorcism-cycle-count = Count
exorcism-cycle-insert = Insert
exorcism-cycle-words = Words
exorcism-cycle-words-tip = Drag a word to move it

## Notes on a round

exorcism-note-free = Given away
exorcism-note-unwinnable = No win
exorcism-note-swollen = Swells
exorcism-note-trap = Trap
exorcism-note-kill = Kill first
exorcism-note-free-text = It is given away: the first shot wins it
exorcism-note-unwinnable-text = It cannot be won on this line
# $steps is a list of numbers.
exorcism-note-swollen-text = The rounds swell: the quickest wins take { $steps } steps
exorcism-note-trap-text = It cannot be won after the quickest wins of the rounds before
exorcism-note-kill-text = It cannot be won without first killing an ordinary ghost

## The solver's verdicts

exorcism-verdict-over = The game is over
exorcism-verdict-unknown = It is not known whether round { $round } can be won: the search used up its budget of { $budget }
exorcism-verdict-budget = { $work } units of work or { $memory } MiB
exorcism-cause-goal-ends = the game ends with its goal, after round { $round }
exorcism-cause-no-line = no line wins round { $round }
exorcism-verdict-line-impossible = { count-rounds } cannot be won: { $cause }
exorcism-verdict-line-unknown = It is not known whether { count-rounds } can be won: the best line within the budget wins { $furthest }
exorcism-verdict-solved = Round { $round } can be won in { count-steps }{ $is_optimal ->
        [no] ; a shorter way may exist
       *[yes] { "" }
    }
exorcism-verdict-line-solved = { count-rounds } can be won in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } ({ $parts }){ $is_optimal ->
        [no] ; a shorter way may exist
       *[yes] { "" }
    }
exorcism-target-endless = Endless
exorcism-assessed-winnable = It can be won in { count-steps }
exorcism-assessed-no-line = No line wins round { $round }
exorcism-assessed-partly = The best known line wins only { count-rounds }
exorcism-assessed-endless = It has no goal, and round 1 can be won in { count-steps }
exorcism-assessed-unwinnable = Round 1 cannot be won
exorcism-assessed-too-large = Round 1 is too large to solve

## What one cell would change, and suggested edits

exorcism-what-if-past-last = round { $round } is past the last, which is { $last }
exorcism-what-if-round = Round { $round } { $result ->
        [solved] takes { count-steps }
        [impossible] cannot be won
       *[unknown] is past the solver's budget
    }
exorcism-what-if-cell = With { $is_wall ->
        [yes] a wall
       *[no] floor
    } at { $at } it { $result ->
        [solved] takes { count-steps }
        [impossible] cannot be won
       *[unknown] is past the solver's budget
    }
exorcism-what-if-open = The budget left { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } open
exorcism-what-if-nothing = No single cell changes that
exorcism-suggested-steps = { $has_goal ->
        [yes] The goal
       *[no] Round 1
    } takes { count-steps }, and took { $before }
exorcism-suggested-first-win = { $has_goal ->
        [yes] The goal
       *[no] Round 1
    } takes { count-steps }, and had no known win
exorcism-suggested-par = The par is now { $par }
exorcism-suggested-pins-lost = Left out: { $count ->
        [one] { $count } pinned game
       *[other] { $count } pinned games
    } that the edits break
# Each edit below is worded for the middle of a sentence, and its `.first` for the start of one.
exorcism-edit-first = { $edit-first }
exorcism-edit-add-wall = add a wall at { $at }
    .first = Add a wall at { $at }
exorcism-edit-clear-wall = clear the wall at { $at }
    .first = Clear the wall at { $at }
exorcism-edit-turn = turn { $spawn } { exorcism-edit-facing }
    .first = Turn { $spawn } { exorcism-edit-facing }
exorcism-edit-move = move { $spawn } to { $at }
    .first = Move { $spawn } to { $at }
exorcism-edit-add-word = give { $ghost } one more `{ $word }` at { $at }
    .first = Give { $ghost } one more `{ $word }` at { $at }
exorcism-edit-remove-word = give { $ghost } one `{ $word }` fewer at { $at }
    .first = Give { $ghost } one `{ $word }` fewer at { $at }
exorcism-edit-facing = { $facing ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }

## Difficulty, and games by bots

exorcism-unrated-too-large = the room has more than { $most } cells
exorcism-unrated-no-win = no win of round 1 is known
exorcism-rating-figures = { count-rounds } in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, slack for { $slack }% of moves, { $fatal }% of moves fatal, { $won }% of simulated games won by bots with no delay
exorcism-rating-line = Rating from 1 to 10: { $rating } ({ $figures })
exorcism-unrated = Not rated: { $cause }
exorcism-trial-won = Reached the goal: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
exorcism-trial-settings = Simulated: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } by bots with a delay of { count-steps } and { $mistakes }% mistakes, seed { $seed }
exorcism-trial-scores = Rounds survived: mean { $mean }, median { $median }
exorcism-trial-deaths = Most deaths: { $cells }
exorcism-trial-deaths-at = { $count } at { $at }
exorcism-trial-stopped = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } stopped at the limit of { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } or { count-steps }
exorcism-farm-none = No trick that wins for ever was found
exorcism-farm = It can be farmed: from round { $round }, a trick of { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } wins { count-rounds }, again and again

## Why no level was generated

exorcism-generator-cancelled = it was cancelled
exorcism-generator-goal-too-far = no room of this size was found whose goal can be met; try a larger one or fewer rounds

## Faults in a file
## The names of fields and their values are the same in every language.

exorcism-file-stored-out-of-range = `{ $field }` is { $number }, but must be from { $least } to { $most }
exorcism-file-stored-unknown-value = `{ $word }` is not one of { $known }
exorcism-file-stored-misspelt-value = { exorcism-file-stored-unknown-value }; did you mean `{ $meant }`?
exorcism-file-ghost-lacks = the ghost's field `{ $field }` is missing
exorcism-file-stray-actor = the actor at { $at } is on none of its cells
exorcism-file-too-many-guards = `others` has { $count } ghosts, but the limit is { $most }
exorcism-file-par-without-goal = `par` needs a `goal`
exorcism-file-unknown-version = format version { $version } is not known, as the newest is { $newest }

## Importing and exporting

# $parts is a list of the four below.
exorcism-export-bare-room = It holds only the room, and leaves out { $parts }, as well as the spawns and the ghost
exorcism-export-guards = { $count ->
        [one] { $count } guard
       *[other] { $count } guards
    }
exorcism-export-goal = the goal
exorcism-export-par = the par
exorcism-export-look = the look
exorcism-import-no-facing = { $count ->
        [one] { $count } actor
       *[other] { $count } actors
    } had no facing, and took the longest view
exorcism-import-became-guards = The first ghost is the one to hunt, and the rest became { exorcism-export-guards }
exorcism-import-too-many-ghosts = Left out, as past the limit of { $most } guards: { $count ->
        [one] { $count } ghost
       *[other] { $count } ghosts
    }
exorcism-import-path-cut = { $ghost-subject }'s path was cut short at { $at }, before its point { $point }
exorcism-import-no-ghost = The file has no ghost, so one was placed at { $at }
exorcism-import-no-spawn = The file has no spawn, so one was placed at { $at }
exorcism-import-odd-value = The property `{ $name }` was left out: it is `{ $value }`, but must be { $expected }
exorcism-expected-version = a version's number
exorcism-expected-whole-number = a whole number
exorcism-expected-pins = as Ghostwright wrote it
exorcism-expected-players = from 1 to { $most }
exorcism-expected-count = a number of { $name ->
        [goal] rounds
       *[par] steps
    } from { $least } to { $most }
exorcism-expected-one-of = one of { $words }
exorcism-import-par-without-goal = The property `par` was left out: it needs a `goal`
exorcism-import-unknown-properties = Left out, as no property of a level: { $names }
exorcism-import-misspelt-property = The property `{ $name }` is not known; did you mean `{ $meant }`?
exorcism-option-value-difficulty = DIFFICULTY
exorcism-option-value-percent = PERCENT
exorcism-option-value-steps = STEPS
exorcism-option-value-style = STYLE
