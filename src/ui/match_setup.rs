//! What the console needs in order to begin and to list a game's matches.
//!
//! A *match* is a game whose players are chosen on the console, and which is stored after each move.

use std::path::Path;

use super::{programs::ProgramKind, shapes::Thumbnail};
use crate::{language::Phrase, profile::records::Seat};

/// The computer at one strength.
pub(crate) struct ComputerOpponent {
    /// The seat under which its games are stored, by which its game recognises it.
    pub seat: Seat,
    /// How it plays, in a few words.
    pub description: Phrase,
}

/// A game's computer opponents, and its pictures of stored games.
pub(crate) struct MatchSetup {
    /// The kind of outside program that can play the game.
    pub engine: &'static ProgramKind,
    /// Returns the game's own bots, and then the strengths of the engine in a file, if there is one.
    pub opponents: fn(Option<&Path>) -> Vec<ComputerOpponent>,
    /// Returns a picture of the last position of a replay, given its text and the seat that is to be
    /// at the bottom. It is `None` if the replay cannot be read, and may be slow.
    pub picture: fn(&str, usize) -> Option<Thumbnail>,
}
