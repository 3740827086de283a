//! A level or a game, as a whole picture.

use super::{
    board::{board, marked_square},
    pieces::pieces,
};
use crate::{
    games::chess::rules::{Chess, LastMove, Level, State},
    picture::{Art, Picture, Shape, Tempo},
};

impl Art for Chess {
    const TEMPO: Tempo = Tempo::TURNS;

    fn scenery(level: &Level) -> Picture {
        Picture {
            title: level.name.to_string(),
            // A position displays as its FEN, the standard line of text for one.
            description: level.position.to_string(),
            ..board()
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        pieces(&level.position)
    }

    fn draw_state(state: &State, _: &[Self::Event]) -> Vec<Shape> {
        let marks = state.last_move().into_iter().flat_map(LastMove::squares).map(marked_square);
        marks.chain(pieces(&state.position())).collect()
    }
}
