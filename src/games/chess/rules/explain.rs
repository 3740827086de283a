//! The words that say why a move is refused.
//!
//! The candidates are the pieces of the side to move that fit what was written. A `BitBoard` is a
//! set of squares.

use std::cmp::Ordering;

use cozy_chess::{BitBoard, Board};

use super::{
    Piece, Square, Wing, WrittenMove,
    attacks::{attacks, find_attacker},
    candidates::Candidates,
    moves::en_passant_square,
    names::name_of_piece_on,
    piece_name, side_name,
};
use crate::{engine::wording::list_with_and, language::Message};

/// Says that the pieces on several squares fit a move.
pub(super) fn ambiguous_move(piece: Piece, movers: BitBoard, to: Square) -> Message {
    let squares =
        list_with_and(movers.into_iter().map(|square| Message::verbatim(square.to_string())));
    message!("chess-refusal-ambiguous", piece = piece_name(piece), squares, to = to.to_string())
}

/// Says why none of the candidates can make a move.
pub(super) fn illegal_move(
    board: &Board,
    written: WrittenMove,
    candidates: &Candidates<'_>,
) -> Message {
    let side = board.side_to_move();
    let to = written.to;
    if candidates.squares.is_empty() {
        missing_piece(board, candidates.piece, written.origin())
    } else if !candidates.able_to_move(Some(Piece::Queen)).is_empty() {
        message!("chess-refusal-must-promote", to = to.to_string())
    } else if !candidates.able_to_move(None).is_empty() {
        message!("chess-refusal-cannot-promote")
    } else if board.colors(side).has(to) {
        message!("chess-refusal-own-piece", piece = describe(board, to), side = side_name(side))
    } else {
        unreachable_square(board, candidates, to)
    }
}

/// Says why the side to move cannot castle with a rook that still has the right to.
pub(super) fn illegal_castling(board: &Board, wing: Wing, rook: Square) -> Message {
    let side = board.side_to_move();
    let king = board.king(side);
    let king_destination = wing.king_destination(side);
    let king_path = path(king, king_destination);
    let rook_path = path(rook, wing.rook_destination(side));
    let others = board.occupied() - king.bitboard() - rook.bitboard();
    if let Some(blocker) = ((king_path | rook_path) & others).next_square() {
        return message!("chess-refusal-in-the-way", piece = describe(board, blocker));
    }
    if !board.checkers().is_empty() {
        return message!("chess-refusal-in-check");
    }
    let attacked = king_path
        .into_iter()
        .find(|&square| find_attacker(board, square, others, BitBoard::EMPTY).is_some());
    message!("chess-refusal-attacked", square = attacked.unwrap_or(king_destination).to_string())
}

/// Says that the side to move has no piece that fits what was written. `origin` is the square to
/// move from, if that was written in full.
fn missing_piece(board: &Board, piece: Piece, origin: Option<Square>) -> Message {
    let side = board.side_to_move();
    let Some(origin) = origin else {
        return message!(
            "chess-refusal-no-such-piece",
            side = side_name(side),
            piece = piece_name(piece)
        );
    };
    match board.color_on(origin) {
        None => message!("chess-refusal-empty-square", square = origin.to_string()),
        Some(owner) if owner != side => message!(
            "chess-refusal-other-side",
            piece = describe(board, origin),
            owner = side_name(owner),
            mover = side_name(side)
        ),
        Some(_) => message!(
            "chess-refusal-other-piece",
            piece = piece_name(piece),
            square = origin.to_string()
        ),
    }
}

/// Says why no candidate can reach the square `to`, by the obstacle of the one whose move is
/// nearest to being legal.
fn unreachable_square(board: &Board, candidates: &Candidates<'_>, to: Square) -> Message {
    let Candidates { piece, squares, .. } = *candidates;
    let obstacles = squares.into_iter().filter_map(|from| find_obstacle(board, piece, from, to));
    if let Some(nearest) = obstacles.min_by(Obstacle::compare) {
        return nearest.message;
    }
    let name = piece_name(piece);
    match squares.next_square() {
        Some(from) if squares.len() == 1 => message!(
            "chess-refusal-wrong-way",
            piece = name,
            from = from.to_string(),
            to = to.to_string()
        ),
        _ => message!(
            "chess-refusal-out-of-reach",
            piece = name,
            side = side_name(board.side_to_move()),
            to = to.to_string()
        ),
    }
}

/// The kinds of obstacle, starting with the one whose move comes nearest to being legal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ObstacleKind {
    /// The move would leave the mover's own king in check.
    KingInCheck,
    /// Another piece is in the way.
    Blocked,
    /// A pawn would move diagonally to an empty square.
    NothingToCapture,
}

/// Something that stops a move which has the right shape for its piece.
struct Obstacle {
    kind: ObstacleKind,
    message: Message,
}

impl Obstacle {
    /// Orders obstacles by their kind, and then in a way that is the same in every language.
    fn compare(&self, other: &Self) -> Ordering {
        let by_words = || self.message.english().cmp(&other.message.english());
        self.kind.cmp(&other.kind).then_with(by_words)
    }
}

/// Returns what stops a move, or `None` if the piece does not move in that way at all.
fn find_obstacle(board: &Board, piece: Piece, from: Square, to: Square) -> Option<Obstacle> {
    let side = board.side_to_move();
    let occupied = board.occupied();
    let is_pawn = piece == Piece::Pawn;
    // A push is a pawn's move straight ahead, which cannot capture.
    let is_push = is_pawn && cozy_chess::get_pawn_quiets(from, side, BitBoard::EMPTY).has(to);
    if !is_push && !attacks(piece, side, from, BitBoard::EMPTY).has(to) {
        return None;
    }

    let must_be_empty =
        if is_push { path(from, to) } else { cozy_chess::get_between_rays(from, to) };
    if let Some(blocker) = (must_be_empty & occupied).next_square() {
        let message = message!(
            "chess-refusal-blocked",
            piece = describe(board, from),
            blocker = describe(board, blocker)
        );
        return Some(Obstacle { kind: ObstacleKind::Blocked, message });
    }

    let is_pawn_capture = is_pawn && !is_push;
    let is_en_passant = is_pawn_capture && en_passant_square(board) == Some(to);
    if is_pawn_capture && !is_en_passant && !occupied.has(to) {
        let message = message!("chess-refusal-nothing-to-capture", to = to.to_string());
        return Some(Obstacle { kind: ObstacleKind::NothingToCapture, message });
    }

    // En passant takes a pawn that stands beside the capturing one, and not on `to`.
    let captured = if is_en_passant { Square::new(to.file(), from.rank()) } else { to };
    let occupied_after = (occupied - from.bitboard() - captured.bitboard()) | to.bitboard();
    let king = if piece == Piece::King { to } else { board.king(side) };
    let checker = find_attacker(board, king, occupied_after, captured.bitboard())?;
    let message = message!("chess-refusal-into-check", piece = describe(board, checker));
    Some(Obstacle { kind: ObstacleKind::KingInCheck, message })
}

/// Returns the squares that a piece enters on a straight move, the last one included.
fn path(from: Square, to: Square) -> BitBoard {
    cozy_chess::get_between_rays(from, to) | to.bitboard()
}

/// Names the piece on a square, as in "the rook on a1".
fn describe(board: &Board, square: Square) -> Message {
    message!(
        "chess-piece-on-square",
        piece = name_of_piece_on(board, square),
        square = square.to_string()
    )
}
