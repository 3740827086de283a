//! The words on the card at the end of a race.

use crate::{
    engine::wording::format_milliseconds,
    games::grand_prix::{rules::State, ui::palette::CAR_NAMES},
};

/// Returns the card's title.
pub(super) fn title(state: &State) -> &'static str {
    if state.cars.len() == 1 {
        "Chequered flag"
    } else if state.winner() == Some(0) {
        "Red wins"
    } else {
        "Blue wins"
    }
}

/// Returns the card's text: a line for each car, and one that explains the time at the top.
pub(super) fn summary(state: &State) -> String {
    let mut lines: Vec<String> = (0..state.cars.len()).map(|car| car_result(state, car)).collect();
    let whose = if state.cars.len() == 2 { "Red's" } else { "your" };
    lines.push(format!("The time at the top is {whose} best lap."));
    lines.join("\n")
}

/// Returns a line with a car's race time and its penalties.
fn car_result(state: &State, car: usize) -> String {
    let name = CAR_NAMES[car];
    let Some(total) = state.total_time(car) else { return format!("{name}: retired") };
    let penalty_seconds = state.cars[car].timing.penalty as f32 / 1000.0;
    format!("{name}: {}, with {penalty_seconds:.1} s of penalties", format_milliseconds(total))
}
