//! The editor's tools, and the options of the selected one.
//!
//! The *cell cursor* is a highlighted cell that the keys move and press with, in place of the
//! pointer.

use super::command_info::CommandInfo;
use crate::{grid::Symmetry, language::Phrase, ui::style::icons::Icon};

/// The greatest width of the brush, in cells.
pub(crate) const LARGEST_BRUSH: i32 = 32;

/// A way of editing a level with the pointer or the cell cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    /// Selects a rectangle.
    Select,
    /// Selects all of a connected wall or floor.
    SelectRegion,
    /// Places things, which are the objects that stand on cells, in the games that have a palette
    /// of them.
    Place,
    /// A tool that belongs to one game.
    Game(&'static GameTool),
}

/// The description of a tool that belongs to one game, whose editor handles its gestures.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct GameTool {
    /// The command that selects it.
    pub command: CommandInfo,
    pub icon: Icon,
    /// How to use it, for the status bar.
    pub hints: Phrase,
    /// Whether a press places a thing, a drag aims it and the other button deletes it.
    pub places_and_aims: bool,
}

impl Tool {
    /// Returns whether it paints or clears walls.
    pub fn paints(self) -> bool {
        matches!(
            self,
            Self::Pencil | Self::Eraser | Self::Line | Self::Rectangle | Self::Ellipse | Self::Fill
        )
    }

    /// Returns whether it selects cells.
    pub fn selects(self) -> bool {
        matches!(self, Self::Select | Self::SelectRegion)
    }

    /// Returns whether it is dragged from one cell to another, which takes two presses of a key.
    pub fn has_two_ends(self) -> bool {
        match self {
            Self::Game(tool) => tool.places_and_aims,
            _ => matches!(self, Self::Line | Self::Rectangle | Self::Ellipse | Self::Select),
        }
    }

    /// Returns its icon in the toolbar.
    pub fn icon(self) -> Icon {
        match self {
            Self::Pencil => Icon::Pencil,
            Self::Eraser => Icon::Eraser,
            Self::Line => Icon::Line,
            Self::Rectangle => Icon::Rectangle,
            Self::Ellipse => Icon::Ellipse,
            Self::Fill => Icon::Fill,
            Self::Select => Icon::Select,
            Self::SelectRegion => Icon::Wand,
            Self::Place => Icon::Person,
            Self::Game(tool) => tool.icon,
        }
    }

    /// Returns how to use it, for the status bar.
    pub fn hints(self) -> &'static str {
        match self {
            Self::Pencil => {
                tr!("command-hints-pencil")
            }
            Self::Eraser => tr!("command-hints-eraser"),
            Self::Line => tr!("command-hints-line"),
            Self::Rectangle | Self::Ellipse => {
                tr!("command-hints-shape")
            }
            Self::Fill => tr!("command-hints-fill"),
            Self::Select => {
                tr!("command-hints-select")
            }
            Self::SelectRegion => {
                tr!("command-hints-select-region")
            }
            Self::Place => {
                tr!("command-hints-place")
            }
            Self::Game(tool) => tool.hints.text(),
        }
    }
}

/// The selected tool and its options, which all tabs share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Toolbox {
    pub tool: Tool,
    /// The width of the brush in cells, from 1 to [`LARGEST_BRUSH`].
    pub brush_size: i32,
    /// Whether rectangles and ellipses are solid, and not outlines.
    pub filled: bool,
    /// How each stroke is mirrored or rotated about the room's middle.
    pub symmetry: Symmetry,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::Pencil, brush_size: 1, filled: true, symmetry: Symmetry::Off }
    }
}

impl Toolbox {
    /// Widens the brush by some cells, or narrows it for a negative number, within its limits.
    pub fn resize_brush(&mut self, step: i32) {
        self.brush_size = (self.brush_size + step).clamp(1, LARGEST_BRUSH);
    }
}
