//! The tests that every game must pass, run on this one.

use super::{
    GrandPrix,
    analysis::{Bot, Line},
    rules::{Controls, Entry, Grid, Input},
};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/grand-prix-v1.replay");
    let mut driver = None;
    check_game::<GrandPrix>(frozen, 10_000, |state, rng| {
        if state.ticks == 0 {
            driver = Some(Bot::new(Line::new(&state.track).into()));
        }
        let grid = Grid { second: Some(Entry::default()), shares_camera: true, ..Grid::default() };
        let erratic = Controls::new(1.0, 0.0, rng.below(3) as f32 - 1.0);
        Input {
            cars: [driver.as_mut().unwrap().choose(state, 0), erratic],
            grid: (state.ticks == 0).then_some(grid),
        }
    });
}
