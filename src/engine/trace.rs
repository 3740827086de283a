//! What a pin records of a game, and where the same inputs go differently on an edited level.
//!
//! A *figure* is one of the whole numbers of [`Game::pinned_figures`], such as the score. Steps
//! count from 1, and step 0 is the start.

use std::collections::BTreeMap;

use super::{Game, GameResult, Job, Setup, Unplayable, wording::excerpt};
use crate::language::Message;

/// The most characters of a figure's name that a message quotes.
const MAX_QUOTED_FIGURE: usize = 30;

/// A figure's value at the start and after each step that changed it, as `(step, value)` in order.
pub(crate) type Changes = Vec<(usize, i64)>;

/// The first point at which a pinned game goes differently from its recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Break {
    /// The step, or 0 if the game begins differently or its moves cannot be read.
    pub step: usize,
    /// What went differently, in words for a message.
    pub cause: Message,
}

/// How a game went: enough to tell whether its inputs still play the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trace {
    /// The seed of the game's chance.
    pub seed: u64,
    /// How the game stood after its last step.
    pub result: GameResult,
    /// The changes of each figure, by its name.
    pub figures: BTreeMap<String, Changes>,
}

impl Trace {
    /// Plays inputs on a level, and records the game. It also returns the first input that cannot
    /// be played, as a break. The trace is cut short if the job is cancelled.
    pub fn of<G: Game>(
        level: &G::Level,
        seed: u64,
        inputs: &[G::Input],
        job: &Job,
    ) -> Result<(Self, Option<Break>), Unplayable> {
        let mut state = G::start(level, Setup { seed, start_at: None })?;
        let mut trace = Self { seed, ..Self::default() };
        trace.note_figures(0, G::pinned_figures(&state));
        let mut refusal = None;
        for (&input, step) in inputs.iter().zip(1..).take_while(|_| !job.is_cancelled()) {
            if !G::takes_input(&state) {
                let standing = describe(G::outcome(&state).result);
                let cause = message!("engine-pin-ends-early", standing);
                refusal = Some(Break { step: step - 1, cause });
                break;
            }
            if let Err(cause) = G::step(&mut state, input) {
                refusal = Some(Break { step, cause: Message::of(cause) });
                break;
            }
            trace.note_figures(step, G::pinned_figures(&state));
        }
        trace.result = G::outcome(&state).result;
        Ok((trace, refusal))
    }

    /// Plays the recorded game's inputs on a level, and returns where it first goes differently.
    /// It is `None` if it plays as it did, or if the level cannot be played at all.
    pub fn first_break<G: Game>(
        &self,
        level: &G::Level,
        inputs: &[G::Input],
        job: &Job,
    ) -> Option<Break> {
        let (actual, refusal) = Self::of::<G>(level, self.seed, inputs, job).ok()?;
        let other_result = (actual.result != self.result).then(|| Break {
            step: inputs.len(),
            cause: message!(
                "engine-pin-other-result",
                actual = describe(actual.result),
                recorded = describe(self.result)
            ),
        });
        // A figure that the game does not have cannot be compared, and one that it has gained since
        // was never recorded.
        let changed_figures = self.figures.iter().filter_map(|(name, recorded)| {
            first_difference(name, recorded, actual.figures.get(name)?)
        });
        let breaks = refusal.into_iter().chain(changed_figures).chain(other_result);
        breaks.min_by_key(|found| found.step)
    }

    /// Adds the figures that a step has changed.
    fn note_figures(&mut self, step: usize, figures: Vec<(&'static str, i64)>) {
        for (name, value) in figures {
            match self.figures.get_mut(name) {
                Some(changes) if changes.last().is_some_and(|&(_, last)| last == value) => {}
                Some(changes) => changes.push((step, value)),
                None => _ = self.figures.insert(name.into(), vec![(step, value)]),
            }
        }
    }
}

/// Returns the break at the first step at which a figure has another value than it had.
fn first_difference(name: &str, recorded: &Changes, actual: &Changes) -> Option<Break> {
    let shared = recorded.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let next_changes = [recorded.get(shared), actual.get(shared)];
    let step = next_changes.into_iter().flatten().map(|&(step, _)| step).min()?;
    let value_of = |changes: &Changes| {
        let latest = changes.iter().take_while(|&&(changed_at, _)| changed_at <= step).last();
        latest.map_or(0, |&(_, value)| value)
    };
    let name = excerpt(name, MAX_QUOTED_FIGURE);
    let [actual, recorded] = [actual, recorded].map(|changes| value_of(changes).to_string());
    let cause = message!("engine-pin-other-figure", name, actual, recorded);
    Some(Break { step, cause })
}

/// Returns how a game stands, as words that follow "the game is".
fn describe(result: GameResult) -> Message {
    match result {
        GameResult::Undecided => message!("engine-standing-unfinished"),
        GameResult::Won { seat } => {
            message!("engine-standing-won", player = seat.saturating_add(1).to_string())
        }
        GameResult::Lost => message!("engine-standing-lost"),
        GameResult::Drawn | GameResult::NoWinner => message!("engine-standing-drawn"),
    }
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    fn difference(recorded: &[(usize, i64)], actual: &[(usize, i64)]) -> Option<(usize, String)> {
        let found = first_difference("health", &recorded.to_vec(), &actual.to_vec())?;
        Some((found.step, found.cause.english()))
    }

    #[test]
    fn equal_changes_are_no_break() {
        assert_eq!(difference(&[(0, 9), (4, 7)], &[(0, 9), (4, 7)]), None);
    }

    #[test]
    fn a_change_that_comes_sooner_breaks_where_it_comes() {
        let found = difference(&[(0, 9), (4, 7)], &[(0, 9), (3, 7)]);
        assert_eq!(found, Some((3, "`health` is 7, where it was 9".into())));
    }

    #[test]
    fn a_change_that_never_comes_breaks_where_it_came() {
        let found = difference(&[(0, 9), (4, 7)], &[(0, 9)]);
        assert_eq!(found, Some((4, "`health` is 9, where it was 7".into())));
    }

    #[test]
    fn another_first_value_breaks_at_the_start() {
        assert_eq!(difference(&[(0, 9)], &[(0, 5)]).map(|(step, _)| step), Some(0));
    }
}
