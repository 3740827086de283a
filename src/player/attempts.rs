//! Keeping a player's attempts between visits, and giving them as a file.

use super::{
    browser::Browser,
    shelf::{Shelf, Slot},
};
use crate::{
    formats::attempts::Attempts,
    ui::{context::Messages, pack_game::PackGame},
};

/// The most characters of a game's name that go into a file's name.
const MAX_NAME_CHARS: usize = 60;

/// The link between a game's attempts and the browser's storage, which the page may be sharing
/// with copies of itself in other tabs.
pub(super) struct AttemptKeeper {
    shelf: Shelf,
    /// The game's [`PackGame::attempts_version`] when they were last stored.
    stored_version: u64,
    /// The stored text as this page last saw it, for as long as no other tab has changed it.
    own_text: Option<String>,
}

impl AttemptKeeper {
    /// Has a game record attempts, after those of earlier visits. Any that are damaged are set aside,
    /// and the player is told.
    pub fn start(game: &mut PackGame, shelf: &Shelf, messages: &mut Messages) -> Self {
        let mut text = stored_text(shelf);
        let is_damaged =
            !text.is_empty() && !Attempts::is_newer(&text) && Attempts::from_ron(&text).is_err();
        if is_damaged && shelf.store(Slot::DamagedAttempts, &text).is_ok() {
            text.clear();
            // If this is refused, they are only found to be damaged again at the next visit.
            _ = shelf.store(Slot::Attempts, &text);
            messages.warn(message!("page-attempts-damaged"));
        }
        game.record_attempts(Attempts::from_ron(&text).unwrap_or_default());
        Self { shelf: shelf.clone(), stored_version: game.attempts_version(), own_text: Some(text) }
    }

    /// Stores the attempts if one has ended since they were last stored.
    pub fn store_if_changed(&mut self, game: &PackGame) {
        if game.attempts_version() != self.stored_version {
            self.store(game);
        }
    }

    /// Stores the attempts with any game that is under way, and returns all that there are.
    pub fn store(&mut self, game: &PackGame) -> Attempts {
        self.stored_version = game.attempts_version();
        let stored = stored_text(&self.shelf);
        let mut attempts = game.attempts();
        self.own_text.take_if(|own| *own != stored);
        if self.own_text.is_none() {
            attempts = Attempts::from_ron(&stored).unwrap_or_default().joined_with(&attempts);
        }
        let text = attempts.to_ron();
        let may_store = !attempts.is_empty() && !Attempts::is_newer(&stored);
        // If storage is refused, they can still be saved as a file during this visit.
        if may_store
            && self.shelf.store(Slot::Attempts, &text).is_ok()
            && let Some(own) = &mut self.own_text
        {
            *own = text;
        }
        attempts
    }

    /// Gives the player their attempts as a file, and says what it holds.
    pub fn save_as_file(
        &mut self,
        game: &PackGame,
        browser: &dyn Browser,
        messages: &mut Messages,
    ) {
        let attempts = self.store(game);
        if attempts.is_empty() {
            messages.inform(message!("page-attempts-none"));
            return;
        }
        let name = file_name(game.name());
        browser.download(&name, &attempts.to_ron());
        messages.inform(message!("page-attempts-saving", count = attempts.len(), name));
    }
}

/// Returns the text of the stored attempts, which is empty if there is none.
fn stored_text(shelf: &Shelf) -> String {
    shelf.load(Slot::Attempts).ok().flatten().unwrap_or_default()
}

/// Returns the name of the file of attempts at a game, in letters that every system allows.
fn file_name(game: &str) -> String {
    let short: String = game.chars().take(MAX_NAME_CHARS).collect();
    let words: Vec<&str> = short
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem = if words.is_empty() { "game".into() } else { words.join("-").to_lowercase() };
    format!("{stem}.{}", Attempts::EXTENSION)
}
