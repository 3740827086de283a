//! Moves as the digits of their columns, and states as JSON.

use serde::Serialize;

use super::board::write_rows;
use crate::{
    engine::wording::{excerpt, line_and_column},
    formats::{FormatError, Notation},
    games::four::rules::{Column, Four, State},
};

/// A state as the `run` command prints it. Players are counted from 1.
#[derive(Serialize)]
struct StateJson {
    /// The rows from the top down: `.` is empty, `#` blocked, and a digit that player's disc.
    board: Vec<String>,
    /// The player who moves next.
    turn: usize,
    winner: Option<usize>,
    /// The cells of the winner's lines, as x and y from 0 at the top left.
    line: Vec<[i32; 2]>,
    /// 1 plus the winner's share of the cells that could still be filled, so that a quicker win
    /// scores higher. It is 0 if nobody has won.
    score: usize,
    over: bool,
}

/// Returns the characters that must be moves, each with its byte offset. Spaces, commas, semicolons
/// and comments from `#` to the end of the line are left out.
fn move_symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut in_comment = false;
    text.char_indices().filter(move |&(_, symbol)| {
        match symbol {
            '#' => in_comment = true,
            '\n' => in_comment = false,
            _ => {}
        }
        let is_separator = symbol.is_whitespace() || matches!(symbol, ',' | ';');
        !in_comment && !is_separator
    })
}

impl Notation for Four {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Column>, FormatError> {
        let stray = move_symbols(text).find(|(_, symbol)| !matches!(symbol, '1'..='9'));
        if let Some((offset, symbol)) = stray {
            let cause = message!("four-file-column", symbol = excerpt(&symbol.to_string(), 1));
            return Err(FormatError::at(line_and_column(text, offset), cause));
        }
        Ok(move_symbols(text).map(|(_, digit)| Column(digit as u8 - b'1')))
    }

    fn write_inputs(inputs: &[Column]) -> String {
        inputs.iter().map(|column| column.number().to_string()).collect()
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson {
            board: write_rows(state.board()),
            turn: state.turn() + 1,
            winner: state.winner().map(|player| player + 1),
            line: state.winning_cells().iter().map(|&cell| cell.into()).collect(),
            score: state.winners_score(),
            over: state.is_over(),
        }
    }
}
