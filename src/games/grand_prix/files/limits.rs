//! The limits that a track's points must keep to, in whichever format they are read.

use crate::{
    games::grand_prix::rules::{Crossing, Knot, Level},
    language::Message,
};

/// Returns what is wrong with a knot, which is one of a track's points, if anything. `point` is
/// what the sentence calls it, such as "point 3".
pub(super) fn knot_fault(
    &Knot { at, width }: &Knot,
    point: impl Fn() -> Message,
) -> Option<Message> {
    let is_in_range = |metres: f32| metres.abs() <= Level::FARTHEST;
    if !is_in_range(at.x) || !is_in_range(at.y) {
        return Some(message!(
            "grand-prix-file-too-far",
            point = point(),
            limit = Level::FARTHEST as u32
        ));
    }
    if !Level::WIDTHS.contains(&width) {
        let [width, least, most] =
            [width, *Level::WIDTHS.start(), *Level::WIDTHS.end()].map(|metres| metres.to_string());
        return Some(message!("grand-prix-file-width", point = point(), width, least, most));
    }
    None
}

/// Returns the reason for refusing a file that has too many points.
pub(super) fn too_many_points() -> Message {
    message!("grand-prix-file-too-many-points", limit = Level::MOST_KNOTS)
}

/// Checks that each knot is within the limits, and that there are not too many.
pub(super) fn check_knots(knots: &[Knot]) -> Result<(), Message> {
    for (knot, number) in knots.iter().zip(1_usize..) {
        let point = || message!("grand-prix-file-point", number = number.to_string());
        if let Some(fault) = knot_fault(knot, point) {
            return Err(fault);
        }
    }
    if knots.len() > Level::MOST_KNOTS {
        return Err(too_many_points());
    }
    Ok(())
}

/// Checks that each of some places, which count in knots from 0, lies on a track of `count` knots.
pub(super) fn check_places(places: &[f32], count: usize) -> Result<(), Message> {
    let count = count.max(1) as f32;
    match places.iter().find(|place| !(0.0..=count).contains(*place)) {
        Some(place) => Err(message!(
            "grand-prix-file-place",
            place = place.to_string(),
            count = count.to_string()
        )),
        None => Ok(()),
    }
}

/// Checks the places of the bridges of a track of `count` knots, and that there are not too many.
pub(super) fn check_bridges(places: &[f32], count: usize) -> Result<(), Message> {
    if places.len() > Crossing::MOST {
        return Err(message!("grand-prix-file-too-many-bridges", limit = Crossing::MOST));
    }
    check_places(places, count)
}
