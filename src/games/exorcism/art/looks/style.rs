//! The definition of a look, which is a theme for a room such as the crypt.
//!
//! The parts that are drawn "in fine detail" are left out when cells are small.

use super::{brush::Brush, dice::Dice, site::Site};
use crate::picture::Colour;

/// A function that draws one part of a cell. Each part gets its own source of random choices, so
/// that they never depend on what another part has drawn.
pub(super) type Part = fn(&mut Brush, Site, &mut Dice);

/// The colours of a look, and the functions that draw its cells.
pub(super) struct Style {
    /// The colour of the floor, where cells are too small to draw one by one.
    pub floor: Colour,
    /// The colour of the walls, where cells are too small to draw one by one.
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
    /// What is drawn for a wall that has floor on all four sides, in fine detail.
    pub pillar: Part,
}
