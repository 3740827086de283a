//! One frame of a pack's tab.

use std::path::Path;

use egui::{Memory, Ui};

use super::{
    curve, draft::Item, grid::Scene, inspector::Inspector, overview::Overview, prompt::Answer,
    state::PackTab, toolbar,
};
use crate::ui::{
    context::AppContext,
    input::commands::{Command, shared_entries},
    widgets,
};

impl PackTab {
    /// Shows the side panel, the toolbar, the curve of difficulty and the grid of items. First it
    /// takes in what background work has found out about the levels.
    pub(super) fn lay_out(&mut self, ui: &mut Ui, app: &mut AppContext) {
        // The views show a copy, since the side panel edits the history.
        let draft = self.draft().clone();
        self.selection.limit_to(draft.items.len());
        let was_in_view = self.grid.in_view.clone();
        let in_view = draft.items.get(was_in_view.clone()).unwrap_or_default();
        let in_view: Vec<_> = in_view.iter().filter_map(Item::file).collect();
        self.reports.update(ui, &draft.files().collect::<Vec<_>>(), &in_view);

        let commands = shared_entries().iter().map(|entry| entry.command);
        let is_on_button = |command: &Command| {
            matches!(command, Command::Pack(_) | Command::Rename | Command::Duplicate)
        };
        let scene = Scene {
            draft: &draft,
            overview: Overview::of(&draft, &self.reports).with_attempts(&app.workspace.attempts),
            runnable: commands.filter(is_on_button).filter(|&command| self.can(command)).collect(),
            is_editable: self.is_editable(),
        };
        let folder = self.folder().unwrap_or(Path::new("")).to_owned();
        let inspector = Inspector {
            scene: &scene,
            history: &mut self.history,
            selection: &mut self.selection,
            folder: &folder,
            leftovers: &self.provenance.leftovers,
            should_focus_text: &mut self.should_focus_text,
        };
        inspector.show(ui, app);
        let added = toolbar::show(ui, &scene, &app.settings.recent, &mut app.commands);
        if !scene.overview.levels.is_empty() {
            curve::show(ui, &scene, &mut self.selection);
        }
        let mut gap = None;
        widgets::canvas(ui, |ui| {
            if draft.items.is_empty() {
                toolbar::show_invitation(ui, &mut app.commands);
            } else {
                // Each pack is scrolled by itself.
                let grid = |ui: &mut Ui| {
                    self.grid.show(ui, &scene, &mut self.selection, &mut app.commands)
                };
                gap = ui.push_id(self.id, grid).inner;
            }
        });

        if let Some(gap) = gap {
            self.move_selection(gap);
        }
        if let Some(file) = added {
            self.add_levels(&[file], &mut app.messages);
        }
        if *self.draft() != draft || self.grid.in_view != was_in_view {
            ui.request_repaint();
        }
    }

    /// Shows the dialog that asks for a name, if it is open.
    pub(super) fn show_prompt(&mut self, ui: &Ui) {
        let Some(mut prompt) = self.prompt.take() else { return };
        match prompt.show(ui) {
            None => self.prompt = Some(prompt),
            Some(answer) => {
                ui.memory_mut(Memory::stop_text_input);
                ui.request_repaint();
                if answer == Answer::Accepted {
                    self.accept(prompt);
                }
            }
        }
    }
}
