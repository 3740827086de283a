//! The editor's state for a level's rounds: the solver's reports as the level is edited, and the
//! line and the round that the user has chosen to see.
//!
//! Each version of the level is reported on in *stages* with growing budgets, on other threads. The
//! *followed* line is the one whose rounds are shown: the best one, the quickest win of each round,
//! or a pinned game.

use egui::Context;

use super::{
    report::{Followed, Report, Stage, Subject},
    round_scene::ChosenRound,
};
use crate::{
    engine::{Place, Problem},
    games::exorcism::{
        analysis::{Line, LineSolution, Prospects, RoundNote, goal_warning},
        rules::{Input, Level},
    },
    ui::background::Background,
};

/// The solver's background work on a level's rounds, and the user's choice of what to see.
///
/// Unless they say otherwise, its methods return nothing for a level that has no report yet.
#[derive(Default)]
pub(crate) struct Rounds {
    /// The first report on each version of the level. It has a worker to itself, so that it never
    /// waits for a long search to stop.
    first: Background<Subject, Report>,
    /// The reports of the later stages.
    later: Background<(Subject, Stage), Report>,
    /// The line whose rounds are shown.
    pub(super) followed: Followed,
    /// The index of the round that the canvas shows.
    pub(super) chosen: usize,
}

impl Rounds {
    /// Starts the next search that the level needs, if any. The level must have no errors.
    pub fn refresh(&mut self, ctx: &Context, level: &Level) {
        if matches!(self.followed, Followed::Pin(index) if index >= level.pins.len()) {
            self.followed = Followed::Best;
        }
        self.chosen = self.chosen.min(level.rounds_analysed() - 1);
        let subject = Subject::new(level, self.followed);
        self.first.request(ctx, &subject, Report::first);
        // Twice, since the first request may collect a finished report, and the second then starts
        // the next stage at once.
        for _ in 0..2 {
            let report = self.report(level);
            match report.and_then(|last| Some((stage_after(last, level)?, last.start().clone()))) {
                Some((stage, start)) => {
                    self.later.request(ctx, &(subject.clone(), stage), |(subject, stage), job| {
                        Report::new(subject, start, *stage, job)
                    });
                }
                None => self.later.cancel(),
            }
        }
    }

    /// Makes the first report on a level, and returns the number of its rounds.
    #[cfg(feature = "bench")]
    pub fn count_first_cards(level: &Level) -> usize {
        let subject = Subject::new(level, Followed::Best);
        let report = Report::first(&subject, &crate::engine::Job::default());
        report.map_or(0, |report| report.outline.rounds.len())
    }

    /// Stops the long searches, for when nothing shows their results.
    pub fn pause(&mut self) {
        self.later.cancel();
    }

    /// Returns the most thorough report on the level as it stands.
    pub(super) fn report(&self, level: &Level) -> Option<&Report> {
        let subject = Subject::new(level, self.followed);
        match self.later.latest() {
            Some(((about, _), report)) if *about == subject => Some(report),
            _ => self.first.answer(&subject),
        }
    }

    /// Returns the report on the level, or else the last one on an earlier version of it.
    pub(super) fn latest_report(&self, level: &Level) -> Option<&Report> {
        self.report(level).or_else(|| self.first.latest().map(|(_, report)| report))
    }

    /// Returns whether the solver has nothing more to try on the level.
    pub fn is_settled(&self, level: &Level) -> bool {
        self.report(level).is_some_and(|report| stage_after(report, level).is_none())
    }

    /// Returns the number of the round that is chosen, from 1.
    pub fn chosen_number(&self) -> usize {
        self.chosen + 1
    }

    /// Moves the choice on by `rounds`, or back if that is negative, stopping at the first and the
    /// last.
    pub fn choose_by(&mut self, rounds: isize, level: &Level) {
        self.chosen = self.chosen.saturating_add_signed(rounds).min(level.rounds_analysed() - 1);
    }

    /// Returns the chosen round, if the line gets to it.
    pub fn chosen_round(&self, level: &Level) -> Option<ChosenRound<'_>> {
        ChosenRound::of(self.report(level)?, self.chosen)
    }

    /// Returns the chosen round as [`Self::chosen_round`] does, or else as it was before the last
    /// edit, so that the canvas does not flicker during a stroke.
    pub fn latest_chosen_round(&self, level: &Level) -> Option<ChosenRound<'_>> {
        let round = ChosenRound::of(self.latest_report(level)?, self.chosen)?;
        (round.start().room().size() == level.room.size()).then_some(round)
    }

    /// Returns the followed line's rounds before the chosen one. It is empty if the line does not
    /// get that far, or if the quickest wins are followed, since an edit changes which those are.
    pub fn line_before(&self, level: &Level) -> Line {
        match self.latest_report(level).map(|report| &report.outline.line) {
            Some(line) if self.followed != Followed::Quickest && line.rounds() >= self.chosen => {
                line.clone().first_rounds(self.chosen)
            }
            _ => Line::default(),
        }
    }

    /// Returns whether each player can win each round of the line from where they begin it, and in
    /// how many steps.
    pub fn fairness(&self, level: &Level) -> Option<&Prospects> {
        Some(&self.report(level)?.fairness)
    }

    /// Returns the inputs of the best line to the goal, or of the quickest win of round 1 if the
    /// level is endless.
    pub fn winning_inputs(&self, level: &Level) -> Option<Vec<Input>> {
        let report = self.report(level)?;
        match level.goal {
            Some(_) => Some(report.best.whole_line()?.inputs()),
            None => Some(report.chain.line.routes().first()?.to_vec()),
        }
    }

    /// Returns whether [`Self::winning_inputs`] has any.
    pub fn has_win(&self, level: &Level) -> bool {
        self.report(level).is_some_and(|report| match level.goal {
            Some(_) => report.best.whole_line().is_some(),
            None => report.chain.line.rounds() > 0,
        })
    }

    /// Returns the steps of the best line that is known to meet the goal.
    pub fn proposed_par(&self, level: &Level) -> Option<usize> {
        level.goal?;
        Some(self.report(level)?.best.whole_line()?.steps())
    }

    /// Returns the warnings about the level's spawns, its rounds, its goal and its par.
    pub fn warnings(&self, level: &Level) -> Vec<Problem> {
        let Some(report) = self.report(level) else { return Vec::new() };
        let mut warnings = report.warnings.clone();
        let notes = report.outline.rounds.iter().flat_map(|round| &round.notes);
        for note in notes.filter(|note| matches!(note, RoundNote::Swollen(_))) {
            warnings.push(Problem::warning("swelling", note.sentence(), Place::Level));
        }
        match (level.goal, &report.best) {
            (Some(goal), best) if self.is_settled(level) => {
                warnings.extend(goal_warning(goal, best));
            }
            // A round 1 that cannot be won is reported by `show_verdict` instead.
            (None, &LineSolution::Impossible { round, .. }) if round > 1 => {
                let message = message!("exorcism-strip-unwinnable", round);
                warnings.push(Problem::warning("unwinnable", message, Place::Level));
            }
            _ => {}
        }
        warnings
    }
}

/// Returns the stage that is worth running after a report on a level, if any is.
fn stage_after(report: &Report, level: &Level) -> Option<Stage> {
    let is_met = level.goal.is_none_or(|goal| goal_warning(goal, &report.best).is_none());
    let is_enough = match report.stage {
        // The first stage's searches are too short for a large room's notes and warnings.
        Stage::First => false,
        // The long search is worth its time for a par, which an endless level does not have.
        Stage::Short => {
            report.best.is_proved() || (level.goal.is_none() && report.best.whole_line().is_some())
        }
        Stage::Long | Stage::Full => report.best.is_proved() || is_met,
    };
    report.stage.next().filter(|_| !is_enough)
}
