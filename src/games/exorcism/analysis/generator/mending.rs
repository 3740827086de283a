//! Mending a generated level, by turning its spawns until no round is free.
//!
//! A round is *free*, or given away, if a player wins it by firing from their spawn at once.

use super::drafts::every_spawn_wins;
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::FreeRound,
        rules::{Level, State},
    },
};

/// The number of quarter turns that are allowed in all, for each spawn that the level has.
const TURNS_PER_SPAWN: usize = 4;
/// The fewest steps in which a spawn may win round 1. A win in one step would be free.
const SHORTEST_FAIR_WIN: usize = 2;

/// Turns spawns clockwise until none of the first `rounds` is free, and returns the level. One with
/// no free round is returned as it is.
///
/// Returns `None` if the turns run out, or if after them some spawn cannot win round 1, or wins it
/// at once.
pub(super) fn without_free_rounds(mut level: Level, rounds: usize, job: &Job) -> Option<Level> {
    for turns in 0..=TURNS_PER_SPAWN * level.spawns.len() {
        let Some(&free) = FreeRound::find_all(&State::new(&level).ok()?, rounds).first() else {
            let is_sound = turns == 0 || every_spawn_wins(&level, SHORTEST_FAIR_WIN, job);
            return is_sound.then_some(level);
        };
        let spawn = level.spawns.iter_mut().find(|spawn| **spawn == free.spawn)?;
        spawn.facing = spawn.facing.clockwise();
    }
    None
}
