//! The small things that fly in a straight line: shots and falling power-ups.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high.

use super::{field::FIELD, wave::Gift};
use crate::engine::Vector;

/// How far outside the sky a shot goes before it is dropped, in the sky's units.
const MARGIN: f32 = 10.0;

/// Something small that flies in a straight line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub position: Vector,
    /// The distance that it moves in each step.
    pub velocity: Vector,
}

impl Shot {
    /// Moves it by one step, and returns whether it is still near the sky.
    pub(super) fn fly(&mut self) -> bool {
        self.position += self.velocity;
        (-MARGIN..FIELD.x + MARGIN).contains(&self.position.x)
            && (-MARGIN..FIELD.y + MARGIN).contains(&self.position.y)
    }
}

/// A power-up on its way down the sky.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FallingGift {
    pub gift: Gift,
    /// Where it is and how it moves.
    pub motion: Shot,
}
