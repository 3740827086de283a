//! Games that are begun from the console, and return to it.
//!
//! A *visit* is one such game. Its tab exists only while it lasts, is never seen in the tab bar, and
//! takes none of the editor's commands. The records can be opened from a game and another watched
//! there, so visits form a stack.

use egui::Context;

use super::state::{App, Visit};
use crate::{
    app::console::Console,
    ui::{document::Tab, input::commands::Command},
};

impl App {
    /// Returns whether the active tab is a game that was begun from the console.
    pub(super) fn is_visiting(&self) -> bool {
        self.visits.last().is_some_and(|visit| visit.tab == self.tab().id())
    }

    /// Gives a tab's game the whole window in place of the console, starting one unless it is under
    /// way.
    pub(super) fn begin_visit(&mut self, tab: Box<dyn Tab>, ctx: &Context) {
        self.visits.push(Visit {
            tab: tab.id(),
            console: self.console.take().unwrap_or_else(|| Console::at(tab.info().id)),
            tab_before: self.tab().id(),
            was_full_window: self.context.workspace.is_full_window,
        });
        self.add_tab(tab);
        let is_playing = self.tab().is_playing();
        self.context.workspace.is_full_window = is_playing;
        self.context.workspace.is_from_console = true;
        if !is_playing {
            self.tabs[self.active].run(Command::FullWindow, ctx, &mut self.context);
        }
        self.give_keys_to_new_game(ctx);
    }

    /// Goes on with the game that was last left unfinished, from its pause menu.
    pub(super) fn resume_left_game(&mut self, ctx: &Context) {
        let Some(tab) = self.left_game.take() else { return };
        self.context.workspace.left_game = None;
        self.begin_visit(tab, ctx);
        self.run(Command::PauseMenu, ctx);
    }

    /// Ends the visit that is on show, if one is, and returns the console that it was begun from.
    pub(super) fn end_visit(&mut self) -> Option<Console> {
        let active = self.tab().id();
        let Visit { tab, mut console, tab_before, was_full_window } =
            self.visits.pop_if(|visit| visit.tab == active)?;
        self.put_away(tab);
        self.active = self.find_tab(|tab| tab.id() == tab_before).unwrap_or(self.active);
        self.context.workspace.is_full_window = was_full_window;
        self.context.workspace.is_from_console = self.is_visiting();
        console.come_back();
        Some(console)
    }

    /// Ends the visits if something else has taken the window, such as a file that was dropped on
    /// it, and goes back to the console if a visit's game could not start.
    pub(super) fn tidy_visits(&mut self) {
        if !self.is_visiting() {
            while let Some(visit) = self.visits.pop() {
                self.put_away(visit.tab);
                self.context.workspace.is_full_window = false;
                self.context.workspace.is_from_console = false;
            }
        } else if !self.tab().is_playing() {
            self.console = self.end_visit();
        }
    }

    /// Closes the tab with an id, after sending its game to the records. A game that is unfinished,
    /// and that the records do not hold, is kept for the console to resume.
    fn put_away(&mut self, id: u64) {
        let Some(index) = self.find_tab(|tab| tab.id() == id) else { return };
        self.tabs[index].store_game(&self.context);
        let tab = self.remove_tab(index);
        if tab.has_unfinished_game() {
            self.context.workspace.left_game = Some(tab.info().id);
            let key = self.context.commands.keymap.kept_hint(Command::Resume);
            self.context.messages.inform(message!("document-key-resumes", key));
            self.left_game = Some(tab);
        }
    }

    /// Returns whether a command has a use in a visit: it plays, or leads to the console's pages.
    pub(super) fn is_for_visits(&self, command: Command) -> bool {
        let is_over = self.tab().result().is_some();
        match command {
            Command::PauseMenu
            | Command::HowToPlay
            | Command::Records
            | Command::Statistics
            | Command::Players
            | Command::NextLevel
            | Command::WatchBot
            | Command::ToStart
            | Command::StepForward
            | Command::ToEnd
            | Command::SaveReplay
            | Command::Export(_)
            | Command::Copy
            | Command::LightTheme
            | Command::ReducedMotion
            | Command::Game(_) => true,
            Command::Cursor(_) | Command::Apply if is_over => true,
            _ => {
                ends_visit(command)
                    || command.works_in_console()
                    || self.tab().is_for_players(command)
            }
        }
    }
}

/// Returns whether a command leaves a game that was begun from the console.
pub(super) fn ends_visit(command: Command) -> bool {
    matches!(
        command,
        Command::Console | Command::Playtest | Command::FullWindow | Command::CloseTab
    )
}
