### The tools and panels that the editors share.

## Things. A $thing or a $tile has the attribute `.lower`, its name inside a sentence.

editing-thing-count = { $count ->
        [one] { $count } thing
       *[other] { $count } things
    }
editing-thing-heading = { $thing } at { $cell }
editing-change-thing = Change the thing at { $cell }
editing-place-thing = Place: { $thing }
editing-move-thing = Move a thing
editing-remove-things = Remove things
editing-remove-thing = Remove a thing
editing-listed-thing-at = { $thing-lower } at { $cell }
editing-listed-thing = { $thing-lower }
editing-things-outside = Left out, as outside the room: { $names }
editing-things-replaced = Replaced: { $names }
editing-second-start = The level keeps its start at { $cell }, so the copy's was left out
editing-things-past-limit = Left out { editing-thing-count }, as a level has at most { $limit }

## Painting

editing-cell-count = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
editing-wall-count = { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }
editing-would-cut-off = This would cut off { editing-cell-count }
editing-paint-tile = { $tool }: paint { $tile-lower }
editing-clear-tiles = { $tool }: clear
editing-paint-walls = { $tool }: paint walls
editing-clear-walls = { $tool }: clear walls
editing-symmetry = Symmetry
editing-brush-size = Brush size
editing-brush-prefix = Brush{ " " }
editing-minimap = Minimap
editing-minimap-help = Minimap: click or drag to look there
editing-canvas = Room

## The status bar

editing-hints-cursor-drag = Arrows move this end · { $apply } finishes · { $cancel } cancels
editing-hints-cursor = Arrows move the cursor · { $apply } is a click · { $other } is a right-click · Shift+arrows drag
editing-hints-tile = Paints { $tile-lower } · The right button clears · Space+drag to pan
editing-selected = { editing-cell-count } selected

## Connecting a room

editing-open-walls = Open { editing-wall-count }
editing-fill-cells = Fill { editing-cell-count }
editing-open-some-walls = Open walls…
editing-looking-for-walls = Looking for walls to open…
editing-fewest-walls = No fewer walls would connect it
editing-few-walls = These are few walls, but fewer might do

## Resizing

editing-anchor-top-left = Anchor top left
editing-anchor-top = Anchor top
editing-anchor-top-right = Anchor top right
editing-anchor-left = Anchor left
editing-anchor-middle = Anchor middle
editing-anchor-right = Anchor right
editing-anchor-bottom-left = Anchor bottom left
editing-anchor-bottom = Anchor bottom
editing-anchor-bottom-right = Anchor bottom right
editing-resize-title = Resize the room
editing-move-outer-wall = Move the outer wall with the edges
editing-bad-side = Each side must be a whole number from 1 to { $most }
editing-resize = Resize
editing-cancel = Cancel
editing-width = Width
editing-height = Height
editing-anchor = Anchor
editing-more-actors = { $count } more actors
editing-free-cell-count = { $count ->
        [one] { $count } free cell
       *[other] { $count } free cells
    }
editing-nothing-lost = Nothing is lost
editing-removes = Removes { $losses }
editing-drag-to-resize = Drag to resize the room
editing-resize-step = Resize to { $size }

## Selections and the clipboard

editing-paste = Paste
editing-duplicate-selection = Duplicate selection
editing-clipboard-no-room = The clipboard is not a room: { $cause }
editing-duplicate-too-large = A duplicate would make the room too large, past the limit of { $side } × { $side } cells
editing-plain-floor = Pavement and park became plain floor
editing-flip-selection = Flip selection
editing-rotate-selection = Rotate selection
editing-delete-selection = Delete selection
editing-cut = Cut
editing-room-grew = The room grew to { $size } to hold what was pasted
editing-growth-removed = That removed { $names }
editing-stray-thing = { $cell } is none of the cells
editing-move-selection = Move selection
editing-nudge-selection = Nudge selection

## Pinned games

editing-pins-hold = { $count ->
        [one] The pinned game still plays
       *[other] All { $count } pinned games still play
    }
editing-replaying-pins = Replaying what is pinned…
editing-pin-blame = { $is_certain ->
        [yes] First broken by edit { $number }, “{ $name }”
       *[no] First broken by edit { $number }, “{ $name }”, or a later one
    }
editing-pin-too-long = A pinned game is limited to { $limit } steps
editing-pinned-already = This game is pinned already
editing-pinned = Pinned “{ $name }”. An edit that changes this game is now flagged
editing-pin-step = Pin a game
editing-pins-help = Pin a playtest, and any edit that changes how it plays is flagged.
editing-pin-name = Name of the pinned game
editing-rename-pin = Rename a pinned game
editing-unpin-step = Unpin a game
editing-unpin = Unpin
editing-unpin-named = Unpin { $name }
editing-watch-pin = Watch
editing-watch-pin-named = Watch { $name }

## The bots' verdict

editing-watch-game = Watch game { $number }: { $story }
editing-bot-wins = it wins in { $time }
editing-bot-loses = it { $cause } at { $time }
editing-bot-plays-on = it is still playing at { $time }
editing-after-setbacks = { $ending }, after { $count ->
        [one] { $count } setback
       *[other] { $count } setbacks
    }
editing-rating-method = From 1 to 10. It weighs how many simulated games are lost at the three skills, and how often the bots get into trouble.
editing-simulated-games = Simulated games
editing-bots-progress = Playing… { $percent }%
editing-bots-await-repair = The bots play once the errors are mended.
editing-bots-playing = The bots are playing…
editing-lanes-help = A ring is a setback, and a cross a loss. Click a game to watch it.
editing-mark-failures = Mark where it fails
editing-games-won = { $won } of { $games }
editing-watch-bot = Watch the bot
editing-see-games = See the games
editing-pinned-games = Pinned games
editing-pin-bots-win = Pin a bot's win

## The side panel

editing-page-game = Game
editing-page-properties = Properties
editing-page-analysis = Analysis
editing-page-history = History
editing-attempts = Attempts
editing-problems = Problems
editing-problems-below = { $count ->
        [one] ↓ { $count } problem below
       *[other] ↓ { $count } problems below
    }
editing-ready = Ready to play
editing-go-to-problem = Go to it
editing-text-too-long = Too long to edit here: { $start }
# $field is the field's label in lower case.
editing-change-field = Change the { $field }
editing-story = Story, a card to a line
editing-field-before = Before
editing-field-after = After
editing-field-notes = Notes
editing-field-name = Name
editing-pin-this-game = Pin this game
editing-raise-option = Raise: { $option }
editing-lower-option = Lower: { $option }

## Branches

editing-branches = Branches
editing-branches-help = Go back and play differently, and the line that you left is kept here.
editing-return-to-line = Return to this line
editing-on-line = On line { $number }
editing-line-length = { count-steps }, { $shared } shared
editing-line = Line { $number }

## Players' attempts

editing-real-players = Real players
editing-clear-attempts = Clear
editing-load-attempts = Load…
editing-attempts-dropped = The files lack { $count ->
        [one] { $count } older attempt
       *[other] { $count } older attempts
    }, for which the page had no room
editing-players-won = { $count } ({ $won } won)
editing-players-won-or-left = { $count } ({ $won } won, { $left } gave up)
editing-attempts-won = { $count } ({ $won } won, { $left } given up)
editing-deaths = Deaths
editing-losses = Losses
editing-players = Players
editing-steps = Steps
editing-no-wins = No wins to chart yet
editing-steps-chart = How many wins took each number of steps
editing-par = par
editing-earlier-attempts = These were played on an earlier version of the level, which plays differently
editing-watch-attempt = Watch an attempt
editing-version = Version of the level
editing-earlier-not-counted = Attempts at an earlier version are not counted here
editing-attempt-count = { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
editing-earlier-version = Earlier version { $number }: { editing-attempt-count }
editing-this-version = This version: { editing-attempt-count }
