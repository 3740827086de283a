//! A game as it comes out of the records, before a document takes it.

use crate::{
    engine::{Game, Timeline},
    profile::records::GameRecord,
    ui::records::Reply,
};

/// A stored game whose replay has been read and verified.
pub(super) struct LoadedGame<G: Game> {
    pub record: GameRecord,
    /// The game, at its end if it is to go on and otherwise at its start.
    pub timeline: Timeline<G>,
    /// Whether it is an unfinished match, as opposed to a game that can only be watched.
    pub continues_as_match: bool,
}

/// A request to read a match again, made because another window has played on in it.
pub(super) struct Clash<G: Game> {
    /// The game's number in the records.
    pub number: i64,
    /// The stored game, once the records have answered.
    pub reply: Reply<LoadedGame<G>>,
}
