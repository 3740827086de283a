//! The prospects of a level's spawns: whether a lone player can win a round from each, and in how
//! many steps. A spawn that is hopeless, or wins at once, gets a warning.
//!
//! A *start* is a pose in which a player begins a round: a spawn, or a cell that the level's
//! placement chose.

use std::ops::RangeInclusive;

use super::{Budget, solve::solve_for};
use crate::{
    engine::{Place, Problem},
    games::exorcism::rules::{Placement, State},
    grid::Pose,
    language::Message,
};

/// The most starts that are searched from. Any later ones are left out.
const MAX_STARTS: usize = 64;

/// The best that a lone player can do in a round from one pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// The player can win, and needs this many steps.
    Wins { steps: usize },
    /// Whatever the player does, they are shot by this step.
    Doomed { step: usize },
    /// The player can live for ever, but can never hit the ghost.
    Stalemate,
    /// The budget ran out first.
    Unknown,
}

impl Prospect {
    /// Searches the round that begins at a state, for a player in the pose `from`.
    fn of(state: &State, from: Pose, budget: &mut Budget<'_>) -> Self {
        let mut state = state.clone();
        state.place_player(0, from);
        let attempt = solve_for(&state, 0, from, usize::MAX, budget);
        match (attempt.route, attempt.all_shot_at) {
            (Some(route), _) => Self::Wins { steps: route.len() },
            (None, Some(step)) => Self::Doomed { step },
            (None, None) if attempt.lower_bound == usize::MAX => Self::Stalemate,
            (None, None) => Self::Unknown,
        }
    }

    /// Returns the number of steps that a win takes, if one was found.
    pub fn steps_to_win(self) -> Option<usize> {
        match self {
            Self::Wins { steps } => Some(steps),
            Self::Doomed { .. } | Self::Stalemate | Self::Unknown => None,
        }
    }
}

/// A spawn, or a cell that the level's placement chose, with its prospect.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    /// The name that messages use, such as "Spawn 2".
    pub name: Message,
    pub pose: Pose,
    /// Whether a player begins round 1 here, and not only some later round.
    pub is_first: bool,
    pub prospect: Prospect,
}

impl Start {
    /// Returns a warning if the start is hopeless, or wins round 1 with no effort.
    fn warning(&self) -> Option<Problem> {
        let (start, at) = (&self.name, self.pose.at.to_string());
        let (code, message) = match self.prospect {
            Prospect::Doomed { step } => {
                ("doomed-spawn", message!("exorcism-problem-doomed", start, at, count = step))
            }
            Prospect::Wins { steps: 1 } if self.is_first => {
                ("free-win", message!("exorcism-problem-free-win", start, at))
            }
            _ => return None,
        };
        Some(Problem::warning(code, message, Place::Cell(self.pose.at.into())))
    }
}

/// Every start of a level with its prospect, those of round 1 first.
pub(crate) struct Prospects {
    starts: Vec<Start>,
}

impl Prospects {
    /// Solves round 1 from each start of a game, given its first state. That includes the spawns
    /// that only later rounds use.
    ///
    /// The starts of round 1 share the whole budget, and the rest share as much again.
    pub fn of(state: &State, budget: Budget<'_>) -> Self {
        let mut starts = unsearched_starts(state);
        for group in starts.chunk_by_mut(|a, b| a.is_first == b.is_first) {
            let mut budget = budget;
            let count = group.len();
            for (turn, start) in group.iter_mut().enumerate() {
                start.prospect =
                    budget.lend(count - turn, |share| Prospect::of(state, start.pose, share));
            }
        }
        Self { starts }
    }

    /// Solves some rounds from where each player really begins them, given the state at the start
    /// of each. Each search may use half of the budget that is left.
    pub fn of_rounds(round_starts: &[State], mut budget: Budget<'_>) -> Self {
        let seats = round_starts
            .iter()
            .flat_map(|state| (0..state.players().len()).map(move |player| (state, player)));
        let mut starts = Vec::new();
        for (state, player) in seats.take(MAX_STARTS) {
            let level = state.level();
            let round = state.round().to_string();
            let name = match level.placement {
                Placement::InOrder => {
                    let dealt = state.score() * level.players.get() + player;
                    let number = (dealt % level.spawns.len() + 1).to_string();
                    message!("exorcism-start-round-spawn", round, number)
                }
                Placement::Random { .. } | Placement::Safest => {
                    message!("exorcism-start-round-player", round, number = player + 1)
                }
            };
            let pose = state.spawn_of(player);
            starts.push(Start {
                name,
                pose,
                is_first: state.round() == 1,
                prospect: budget.lend(2, |share| Prospect::of(state, pose, share)),
            });
        }
        Self { starts }
    }

    /// Returns the starts, in the order of the spawns or the players.
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// Returns the prospects of the players of round 1.
    fn of_first_round(&self) -> impl Iterator<Item = Prospect> {
        self.starts().iter().filter(|start| start.is_first).map(|start| start.prospect)
    }

    /// Returns the reason why round 1 cannot be won, if that is proved.
    pub fn why_unwinnable(&self) -> Option<Message> {
        let mut last_death = 0;
        let mut can_survive = false;
        for prospect in self.of_first_round() {
            match prospect {
                Prospect::Wins { .. } | Prospect::Unknown => return None,
                Prospect::Doomed { step } => last_death = last_death.max(step),
                Prospect::Stalemate => can_survive = true,
            }
        }
        Some(if can_survive {
            message!("exorcism-cause-stalemate")
        } else {
            message!("exorcism-cause-doomed", step = last_death.to_string())
        })
    }

    /// Returns whether the budget ran out before any player of round 1 was found to win.
    pub fn is_undecided(&self) -> bool {
        self.of_first_round().any(|prospect| prospect == Prospect::Unknown)
            && self.of_first_round().all(|prospect| prospect.steps_to_win().is_none())
    }

    /// Returns the range from the quickest start's steps to win to the slowest's, or `None` if
    /// fewer than two starts can win.
    pub fn win_range(&self) -> Option<RangeInclusive<usize>> {
        let wins = self.starts().iter().filter_map(|start| start.prospect.steps_to_win());
        if wins.clone().count() < 2 {
            return None;
        }
        Some(wins.clone().min()?..=wins.max()?)
    }

    /// Returns a warning for each start that is hopeless, or wins round 1 with no effort.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.starts().iter().filter_map(Start::warning)
    }
}

/// Returns the starts of a game, given its first state, with their prospects unknown.
fn unsearched_starts(state: &State) -> Vec<Start> {
    let start = |name: Message, index: usize, pose: Pose| Start {
        name,
        pose,
        is_first: index < state.players().len(),
        prospect: Prospect::Unknown,
    };
    let level = state.level();
    if level.placement == Placement::InOrder {
        let spawns = level.spawns.iter().take(MAX_STARTS).enumerate();
        let name = |index: usize| message!("exorcism-start-spawn", number = index + 1);
        spawns.map(|(index, &pose)| start(name(index), index, pose)).collect()
    } else {
        let players = state.players().enumerate();
        let name = |index: usize| message!("exorcism-start-player", number = index + 1);
        players.map(|(index, player)| start(name(index), index, player.pose)).collect()
    }
}
