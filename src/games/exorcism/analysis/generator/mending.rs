//! Turning a draft's spawns until no round is given away.

use super::drafts::every_spawn_wins;
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::FreeRound,
        rules::{Level, State},
    },
};

/// The most quarter turns that are tried for each spawn.
const TURNS_PER_SPAWN: usize = 4;
/// The fewest steps of a win that is not given away.
const SHORTEST_FAIR_WIN: usize = 2;

/// Returns a level that gives none of its first `rounds` away, or `None` if turning spawns cannot
/// make one. A level that is sound already is returned as it is.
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
