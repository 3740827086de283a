//! The commands that belong to no one game, each with its id, label, keys and flags.

mod editing;
mod languages;
mod lookup;
mod packs;
mod player_keys;
mod playing;
mod row;
mod window;

pub(crate) use languages::language_choices;
pub(crate) use lookup::shared_entries;
