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
        CommandInfo::new(Group::Edit, "undo", "Undo")
            .keys("Ctrl+Z")
            .repeating()
            .also_while_typing(),
    ),
    Row::new(
        Command::Redo,
        CommandInfo::new(Group::Edit, "redo", "Redo")
            .keys("Ctrl+Y Ctrl+Shift+Z")
            .repeating()
            .also_while_typing(),
    ),
    Row::new(
        Command::History,
        CommandInfo::new(Group::Edit, "history", "Undo history").keys("Ctrl+H"),
    ),
    Row::new(Command::Cut, CommandInfo::new(Group::Edit, "cut", "Cut").keys("Ctrl+X")),
    Row::new(Command::Copy, CommandInfo::new(Group::Edit, "copy", "Copy").keys("Ctrl+C")),
    Row::new(Command::Paste, CommandInfo::new(Group::Edit, "paste", "Paste").keys("Ctrl+V")),
    Row::new(
        Command::DuplicateSelection,
        CommandInfo::new(Group::Edit, "duplicate-selection", "Duplicate selection").keys("Shift+D"),
    ),
    Row::new(
        Command::SelectAll,
        CommandInfo::new(Group::Edit, "select-all", "Select all").keys("Ctrl+A"),
    ),
    Row::new(Command::Delete, CommandInfo::new(Group::Edit, "delete", "Delete").keys("Delete")),
    Row::new(
        Command::Cancel,
        CommandInfo::new(Group::Edit, "cancel", "Cancel, deselect or go back")
            .keys("Escape")
            .keeping_gesture(),
    ),
    Row::new(
        Command::Reorient(Orientation::FLIP_X),
        CommandInfo::new(Group::Edit, "flip-x", "Flip left to right").keys("X"),
    ),
    Row::new(
        Command::Reorient(Orientation::FLIP_Y),
        CommandInfo::new(Group::Edit, "flip-y", "Flip top to bottom").keys("Y"),
    ),
    Row::new(
        Command::Reorient(Orientation::CLOCKWISE),
        CommandInfo::new(Group::Edit, "rotate", "Rotate clockwise").keys("Z"),
    ),
    Row::new(
        Command::Reorient(Orientation::ANTICLOCKWISE),
        CommandInfo::new(Group::Edit, "rotate-back", "Rotate anticlockwise").keys("Shift+Z"),
    ),
];

/// The commands that act on a whole level.
pub(super) const LEVEL: &[Row] = &[
    Row::new(Command::Rename, CommandInfo::new(Group::Level, "rename", "Rename level").keys("F2")),
    Row::new(Command::Resize, CommandInfo::new(Group::Level, "resize", "Resize…").keys("Ctrl+R")),
    Row::new(
        Command::ReorientLevel(Orientation::FLIP_X),
        CommandInfo::new(Group::Level, "level-flip-x", "Flip level left to right"),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::FLIP_Y),
        CommandInfo::new(Group::Level, "level-flip-y", "Flip level top to bottom"),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::CLOCKWISE),
        CommandInfo::new(Group::Level, "level-rotate", "Rotate level clockwise"),
    ),
    Row::new(
        Command::ReorientLevel(Orientation::ANTICLOCKWISE),
        CommandInfo::new(Group::Level, "level-rotate-back", "Rotate level anticlockwise"),
    ),
    Row::new(
        Command::NextProblem,
        CommandInfo::new(Group::Level, "next-problem", "Go to next problem")
            .keys("F8")
            .also_while_typing(),
    ),
    Row::new(
        Command::OpenWalls,
        CommandInfo::new(Group::Level, "open-walls", "Connect by opening walls"),
    ),
    Row::new(
        Command::FillPockets,
        CommandInfo::new(Group::Level, "fill-pockets", "Connect by filling pockets"),
    ),
];

/// The commands that choose a tool and its options.
pub(super) const TOOLS: &[Row] = &[
    Row::new(
        Command::Tool(Tool::Pencil),
        CommandInfo::new(Group::Tools, "pencil", "Pencil").keys("B"),
    ),
    Row::new(
        Command::Tool(Tool::Eraser),
        CommandInfo::new(Group::Tools, "eraser", "Eraser").keys("E"),
    ),
    Row::new(Command::Tool(Tool::Line), CommandInfo::new(Group::Tools, "line", "Line").keys("L")),
    Row::new(
        Command::Tool(Tool::Rectangle),
        CommandInfo::new(Group::Tools, "rectangle", "Rectangle").keys("P"),
    ),
    Row::new(
        Command::Tool(Tool::Ellipse),
        CommandInfo::new(Group::Tools, "ellipse", "Ellipse").keys("C"),
    ),
    Row::new(Command::Tool(Tool::Fill), CommandInfo::new(Group::Tools, "fill", "Fill").keys("F")),
    Row::new(
        Command::Tool(Tool::Select),
        CommandInfo::new(Group::Tools, "select", "Select").keys("R"),
    ),
    Row::new(
        Command::Tool(Tool::SelectRegion),
        CommandInfo::new(Group::Tools, "select-region", "Select region").keys("W"),
    ),
    Row::new(
        Command::Tool(Tool::Place),
        CommandInfo::new(Group::Tools, "place", "Place things").keys("T"),
    ),
    Row::new(
        Command::ResizeBrush(1),
        CommandInfo::new(Group::Tools, "brush-larger", "Larger brush")
            .keys("CloseBracket")
            .repeating(),
    ),
    Row::new(
        Command::ResizeBrush(-1),
        CommandInfo::new(Group::Tools, "brush-smaller", "Smaller brush")
            .keys("OpenBracket")
            .repeating(),
    ),
    Row::new(
        Command::FilledShapes,
        CommandInfo::new(Group::Tools, "filled", "Filled shapes").keys("O"),
    ),
    Row::new(
        Command::NextSymmetry,
        CommandInfo::new(Group::Tools, "next-symmetry", "Next symmetry").keys("M"),
    ),
    Row::new(
        Command::Symmetry(Symmetry::Off),
        CommandInfo::new(Group::Tools, "symmetry-off", "No symmetry"),
    ),
    Row::new(
        Command::Symmetry(Symmetry::MirrorX),
        CommandInfo::new(Group::Tools, "mirror-x", "Mirror in x"),
    ),
    Row::new(
        Command::Symmetry(Symmetry::MirrorY),
        CommandInfo::new(Group::Tools, "mirror-y", "Mirror in y"),
    ),
    Row::new(
        Command::Symmetry(Symmetry::MirrorBoth),
        CommandInfo::new(Group::Tools, "mirror-both", "Mirror in both"),
    ),
    Row::new(
        Command::Symmetry(Symmetry::FourFold),
        CommandInfo::new(Group::Tools, "four-fold", "Four-fold rotation"),
    ),
];

/// The commands that work the tools from the keyboard, through the cell cursor: a highlighted cell
/// that stands in for the pointer.
pub(super) const CELL_CURSOR: &[Row] = &[
    Row::new(
        Command::Apply,
        CommandInfo::new(Group::CellCursor, "apply", "Use the tool at the cursor")
            .keys("Enter")
            .keeping_gesture(),
    ),
    Row::new(
        Command::ApplySecondary,
        CommandInfo::new(Group::CellCursor, "apply-other", "Use the tool's right button")
            .keys("Shift+Enter")
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Up),
        CommandInfo::new(Group::CellCursor, "cursor-up", "Move cursor or selection up")
            .keys("Up")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Up),
        CommandInfo::new(Group::CellCursor, "jump-up", "Jump 8 cells up")
            .keys("Ctrl+Up")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Up),
        CommandInfo::new(Group::CellCursor, "draw-up", "Use the tool going up")
            .keys("Shift+Up")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Right),
        CommandInfo::new(Group::CellCursor, "cursor-right", "Move cursor or selection right")
            .keys("Right")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Right),
        CommandInfo::new(Group::CellCursor, "jump-right", "Jump 8 cells right")
            .keys("Ctrl+Right")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Right),
        CommandInfo::new(Group::CellCursor, "draw-right", "Use the tool going right")
            .keys("Shift+Right")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Down),
        CommandInfo::new(Group::CellCursor, "cursor-down", "Move cursor or selection down")
            .keys("Down")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Down),
        CommandInfo::new(Group::CellCursor, "jump-down", "Jump 8 cells down")
            .keys("Ctrl+Down")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Down),
        CommandInfo::new(Group::CellCursor, "draw-down", "Use the tool going down")
            .keys("Shift+Down")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::Cursor(Direction::Left),
        CommandInfo::new(Group::CellCursor, "cursor-left", "Move cursor or selection left")
            .keys("Left")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorJump(Direction::Left),
        CommandInfo::new(Group::CellCursor, "jump-left", "Jump 8 cells left")
            .keys("Ctrl+Left")
            .repeating()
            .keeping_gesture(),
    ),
    Row::new(
        Command::CursorDraw(Direction::Left),
        CommandInfo::new(Group::CellCursor, "draw-left", "Use the tool going left")
            .keys("Shift+Left")
            .repeating()
            .keeping_gesture(),
    ),
];
