//! Each command's name, menu and default keys.

use std::sync::LazyLock;

use super::{Command, Control, Group, KEYBOARD_PLAYERS, Spare, Target};
use crate::{
    engine::wording::capitalised,
    grid::{Direction, Orientation, Symmetry},
    picture::PictureFormat,
    ui::input::tool::Tool,
};

#[derive(Clone)]
pub(crate) struct Entry {
    pub command: Command,
    /// Names it in the settings file, so it never changes.
    pub id: String,
    pub group: Group,
    pub label: String,
    /// Separated by spaces.
    pub default_keys: String,
}

impl Entry {
    /// Returns the entry of a game's own command, or none for a shared one.
    pub fn of_game_command(command: Command) -> Option<Self> {
        let info = command.game_info()?;
        Some(Self {
            command,
            id: info.id.into(),
            group: info.group,
            label: info.label.into(),
            default_keys: info.default_keys.into(),
        })
    }
}

type Row = (Command, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const GROUPS: &[(Group, &[Row])] = {
    use {Command as C, Orientation as O};
    &[
        (Group::File, &[
            (C::New, "new", "New level", "Ctrl+N"),
            (C::Open, "open", "Open or import…", "Ctrl+O"),
            (C::ImportAgain, "import-again", "Import again, choosing the walls…", ""),
            (C::Browse, "browse", "Browse levels…", "Ctrl+L"),
            (C::Save, "save", "Save", "Ctrl+S"),
            (C::SaveAs, "save-as", "Save as…", "Ctrl+Shift+S"),
            (C::SaveReplay, "save-replay", "Save replay…", "Ctrl+Shift+R"),
            (C::Export(Target::Level("tmx")), "export-tmx", "Export for Tiled, as TMX…", ""),
            (C::Export(Target::Level("tmj")), "export-tmj", "Export for Tiled, as TMJ…", ""),
            (C::Export(Target::Level("json")), "export-json", "Export as plain JSON…", ""),
            (C::Export(Target::Level("csv")), "export-csv", "Export as CSV…", ""),
            (C::Export(Target::Level("txt")), "export-text", "Export the walls as text…", ""),
            (C::Export(Target::Picture(PictureFormat::Png)), "export-png", "Export a PNG picture…", ""),
            (C::Export(Target::Picture(PictureFormat::Svg)), "export-svg", "Export an SVG picture…", ""),
            (C::Export(Target::Picture(PictureFormat::Gif)), "export-gif", "Export an animated GIF…", ""),
            (C::CloseTab, "close-tab", "Close tab", "Ctrl+W"),
            (C::NextTab, "next-tab", "Next tab", "Ctrl+PageDown Ctrl+Tab"),
            (C::PreviousTab, "previous-tab", "Previous tab", "Ctrl+PageUp Ctrl+Shift+Tab"),
            (C::Quit, "quit", "Quit", "Ctrl+Q"),
        ]),
        (Group::Edit, &[
            (C::Undo, "undo", "Undo", "Ctrl+Z"),
            (C::Redo, "redo", "Redo", "Ctrl+Y Ctrl+Shift+Z"),
            (C::History, "history", "Undo history", "Ctrl+H"),
            (C::Cut, "cut", "Cut", "Ctrl+X"),
            (C::Copy, "copy", "Copy", "Ctrl+C"),
            (C::Paste, "paste", "Paste", "Ctrl+V"),
            (C::SelectAll, "select-all", "Select all", "Ctrl+A"),
            (C::Delete, "delete", "Delete", "Delete"),
            (C::Cancel, "cancel", "Cancel, deselect or go back", "Escape"),
            (C::Turn(O::FLIP_X), "flip-x", "Flip left to right", "X"),
            (C::Turn(O::FLIP_Y), "flip-y", "Flip top to bottom", "Y"),
            (C::Turn(O::CLOCKWISE), "rotate", "Rotate clockwise", "Z"),
            (C::Turn(O::ANTICLOCKWISE), "rotate-back", "Rotate anticlockwise", "Shift+Z"),
        ]),
        (Group::Level, &[
            (C::Rename, "rename", "Rename level", "F2"),
            (C::Resize, "resize", "Resize…", "Ctrl+R"),
            (C::TurnLevel(O::FLIP_X), "level-flip-x", "Flip level left to right", ""),
            (C::TurnLevel(O::FLIP_Y), "level-flip-y", "Flip level top to bottom", ""),
            (C::TurnLevel(O::CLOCKWISE), "level-rotate", "Rotate level clockwise", ""),
            (C::TurnLevel(O::ANTICLOCKWISE), "level-rotate-back", "Rotate level anticlockwise", ""),
            (C::NextProblem, "next-problem", "Go to next problem", "F8"),
            (C::OpenWalls, "open-walls", "Connect by opening walls", ""),
            (C::FillPockets, "fill-pockets", "Connect by filling pockets", ""),
        ]),
        (Group::Tools, &[
            (C::Tool(Tool::Pencil), "pencil", "Pencil", "B"),
            (C::Tool(Tool::Eraser), "eraser", "Eraser", "E"),
            (C::Tool(Tool::Line), "line", "Line", "L"),
            (C::Tool(Tool::Rectangle), "rectangle", "Rectangle", "P"),
            (C::Tool(Tool::Ellipse), "ellipse", "Ellipse", "C"),
            (C::Tool(Tool::Fill), "fill", "Fill", "F"),
            (C::Tool(Tool::Select), "select", "Select", "R"),
            (C::Tool(Tool::Region), "select-region", "Select region", "W"),
            (C::Tool(Tool::Place), "place", "Place things", "T"),
            (C::Brush(1), "brush-larger", "Larger brush", "CloseBracket"),
            (C::Brush(-1), "brush-smaller", "Smaller brush", "OpenBracket"),
            (C::Filled, "filled", "Filled shapes", "O"),
            (C::NextSymmetry, "next-symmetry", "Next symmetry", "M"),
            (C::Symmetry(Symmetry::Off), "symmetry-off", "No symmetry", ""),
            (C::Symmetry(Symmetry::MirrorX), "mirror-x", "Mirror in x", ""),
            (C::Symmetry(Symmetry::MirrorY), "mirror-y", "Mirror in y", ""),
            (C::Symmetry(Symmetry::MirrorBoth), "mirror-both", "Mirror in both", ""),
            (C::Symmetry(Symmetry::FourFold), "four-fold", "Four-fold rotation", ""),
        ]),
        (Group::CellCursor, &[
            (C::Apply, "apply", "Use the tool at the cursor", "Enter"),
            (C::ApplyOther, "apply-other", "Use the tool's right button", "Shift+Enter"),
        ]),
        (Group::Timeline, &[
            (C::PlayPause, "play-pause", "Play or pause", "F6"),
            (C::StepBack, "step-back", "Step back", "Backspace PageUp"),
            (C::StepForward, "step-forward", "Step forward", "PageDown"),
            (C::ToStart, "to-start", "Go to the start", "Ctrl+Home"),
            (C::ToEnd, "to-end", "Go to the end", "Ctrl+End"),
        ]),
        (Group::Play, &[
            (C::Playtest, "playtest", "Playtest", "F5"),
            (C::PlayOnly, "play-only", "Play in the full window", "F11"),
            (C::Restart, "restart", "Restart", "F4"),
            (C::Resume, "resume", "Resume the last playtest", "Ctrl+F5"),
            (C::WatchBot, "watch-bot", "Watch the bot play", ""),
            (C::RealTime, "real-time", "Real time", "F7"),
            (C::Mute, "mute", "Mute", "Ctrl+M"),
            (C::PauseMenu, "pause-menu", "Pause menu", "F10"),
        ]),
        (Group::Games, &[
            (C::Console, "console", "Games console…", "Ctrl+J"),
            (C::Records, "records", "Records…", ""),
            (C::Statistics, "statistics", "Statistics…", ""),
            (C::Players, "players", "Players…", ""),
            (C::HowToPlay, "how-to-play", "How to play…", "Shift+F1"),
        ]),
        (Group::View, &[
            (C::Zoom(1), "zoom-in", "Zoom in", "Plus Equals"),
            (C::Zoom(-1), "zoom-out", "Zoom out", "Minus"),
            (C::Fit, "fit", "Fit the room", "Home"),
            (C::Grid, "grid", "Grid", "Ctrl+G"),
            (C::Minimap, "minimap", "Minimap", ""),
            (C::LightTheme, "light-theme", "Light theme", ""),
            (C::ReducedMotion, "reduced-motion", "Reduced motion", ""),
            (C::Scale(1), "scale-up", "Larger interface", "Ctrl+Plus Ctrl+Equals"),
            (C::Scale(-1), "scale-down", "Smaller interface", "Ctrl+Minus"),
            (C::Scale(0), "scale-reset", "Normal interface size", "Ctrl+0"),
        ]),
        (Group::Players, &[
            (C::Spare(Spare::TurnLeft), "turn-left", "Player 1: turn anticlockwise", "Z"),
            (C::Spare(Spare::TurnRight), "turn-right", "Player 1: turn clockwise", "X"),
            (C::Spare(Spare::Hold), "hold", "Player 1: hold", "C"),
        ]),
        (Group::Help, &[
            (C::Palette, "palette", "Search commands…", "Ctrl+K Ctrl+Shift+P"),
            (C::Shortcuts, "shortcuts", "Keyboard shortcuts…", "F1"),
        ]),
    ]
};

/// In the order of [`Control::ALL`].
const PLAYER_KEYS: [[&str; 6]; KEYBOARD_PLAYERS] = [
    ["Up", "Left", "Down", "Right", "Space", "Period"],
    ["W", "A", "S", "D", "E", "Q"],
    ["I", "J", "K", "L", "O", "U"],
    ["T", "F", "G", "H", "Y", "R"],
];

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    let mut add = |group, command, id: String, label: String, default_keys: String| {
        entries.push(Entry { command, id, group, label, default_keys });
    };
    for &(group, rows) in GROUPS {
        for &(command, id, label, keys) in rows {
            add(group, command, id.into(), label.into(), keys.into());
        }
    }
    for way in Direction::ALL {
        let (name, key) = (way.name(), capitalised(way.name()));
        for (command, id, label, modifier) in [
            (Command::Cursor(way), "cursor", "Move cursor or selection", ""),
            (Command::CursorJump(way), "jump", "Jump 8 cells", "Ctrl+"),
            (Command::CursorDraw(way), "draw", "Use the tool going", "Shift+"),
        ] {
            add(
                Group::CellCursor,
                command,
                format!("{id}-{name}"),
                format!("{label} {name}"),
                format!("{modifier}{key}"),
            );
        }
    }
    for (player, keys) in PLAYER_KEYS.into_iter().enumerate() {
        for (control, key) in Control::ALL.into_iter().zip(keys) {
            let (number, name) = (player + 1, control.name());
            let (id, label) =
                (format!("player-{number}-{name}"), format!("Player {number}: {name}"));
            add(Group::Players, Command::Player(player, control), id, label, key.into());
        }
    }
    entries.sort_by_key(|entry| entry.group);
    entries
});

/// Returns the commands that belong to no one game, in the order of their groups.
pub(crate) fn shared_entries() -> &'static [Entry] {
    &ENTRIES
}
