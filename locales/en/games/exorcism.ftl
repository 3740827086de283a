### Exorcism: its rules, scripts, files and analysis, and then its editor and playtest.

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

# The comment in the script of the level that welcomes a new user.
exorcism-welcome-comment = Patrol the north walk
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

## The game in the console

exorcism-info-title = Exorcism
exorcism-info-tagline = Every win comes back as a ghost that replays you.
exorcism-info-goal = Shoot the crowned ghost, and keep out of every beam. Each win adds a ghost that replays your own moves, so be careful what you teach it.
exorcism-info-pace = Pace
exorcism-info-arrows = Arrows
exorcism-info-arrows-use = Move, or swipe across the room
exorcism-info-fire = Fire
exorcism-info-fire-use = Shoot the way that you face
exorcism-info-wait = Wait
exorcism-info-wait-use = Let a step pass
exorcism-info-undo = Undo
exorcism-info-undo-use = Take a step back
exorcism-info-tap = Tap
exorcism-info-tap-use = See a ghost's path, or pick a player
exorcism-info-pinch = Pinch
exorcism-info-pinch-use = Zoom, and then drag to look around
exorcism-info-real-time = real time
exorcism-info-by-turn = by turn
exorcism-info-move = Move
exorcism-info-wait-a-step = Wait a step

## Commands

exorcism-menu-generate = Generate a level…
exorcism-menu-keep-stamp = Keep as a stamp…
exorcism-menu-stamps = Stamps…
exorcism-menu-analysis = Fairness, difficulty and pins
exorcism-menu-use-par = Set the par from the best line
exorcism-menu-harder = Make it harder…
exorcism-menu-easier = Make it easier…
exorcism-menu-play-from-round = Playtest from the chosen round
exorcism-menu-next-round = Next round
exorcism-menu-previous-round = Previous round
exorcism-menu-rounds = Rounds
exorcism-menu-edit-script = Type the script
exorcism-menu-record = Record the ghost
exorcism-menu-next-ghost = Select the next ghost
exorcism-menu-previous-ghost = Select the previous ghost
exorcism-menu-delete-word = Delete word
exorcism-menu-raise-count = Raise count
exorcism-menu-lower-count = Lower count
exorcism-menu-word-earlier = Move word earlier
exorcism-menu-word-later = Move word later
exorcism-menu-play-from-cell = Playtest from the cell pointed at
exorcism-menu-watch-route = Watch the best route
exorcism-menu-hint = Hint
exorcism-menu-finish-round = Finish this round for me
exorcism-menu-last-chance = Go back to the last chance
exorcism-menu-watch-farm = Watch the farming trick
exorcism-menu-forecast = Forecast the ghosts
exorcism-menu-look = Look
exorcism-menu-ghost-path = Ghost path
exorcism-menu-best-route = Best route
exorcism-menu-guide = First steps
exorcism-menu-insert-up = Insert up
exorcism-menu-insert-left = Insert left
exorcism-menu-insert-down = Insert down
exorcism-menu-insert-right = Insert right
exorcism-menu-insert-fire = Insert fire
exorcism-menu-insert-wait = Insert wait

## Tools, and their hints in the status bar

exorcism-tool-spawn = Spawn
exorcism-tool-spawn-hints = Click to add a spawn, and drag to aim it · Drag one to move it · Click to turn · Right-click to delete
exorcism-tool-ghost = Ghost
exorcism-tool-ghost-hints = Click to place the ghost, and drag to aim it · Drag it to move it · Click to turn · Right-click to delete
exorcism-tool-guard = Guard
exorcism-tool-guard-hints = Click to add a guard, and drag to aim it · Click one to select it, and again to turn · Drag to move · Right-click to delete
exorcism-tool-path = Draw path
exorcism-tool-path-hints = Click or drag to add to the path · Shift adds a shot · Ctrl adds a wait · Drag a handle to reroute · Right-click to go to a step
exorcism-tool-start-here = Play from a cell
exorcism-tool-start-here-hints = Click a free cell to playtest from there
exorcism-tool-stamp = Stamp
exorcism-tool-stamp-hints = Click to place the stamp · X and Y flip it · Z rotates it · Esc puts it away
exorcism-tool-place = Place { $actor }
exorcism-tool-move = Move { $actor }
exorcism-tool-turn = Turn { $actor }
exorcism-tool-delete = Delete { $actor }
exorcism-tool-place-first = Place { $ghost } in the room first
exorcism-tool-mend-first = Mend the script's error first
exorcism-tool-ghost-has-no-way = The ghost has no way to { $cell }
exorcism-tool-guard-has-no-way = Guard { $number } has no way to { $cell }
exorcism-tool-reroute = Reroute path
exorcism-tool-place-stamp = Place stamp
exorcism-tool-too-many-guards = A level can have at most { $most } guards
exorcism-tool-outside = Outside the room: { $actors }
exorcism-tool-left-out = Left out { $count ->
        [one] { $count } ghost
       *[other] { $count } ghosts
    }, as a level has at most { $most } guards
exorcism-tool-script-replaced = The new ghost's script replaced the one that was here
exorcism-tool-became-guard = The level has a first ghost, so the new one is guard { $number }

## Names of what stands in the room

# A ghost of a game, by itself in a list.
exorcism-name-label = { $guard ->
        [yes] Guard { $number }
       *[no] Ghost { $number }
    }
# The same, opening a sentence. It arrives there as $subject.
exorcism-name-subject = { $guard ->
        [yes] Guard { $number }
       *[no] Ghost { $number }
    }
# The same inside a sentence, which adds any article. It arrives there as $ghost.
exorcism-name-mention = { $guard ->
        [yes] guard { $number }
       *[no] ghost { $number }
    }
exorcism-name-round = Round { $round }
exorcism-name-player = Player { $player }
exorcism-name-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## The side panel and the status bar

exorcism-editor-ghost-with-error = { $ghost } (error)
exorcism-editor-selected-ghost = Selected ghost
exorcism-editor-stop-recording = Stop recording
exorcism-editor-record = Record
exorcism-editor-first-ghost = First ghost
exorcism-editor-analysis = Analysis
exorcism-editor-analysis-waits = A level is analysed once it has no errors.
exorcism-script-example = Try: { $script }
exorcism-editor-last-good-script = The room shows the last script without errors
exorcism-editor-actions = { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
exorcism-editor-cycle = { exorcism-editor-actions }, repeats every { count-steps }
exorcism-editor-bumps = A dotted move hits a wall, and only turns
exorcism-editor-cut-off = cut off
exorcism-editor-regions = { $count ->
        [one] { $count } region
       *[other] { $count } regions
    }
exorcism-editor-playtest = Playtest
exorcism-editor-playtest-hints = { $controls } · { $back } steps back · { $pause } pauses to paint · { $leave } to edit
exorcism-editor-recording = Recording
exorcism-editor-recording-hints = { $controls } · { $back } takes one back · { $leave } to finish

## The level's properties

exorcism-property-endless = Endless
exorcism-property-no-par = None
exorcism-property-goal = Goal
exorcism-property-goal-tip = The rounds that win the level. Type 0 for an endless game
exorcism-property-change-goal = Change the goal
exorcism-property-par = Par
exorcism-property-par-tip = The steps, over all rounds, that earn the best medal
exorcism-property-change-par = Change the par
exorcism-property-set-par = Set the par
exorcism-property-use-par = Use { $steps }
exorcism-property-more = More properties
exorcism-property-size = Size
exorcism-property-resize = Resize…
exorcism-property-players = Players
exorcism-property-placement = Placement
exorcism-property-author = Author
exorcism-property-notes = Notes
exorcism-property-seed = Seed
exorcism-property-in-order = In order
exorcism-property-in-order-tip = The spawns are dealt out in turn, round after round
exorcism-property-random = Random
exorcism-property-random-tip = Random free cells, the same for the same seed
exorcism-property-safest = Safest
exorcism-property-safest-tip = The cells that stay out of every beam longest
exorcism-property-change-players = Change the players
exorcism-property-change-placement = Change the placement
exorcism-property-change-seed = Change the seed
exorcism-property-change-look = Change the look
exorcism-property-look-button = { $name } look
exorcism-property-look-plain = Plain
exorcism-property-look-crypt = Crypt
exorcism-property-look-chapel = Chapel
exorcism-property-look-garden = Garden
exorcism-property-look-library = Library
exorcism-property-reorder-spawns = Reorder spawns
exorcism-property-spawn-order = Order of spawns
exorcism-property-spawn-list = List of spawns
exorcism-property-spawn-order-tip = Drag one, or choose it and press Shift+↑ or Shift+↓
exorcism-property-spawns-unused = This placement does not use spawns
exorcism-property-spawn-row = Number { $number } at { $cell }

## The beginner's guide above the canvas

exorcism-guide-premise = Exorcism: shoot the crowned ghost. Each win comes back next round as a ghost that replays you.
exorcism-guide-paint = Paint
exorcism-guide-script = Script
exorcism-guide-play = Play
exorcism-guide-how-to-paint = Drag on the room to paint walls, and right-drag to clear them.
exorcism-guide-how-to-script = Type the ghost's moves at the right, or press { $key } and click the room.
exorcism-guide-how-to-play = Press { $key } to hunt your ghost.
exorcism-guide-how-to-win = Line up with the crowned ghost and fire. It comes back replaying you.
exorcism-guide-how-to-leave = Press { $key } to go back to editing.
exorcism-guide-done = That is the whole loop. { $palette } finds every other command.
exorcism-guide-dismiss = Dismiss the guide
exorcism-guide-dismiss-tip = Dismiss the guide; the Help menu brings it back

## Generating a level

exorcism-gallery-title = Generate a level
exorcism-gallery-advice = Pick one to open it in a new tab. Each can be won, and gives no round away.
exorcism-gallery-close = Close
exorcism-gallery-others = Show others
exorcism-gallery-style = Style
exorcism-gallery-width = Width
exorcism-gallery-height = Height
exorcism-gallery-no-room = No room meets this goal
exorcism-gallery-working = Generating…
exorcism-gallery-caves = Caves
exorcism-gallery-halls = Halls
exorcism-gallery-maze = Maze
exorcism-gallery-arena = Arena
exorcism-gallery-easy = Easy
exorcism-gallery-medium = Medium
exorcism-gallery-hard = Hard
exorcism-gallery-par = Par { $par }
exorcism-gallery-open = Open { $name }

## Making a level harder or easier

exorcism-tune-title = { $harder ->
        [yes] Make it harder
       *[no] Make it easier
    }
exorcism-tune-advice = { $confined ->
        [yes] Small edits inside the selection
       *[no] Small edits
    } after which { $has_goal ->
        [yes] the best line known to the goal
       *[no] round 1
    } takes { $harder ->
        [yes] more
       *[no] fewer
    } steps. A click applies one, and Undo takes it back.
exorcism-tune-edits = { $edits ->
        [one] { $edits } edit
       *[other] { $edits } edits
    }
exorcism-tune-trying = Trying { exorcism-tune-edits }…
exorcism-tune-nothing = Nothing { $harder ->
        [yes] harder
       *[no] easier
    } and sound was found within { exorcism-tune-edits }
exorcism-tune-steps = { $before } → { count-steps }
exorcism-tune-steps-from-no-win = No win → { count-steps }
exorcism-tune-edits-and-rating = { exorcism-tune-edits } · rating { $before } → { $after }
exorcism-tune-then = { $earlier }, then { $next }

## Stamps

exorcism-stamps-title = Stamps
exorcism-stamps-keep-title = Keep as a stamp
exorcism-stamps-keep = Keep
exorcism-stamps-rename-title = Rename the stamp
exorcism-stamps-rename = Rename
exorcism-stamps-name = Name
exorcism-stamps-name-field = Name of the stamp
exorcism-stamps-cancel = Cancel
exorcism-stamps-delete-title = Delete the stamp?
exorcism-stamps-delete = Delete
exorcism-stamps-delete-warning = “{ $name }” cannot be brought back. Levels that use it stay as they are.
exorcism-stamps-unread = { $key } was not read: { $cause }
exorcism-stamps-none = There are none yet. Select part of a level, and keep it as a stamp.
exorcism-stamps-spawns = { $count ->
        [one] { $count } spawn
       *[other] { $count } spawns
    }
exorcism-stamps-ghosts = { $count ->
        [one] { $count } ghost
       *[other] { $count } ghosts
    }
exorcism-stamps-place = Place { $name }
exorcism-stamps-rename-button = Rename…
exorcism-stamps-rename-one = Rename { $name }
exorcism-stamps-delete-button = Delete…
exorcism-stamps-delete-one = Delete { $name }
exorcism-stamps-kept = Kept the stamp “{ $name }” · { $key } lists the stamps

## Maps over the room, and their captions

exorcism-map-danger = Danger in the cycle
exorcism-map-danger-now = Danger at this step
exorcism-map-steps-to-win = Steps to win
exorcism-map-chokepoints = Chokepoints
exorcism-map-deaths = Where bots die
exorcism-map-what-if = What if
exorcism-map-players-walked = Where players walked
exorcism-map-players-died = Where players died
exorcism-map-players-gave-up = Where players gave up
exorcism-map-needs-no-errors = This overlay needs a level without errors
exorcism-map-none = No overlay
exorcism-map-list = Overlay
# The counts on a map. A caption gets this, the next or one number as $range.
exorcism-map-range = { $least } (faint) to { $most } (strong)
exorcism-map-range-none = none
exorcism-map-no-chokepoints = No chokepoints: no single wall can split the room
exorcism-map-chokepoints-caption = Chokepoints: a wall on any of these would split the room
exorcism-map-steps-to-win-caption = Steps to win, facing the best way: { $range }. A spawn that faces another way may need more
exorcism-map-deaths-caption = Simulated deaths of bots: { $range }
exorcism-map-players-walked-caption = Times that real players stepped on each cell: { $range }
exorcism-map-players-died-caption = Deaths of real players on each cell: { $range }
exorcism-map-players-gave-up-caption = Attempts that real players gave up on each cell: { $range }
exorcism-map-danger-caption = Shots that hit each cell in a cycle of { count-steps }: { $range }
exorcism-map-danger-of-several-caption = Shots that hit each cell in a cycle of each ghost: { $range }
exorcism-map-no-line = No line is known to reach this round
exorcism-map-too-large = The room and its ghosts' cycles are too large for this overlay
exorcism-map-stale = { $caption } (out of date, updating…)
exorcism-map-working = { $map }: working it out…
exorcism-map-danger-now-caption = At step { $step }: the steps until a beam comes, from 0 (now) to { $most }
exorcism-map-no-attempts = None of the loaded attempts is on this level
exorcism-map-earlier-room = { $caption }. Played on an earlier version of the room
exorcism-map-walked-chip = Walked
exorcism-map-died-chip = Died
exorcism-map-gave-up-chip = Gave up
exorcism-map-what-if-working = What if: trying each cell… { $percent }%
exorcism-map-what-if-no-win = { count-steps } → no win
exorcism-map-what-if-in-round = Round { $round }: { $change }
exorcism-map-what-if-one-cell = { $change }, for this cell alone
exorcism-map-what-if-too-large = What if: round { $round } is too large to solve
exorcism-map-what-if-unwinnable = { $is_on_line ->
        [yes] Round { $round } cannot be won
       *[no] Round { $round }, after the quickest wins, cannot be won
    }
exorcism-map-what-if-winnable = { $is_on_line ->
        [yes] Round { $round } can be won in { count-steps }
       *[no] Round { $round }, after the quickest wins, can be won in { count-steps }
    }
exorcism-map-what-if-marks = { $has_marks ->
        [yes] Each mark is what changing that cell would do; × leaves no win
       *[no] No single cell is known to change that
    }
exorcism-map-what-if-untried = Grey: { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } not tried

## The rating

exorcism-rating-method = From 1 to 10. It weighs the best line's length, how few moves can be spared, how many moves are fatal, and how many simulated games are lost.
exorcism-rating-changed = Rating { $rating }, { $change } by the last edit
exorcism-rating-value = Rating { $rating }
exorcism-rating-refused = Not rated: { $cause }
exorcism-rating-working = Rating the level…
exorcism-rating-gauge-none = Not rated
exorcism-rating-gauge-working = Rating…
exorcism-rating-title = Difficulty
exorcism-rating-harder = Harder…
exorcism-rating-easier = Easier…

## Fairness, simulated games and pins

exorcism-findings-each-round = Each round
exorcism-findings-unfair = Unfair: { $count ->
        [one] { $count } start
       *[other] { $count } starts
    } cannot win
# This or the next is $wins in the two that follow.
exorcism-findings-wins-alike = the quickest wins take { count-steps }
exorcism-findings-wins-between = the quickest wins take { $quickest } to { count-steps }
exorcism-findings-fair = Fair: { $wins }
exorcism-findings-uneven = Uneven: { $wins }
exorcism-findings-start-dies = dies
exorcism-findings-start-no-win = no win
exorcism-findings-start-unknown = unknown
exorcism-findings-start-at = { $name } at { $cell }
exorcism-findings-games-count = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
exorcism-findings-bots-win = Bots win { $won } of { exorcism-findings-games-count }, as they are set here
exorcism-findings-bots-survive = Bots survive { $rounds } rounds on average
exorcism-findings-histogram-bar = { count-rounds } in { exorcism-findings-games-count }
exorcism-findings-seed = seed
exorcism-findings-simulation = Simulated games
exorcism-findings-deaths = Deaths
exorcism-findings-simulating = Simulating…
exorcism-findings-delay = Delay
exorcism-findings-delay-tip = Steps before a bot reacts to a new round or to its own mistake
exorcism-findings-mistakes = Mistakes
exorcism-findings-mistakes-tip = How often a bot presses a key at random
exorcism-findings-games = Games
exorcism-findings-watch-trick = Watch the trick
exorcism-findings-rounds-survived = Rounds survived
exorcism-findings-this-version = Simulated, on this version
exorcism-findings-more = More…
exorcism-findings-pins = Pinned games
exorcism-findings-pin-best = Pin the best route
# A new pin's name, which its level holds in English.
exorcism-stored-pin-name = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
exorcism-findings-pin-unplayable = The pinned game cannot be played: { $cause }
exorcism-findings-cannot-pin = A game that began on a chosen cell cannot be pinned

## The strip of rounds, and the verdict

exorcism-strip-waits = The rounds are shown once the level has no errors.
exorcism-strip-best-line = Best line
exorcism-strip-quickest = Quickest wins
exorcism-strip-line = Followed line
exorcism-strip-line-tip = The game that the rounds follow. Each win becomes the next round's ghost, so the best line is not always the quickest win of each
exorcism-strip-pin = Pin: { $name }
exorcism-strip-being-solved = Round { $round }: being solved
exorcism-strip-not-reached = Round { $round }: not reached
exorcism-strip-either = { $steps } or { $swollen }
exorcism-strip-steps = Round { $round }: { count-steps }
exorcism-strip-slower = Round { $round }: { count-steps } on this line, and { $quickest } at the quickest
exorcism-strip-past-the-end = Round { $round }: past the line's end, and { count-steps } at the quickest
exorcism-strip-no-win = Round { $round }: no win is known
exorcism-strip-falls-short = The followed line does not reach round { $number }, so this is round 1
exorcism-strip-unwinnable = Round { $round } cannot be won, whatever is done before it
exorcism-strip-ready = Connected and ready to play. { $verdict }
exorcism-strip-watch = Watch
exorcism-strip-solving = Solving the rounds…
exorcism-strip-solving-first = Solving round 1…
exorcism-strip-goal-winnable = { $is_fewest ->
        [yes] The goal can be won in { count-steps }
       *[no] The goal can be won in { count-steps } or fewer
    }
exorcism-strip-goal-missed = The best line wins only { count-rounds }
exorcism-strip-first-winnable = { $is_fewest ->
        [yes] Round 1 can be won in { count-steps }
       *[no] Round 1 can be won in { count-steps } or fewer
    }
exorcism-strip-first-unwinnable = Round 1 cannot be won: { $cause }
exorcism-strip-first-too-large = Round 1 is too large to solve, so it is not known whether it can be won

## What a ghost is, inside the sentences that follow

# The win that a ghost replays. It arrives as $replayed. Here and below, $alone says that there is
# one player, who is spoken to.
exorcism-ghost-is-round = { $alone ->
        [yes] your own round { $round }
       *[no] player { $player }'s round { $round }
    }
# These three are $origin in the next four. Any of the seven arrives as $description.
exorcism-ghost-is-replay = { $replayed }, replayed
exorcism-ghost-is-guard = one of the room's guards
exorcism-ghost-is-first = the room's first ghost
exorcism-ghost-is-going-out = { $origin }, on its way out
exorcism-ghost-is-resting-afar = { $origin }, resting before it turns back
exorcism-ghost-is-going-back = { $origin }, on its way back
exorcism-ghost-is-resting-at-home = { $origin }, resting before it sets out again

## The banner over a game

exorcism-banner-obstacle = The game cannot go on: { $problem }
exorcism-banner-difference = Game step { $step } is the first that differs (rings: as it was)
exorcism-banner-difference-strands = { exorcism-banner-difference }; { $count ->
        [one] { $count } later step
       *[other] { $count } later steps
    } can no longer be played
exorcism-banner-pointed = { $subject } is { $description }
exorcism-banner-pointed-special = { $subject } is { $description }. Shoot it to end the round
exorcism-banner-pointed-dead = { $subject } has been shot, and is out for the rest of this round
exorcism-banner-hidden = Also on this cell: { $ghosts }
exorcism-banner-won = The room is cleared
exorcism-banner-death = { $alone ->
        [yes] { $subject } shot you. It is { $description }
       *[no] { $subject } shot player { $player }. It is { $description }
    }
exorcism-banner-dead-end = This round has no win. Step back, and win the last one another way
exorcism-banner-new-round = Round { $round }: the crowned ghost replays { $replayed }
exorcism-banner-paused = Paused: move to play on
exorcism-banner-paused-in-editor = Paused: paint to see what changes, or move to play on
exorcism-banner-start = Shoot the crowned ghost.   { $controls }
exorcism-banner-start-by-touch = Shoot the crowned ghost. Move with the buttons, and fire the way that you face
exorcism-banner-threat = { $alone ->
        [yes] { $subject } is aiming at you
       *[no] { $subject } is aiming at player { $player }
    }, and fires on the next step. A player's shot lands first
exorcism-banner-wrong-ghost = { $subject } is out for this round. Only the crowned ghost ends it
exorcism-banner-shared-cell = A shot misses a ghost on your own cell: step away first
exorcism-banner-coming-shot = { $subject } fires on the next step: keep off the cells with arrows
exorcism-banner-target = Shoot { $ghost }, the crowned one, to end the round
exorcism-banner-was = was

## Hints and the last chance

exorcism-assist-solving = Solving…
exorcism-assist-hint = Player { $player }: { $action ->
        [up] go up
        [down] go down
        [left] go left
        [right] go right
        [fire] fire
       *[wait] wait
    }. The round can be won in { count-steps }
exorcism-assist-last-chance = It could still be won at step { $step }
exorcism-assist-looking = Looking for the last chance…
exorcism-assist-go-there = Go there
exorcism-assist-no-chance = This round could not be won from its start
exorcism-assist-chance-unknown = This round is too large to find the last chance
exorcism-assist-lost = This round can no longer be won from here
exorcism-assist-too-large = This round is too large to solve

## The scoreboard and the panel beside a game

exorcism-play-controls = { $moves } move · { $fire } fires · { $wait } waits
exorcism-play-gamepad = Gamepad { $number }
exorcism-play-no-controls = No keys, and this build has no gamepads
exorcism-play-refused-over = The game is over
exorcism-play-refused-dead = Player { $player } is dead and cannot act
exorcism-play-refused-absent = The level has no player { $player }
exorcism-play-round-of = Round { $round } of { $rounds }
exorcism-play-step = Step { $step }
exorcism-play-total-and-par = Total { $total } · par { $par }
exorcism-play-total = Total { $total }
exorcism-play-score = Score { $score }
exorcism-play-bar-with-par = { $round } · { $steps } · par { $par }
exorcism-play-bar-with-score = { $round } · score { $score }
exorcism-play-make-first-step = Make ghost { $number } the first
exorcism-play-made-first = Ghost { $number } is now the level's first ghost
exorcism-play-by-turn = By turn
exorcism-play-real-time = Real time
exorcism-play-speed = Speed
exorcism-play-speed-tip = Steps a second, in real time and when watching
exorcism-play-forecast = Forecast
exorcism-play-forecast-tip = How many steps ahead to show the ghosts and their shots
exorcism-play-pin = Pin
exorcism-play-ghosts = Ghosts
exorcism-play-first-ghost = The first ghost
exorcism-play-make-first = Make first
exorcism-play-make-first-tip = Replace the level's ghost and script with this one; Undo brings them back
exorcism-play-shot-by = Shot by { $ghost }
exorcism-play-replays = { $number } · replays player { $player }
exorcism-play-survive = Survive as many rounds as you can
exorcism-play-progress = { $is_won ->
        [yes] Clear { count-rounds }: done
       *[no] Clear { count-rounds }: { $score } so far
    }
exorcism-play-rounds-cleared = Rounds cleared
exorcism-play-steps = Steps
exorcism-play-steps-taken = Steps taken
exorcism-play-keys = Keys
exorcism-play-of-par = { $steps } of par { $par }
exorcism-play-steps-left = { count-steps } left for { $medal-lower }
exorcism-play-any-win-earns = Any win earns { $medal-lower }
exorcism-play-keys-of = Player { $player }: { $controls }
exorcism-play-step-back = { $key } takes a step back
exorcism-play-legend = In the room
exorcism-play-legend-special = Shoot the crowned ghost to end the round.
exorcism-play-legend-replay = { exorcism-play-legend-special } It replays { $replayed }, there and back.
exorcism-play-legend-pointing = { $is_touch ->
        [yes] Tap any ghost to see its path and its shots.
       *[no] Point at any ghost to see its path and its shots.
    }
exorcism-play-legend-earlier = Earlier ghosts are back too, and do just as they did before.
exorcism-play-legend-guard = A guard fires too. Shooting it does not end the round.
exorcism-play-legend-next-spawn = The next round begins here.
exorcism-play-legend-shot = A ghost fires here on the next step, just after you move.

## A game's timeline

exorcism-lanes-title = Game timeline
exorcism-lanes-whole = Whole game
exorcism-lanes-won = Won
exorcism-lanes-position = Game step { $step } of { $steps }
# A player, on a lane that is too thin for the whole name.
exorcism-lanes-player = P{ $player }
exorcism-lanes-lane = { $name } lane

## The buttons of a touch screen

exorcism-pad-up = Move up
exorcism-pad-down = Move down
exorcism-pad-left = Move left
exorcism-pad-right = Move right
exorcism-pad-switch-player = Switch player
exorcism-pad-switch = Switch

## The end of a game

exorcism-end-lost = Game over
exorcism-end-take-back = Take it back
exorcism-end-again = Play again
exorcism-end-shot = { $alone ->
        [yes] { $subject } shot you at step { $step } of round { $round }
       *[no] { $subject } shot player { $player } at step { $step } of round { $round }
    }
exorcism-end-killer = It is { $description }.
exorcism-end-killer-going-back = It is { $description }, when it fires each shot the opposite way.
exorcism-end-killer-replaying = { $alone ->
        [yes] It is { $description }. It fires where you fired.
       *[no] It is { $description }. It fires where player { $player } fired.
    }
exorcism-end-moved = { $alone ->
        [yes] You ended a move in its line.
       *[no] Player { $player } ended a move in its line.
    }
exorcism-end-missed = { $alone ->
        [yes] You fired from its line without hitting it.
       *[no] Player { $player } fired from its line without hitting it.
    }
exorcism-end-stood = { $alone ->
        [yes] You stood in its line.
       *[no] Player { $player } stood in its line.
    }
exorcism-end-records = Records
exorcism-end-console = Console
exorcism-end-pin = Pin it
exorcism-end-save-replay = Save the replay
exorcism-end-won = Level won
exorcism-end-medal = { $medal } medal
exorcism-end-under-par = { $summary }, { $margin } under par
exorcism-end-at-par = { $summary }, at par
exorcism-end-over-par = { $summary }, { $margin } over par
exorcism-end-next-medal = { count-steps } fewer would earn { $medal-lower }
exorcism-end-best-medal = There is no better medal
exorcism-end-up-to = Up to { count-steps }
exorcism-end-any-win = Any win
