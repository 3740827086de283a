### The commands that all games share, as menus, buttons and the palette name them, and the keys.

## Files and tabs

command-new = New level
command-new-of = New level of { $game }
command-new-pack = New pack
command-duplicate-level = Duplicate level
command-open = Open or import…
command-open-folder = Open a folder as a pack…
command-import-again = Import again, choosing the walls…
command-import-as-other-game = Import as another game…
command-browse = Browse levels…
command-save = Save
command-save-as = Save as…
command-save-replay = Save replay…
command-export-web-page = Export as a web page…
command-preview-web-page = Preview in the browser
command-export-tmx = Export for Tiled, as TMX…
command-export-tmj = Export for Tiled, as TMJ…
command-export-json = Export as plain JSON…
command-export-csv = Export as CSV…
command-export-text = Export the walls as text…
command-export-png = Export a PNG picture…
command-export-svg = Export an SVG picture…
command-export-gif = Export an animated GIF…
command-type-paths = Type file paths
command-close-tab = Close tab
command-next-tab = Next tab
command-previous-tab = Previous tab
command-move-tab-right = Move the tab right
command-move-tab-left = Move the tab left
command-quit = Quit

## Editing

command-undo = Undo
command-redo = Redo
command-history = Undo history
command-cut = Cut
command-copy = Copy
command-paste = Paste
command-duplicate-selection = Duplicate selection
command-select-all = Select all
command-delete = Delete
command-cancel = Cancel, deselect or go back
command-flip-x = Flip left to right
command-flip-y = Flip top to bottom
command-rotate = Rotate clockwise
command-rotate-back = Rotate anticlockwise

## The level

command-rename = Rename level
command-resize = Resize…
command-level-flip-x = Flip level left to right
command-level-flip-y = Flip level top to bottom
command-level-rotate = Rotate level clockwise
command-level-rotate-back = Rotate level anticlockwise
command-next-problem = Go to next problem
command-open-walls = Connect by opening walls
command-fill-pockets = Connect by filling pockets

## Packs

command-pack-new-level = Make a level in the pack…
command-pack-add-file = Add a file to the pack…
command-pack-add-folder = Add a folder's levels to the pack…
command-pack-add-chapter = Add a chapter
command-pack-add-card = Add a story card
command-pack-open-level = Open the level
command-pack-play-from-level = Play from this level
command-pack-select-chapter = Select the whole chapter
command-pack-move-earlier = Move earlier in the pack
command-pack-move-later = Move later in the pack
command-pack-remove = Remove from the pack

## Tools

command-pencil = Pencil
command-eraser = Eraser
command-line = Line
command-rectangle = Rectangle
command-ellipse = Ellipse
command-fill = Fill
command-select = Select
command-select-region = Select region
command-place = Place things
command-brush-larger = Larger brush
command-brush-smaller = Smaller brush
command-filled = Filled shapes
command-next-symmetry = Next symmetry
command-symmetry-off = No symmetry
command-mirror-x = Mirror in x
command-mirror-y = Mirror in y
command-mirror-both = Mirror in both
command-four-fold = Four-fold rotation

## The cell cursor

command-apply = Use the tool at the cursor
command-apply-other = Use the tool's right button
command-cursor-up = Move cursor or selection up
command-jump-up = Jump 8 cells up
command-draw-up = Use the tool going up
command-cursor-right = Move cursor or selection right
command-jump-right = Jump 8 cells right
command-draw-right = Use the tool going right
command-cursor-down = Move cursor or selection down
command-jump-down = Jump 8 cells down
command-draw-down = Use the tool going down
command-cursor-left = Move cursor or selection left
command-jump-left = Jump 8 cells left
command-draw-left = Use the tool going left

## The timeline

command-play-pause = Play or pause
command-step-back = Step back
command-step-forward = Step forward
command-to-start = Go to the start
command-to-end = Go to the end

## Playing

command-playtest = Playtest
command-play-only = Play in the full window
command-load-attempts = Load players' attempts…
command-clear-attempts = Clear the attempts
command-restart = Restart
command-resume = Resume the last playtest
command-next-level = Next level
command-level-map = Leave the level
command-end-card = Show or hide the result
command-watch-bot = Watch the bot play
command-live-verdict = Let bots judge each edit
command-pin = Pin this game
command-real-time = Real time
command-mute = Mute
command-pause-menu = Pause menu

## The console

command-console = Games console…
command-records = Records…
command-statistics = Statistics…
command-players = Players…
command-how-to-play = How to play…

## The view

command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = Fit the room
command-grid = Grid
command-minimap = Minimap
command-light-theme = Light theme
command-reduced-motion = Reduced motion
command-language = Language: { $language }
command-language-of-system = Same as the system
command-scale-up = Larger interface
command-scale-down = Smaller interface
command-scale-reset = Normal interface size

## Help

command-palette = Search commands…
command-shortcuts = Keyboard shortcuts…
command-manual = Manual

## Players' buttons

command-turn-left = Player 1: turn anticlockwise
command-turn-right = Player 1: turn clockwise
command-half-turn = Player 1: half turn
command-hold = Player 1: hold
command-player-button = Player { $number }: { $button ->
        [up] up
        [left] left
        [down] down
        [right] right
        [fire] fire
       *[wait] wait
    }

## The headings of the shortcut sheet

command-group-file = File
command-group-edit = Edit
command-group-level = Level
command-group-pack = Pack
command-group-tools = Tools
command-group-cell-cursor = Cell cursor
command-group-script = Script
command-group-timeline = Timeline
command-group-play = Play
command-group-games = Games
command-group-view = View
command-group-players = Players
command-group-help = Help

## How to use each tool, in the status bar

command-hints-pencil = Drag to paint walls · Right-drag to clear · Shift+click for a line · Space+drag to pan
command-hints-eraser = Drag to clear walls · Right-drag to paint · Shift+click for a line
command-hints-line = Drag for a wall · Right-drag to clear · Esc to cancel
command-hints-shape = Drag from corner to corner · Right-drag to clear · Esc to cancel
command-hints-fill = Click floor to fill it with wall · Right-click a wall to clear it
command-hints-select = Drag to select, and again to move · Shift adds · Right-drag takes away · Arrows nudge
command-hints-select-region = Click a wall or a floor to select all of it · Drag to move · Shift adds · Arrows nudge
command-hints-place = Click to place the thing in hand · Click one to inspect it, and drag to move it · Right-click to remove

## The names of keys, as a keyboard of the language prints them

command-key-escape = Esc
command-key-tab = Tab
command-key-backspace = Backspace
command-key-enter = Enter
command-key-space = Space
command-key-insert = Insert
command-key-delete = Delete
command-key-home = Home
command-key-end = End
command-key-page-up = PageUp
command-key-page-down = PageDown
command-key-full-stop = Full stop
command-key-quote = Quote
command-key-ctrl = Ctrl
command-key-cmd = Cmd
command-key-alt = Alt
command-key-shift = Shift
