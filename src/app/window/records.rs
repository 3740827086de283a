//! What the window tells the user about the records, and how it exports them.
//!
//! The records are the database of players and the games that they have played.

use std::path::PathBuf;

use super::state::App;
use crate::{
    app::dialogs::{Dialog, Exporting},
    engine::wording::{capitalise, pluralise},
    formats::FormatError,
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
                    messages.warn(format!("The game will be stored later: {cause}"));
                }
                RecordsNotice::CaughtUp(count) => {
                    messages
                        .inform(format!("Stored {} that had to wait", pluralise(count, "game")));
                }
                RecordsNotice::Refused(cause) => {
                    let key = self.context.commands.keymap.hint(Command::SaveReplay);
                    let body =
                        format!("{}. {key} saves it as a replay.", capitalise(&cause.text()));
                    messages.alert("The game was not stored", body);
                }
                RecordsNotice::StoredApart { original, copy } => {
                    let body = format!(
                        "Another window played on in game {original} before your moves could be \
                         stored. Yours are stored as game {copy}."
                    );
                    messages.alert("The game has two versions", body);
                }
                RecordsNotice::Damaged(text) => {
                    // The current player is signed out, as the new file will give their id to
                    // someone else.
                    self.context.settings.player = None;
                    messages.alert("The records were damaged", text);
                }
                RecordsNotice::UnreadableCopy(text) => {
                    messages.alert("Games that were waiting were not stored", text);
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
            let games = read(job).map_err(|error| FormatError::new(error.to_string()))?;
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
