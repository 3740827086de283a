//! Showing the dialog whose turn it is, and doing what was decided there.
//!
//! An *alert* is a message that must be dismissed. A *load* is background work, such as opening a
//! file, that the user waits for.

use egui::{Context, Memory};

use super::{state::App, visits::ends_visit};
use crate::{
    app::{
        catalogue,
        dialogs::{self, Decision, Dialog, PathPurpose, Question},
        pack_tab::PackTab,
    },
    ui::input::commands::{Command, CommandEntry},
};

impl App {
    /// Shows the alert if there is one, or else the open dialog, or else the next in the queue,
    /// or else the progress of a load.
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        if let Some(alert) = &self.context.messages.alert {
            if dialogs::show_alert(ctx, alert) {
                self.context.messages.alert = None;
                ctx.request_repaint();
            }
            return;
        }
        let Some(mut dialog) = self.dialog.take().or_else(|| self.queued_dialogs.pop_front())
        else {
            self.show_load_progress(ctx);
            return;
        };
        let commands = self.commands_listed_by(&dialog);
        let context = &mut self.context;
        let keymap = &mut context.commands.keymap;
        let decision =
            dialog.show(ctx, keymap, &mut context.settings, &mut context.messages, &commands);
        let Some(decision) = decision else {
            self.dialog = Some(dialog);
            return;
        };
        ctx.memory_mut(Memory::stop_text_input);
        ctx.request_repaint();
        self.carry_out(decision, &dialog, ctx);
    }

    /// Returns the commands that a dialog lists.
    ///
    /// The palette has those that can run now, and the shortcut sheet all that the active tab's
    /// game has. In the console and in a pack, the palette has only the window's own.
    fn commands_listed_by(&self, dialog: &Dialog) -> Vec<&'static CommandEntry> {
        let all = catalogue::entries().iter();
        match dialog {
            Dialog::Palette(_) if self.console.is_some() || self.pack.is_some() => {
                let is_listed =
                    |command: Command| command.works_in_console() && command != Command::Palette;
                all.filter(|entry| is_listed(entry.command)).collect()
            }
            // The editor's names for leaving a game mean nothing in one that the console began.
            Dialog::Palette(_) if self.is_visiting() => {
                let is_plain = |command| command == Command::Console || !ends_visit(command);
                all.filter(|entry| self.can(entry.command) && is_plain(entry.command)).collect()
            }
            Dialog::Palette(_) => all.filter(|entry| self.can(entry.command)).collect(),
            Dialog::Shortcuts(_) => all.filter(|entry| self.offers(entry.command)).collect(),
            _ => Vec::new(),
        }
    }

    /// Does what was decided in a dialog that has just closed.
    fn carry_out(&mut self, decision: Decision, dialog: &Dialog, ctx: &Context) {
        match decision {
            Decision::Close => {
                if matches!(dialog, Dialog::Question(Question::Recover { .. })) {
                    self.postpone_recovery();
                }
                // Not every failure of the system's dialog can be told from Cancel.
                if matches!(dialog, Dialog::System(_)) {
                    self.context.messages.inform(message!("window-picker-cancelled"));
                }
            }
            Decision::Run(command) => self.run(command, ctx),
            Decision::Open(source, choices) => self.open_or_ask_with(&source, choices),
            Decision::MakePack(folder) => self.show_opened(Box::new(PackTab::of_folder(&folder))),
            Decision::TypePath(purpose) => self.ask_for_typed_path(purpose),
            Decision::UsePath(chosen) => self.use_path(chosen, ctx),
            Decision::LoadAttempts(paths) => self.load_attempts(paths),
            Decision::Save(after) => self.save(after, ctx),
            Decision::SaveAs(after) => self.ask_for_path(PathPurpose::SaveLevel(after), ctx),
            Decision::Overwrite(save) => self.write_level(save, ctx),
            Decision::DiscardChanges(after) => self.continue_after_save(after, ctx),
            Decision::Quit => self.close_window(ctx),
            Decision::Reload => self.reload(self.active),
            Decision::Recover => self.recover(),
            Decision::DiscardRecovery => self.discard_recovery(),
        }
    }
}
