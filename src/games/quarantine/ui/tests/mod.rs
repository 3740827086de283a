//! Tests of the game through the window's real widgets.

mod campaign;
mod clipboard;
mod display;
mod editor;
mod importing;
mod languages;
mod playtest;
mod renamed_floors;
mod web_pages;

use super::game_ui::QuarantineUi;
use crate::{app::tests::driver::Driver, games::quarantine::rules::State};

/// The fields of a floor that is cleared by walking to the right, past one survivor.
const HALL: &str = r#"game: "quarantine", quota: 1, room: [".......", ".......", "......."],
    things: [(0, 1, Start), (1, 1, Extinguisher), (3, 1, Survivor(Sound, "It hums.")), (6, 1, Exit)]"#;
/// The seconds from the last card's closing until the officers can move.
const WARM_UP_SECONDS: f64 = 1.1;

/// Returns the state of the floor in play.
fn state(app: &Driver) -> &State {
    app.timeline::<QuarantineUi>().state()
}
