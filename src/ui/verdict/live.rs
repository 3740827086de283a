//! Keeping the bots' reports on a level up to date as it is edited.
//!
//! A *report* is how the simulated games went at one skill. One piece of work runs at a time, and
//! the report on show comes first.

use std::sync::Arc;

use egui::Context;
use strum::VariantArray;

use super::SimulatedStep;
use crate::{
    analysis::{Analysis, Failure, Rating, Report, Skill, Trial, never_won_warning},
    engine::{Game, Problem},
    formats::LevelInfo,
    ui::background::Background,
};

/// The level that is being judged.
struct Subject<G: Game> {
    /// The level as it was last seen.
    edited: G::Level,
    /// The same without what does not affect play, such as its name.
    played: Arc<G::Level>,
}

/// The work on one skill's report.
struct Reporter {
    skill: Skill,
    /// The report on each revision, or `None` for a level that has errors.
    reports: Background<u64, Option<Report>>,
}

/// The bots' verdict on a tab's level.
pub(crate) struct LiveVerdict<G: Game> {
    /// The skill whose games are on show.
    pub(super) skill: Skill,
    /// Whether the failures are to be marked on the level.
    pub(super) marks_failures: bool,
    subject: Option<Subject<G>>,
    /// A number that rises with each edit that changes how the level plays.
    revision: u64,
    reporters: Vec<Reporter>,
    /// The warning that the bots never win a revision, if they do not.
    warnings: Background<u64, Option<Problem>>,
    /// The failures in the report on show, once it is up to date.
    failures: Vec<Failure>,
    /// The revision and the skill that `failures` are of.
    failures_of: Option<(u64, Skill)>,
}

impl<G: Game> Default for LiveVerdict<G> {
    fn default() -> Self {
        let reporter = |&skill: &Skill| Reporter { skill, reports: Background::default() };
        Self {
            skill: Skill::default(),
            marks_failures: true,
            subject: None,
            revision: 0,
            reporters: Skill::VARIANTS.iter().map(reporter).collect(),
            warnings: Background::default(),
            failures: Vec::new(),
            failures_of: None,
        }
    }
}

impl<G: Analysis + LevelInfo> LiveVerdict<G> {
    /// Keeps the bots playing a level until every skill has its report. Call it in every frame.
    pub fn refresh(&mut self, ctx: &Context, level: &G::Level) {
        let Some(simulation) = G::SIMULATION else { return };
        let level = self.follow(level);
        let revision = self.revision;
        let chosen = self.skill;
        self.reporters.sort_by_key(|reporter| reporter.skill != chosen);
        let mut is_busy = false;
        for Reporter { skill, reports } in &mut self.reporters {
            if is_busy {
                reports.cancel();
                continue;
            }
            let trial = Trial::usual(*skill);
            let played = Arc::clone(&level);
            reports
                .request(ctx, &revision, move |_, job| Some((simulation.run)(trial, &played, job)));
            let answer = reports.answer(&revision);
            is_busy = answer.is_none();
            if *skill != chosen {
                continue;
            }
            // A level that the first bot never wins is searched for a win before the others play.
            if answer.and_then(Option::as_ref).is_some_and(|report| report.won() == 0) {
                let played = Arc::clone(&level);
                let work = move |_: &u64, job: &_| Some(never_won_warning::<G>(&played, job));
                self.warnings.request(ctx, &revision, work);
                is_busy = self.warnings.answer(&revision).is_none();
            } else {
                self.warnings.cancel();
            }
        }
        self.gather_failures();
    }

    /// Notes any edit to the level, and returns it as the bots play it.
    fn follow(&mut self, level: &G::Level) -> Arc<G::Level> {
        let earlier = self.subject.as_ref();
        if let Some(subject) = earlier.filter(|subject| subject.edited == *level) {
            return Arc::clone(&subject.played);
        }
        let played = Arc::new(G::without_metadata(level));
        if earlier.is_none_or(|subject| subject.played != played) {
            self.revision += 1;
        }
        self.subject = Some(Subject { edited: level.clone(), played: Arc::clone(&played) });
        played
    }
}

impl<G: Game> LiveVerdict<G> {
    /// Stops the bots and withdraws what they have said, until the next refresh. Their reports are
    /// kept in case the level is then the same.
    pub fn pause(&mut self) {
        for reporter in &mut self.reporters {
            reporter.reports.cancel();
        }
        self.warnings.cancel();
        self.failures_of = None;
    }

    /// Returns where the chosen skill's games went wrong, to be marked on the level. There are none
    /// while its report is out of date, or the marks are switched off.
    pub fn failures(&self) -> &[Failure] {
        if self.marks_failures && self.failures_of.is_some() { &self.failures } else { &[] }
    }

    /// Returns the warning that the bots never win the level, if that has been found.
    pub fn warning(&self) -> Option<&Problem> {
        self.failures_of?;
        let has_win = |&skill: &Skill| self.report(skill).is_some_and(|report| report.won() > 0);
        self.warnings
            .answer(&self.revision)?
            .as_ref()
            .filter(|_| !Skill::VARIANTS.iter().any(has_win))
    }

    /// Returns the last step of the first game on show that was won.
    pub fn first_win(&self) -> Option<SimulatedStep> {
        self.failures_of?;
        let mut games = self.report(self.skill)?.games.iter().enumerate();
        let (index, game) = games.find(|(_, game)| game.is_won())?;
        Some(SimulatedStep { skill: self.skill, game: index, step: game.steps })
    }

    /// Returns a skill's report on the level as it is now.
    pub(super) fn report(&self, skill: Skill) -> Option<&Report> {
        self.reports(skill)?.answer(&self.revision)?.as_ref()
    }

    /// Returns a skill's latest report, which may be on the level as it was before an edit.
    pub(super) fn latest_report(&self, skill: Skill) -> Option<&Report> {
        self.reports(skill)?.latest()?.1.as_ref()
    }

    /// Returns whether the level was found to have errors, so that no bot can play it.
    pub(super) fn is_unplayable(&self) -> bool {
        let latest = self.reports(self.skill).and_then(Background::latest);
        latest.is_some_and(|(_, report)| report.is_none())
    }

    /// Returns the level's rating, once every skill has played it as it is now.
    pub(super) fn rating(&self) -> Option<Rating> {
        let reports: Option<Vec<&Report>> =
            Skill::VARIANTS.iter().map(|&skill| self.report(skill)).collect();
        reports.map(Rating::of_reports)
    }

    /// Returns the share of the chosen skill's games that have been played, while they are played.
    pub(super) fn progress(&self, ctx: &Context) -> Option<f32> {
        self.reports(self.skill)
            .filter(|reports| reports.answer(&self.revision).is_none())?
            .progress(ctx)
    }

    fn reports(&self, skill: Skill) -> Option<&Background<u64, Option<Report>>> {
        let reporter = self.reporters.iter().find(|reporter| reporter.skill == skill)?;
        Some(&reporter.reports)
    }

    /// Brings the list of failures up to date with the report on show.
    fn gather_failures(&mut self) {
        let wanted = (self.revision, self.skill);
        if self.failures_of != Some(wanted) {
            let failures =
                self.report(self.skill).map(|report| report.failures().copied().collect());
            self.failures_of = failures.is_some().then_some(wanted);
            self.failures = failures.unwrap_or_default();
        }
    }
}
