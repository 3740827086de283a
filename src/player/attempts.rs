//! Keeping a player's attempts between visits, and giving them as a file.

use super::{
    browser::Browser,
    shelf::{Shelf, Slot},
};
use crate::{
    engine::wording::pluralise,
    formats::attempts::Attempts,
    ui::{context::Messages, pack_game::PackGame},
};

/// The most characters of a game's name that go into a file's name.
const MAX_NAME_CHARS: usize = 60;

/// The link between a game's attempts and the browser's storage.
pub(super) struct AttemptKeeper {
    /// Where to store them, or none if a newer version of the game has stored its own there.
    shelf: Option<Shelf>,
    /// The game's [`PackGame::attempts_version`] when they were last stored.
    stored_version: u64,
}

impl AttemptKeeper {
    /// Has a game record attempts, after those of earlier visits that can be read.
    pub fn start(game: &mut PackGame, shelf: &Shelf) -> Self {
        let text = shelf.load(Slot::Attempts).ok().flatten().unwrap_or_default();
        game.record_attempts(Attempts::from_ron(&text).unwrap_or_default());
        let shelf = (!Attempts::is_newer(&text)).then(|| shelf.clone());
        Self { shelf, stored_version: game.attempts_version() }
    }

    /// Stores the attempts if one has ended since they were last stored.
    pub fn store_if_changed(&mut self, game: &PackGame) {
        if game.attempts_version() != self.stored_version {
            self.store(game);
        }
    }

    /// Stores the attempts, with any game that is under way.
    pub fn store(&mut self, game: &PackGame) {
        self.stored_version = game.attempts_version();
        let attempts = game.attempts();
        if let Some(shelf) = self.shelf.as_ref().filter(|_| !attempts.is_empty()) {
            // They can still be saved as a file during this visit.
            _ = shelf.store(Slot::Attempts, &attempts.to_ron());
        }
    }
}

/// Gives the player their attempts as a file, and says what came of it.
pub(super) fn save_as_file(game: &PackGame, browser: &dyn Browser, messages: &mut Messages) {
    let attempts = game.attempts();
    if attempts.is_empty() {
        messages.inform("There are no attempts to save yet. Play a level first.");
        return;
    }
    let name = file_name(game.name());
    browser.download(&name, &attempts.to_ron());
    let count = pluralise(attempts.len(), "attempt");
    messages.inform(format!("{name} has your {count}. You can give it to the game's author."));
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
