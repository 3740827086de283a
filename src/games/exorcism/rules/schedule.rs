//! When each ghost fires next, as a timing wheel: a step looks only at its own slot.

const SLOTS: usize = 256;
const NOBODY: u32 = u32::MAX;

/// One of a ghost's shots, and the step of the round at which it comes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Due {
    pub step: usize,
    pub shot: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    /// The first ghost in each slot.
    slots: Box<[u32; SLOTS]>,
    /// For each ghost, its shot and the next ghost in its slot.
    ghosts: Vec<(Due, u32)>,
}

impl Schedule {
    /// From the step of each ghost's first shot, if it has one.
    pub fn new(first_shots: impl ExactSizeIterator<Item = Option<usize>>) -> Self {
        let ghosts = vec![Default::default(); first_shots.len()];
        let mut schedule = Self { slots: Box::new([NOBODY; SLOTS]), ghosts };
        for (ghost, step) in first_shots.enumerate() {
            step.into_iter().for_each(|step| schedule.put(ghost, Due { step, shot: 0 }));
        }
        schedule
    }

    #[inline]
    fn put(&mut self, ghost: usize, due: Due) {
        let next = std::mem::replace(&mut self.slots[due.step % SLOTS], ghost as u32);
        self.ghosts[ghost] = (due, next);
    }

    /// Calls `fire` with each ghost that is due and its shot, in no order. It gives the next one.
    #[inline]
    pub fn run(&mut self, step: usize, mut fire: impl FnMut(usize, usize) -> Option<Due>) {
        let mut next = std::mem::replace(&mut self.slots[step % SLOTS], NOBODY);
        while let Some(&(due, after)) = self.ghosts.get(next as usize) {
            let ghost = std::mem::replace(&mut next, after) as usize;
            if let Some(due) = if due.step == step { fire(ghost, due.shot) } else { Some(due) } {
                self.put(ghost, due);
            }
        }
    }
}
