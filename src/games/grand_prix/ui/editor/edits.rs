//! The changes to a track that the keys, the pointer and the inspector share.
//!
//! A *knot* is a point that the track's centre line passes through. A *mark* is the start line or a
//! line between sectors. Lengths are in metres.

use std::{collections::BTreeSet, f32::consts::PI};

use crate::{
    engine::{History, Vector, history::MergeKey},
    games::grand_prix::rules::{Knot, Level},
    language::Phrase,
};

/// The name of the undo step that adds a knot.
pub(super) const ADD_KNOT: Phrase = phrase!("grand-prix-undo-add-point");
/// The name of the undo step that moves a knot.
pub(super) const MOVE_KNOT: Phrase = phrase!("grand-prix-undo-move-point");
/// The name of the undo step that moves a mark.
pub(super) const MOVE_MARK: Phrase = phrase!("grand-prix-undo-move-line");

/// The greatest gap between neighbouring knots, in metres, at which one follows when the other is
/// moved. An imported track's knots are often that close.
const DENSE_SPACING: f32 = 12.0;
/// The metres along the track within which closely spaced knots follow one that is moved.
const PULL_RANGE: f32 = 40.0;

/// Moves some knots, and keeps the bridges on their crossings. One knot alone pulls its close
/// neighbours along.
pub(super) fn move_knots(level: &mut Level, indices: &BTreeSet<usize>, by: Vector) {
    let mut knots = level.knots.to_vec();
    for &index in indices.range(..knots.len()) {
        knots[index].move_to(level.knots[index].at + by);
        if indices.len() == 1 {
            pull_neighbours(level, &mut knots, index, by);
        }
    }
    level.knots = knots.into();
    level.follow_crossings();
}

/// Makes the knots close to one follow its move, less and less with distance. `knots` is the new
/// list, and `level` still has the old one.
fn pull_neighbours(level: &Level, knots: &mut [Knot], index: usize, by: Vector) {
    let count = knots.len();
    // Indices wrap round, so a stride of one less than the count goes backwards.
    for stride in [1, count - 1] {
        let mut previous = index;
        let mut distance = 0.0;
        for nth in 1..count / 2 {
            let next = (index + nth * stride) % count;
            let gap = (level.knot(next).at - level.knot(previous).at).length();
            distance += gap;
            if gap > DENSE_SPACING || distance >= PULL_RANGE {
                break;
            }
            let share = 0.5 + 0.5 * (distance / PULL_RANGE * PI).cos();
            knots[next].move_to(level.knots[next].at + by * share);
            previous = next;
        }
    }
}

/// Returns whether a level has room for another knot.
pub(super) fn can_add_knot(level: &Level) -> bool {
    level.knots.len() < Level::MOST_KNOTS
}

/// Returns whether a level would still be a loop with one knot fewer.
pub(super) fn can_remove_knot(level: &Level) -> bool {
    level.knots.len() > Level::FEWEST_KNOTS
}

/// Removes a knot as one undo step, unless the level cannot spare it.
pub(super) fn remove_knot(history: &mut History<Level>, index: usize) {
    if can_remove_knot(history.level()) {
        history.edit(phrase!("grand-prix-undo-remove-point"), |level| {
            level.remove(index);
            level.follow_crossings();
        });
    }
}

/// Gives each of some knots a new width, from its old one. A run of these changes is one undo step.
pub(super) fn change_widths(
    history: &mut History<Level>,
    indices: &BTreeSet<usize>,
    changed: impl Fn(f32) -> f32,
) {
    history.edit_merging(MergeKey::new("width"), phrase!("grand-prix-undo-width"), |level| {
        let mut knots = level.knots.to_vec();
        for &index in indices.range(..knots.len()) {
            knots[index].width = allowed_width(changed(knots[index].width));
        }
        level.knots = knots.into();
    });
}

/// Sets the width at every knot, as one undo step.
pub(super) fn set_every_width(history: &mut History<Level>, width: f32) {
    let width = allowed_width(width);
    history.edit(phrase!("grand-prix-undo-every-width"), |level| {
        level.knots = level.knots.iter().map(|&knot| Knot { width, ..knot }).collect();
    });
}

/// Returns the nearest width that a knot may have.
fn allowed_width(width: f32) -> f32 {
    width.clamp(*Level::WIDTHS.start(), *Level::WIDTHS.end())
}
