//! What the solver's score means for the rest of the game.
//!
//! A *score* is for the player to move. A draw is 0. A win is 1 plus the number of further discs
//! that the winner would have played had the board been filled, so a quicker win scores more. A
//! loss is the negative of the winner's score.

use crate::{games::four::rules::State, language::Message};

impl State {
    /// Returns the number of discs that the winner has yet to play, given a score that is not 0.
    pub fn moves_to_end(&self, score: i32) -> usize {
        let room = self.board().room_left();
        // If the number of free cells is odd, the player to move gets one more than the other.
        let winners_discs = if score > 0 { room.div_ceil(2) } else { room / 2 };
        (winners_discs + 1).saturating_sub(score.unsigned_abs() as usize)
    }

    /// Returns a sentence that says who wins with this score, and how soon.
    pub fn forecast(&self, score: i32) -> Message {
        if score == 0 {
            return message!("four-forecast-draw");
        }
        let winner = if score > 0 { self.turn() } else { 1 - self.turn() };
        let number = winner + 1;
        match self.moves_to_end(score) {
            0 => message!("four-forecast-won", player = number),
            moves => {
                message!("four-forecast-win-in", player = number, count = moves)
            }
        }
    }
}
