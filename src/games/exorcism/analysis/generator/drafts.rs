//! Making a candidate level whose round 1 can be won from every spawn.
//!
//! A *draft* here is one such candidate. Each *try* at it places a new ghost and new spawns. A try
//! fails if some spawn cannot win round 1, or wins it in too few steps.

use strum::VariantArray;

use super::{Recipe, Style, patrol::plan_patrol, spawns::choose_spawns};
use crate::{
    engine::{Job, Rng},
    games::exorcism::{
        analysis::solver::{Budget, Prospects},
        rules::{Level, State, Tape, script::edit},
    },
    grid::{Cell, Pose, Room, Symmetry},
};

/// The number of failed tries after which a new room is laid out.
const TRIES_PER_ROOM: usize = 16;
/// The number of cells below which a room counts as cramped.
const CRAMPED_CELLS: usize = 100;
/// The number of failed tries after which a win may be one step shorter, and so on again.
const TRIES_PER_CONCESSION: usize = 400;
/// The same as [`TRIES_PER_CONCESSION`], for a cramped room.
const CRAMPED_TRIES_PER_CONCESSION: usize = 16;

impl Recipe {
    /// Returns this recipe's draft with the given `number`, or `None` if the job is cancelled. The
    /// number picks the random stream, so each gives a different level.
    ///
    /// It tries ghosts and spawns until round 1 can be won from every spawn, and not too quickly.
    pub(super) fn draft(self, number: usize, job: &Job) -> Option<Level> {
        let stream = number * Style::VARIANTS.len() + self.style as usize;
        let mut rng = Rng::stream(self.seed, stream as u64);
        let mut room = self.style.lay_out(self.size, &mut rng);
        let mut failures = 0;
        while !job.is_cancelled() {
            if failures % TRIES_PER_ROOM == TRIES_PER_ROOM - 1 {
                room = self.style.lay_out(self.size, &mut rng);
            }
            if let Some(level) = self.populate(&room, &mut rng)
                && every_spawn_wins(&level, self.shortest_win_after(failures), job)
            {
                return Some(level);
            }
            failures += 1;
        }
        None
    }

    /// Returns the fewest steps that a win must take, after some failed tries.
    ///
    /// A cramped room cannot offer a long hunt, so failures lower the demand.
    fn shortest_win_after(self, failures: usize) -> usize {
        let is_cramped = self.size.cell_count() < CRAMPED_CELLS;
        let tries = if is_cramped { CRAMPED_TRIES_PER_CONCESSION } else { TRIES_PER_CONCESSION };
        self.difficulty.tuning().shortest_win.saturating_sub(failures / tries)
    }

    /// Returns a level with a new ghost and spawns in `room`, or `None` if it has no free cell.
    fn populate(self, room: &Room, rng: &mut Rng) -> Option<Level> {
        let tuning = self.difficulty.tuning();
        let is_arena = self.style == Style::Arena;
        let home = if is_arena {
            room.nearest_free(Cell::new(room.size().width / 2, room.size().height / 2))?
        } else {
            room.floor().nth(rng.below(room.floor().count()))?
        };
        let ghost = Pose { at: home, facing: room.most_open_direction(home) };
        let actions = plan_patrol(room, ghost, tuning, rng);
        let tape = Tape::record(room, ghost, actions.iter().copied());
        let spawn_count = tuning.spawns.max(self.players.get() + 1);
        let symmetry = if is_arena { Symmetry::MirrorBoth } else { Symmetry::Off };
        Some(Level {
            notes: self.level_notes().into(),
            players: self.players,
            spawns: choose_spawns(room, &tape, spawn_count, symmetry, rng),
            ghost: Some(ghost),
            script: edit::written(&actions).into(),
            ..Level::of_room(&self.level_name(), room.clone())
        })
    }
}

/// Returns whether a level is playable, and each spawn wins round 1 in `min_steps` steps or more.
pub(super) fn every_spawn_wins(level: &Level, min_steps: usize, job: &Job) -> bool {
    let Ok(state) = State::new(level) else { return false };
    let prospects = Prospects::of(&state, Budget::QUICK.until(job));
    let mut wins = prospects.starts().iter().map(|start| start.prospect.steps_to_win());
    wins.all(|win| win.is_some_and(|steps| steps >= min_steps))
}
