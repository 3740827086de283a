//! Taking knots out of a track, and putting pieces in.
//!
//! A *piece* is a copy of some knots. A *span* is the stretch from one knot to the next.

use std::{collections::BTreeSet, ops::Range};

use super::piece::Piece;
use crate::games::grand_prix::rules::level::Level;

impl Level {
    /// Removes some knots, with the bridges between them. A line among them moves to the nearest
    /// place that is left. Nothing happens if too few knots would be left for a loop.
    pub fn remove_knots(&mut self, indices: &BTreeSet<usize>) {
        let old = self.clone();
        let kept: Vec<usize> =
            (0..old.knots.len()).filter(|index| !indices.contains(index)).collect();
        if kept.len() < Self::FEWEST_KNOTS {
            return;
        }
        self.knots = kept.iter().map(|&index| old.knots[index]).collect();
        self.bridges.retain(|&place| !old.is_between(place, indices));
        self.move_places(|level, place| {
            let span = place as usize % old.knots.len();
            let new_span =
                (kept.partition_point(|&index| index <= span) + kept.len() - 1) % kept.len();
            let is_cut =
                indices.contains(&span) || indices.contains(&((span + 1) % old.knots.len()));
            if is_cut {
                level.nearest_place(new_span..new_span + 1, old.point(place).at)
            } else {
                new_span as f32 + place.fract()
            }
        });
    }

    /// Joins a piece into the span where it adds the least track, running whichever way is shorter.
    /// Returns the indices of its knots. The level must be a loop.
    pub fn join_piece(&mut self, mut piece: Piece) -> Range<usize> {
        let detour = |span: usize, is_reversed: bool| {
            let [from, to] = [span, span + 1].map(|index| self.knot(index).at);
            let (entry, exit) = if is_reversed { (to, from) } else { (from, to) };
            piece.joining_length(entry, exit) - (to - from).length()
        };
        let ways = (0..self.knots.len()).flat_map(|span| [(span, false), (span, true)]);
        let best = ways.min_by(|a, b| detour(a.0, a.1).total_cmp(&detour(b.0, b.1)));
        let (span, is_reversed) = best.unwrap_or_default();
        if is_reversed {
            piece.reverse();
        }
        self.insert_piece(span, &piece)
    }

    /// Puts a piece into a span, and returns the indices of its knots. A line in that span moves to
    /// the nearest place on the new track. The level must be a loop.
    pub fn insert_piece(&mut self, span: usize, piece: &Piece) -> Range<usize> {
        let old = self.clone();
        let added = span + 1..span + 1 + piece.knots.len();
        let (before, after) = old.knots.split_at(added.start);
        self.knots = [before, &piece.knots, after].concat().into();
        self.move_places(|level, place| {
            let place = place % old.knots.len() as f32;
            if (place as usize) < span {
                return place;
            }
            if place as usize > span {
                return place + added.len() as f32;
            }
            let at = old.point(place).at;
            let distance = |&index: &usize| (level.knot(index).at - at).length();
            let nearest = (span..=added.end).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let knot = nearest.unwrap_or(span);
            level.nearest_place(knot.max(span + 1) - 1..added.end.min(knot + 1), at)
        });
        self.bridges.extend(piece.bridges.iter().map(|place| place + added.start as f32));
        added
    }

    /// Makes a piece the whole track, with its own lines if it has them.
    pub fn replace_with_piece(&mut self, piece: Piece) {
        let fresh = Self::from_knots("", piece.knots);
        self.marks = piece.marks.unwrap_or(fresh.marks);
        self.knots = fresh.knots;
        self.bridges = piece.bridges;
    }
}
