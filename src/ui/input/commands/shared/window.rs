//! The shared commands for files, tabs and the window itself.
//!
//! Each `CommandInfo::new` takes a group, the id in the settings file and a label. `keys` takes the
//! default shortcuts, separated by spaces. `repeating` lets a held key repeat the command, and
//! `keeping_gesture` lets it run without ending a drag. `also_while_typing` lets its key work in a
//! text field, and `also_in_console` on the console, the screen from which games are chosen.

use super::row::Row;
use crate::{
    picture::PictureFormat,
    ui::input::{
        command_info::{CommandInfo, Group},
        commands::{Command, ExportTarget},
    },
};

/// The commands that open, save, export and close.
pub(super) const FILE: &[Row] = &[
    Row::new(
        Command::New,
        CommandInfo::new(Group::File, "new", "New level").keys("Ctrl+N").also_while_typing(),
    ),
    Row::new(Command::NewPack, CommandInfo::new(Group::File, "new-pack", "New pack")),
    Row::new(
        Command::Duplicate,
        CommandInfo::new(Group::File, "duplicate-level", "Duplicate level")
            .keys("Ctrl+Shift+D")
            .also_while_typing(),
    ),
    Row::new(
        Command::Open,
        CommandInfo::new(Group::File, "open", "Open or import…").keys("Ctrl+O").also_while_typing(),
    ),
    Row::new(
        Command::OpenFolder,
        CommandInfo::new(Group::File, "open-folder", "Open a folder as a pack…"),
    ),
    Row::new(
        Command::ImportAgain,
        CommandInfo::new(Group::File, "import-again", "Import again, choosing the walls…"),
    ),
    Row::new(
        Command::ImportAsOtherGame,
        CommandInfo::new(Group::File, "import-as-other-game", "Import as another game…"),
    ),
    Row::new(
        Command::Browse,
        CommandInfo::new(Group::File, "browse", "Browse levels…")
            .keys("Ctrl+L")
            .also_while_typing(),
    ),
    Row::new(
        Command::Save,
        CommandInfo::new(Group::File, "save", "Save").keys("Ctrl+S").also_while_typing(),
    ),
    Row::new(
        Command::SaveAs,
        CommandInfo::new(Group::File, "save-as", "Save as…")
            .keys("Ctrl+Shift+S")
            .also_while_typing(),
    ),
    Row::new(
        Command::SaveReplay,
        CommandInfo::new(Group::File, "save-replay", "Save replay…").keys("Ctrl+Shift+R"),
    ),
    Row::new(
        Command::ExportPage,
        CommandInfo::new(Group::File, "export-web-page", "Export as a web page…"),
    ),
    Row::new(
        Command::PreviewPage,
        CommandInfo::new(Group::File, "preview-web-page", "Preview in the browser")
            .keys("F12")
            .also_while_typing(),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("tmx")),
        CommandInfo::new(Group::File, "export-tmx", "Export for Tiled, as TMX…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("tmj")),
        CommandInfo::new(Group::File, "export-tmj", "Export for Tiled, as TMJ…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("json")),
        CommandInfo::new(Group::File, "export-json", "Export as plain JSON…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("csv")),
        CommandInfo::new(Group::File, "export-csv", "Export as CSV…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("txt")),
        CommandInfo::new(Group::File, "export-text", "Export the walls as text…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Picture(PictureFormat::Png)),
        CommandInfo::new(Group::File, "export-png", "Export a PNG picture…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Picture(PictureFormat::Svg)),
        CommandInfo::new(Group::File, "export-svg", "Export an SVG picture…"),
    ),
    Row::new(
        Command::Export(ExportTarget::Picture(PictureFormat::Gif)),
        CommandInfo::new(Group::File, "export-gif", "Export an animated GIF…"),
    ),
    Row::new(Command::TypePaths, CommandInfo::new(Group::File, "type-paths", "Type file paths")),
    Row::new(
        Command::CloseTab,
        CommandInfo::new(Group::File, "close-tab", "Close tab").keys("Ctrl+W").also_while_typing(),
    ),
    Row::new(
        Command::NextTab,
        CommandInfo::new(Group::File, "next-tab", "Next tab")
            .keys("Ctrl+PageDown Ctrl+Tab")
            .also_while_typing(),
    ),
    Row::new(
        Command::PreviousTab,
        CommandInfo::new(Group::File, "previous-tab", "Previous tab")
            .keys("Ctrl+PageUp Ctrl+Shift+Tab")
            .also_while_typing(),
    ),
    Row::new(
        Command::MoveTab(1),
        CommandInfo::new(Group::File, "move-tab-right", "Move the tab right")
            .keys("Ctrl+Shift+PageDown")
            .also_while_typing(),
    ),
    Row::new(
        Command::MoveTab(-1),
        CommandInfo::new(Group::File, "move-tab-left", "Move the tab left")
            .keys("Ctrl+Shift+PageUp")
            .also_while_typing(),
    ),
    Row::new(
        Command::Quit,
        CommandInfo::new(Group::File, "quit", "Quit")
            .keys("Ctrl+Q")
            .also_while_typing()
            .also_in_console(),
    ),
];

/// The commands that change how the level and the window look.
pub(super) const VIEW: &[Row] = &[
    Row::new(
        Command::Zoom(1),
        CommandInfo::new(Group::View, "zoom-in", "Zoom in")
            .keys("Plus Equals")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Zoom(-1),
        CommandInfo::new(Group::View, "zoom-out", "Zoom out")
            .keys("Minus")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Fit,
        CommandInfo::new(Group::View, "fit", "Fit the room").keys("Home").keeping_gesture(),
    ),
    Row::new(
        Command::Grid,
        CommandInfo::new(Group::View, "grid", "Grid").keys("Ctrl+G").keeping_gesture(),
    ),
    Row::new(Command::Minimap, CommandInfo::new(Group::View, "minimap", "Minimap")),
    Row::new(Command::LightTheme, CommandInfo::new(Group::View, "light-theme", "Light theme")),
    Row::new(
        Command::ReducedMotion,
        CommandInfo::new(Group::View, "reduced-motion", "Reduced motion"),
    ),
    Row::new(
        Command::Scale(1),
        CommandInfo::new(Group::View, "scale-up", "Larger interface")
            .keys("Ctrl+Plus Ctrl+Equals")
            .also_while_typing()
            .also_in_console(),
    ),
    Row::new(
        Command::Scale(-1),
        CommandInfo::new(Group::View, "scale-down", "Smaller interface")
            .keys("Ctrl+Minus")
            .also_while_typing()
            .also_in_console(),
    ),
    Row::new(
        Command::Scale(0),
        CommandInfo::new(Group::View, "scale-reset", "Normal interface size")
            .keys("Ctrl+0")
            .also_while_typing()
            .also_in_console(),
    ),
];

/// The commands that list the other commands.
pub(super) const HELP: &[Row] = &[
    Row::new(
        Command::Palette,
        CommandInfo::new(Group::Help, "palette", "Search commands…")
            .keys("Ctrl+K Ctrl+Shift+P")
            .also_while_typing(),
    ),
    Row::new(
        Command::Shortcuts,
        CommandInfo::new(Group::Help, "shortcuts", "Keyboard shortcuts…")
            .keys("F1")
            .also_while_typing(),
    ),
];
