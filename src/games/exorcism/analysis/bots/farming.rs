//! The search for a *farm*: a way to win an endless level's rounds for ever, by repeating one
//! sequence of inputs, the *trick*.
//!
//! Ghosts with the same tape act and die as one. So when a round begins with the same set of tapes,
//! the same special ghost and the same spawns as an earlier one, the inputs between the two win
//! again, without end. Finding such a loop proves that the level can be farmed. Finding none proves
//! nothing.
//!
//! A tape is the recorded walk that a ghost plays forwards and backwards for ever. The special
//! ghost is the newest one, whose death ends the round.

use std::{collections::HashMap, fmt};

use crate::{
    engine::{Job, Rng},
    games::exorcism::{
        analysis::solver::{Budget, Solution},
        rules::{Input, Placement, State, Tape},
    },
    grid::Pose,
    language::Phrase,
};

/// The number of games that are played in search of a trick.
const ATTEMPTS: u64 = 24;
/// The last round that each of those games is played to.
const MAX_ROUNDS: usize = 80;
/// The most steps that any attempt but the first waits, before it asks the solver for a route.
const MAX_OPENING_WAITS: usize = 3;
/// The solver's budget for each new route, in units of work.
const ROUTE_BUDGET: Budget<'static> = Budget::of(400_000);
/// The number of times that [`Farm::inputs`] plays the trick.
const REPEATS_SHOWN: usize = 3;

/// A way to win for ever, by repeating the same inputs.
pub(crate) struct Farm {
    /// The inputs from the start of the game to the start of the trick.
    lead_in: Vec<Input>,
    /// The inputs to repeat.
    trick: Vec<Input>,
    /// The round in which the trick begins.
    pub from_round: usize,
    /// The number of rounds that the trick wins each time.
    pub rounds: usize,
}

impl Farm {
    /// The message for a level in which [`Self::find`] finds nothing.
    pub const NONE_FOUND: Phrase = phrase!("exorcism-farm-none");

    /// Looks for a trick in the game whose first state is `start`. Returns `None` if none is found,
    /// or the job is cancelled.
    pub fn find(start: &State, job: &Job) -> Option<Self> {
        let level = start.level();
        if level.goal.is_some() || matches!(level.placement, Placement::Random { .. }) {
            // A goal ends the game, and with random spawns the rounds do not repeat.
            return None;
        }
        job.add_parts(ATTEMPTS as usize);
        for attempt in 0..ATTEMPTS {
            job.advance();
            if let Some(farm) = play_until_loop(start.clone(), attempt, job) {
                return Some(farm);
            }
        }
        None
    }

    /// Returns the number of steps in the trick.
    pub fn steps(&self) -> usize {
        self.trick.len()
    }

    /// Returns the inputs of a game that shows the trick a few times over.
    pub fn inputs(&self) -> Vec<Input> {
        self.repeated(REPEATS_SHOWN)
    }

    /// Returns the inputs of a game that plays the trick a number of times.
    pub(super) fn repeated(&self, times: usize) -> Vec<Input> {
        [self.lead_in.clone(), self.trick.repeat(times)].concat()
    }
}

impl fmt::Display for Farm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let round = self.from_round.to_string();
        message!("exorcism-farm", round, steps = self.steps(), count = self.rounds).fmt(f)
    }
}

/// Everything that decides how a round plays. Two rounds of a game with the same key play alike.
#[derive(PartialEq, Eq, Hash)]
struct RoundKey {
    /// The number of different tapes. The set of them only grows, so its size identifies it.
    tapes: usize,
    /// The index among those tapes of the special ghost's.
    special_tape: usize,
    /// The index of player 1's spawn, or 0 if the placement does not use the spawns.
    first_spawn: usize,
}

impl RoundKey {
    /// Returns the key of a round, and adds its special ghost's tape to `tapes` if it is new.
    fn of(state: &State, tapes: &mut Vec<Tape>) -> Self {
        let tape = state.tape(state.special_ghost());
        let special_tape = tapes.iter().position(|known| known == tape).unwrap_or(tapes.len());
        if special_tape == tapes.len() {
            tapes.push(tape.clone());
        }
        let level = state.level();
        let first_spawn = match level.placement {
            Placement::InOrder => state.score() * level.players.get() % level.spawns.len(),
            Placement::Random { .. } | Placement::Safest => 0,
        };
        Self { tapes: tapes.len(), special_tape, first_spawn }
    }
}

/// The point of a game at which a round began.
struct RoundStart {
    round: usize,
    /// The number of inputs that were played before it.
    inputs_before: usize,
}

/// A route that ends a round, and the start of the round that follows.
struct Win {
    route: Vec<Input>,
    next_round: State,
}

/// Plays one game until a round has the same [`RoundKey`] as an earlier one, and returns the loop.
/// Returns `None` if no win of a round is found, [`MAX_ROUNDS`] pass, or the job is cancelled.
///
/// It wins each round by a route that it has used before if it can, since that adds no new tape.
/// `attempt` numbers the game from 0, and seeds the waits before each new route.
fn play_until_loop(mut state: State, attempt: u64, job: &Job) -> Option<Farm> {
    let mut rng = Rng::new(attempt);
    let mut played = Vec::new();
    let mut tapes = Vec::new();
    let mut round_starts = HashMap::new();
    let mut routes_by_poses: HashMap<Vec<Pose>, Vec<Vec<Input>>> = HashMap::new();
    while state.round() <= MAX_ROUNDS && !job.is_cancelled() {
        let start = RoundStart { round: state.round(), inputs_before: played.len() };
        if let Some(earlier) = round_starts.insert(RoundKey::of(&state, &mut tapes), start) {
            let trick = played.split_off(earlier.inputs_before);
            let rounds = state.round() - earlier.round;
            return Some(Farm { lead_in: played, trick, from_round: earlier.round, rounds });
        }
        let poses = state.players().map(|player| player.pose).collect();
        let known_routes = routes_by_poses.entry(poses).or_default();
        let win = match known_routes.iter().find_map(|route| win_by(&state, route)) {
            Some(win) => win,
            None => {
                // Later attempts wait first, so that each finds different routes.
                let waits = if attempt == 0 { 0 } else { rng.below(MAX_OPENING_WAITS + 1) };
                let win = find_win(&state, waits, job).or_else(|| find_win(&state, 0, job))?;
                known_routes.push(win.route.clone());
                win
            }
        };
        played.extend(win.route);
        state = win.next_round;
    }
    None
}

/// Asks the solver for a win that begins with a number of waits.
fn find_win(state: &State, waits: usize, job: &Job) -> Option<Win> {
    let mut route = vec![Input::WAIT; waits];
    let after_waits = state_after(state, &route)?;
    let Solution::Solved { inputs, .. } = after_waits.solve_within(ROUTE_BUDGET.until(job)) else {
        return None;
    };
    route.extend(inputs);
    win_by(state, &route)
}

/// Plays a route, and returns the win if its last input is the one that ends this round.
fn win_by(state: &State, route: &[Input]) -> Option<Win> {
    let next_round = state_after(state, route)?;
    let has_just_won = next_round.round() == state.round() + 1 && next_round.steps() == 0;
    has_just_won.then(|| Win { route: route.to_vec(), next_round })
}

/// Returns the state after some inputs, or `None` if one of them is refused.
fn state_after(state: &State, inputs: &[Input]) -> Option<State> {
    let mut state = state.clone();
    for &input in inputs {
        state.step(input).ok()?;
    }
    Some(state)
}
