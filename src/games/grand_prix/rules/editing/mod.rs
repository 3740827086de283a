//! Changes to a level that keep its widths, lines and bridges right.
//!
//! A *knot* is a point that the track's centre line passes through. A *place* is a position on the
//! centre line, counted in knots from 0.

mod bridges;
mod piece;
mod reorient;
mod splice;
#[cfg(test)]
mod tests;

pub(crate) use piece::Piece;
