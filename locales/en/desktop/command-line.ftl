### The commands: their help, progress and errors. Flags and their values are never translated.

## What each command and argument is for

cli-help-files = Levels, packs, replays or attempts to open in the editor, or a folder to make a pack of
cli-help-play = Play a pack or a level, or open the games console
cli-help-play-what = A pack or a level to play, or the game to have in the console's slot
cli-help-new = Write a playable starting level
cli-help-new-game = The game
cli-help-out = The file to write; it is replaced without asking
cli-help-check = List the problems of levels, packs and replays
cli-help-run = Play a moves file on a level, or verify a replay, and print the last state
cli-help-what-if = Say what turning each cell from wall to floor, or back, would do to a round
cli-help-suggest = Write a harder or an easier level that is a few small edits away
cli-help-autoplay = Let a bot play a level, and print the last state
cli-help-difficulty = Let bots play many games on a level, say where they fail, and rate it
cli-help-render = Draw a level as PNG or SVG, or a game as an animated GIF
cli-help-export = Write a level or a pack as one web page that anyone can play
cli-help-completions = Print a script that completes these commands in a shell
cli-help-shell = The shell to write it for
cli-help-check-paths = Files, or folders to search
cli-help-check-json = Print a line of JSON for each file
cli-help-level-or-replay = A level, or a replay
cli-help-run-moves = A file of moves to play on the level, or the moves themselves
cli-help-run-trace = Print the first state and one after each step
cli-help-solve-level = The level to solve
cli-help-solve-after = Moves to play first
cli-help-answer-json = Print the answer as JSON
cli-help-autoplay-level = The level to play
cli-help-autoplay-replay = Save the game as a replay
cli-help-difficulty-replay = If the level can be farmed, save a replay that shows how
cli-help-report-json = Print the report as JSON
cli-help-convert-in = A level in any format that the editor opens, or a replay
cli-help-convert-out = The file to write, in the format of its extension; it is replaced without asking
cli-help-render-out = The picture to write; it is replaced without asking
cli-help-render-moves = The game to show; a PNG or SVG shows its end
cli-help-export-in = A level in any format that the editor opens, or a pack
cli-help-export-out = The page to write; it is replaced without asking
cli-help-what-if-level = The level to ask about
cli-help-what-if-round = The round to ask about, which is reached by the quickest wins
cli-help-suggest-level = The level to start from
cli-help-suggest-harder = Make the goal, or round 1 of an endless level, take more steps
cli-help-suggest-easier = Make it take fewer
cli-help-suggest-edits = The most edits: each is a cell, a spawn moved or turned, or a word of a script
cli-help-suggest-seed = Seeds the choice among edits that are too many to try
cli-help-layer = The layers of tiles or objects that hold the walls, by name or number, with commas between
cli-help-wall = The characters, numbers or tiles that are walls, with commas between
cli-help-cell-size = The pixels along one cell of a PNG picture
cli-help-program = A level editor that plays what you draw
cli-help-language = The language of all that is printed for people, and of the window for this run
cli-heading-importing = Importing
cli-list-or = { $rest }, or { $last }
cli-help-solve = Find { $findings }
cli-help-generate = Write { $level }
cli-help-new-level = a new level
cli-help-convert = Write a level in another format: { $extensions }; or a game as a replay
cli-help-difficulty-level = The level to measure, of { $games }
cli-help-autoplay-steps = Stop after this many steps [default: { $usual }; { $others }]
cli-help-game = The game to read a map as: { $games } [default: the one that it names, or { $usual }]
cli-help-level-kind = level of an LDtk project or a Sokoban collection
cli-help-level = Which { $kinds }, by name or number

## What stands for a value in the help

cli-value-file = FILE
cli-value-pack-or-level-or-game = PACK|LEVEL|GAME
cli-value-game = GAME
cli-value-out = OUT
cli-value-shell = SHELL
cli-value-path = PATH
cli-value-level-or-replay = LEVEL|REPLAY
cli-value-moves = MOVES
cli-value-level = LEVEL
cli-value-in = IN
cli-value-level-or-pack = LEVEL|PACK
cli-value-out-html = OUT.html
cli-value-name = NAME
cli-value-names = NAMES
cli-value-values = VALUES
cli-value-pixels = PIXELS
cli-value-language = LANGUAGE

## Examples

cli-heading-examples = Examples:
cli-example-play = play a pack as a game
cli-example-check = list a level's problems
cli-example-check-folder = check every level in a folder
cli-example-autoplay = let a bot play, and keep the game
cli-example-run = verify a replay, and print every state
cli-example-export = make a web page that plays it
cli-example-completions = print the completions for a shell
cli-example-editor = open the editor
cli-statuses = Exit status: 0 yes; 1 no (problems, an illegal move, no solution); 2 bad usage or an unusable file.

## What clap, the parser, writes in the help. The English must be clap's own, by which it is found.

cli-clap-usage = Usage:
cli-clap-commands = Commands:
cli-clap-arguments = Arguments:
cli-clap-options = Options:
cli-clap-any-options = OPTIONS
cli-clap-any-command = COMMAND
cli-clap-default = default:
cli-clap-values = possible values:
cli-clap-help-command = Print this message or the help of the given subcommand(s)
cli-clap-help = Print help
cli-clap-version = Print version

## Bad usage. English shows clap's own words in their place.

cli-usage-unknown-argument = unexpected argument '{ $argument }' found
cli-usage-unknown-command = unrecognized subcommand '{ $command }'
cli-usage-missing = the following required arguments were not provided: { $arguments }
cli-usage-no-value = a value is required for '{ $argument }' but none was supplied
cli-usage-bad-value = invalid value '{ $value }' for '{ $argument }'
cli-usage-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
cli-usage-repeated = the argument '{ $argument }' cannot be used multiple times
cli-usage-conflict = '{ $argument }' cannot be used with '{ $other }'
cli-usage-similar = tip: did you mean '{ $similar }'?
cli-usage-more = For more information, try '--help'.

## Progress

cli-progress-checking = Checking
cli-progress-exporting = Exporting
cli-progress-solving = Solving
cli-progress-cells = Trying each cell
cli-progress-edits = Trying edits
cli-progress-simulating = Simulating
cli-progress-generating = Generating
cli-progress-drawing = Drawing
cli-progress-playing = Playing
cli-progress-times = { $elapsed }, about { $left } left

## Results

cli-no-problems = ok
cli-empty-folder = { $path }: no levels or replays in this folder
cli-check-unfinished = it was not checked to its end
cli-rating = rating { $rating }
cli-spike = a spike of { $rise }
cli-no-page = no page was written
cli-warning = { $path }: warning: { $warning }
cli-no-suggestion = nothing { $aim ->
        [harder] harder
       *[easier] easier
    } was found within { $edits ->
        [one] { $edits } edit
       *[other] { $edits } edits
    }
cli-no-trick = { $path }: not written, as no trick was found
cli-step-limit = stopped at the limit of { count-steps }

## Errors

cli-unknown-language = there is no language `{ $tag }`; the languages are: { $codes }
cli-not-for-game = { $path }: `{ $command }` does not apply to { $game }
cli-not-a-replay = { $path } is not a replay; to play a level, give a moves file too
cli-level-has-no-game = it is a level, and holds no game to make a replay of
cli-not-a-level-extension = that extension is not a level's; use .ron
cli-is-a-pack = this is a pack, and this command takes one level; `check` lists a pack's levels
cli-move-refused = step { $step }: { $cause }
cli-neither-file-nor-moves = there is no such file, and as moves: { $cause }
cli-interrupted = interrupted; no file was changed
cli-cannot-print = cannot write the output: { $cause }
cli-other-games-options = { $count ->
        [one] { $flags } is for { $games }, and this is a level of { $id }
       *[other] { $flags } are for { $games }, and this is a level of { $id }
    }
cli-not-measured = { $path }: `difficulty` is for levels of { $games }, and this is one of { $id }
cli-for-no-game = `{ $command }` applies to none of the games
cli-wrong-extension = { $path }: the name must end in one of .{ $known }
cli-misspelt-command = `{ $word }` is no file or command; did you mean `{ $command }`?
cli-nothing-to-play = it has no level that can be played
cli-no-editor = this build has no editor; see `ghostwright --help` for its commands
