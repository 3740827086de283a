//! The groups in which messages are parsed. The build uses this file too.

/// Returns the group that a message is parsed with, when any of that group is first needed.
///
/// It is the first word of its key, so a game that is never opened costs nothing. Stored messages
/// are a topic of their own, since those of all games are searched together.
pub fn topic_of(key: &str) -> &str {
    if key.contains("-stored-") {
        return STORED;
    }
    key.split_once('-').map_or(key, |(first_word, _)| first_word)
}

/// The topic of the messages whose English may be found in records and built-in levels.
pub const STORED: &str = "stored";
