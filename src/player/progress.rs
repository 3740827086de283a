//! Keeping progress in the browser. A page has one player, so nobody's id is used.

use std::fmt::Display;

use super::shelf::{Shelf, Slot};
use crate::{
    language::Message,
    profile::{
        progress::{Progress, ProgressStore},
        records::PlayerId,
    },
};

impl ProgressStore for Shelf {
    /// Reads the progress. Any that is damaged is set aside, and is an error this once.
    fn load(&mut self, _: Option<PlayerId>) -> Result<Option<Progress>, Message> {
        let stored = Self::load(self, Slot::Progress).map_err(not_kept)?;
        let Some(text) = stored.filter(|text| !text.is_empty()) else { return Ok(None) };
        if Progress::is_newer(&text) {
            return Err(not_kept(message!("page-progress-newer")));
        }
        let Ok(progress) = Progress::from_ron(&text) else {
            self.store(Slot::DamagedProgress, &text).map_err(not_kept)?;
            self.store(Slot::Progress, "").map_err(not_kept)?;
            return Err(message!("page-progress-damaged"));
        };
        Ok(Some(progress))
    }

    fn update(
        &mut self,
        player: Option<PlayerId>,
        change: &dyn Fn(Option<Progress>) -> Progress,
    ) -> Result<(), Message> {
        let text = change(ProgressStore::load(self, player)?).to_ron().map_err(not_kept)?;
        self.store(Slot::Progress, &text).map_err(not_kept)
    }
}

/// Returns the message that progress is not stored, given the cause.
fn not_kept(cause: impl Display + Send + Sync + 'static) -> Message {
    message!("page-progress-not-kept", cause = Message::of(cause))
}
