//! The desktop's stores that a page does without: the records, the stamps and the files.

use std::path::{Path, PathBuf};

use crate::{
    engine::Job,
    language::{Message, Phrase},
    profile::{
        LevelFinder, StampStore, StoredStamp,
        records::{
            DocumentNumber, GameRecord, LevelKey, NewRecord, Player, PlayerId, RecordVersion,
            Records, RecordsError, Result, UnstoredGame,
        },
    },
};

/// The reason that is given for every change.
const REASON: Phrase = phrase!("page-keeps-little");

/// A store that is always empty, and refuses every change.
pub(super) struct Absent;

fn refuse<T>() -> Result<T> {
    Err(RecordsError::Refused(REASON.into()))
}

impl Records for Absent {
    fn report_to(&mut self, _: &Job) {}

    fn store(&mut self, _: &NewRecord, _: Option<RecordVersion>) -> Result<GameRecord> {
        refuse()
    }

    fn game_with_replay(&mut self, _: &str, _: i64) -> Result<(GameRecord, String)> {
        refuse()
    }

    fn unfinished_games(&mut self, _: &str, _: PlayerId) -> Result<Vec<GameRecord>> {
        Ok(Vec::new())
    }

    fn all_games(&mut self, _: &str) -> Result<Vec<GameRecord>> {
        Ok(Vec::new())
    }

    fn finished_games(&mut self, _: &str, _: Option<LevelKey>) -> Result<Vec<GameRecord>> {
        Ok(Vec::new())
    }

    fn levels(&mut self, _: &str) -> Result<Vec<(LevelKey, String)>> {
        Ok(Vec::new())
    }

    fn players(&mut self) -> Result<Vec<Player>> {
        Ok(Vec::new())
    }

    fn add_player(&mut self, _: &str, _: &DocumentNumber) -> Result<Player> {
        refuse()
    }

    fn rename_player(&mut self, _: PlayerId, _: &str) -> Result<()> {
        refuse()
    }

    fn remove_player(&mut self, _: PlayerId) -> Result<()> {
        refuse()
    }

    fn take_damage_notice(&mut self) -> Option<Message> {
        None
    }

    fn keep_unstored(&mut self, _: &[UnstoredGame]) -> Result<()> {
        refuse()
    }

    fn adopt_unstored(&mut self) -> (Vec<UnstoredGame>, Vec<Message>) {
        (Vec::new(), Vec::new())
    }
}

impl StampStore for Absent {
    fn list(&self, _: &str) -> Vec<StoredStamp> {
        Vec::new()
    }

    fn write(&mut self, _: &str, _: Option<&str>, _: &str) -> std::result::Result<(), Message> {
        Err(REASON.into())
    }

    fn delete(&mut self, _: &str, _: &str) -> std::result::Result<(), Message> {
        Err(REASON.into())
    }
}

impl LevelFinder for Absent {
    fn file_beside(&self, _: &Path, _: &str) -> Option<PathBuf> {
        None
    }
}
