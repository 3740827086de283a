### The desktop window: its menus, tabs and dialogs, and what it says about files.

## Menus

window-menu-file = File
window-menu-edit = Edit
window-menu-level = Level
window-menu-play = Play
window-menu-games = Games
window-menu-view = View
window-menu-help = Help
window-menu-export = Export
window-menu-recent = Open recent
window-menu-built-in-levels = Open a built-in level
window-menu-built-in-packs = Open a built-in pack
window-menu-new-level-of = New level of

## The top bar and the tabs

window-back-to-editing = Back to editing
window-play-pack = Play the pack
window-search-commands = Search commands
# What a screen reader calls the edge by which a panel is dragged.
window-resize-panel = Resize panel
window-list-tabs = List the tabs
window-tab = Tab { $name }
window-close-tab-named = Close { $name }
window-tab-imported = Read from { $file }, which saving leaves alone
window-tab-no-file = Not in a file yet

## The names of tabs, and the window's title

window-untitled-pack = Untitled pack
window-untitled = Untitled
window-untitled-of-game = Untitled { $game }
window-watching-game = Watching game { $number } of { $name }

## Buttons that several dialogs have

window-cancel = Cancel
window-save = Save
window-import = Import

## The language, and other settings

window-menu-language = Language
window-interface-size = Interface size: { $percent }%
window-settings-not-saved = The settings were not saved: { $error }
window-engine-not-chosen = The engine was not chosen
window-engine-missing = There is no file { $file }.
window-engine-not-unicode = The settings cannot hold the path { $file }, which is not Unicode.
window-engine-chosen = The engine is now { $file }

## Leaving a game or a pack

window-pause-records = Records
window-pause-statistics = Statistics
window-pause-edit = Edit this level
window-pause-console = Games console
window-pack-quit = Quit
window-pack-back-to-editor = Back to the editor

## The palette and the shortcut sheet

window-palette-title = Commands
window-palette-field = Command
window-palette-hint = Type a command
window-palette-no-match = No command that can run now has that name.
# Another word by which the palette finds the command for the light theme.
window-palette-dark = dark
window-keys-advice = Click a key to change it. Mouse: left paints, right clears, middle or Space+drag pans, the wheel zooms.
window-keys-title = Keyboard shortcuts
window-keys-done = Done
window-keys-reset = Reset all keys
window-keys-were-reset = Every key is back to its default.
window-keys-filter = Filter
window-keys-press-new = Press the new key, or Esc to keep the old one.
window-keys-of-clipboard = { $key } belongs to the clipboard.
window-keys-displaced = { $key } no longer runs “{ $command }”.
window-keys-unbind = Unbind { $command }
window-keys-rebind = Rebind { $command }
window-keys-remove = Remove its keys
window-keys-press = Press a key…
window-keys-none = None

## Waiting for slow work

window-wait-title = Please wait
window-wait-queued = { $count } more to come
window-wait-cancel-all = Cancel all
window-fault-title = Something went wrong
window-fault = { $work } failed because of a fault in Ghostwright.

## Opening

window-opening = Opening { $name }
window-file-not-opened = The file was not opened
window-level-not-opened = The level was not opened
window-opening-level = Opening the level
window-tab-not-reopened = A tab was not reopened: { $error }
window-is-replay = this is a replay, not a level
window-is-other-game = this is a file for `{ $found }`, not `{ $game }`
window-not-plain-file = it is not a plain file
window-no-built-in-level = there is no such built-in level
window-level-unplayable = that level cannot be played: { $error }
window-no-built-in-pack = there is no such pack
window-next-not-opened = The next level was not opened

## The level browser, and pictures of levels

window-browser-recent = Recent
window-browser-title = Levels
window-browser-close = Close
window-browser-open-file = Open a file…
window-browser-built-in = Built in: { $game }
window-browser-also-in = Also in { $folder }
window-browser-open = Open { $name }
window-card-asks = Asks how to read it
window-card-unopened = Cannot be opened
window-card-unshown = Cannot be shown
window-card-progress = Reading… { $percent }%
window-card-reading = Reading…

## Importing

window-import-named = Import { $name }
window-import-which-game = Which game is this map for?
# $item is what a file holds several of.
window-import-which-item = { $item ->
        [game] Which game?
        [position] Which position?
       *[level] Which level?
    }
window-import-which-layers = Which layers hold the walls?
window-import-which-walls = Which of these are walls?
window-import-which-letters = Read the moves in another language's letters?
window-import-choose-tiles = Choose tiles…
window-import-preview = Preview
window-import-no-walls = No walls
window-import-tick-one = Tick at least one
window-layers-advice = Click a picture to take that layer alone, or tick several.
window-layers-together = Together
window-layers-none = No layer is ticked
window-layers-ticked = { $count ->
        [one] { $count } layer together
       *[other] { $count } layers together
    }
window-list-changed = The file has changed. Open it again.
window-list-search = Search
window-list-search-hint = Search by name
window-list-count = { $item ->
        [game] { $count ->
            [one] { $count } game
           *[other] { $count } games
        }
        [position] { $count ->
            [one] { $count } position
           *[other] { $count } positions
        }
       *[level] { $count ->
            [one] { $count } level
           *[other] { $count } levels
        }
    }
window-list-found = { $found } of { $all }

## Choosing a file

window-pick-open = Open a level, a pack, a map or a replay
window-pick-open-folder = Open a folder as a pack
window-pick-add-file = Add a level to the pack
window-pick-add-folder = Add a folder's levels to the pack
window-pick-attempts = Load players' attempts or replays
window-pick-save-level = Save the level
window-pick-save-pack = Save the pack
window-pick-save-replay = Save the replay
window-pick-export = Export
window-pick-export-page = Export as a web page
window-pick-export-records = Export the records
window-pick-engine = Choose an engine's program
window-path-open = Open
window-path-add = Add
window-path-load = Load
window-path-choose = Choose
window-path-choose-folder = Choose the folder
window-path-field = Path
window-path-hint = A file name, or a whole path
window-picker-type = Type a path…
window-picker-title = Choose a file
window-picker-is-open = Your system's file dialog is open.
window-picker-cancelled = No file was chosen. If no dialog appeared, turn on File > Type file paths
window-filter-two = { $first } AND { $second }
window-filter-openable = Levels, packs, maps and replays
window-filter-all = All files
# The names that are offered for files, without their extensions.
window-file-name-records = { $game }-records
window-file-name-mine = { $stem }-mine

## Saving and exporting

window-not-saved = The file was not saved
window-open-in-tab = it is open in a tab; close that first
window-saved = Saved { $file }
window-exported = Exported { $file }
window-exported-with-notice = Exported { $file }. { $notice }
window-not-exported = The file was not exported
window-exporting = Exporting
window-ok = OK
window-unsaved-title = Save your changes?
window-unsaved = { $name } has changes that are not saved.
window-unsaved-discard = Don't save
window-replace-title = Replace the file?
window-replace-exists = { $file } already exists.
window-replace = Replace
window-drop-title = Saving would drop parts of this file
window-drop-anyway = Save without them

## Files that another program has changed

window-conflict-title = The file has changed
window-conflict =
    Another program has changed the file { $file } since it was opened or saved here.

    If you load theirs, Undo brings yours back. If you overwrite, theirs is gone.
window-conflict-later = Not now
window-conflict-save-as = Save mine as…
window-conflict-load = Load theirs
window-conflict-overwrite = Overwrite
window-checking = Checking { $name }
window-reloading = Reloading { $name }
window-file-gone = { $name } is no longer on the disk. Saving writes it again
window-reloaded = { $name } changed on the disk and was reloaded. Undo brings back what was here
window-reload-failed-title = The file has changed, and cannot be reloaded
window-reload-failed =
    { $error }

    What is here is as it was, and now counts as unsaved.
window-reload-cancelled = { $name } was not reloaded. What is here is as it was, and now counts as unsaved
window-undo-reload = Reload the changed file

## Recovering unsaved work

window-recover-title = Recover unsaved work?
window-recover-offer =
    Ghostwright ended without saving:

    { $names }

    Recovering opens the work in tabs, and changes no file.
window-recover = Recover
window-recover-later = Ask next time
window-recover-discard = Discard
window-recover-looking = Looking for unsaved work
window-recovering = Recovering unsaved work
window-recover-postponed = The work is offered again at the next start
window-recover-failing = Unsaved work is not being kept for recovery
window-undo-recover = Recover unsaved work
window-recover-no-file = { $name } (not in a file)

## Packs

window-make-pack-title = Make a pack of this folder?
window-make-pack-levels = { $folder } has { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }.
window-make-pack-cut-short = The search stopped there, and the folder may have more.
window-make-pack-left-out = That is without { $count ->
        [one] { $count } RON file
       *[other] { $count } RON files
    } of no use to a pack.
window-make-pack-about = A pack puts levels in order, to be played as one game. No file is written until you save it.
window-make-pack-existing = The folder has a pack already: { $file }.
window-make-pack = Make a pack
window-make-pack-open = Open its pack
window-level-writing = Writing the level
window-level-made = Made { $file }
window-level-not-made = The level was not made
window-level-renaming = Renaming the level
window-level-not-renamed = The level was not renamed
window-level-has-no-name = it has no name
window-undo-rename = Change the name
window-level-renamed-in-tab = The level is renamed in its tab. Its card follows when that is saved
window-folder-searching = Looking for levels
window-folder-not-opened = The folder was not opened
window-folder-empty = { $folder } has no levels to make a pack of.
window-pack-copying = Copying the pack
window-pack-not-saved = The pack was not saved

## Web pages

window-page-making = Making a web page of { $name }
window-page-not-exported = The page was not exported
window-page-not-previewed = The page was not previewed
window-page-no-home = There is no home folder to write it in. File > Export writes it where you choose.
window-page-warnings = Exported, with { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
window-page-errors = { $name } has { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }.
window-manual-opening = Opening the manual
window-manual-not-opened = The manual was not opened
window-page-no-browser-title = No browser opened
window-page-no-browser =
    Open this file in one yourself:
    { $file }
window-page-opening = The page is opening in your browser: { $file }
window-page-more-warnings = { $first }. Export lists { $count ->
        [one] { $count } more warning
       *[other] { $count } more warnings
    }

## Players' attempts

window-opening-files = Opening { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
window-attempt-earlier-version = { $name } (earlier version)
window-attempt-opening = Opening the attempt
window-attempt-not-opened = The attempt was not opened
window-attempts-loaded = Loaded { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
window-attempts-loaded-with-repeats = { window-attempts-loaded }, and passed over { $repeats ->
        [one] { $repeats } repeat
       *[other] { $repeats } repeats
    }
window-attempts-in-all = { $loaded }. There are { $total } in all
window-attempts-refused = { $count ->
        [one] A file was not loaded
       *[other] Some files were not loaded
    }
window-attempts-as-played = { $count ->
        [one] This is the level as it was played
       *[other] This is the first of { $count } levels that were played. Open their pack to see them all
    }
window-attempts-earlier-level = This is the level as it was played. Yours is in its own tab
window-attempts-more-refused = And { $count } more

## The records

window-records-delayed = The game will be stored later: { $cause }
window-records-caught-up = Stored { $count ->
        [one] { $count } game
       *[other] { $count } games
    } that had to wait
window-records-refused-title = The game was not stored
window-records-refused = { $cause }. { $key } saves it as a replay.
window-records-apart-title = The game has two versions
window-records-apart = Another window played on in game { $original } before your moves could be stored. Yours are stored as game { $copy }.
window-records-damaged = The records were damaged
window-records-copies-unread = Games that were waiting were not stored
window-lose-games-title = Quit and lose a game?
window-lose-games =
    A game is waiting for the records, and no copy of it can be written either. The disk may be full.

    While the window is open, the game is stored as soon as it can be.
window-lose-games-quit = Quit anyway

## A window that does not open

window-launch-no-display =
    there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.
    Start the editor from a desktop, or install xvfb and start it with `xvfb-run`.
window-launch-display-silent =
    there is no display that answers ({ $detail }).
    Check DISPLAY, and that the window libraries are installed.
window-launch-no-opengl =
    OpenGL is not available ({ $detail }).
    Install a graphics driver; Mesa's software one is enough.
window-launch-failed = the window cannot be opened: { $cause }
window-launch-unknown-cause = unknown cause
window-launch-libraries = On Debian or Ubuntu: { $command }
window-launch-not-needed = The commands in `ghostwright --help` need no window.

## Outside programs

window-program-link-closed = the link is closed
window-program-closed-output = it closed its output
