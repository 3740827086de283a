//! The painting tools, which turn gestures into strokes. A *stroke* is what one press and its drag
//! paint. It edits the history's draft, and becomes one undo step on release.

use egui::{Align2, vec2};

use super::{
    footprint::{footprint, with_symmetry},
    preview::{Click, ClickPreview, draw_symmetry_axes},
};
use crate::{
    engine::History,
    grid::{Area, Cell, Room, Tile},
    language::Message,
    language::Phrase,
    ui::{
        canvas::{Gesture, Scene},
        input::{
            commands::Command,
            tool::{Tool, Toolbox},
        },
        tools::level::RoomLevel,
        widgets,
    },
};

/// A tile to paint with, in a level that has more than walls.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Ink {
    pub tile: Tile,
    /// The game's name for the tile.
    pub name: Phrase,
}

/// A stroke that is under way.
struct Stroke {
    /// The tool and its options, as they were when the stroke began.
    toolbox: Toolbox,
    tile: Tile,
    /// The start of a shape, or of a freehand stroke's latest segment.
    from: Cell,
    /// The cell that the stroke has reached.
    to: Cell,
}

impl Stroke {
    /// Paints as far as a cell. A freehand stroke adds to the draft, and a shape replaces it.
    fn extend_to<L: RoomLevel>(&mut self, cell: Cell, history: &mut History<L>) {
        let is_freehand = matches!(self.toolbox.tool, Tool::Pencil | Tool::Eraser);
        if is_freehand {
            self.from = self.to;
        } else {
            history.discard_draft();
        }
        self.to = cell;
        let room = history.draft_mut().room_mut();
        let areas = footprint(self.toolbox, room, self.from, self.to);
        room.paint(with_symmetry(areas, self.toolbox.symmetry, room.size()), self.tile);
    }

    /// Returns the name of the stroke's undo step, such as "Pencil: paint walls".
    fn step_name(&self, ink: Option<Ink>) -> Message {
        let tool = Command::Tool(self.toolbox.tool).name();
        match ink {
            Some(ink) if ink.tile == self.tile => {
                message!("editing-paint-tile", tool, tile = ink.name)
            }
            Some(_) => message!("editing-clear-tiles", tool),
            None if self.tile == Tile::Wall => message!("editing-paint-walls", tool),
            None => message!("editing-clear-walls", tool),
        }
    }

    /// Writes the shape's size beside the corner that is being dragged.
    fn draw_size(&self, scene: &Scene) {
        let size = Area::spanning(self.from, self.to).size().to_string();
        let position =
            scene.view.screen_rect(Area::from_cell(self.to)).right_bottom() + vec2(6.0, 6.0);
        widgets::paint_tag(&scene.painter, position, Align2::LEFT_TOP, &size, scene.colours.text);
    }
}

/// The state that the pencil, the eraser, the shapes and the fill share.
#[derive(Default)]
pub(crate) struct PaintTool {
    /// The tile that is selected for painting, or `None` in a level that has only walls.
    pub ink: Option<Ink>,
    stroke: Option<Stroke>,
    /// The end of the last stroke, from which Shift+click draws a line.
    last_point: Option<Cell>,
    preview: ClickPreview,
}

impl PaintTool {
    /// Returns the tile that is painted: the selected one, or else wall.
    fn tile_in_hand(&self) -> Tile {
        self.ink.map_or(Tile::Wall, |ink| ink.tile)
    }

    /// Returns where a stroke that is pressed at a cell starts. Shift joins it to the last one.
    fn start_of_stroke(&self, tool: Tool, pressed: Cell, shift: bool) -> Cell {
        let draws_lines = matches!(tool, Tool::Pencil | Tool::Eraser | Tool::Line);
        match self.last_point {
            Some(last_point) if shift && draws_lines => last_point,
            _ => pressed,
        }
    }

    /// Begins, extends, commits or cancels a stroke. Only a press looks at `toolbox`.
    pub fn handle<L: RoomLevel>(
        &mut self,
        gesture: Gesture,
        toolbox: Toolbox,
        history: &mut History<L>,
    ) {
        match gesture {
            Gesture::Press { spot, secondary, modifiers } => {
                let clears = if toolbox.tool == Tool::Eraser { !secondary } else { secondary };
                let tile = if clears { Tile::Floor } else { self.tile_in_hand() };
                let from = self.start_of_stroke(toolbox.tool, spot.cell, modifiers.shift);
                let mut stroke = Stroke { toolbox, tile, from, to: from };
                stroke.extend_to(spot.cell, history);
                self.stroke = Some(stroke);
            }
            Gesture::Drag(spot) => {
                if let Some(stroke) = &mut self.stroke
                    && stroke.to != spot.cell
                    && stroke.toolbox.tool != Tool::Fill
                {
                    stroke.extend_to(spot.cell, history);
                }
            }
            Gesture::Release(_) => {
                if let Some(stroke) = self.stroke.take() {
                    history.commit(stroke.step_name(self.ink));
                    self.last_point = Some(stroke.to);
                }
            }
            Gesture::Cancel => {
                if self.stroke.take().is_some() {
                    history.discard_draft();
                }
            }
        }
    }

    /// Draws the axes of symmetry, and the size of the shape under way or else what a click would
    /// do.
    pub fn draw(&mut self, scene: &Scene, toolbox: Toolbox, room: &Room, pointed: Option<Cell>) {
        draw_symmetry_axes(scene, toolbox.symmetry, room.size());
        if let Some(stroke) = &self.stroke
            && stroke.toolbox.tool.has_two_ends()
        {
            stroke.draw_size(scene);
        } else if let Some(cell) = pointed
            && room.size().contains(cell)
        {
            let shift =
                self.stroke.is_none() && scene.painter.ctx().input(|input| input.modifiers.shift);
            let from = self.start_of_stroke(toolbox.tool, cell, shift);
            let click = Click { toolbox, tile: self.tile_in_hand(), from, cell };
            self.preview.draw(scene, room, click);
        }
    }
}
