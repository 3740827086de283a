//! Moves as text, and a state as JSON.

use serde::Serialize;

use super::{letters, pgn};
use crate::{
    analysis::{CommandLineOption, OptionValues},
    engine::Game,
    formats::{FormatError, Notation},
    games::chess::rules::{Chess, Color, Input, Language, State},
};

/// The pieces of each side, each as its letter and its square, such as `Ke1`.
#[derive(Serialize)]
struct Sides {
    white: Vec<String>,
    black: Vec<String>,
}

/// A state, as the commands print it.
#[derive(Serialize)]
struct StateJson {
    /// The position, in Forsyth–Edwards Notation.
    fen: String,
    /// `1-0` if White has won, `0-1` if Black has, `1/2-1/2` for a draw, or else `*`.
    result: &'static str,
    /// 1 if White has won, -1 if Black has, or else 0.
    score: i64,
    over: bool,
    /// How the game ended, or `None` while it goes on.
    ending: Option<String>,
    pieces: Sides,
}

impl Notation for Chess {
    fn notation_options() -> Vec<CommandLineOption> {
        vec![letters::option()]
    }

    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        pgn::read_moves(text, Language::English).map(Vec::into_iter)
    }

    fn read_inputs_with(
        text: &str,
        options: &OptionValues,
    ) -> Result<impl Iterator<Item = Input>, FormatError> {
        pgn::read_moves(text, letters::chosen(options)).map(Vec::into_iter)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        pgn::wrapped(inputs.iter().map(|input| input.to_text(Language::English)))
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson::new(state, Language::English)
    }

    fn state_json_with(state: &State, options: &OptionValues) -> impl Serialize {
        StateJson::new(state, letters::chosen(options))
    }
}

impl StateJson {
    /// Describes a state, naming its pieces in a language.
    fn new(state: &State, language: Language) -> Self {
        let position = state.position();
        let [white, black] = Color::ALL.map(|side| position.listing(side, language));
        Self {
            fen: position.to_string(),
            result: state.result(),
            score: Chess::outcome(state).score,
            over: Chess::is_over(state),
            ending: state.ending().map(|ending| ending.message().english()),
            pieces: Sides { white, black },
        }
    }
}
