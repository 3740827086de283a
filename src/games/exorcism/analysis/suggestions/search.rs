//! The search for suggestions: levels that a few small edits make harder or easier, whichever is
//! the request's *aim*. Harder means that the best line takes more steps.
//!
//! The search adds one edit at a time to the most promising levels so far, the *frontier*. Every
//! edited level is first measured cheaply, *at a glance*. The best few, the *finalists*, are then
//! measured again with more work.
//!
//! To measure a level is to find its chain, which is the quickest win of each round in turn, and
//! then to search for a line that is shorter in all. A level is *sound* if it has no *free* round,
//! which a player wins by firing from their spawn at once. Work is counted in the units of a
//! [`Budget`].

use std::cmp::Reverse;

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::{
    edits::{Edit, edits_worth_trying},
    measure::Measure,
};
use crate::{
    analysis::{Aim, SuggestionRequest},
    engine::{Job, Rng},
    games::exorcism::{
        analysis::Budget,
        rules::{Goal, Level, State},
    },
    grid::Mask,
};

/// The number of levels that each further edit is tried on.
const KEPT_LEVELS: usize = 3;
/// The number of levels that are measured again with more work, after each further edit.
const FINALISTS: usize = 8;
/// The work of the search for a line, at a glance. An endless level gets none, since only its first
/// round is measured.
const GLANCE_WORK: usize = 60_000;
/// The work of the search for a line, for a finalist and for the original level.
const CAREFUL_WORK: usize = 3_000_000;
/// The most work for the chain of an edited level, as a multiple of the original's.
const CHAIN_WORK_FACTOR: usize = 8;
/// The least work that is allowed for the chain of an edited level.
const MIN_CHAIN_WORK: usize = 2_000_000;
/// The most work for trying the edits of one level. Any edits beyond it are left untried.
const WORK_PER_LEVEL: usize = 1_200_000_000;
/// The number of edited levels that are measured together.
const BATCH: usize = 256;
/// The most cells of a room whose edits are measured on several threads, each with its own memory.
const MAX_PARALLEL_CELLS: usize = 256 * 256;

/// A level that some small edits make of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Suggestion {
    /// The level with the edits made.
    pub level: Level,
    pub edits: Vec<Edit>,
    /// The steps that the edited level takes, and the number of its free rounds.
    pub measure: Measure,
}

impl Suggestion {
    /// Returns whether another suggestion takes the same steps, and has a similar edit for each of
    /// this one's. Two walls that block the same corridor are an example.
    fn is_much_like(&self, other: &Self) -> bool {
        let has_match = |edit: &Edit| other.edits.iter().any(|theirs| edit.is_much_like(theirs));
        self.measure.steps == other.measure.steps && self.edits.iter().all(has_match)
    }
}

/// A search for suggestions, which goes one edit deeper at a time.
pub(crate) struct Suggester<'a> {
    request: SuggestionRequest,
    /// The cells that edits are confined to, if they are.
    within: Option<&'a Mask>,
    job: &'a Job,
    /// The level as it stands, with no edits.
    original: Suggestion,
    /// The levels that the next edit is tried on.
    frontier: Vec<Suggestion>,
    /// The levels that are better than the original, the best first.
    found: Vec<Suggestion>,
    rng: Rng,
}

impl<'a> Suggester<'a> {
    /// Measures a level, ready to search. Returns `None` if it has an error.
    pub fn new(
        level: &Level,
        request: SuggestionRequest,
        within: Option<&'a Mask>,
        job: &'a Job,
    ) -> Option<Self> {
        let measure = Measure::of(level, Budget::FULL.until(job), CAREFUL_WORK)?;
        let original = Suggestion { level: level.clone(), edits: Vec::new(), measure };
        let frontier = vec![original.clone()];
        let rng = Rng::new(request.seed);
        Some(Self { request, within, job, original, frontier, found: Vec::new(), rng })
    }

    /// Returns the figures of the level as it stands.
    pub fn original(&self) -> &Measure {
        &self.original.measure
    }

    /// Searches up to the number of edits that the request allows. Returns the levels that are
    /// better than the original, the best first.
    pub fn run(&mut self) -> &[Suggestion] {
        for _ in 0..self.request.edits {
            self.add_one_edit();
        }
        &self.found
    }

    /// Searches, and returns the original's measure and the best suggestion. Both are measured
    /// again with the solver's full budget, and it returns `None` if no suggestion is then better.
    pub fn best_confirmed(mut self) -> Option<(Measure, Suggestion)> {
        self.run();
        let budget = Budget::FULL.until(self.job);
        self.original.measure = Measure::of(&self.original.level, budget, budget.work())?;
        let confirmed = self.found.iter().take(FINALISTS).find_map(|found| {
            let measure = Measure::of(&found.level, budget, budget.work())?;
            self.is_better(&measure).then(|| self.finished(found.clone(), measure))
        });
        Some((self.original.measure, confirmed?))
    }

    /// Tries one more edit on each level of the frontier.
    fn add_one_edit(&mut self) {
        let mut tried = Vec::new();
        for parent in std::mem::take(&mut self.frontier) {
            tried.extend(self.children_of(&parent));
        }
        let mut finalists = self.measure_all(self.most_promising(tried), CAREFUL_WORK);
        finalists.sort_by_key(|finalist| self.rank(finalist));
        self.frontier = finalists.iter().take(KEPT_LEVELS).cloned().collect();

        let mut found = std::mem::take(&mut self.found);
        for finalist in finalists.into_iter().filter(|finalist| self.is_better(&finalist.measure)) {
            // A finalist is dropped if an earlier suggestion does better with only some of its
            // edits.
            let is_padded = found.iter().any(|earlier| {
                earlier.edits.iter().all(|edit| finalist.edits.contains(edit))
                    && self.rank(earlier) < self.rank(&finalist)
            });
            if !is_padded {
                let measure = finalist.measure.clone();
                found.push(self.finished(finalist, measure));
            }
        }
        found.sort_by_key(|suggestion| self.rank(suggestion));
        self.found = found;
    }

    /// Returns the playable levels that one more edit makes of a level, each measured at a glance.
    fn children_of(&mut self, parent: &Suggestion) -> Vec<Suggestion> {
        let Ok(start) = State::new(&parent.level) else { return Vec::new() };
        let line = &parent.measure.line;
        let mut edits = edits_worth_trying(&start, line, self.within, &mut self.rng);
        edits.retain(|edit| !parent.edits.iter().any(|earlier| edit.redoes(earlier)));
        let glance = if parent.level.goal.is_some() { GLANCE_WORK } else { 0 };
        let cost = parent.measure.work + glance + start.room().size().cell_count() / 2;
        edits.truncate(WORK_PER_LEVEL / cost.max(1));
        let child = |edit: Edit| Suggestion {
            level: edit.applied_to(&parent.level),
            edits: [parent.edits.clone(), vec![edit]].concat(),
            measure: parent.measure.clone(),
        };
        let mut children = Vec::new();
        // A few at a time, since each holds a whole room.
        for batch in edits.chunks(BATCH) {
            children.extend(self.measure_all(batch.iter().cloned().map(child).collect(), glance));
            children = self.most_promising(children);
        }
        children
    }

    /// Returns the best few of some levels, without any that is much like a better one.
    fn most_promising(&self, mut levels: Vec<Suggestion>) -> Vec<Suggestion> {
        levels.sort_by_key(|level| self.rank(level));
        let mut kept: Vec<Suggestion> = Vec::new();
        for level in levels {
            if kept.len() < FINALISTS && !kept.iter().any(|better| level.is_much_like(better)) {
                kept.push(level);
            }
        }
        kept
    }

    /// Measures some levels anew, and leaves out those that have an error.
    ///
    /// `line_work` limits each search for a line that beats the chain, and 0 keeps the chain.
    fn measure_all(&self, levels: Vec<Suggestion>, line_work: usize) -> Vec<Suggestion> {
        let chain_work = (CHAIN_WORK_FACTOR * self.original().work).max(MIN_CHAIN_WORK);
        let budget = Budget::FULL.at_most(chain_work.max(line_work)).until(self.job);
        self.job.add_parts(levels.len());
        let measure = |suggestion: Suggestion| {
            self.job.advance();
            if budget.is_cancelled() {
                return None;
            }
            let measure = Measure::of(&suggestion.level, budget, line_work)?;
            Some(Suggestion { measure, ..suggestion })
        };
        if self.original.level.room.size().cell_count() <= MAX_PARALLEL_CELLS {
            levels.into_par_iter().filter_map(measure).collect()
        } else {
            levels.into_iter().filter_map(measure).collect()
        }
    }

    /// Returns the key by which levels are ordered, the most promising first: those that can be
    /// won, then the soundest, then those furthest towards the aim, then those with fewest edits.
    fn rank(&self, suggestion: &Suggestion) -> impl Ord + use<> {
        let Measure { steps, free_rounds, .. } = suggestion.measure;
        let gain = steps.map(|steps| match self.request.aim {
            Aim::Harder => steps as i64,
            Aim::Easier => -(steps as i64),
        });
        (steps.is_none(), free_rounds, Reverse(gain), suggestion.edits.len())
    }

    /// Returns whether a level with these figures is sound, and further towards the aim than the
    /// original. An original that cannot be won is as hard as can be.
    fn is_better(&self, measure: &Measure) -> bool {
        let before = self.original().steps.unwrap_or(usize::MAX);
        let is_further = |steps| match self.request.aim {
            Aim::Harder => steps > before,
            Aim::Easier => steps < before,
        };
        measure.free_rounds == 0 && measure.steps.is_some_and(is_further)
    }

    /// Returns a suggestion with `measure` as its own. If the level has a par, the steps that earn
    /// the best medal, it is set as far above the new best line as it was above the original's.
    fn finished(&self, mut suggestion: Suggestion, measure: Measure) -> Suggestion {
        if let Some(Goal { rounds, par: Some(par) }) = self.original.level.goal
            && let Some(steps) = measure.steps
        {
            let margin = par.saturating_sub(self.original().steps.unwrap_or(par));
            let par = (steps + margin).min(*Goal::PARS.end());
            suggestion.level.goal = Some(Goal { rounds, par: Some(par) });
        }
        Suggestion { measure, ..suggestion }
    }
}
