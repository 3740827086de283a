//! A [`Line`], which is the routes that win some rounds in a row, and a [`Chain`], which is the
//! line made of the quickest win of each round in turn.

use std::sync::Arc;

use crate::games::exorcism::{
    analysis::{Budget, Solution},
    rules::{Event, Input, State},
};

/// The work that a chain may take in all, as a multiple of what one of its rounds may.
const ROUND_BUDGETS_PER_CHAIN: usize = 3;

/// The inputs that win some rounds in a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// The inputs of each round. The last of each is the killing shot.
    routes: Vec<Arc<[Input]>>,
}

impl Line {
    /// Plays `inputs` from `start`, and returns the line of the rounds that they win. It stops at
    /// an input that is refused, and leaves out an unfinished round.
    pub fn played(start: &State, inputs: &[Input]) -> Self {
        let mut state = start.clone();
        let mut line = Self::default();
        let mut round_start = 0;
        for (index, &input) in inputs.iter().enumerate() {
            let Ok(events) = state.advance(input) else { break };
            if events.iter().any(|event| matches!(event, Event::RoundWon { .. })) {
                line.routes.push(inputs[round_start..=index].into());
                round_start = index + 1;
            }
        }
        line
    }

    /// Returns this line with one more round.
    pub(super) fn followed_by(&self, route: &[Input]) -> Self {
        let mut longer = self.clone();
        longer.routes.push(route.into());
        longer
    }

    /// Returns the line cut down to its first `rounds` rounds.
    pub fn first_rounds(mut self, rounds: usize) -> Self {
        self.routes.truncate(rounds);
        self
    }

    /// Returns the inputs of each round.
    pub fn routes(&self) -> &[Arc<[Input]>] {
        &self.routes
    }

    /// Returns the number of rounds that it wins.
    pub fn rounds(&self) -> usize {
        self.routes.len()
    }

    /// Returns the number of steps in each round.
    pub fn round_steps(&self) -> Vec<usize> {
        self.routes.iter().map(|route| route.len()).collect()
    }

    /// Returns the number of steps in all.
    pub fn steps(&self) -> usize {
        self.routes.iter().map(|route| route.len()).sum()
    }

    /// Returns the inputs of all its rounds, end to end.
    pub fn inputs(&self) -> Vec<Input> {
        self.routes.concat()
    }

    /// Returns the state at which each of its rounds begins, and then the one after the last.
    pub fn round_starts(&self, start: &State) -> Vec<State> {
        let mut starts = vec![start.clone()];
        for route in &self.routes {
            starts.push(state_after(&starts[starts.len() - 1], route));
        }
        starts
    }

    /// Returns whether it wins more rounds than another line, or as many in fewer steps.
    pub fn is_better_than(&self, other: &Self) -> bool {
        (self.rounds(), other.steps()) > (other.rounds(), self.steps())
    }
}

/// Returns the state after playing a route from `start`, where it must be legal.
pub(super) fn state_after(start: &State, route: &[Input]) -> State {
    let mut state = start.clone();
    for &input in route {
        state.step(input).expect("a route is legal where it was found");
    }
    state
}

/// The reason why a chain has no more rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChainEnd {
    /// It has every round that was asked for.
    Complete,
    /// It is proved that the round after its last cannot be won.
    Unwinnable,
    /// The budget ran out.
    Unknown,
}

/// The quickest win of each round in turn, as repeated calls of the solver give them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    pub line: Line,
    pub end: ChainEnd,
    /// Whether each of its routes is proved to be the quickest.
    pub is_exact: bool,
}

impl Chain {
    /// Solves up to `rounds` rounds from `start`. Each may use the whole budget, and all of them
    /// together [`ROUND_BUDGETS_PER_CHAIN`] times as much.
    pub fn find(start: &State, rounds: usize, budget: Budget<'_>) -> Self {
        Self::find_spending(
            start,
            rounds,
            budget.work(),
            &mut budget.times(ROUND_BUDGETS_PER_CHAIN),
        )
    }

    /// Solves up to `rounds` rounds from `start`, and takes the work off `budget`. Each round may
    /// use at most `round_work` units.
    pub fn find_spending(
        start: &State,
        rounds: usize,
        round_work: usize,
        budget: &mut Budget<'_>,
    ) -> Self {
        let mut chain = Self { line: Line::default(), end: ChainEnd::Complete, is_exact: true };
        let mut state = start.clone();
        for round in 1..=rounds {
            match budget.lend_up_to(round_work, |share| state.solve_below(usize::MAX, share)) {
                Solution::Solved { inputs, optimal } => {
                    if round < rounds {
                        state = state_after(&state, &inputs);
                    }
                    chain.line.routes.push(inputs.into());
                    chain.is_exact &= optimal;
                }
                Solution::Impossible => return Self { end: ChainEnd::Unwinnable, ..chain },
                Solution::Unknown => return Self { end: ChainEnd::Unknown, ..chain },
            }
        }
        chain
    }
}
