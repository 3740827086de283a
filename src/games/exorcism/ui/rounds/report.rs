//! The solver's report on a level's rounds, which the editor shows as a strip of cards.
//!
//! It is worked out several times, in *stages* with growing budgets, so that a rough answer comes
//! at once. The strip *follows* one line, which the user chooses. The *quickest wins* are the
//! chain: the shortest win of each round in turn.

use super::marks::WalkMarks;
use crate::{
    engine::{Job, Problem},
    games::exorcism::{
        analysis::{
            Budget, Chain, Line, LineQuery, LineSolution, Outline, Prospects, best_pinned_line,
            free_round_warnings,
        },
        rules::{Level, State},
    },
};

/// The budget for each search that finds the notes on a round, such as that it cannot be won.
const NOTE_BUDGET: Budget<'static> = Budget::of(300_000);
/// The most rounds that [`Report::fairness`] covers.
const MAX_COMPARED_ROUNDS: usize = 16;

/// The line that the strip follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Followed {
    /// The line with the fewest steps in all that is known.
    #[default]
    Best,
    /// The quickest win of each round in turn.
    Quickest,
    /// The pinned game with this index.
    Pin(usize),
}

/// How hard the solver tries. Each stage follows the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// The quickest wins alone, which come at once.
    First,
    /// A short search for a better line.
    Short,
    /// A longer search for a better line. An endless level gets it only if a round has no known win.
    Long,
    /// A search with the budget of the `check` command, for a goal or a par that no line has yet
    /// met.
    Full,
}

impl Stage {
    /// Returns the stage after this one, or `None` after the last.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::First => Some(Self::Short),
            Self::Short => Some(Self::Long),
            Self::Long => Some(Self::Full),
            Self::Full => None,
        }
    }

    /// Returns the budget for each of the quickest wins.
    fn round_budget(self) -> Budget<'static> {
        match self {
            Self::First => Budget::of(500_000),
            Self::Short => Budget::QUICK,
            Self::Long | Self::Full => Budget::FULL,
        }
    }

    /// Returns the budget for a better line than the quickest wins.
    fn line_budget(self) -> Budget<'static> {
        match self {
            Self::First => Budget::of(0),
            Self::Short => Budget::SHORT,
            Self::Long => Budget::QUICK,
            Self::Full => Budget::FULL,
        }
    }
}

/// The level and the line that a report is about. A report is out of date once this changes.
#[derive(Clone, PartialEq)]
pub(super) struct Subject {
    /// The level with its pins, but without its name, notes or anything else that cannot change a
    /// game.
    level: Level,
    followed: Followed,
}

impl Subject {
    pub fn new(level: &Level, followed: Followed) -> Self {
        Self { level: Level { pins: level.pins.clone(), ..level.without_metadata() }, followed }
    }
}

/// The solver's findings on a level.
pub(super) struct Report {
    pub stage: Stage,
    pub chain: Chain,
    /// The best line that is known, which may be a pinned game's.
    pub best: LineSolution,
    /// The rounds of the line that is followed.
    pub outline: Outline,
    /// The path of each ghost that exists at the end of the followed line, oldest first.
    pub marks: Vec<WalkMarks>,
    /// Whether round 1 can be won from each spawn, and in how many steps.
    pub prospects: Prospects,
    /// Whether each player can win each round of the followed line from where they begin it, and in
    /// how many steps.
    pub fairness: Prospects,
    /// The warnings about hopeless spawns, and about rounds that the first shot wins.
    pub warnings: Vec<Problem>,
}

impl Report {
    /// Works the first report out, or returns `None` if the level cannot be played.
    pub fn first(subject: &Subject, job: &Job) -> Option<Self> {
        Self::new(subject, State::new(&subject.level).ok()?, Stage::First, job)
    }

    /// Returns the level's first state. Later stages share it, since it is large in a large room.
    pub fn start(&self) -> &State {
        &self.outline.starts[0]
    }

    /// Works a report out, given the first state of its level.
    pub fn new(subject: &Subject, start: State, stage: Stage, job: &Job) -> Option<Self> {
        let level = &subject.level;
        let rounds = level.rounds_analysed();
        let budget = stage.round_budget().until(job);
        let chain = Chain::find(&start, rounds, budget);
        let found =
            LineQuery::best_of(rounds).improve(&start, &chain, stage.line_budget().until(job));
        let best =
            found.or_if_better(&best_pinned_line(level, &start).first_rounds(rounds), rounds);
        let line = match subject.followed {
            Followed::Best => best.furthest_line().clone(),
            Followed::Quickest => chain.line.clone(),
            Followed::Pin(index) => {
                let inputs = level.pins.get(index).and_then(|pin| pin.inputs().ok());
                Line::played(&start, &inputs.unwrap_or_default()).first_rounds(rounds)
            }
        };
        let outline = Outline::new(&start, line, &chain, NOTE_BUDGET.until(job));
        let last = outline.starts.last()?;
        let marks =
            (0..=last.special_ghost()).map(|ghost| WalkMarks::of_ghost(last, ghost)).collect();
        let quick = budget.at_most(Budget::QUICK.work());
        let prospects = Prospects::of(&start, quick);
        let compared = &outline.starts[..outline.rounds.len().min(MAX_COMPARED_ROUNDS)];
        let fairness = Prospects::of_rounds(compared, quick);
        let warnings = prospects.warnings().chain(free_round_warnings(&start)).collect();
        Some(Self { stage, chain, best, outline, marks, prospects, fairness, warnings })
    }
}
