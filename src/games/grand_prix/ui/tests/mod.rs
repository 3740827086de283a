//! Tests of the editor and the race, through the real widgets.

mod bridges;
mod clipboard;
mod editor;
mod garage;
mod languages;
mod looks;
mod pack;
mod race;
mod verdict;

use std::f32::consts::TAU;

use egui::Pos2;

use super::game_ui::GrandPrixUi;
use crate::{
    app::tests::driver::Driver,
    formats::LevelFormat,
    games::grand_prix::rules::{GrandPrix, Level},
};

/// Opens a circular track of 12 knots and radius 70 m, which a third of full lock nearly holds at a
/// gentle pace.
fn open_circle(laps: u32) -> Driver {
    let points: String = (0..12u8)
        .map(|nth| f32::from(nth) * TAU / 12.0)
        .map(|angle| format!("({:.1}, {:.1}, 30.0),", 70.0 * angle.cos(), 70.0 * angle.sin()))
        .collect();
    Driver::with_fields(&format!("game: \"grand-prix\", laps: {laps}, points: [{points}]"))
}

/// Opens a level in another tab.
fn open_in(app: &mut Driver, level: &Level) {
    std::fs::write(app.path("track.ron"), GrandPrix::write_level(level)).unwrap();
    app.drop_file("track.ron");
}

/// Starts the program, and opens a level.
fn open(level: &Level) -> Driver {
    let mut app = Driver::start();
    open_in(&mut app, level);
    app
}

/// Returns the level as it is shown.
fn level(app: &Driver) -> Level {
    app.session::<GrandPrixUi>().history.level().clone()
}

/// Returns the position of the handle of a knot, which is counted from 1.
fn handle(app: &Driver, number: usize) -> Pos2 {
    app.rect(&format!("Handle {number}")).center()
}
