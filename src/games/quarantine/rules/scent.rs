//! The *scent*: the shortest way from every cell to the nearest *prey*, who are the people that the
//! enemies hunt.

use crate::grid::{Cell, FlowField, Mask};

/// The cells that a closed door adds to the length of a way.
const CLOSED_DOOR_COST: u32 = 7;

/// The cell of some prey, with the cells that are added to the way there.
pub(super) type Goal = (Cell, u32);

/// The ways to the prey, with what they were found from.
#[derive(Debug, Default)]
pub(super) struct Scent {
    pub field: FlowField,
    goals: Vec<Goal>,
    open: Mask,
}

impl Scent {
    /// Finds the ways over `floor`, whose cells outside `open` are closed doors.
    pub fn new(floor: &Mask, open: &Mask, goals: Vec<Goal>) -> Self {
        let field = FlowField::new(floor, open, CLOSED_DOOR_COST, goals.iter().copied());
        Self { field, goals, open: open.clone() }
    }

    /// Returns whether a new search of the same floor would find the same ways.
    pub fn is_fresh(&self, open: &Mask, goals: &[Goal]) -> bool {
        self.goals == goals && self.open == *open
    }

    /// Returns the cell that follows `from` on the way. `lead` keeps the answer for the next call,
    /// and must be cleared when the scent changes.
    #[inline]
    pub fn next_cell(&self, from: Cell, lead: &mut Option<Lead>) -> Option<Cell> {
        match *lead {
            Some(known) if known.from == from => known.next,
            _ => lead.insert(Lead { from, next: self.field.next_cell(from) }).next,
        }
    }
}

/// Where the scent leads from one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    from: Cell,
    next: Option<Cell>,
}
