//! The list of a level's problems, with the solver's verdict and the buttons that join up a room.
//!
//! The *verdict* says whether the level can be won. A room needs joining up when walls cut some of
//! its floor off from the rest.

use egui::Ui;

use super::state::ExorcismUi;
use crate::{
    engine::{History, Place, Problem},
    formats::IMPORT_NOTICE_CODE,
    games::exorcism::{
        rules::{Exorcism, GhostId, Level},
        ui::tools::{GHOST, SPAWN, delete_actor},
    },
    ui::{
        context::{AppContext, Page},
        document::session::Session,
        input::commands::Command,
        pins::PinnedStep,
        side_panel::{problem_card, problems_heading},
    },
};

impl ExorcismUi {
    /// Returns all that is known to be wrong with the level as it stands.
    pub(super) fn problems(&self, session: &Session<Exorcism>) -> Vec<Problem> {
        let level = session.history.level();
        let mut problems = session.provenance.leftovers.clone();
        problems.extend_from_slice(&self.cache.problems);
        problems.extend(self.pins.problems(level, &level.pins));
        problems.extend(self.rounds.warnings(level));
        problems
    }

    /// Shows the side panel's "Problems" section.
    pub(super) fn show_problems(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let problems = self.problems(session);
        problems_heading(ui, &problems);
        let cache = &self.cache;
        if !cache.has_errors() {
            self.rounds.show_verdict(
                ui,
                session.history.level(),
                problems.is_empty(),
                &mut app.commands,
            );
            let level = session.history.level();
            self.pins.show_summary(ui, level, &level.pins);
        } else if cache.is_disconnected() {
            self.room.repair.show_buttons(ui, &cache.level.room, &cache.cut_off, &mut app.commands);
        }
        for problem in problems {
            if problem_card(ui, &problem) {
                self.go_to_problem(&problem, session, app);
                ui.request_repaint();
            }
            if problem.code == "actor-outside" {
                offer_to_delete_actor(ui, &problem.place, &mut session.history);
            }
        }
    }

    /// Goes to the next problem in the list, or to the first after the last.
    pub(super) fn go_to_next_problem(
        &mut self,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let problems = self.problems(session);
        let next = self.problems_visited % problems.len().max(1);
        self.problems_visited += 1;
        if let Some(problem) = problems.get(next) {
            self.go_to_problem(problem, session, app);
        }
    }

    /// Shows a problem's cell, word or step, or runs the command that helps to mend it.
    fn go_to_problem(
        &mut self,
        problem: &Problem,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        match &problem.place {
            &Place::Cell(cell) => self.room.canvas.jump_to(cell.into()),
            Place::Text { text, bytes, .. } => {
                session.leave_playtest(&app.commands.keymap, &mut app.messages);
                app.workspace.page = Page::Main;
                self.select_ghost(GhostId::of_text(*text));
                self.script_view.select(bytes.clone());
            }
            &Place::RecordedGame { index, step } => {
                let at = PinnedStep { index, step };
                self.watch_pin(at, session, &mut app.messages, &app.settings);
            }
            Place::Level => {
                if let Some(command) = remedy(problem) {
                    app.commands.send(command);
                }
            }
            Place::Item(_) => {}
        }
    }
}

/// Returns the command that helps to mend a problem of the whole level, if there is one.
fn remedy(problem: &Problem) -> Option<Command> {
    match problem.code {
        "no-ghost" => Some(Command::Tool(GHOST)),
        "no-spawn" | "shared-spawn" => Some(Command::Tool(SPAWN)),
        IMPORT_NOTICE_CODE => Some(Command::ImportAgain),
        _ => None,
    }
}

/// Shows a button that deletes the actor at a place, which may be too far out to reach on the
/// canvas.
fn offer_to_delete_actor(ui: &mut Ui, place: &Place, history: &mut History<Level>) {
    let found = history.level().actors().find(|(_, pose)| *place == Place::Cell(pose.at.into()));
    if let Some((actor, _)) = found
        && ui.button(tr!("exorcism-tool-delete", actor = actor.name())).clicked()
    {
        delete_actor(actor, history);
    }
}
