//! A position that an engine is asked about, with the moves that led to it.

use super::{effort::Effort, notation::write_move};
use crate::{
    engine::Timeline,
    games::chess::rules::{Chess, Input, Move, State},
};

/// A request to an engine for its best move.
#[derive(Clone)]
pub(crate) struct Search {
    /// The position that the move is wanted for.
    pub(super) state: State,
    /// The command that tells the engine that position.
    pub(super) position_command: String,
    /// Whether castling in it differs from that of standard chess.
    pub(super) is_chess960: bool,
    pub(super) effort: Effort,
}

impl Search {
    /// Returns the request for the position at a timeline's cursor.
    ///
    /// The engine is told the moves since the last capture or pawn's move, which are all that it
    /// needs to see a repetition coming.
    pub fn at_cursor(timeline: &Timeline<Chess>, effort: Effort) -> Self {
        let cursor = timeline.cursor();
        let first = cursor.saturating_sub(timeline.state().board().halfmove_clock().into());
        let mut state = timeline.state_at(first);
        let is_chess960 = state.position().is_chess960();
        // The alternate form names each castling rook by its file, as engines expect in Chess960.
        let board = state.board();
        let fen = if is_chess960 { format!("{board:#}") } else { board.to_string() };

        let mut position_command = format!("position fen {fen}");
        if first < cursor {
            position_command += " moves";
        }
        for &input in &timeline.inputs()[first..cursor] {
            let Some(legal) = legal_move_of(&state, input) else { break };
            position_command.push(' ');
            position_command += &write_move(&state, legal, is_chess960);
            state.play(legal);
        }
        Self { state, position_command, is_chess960, effort }
    }
}

/// Returns the legal move that an input makes, or `None` if it declares a result.
fn legal_move_of(state: &State, input: Input) -> Option<Move> {
    let standard = state.standardise(input).ok()?;
    state.legal_moves().into_iter().find(|&legal| state.input_for(legal) == standard)
}
