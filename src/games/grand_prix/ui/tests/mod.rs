//! Tests of the editor and the race, through the real widgets.

mod editor;
mod pack;
mod race;

use std::f32::consts::TAU;

use crate::app::tests::driver::Driver;

/// Opens a circular track of 12 knots and radius 70 m, which a third of full lock nearly holds at a
/// gentle pace.
fn open_circle(laps: u32) -> Driver {
    let points: String = (0..12u8)
        .map(|nth| f32::from(nth) * TAU / 12.0)
        .map(|angle| format!("({:.1}, {:.1}, 30.0),", 70.0 * angle.cos(), 70.0 * angle.sin()))
        .collect();
    Driver::with_fields(&format!("game: \"grand-prix\", laps: {laps}, points: [{points}]"))
}
