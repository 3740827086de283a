//! The rules of chess, on cozy-chess's move generator. Chess960 needs nothing but its position.
//!
//! A [`Position`] is a draft that may be illegal, and a [`State`] is a game from a legal one. An
//! [`Input`] is a move as a person writes it, which a state resolves or refuses with the reason.

mod attacks;
mod candidates;
mod castling;
mod check;
mod ending;
mod explain;
mod fen;
mod game;
mod input;
mod language;
mod level;
mod moves;
mod names;
mod parse;
mod position;
mod readings;
#[cfg(test)]
mod readings_tests;
mod resolve;
mod state;
#[cfg(test)]
pub(super) mod tests;

pub(crate) use castling::Wing;
pub(crate) use cozy_chess::{Color, File, Move, Piece, Rank, Square};
pub(super) use ending::is_dead_material;
pub(crate) use game::Chess;
pub(crate) use input::{Input, WrittenMove};
pub(crate) use language::Language;
pub(crate) use level::Level;
pub(super) use moves::{has_legal_move, legal_moves};
#[cfg(feature = "editor")]
pub(crate) use names::name_of_piece_on;
pub(crate) use names::{piece_letter, piece_name, side_name};
pub(crate) use position::{PlacedPiece, Position, cell_of};
#[cfg(feature = "editor")]
pub(crate) use readings::PROMOTIONS;
pub(crate) use resolve::Refusal;
pub(super) use state::{FIFTY_MOVE_PLIES, REPETITIONS_TO_DRAW, repetition_key};
pub(crate) use state::{LastMove, State};
