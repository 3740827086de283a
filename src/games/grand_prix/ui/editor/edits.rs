//! The changes to a track that the keys, the pointer and the inspector share.
//!
//! A *knot* is a point that the track's centre line passes through. A *mark* is the start line or a
//! line between sectors. Lengths are in metres.

use std::f32::consts::PI;

use crate::{
    engine::{History, Vector, history::MergeKey, vector},
    games::grand_prix::rules::{Knot, Level},
};

/// The name of the undo step that adds a knot.
pub(super) const ADD_KNOT: &str = "Add a point";
/// The name of the undo step that moves a knot.
pub(super) const MOVE_KNOT: &str = "Move a point";
/// The name of the undo step that moves a mark.
pub(super) const MOVE_MARK: &str = "Move a line";

/// The greatest gap between neighbouring knots, in metres, at which one follows when the other is
/// moved. An imported track's knots are often that close.
const DENSE_SPACING: f32 = 12.0;
/// The metres along the track within which closely spaced knots follow one that is moved.
const PULL_RANGE: f32 = 40.0;

/// Moves a knot. If its neighbours are close together they follow it, less and less with distance.
pub(super) fn move_knot(level: &mut Level, index: usize, by: Vector) {
    let count = level.knots.len();
    let mut knots = level.knots.to_vec();
    knots[index].at = snapped(knots[index].at + by);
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
            knots[next].at = snapped(knots[next].at + by * share);
            previous = next;
        }
    }
    level.knots = knots.into();
}

/// Returns a position within a level's limits, to the millimetre.
fn snapped(at: Vector) -> Vector {
    let snap =
        |metres: f32| (metres.clamp(-Level::FARTHEST, Level::FARTHEST) * 1000.0).round() / 1000.0;
    vector(snap(at.x), snap(at.y))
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
        history.edit("Remove a point", |level| level.remove(index));
    }
}

/// Sets the width at one knot. A run of these changes is one undo step.
pub(super) fn set_width(history: &mut History<Level>, index: usize, width: f32) {
    history.edit_merging(MergeKey::new("width"), "Change the width", |level| {
        let mut knots = level.knots.to_vec();
        knots[index].width = allowed_width(width);
        level.knots = knots.into();
    });
}

/// Sets the width at every knot, as one undo step.
pub(super) fn set_every_width(history: &mut History<Level>, width: f32) {
    let width = allowed_width(width);
    history.edit("Change every width", |level| {
        level.knots = level.knots.iter().map(|&knot| Knot { width, ..knot }).collect();
    });
}

/// Returns the nearest width that a knot may have.
fn allowed_width(width: f32) -> f32 {
    width.clamp(*Level::WIDTHS.start(), *Level::WIDTHS.end())
}
