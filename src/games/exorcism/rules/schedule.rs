//! The schedule of when each ghost fires next, so that a step visits only those that fire in it.
//!
//! It is a timing wheel: a ring of slots, one for each step modulo [`SLOTS`], each with a linked
//! list of ghosts. Identical ghosts fire together, so here a group of them counts as one ghost. A
//! ghost's *cycle* is one trip out and back along its path, which it repeats.

use std::mem;

/// The number of slots in a [`Schedule`]. A shot waits in the slot of its step modulo this.
const SLOTS: usize = 256;
/// The index that ends a slot's list. No ghost has it.
const END_OF_LIST: u32 = u32::MAX;

/// One of a ghost's shots, and when it comes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Due {
    /// The step of the round.
    pub step: usize,
    /// The index of the shot among those of the ghost's cycle.
    pub shot: usize,
}

/// A ghost's place in the linked list of a slot.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    due: Due,
    /// The next ghost in the same slot.
    next: u32,
}

/// Every ghost's next shot, kept as a timing wheel so that a step looks only at its own slot.
#[derive(Clone, Debug)]
pub(super) struct Schedule {
    /// The first ghost in each slot.
    slots: Box<[u32; SLOTS]>,
    /// One entry for each ghost, which means nothing unless a slot leads to it.
    entries: Vec<Entry>,
}

impl Schedule {
    /// Returns a schedule with room for a number of ghosts, and no shots in it.
    pub fn new(ghosts: usize) -> Self {
        Self { slots: Box::new([END_OF_LIST; SLOTS]), entries: vec![Entry::default(); ghosts] }
    }

    /// Schedules the first shot of a ghost that is not yet in the schedule.
    pub fn add_first_shot(&mut self, ghost: usize, step: usize) {
        self.insert(ghost, Due { step, shot: 0 });
    }

    /// Puts a ghost, which must not be in any slot, at the head of the list for the step of `due`.
    #[inline]
    fn insert(&mut self, ghost: usize, due: Due) {
        let next = mem::replace(&mut self.slots[due.step % SLOTS], ghost as u32);
        self.entries[ghost] = Entry { due, next };
    }

    /// Calls `fire` with each ghost that is due at `step` and its shot, in no particular order.
    ///
    /// `fire` returns that ghost's next shot, or `None` to take the ghost off the schedule.
    #[inline]
    pub fn run(&mut self, step: usize, mut fire: impl FnMut(usize, Due) -> Option<Due>) {
        let mut ghost = mem::replace(&mut self.slots[step % SLOTS], END_OF_LIST) as usize;
        while let Some(&Entry { due, next }) = self.entries.get(ghost) {
            if due.step != step {
                // The shot is for a later turn of the wheel.
                self.insert(ghost, due);
            } else if let Some(following) = fire(ghost, due) {
                self.insert(ghost, following);
            }
            ghost = next as usize;
        }
    }
}
