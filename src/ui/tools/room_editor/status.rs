//! What the status bar says while a room is edited.

use super::editor::RoomEditor;
use crate::ui::{
    document::Status,
    input::{
        commands::Command,
        keymap::Keymap,
        tool::{Tool, Toolbox},
    },
    tools::level::RoomLevel,
};

/// The side of a cell at a zoom of 100%, in points.
const NOMINAL_CELL_SIZE: f32 = 32.0;

impl<L: RoomLevel> RoomEditor<L> {
    /// Returns what the status bar shows: the selected tool, its hints, and the figures at the
    /// right.
    ///
    /// `game_figure` is the game's own entry among those figures, such as "12 things".
    pub fn status(&self, keymap: &Keymap, toolbox: &Toolbox, game_figure: String) -> Status {
        Status {
            mode: Command::Tool(toolbox.tool).label(),
            hints: self.cursor_hints(keymap).unwrap_or_else(|| self.tool_hints(toolbox.tool)),
            figures: self.figures(game_figure),
        }
    }

    /// Returns how to work the cell cursor, the highlighted cell that stands in for the pointer. It
    /// is `None` unless that is shown and the arrows move it.
    fn cursor_hints(&self, keymap: &Keymap) -> Option<String> {
        self.canvas.cursor()?;
        let apply = keymap.hint(Command::Apply);
        if self.canvas.has_gesture() {
            let cancel = keymap.hint(Command::Cancel);
            Some(tr!("editing-hints-cursor-drag", apply, cancel))
        } else if self.has_selection() {
            None
        } else {
            let other = keymap.hint(Command::ApplySecondary);
            Some(tr!("editing-hints-cursor", apply, other))
        }
    }

    /// Returns how to work a tool with the pointer.
    fn tool_hints(&self, tool: Tool) -> String {
        match self.ink() {
            Some(ink) if tool.paints() && tool != Tool::Eraser => {
                tr!("editing-hints-tile", tile = ink.name)
            }
            _ => tool.hints().to_owned(),
        }
    }

    /// Returns the pointed cell, the size of the selection, the game's figure and the zoom, in a
    /// line.
    fn figures(&self, game_figure: String) -> String {
        let mut figures = Vec::new();
        if let Some(cell) = self.canvas.pointed_cell() {
            figures.push(cell.to_string());
        }
        if let Some(cells) = self.select_tool.cells() {
            figures.push(tr!("editing-selected", count = cells.count()));
        }
        figures.push(game_figure);
        let zoom_percent = self.canvas.view().cell_size / NOMINAL_CELL_SIZE * 100.0;
        figures.push(format!("{zoom_percent:.0}%"));
        figures.join("  ·  ")
    }
}
