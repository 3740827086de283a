//! The tool that places, moves and removes a layout's things.
//!
//! A thing is an object that stands on a cell. A drag edits the history's draft, which becomes one
//! undo step when it is released.

use super::level::LayoutLevel;
use crate::{
    engine::History,
    grid::{Area, Cell, Layout, Tile},
    language::Message,
    ui::canvas::Gesture,
};

/// What a drag is doing, which depends on the button and the cell that began it.
#[derive(Clone, Copy)]
enum Drag {
    /// It is choosing a cell for the thing that is selected in the palette.
    Place,
    /// It is moving the thing that stood on a cell.
    Move { from: Cell },
    /// It is removing each thing that it passes over.
    Remove,
}

/// The state of the tool that places things.
pub(super) struct PlaceTool<L: LayoutLevel> {
    /// The thing that a click on an empty cell places.
    pub in_hand: L::Thing,
    /// The cell of the thing that the inspector shows. That thing may since have gone.
    pub selected: Option<Cell>,
    drag: Option<Drag>,
}

impl<L: LayoutLevel> Default for PlaceTool<L> {
    fn default() -> Self {
        Self { in_hand: L::DEFAULT_THING, selected: None, drag: None }
    }
}

impl<L: LayoutLevel> PlaceTool<L> {
    /// Begins, continues, commits or cancels a drag.
    pub fn handle(&mut self, gesture: Gesture, history: &mut History<L>) {
        match gesture {
            Gesture::Press { spot, secondary, .. } => {
                let is_occupied = history.level().layout().get(spot.cell).is_some();
                self.drag = Some(if secondary {
                    Drag::Remove
                } else if is_occupied {
                    Drag::Move { from: spot.cell }
                } else {
                    Drag::Place
                });
                self.drag_to(spot.cell, history);
            }
            Gesture::Drag(spot) => self.drag_to(spot.cell, history),
            Gesture::Release(_) => {
                if let Some(drag) = self.drag.take() {
                    history.commit(self.step_name(drag));
                }
            }
            Gesture::Cancel => {
                if self.drag.take().is_some() {
                    history.discard_draft();
                }
            }
        }
    }

    /// Makes the draft show the drag as having reached a cell.
    ///
    /// A thing that cannot go on that cell stays on the last one that it could.
    fn drag_to(&mut self, cell: Cell, history: &mut History<L>) {
        let Some(drag) = self.drag else { return };
        let committed = history.committed().layout();
        let is_inside = committed.room.size().contains(cell);
        let is_vacant = is_inside && committed.get(cell).is_none();
        match drag {
            Drag::Remove => {
                history.draft_mut().layout_mut().replace(cell, None);
            }
            Drag::Move { from } if is_inside && from == cell => {
                history.discard_draft();
                self.selected = Some(cell);
            }
            Drag::Move { from } if is_vacant => {
                history.discard_draft();
                let layout = history.draft_mut().layout_mut();
                let thing = layout.replace(from, None);
                put_on_floor(layout, cell, thing);
                self.selected = Some(cell);
            }
            Drag::Place if is_vacant => {
                history.discard_draft();
                put_on_floor(history.draft_mut().layout_mut(), cell, Some(self.in_hand.clone()));
                self.selected = Some(cell);
            }
            Drag::Move { .. } | Drag::Place => {}
        }
    }

    /// Returns the name of the undo step that a drag makes.
    fn step_name(&self, drag: Drag) -> Message {
        match drag {
            Drag::Place => message!("editing-place-thing", thing = L::thing_name(&self.in_hand)),
            Drag::Move { .. } => message!("editing-move-thing"),
            Drag::Remove => message!("editing-remove-things"),
        }
    }

    /// Removes the selected thing, as one undo step.
    pub fn remove_selected(&mut self, history: &mut History<L>) {
        if let Some(cell) = self.selected.take() {
            history.edit(message!("editing-remove-thing"), |level| {
                level.layout_mut().replace(cell, None);
            });
        }
    }
}

/// Puts a thing on a cell, and opens the cell if it is a wall. That is how a door is made.
fn put_on_floor<T: Clone + PartialEq>(layout: &mut Layout<T>, cell: Cell, thing: Option<T>) {
    layout.replace(cell, thing);
    if !layout.room.is_free(cell) {
        layout.room.paint([Area::from_cell(cell)], Tile::Floor);
    }
}
