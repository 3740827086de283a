//! Storing a document's game in the records, and opening one from them.
//!
//! The records are the database of played games, in which each game has a number. A match is a game
//! between players chosen on the console, which is stored after every move and can be continued later.

use super::{
    Document, GameUi, Tab,
    loaded_game::{Clash, LoadedGame},
};
use crate::{
    engine::{Game, Job},
    formats::FileText,
    language::Message,
    profile::records::{Records, RecordsError},
    ui::{
        context::Messages,
        game_info::Ranking,
        playtest::Playtest,
        recording::Recording,
        records::{RecordsQueue, Reply},
    },
};

impl<U: GameUi> Document<U> {
    /// Whether the game's unfinished games can be continued.
    const HAS_MATCHES: bool = matches!(U::INFO.ranking, Ranking::Matches(_));

    /// Takes in what the records have answered about the playtest. If another window has played on
    /// in it, this loads that version and tells the user.
    pub(super) fn receive_from_records(&mut self, records: &RecordsQueue, messages: &mut Messages) {
        if let Some(playtest) = &mut self.session.playtest
            && let Some(number) = playtest.recording.receive(U::Game::ID, records)
        {
            let reply = records.change(move |records, job| Self::load_game(number, records, job));
            self.clash = Some(Clash { number, reply });
        }

        let Some(Clash { number, reply }) = &self.clash else { return };
        let Some(answer) = reply.take() else { return };
        let number = *number;
        self.clash = None;
        let sequel = match answer {
            Ok(game) if self.stored_number() == Some(number) => {
                self.take_up(game);
                message!("document-clash-reloaded")
            }
            Ok(_) => message!("document-clash-continue"),
            Err(cause) => Message::of(cause),
        };
        let number = number.to_string();
        let body = message!("document-clash", number, sequel);
        messages.alert(phrase!("document-clash-title"), body);
    }

    /// Returns the number that the playtest has in the records, if it has one.
    fn stored_number(&self) -> Option<i64> {
        Some(self.session.playtest.as_ref()?.recording.stored_game()?.version.number)
    }

    /// Asks for a new tab with the stored game that has this number.
    pub(super) fn ask_for_stored_tab(number: i64, records: &RecordsQueue) -> Reply<Box<dyn Tab>> {
        let work = move |records: &mut dyn Records, job: &Job| {
            let game = Self::load_game(number, records, job)?;
            let mut document = Self::new(game.timeline.level().clone());
            document.take_up(game);
            let tab: Box<dyn Tab> = Box::new(document);
            Ok(tab)
        };
        // A match must not go on from a version that lacks moves which still wait to be stored.
        if Self::HAS_MATCHES { records.change(work) } else { records.read(work) }
    }

    /// Reads a stored game and verifies its replay, which may take long.
    fn load_game(
        number: i64,
        records: &mut dyn Records,
        job: &Job,
    ) -> Result<LoadedGame<U::Game>, RecordsError> {
        let (record, replay) = records.game_with_replay(U::Game::ID, number)?;
        let unreadable = |error| {
            let (number, error) = (number.to_string(), Message::of(error));
            RecordsError::Refused(message!("document-game-unreadable", number, error))
        };
        let timeline = FileText::new(&replay).and_then(|text| Self::timeline_of(&text, job));
        let mut timeline = timeline.map_err(unreadable)?;
        let continues_as_match = Self::HAS_MATCHES && !record.is_finished;
        if continues_as_match {
            // This seeks to the end.
            timeline.seek(usize::MAX);
        }
        Ok(LoadedGame { record, timeline, continues_as_match })
    }

    /// Makes a stored game the playtest. An unfinished match goes on, and any other game is
    /// watched.
    fn take_up(&mut self, game: LoadedGame<U::Game>) {
        let LoadedGame { record, timeline, continues_as_match } = game;
        // A level that has been edited since is not thrown away.
        let history = &self.session.history;
        if history.step_count() == 0 && history.committed() != timeline.level() {
            self.start_over(timeline.level().clone());
        }

        let mut playtest = if continues_as_match {
            Playtest::new(timeline, U::PACE)
        } else {
            Playtest::watching(timeline, U::PACE)
        };
        playtest.recording = Recording::of_stored(record, continues_as_match);
        self.session.playtest = Some(playtest);
    }
}
