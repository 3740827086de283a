//! The tool that selects a rectangle of the stack, and moves, turns, copies and pastes it.
//!
//! The *stack* is the filled cells of the well, and a *fragment* is a copy of a rectangle of it. A
//! selection floats over the stack, so that what it passes over comes back as it moves on, and it
//! never leaves the well.

use super::fragment::{Fragment, WELL};
use crate::{
    engine::History,
    games::blocks::rules::{Level, Stack, WIDTH},
    grid::{Area, Cell, Orientation, Size},
    language::Phrase,
    ui::{context::Notice, widgets::Touch},
};

/// A fragment that floats over the stack.
struct Selection {
    /// The stack without the fragment.
    beneath: Stack,
    fragment: Fragment,
    /// The cell of its top left corner.
    corner: Cell,
}

impl Selection {
    /// Takes an area out of a stack.
    fn lift(stack: &Stack, area: Area) -> Self {
        let mut beneath = stack.clone();
        Fragment::empty(area.size()).put(area.min, &mut beneath);
        Self { beneath, fragment: Fragment::of(stack, area), corner: area.min }
    }

    fn area(&self) -> Area {
        Area::from_min_size(self.corner, self.fragment.size())
    }

    /// Returns the stack with the fragment on it, and the number of tiles that this replaces.
    fn result(&self) -> (Stack, usize) {
        let mut stack = self.beneath.clone();
        let replaced = self.fragment.put(self.corner, &mut stack);
        (stack, replaced)
    }

    /// Moves it as near to a cell as the well allows, in the history's draft. Returns a warning if
    /// it replaces any tiles there.
    fn move_to(&mut self, corner: Cell, history: &mut History<Level>) -> Option<Notice> {
        self.corner = self.fragment.corner_near(corner);
        let (stack, replaced) = self.result();
        history.draft_mut().stack = stack;

        (replaced > 0).then(|| Notice::warning(message!("blocks-replaced", count = replaced)))
    }

    /// Does what [`Self::move_to`] does, as an undo step called `step_name`.
    fn commit_at(
        &mut self,
        corner: Cell,
        step_name: Phrase,
        history: &mut History<Level>,
    ) -> Option<Notice> {
        let warning = self.move_to(corner, history);
        history.commit(step_name);
        warning
    }
}

/// A drag that is under way.
#[derive(Clone, Copy)]
enum Drag {
    /// A rectangle is being picked from this corner.
    Marquee { from: Cell },
    /// The selection is being moved. `grip` is the pressed cell, from the selection's corner, and
    /// `start` is where that corner was.
    Move { grip: Cell, start: Cell },
}

/// The state of the tool that selects. Each edit returns what the user is to be told, if anything.
#[derive(Default)]
pub(super) struct SelectTool {
    selection: Option<Selection>,
    drag: Option<Drag>,
}

impl SelectTool {
    /// Returns the selected cells, or `None` if there is no selection.
    pub fn area(&self) -> Option<Area> {
        self.selection.as_ref().map(Selection::area)
    }

    /// Returns a copy of what is selected, if anything is.
    pub fn fragment(&self) -> Option<&Fragment> {
        self.selection.as_ref().map(|selection| &selection.fragment)
    }

    pub fn select(&mut self, stack: &Stack, area: Area) {
        self.selection = Some(Selection::lift(stack, area));
    }

    /// Ends the selection, and leaves its cells as they are.
    pub fn clear(&mut self) {
        self.selection = None;
    }

    /// Ends the selection if something else has changed the stack.
    pub fn clear_if_outdated(&mut self, stack: &Stack) {
        self.selection.take_if(|selection| {
            let (expected, _) = selection.result();
            expected != *stack
        });
    }

    /// Picks a rectangle, or moves the one that is selected.
    pub fn handle(&mut self, touch: Touch<Cell>, history: &mut History<Level>) -> Option<Notice> {
        match (touch, self.drag) {
            (Touch::Press { at, .. }, _) => self.press(at, &history.level().stack),
            // A click beside a selection only ends it, even if the pointer stirs within the cell.
            (Touch::Drag(to), Some(Drag::Marquee { from }))
                if to != from || self.area().is_some() =>
            {
                self.select(&history.level().stack, Area::spanning(from, WELL.area().clamp(to)));
            }
            (Touch::Drag(to), Some(Drag::Move { grip, .. })) => {
                return self.selection.as_mut()?.move_to(to - grip, history);
            }
            (Touch::Drag(_), _) => {}
            (Touch::Release(_), _) => return self.finish_drag(history),
        }
        None
    }

    /// Begins to move the selection if the press is on it, and otherwise to pick another.
    fn press(&mut self, at: Cell, stack: &Stack) {
        self.drag = Some(match self.area() {
            Some(area) if area.contains(at) => Drag::Move { grip: at - area.min, start: area.min },
            Some(_) => {
                self.clear();
                Drag::Marquee { from: at }
            }
            None => {
                self.select(stack, Area::from_cell(at));
                Drag::Marquee { from: at }
            }
        });
    }

    /// Ends the drag under way. A move becomes an undo step.
    pub fn finish_drag(&mut self, history: &mut History<Level>) -> Option<Notice> {
        let Drag::Move { .. } = self.drag.take()? else { return None };
        self.move_by(Cell::default(), phrase!("blocks-undo-move"), history)
    }

    /// Puts back a selection that is being dragged, or else ends the selection. Returns whether
    /// there was one.
    pub fn cancel(&mut self, history: &mut History<Level>) -> bool {
        if let (Some(Drag::Move { start, .. }), Some(selection)) =
            (self.drag.take(), &mut self.selection)
        {
            selection.corner = start;
            history.discard_draft();
            return true;
        }
        self.selection.take().is_some()
    }

    /// Moves the selection by an offset in cells, as an undo step called `step_name`.
    pub fn move_by(
        &mut self,
        offset: Cell,
        step_name: Phrase,
        history: &mut History<Level>,
    ) -> Option<Notice> {
        let selection = self.selection.as_mut()?;
        selection.commit_at(selection.corner + offset, step_name, history)
    }

    /// Flips or rotates the selection about its middle, as far as the well allows.
    pub fn transform(
        &mut self,
        orientation: Orientation,
        history: &mut History<Level>,
    ) -> Option<Notice> {
        let selection = self.selection.as_mut()?;
        let Some(turned) = selection.fragment.transformed(orientation) else {
            return Some(Notice::warning(message!("blocks-selection-too-tall", width = WIDTH)));
        };
        let change = selection.fragment.size().area().max - turned.size().area().max;
        selection.fragment = turned;
        let is_flip = matches!(orientation, Orientation::FLIP_X | Orientation::FLIP_Y);
        let step_name =
            if is_flip { phrase!("blocks-undo-flip") } else { phrase!("blocks-undo-rotate") };
        self.move_by(Cell::new(change.x / 2, change.y / 2), step_name, history)
    }

    /// Removes the selection's tiles, as an undo step called `step_name`. What it covered comes
    /// back.
    pub fn remove(&mut self, step_name: Phrase, history: &mut History<Level>) {
        if let Some(selection) = self.selection.take() {
            history.edit(step_name, |level| level.stack = selection.beneath);
        }
    }

    /// Puts a fragment as near to a cell as the well allows, as an undo step called `step_name`,
    /// and selects it.
    pub fn paste(
        &mut self,
        fragment: Fragment,
        corner: Cell,
        step_name: Phrase,
        history: &mut History<Level>,
    ) -> Option<Notice> {
        let beneath = history.level().stack.clone();
        let selection = self.selection.insert(Selection { beneath, fragment, corner });
        selection.commit_at(corner, step_name, history)
    }

    /// Puts a copy of the selection on the first side of it where one fits, and selects that.
    pub fn duplicate(&mut self, history: &mut History<Level>) -> Option<Notice> {
        let Selection { fragment, corner, .. } = self.selection.as_ref()?;
        let Size { width, height } = fragment.size();
        let offsets = [(width, 0), (-width, 0), (0, -height), (0, height)];
        let mut corners = offsets.into_iter().map(|(x, y)| *corner + Cell::new(x, y));
        match corners.find(|&beside| fragment.corner_near(beside) == beside) {
            Some(beside) => {
                self.paste(fragment.clone(), beside, phrase!("blocks-undo-duplicate"), history)
            }
            None => Some(Notice::warning(message!("blocks-no-room"))),
        }
    }
}
