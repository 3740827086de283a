//! Playing a pinned game, to record its milestones or to find where it goes differently.
//!
//! A milestone is a step in which a round was won, a move hit a wall or a player died.

use std::sync::Arc;

use super::{Action, Event, Input, Milestones, Pin, State, script::write_moves};
use crate::{
    engine::Break,
    grid::Cell,
    language::{Message, Phrase},
};

/// The words for the two ways in which one kind of milestone can change.
struct Causes {
    /// The milestone was recorded, and does not happen.
    missing: Phrase,
    /// The milestone happens, and was not recorded.
    extra: Phrase,
}

/// The words for a change in [`Milestones::bumps`].
const BUMP_CAUSES: Causes =
    Causes { missing: phrase!("exorcism-pin-bump-gone"), extra: phrase!("exorcism-pin-bump-new") };
/// The words for a change in [`Milestones::wins`].
const WIN_CAUSES: Causes =
    Causes { missing: phrase!("exorcism-pin-win-gone"), extra: phrase!("exorcism-pin-win-new") };
/// The words for a change in [`Milestones::deaths`].
const DEATH_CAUSES: Causes = Causes {
    missing: phrase!("exorcism-pin-death-gone"),
    extra: phrase!("exorcism-pin-death-new"),
};

impl Pin {
    /// Pins the game that `inputs` play from `start`, a game's first state. They must be legal.
    pub fn new(name: String, start: &State, inputs: &[Input]) -> Self {
        let milestones = Arc::new(Playback::of(start, inputs).milestones);
        Self { name, moves: write_moves(inputs).into(), milestones }
    }

    /// Plays the game from `start`, and returns where it first differs from its recording, or
    /// `None` if it plays as it did.
    pub fn first_break(&self, start: &State) -> Option<Break> {
        let Playback { milestones: actual, refusal } = match self.inputs() {
            Ok(inputs) => Playback::of(start, &inputs),
            Err(cause) => return Some(Break { step: 0, cause }),
        };
        let recorded = &self.milestones;
        let breaks = [
            refusal,
            first_change(&recorded.bumps, &actual.bumps, BUMP_CAUSES),
            first_change(&recorded.wins, &actual.wins, WIN_CAUSES),
            first_change(&recorded.deaths, &actual.deaths, DEATH_CAUSES),
            lost_victory(recorded, &actual, start),
        ];
        breaks.into_iter().flatten().min_by_key(|found| found.step)
    }
}

/// The result of playing inputs for as long as they are legal.
struct Playback {
    milestones: Milestones,
    /// The step that was refused and the reason, if one was.
    refusal: Option<Break>,
}

impl Playback {
    /// Plays `inputs` from `start`, and notes the milestones up to any input that is refused.
    fn of(start: &State, inputs: &[Input]) -> Self {
        let mut state = start.clone();
        let mut milestones = Milestones::default();
        for (&input, step) in inputs.iter().zip(1..) {
            let cell_before = actor_cell(&state, input);
            let events = match state.advance(input) {
                Ok(events) => events,
                Err(refusal) => {
                    let cause = if state.is_won() {
                        message!("exorcism-pin-goal-lower", count = state.score())
                    } else {
                        Message::of(refusal)
                    };
                    return Self { milestones, refusal: Some(Break { step, cause }) };
                }
            };
            let is_move = matches!(input.action(), Action::Move(_));
            if is_move && actor_cell(&state, input) == cell_before {
                milestones.bumps.push(step);
            }
            milestones.is_won = state.is_won();
            for event in events {
                match event {
                    Event::RoundWon { .. } => milestones.wins.push(step),
                    Event::PlayerKilled { .. } => milestones.deaths.push(step),
                    Event::PlayerFired { .. } | Event::GhostKilled { .. } => {}
                }
            }
        }
        Self { milestones, refusal: None }
    }
}

/// Returns the cell of the player who acts in `input`, if there is such a player.
fn actor_cell(state: &State, input: Input) -> Option<Cell> {
    let player = state.players().nth(input.actor()?)?;
    Some(player.pose.at)
}

/// Returns the break at a game's winning shot, if it won its level and no longer does. `start` is
/// the game's first state.
fn lost_victory(recorded: &Milestones, actual: &Milestones, start: &State) -> Option<Break> {
    if !recorded.is_won || actual.is_won {
        return None;
    }
    let cause = match start.level().goal {
        Some(goal) => {
            message!("exorcism-pin-goal-higher", count = goal.rounds)
        }
        None => message!("exorcism-pin-goal-gone"),
    };
    Some(Break { step: *recorded.wins.last()?, cause })
}

/// Compares the recorded and the actual steps of one kind of milestone, and returns the break at
/// the first step that only one of them has.
fn first_change(recorded: &[usize], actual: &[usize], causes: Causes) -> Option<Break> {
    let shared = recorded.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let missing = recorded.get(shared).map(|&step| Break { step, cause: causes.missing.into() });
    let extra = actual.get(shared).map(|&step| Break { step, cause: causes.extra.into() });
    missing.into_iter().chain(extra).min_by_key(|found| found.step)
}
