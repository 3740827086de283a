//! The limits that a track's points must keep to, in whichever format they are read.

use crate::{
    engine::wording::group_digits,
    games::grand_prix::rules::{Knot, Level},
};

/// Returns what is wrong with a knot, which is one of a track's points, if anything. The words are
/// the rest of a sentence about it, such as "is 2 m wide…".
pub(super) fn knot_fault(&Knot { at, width }: &Knot) -> Option<String> {
    let is_in_range = |metres: f32| metres.abs() <= Level::FARTHEST;
    if !is_in_range(at.x) || !is_in_range(at.y) {
        let limit = group_digits(Level::FARTHEST as usize);
        return Some(format!("is not within the limit of {limit} m from the origin"));
    }
    if !Level::WIDTHS.contains(&width) {
        let (least, most) = Level::WIDTHS.into_inner();
        return Some(format!("is {width} m wide, and not from {least} to the limit of {most} m"));
    }
    None
}

/// Returns the reason for refusing a file that has too many points.
pub(super) fn too_many_points() -> String {
    format!("past the limit of {} points", group_digits(Level::MOST_KNOTS))
}
