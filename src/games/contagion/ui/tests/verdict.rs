//! Tests of the simulated verdict and the pins in a city's editor.

use super::{ContagionUi, LANE};
use crate::{app::tests::driver::Driver, games::contagion::rules::Level};

/// Returns the level being edited.
fn level(app: &Driver) -> &Level {
    app.session::<ContagionUi>().history.level()
}

/// Plays the lane until the scooter is eaten, pins that game, and returns to the editor.
fn pin_a_meal() -> Driver {
    let mut app = Driver::with_fields(LANE);
    app.keys("F5");
    app.wait(1.1);
    app.hold_key("Space", 0.5);
    app.click("Pin this game");
    app.await_text("Pinned “");
    app.keys("F5");
    app
}

#[test]
fn a_game_is_pinned_by_its_score_energy_and_form() {
    let app = pin_a_meal();
    let names: Vec<_> = level(&app).pins[0].milestones.figures.keys().collect();
    assert_eq!(names, ["energy", "form", "score"]);
}

#[test]
fn an_edit_that_keeps_her_from_growing_breaks_the_pin() {
    let mut app = pin_a_meal();
    app.click("Growth of the stray");
    app.answer("75");
    app.await_text("breaks at step");
}
