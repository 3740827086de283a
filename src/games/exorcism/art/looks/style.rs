//! What a look is made of.

use super::{brush::Brush, dice::Dice, site::Site};
use crate::picture::Colour;

/// A function that draws one part of a cell. It has dice of its own, so what one part rolls never
/// depends on what another has drawn.
pub(super) type Part = fn(&mut Brush, Site, &mut Dice);

/// The colours of a look, and the functions that draw its cells.
pub(super) struct Style {
    /// The colour of the floor as a whole.
    pub floor: Colour,
    /// The colour of the walls as a whole.
    pub wall: Colour,
    /// The colour under everything, which shows between the tiles.
    pub ground: Colour,
    /// The floor of a free cell, whatever is round it.
    pub paving: Part,
    /// The flat things that lie on a free cell, in fine detail.
    pub litter: Part,
    /// The body of a wall, which joins up with its neighbours.
    pub body: Part,
    /// What is on the top of a wall, in fine detail.
    pub top: Part,
    /// What is on the front of a wall that has one, in fine detail.
    pub front: Part,
    /// What stands on an occupied cell that no other touches, in fine detail.
    pub pillar: Part,
}
