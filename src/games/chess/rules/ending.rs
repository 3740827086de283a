//! The ways in which a game ends.

use cozy_chess::{BitBoard, Board};

use super::{Color, Piece};
use crate::language::Message;

/// The reason why a game is over. It displays as a sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Checkmate {
        winner: Color,
    },
    Resignation {
        winner: Color,
    },
    /// The side to move has no legal move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to mate.
    DeadMaterial,
    /// The same position has come up three times.
    Repetition,
    /// Each side has made fifty moves with no capture and no pawn's move.
    FiftyMoves,
    /// The players have agreed to a draw.
    Agreement,
}

impl Ending {
    /// Returns the side that has won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate { winner } | Self::Resignation { winner } => Some(winner),
            _ => None,
        }
    }

    /// Returns whether moves may follow this ending. Players may leave such a draw unclaimed, so a
    /// recorded game may go on after one.
    pub fn can_be_played_past(self) -> bool {
        matches!(self, Self::DeadMaterial | Self::Repetition | Self::FiftyMoves)
    }

    /// Returns who has won and how, or why it is a draw.
    pub fn message(self) -> Message {
        let word = |side| if side == Color::White { "white" } else { "black" };
        match self {
            Self::Checkmate { winner } => message!("chess-stored-checkmate", winner = word(winner)),
            Self::Resignation { winner } => {
                message!("chess-stored-resignation", winner = word(winner))
            }
            Self::Stalemate => message!("chess-stored-stalemate"),
            Self::DeadMaterial => message!("chess-stored-dead-material"),
            Self::Repetition => message!("chess-stored-repetition"),
            Self::FiftyMoves => message!("chess-stored-fifty-moves"),
            Self::Agreement => message!("chess-stored-agreement"),
        }
    }
}

/// Returns whether the kings are alone, or have only one knight or only bishops on one colour.
pub(crate) fn is_dead_material(board: &Board) -> bool {
    let others = board.occupied() - board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    if others == bishops {
        bishops.is_disjoint(BitBoard::LIGHT_SQUARES) || bishops.is_disjoint(BitBoard::DARK_SQUARES)
    } else {
        others.len() == 1 && others == board.pieces(Piece::Knight)
    }
}
