//! The dealer, which decides which pieces come, and in what order.
//!
//! The level's own *sequence* comes first. After it, the modern rules draw random pieces from a
//! *bag* of one of each kind, and the classic rules roll a *die*.

use std::collections::VecDeque;

use strum::VariantArray;

use super::{
    kind::Kind,
    level::{Afterwards, Level},
    rule_set::Rules,
};
use crate::engine::Rng;

/// The number of pieces that are chosen ahead, which is as many as the modern rules show.
const QUEUE_LENGTH: usize = 5;
/// The pieces on the first seven faces of the die that the classic rules roll. Those are the rules
/// of the game for Nintendo's NES console.
const CLASSIC_DIE: [Kind; 7] = [Kind::T, Kind::J, Kind::Z, Kind::O, Kind::S, Kind::L, Kind::I];
/// The number of faces of that die. The last is blank.
const CLASSIC_DIE_FACES: usize = 8;

/// The source of a game's pieces. Every call must be given the level that it was made for.
#[derive(Clone, Debug)]
pub(super) struct Dealer {
    rng: Rng,
    /// The pieces that have been chosen and not yet dealt.
    queue: VecDeque<Kind>,
    /// The pieces that the modern rules have yet to draw from the present set of seven.
    bag: Vec<Kind>,
    /// The number of pieces chosen so far, with those in the queue.
    chosen: usize,
    last_chosen: Option<Kind>,
}

impl Dealer {
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut dealer = Self {
            rng: Rng::new(seed),
            queue: VecDeque::new(),
            bag: Vec::new(),
            chosen: 0,
            last_chosen: None,
        };
        for _ in 0..QUEUE_LENGTH {
            dealer.extend_queue(level);
        }
        dealer
    }

    /// Takes the next piece, or returns `None` if they have run out.
    pub fn deal(&mut self, level: &Level) -> Option<Kind> {
        self.extend_queue(level);
        self.queue.pop_front()
    }

    /// Returns the next few pieces, in the order that they will be dealt.
    pub fn upcoming(&self) -> impl Iterator<Item = Kind> {
        self.queue.iter().copied()
    }

    /// Returns the number of pieces still to be dealt, or `None` if there is no end to them.
    pub fn remaining(&self, level: &Level) -> Option<usize> {
        match level.afterwards {
            Afterwards::Stop => Some(level.sequence.len() - self.chosen + self.queue.len()),
            Afterwards::Random | Afterwards::Repeat => None,
        }
    }

    /// Adds a piece to the queue, unless they have run out.
    fn extend_queue(&mut self, level: &Level) {
        let kind = match (level.sequence.get(self.chosen), level.afterwards) {
            (Some(&kind), _) => kind,
            (None, Afterwards::Stop) => return,
            (None, Afterwards::Repeat) => level.sequence[self.chosen % level.sequence.len()],
            (None, Afterwards::Random) => match level.rules {
                Rules::Modern => self.draw_from_bag(),
                Rules::Classic => self.roll_die(),
            },
        };
        self.chosen += 1;
        self.last_chosen = Some(kind);
        self.queue.push_back(kind);
    }

    /// Chooses as the modern rules do: each of the seven kinds once, in a random order, and then
    /// again.
    fn draw_from_bag(&mut self) -> Kind {
        if self.bag.is_empty() {
            self.bag.extend(Kind::VARIANTS);
        }
        self.bag.swap_remove(self.rng.below(self.bag.len()))
    }

    /// Chooses as the classic rules do. If the die shows its blank face, or the kind that was
    /// chosen last, it is rolled once more.
    fn roll_die(&mut self) -> Kind {
        if let Some(&kind) = CLASSIC_DIE.get(self.rng.below(CLASSIC_DIE_FACES))
            && Some(kind) != self.last_chosen
        {
            return kind;
        }
        let skew = self.last_chosen.map_or(0, second_roll_skew);
        let face = (self.rng.below(CLASSIC_DIE_FACES) + skew) % CLASSIC_DIE.len();
        CLASSIC_DIE[face]
    }
}

/// Returns the number that the classic rules add to the second roll of the die, after a piece of
/// the kind `previous`.
fn second_roll_skew(previous: Kind) -> usize {
    match previous {
        Kind::T => 2,
        Kind::J => 7,
        Kind::Z => 8,
        Kind::O => 10,
        Kind::S => 11,
        Kind::L => 14,
        Kind::I => 18,
    }
}
