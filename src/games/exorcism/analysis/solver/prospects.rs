//! How round 1 would go from each spawn, and what is worth a warning in that.

use super::{
    Budget,
    search::{Found, Search, Threats},
};
use crate::{
    engine::{Place, Problem, wording::counted},
    games::exorcism::rules::{Placement, State},
    grid::Pose,
};

/// Spawns past this many are not looked at.
const MOST_STARTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Wins {
        steps: usize,
    },
    /// Whatever the player does, it is shot by this step.
    Doomed {
        step: usize,
    },
    /// The player can live for ever, but never hit the ghost.
    Stalemate,
    Unknown,
}

/// A spawn, or a cell that the level's placement chose.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub name: String,
    pub pose: Pose,
    /// Whether a player begins round 1 here.
    pub is_first: bool,
    pub prospect: Prospect,
}

pub(crate) struct Prospects(pub Vec<Start>);

impl Prospects {
    /// `state` is a game's first. The budget is spent once on round 1's starts, and once on the rest.
    pub fn of(state: &State, budget: Budget<'_>) -> Self {
        let (level, players) = (state.level(), state.players().len());
        let starts: Vec<(String, Pose)> = if level.placement == Placement::InOrder {
            let spawns = level.spawns.iter().take(MOST_STARTS).zip(1..);
            spawns.map(|(&pose, number)| (format!("Spawn {number}"), pose)).collect()
        } else {
            let placed = state.players().zip(1..);
            placed.map(|(player, number)| (format!("Player {number}"), player.pose)).collect()
        };
        let (first, later) = starts.split_at(players.min(starts.len()));
        let assess = |(starts, is_first): (&[(String, Pose)], bool)| {
            let mut budget = budget;
            let assessed = starts.iter().enumerate().map(|(turn, &(ref name, pose))| {
                let prospect =
                    budget.lend(starts.len() - turn, |share| prospect(state, pose, share));
                Start { name: name.clone(), pose, is_first, prospect }
            });
            assessed.collect::<Vec<Start>>()
        };
        Self([(first, true), (later, false)].into_iter().flat_map(assess).collect())
    }

    /// Why round 1 cannot be won, if that is proved.
    pub fn why_unwinnable(&self) -> Option<String> {
        let mut last_death = Some(0);
        for start in self.0.iter().filter(|start| start.is_first) {
            match start.prospect {
                Prospect::Wins { .. } | Prospect::Unknown => return None,
                Prospect::Doomed { step } => last_death = last_death.map(|last| step.max(last)),
                Prospect::Stalemate => last_death = None,
            }
        }
        Some(match last_death {
            Some(step) => format!("every player is shot by step {step}, whatever they do"),
            None => {
                "a player can stay alive, but can never face the ghost with a clear shot".into()
            }
        })
    }

    /// Whether the budget ran out before any player of round 1 was found to win.
    pub fn is_undecided(&self) -> bool {
        let first = || self.0.iter().filter(|start| start.is_first).map(|start| start.prospect);
        first().any(|prospect| prospect == Prospect::Unknown)
            && !first().any(|prospect| matches!(prospect, Prospect::Wins { .. }))
    }

    /// The fewest and the most steps to win, if several starts can.
    pub fn spread(&self) -> Option<(usize, usize)> {
        let wins = || {
            self.0.iter().filter_map(|start| match start.prospect {
                Prospect::Wins { steps } => Some(steps),
                _ => None,
            })
        };
        wins().min().zip(wins().max()).filter(|_| wins().count() > 1)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().filter_map(|Start { name, pose, is_first, prospect }| {
            let (code, fault) = match *prospect {
                Prospect::Doomed { step } => (
                    "doomed-spawn",
                    format!("cannot survive: it is shot within {}", counted(step, "step")),
                ),
                Prospect::Wins { steps: 1 } if *is_first => {
                    ("free-win", "wins with its first shot".into())
                }
                _ => return None,
            };
            Some(Problem::warning(
                code,
                format!("{name} at {} {fault}", pose.at),
                Place::Cell(pose.at.into()),
            ))
        })
    }
}

fn prospect(state: &State, pose: Pose, budget: &mut Budget<'_>) -> Prospect {
    match Search::new(state, pose, &Threats::NONE, budget).run(usize::MAX) {
        Found::Route(route) => Prospect::Wins { steps: route.len() },
        Found::Nothing { all_shot_at: Some(step) } => Prospect::Doomed { step },
        Found::Nothing { all_shot_at: None } => Prospect::Stalemate,
        Found::GaveUp => Prospect::Unknown,
    }
}
