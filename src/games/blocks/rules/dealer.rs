//! Which pieces come, and in what order.

use std::collections::VecDeque;

use super::{Afterwards, Kind, Level, Rules};
use crate::engine::Rng;

/// As many as the modern rules show.
const AHEAD: usize = 5;

/// The NES's table, with the numbers by which a piece skews the roll after it.
const CLASSIC_TABLE: [(Kind, usize); 7] = [
    (Kind::T, 2),
    (Kind::J, 7),
    (Kind::Z, 8),
    (Kind::O, 10),
    (Kind::S, 11),
    (Kind::L, 14),
    (Kind::I, 18),
];

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    rng: Rng,
    pub queue: VecDeque<Kind>,
    bag: Vec<Kind>,
    made: usize,
    last: Option<Kind>,
}

impl Dealer {
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut dealer = Self {
            rng: Rng::new(seed),
            queue: VecDeque::new(),
            bag: Vec::new(),
            made: 0,
            last: None,
        };
        (0..AHEAD).for_each(|_| dealer.make(level));
        dealer
    }

    pub fn deal(&mut self, level: &Level) -> Option<Kind> {
        self.make(level);
        self.queue.pop_front()
    }

    /// None unless the pieces run out.
    pub fn left(&self, level: &Level) -> Option<usize> {
        (level.afterwards == Afterwards::Stop)
            .then(|| level.sequence.len() - self.made + self.queue.len())
    }

    fn make(&mut self, level: &Level) {
        let kind = match (level.sequence.get(self.made), level.afterwards) {
            (Some(&kind), _) => kind,
            (None, Afterwards::Stop) => return,
            (None, Afterwards::Repeat) => level.sequence[self.made % level.sequence.len()],
            (None, Afterwards::Random) if level.rules == Rules::Modern => self.draw_from_bag(),
            (None, Afterwards::Random) => self.roll(),
        };
        (self.made, self.last) = (self.made + 1, Some(kind));
        self.queue.push_back(kind);
    }

    fn draw_from_bag(&mut self) -> Kind {
        if self.bag.is_empty() {
            self.bag.extend(Kind::ALL);
        }
        self.bag.swap_remove(self.rng.below(self.bag.len()))
    }

    /// A die of eight sides. On the eighth, or on a repeat, it is rolled once more.
    fn roll(&mut self) -> Kind {
        match CLASSIC_TABLE.get(self.rng.below(8)) {
            Some(&(kind, _)) if Some(kind) != self.last => kind,
            _ => {
                let skew = CLASSIC_TABLE
                    .iter()
                    .find(|&&(kind, _)| Some(kind) == self.last)
                    .map_or(0, |&(_, skew)| skew);
                CLASSIC_TABLE[(self.rng.below(8) + skew) % 7].0
            }
        }
    }
}
