//! A level or a game, as a whole picture.

use super::{board::board, facing::draw_from_side, pieces::pieces};
use crate::{
    games::chess::rules::{Chess, Color, Level, State},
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
        draw_from_side(state, Color::White)
    }
}
