//! Flipping and turning knots.
//!
//! A *run* is some knots that follow each other on the track.

use std::collections::BTreeSet;

use super::piece::Piece;
use crate::{
    engine::{Vector, vector},
    games::grand_prix::rules::level::Level,
    grid::{Direction, Orientation},
};

impl Level {
    /// Flips or turns some knots about their middle, with the lines and bridges between them.
    ///
    /// A run whose ends have changed sides is then driven from its other end, so that the track
    /// does not tie itself in a knot.
    pub fn reorient(&mut self, indices: &BTreeSet<usize>, orientation: Orientation) {
        let Some(mut piece) = self.piece(indices) else { return };
        let order = self.driving_order(indices);
        turn_about_centre(&mut piece, orientation);
        if self.joins_better_backwards(&piece, &order) {
            piece.reverse();
            self.mirror_places(order[0], order.len());
        }
        let mut knots = self.knots.to_vec();
        for (index, knot) in order.into_iter().zip(piece.knots) {
            knots[index] = knot;
        }
        self.knots = knots.into();
    }

    /// Returns whether the knots at the indices `order` are a run, and a piece in their place would
    /// be nearer to their neighbours if it ran backwards.
    fn joins_better_backwards(&self, piece: &Piece, order: &[usize]) -> bool {
        let count = self.knots.len();
        let is_run = order.windows(2).all(|pair| pair[1] == (pair[0] + 1) % count);
        if !is_run || order.len() == count {
            return false;
        }
        let before = self.knot(order[0] + count - 1).at;
        let after = self.knot(order[0] + order.len()).at;
        piece.joining_length(after, before) < piece.joining_length(before, after)
    }

    /// Moves the lines and bridges in a run to where they are once its knots are in reverse order.
    fn mirror_places(&mut self, first: usize, length: usize) {
        let count = self.knots.len() as f32;
        let spans = (length - 1) as f32;
        self.move_places(|_, place| {
            let into_run = (place - first as f32).rem_euclid(count);
            if into_run <= spans { (first as f32 + spans - into_run) % count } else { place }
        });
        let [start, second, third] = self.marks;
        if (third - start).rem_euclid(count) < (second - start).rem_euclid(count) {
            self.marks = [start, third, second];
        }
    }
}

/// Flips or turns a piece about its middle, and keeps it within a level's limits.
fn turn_about_centre(piece: &mut Piece, orientation: Orientation) {
    let [across, down] = [Direction::Right, Direction::Down].map(|axis| {
        let offset = orientation.map_direction(axis).offset();
        vector(offset.x as f32, offset.y as f32)
    });
    let centre = piece.centre();
    for knot in &mut piece.knots {
        let Vector { x, y } = knot.at - centre;
        knot.at = across * x + down * y;
    }
    piece.shift(centre);
}
