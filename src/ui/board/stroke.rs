//! Paints a board's cells by a drag, as one undo step. Such a drag is a *stroke*, and its *paint*
//! is the value that it puts on each cell.

use super::input::Touch;
use crate::{
    engine::{History, Undoable},
    grid::{Cell, shapes},
    language::Message,
};

/// A tool that paints a value of type `P` on every cell that a drag crosses.
pub(crate) struct PaintStroke<P> {
    active: Option<ActiveStroke<P>>,
}

/// A stroke that is under way.
struct ActiveStroke<P> {
    paint: P,
    /// The cell that the stroke has reached.
    last_cell: Cell,
    /// The name of the undo step that it will make.
    step_name: Message,
}

impl<P> Default for PaintStroke<P> {
    fn default() -> Self {
        Self { active: None }
    }
}

impl<P: Copy> PaintStroke<P> {
    /// Begins the stroke on a press, extends it on a drag and finishes it on a release. `step_name`
    /// names its undo step.
    ///
    /// The two paints are those of the primary and the secondary button. `paint_cell` changes one
    /// cell of the level, and may be given a cell that is off the board.
    pub fn handle<L: Undoable>(
        &mut self,
        touch: Touch,
        [primary_paint, secondary_paint]: [P; 2],
        step_name: impl Into<Message>,
        history: &mut History<L>,
        paint_cell: impl Fn(&mut L, Cell, P),
    ) {
        match touch {
            Touch::Press { at, secondary } => {
                let paint = if secondary { secondary_paint } else { primary_paint };
                let step_name = step_name.into();
                self.active = Some(ActiveStroke { paint, last_cell: at, step_name });
                self.extend_to(at, history, paint_cell);
            }
            Touch::Drag(cell) => self.extend_to(cell, history, paint_cell),
            Touch::Release(_) => self.finish(history),
        }
    }

    /// Paints a line from the cell that the stroke has reached, so that a quick drag leaves no gap.
    fn extend_to<L: Undoable>(
        &mut self,
        end: Cell,
        history: &mut History<L>,
        paint_cell: impl Fn(&mut L, Cell, P),
    ) {
        let Some(stroke) = &mut self.active else { return };
        for cell in shapes::line(stroke.last_cell, end) {
            paint_cell(history.draft_mut(), cell, stroke.paint);
        }
        stroke.last_cell = end;
    }

    /// Makes an undo step of the stroke under way, if there is one.
    pub fn finish<L: Undoable>(&mut self, history: &mut History<L>) {
        if let Some(stroke) = self.active.take() {
            history.commit(&stroke.step_name);
        }
    }
}
