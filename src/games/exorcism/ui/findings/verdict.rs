//! Whether round 1 can be won, worked out in the background after each edit.

use egui::{Context, Ui};

use super::route::Route;
use crate::{
    analysis::Solvable,
    engine::{Job, wording::pluralise},
    games::exorcism::{
        analysis::{Budget, Prospects, Solution},
        rules::{Exorcism, Input, Level, State},
        ui::command_list::ExorcismCommand,
    },
    ui::{
        background::Background,
        canvas::Scene,
        context::CommandSender,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// What the solver says of one level.
struct SolverReport {
    solution: Solution,
    /// The solution's route, if it is a win.
    route: Option<Route>,
    prospects: Prospects,
}

impl SolverReport {
    /// Solves round 1, or returns `None` if the level cannot be played.
    fn new(level: &Level, job: &Job) -> Option<Self> {
        let start = State::new(level).ok()?;
        let solution = Exorcism::solve(&start, &(), job);
        let route = match &solution {
            Solution::Solved { inputs, .. } => Route::new(&start, inputs),
            Solution::Impossible | Solution::Unknown => None,
        };
        let prospects = Prospects::of(&start, Budget::QUICK.until(job));
        Some(Self { solution, route, prospects })
    }
}

/// The solver's verdict on round 1. Its methods have no answer for a level that is not yet solved.
#[derive(Default)]
pub(crate) struct Verdict {
    reports: Background<Level, SolverReport>,
}

impl Verdict {
    /// Keeps the solver working on the level, which must have no errors.
    pub fn refresh(&mut self, ctx: &Context, level: &Level) {
        self.reports.request(ctx, &level.without_metadata(), SolverReport::new);
    }

    /// Returns the best that a lone player can do in round 1 from each place where one can begin.
    pub fn prospects(&self, level: &Level) -> Option<&Prospects> {
        Some(&self.report(level)?.prospects)
    }

    pub fn winning_inputs(&self, level: &Level) -> Option<&[Input]> {
        match &self.report(level)?.solution {
            Solution::Solved { inputs, .. } => Some(inputs),
            Solution::Impossible | Solution::Unknown => None,
        }
    }

    /// Shows the verdict as one sentence.
    pub fn show(&self, ui: &mut Ui, level: &Level, commands: &mut CommandSender) {
        let colours = colours(ui);
        let Some(report) = self.report(level) else {
            widgets::icon_message(ui, Icon::Clock, colours.muted, "Solving round 1…");
            return;
        };
        match &report.solution {
            Solution::Solved { inputs, optimal } => {
                let steps = pluralise(inputs.len(), "step");
                let caveat = if *optimal { "" } else { " or fewer" };
                ui.horizontal_wrapped(|ui| {
                    widgets::icon(ui, Icon::Tick, colours.success);
                    ui.label(format!("Round 1 can be won in {steps}{caveat}"));
                    commands.bind(ui.button("Watch"), ExorcismCommand::WatchSolution);
                });
            }
            Solution::Impossible => {
                let cause = report.prospects.why_unwinnable();
                let cause = cause.as_deref().unwrap_or(Solution::NO_WAY);
                let text = format!("Round 1 cannot be won: {cause}");
                widgets::icon_message(ui, Icon::Alert, colours.warning, &text);
            }
            Solution::Unknown => {
                let text =
                    "Round 1 is too large to solve, so it is not known whether it can be won";
                widgets::icon_message(ui, Icon::Alert, colours.muted, text);
            }
        }
    }

    /// Draws the best route on the room.
    pub fn draw_route(&self, scene: &Scene, level: &Level) {
        if let Some(SolverReport { route: Some(route), .. }) = self.report(level) {
            route.draw(scene);
        }
    }

    fn report(&self, level: &Level) -> Option<&SolverReport> {
        self.reports.answer(&level.without_metadata())
    }
}
