//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use crate::formats::BuiltInLevels;

/// Steps a game of Starfall with about 1,000 things in the sky, from the same moment each time. Gives their number.
pub fn crowded_starfall() -> impl FnMut() -> usize {
    use crate::games::starfall::rules::{Input, Level, Starfall, State, Wave};
    let starter = Starfall::starter();
    let wave = Wave {
        slots: crate::games::starfall::rules::SLOTS.area().cells().collect(),
        ..starter.waves[0].clone()
    };
    let mut start = State::new(&Level { waves: vec![wave; 10], ..starter }, 1, 0).unwrap();
    while start.ticks < 900 {
        start.ship.invulnerable_steps = 2;
        start.step(Input::WAIT).unwrap();
    }
    start.step(Input { fire: true, ..Input::WAIT }).unwrap();
    // Every shot misses, which is the most work.
    let shots = (0..250u8).map(|nth| {
        let mut shot = start.shots[0];
        shot.position = crate::engine::vector(nth.into(), 250.0);
        shot
    });
    (start.enemy_shots, start.shots, start.ship.invulnerable_steps) =
        (shots.clone().collect(), shots.collect(), 0);
    move || {
        let mut state = start.clone();
        state.step(Input::WAIT).unwrap();
        state.enemies.len() + state.shots.len() + state.enemy_shots.len()
    }
}
