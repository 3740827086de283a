//! The list of a level's problems, with the verdict and the repairs.

use egui::Ui;

use super::{ExorcismUi, actor_tool};
use crate::{
    engine::{Place, Problem},
    games::exorcism::rules::Exorcism,
    ui::{
        context::AppContext,
        document::session::Session,
        side_panel::problem_card,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

impl ExorcismUi {
    /// All that is known to be wrong with the level as it stands.
    pub(super) fn problems(&self, session: &Session<Exorcism>) -> Vec<Problem> {
        let level = session.history.level();
        let warnings =
            self.verdict.prospects(level).into_iter().flat_map(|prospects| prospects.warnings());
        (session.provenance.leftovers.iter().chain(&self.analysis.problems).cloned())
            .chain(self.pins.problems(level))
            .chain(warnings)
            .collect()
    }

    pub(super) fn problems_section(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        widgets::section(ui, "Problems", |_| {});
        let problems = self.problems(session);
        if problems.is_empty() {
            widgets::finding(ui, Icon::Tick, colours(ui).success, "Connected and ready to play");
        }
        if !self.analysis.has_errors() {
            self.verdict.show(ui, session.history.level(), &mut app.commands);
            self.pins.show_summary(ui, session.history.level());
        } else if self.analysis.regions.count() > 1 {
            self.room.repair.offer(
                ui,
                &self.analysis.level.room,
                &self.analysis.cut_off,
                &mut app.commands,
            );
        }
        for problem in problems {
            if problem_card(ui, &problem) {
                self.go_to(&problem, session, app);
                ui.request_repaint();
            }
            // One far outside the room cannot be reached on the canvas.
            let outside = |&(_, pose): &(_, crate::Pose)| {
                problem.code == "actor-outside" && problem.place == Place::Cell(pose.at.into())
            };
            let stray = session.history.level().actors().find(outside);
            if let Some((actor, _)) =
                stray.filter(|(actor, _)| ui.button(format!("Delete {actor}")).clicked())
            {
                actor_tool::delete(actor, &mut session.history);
            }
        }
    }
}
