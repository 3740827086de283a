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
        CommandInfo::new(Group::File, "new", phrase!("command-new"))
            .keys("Ctrl+N")
            .also_while_typing(),
    ),
    Row::new(
        Command::NewPack,
        CommandInfo::new(Group::File, "new-pack", phrase!("command-new-pack")),
    ),
    Row::new(
        Command::Duplicate,
        CommandInfo::new(Group::File, "duplicate-level", phrase!("command-duplicate-level"))
            .keys("Ctrl+Shift+D")
            .also_while_typing(),
    ),
    Row::new(
        Command::Open,
        CommandInfo::new(Group::File, "open", phrase!("command-open"))
            .keys("Ctrl+O")
            .also_while_typing(),
    ),
    Row::new(
        Command::OpenFolder,
        CommandInfo::new(Group::File, "open-folder", phrase!("command-open-folder")),
    ),
    Row::new(
        Command::ImportAgain,
        CommandInfo::new(Group::File, "import-again", phrase!("command-import-again")),
    ),
    Row::new(
        Command::ImportAsOtherGame,
        CommandInfo::new(
            Group::File,
            "import-as-other-game",
            phrase!("command-import-as-other-game"),
        ),
    ),
    Row::new(
        Command::Browse,
        CommandInfo::new(Group::File, "browse", phrase!("command-browse"))
            .keys("Ctrl+L")
            .also_while_typing(),
    ),
    Row::new(
        Command::Save,
        CommandInfo::new(Group::File, "save", phrase!("command-save"))
            .keys("Ctrl+S")
            .also_while_typing(),
    ),
    Row::new(
        Command::SaveAs,
        CommandInfo::new(Group::File, "save-as", phrase!("command-save-as"))
            .keys("Ctrl+Shift+S")
            .also_while_typing(),
    ),
    Row::new(
        Command::SaveReplay,
        CommandInfo::new(Group::File, "save-replay", phrase!("command-save-replay"))
            .keys("Ctrl+Shift+R"),
    ),
    Row::new(
        Command::ExportPage,
        CommandInfo::new(Group::File, "export-web-page", phrase!("command-export-web-page")),
    ),
    Row::new(
        Command::PreviewPage,
        CommandInfo::new(Group::File, "preview-web-page", phrase!("command-preview-web-page"))
            .keys("F12")
            .also_while_typing(),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("tmx")),
        CommandInfo::new(Group::File, "export-tmx", phrase!("command-export-tmx")),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("tmj")),
        CommandInfo::new(Group::File, "export-tmj", phrase!("command-export-tmj")),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("json")),
        CommandInfo::new(Group::File, "export-json", phrase!("command-export-json")),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("csv")),
        CommandInfo::new(Group::File, "export-csv", phrase!("command-export-csv")),
    ),
    Row::new(
        Command::Export(ExportTarget::Level("txt")),
        CommandInfo::new(Group::File, "export-text", phrase!("command-export-text")),
    ),
    Row::new(
        Command::Export(ExportTarget::Picture(PictureFormat::Png)),
        CommandInfo::new(Group::File, "export-png", phrase!("command-export-png")),
    ),
    Row::new(
        Command::Export(ExportTarget::Picture(PictureFormat::Svg)),
        CommandInfo::new(Group::File, "export-svg", phrase!("command-export-svg")),
    ),
    Row::new(
        Command::Export(ExportTarget::Picture(PictureFormat::Gif)),
        CommandInfo::new(Group::File, "export-gif", phrase!("command-export-gif")),
    ),
    Row::new(
        Command::TypePaths,
        CommandInfo::new(Group::File, "type-paths", phrase!("command-type-paths")),
    ),
    Row::new(
        Command::CloseTab,
        CommandInfo::new(Group::File, "close-tab", phrase!("command-close-tab"))
            .keys("Ctrl+W")
            .also_while_typing(),
    ),
    Row::new(
        Command::NextTab,
        CommandInfo::new(Group::File, "next-tab", phrase!("command-next-tab"))
            .keys("Ctrl+PageDown Ctrl+Tab")
            .also_while_typing(),
    ),
    Row::new(
        Command::PreviousTab,
        CommandInfo::new(Group::File, "previous-tab", phrase!("command-previous-tab"))
            .keys("Ctrl+PageUp Ctrl+Shift+Tab")
            .also_while_typing(),
    ),
    Row::new(
        Command::MoveTab(1),
        CommandInfo::new(Group::File, "move-tab-right", phrase!("command-move-tab-right"))
            .keys("Ctrl+Shift+PageDown")
            .also_while_typing(),
    ),
    Row::new(
        Command::MoveTab(-1),
        CommandInfo::new(Group::File, "move-tab-left", phrase!("command-move-tab-left"))
            .keys("Ctrl+Shift+PageUp")
            .also_while_typing(),
    ),
    Row::new(
        Command::Quit,
        CommandInfo::new(Group::File, "quit", phrase!("command-quit"))
            .keys("Ctrl+Q")
            .also_while_typing()
            .also_in_console(),
    ),
];

/// The commands that change how the level and the window look.
pub(super) const VIEW: &[Row] = &[
    Row::new(
        Command::Zoom(1),
        CommandInfo::new(Group::View, "zoom-in", phrase!("command-zoom-in"))
            .keys("Plus Equals")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Zoom(-1),
        CommandInfo::new(Group::View, "zoom-out", phrase!("command-zoom-out"))
            .keys("Minus")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Fit,
        CommandInfo::new(Group::View, "fit", phrase!("command-fit")).keys("Home").keeping_gesture(),
    ),
    Row::new(
        Command::Grid,
        CommandInfo::new(Group::View, "grid", phrase!("command-grid"))
            .keys("Ctrl+G")
            .keeping_gesture(),
    ),
    Row::new(
        Command::Minimap,
        CommandInfo::new(Group::View, "minimap", phrase!("command-minimap")),
    ),
    Row::new(
        Command::LightTheme,
        CommandInfo::new(Group::View, "light-theme", phrase!("command-light-theme")),
    ),
    Row::new(
        Command::ReducedMotion,
        CommandInfo::new(Group::View, "reduced-motion", phrase!("command-reduced-motion")),
    ),
    Row::new(
        Command::Scale(1),
        CommandInfo::new(Group::View, "scale-up", phrase!("command-scale-up"))
            .keys("Ctrl+Plus Ctrl+Equals")
            .also_while_typing()
            .also_in_console(),
    ),
    Row::new(
        Command::Scale(-1),
        CommandInfo::new(Group::View, "scale-down", phrase!("command-scale-down"))
            .keys("Ctrl+Minus")
            .also_while_typing()
            .also_in_console(),
    ),
    Row::new(
        Command::Scale(0),
        CommandInfo::new(Group::View, "scale-reset", phrase!("command-scale-reset"))
            .keys("Ctrl+0")
            .also_while_typing()
            .also_in_console(),
    ),
];

/// The commands that explain the program.
pub(super) const HELP: &[Row] = &[
    Row::new(
        Command::Palette,
        CommandInfo::new(Group::Help, "palette", phrase!("command-palette"))
            .keys("Ctrl+K Ctrl+Shift+P")
            .also_while_typing()
            .also_in_console(),
    ),
    Row::new(
        Command::Shortcuts,
        CommandInfo::new(Group::Help, "shortcuts", phrase!("command-shortcuts"))
            .keys("F1")
            .also_while_typing(),
    ),
    Row::new(
        Command::Manual,
        CommandInfo::new(Group::Help, "manual", phrase!("command-manual"))
            .keys("Ctrl+F1")
            .also_while_typing(),
    ),
];
