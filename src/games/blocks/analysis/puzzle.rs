//! A search through every way to place a few pieces.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    bot::merit,
    reach::{Footprint, landings},
};
use crate::{
    engine::{Place, Problem},
    games::blocks::rules::{
        Ending, Goal, Kind, Level, Phase, State,
        check::{can_empty, can_fill},
        well::Well,
    },
};

/// A longer sequence is no puzzle, and is not searched.
const MOST_PIECES: usize = 10;
/// The positions whose landings are listed before it gives up.
const BUDGET: usize = 4000;
/// The most that the bot takes to try a solution at the level's speed.
const TRIAL_STEPS: u32 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub holds: bool,
    pub footprint: Footprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Solved {
        pieces: usize,
    },
    /// There is a way, but at the level's speed the bot cannot play it.
    TooQuick,
    Impossible,
    Unknown,
}

impl Answer {
    /// None for a level that is no puzzle, or has errors.
    pub fn of(level: &Level) -> Option<Self> {
        let (mut state, mut bot) = (State::new(level, 0).ok()?, super::Bot::default());
        let plan = match solve(&state)? {
            Ok(plan) => plan,
            Err(answer) => return Some(answer),
        };
        while level.speed > 0 && state.ticks < TRIAL_STEPS && state.step(bot.choose(&state)).is_ok()
        {
        }
        Some(if state.ending().is_some_and(|ending| ending != Ending::Won) {
            Self::TooQuick
        } else {
            Self::Solved { pieces: plan.len() }
        })
    }

    pub fn problem(self) -> Option<Problem> {
        let (code, message) = match self {
            Self::Impossible => ("unwinnable", "No way of placing these pieces meets the goal"),
            Self::TooQuick => {
                ("too-quick", "There is a solution, but at this speed the bot cannot play it")
            }
            Self::Solved { .. } | Self::Unknown => return None,
        };
        Some(Problem::warning(code, message, Place::Level))
    }
}

/// The placements that win, the last one first.
pub(super) fn solve(state: &State) -> Option<Result<Vec<Placement>, Answer>> {
    state
        .pieces_left()
        .filter(|&pieces| pieces <= MOST_PIECES && state.level().goal != Goal::Endless)?;
    let mut search = Search { seen: HashSet::new() };
    // Points for dropping are left out, so a goal of points is never proved to be out of reach.
    let is_exact = !matches!(state.level().goal, Goal::Score(_));
    let plan = search.from(state);
    Some(plan.ok_or(if is_exact && search.seen.len() < BUDGET {
        Answer::Impossible
    } else {
        Answer::Unknown
    }))
}

struct Search {
    seen: HashSet<(Well, Option<Kind>, usize, u64)>,
}

impl Search {
    fn from(&mut self, state: &State) -> Option<Vec<Placement>> {
        if let Some(ending) = state.ending() {
            return (ending == Ending::Won).then(Vec::new);
        }
        let (well, pieces) = (&state.stack.well, state.pieces_left()?);
        let (has_hope, score) = match state.level().goal {
            Goal::Lines(lines) => (can_fill(well, (lines - state.tally.lines) as usize, pieces), 0),
            Goal::Clear => (can_empty(well, pieces), 0),
            Goal::Score(_) | Goal::Endless => (true, state.tally.score),
        };
        if !has_hope
            || self.seen.len() >= BUDGET
            || !self.seen.insert((*well, state.held, pieces, score))
        {
            return None;
        }
        let mut swapped = state.clone();
        let turns = [Some((false, state)), swapped.hold().then_some((true, &swapped))];
        let mut choices = Vec::new();
        for (holds, state) in turns.into_iter().flatten() {
            let found = state
                .piece()
                .into_iter()
                .flat_map(|piece| landings(piece, state.level().rules, well, true));
            choices.extend(found.map(|landing| (holds, state, landing)));
        }
        choices.sort_by_cached_key(|(.., landing)| Reverse(merit(landing.piece, well)));
        choices.into_iter().find_map(|(holds, state, landing)| {
            let mut next = state.clone();
            next.lock(landing.piece, &mut Vec::new());
            if let Phase::Settling(_) = next.phase {
                next.settle();
            }
            let mut plan = self.from(&next)?;
            plan.push(Placement { holds, footprint: landing.footprint });
            Some(plan)
        })
    }
}
