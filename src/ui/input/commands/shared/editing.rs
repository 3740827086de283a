//! The shared commands that change a level.
//!
//! Each `CommandInfo::new` takes a group, the id in the settings file and a label. `keys` takes the
//! default shortcuts, separated by spaces. `repeating` lets a held key repeat the command,
//! `also_while_typing` lets its key work in a text field, and `keeping_gesture` lets it run without
//! ending a drag.

use super::row::Row;
use crate::{
    grid::{Direction, Orientation, Symmetry},
    ui::input::{
        command_info::{CommandInfo, Group},
        commands::Command,
        tool::Tool,
    },
};

/// The commands for undo, the clipboard and the selection.
pub(super) const EDIT: &[Row] = &[
    Row::new(
        Command::Undo,
        CommandInfo::new(Group::Edit, "undo", phrase!("command-undo"))
            .keys("Ctrl+Z")
            .repeating()
            .also_while_typing(),
    ),
    Row::new(
        Command::Redo,
        CommandInfo::new(Group::Edit, "redo", phrase!("command-redo"))
            .keys("Ctrl+Y Ctrl+Shift+Z")
            .repeating()
            .also_while_typing(),
    ),
    Row::new(
        Command::History,
        CommandInfo::new(Group::Edit, "history", phrase!("command-history")).keys("Ctrl+H"),
    ),
    Row::new(
        Command::Cut,
        CommandInfo::new(Group::Edit, "cut", phrase!("command-cut")).keys("Ctrl+X"),
    ),
    Row::new(
        Command::Copy,
        CommandInfo::new(Group::Edit, "copy", phrase!("command-copy")).keys("Ctrl+C"),
    ),
    Row::new(
        Command::Paste,
        CommandInfo::new(Group::Edit, "paste", phrase!("command-paste")).keys("Ctrl+V"),
    ),
    Row::new(
        Command::DuplicateSelection,
        CommandInfo::new(
            Group::Edit,
            "duplicate-selection",
            phrase!("command-duplicate-selection"),
        )
        .keys("Shift+D"),
    ),
    Row::new(
        Command::SelectAll,
        CommandInfo::new(Group::Edit, "select-all", phrase!("command-select-all")).keys("Ctrl+A"),
    ),
    Row::new(
        Command::Delete,
        CommandInfo::new(Group::Edit, "delete", phrase!("command-delete")).keys("Delete"),
    ),
    Row::new(
        Command::Cancel,
        CommandInfo::new(Group::Edit, "cancel", phrase!("command-cancel"))
            .keys("Escape")
            .keeping_gesture(),
    ),
    Row::new(
        Command::Reorient(Orientation::FLIP_X),
        CommandInfo::new(Group::Edit, "flip-x", phrase!("command-flip-x")).keys("X"),
    ),
    Row::new(
        Command::Reorient(Orientation::FLIP_Y),
        CommandInfo::new(Group::Edit, "flip-y", phrase!("command-flip-y")).keys("Y"),
    ),
    Row::new(
        Command::Reorient(Orientation::CLOCKWISE),
        CommandInfo::new(Group::Edit, "rotate", phrase!("command-rotate")).keys("Z"),
    ),
    Row::new(
        Command::Reorient(Orientation::ANTICLOCKWISE),
        CommandInfo::new(Group::Edit, "rotate-back", phrase!("command-rotate-back"))
            .keys("Shift+Z"),
    ),
];

/// The commands that act on a whole level.
pub(super) const LEVEL: &[Row] = &[
    Row::new(
        Command::Rename,
        CommandInfo::new(Group::Level, "rename", phrase!("command-rename")).keys("F2"),
    ),
    Row::new(
        Command::Resize,
        CommandInfo::new(Group::Level, "resize", phrase!("command-resize")).keys("Ctrl+R"),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::FLIP_X),
        CommandInfo::new(Group::Level, "level-flip-x", phrase!("command-level-flip-x")),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::FLIP_Y),
        CommandInfo::new(Group::Level, "level-flip-y", phrase!("command-level-flip-y")),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::CLOCKWISE),
        CommandInfo::new(Group::Level, "level-rotate", phrase!("command-level-rotate")),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::ANTICLOCKWISE),
        CommandInfo::new(Group::Level, "level-rotate-back", phrase!("command-level-rotate-back")),
    ),
    Row::new(
        Command::NextProblem,
        CommandInfo::new(Group::Level, "next-problem", phrase!("command-next-problem"))
            .keys("F8")
            .also_while_typing(),
    ),
    Row::new(
        Command::OpenWalls,
        CommandInfo::new(Group::Level, "open-walls", phrase!("command-open-walls")),
    ),
    Row::new(
        Command::FillPockets,
        CommandInfo::new(Group::Level, "fill-pockets", phrase!("command-fill-pockets")),
    ),
];

/// The commands that choose a tool and its options.
pub(super) const TOOLS: &[Row] = &[
    Row::new(
        Command::Tool(Tool::Pencil),
        CommandInfo::new(Group::Tools, "pencil", phrase!("command-pencil")).keys("B"),
    ),
    Row::new(
        Command::Tool(Tool::Eraser),
        CommandInfo::new(Group::Tools, "eraser", phrase!("command-eraser")).keys("E"),
    ),
    Row::new(
        Command::Tool(Tool::Line),
        CommandInfo::new(Group::Tools, "line", phrase!("command-line")).keys("L"),
    ),
    Row::new(
        Command::Tool(Tool::Rectangle),
        CommandInfo::new(Group::Tools, "rectangle", phrase!("command-rectangle")).keys("P"),
    ),
    Row::new(
        Command::Tool(Tool::Ellipse),
        CommandInfo::new(Group::Tools, "ellipse", phrase!("command-ellipse")).keys("C"),
    ),
    Row::new(
        Command::Tool(Tool::Fill),
        CommandInfo::new(Group::Tools, "fill", phrase!("command-fill")).keys("F"),
    ),
    Row::new(
        Command::Tool(Tool::Select),
        CommandInfo::new(Group::Tools, "select", phrase!("command-select")).keys("R"),
    ),
    Row::new(
        Command::Tool(Tool::SelectRegion),
        CommandInfo::new(Group::Tools, "select-region", phrase!("command-select-region")).keys("W"),
    ),
    Row::new(
        Command::Tool(Tool::Place),
        CommandInfo::new(Group::Tools, "place", phrase!("command-place")).keys("T"),
    ),
    Row::new(
        Command::ResizeBrush(1),
        CommandInfo::new(Group::Tools, "brush-larger", phrase!("command-brush-larger"))
            .keys("CloseBracket")
            .repeating(),
    ),
    Row::new(
        Command::ResizeBrush(-1),
        CommandInfo::new(Group::Tools, "brush-smaller", phrase!("command-brush-smaller"))
            .keys("OpenBracket")
            .repeating(),
    ),
    Row::new(
        Command::FilledShapes,
        CommandInfo::new(Group::Tools, "filled", phrase!("command-filled")).keys("O"),
    ),
    Row::new(
        Command::NextSymmetry,
        CommandInfo::new(Group::Tools, "next-symmetry", phrase!("command-next-symmetry")).keys("M"),
    ),
    Row::new(
        Command::Symmetry(Symmetry::Off),
        CommandInfo::new(Group::Tools, "symmetry-off", phrase!("command-symmetry-off")),
    ),
    Row::new(
        Command::Symmetry(Symmetry::MirrorX),
        CommandInfo::new(Group::Tools, "mirror-x", phrase!("command-mirror-x")),
    ),
    Row::new(
        Command::Symmetry(Symmetry::MirrorY),
        CommandInfo::new(Group::Tools, "mirror-y", phrase!("command-mirror-y")),
    ),
    Row::new(
        Command::Symmetry(Symmetry::MirrorBoth),
        CommandInfo::new(Group::Tools, "mirror-both", phrase!("command-mirror-both")),
    ),
    Row::new(
        Command::Symmetry(Symmetry::FourFold),
        CommandInfo::new(Group::Tools, "four-fold", phrase!("command-four-fold")),
    ),
];

/// The commands that work the tools from the keyboard, through the cell cursor: a highlighted cell
/// that stands in for the pointer.
pub(super) const CELL_CURSOR: &[Row] = &[
    Row::new(
        Command::Apply,
        CommandInfo::new(Group::CellCursor, "apply", phrase!("command-apply"))
            .keys("Enter")
            .keeping_gesture(),
    ),
    Row::new(
        Command::ApplySecondary,
        CommandInfo::new(Group::CellCursor, "apply-other", phrase!("command-apply-other"))
            .keys("Shift+Enter")
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Up),
        CommandInfo::new(Group::CellCursor, "cursor-up", phrase!("command-cursor-up"))
            .keys("Up")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Up),
        CommandInfo::new(Group::CellCursor, "jump-up", phrase!("command-jump-up"))
            .keys("Ctrl+Up")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Up),
        CommandInfo::new(Group::CellCursor, "draw-up", phrase!("command-draw-up"))
            .keys("Shift+Up")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Right),
        CommandInfo::new(Group::CellCursor, "cursor-right", phrase!("command-cursor-right"))
            .keys("Right")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Right),
        CommandInfo::new(Group::CellCursor, "jump-right", phrase!("command-jump-right"))
            .keys("Ctrl+Right")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Right),
        CommandInfo::new(Group::CellCursor, "draw-right", phrase!("command-draw-right"))
            .keys("Shift+Right")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Down),
        CommandInfo::new(Group::CellCursor, "cursor-down", phrase!("command-cursor-down"))
            .keys("Down")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Down),
        CommandInfo::new(Group::CellCursor, "jump-down", phrase!("command-jump-down"))
            .keys("Ctrl+Down")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Down),
        CommandInfo::new(Group::CellCursor, "draw-down", phrase!("command-draw-down"))
            .keys("Shift+Down")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Left),
        CommandInfo::new(Group::CellCursor, "cursor-left", phrase!("command-cursor-left"))
            .keys("Left")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Left),
        CommandInfo::new(Group::CellCursor, "jump-left", phrase!("command-jump-left"))
            .keys("Ctrl+Left")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Left),
        CommandInfo::new(Group::CellCursor, "draw-left", phrase!("command-draw-left"))
            .keys("Shift+Left")
            .repeating()
            .keeping_gesture(),
    ),
];
