//! Tricks that win round after round for ever.
//!
//! Ghosts with the same tape act and die as one. So when a round begins with the same set of tapes,
//! the same special ghost and the same turn of spawns as an earlier one, the inputs between the two
//! win again, without end. Finding such a loop is a proof; not finding one is not.

use std::{collections::HashMap, fmt};

use crate::{
    engine::{Job, Rng, wording::counted},
    games::exorcism::{
        analysis::{Budget, Solution},
        rules::{Input, Placement, State, Tape},
    },
    grid::Pose,
};

const TRIES: u64 = 24;
const MOST_ROUNDS: usize = 80;
const BUDGET: Budget<'static> = Budget::of(400_000);

pub(crate) struct Farm {
    lead_in: Vec<Input>,
    trick: Vec<Input>,
    /// The round in which the trick begins, and how many it wins each time.
    pub from_round: usize,
    pub rounds: usize,
}

impl fmt::Display for Farm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (steps, rounds) = (counted(self.steps(), "step"), counted(self.rounds, "round"));
        write!(
            f,
            "It can be farmed: from round {}, a trick of {steps} wins {rounds}, again and again",
            self.from_round
        )
    }
}

impl Farm {
    pub const NONE_FOUND: &str = "No trick that wins for ever was found";

    /// `start` is a game's first state. Under `Random` placement no round comes back.
    pub fn find(start: &State, job: &Job) -> Option<Self> {
        if matches!(start.level().placement, Placement::Random { .. }) {
            return None;
        }
        job.expect(TRIES as usize);
        (0..TRIES).find_map(|attempt| {
            job.advance();
            play_lazily(start.clone(), attempt, job)
        })
    }

    pub fn steps(&self) -> usize {
        self.trick.len()
    }

    /// A game that shows the trick three times over.
    pub fn inputs(&self) -> Vec<Input> {
        self.repeated(3)
    }

    pub(super) fn repeated(&self, times: usize) -> Vec<Input> {
        [self.lead_in.clone(), self.trick.repeat(times)].concat()
    }
}

/// Wins each round by a route that it has used before if it can, which adds no new tape.
fn play_lazily(mut state: State, attempt: u64, job: &Job) -> Option<Farm> {
    let mut rng = Rng::new(attempt);
    let (mut played, mut tapes) = (Vec::new(), Vec::<Tape>::new());
    let mut routes: HashMap<Vec<Pose>, Vec<Vec<Input>>> = HashMap::new();
    let mut seen = HashMap::new();
    while state.round() <= MOST_ROUNDS && !job.is_cancelled() {
        let (level, tape) = (state.level(), state.tape(state.round() - 1));
        let special = tapes.iter().position(|known| known == tape).unwrap_or_else(|| {
            tapes.push(tape.clone());
            tapes.len() - 1
        });
        let deals = level.placement == Placement::InOrder;
        let turn = if deals { state.score() * level.players.get() % level.spawns.len() } else { 0 };
        // The set of tapes only grows, so its size names it.
        let now = (state.round(), played.len());
        if let Some((from_round, step)) = seen.insert((tapes.len(), special, turn), now) {
            let trick = played.split_off(step);
            return Some(Farm { lead_in: played, trick, from_round, rounds: now.0 - from_round });
        }
        let known = routes.entry(state.players().map(|player| player.pose).collect()).or_default();
        let (route, next) =
            match known.iter().find_map(|route| Some((route.clone(), won(&state, route)?))) {
                Some(reused) => reused,
                None => {
                    // Later tries dawdle first, so that each takes another line.
                    let dawdle = if attempt == 0 { 0 } else { rng.below(4) };
                    let found =
                        [dawdle, 0].into_iter().find_map(|waits| new_route(&state, waits, job))?;
                    known.push(found.0.clone());
                    found
                }
            };
        played.extend(route);
        state = next;
    }
    None
}

fn new_route(state: &State, waits: usize, job: &Job) -> Option<(Vec<Input>, State)> {
    let (mut route, mut later) = (vec![Input::WAIT; waits], state.clone());
    route.iter().try_for_each(|&input| later.step(input)).ok()?;
    let Solution::Solved { inputs, .. } = later.solve_within(BUDGET.until(job)) else {
        return None;
    };
    route.extend(inputs);
    won(state, &route).map(|next| (route, next))
}

/// The next round, if the route's last input is the one that ends this round.
fn won(state: &State, route: &[Input]) -> Option<State> {
    let mut next = state.clone();
    route.iter().try_for_each(|&input| next.step(input)).ok()?;
    ((next.round(), next.steps()) == (state.round() + 1, 0)).then_some(next)
}
