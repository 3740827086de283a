//! The gestures and commands that make a selection and act on it.

use super::{
    floating::{Landing, Selection},
    piece::Piece,
};
use crate::{
    engine::History,
    grid::{Area, Cell, Mask, Orientation},
    language::Message,
    ui::{
        canvas::{Gesture, MaskLayer, Scene},
        context::Notice,
        input::tool::Tool,
        tools::level::RoomLevel,
    },
};

/// The opacity of the tint on selected cells.
const TINT_OPACITY: f32 = 0.16;
/// The width of the line round a marquee, the rectangle that is dragged to select, in points.
const MARQUEE_WIDTH: f32 = 1.5;

/// How newly picked cells combine with those that are selected already.
#[derive(Clone, Copy, PartialEq)]
enum Combine {
    Replace,
    Add,
    Subtract,
}

impl Combine {
    /// Returns what a press asks for: the secondary button subtracts, and Shift adds.
    fn for_press(secondary: bool, shift: bool) -> Self {
        if secondary {
            Self::Subtract
        } else if shift {
            Self::Add
        } else {
            Self::Replace
        }
    }
}

/// A drag that is under way.
#[derive(Clone, Copy)]
enum Drag {
    /// A rectangle of cells is being picked, between two corners.
    Marquee { from: Cell, to: Cell, combine: Combine },
    /// The selection is being moved. `grabbed` is the cell that was pressed, and `start_position`
    /// is where the selection's top left corner was then.
    Move { grabbed: Cell, start_position: Cell },
}

/// The state of the two tools that select: by a rectangle, and by a region.
pub(crate) struct SelectTool<L: RoomLevel> {
    selection: Option<Selection<L>>,
    drag: Option<Drag>,
    layer: MaskLayer,
}

impl<L: RoomLevel> Default for SelectTool<L> {
    fn default() -> Self {
        Self { selection: None, drag: None, layer: MaskLayer::default() }
    }
}

impl<L: RoomLevel> SelectTool<L> {
    /// Returns the selected cells, or `None` if there is no selection.
    pub fn cells(&self) -> Option<&Mask> {
        self.selection.as_ref().map(Selection::cells)
    }

    pub fn is_selected(&self, cell: Cell) -> bool {
        self.cells().is_some_and(|cells| cells.contains(cell))
    }

    /// Ends the selection, and leaves its cells as they are.
    pub fn clear(&mut self) {
        self.selection = None;
    }

    /// Ends the selection if something else has changed the level.
    pub fn clear_if_outdated(&mut self, level: &L) {
        self.selection.take_if(|selection| selection.is_outdated(level));
    }

    pub fn select_all(&mut self, level: &L) {
        self.select_area(level, level.room().size().area(), Combine::Replace);
    }

    pub fn select_cell(&mut self, level: &L, cell: Cell) {
        self.select_area(level, Area::from_cell(cell), Combine::Replace);
    }

    fn select_area(&mut self, level: &L, area: Area, combine: Combine) {
        self.select(level, Mask::from_areas(level.room().size(), [area]), combine);
    }

    /// Combines newly picked cells with the selection.
    fn select(&mut self, level: &L, picked: Mask, combine: Combine) {
        let cells = match (combine, self.cells()) {
            (Combine::Replace, _) | (Combine::Add, None) => picked,
            (Combine::Add, Some(selected)) => selected.union(&picked),
            (Combine::Subtract, Some(selected)) => selected.without(&picked),
            (Combine::Subtract, None) => return,
        };
        self.selection = Selection::lift(level, cells);
    }

    /// Picks cells, or moves those that are selected. Only a press looks at `tool`.
    pub fn handle(&mut self, gesture: Gesture, tool: Tool, history: &mut History<L>) {
        match gesture {
            Gesture::Press { spot, secondary, modifiers } => {
                let combine = Combine::for_press(secondary, modifiers.shift);
                self.press(spot.cell, combine, tool, history.level());
            }
            Gesture::Drag(spot) => self.drag_to(spot.cell, history),
            Gesture::Release(_) => self.release(history),
            Gesture::Cancel => self.cancel(history),
        }
    }

    /// Begins to move the selection if the press is on it. Otherwise it selects the region at the
    /// cell, or begins a marquee.
    fn press(&mut self, cell: Cell, combine: Combine, tool: Tool, level: &L) {
        if let Some(selection) = &self.selection
            && combine == Combine::Replace
            && selection.cells().contains(cell)
        {
            self.drag = Some(Drag::Move { grabbed: cell, start_position: selection.position() });
        } else if tool == Tool::SelectRegion {
            self.select(level, level.room().flood_from(cell), combine);
        } else {
            self.drag = Some(Drag::Marquee { from: cell, to: cell, combine });
        }
    }

    fn drag_to(&mut self, cell: Cell, history: &mut History<L>) {
        match &mut self.drag {
            Some(Drag::Marquee { to, .. }) => *to = cell,
            Some(Drag::Move { grabbed, start_position }) => {
                let position = *start_position + (cell - *grabbed);
                if let Some(selection) = &mut self.selection
                    && position != selection.position()
                {
                    *history.draft_mut() = selection.move_to(position);
                }
            }
            None => {}
        }
    }

    /// Ends the drag: makes an undo step of a move, or selects a marquee's cells.
    fn release(&mut self, history: &mut History<L>) {
        match self.drag.take() {
            Some(Drag::Move { .. }) => {
                if let Some(selection) = &mut self.selection {
                    selection.commit_at(
                        selection.position(),
                        message!("editing-move-selection"),
                        history,
                    );
                }
            }
            Some(Drag::Marquee { from, to, combine }) => {
                let is_plain_click = from == to && combine == Combine::Replace;
                if is_plain_click && self.selection.is_some() {
                    // A click beside a selection ends it.
                    self.clear();
                } else {
                    self.select_area(history.level(), Area::spanning(from, to), combine);
                }
            }
            None => {}
        }
    }

    /// Ends the drag, and puts back a selection that it was moving.
    fn cancel(&mut self, history: &mut History<L>) {
        if let Some(Drag::Move { start_position, .. }) = self.drag.take()
            && let Some(selection) = &mut self.selection
        {
            selection.move_to(start_position);
            history.discard_draft();
        }
    }

    /// Moves the selection by an offset in cells.
    pub fn nudge(&mut self, offset: Cell, history: &mut History<L>) {
        if let Some(selection) = &mut self.selection {
            selection.commit_at(
                selection.position() + offset,
                message!("editing-nudge-selection"),
                history,
            );
        }
    }

    /// Flips or rotates the selection about its middle.
    pub fn transform(&mut self, orientation: Orientation, history: &mut History<L>) {
        if let Some(selection) = &mut self.selection {
            selection.transform(orientation, history);
        }
    }

    /// Returns a copy of what is selected, if anything is.
    pub fn to_piece(&self) -> Option<Piece<L>> {
        self.selection.as_ref().map(Selection::to_piece)
    }

    /// Clears the selected cells. See [`Selection::delete`].
    pub fn delete(&mut self, history: &mut History<L>) -> Vec<Notice> {
        self.selection.take().map(|selection| selection.delete(history)).unwrap_or_default()
    }

    /// Removes what is selected. See [`Selection::cut`].
    pub fn cut(&mut self, history: &mut History<L>) {
        if let Some(selection) = self.selection.take() {
            selection.cut(history);
        }
    }

    /// Pastes a piece and selects it. See [`Selection::paste`].
    pub fn paste(
        &mut self,
        piece: Piece<L>,
        landing: Landing,
        step_name: impl Into<Message>,
        history: &mut History<L>,
    ) {
        self.selection = Some(Selection::paste(piece, landing, step_name, history));
    }

    /// Returns where a duplicate of the selection goes. See [`Selection::corner_beside`].
    pub fn corner_beside(&self) -> Option<Cell> {
        self.selection.as_ref().map(Selection::corner_beside)
    }

    /// Returns what the user is to be told, if the selection has moved since the last call.
    pub fn take_report(&mut self) -> Option<Vec<Notice>> {
        self.selection.as_mut()?.report.take()
    }

    /// Draws the selection, and the marquee that is being dragged.
    pub fn draw(&mut self, scene: &Scene) {
        let tint = scene.colours.accent.gamma_multiply(TINT_OPACITY);
        let outline = scene.colours.accent_line;
        if let Some(selection) = &self.selection {
            self.layer.fill_with_outline(scene, selection.cells(), tint, outline);
        }
        if let Some(Drag::Marquee { from, to, .. }) = self.drag {
            let rect = scene.view.screen_rect(Area::spanning(from, to));
            scene.painter.rect_filled(rect, 0, tint);
            scene.draw_outline(rect, MARQUEE_WIDTH, outline);
        }
    }
}
