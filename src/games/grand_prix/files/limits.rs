//! The limits that a track's points must keep to, in whichever format they are read.

use crate::{
    engine::wording::group_digits,
    games::grand_prix::rules::{Crossing, Knot, Level},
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

/// Checks that each knot is within the limits, and that there are not too many.
pub(super) fn check_knots(knots: &[Knot]) -> Result<(), String> {
    for (knot, number) in knots.iter().zip(1..) {
        if let Some(fault) = knot_fault(knot) {
            return Err(format!("point {number} {fault}"));
        }
    }
    if knots.len() > Level::MOST_KNOTS {
        return Err(too_many_points());
    }
    Ok(())
}

/// Checks that each of some places, which count in knots from 0, lies on a track of `count` knots.
pub(super) fn check_places(places: &[f32], count: usize) -> Result<(), String> {
    let count = count.max(1) as f32;
    match places.iter().find(|place| !(0.0..=count).contains(*place)) {
        Some(place) => Err(format!("{place} is not a place among the {count} points")),
        None => Ok(()),
    }
}

/// Checks the places of the bridges of a track of `count` knots, and that there are not too many.
pub(super) fn check_bridges(places: &[f32], count: usize) -> Result<(), String> {
    if places.len() > Crossing::MOST {
        return Err(format!("past the limit of {} bridges", Crossing::MOST));
    }
    check_places(places, count)
}
