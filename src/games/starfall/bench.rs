//! Entry points to the game's internals for `benches/`. They are not part of the public API.
//!
//! The *sky* is the field of play. A *wave* is a group of enemies, each of which takes a *slot* in
//! the *formation*, the grid in which they line up.

use super::rules::{Input, Level, SLOTS, Starfall, State, Wave};
use crate::{engine::vector, formats::BuiltInLevels};

/// The number of waves, each of which fills every slot of the formation.
const WAVES: usize = 10;
/// The steps that are played first, for the enemies to fly in.
const FLY_IN_STEPS: u32 = 900;
/// The number of the ship's shots, and of the enemies'.
const SHOTS_A_SIDE: u8 = 250;
/// The `y` of every shot. None hits anything there, so each is tested against every enemy.
const SHOT_Y: f32 = 250.0;

/// Returns a function that steps a game with about 1,000 things in the sky, from the same moment
/// each time. That function returns their number.
pub fn crowded_starfall() -> impl FnMut() -> usize {
    let start = crowded_game();
    move || {
        let mut state = start.clone();
        step(&mut state, Input::WAIT);
        state.enemies.len() + state.shots.len() + state.enemy_shots.len()
    }
}

/// Returns a game whose sky is full of enemies, and of both sides' shots.
fn crowded_game() -> State {
    let starter = Starfall::starter();
    let wave = Wave { slots: SLOTS.area().cells().collect(), ..starter.waves[0].clone() };
    let level = Level { waves: vec![wave; WAVES], has_falling_stars: false, ..starter };
    // The game has the seed 1, and begins at the first wave.
    let mut state = State::new(&level, 1, 0).expect("the level has no errors");
    while state.ticks < FLY_IN_STEPS {
        // The step counts this down first, so 2 is the least that keeps the ship safe.
        state.ship.invulnerable_steps = 2;
        step(&mut state, Input::WAIT);
    }
    step(&mut state, Input { fire: true, ..Input::WAIT });

    let mut shot = state.shots[0];
    state.shots.clear();
    for x in 0..SHOTS_A_SIDE {
        shot.position = vector(x.into(), SHOT_Y);
        state.shots.push(shot);
    }
    state.enemy_shots = state.shots.clone();
    state.ship.invulnerable_steps = 0;
    state
}

/// Takes a step in a game that is not over.
fn step(state: &mut State, input: Input) {
    state.step(input).expect("the game is not over");
}
