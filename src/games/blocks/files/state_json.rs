//! A game in progress as the commands print it.

use serde::Serialize;

use super::stack_text;
use crate::games::blocks::rules::{Kind, State};

/// The JSON object for a state. Its field names are part of the commands' output.
#[derive(Serialize)]
pub(super) struct StateJson {
    score: u64,
    over: bool,
    won: bool,
    /// The number of steps played.
    step: u32,
    /// The number of rows cleared.
    lines: u32,
    /// The present speed, by its number: the higher, the faster pieces fall.
    speed: u32,
    /// The number of pieces that have come to rest.
    pieces: u32,
    /// The letter of the falling piece.
    piece: Option<char>,
    /// The letter of the piece that has been put aside for later.
    hold: Option<char>,
    /// The letters of the pieces to come, as many as the rules show.
    next: String,
    /// The rows from the top of the stack down.
    stack: Vec<String>,
}

impl From<&State> for StateJson {
    fn from(state: &State) -> Self {
        Self {
            score: state.tally.score,
            over: state.ending().is_some(),
            won: state.is_won(),
            step: state.ticks,
            lines: state.tally.lines,
            speed: state.speed(),
            pieces: state.tally.pieces,
            piece: state.piece().map(|piece| piece.kind.letter()),
            hold: state.held.map(Kind::letter),
            next: state.next_pieces().map(Kind::letter).collect(),
            stack: stack_text::write(&state.stack),
        }
    }
}
