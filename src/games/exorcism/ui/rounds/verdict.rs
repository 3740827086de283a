//! The one sentence that says whether a level can be won.

use egui::{Align, Layout, Ui};

use super::{report::Report, state::Rounds};
use crate::{
    games::exorcism::{
        analysis::{ChainEnd, LineSolution, Solution},
        rules::Level,
        ui::command_list::ExorcismCommand,
    },
    ui::{
        context::CommandSender,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// Whether a level can be won, as far as is known.
enum Verdict {
    /// The solver is still at work. The text names what on, such as "round 1".
    Pending(&'static str),
    /// A win was found. The text says in how many steps.
    Winnable(String),
    /// No win was found, and the solver has stopped. The text says why.
    NotWinnable(String),
}

impl Rounds {
    /// Shows the verdict on a level that has no errors. `is_ready` says that it has no warnings
    /// either.
    pub fn show_verdict(
        &self,
        ui: &mut Ui,
        level: &Level,
        is_ready: bool,
        commands: &mut CommandSender,
    ) {
        let colours = colours(ui);
        match self.verdict(level) {
            Verdict::Pending(text) => widgets::icon_message(ui, Icon::Clock, colours.muted, text),
            Verdict::Winnable(text) => {
                let text =
                    if is_ready { tr!("exorcism-strip-ready", verdict = text) } else { text };
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    commands.bind(
                        ui.button(tr!("exorcism-strip-watch")),
                        ExorcismCommand::WatchSolution,
                    );
                    ui.vertical(|ui| {
                        widgets::icon_message(ui, Icon::Tick, colours.success, &text);
                    });
                });
            }
            Verdict::NotWinnable(text) => {
                widgets::icon_message(ui, Icon::Alert, colours.warning, &text);
            }
        }
    }

    /// Returns the verdict on a level's goal, or on round 1 if it is endless.
    fn verdict(&self, level: &Level) -> Verdict {
        let pending = Verdict::Pending(if level.goal.is_some() {
            tr!("exorcism-strip-solving")
        } else {
            tr!("exorcism-strip-solving-first")
        });
        let Some(report) = self.report(level) else { return pending };
        let Some(first) = report.chain.line.routes().first() else {
            return lost_first_round(report, self.is_settled(level))
                .map_or(pending, Verdict::NotWinnable);
        };

        match (level.goal, &report.best) {
            (Some(_), LineSolution::Solved { line, optimal }) => Verdict::Winnable(tr!(
                "exorcism-strip-goal-winnable",
                count = line.steps(),
                is_fewest = optimal
            )),
            (Some(_), _) if self.is_settled(level) => Verdict::NotWinnable(tr!(
                "exorcism-strip-goal-missed",
                count = report.best.furthest_line().rounds()
            )),
            (Some(_), _) => pending,
            (None, _) => {
                let is_fewest = report.chain.is_exact
                    || report.outline.rounds[0].quickest.count() == Some(first.len());
                Verdict::Winnable(tr!(
                    "exorcism-strip-first-winnable",
                    count = first.len(),
                    is_fewest
                ))
            }
        }
    }
}

/// Returns why a report has no win of round 1, or `None` if a later one may yet find one.
/// `is_settled` is whether the solver has nothing more to try.
fn lost_first_round(report: &Report, is_settled: bool) -> Option<String> {
    if report.chain.end == ChainEnd::Unwinnable {
        let cause = report.prospects.why_unwinnable().unwrap_or_else(|| Solution::NO_WAY.into());
        Some(tr!("exorcism-strip-first-unwinnable", cause))
    } else {
        let text = tr!("exorcism-strip-first-too-large");
        is_settled.then(|| text.into())
    }
}
