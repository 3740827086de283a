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
