//! The words on the card at the end of a race.

use crate::{
    engine::wording::format_milliseconds,
    games::grand_prix::{analysis::MedalTimes, rules::State, ui::palette::CAR_NAMES},
    language::decimal,
};

/// Returns the card's title. `names` are those of the drivers.
pub(super) fn title(state: &State, names: &[String; 2]) -> String {
    match state.winner() {
        Some(car) if state.cars.len() == 2 => tr!("grand-prix-result-winner", name = &names[car]),
        _ => tr!("grand-prix-result-flag").into(),
    }
}

/// Returns the card's text: each car's race and best lap, and then the medal times.
pub(super) fn summary(state: &State, names: &[String; 2], medals: MedalTimes) -> String {
    let mut lines = Vec::new();
    for (index, car) in state.cars.iter().enumerate() {
        lines.push(race_result(state, index, &names[index]));
        lines.push(lap_result(car.timing.best_lap(), medals));
    }
    lines.push(tr!("grand-prix-result-medal-times", times = medals.list()));
    lines.join("\n")
}

/// Returns a line with a car's driver, its race time and its penalties.
fn race_result(state: &State, car: usize, name: &str) -> String {
    let colour = CAR_NAMES[car];
    let Some(total) = state.total_time(car) else {
        return tr!("grand-prix-result-retired", name, colour);
    };
    let penalties = decimal(state.cars[car].timing.penalty as f32 / 1000.0, 1);
    tr!("grand-prix-result-race", name, colour, time = format_milliseconds(total), penalties)
}

/// Returns a line with a best lap, its medal, and how far it is from the next.
fn lap_result(best_lap: Option<u32>, medals: MedalTimes) -> String {
    let Some(best) = best_lap else { return tr!("grand-prix-result-no-lap").into() };
    let time = format_milliseconds(best);
    let line = match medals.earned(best) {
        Some(medal) => tr!("grand-prix-result-medal", time, medal = medal.label()),
        None => tr!("grand-prix-result-no-medal", time),
    };
    let Some(next) = medals.next(best) else { return line };
    let seconds = decimal((best - medals.milliseconds(next)) as f32 / 1000.0, 3);
    format!("{line} {}", tr!("grand-prix-result-next-medal", medal = next.label(), seconds))
}
