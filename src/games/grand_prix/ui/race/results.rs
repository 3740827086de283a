//! The words on the card at the end of a race.

use crate::{
    engine::wording::{capitalise, format_milliseconds},
    games::grand_prix::{analysis::MedalTimes, rules::State, ui::palette::CAR_NAMES},
};

/// Returns the card's title. `names` are those of the drivers.
pub(super) fn title(state: &State, names: &[String; 2]) -> String {
    match state.winner() {
        Some(car) if state.cars.len() == 2 => format!("{} wins", names[car]),
        _ => "Chequered flag".into(),
    }
}

/// Returns the card's text: each car's race and best lap, and then the medal times.
pub(super) fn summary(state: &State, names: &[String; 2], medals: MedalTimes) -> String {
    let mut lines = Vec::new();
    for (index, car) in state.cars.iter().enumerate() {
        lines.push(race_result(state, index, &names[index]));
        lines.push(lap_result(car.timing.best_lap(), medals));
    }
    lines.push(format!("Medal times: {}", medals.list()));
    lines.join("\n")
}

/// Returns a line with a car's driver, its race time and its penalties.
fn race_result(state: &State, car: usize, name: &str) -> String {
    let driver = format!("{name} ({})", CAR_NAMES[car].to_lowercase());
    let Some(total) = state.total_time(car) else { return format!("{driver}: retired") };
    let penalty_seconds = state.cars[car].timing.penalty as f32 / 1000.0;
    format!("{driver}: {}, with {penalty_seconds:.1} s of penalties", format_milliseconds(total))
}

/// Returns a line with a best lap, its medal, and how far it is from the next.
fn lap_result(best_lap: Option<u32>, medals: MedalTimes) -> String {
    let Some(best) = best_lap else { return "No lap counted, so there is no medal".into() };
    let earned = medals.earned(best).map_or("no", |medal| medal.name());
    let mut line = format!("Best lap {}: {earned} medal.", format_milliseconds(best));
    if let Some(next) = medals.next(best) {
        let seconds = (best - medals.milliseconds(next)) as f32 / 1000.0;
        line += &format!(" {} is {seconds:.3} s quicker.", capitalise(next.name()));
    }
    line
}
