//! The outline of a line: for each of its rounds, the quickest win and notes for the designer.
//!
//! The *quickest win* of a round is its shortest route, whatever that does to later rounds. An
//! *ordinary* ghost is any but the newest, so killing it does not end the round.

use super::{Budget, Chain, ChainEnd, FreeRound, Line, Solution, Steps, rounds::swollen_round};
use crate::{
    games::exorcism::rules::{Event, Input, State},
    language::Message,
};

/// The number of rounds, from the first, that are solved again. Later ones get no budget, and so
/// lack the notes that need a search.
const MAX_NOTED_ROUNDS: usize = 32;

/// Something that is worth knowing about a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RoundNote {
    /// A player wins it by firing from their spawn at once.
    GivenAway,
    /// It cannot be won after the line's earlier rounds.
    Unwinnable,
    /// The quickest wins have grown much longer in each of several rounds, ending with this one. It
    /// holds the steps of the quickest win of every round.
    Swollen(Vec<usize>),
    /// The line wins it, but it cannot be won after the quickest wins of the earlier rounds.
    Trap,
    /// It cannot be won without first killing an ordinary ghost.
    NeedsKill,
}

impl RoundNote {
    /// Returns whether it is a fault, and not only a fact.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::GivenAway | Self::Unwinnable | Self::Swollen(_))
    }

    /// Returns the note in a word or two.
    pub fn label(&self) -> &'static str {
        match self {
            Self::GivenAway => tr!("exorcism-note-free"),
            Self::Unwinnable => tr!("exorcism-note-unwinnable"),
            Self::Swollen(_) => tr!("exorcism-note-swollen"),
            Self::Trap => tr!("exorcism-note-trap"),
            Self::NeedsKill => tr!("exorcism-note-kill"),
        }
    }

    /// Returns the note as a sentence about "it", the round.
    pub fn sentence(&self) -> Message {
        match self {
            Self::GivenAway => message!("exorcism-note-free-text"),
            Self::Unwinnable => message!("exorcism-note-unwinnable-text"),
            Self::Swollen(steps) => {
                let steps = steps.iter().map(|value| message!("number", value));
                message!("exorcism-note-swollen-text", steps = Message::joined(steps, ", "))
            }
            Self::Trap => message!("exorcism-note-trap-text"),
            Self::NeedsKill => message!("exorcism-note-kill-text"),
        }
    }
}

/// What is known about one round of a line.
#[derive(Clone, Debug)]
pub(crate) struct RoundOutline {
    /// The steps of its quickest win, after the line's earlier rounds.
    pub quickest: Steps,
    /// Its notes, with the warnings first.
    pub notes: Vec<RoundNote>,
}

/// A line, with what is known about each of its rounds.
pub(crate) struct Outline {
    pub line: Line,
    /// The state at the start of each round of the line, and then the one after its last.
    pub starts: Vec<State>,
    /// One entry for each round of the line. If the line stops short of the rounds that are
    /// analysed, there is one more, for the round that it does not win.
    pub rounds: Vec<RoundOutline>,
}

impl Outline {
    /// Outlines a line from a game's first state. `chain` is that game's quickest wins, and each
    /// search may use the whole budget.
    pub fn new(start: &State, line: Line, chain: &Chain, budget: Budget<'_>) -> Self {
        let starts = line.round_starts(start);
        let count = starts.len().min(start.level().rounds_analysed());
        let mut rounds: Vec<RoundOutline> = (0..count)
            .map(|index| {
                let budget = if index < MAX_NOTED_ROUNDS { budget } else { Budget::of(0) };
                outline_round(
                    &starts[index],
                    line.routes().get(index).map(|route| &**route),
                    budget,
                )
            })
            .collect();
        let quickest_steps = chain.line.round_steps();
        if let Some(index) = swollen_round(&quickest_steps)
            && let Some(round) = rounds.get_mut(index)
        {
            round.notes.push(RoundNote::Swollen(quickest_steps));
        }
        let first_lost = chain.line.rounds();
        if chain.end == ChainEnd::Unwinnable && first_lost < line.rounds().min(count) {
            rounds[first_lost].notes.push(RoundNote::Trap);
        }
        for round in &mut rounds {
            round.notes.sort_by_key(|note| !note.is_warning());
        }
        Self { line, starts, rounds }
    }
}

/// Outlines the round that begins at a state. `route` is the line's win of it, if it has one.
fn outline_round(start: &State, route: Option<&[Input]>, budget: Budget<'_>) -> RoundOutline {
    let quickest = match start.solve_within(budget) {
        Solution::Solved { inputs, optimal: true } => Steps::Exactly(inputs.len()),
        Solution::Impossible => Steps::Unwinnable,
        Solution::Solved { .. } | Solution::Unknown => Steps::Unknown,
    };
    let mut notes = Vec::new();
    if FreeRound::at(start).is_some() {
        notes.push(RoundNote::GivenAway);
    }
    match route {
        // In a pinned game, several players may win together what none can alone.
        None if quickest == Steps::Unwinnable => notes.push(RoundNote::Unwinnable),
        Some(route) if kills_on_the_way(start, route) && start.needs_an_ordinary_kill(budget) => {
            notes.push(RoundNote::NeedsKill);
        }
        _ => {}
    }
    RoundOutline { quickest, notes }
}

/// Returns whether a route kills a ghost before its last shot.
fn kills_on_the_way(start: &State, route: &[Input]) -> bool {
    let mut state = start.clone();
    let mut events =
        route[..route.len() - 1].iter().flat_map(|&input| state.advance(input).unwrap_or_default());
    events.any(Event::kills_ghost)
}
