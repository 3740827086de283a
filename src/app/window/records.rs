//! What the window tells the user about the records, and how it exports them.
//!
//! The records are the database of players and the games that they have played.

use std::path::PathBuf;

use super::state::App;
use crate::{
    app::dialogs::{Dialog, Exporting},
    engine::wording::capitalise,
    formats::FormatError,
    language::Message,
    profile::records::{RecordsNotice, to_csv},
    ui::{document::ExportWork, input::commands::Command},
};

impl App {
    /// Tells the user whatever has gone wrong with the records, or has come right again.
    pub(super) fn report_on_records(&mut self) {
        for notice in self.context.records.take_notices() {
            let messages = &mut self.context.messages;
            match notice {
                RecordsNotice::Delayed(cause) => {
                    messages.warn(message!("window-records-delayed", cause));
                }
                RecordsNotice::CaughtUp(count) => {
                    messages.inform(message!("window-records-caught-up", count));
                }
                RecordsNotice::Refused(cause) => {
                    let key = self.context.commands.keymap.kept_hint(Command::SaveReplay);
                    let cause = Message::worded_by(move || capitalise(&cause.text()));
                    let body = message!("window-records-refused", cause, key);
                    messages.alert(phrase!("window-records-refused-title"), body);
                }
                RecordsNotice::StoredApart { original, copy } => {
                    let (original, copy) = (original.to_string(), copy.to_string());
                    let body = message!("window-records-apart", original, copy);
                    messages.alert(phrase!("window-records-apart-title"), body);
                }
                RecordsNotice::Damaged(text) => {
                    // The current player is signed out, as the new file will give their id to
                    // someone else.
                    self.context.settings.player = None;
                    messages.alert(phrase!("window-records-damaged"), text);
                }
                RecordsNotice::UnreadableCopy(text) => {
                    messages.alert(phrase!("window-records-copies-unread"), text);
                }
            }
        }
    }

    /// Starts writing the finished games of all a game's levels as CSV. `game` is its id.
    pub(super) fn export_records(&mut self, game: &'static str, path: PathBuf) {
        // `None` stands for every level.
        let read =
            self.context.records.reader(move |records, _| records.finished_games(game, None));
        let work: ExportWork = Box::new(move |job| {
            let games = read(job).map_err(|error| FormatError::new(Message::of(error)))?;
            // `None` says that there is no notice for the user.
            Ok((to_csv(game, &games).into_bytes().into(), None))
        });
        self.dialog = Some(Dialog::Exporting(Exporting::new(path, work)));
    }

    /// Returns whether the console is open, and its screen is not ready for input.
    #[cfg(test)]
    pub(crate) fn is_console_waiting(&self) -> bool {
        self.console.as_ref().is_some_and(|console| console.is_waiting())
    }
}
