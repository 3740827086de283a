//! Where stamps are kept between runs. A *stamp* is a named piece of a level, to be placed again.

use crate::language::Message;

/// A stamp's file, which only its game can read.
pub(crate) struct StoredStamp {
    /// The file's name, which identifies it among the game's stamps.
    pub key: String,
    /// The file's text, or the reason why it cannot be read.
    pub text: Result<String, Message>,
}

/// The stamps of every game. `game` is a game's id, and an error is a message for the user.
pub(crate) trait StampStore {
    /// Returns a game's stamps as they are stored now.
    fn list(&self, game: &str) -> Vec<StoredStamp>;

    /// Writes a stamp's text over the stamp with this key, or as a new stamp if `key` is `None`.
    fn write(&mut self, game: &str, key: Option<&str>, text: &str) -> Result<(), Message>;

    /// Deletes a stamp, if it is still there.
    fn delete(&mut self, game: &str, key: &str) -> Result<(), Message>;
}
