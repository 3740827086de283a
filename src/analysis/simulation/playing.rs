//! What a game provides so that bots can judge its levels, and the playing of one simulated game.

use super::{Ending, Failure, PlayedGame, Reserve, Skill, Spot};
use crate::{
    analysis::{Analysis, Bot},
    engine::{GameResult, Job, TICKS_PER_SECOND, Vector},
    language::Phrase,
};

/// The most work in a game, as the sum of the crowd over its steps. It is ten minutes of a crowd of
/// 300, so that only a huge level is stopped by it.
pub(super) const WORK_LIMIT: usize = 36_000 * 300;
/// The fewest steps between two setbacks. A burst of blows counts as one.
const SETBACK_GAP: usize = TICKS_PER_SECOND as usize / 2;

/// A real-time game whose levels are judged by bots that make mistakes.
pub(crate) trait Simulated: Analysis {
    /// Returns a function that makes a bot of a skill, from the seed of its mistakes. Work that all
    /// the games on a level share, such as finding a route, is done once here. Each game has a seed
    /// of its own, so that work must not depend on chance.
    fn bot_maker(start: &Self::State) -> impl Fn(Skill, u64) -> Bot<Self> + Send + Sync;

    /// Returns whether a level has no end to win.
    fn is_endless(_level: &Self::Level) -> bool {
        false
    }

    /// Returns whether a game that is over counts as won by the bot.
    fn is_won(state: &Self::State) -> bool {
        Self::outcome(state).result == GameResult::Won { seat: 0 }
    }

    /// Returns what the winner of a game has left to lose, if the game has such a thing.
    fn reserve(state: &Self::State) -> Option<Reserve>;

    /// Returns where the first player is.
    fn spot(state: &Self::State) -> Spot;

    /// Returns whether an event is a setback for the first player, such as a wound.
    fn is_setback(event: &Self::Event) -> bool;

    /// Returns where a setback happened, if that is not where the first player is.
    fn place_of(_setback: &Self::Event) -> Option<Vector> {
        None
    }

    /// Returns why a game that is over was not won, as words that follow "The bot", such as
    /// "starves".
    fn cause_of_loss(state: &Self::State) -> Phrase;

    /// Returns the number of things that move, as a measure of the work in a step.
    fn crowd(_state: &Self::State) -> usize {
        1
    }
}

/// Lets a bot play from a state until the game ends, or reaches the limit of time or uses up
/// `work_left`. `on_input` is given each input. Returns `None` if the job is cancelled.
pub(super) fn play<G: Simulated>(
    mut state: G::State,
    mut bot: Bot<G>,
    work_left: &mut usize,
    job: &Job,
    mut on_input: impl FnMut(G::Input),
) -> Option<PlayedGame> {
    let mut failures: Vec<Failure> = Vec::new();
    let mut steps = 0;
    while !G::is_over(&state) && steps < G::STEP_LIMIT.steps && *work_left > 0 {
        if job.is_cancelled() {
            return None;
        }
        let input = bot(&state);
        // A setback may move the player, so its place is taken before the step.
        let spot = G::spot(&state);
        let Ok(events) = G::step(&mut state, input) else { break };
        on_input(input);
        steps += 1;
        *work_left = work_left.saturating_sub(G::crowd(&state).max(1));
        let is_new = failures.last().is_none_or(|last| steps >= last.step + SETBACK_GAP);
        if is_new && let Some(setback) = events.iter().find(|event| G::is_setback(event)) {
            let spot = Spot { at: G::place_of(setback).or(spot.at), ..spot };
            failures.push(Failure { spot, step: steps, is_loss: false });
        }
    }
    let ending = if !G::is_over(&state) {
        Ending::Stopped
    } else if G::is_won(&state) {
        Ending::Won(G::reserve(&state))
    } else {
        failures.push(Failure { spot: G::spot(&state), step: steps, is_loss: true });
        Ending::Lost(G::cause_of_loss(&state))
    };
    Some(PlayedGame { ending, steps, score: G::outcome(&state).score, failures })
}
