//! Storing a document's game in the records, and opening one from them.
//!
//! The records are the database of played games, in which each game has a number. A match is a game
//! between registered players, which is stored after every move and can be continued later.

use egui::Context;

use super::{Document, GameUi};
use crate::{
    engine::{Game, wording::capitalise},
    formats::FileText,
    profile::records::{Records, RecordsError},
    ui::{
        context::{AppContext, Messages},
        game_info::Ranking,
        input::{commands::Command, keymap::Keymap},
        playtest::Playtest,
        recording::Recording,
    },
};

impl<U: GameUi> Document<U> {
    /// Stores whatever is new in the playtest, and tells the user if that fails.
    pub(super) fn store_playtest(&mut self, ctx: &Context, app: &mut AppContext) {
        let Some(playtest) = &mut self.session.playtest else { return };
        let number = playtest.recording.stored_game().map(|stored| stored.version.number);
        match playtest.update_record(&app.settings, &mut *app.records, U::seats) {
            Ok(false) => return,
            Ok(true) => {}
            Err(error) => self.report_not_stored(
                &error,
                number,
                &mut *app.records,
                &app.commands.keymap,
                &mut app.messages,
            ),
        }
        ctx.request_repaint();
    }

    /// Says why the game was not stored. If another window has played on in it, loads that version.
    ///
    /// `number` is the game's number in the records, if it has been stored before.
    fn report_not_stored(
        &mut self,
        error: &RecordsError,
        number: Option<i64>,
        records: &mut dyn Records,
        keymap: &Keymap,
        messages: &mut Messages,
    ) {
        if let RecordsError::StaleVersion = error
            && let Some(number) = number
        {
            let sequel = match self.load_stored_game(number, records) {
                Ok(()) => "The board now shows the game as it is stored.".to_owned(),
                Err(cause) => cause,
            };
            let body = format!("Another window has played on in game {number}. {sequel}");
            messages.alert("That move was not stored", body);
        } else {
            let key = keymap.hint(Command::SaveReplay);
            let body = format!("{}. {key} saves it as a replay.", capitalise(&error.to_string()));
            messages.alert("The game was not stored", body);
        }
    }

    /// Makes a stored game the playtest. An unfinished match goes on, and any other game is
    /// watched.
    pub(super) fn load_stored_game(
        &mut self,
        number: i64,
        records: &mut dyn Records,
    ) -> Result<(), String> {
        let (stored, replay) =
            records.game_with_replay(U::Game::ID, number).map_err(|error| error.to_string())?;
        let mut timeline = FileText::new(&replay)
            .and_then(|text| Self::timeline_of(&text))
            .map_err(|error| format!("game {number} cannot be read: {error}"))?;

        // A level that has been edited since is not thrown away.
        let history = &self.session.history;
        if history.step_count() == 0 && history.committed() != timeline.level() {
            self.start_over(timeline.level().clone());
        }

        let has_matches = matches!(U::INFO.ranking, Ranking::Matches(_));
        let continues_as_match = has_matches && !stored.is_finished;
        let mut playtest = if continues_as_match {
            // This seeks to the end.
            timeline.seek(usize::MAX);
            Playtest::new(timeline, U::PACE)
        } else {
            Playtest::watching(timeline, U::PACE)
        };
        playtest.recording = Recording::of_stored(stored, continues_as_match);
        self.session.playtest = Some(playtest);
        Ok(())
    }
}
