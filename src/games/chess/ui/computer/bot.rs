//! What our own bot is asked in the background: its move, and its answer to an offer of a draw.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Job, Rng},
    games::chess::{
        analysis::{Score, Strength, appraise_quickly, choose_move},
        rules::{Chess, Language, State},
    },
    ui::questions::{GameSoFar, Question},
};

/// The deficit at which the computer is glad of a draw, in hundredths of a pawn.
const LOSING_MARGIN: i32 = 150;
/// The advantage that it gives up in a game that has been fought out, in hundredths of a pawn.
const LEVEL_MARGIN: i32 = 40;
/// The number of the move from which a game counts as fought out.
const LATE_MOVE: usize = 30;
/// The number of pieces, with the kings and pawns, at or below which it does too.
const FEW_PIECES: u32 = 10;

/// The question which move the bot makes. The answer is in English notation.
#[derive(Serialize, Deserialize)]
pub(crate) struct BotMove {
    pub(super) strength: Strength,
    /// The bot's seed, which is new each time, so that games against it vary.
    pub(super) seed: u64,
}

impl Question for BotMove {
    type Game = Chess;
    type Answer = String;

    const NAME: &'static str = "chess: bot's move";

    fn answer(&self, so_far: &GameSoFar<Chess>, job: &Job) -> String {
        let input = choose_move(&so_far.state, self.strength, &mut Rng::new(self.seed), job);
        input.to_text(Language::English)
    }
}

/// The question whether the computer accepts a draw.
#[derive(Serialize, Deserialize)]
pub(crate) struct DrawOffer {
    /// Whether it is the computer's turn.
    pub(super) is_to_move: bool,
}

impl Question for DrawOffer {
    type Game = Chess;
    type Answer = bool;

    const NAME: &'static str = "chess: offer of a draw";

    fn answer(&self, so_far: &GameSoFar<Chess>, job: &Job) -> bool {
        accepts_draw(&so_far.state, self.is_to_move, job)
    }
}

/// Returns whether a side accepts a draw: if it is losing, or if a game that has been fought out is
/// level.
fn accepts_draw(state: &State, is_to_move: bool, job: &Job) -> bool {
    let Some(appraisal) = appraise_quickly(state, job) else { return false };
    let sign = if is_to_move { 1 } else { -1 };
    let is_fought_out =
        state.move_number() >= LATE_MOVE || state.board().occupied().len() <= FEW_PIECES;
    match appraisal.score {
        Score::MateIn(moves) => sign * moves < 0,
        Score::Centipawns(lead) if is_fought_out => sign * lead <= LEVEL_MARGIN,
        Score::Centipawns(lead) => sign * lead <= -LOSING_MARGIN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::Position;

    /// Returns whether the side to move accepts a draw, and whether the other does.
    fn answers(fen: &str) -> [bool; 2] {
        let state = State::new(&Position::from_fen(fen).unwrap()).unwrap();
        [true, false].map(|is_to_move| accepts_draw(&state, is_to_move, &Job::default()))
    }

    #[test]
    fn neither_side_takes_a_draw_in_the_opening() {
        assert_eq!(answers(&Position::standard().to_string()), [false, false]);
    }

    #[test]
    fn only_the_side_that_is_a_queen_down_takes_a_draw() {
        assert_eq!(answers("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 5"), [false, true]);
    }

    #[test]
    fn a_side_that_can_mate_plays_on_though_it_has_less() {
        assert_eq!(answers("6k1/5ppp/8/8/8/7q/nn6/4R1K1 w - - 0 40"), [false, true]);
    }

    #[test]
    fn both_sides_take_a_draw_in_a_level_ending() {
        assert_eq!(answers("8/8/4k3/4p3/4P3/4K3/8/8 w - - 0 1"), [true, true]);
    }
}
