//! Closing tabs and quitting, with a question about each tab that has unsaved changes.

use egui::{Context, ViewportCommand};

use super::{naming::tab_name, state::App};
use crate::app::dialogs::{AfterSave, Dialog, Question};

impl App {
    /// Closes a tab, or first asks about its unsaved changes.
    pub(super) fn close_tab(&mut self, index: usize) {
        if self.tabs[index].is_modified() {
            self.ask_to_save(index, AfterSave::CloseTab);
        } else {
            self.remove_tab(index);
        }
    }

    /// Asks about each unsaved tab in turn, and then closes the window.
    ///
    /// No tab is closed on the way, so Cancel at any point loses nothing.
    pub(super) fn quit(&mut self, ctx: &Context) {
        self.continue_quitting(0, ctx);
    }

    /// Goes on with what was interrupted, once the active tab is saved or its changes are given up.
    pub(super) fn continue_after_save(&mut self, after: AfterSave, ctx: &Context) {
        match after {
            AfterSave::Stay => {}
            AfterSave::CloseTab => drop(self.remove_tab(self.active)),
            AfterSave::Quit => self.continue_quitting(self.active + 1, ctx),
        }
    }

    /// Asks about the next unsaved tab from the index `first`, or closes the window if there is
    /// none.
    fn continue_quitting(&mut self, first: usize, ctx: &Context) {
        let unsaved = (first..self.tabs.len()).find(|&index| self.tabs[index].is_modified());
        if let Some(index) = unsaved {
            self.ask_to_save(index, AfterSave::Quit);
        } else if self.context.records.has_games_at_risk() {
            self.dialog = Some(Dialog::Question(Question::LoseGames));
        } else {
            self.close_window(ctx);
        }
    }

    /// Closes the window, with no more questions.
    pub(super) fn close_window(&mut self, ctx: &Context) {
        self.may_quit = true;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Shows a tab, and asks whether to save it.
    fn ask_to_save(&mut self, index: usize, after: AfterSave) {
        self.activate(index);
        let name = tab_name(self.tab());
        self.dialog = Some(Dialog::Question(Question::SaveChanges { name, after }));
    }
}
