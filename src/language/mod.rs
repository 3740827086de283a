//! All that people read, in their language.
//!
//! The words are [Fluent](https://projectfluent.org) messages in `locales/<language>/`. Code names
//! one by its key, through a macro that checks the key and its arguments as it is compiled:
//!
//! | Macro | Gives | For |
//! |---|---|---|
//! | `tr!` | Text in the current language | What is shown at once |
//! | `message!` | A [`Message`]: the key and its values | What is returned, or kept to be shown later |
//! | `phrase!` | A [`Phrase`]: a key that takes no values | Constants and tables |
//!
//! Each thread has its own current language, which is English until the program chooses another.

#[macro_use]
mod macros;

mod keys;
mod locale;
mod message;
mod stored;
#[cfg(test)]
mod tests;
mod topic;

pub(crate) use keys::checked_key;
pub(crate) use locale::Locale;
pub(crate) use message::{Message, Phrase, Value, decimal};
pub(crate) use stored::level_words;
