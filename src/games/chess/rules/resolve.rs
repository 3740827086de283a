//! From a written move to the legal move that it means, or to the reason why there is none.

use cozy_chess::{BitBoard, Board};

use super::{Color, File, Input, Move, Piece, Rank, Square, Wing, Written, piece_name, side_name};
use crate::engine::wording::listed;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Refusal(pub String);

/// The squares that a piece attacks.
pub(crate) fn reach(piece: Piece, side: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => cozy_chess::get_pawn_attacks(from, side),
        Piece::Knight => cozy_chess::get_knight_moves(from),
        Piece::Bishop => cozy_chess::get_bishop_moves(from, occupied),
        Piece::Rook => cozy_chess::get_rook_moves(from, occupied),
        Piece::Queen => {
            reach(Piece::Bishop, side, from, occupied) | reach(Piece::Rook, side, from, occupied)
        }
        Piece::King => cozy_chess::get_king_moves(from),
    }
}

pub(crate) fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    moves
}

/// cozy-chess writes castling as the king taking its own rook.
pub(crate) fn castling_wing(board: &Board, Move { from, to, .. }: Move) -> Option<Wing> {
    board.colors(board.side_to_move()).has(to).then_some(if to > from {
        Wing::King
    } else {
        Wing::Queen
    })
}

/// Where the king and the rook end up.
pub(crate) fn castled_squares(side: Color, wing: Wing) -> [Square; 2] {
    [[File::G, File::F], [File::C, File::D]][wing as usize]
        .map(|file| Square::new(file, Rank::First.relative_to(side)))
}

/// In standard algebraic notation, with no more of its origin than is needed.
pub(crate) fn name(board: &Board, chosen: Move) -> Input {
    if let Some(wing) = castling_wing(board, chosen) {
        return Input::Castle(wing);
    }
    let Move { from, to, promotion } = chosen;
    let piece = board.piece_on(from).filter(|&piece| piece != Piece::Pawn);
    let captures = board.occupied().has(to) || piece.is_none() && from.file() != to.file();
    let alike =
        piece.map_or(BitBoard::EMPTY, |piece| board.colored_pieces(board.side_to_move(), piece));
    let rivals: BitBoard = alike
        .into_iter()
        .filter(|&other| other != from && board.is_legal(Move { from: other, ..chosen }))
        .collect();
    let (shares_file, shares_rank) =
        (!rivals.is_disjoint(from.file().bitboard()), !rivals.is_disjoint(from.rank().bitboard()));
    let needs_file =
        piece.is_none() && captures || !rivals.is_empty() && (!shares_file || shares_rank);
    Input::Move(Written {
        piece,
        file: needs_file.then_some(from.file()),
        rank: shares_file.then_some(from.rank()),
        captures,
        to,
        promotion,
    })
}

fn described(board: &Board, square: Square) -> String {
    format!("the {} on {square}", board.piece_on(square).map_or("piece", piece_name))
}

/// An enemy piece that attacks a square, with the pieces standing as given.
fn attacker(board: &Board, square: Square, occupied: BitBoard, taken: BitBoard) -> Option<Square> {
    let enemy = !board.side_to_move();
    let attacks = |&from: &Square| {
        board.piece_on(from).is_some_and(|piece| reach(piece, enemy, from, occupied).has(square))
    };
    (board.colors(enemy) - taken).into_iter().find(attacks)
}

pub(crate) fn castle(board: &Board, wing: Wing) -> Result<Move, Refusal> {
    let side = board.side_to_move();
    let (king, refuse) = (board.king(side), |cause: String| {
        Err(Refusal(format!("{} cannot castle {}: {cause}", side_name(side), wing.name())))
    });
    let Some(rook) =
        wing.rook(board.castle_rights(side)).map(|file| Square::new(file, king.rank()))
    else {
        return refuse("the king or that rook has moved".into());
    };
    let (chosen, [king_to, rook_to]) =
        (Move { from: king, to: rook, promotion: None }, castled_squares(side, wing));
    let path = |from, to: Square| cozy_chess::get_between_rays(from, to) | to.bitboard();
    let others = board.occupied() - king.bitboard() - rook.bitboard();
    let attacked = || {
        path(king, king_to)
            .into_iter()
            .find(|&square| attacker(board, square, others, BitBoard::EMPTY).is_some())
    };
    if board.is_legal(chosen) {
        Ok(chosen)
    } else if let Some(blocker) =
        ((path(king, king_to) | path(rook, rook_to)) & others).next_square()
    {
        refuse(format!("{} is in the way", described(board, blocker)))
    } else if !board.checkers().is_empty() {
        refuse("the king is in check".into())
    } else {
        refuse(format!("{} is attacked", attacked().unwrap_or(king_to)))
    }
}

pub(crate) fn resolve(board: &Board, written: Written) -> Result<Move, Refusal> {
    let (side, Written { piece, file, rank, to, promotion, .. }) = (board.side_to_move(), written);
    let origin = file.zip(rank).map(|(file, rank)| Square::new(file, rank));
    let kind = piece.or(origin.and_then(|origin| board.piece_on(origin))).unwrap_or(Piece::Pawn);
    // A pawn's move that names no file goes straight ahead, unless only a capture fits.
    let origins = board.colored_pieces(side, kind)
        & file.map_or(BitBoard::FULL, File::bitboard)
        & rank.map_or(BitBoard::FULL, Rank::bitboard);
    if let (Piece::King, Some(from), None, false) = (kind, origin, promotion, origins.is_empty()) {
        let is_meant = |&wing: &Wing| {
            let rook =
                wing.rook(board.castle_rights(side)).map(|file| Square::new(file, from.rank()));
            rook == Some(to)
                || castled_squares(side, wing)[0] == to
                    && from.rank() == to.rank()
                    && (from as i32 - to as i32).abs() > 1
        };
        if let Some(wing) = Wing::BOTH.into_iter().find(is_meant) {
            return castle(board, wing);
        }
    }
    let is_legal = |from, promotion| {
        !board.colors(side).has(to) && board.is_legal(Move { from, to, promotion })
    };
    let able: Vec<Square> = origins.into_iter().filter(|&from| is_legal(from, promotion)).collect();
    Err(Refusal(match (&able[..], origin) {
        (&[from], _) => return Ok(Move { from, to, promotion }),
        ([_, _, ..], _) => {
            let squares: Vec<String> = able.iter().map(Square::to_string).collect();
            format!(
                "the {}s on {} can each go to {to}; say which",
                piece_name(kind),
                listed(&squares)
            )
        }
        (_, Some(origin)) if origins.is_empty() => match board.color_on(origin) {
            None => format!("there is no piece on {origin}"),
            Some(owner) if owner != side => format!(
                "{} is {}'s, and it is {}'s move",
                described(board, origin),
                side_name(owner),
                side_name(side)
            ),
            Some(_) => format!("there is no {} on {origin}", piece_name(kind)),
        },
        _ if origins.is_empty() => format!("{} has no such {}", side_name(side), piece_name(kind)),
        _ if origins.into_iter().any(|from| is_legal(from, Some(Piece::Queen))) => {
            format!(
                "a pawn that reaches {to} must become a queen, rook, bishop or knight; say which"
            )
        }
        _ if origins.into_iter().any(|from| is_legal(from, None)) => {
            "only a pawn that reaches the last rank is promoted".into()
        }
        _ if board.colors(side).has(to) => {
            format!("{} is {}'s own", described(board, to), side_name(side))
        }
        _ => {
            let nearest =
                origins.into_iter().filter_map(|from| obstacle(board, kind, from, to)).min();
            nearest.map(|(_, cause)| cause).unwrap_or_else(|| match origins.len() {
                1 => format!(
                    "a {} does not move from {} to {to}",
                    piece_name(kind),
                    origins.next_square().unwrap_or(to)
                ),
                _ => format!("no {} of {}'s can reach {to}", piece_name(kind), side_name(side)),
            })
        }
    }))
}

/// What stops a move that has the piece's shape. The lower the rank, the nearer it came to being legal.
fn obstacle(board: &Board, piece: Piece, from: Square, to: Square) -> Option<(u8, String)> {
    let (side, occupied) = (board.side_to_move(), board.occupied());
    let is_push =
        piece == Piece::Pawn && cozy_chess::get_pawn_quiets(from, side, BitBoard::EMPTY).has(to);
    if !is_push && !reach(piece, side, from, BitBoard::EMPTY).has(to) {
        return None;
    }
    let passed = board.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(side)));
    let is_en_passant = piece == Piece::Pawn && !is_push && passed == Some(to);
    let between = cozy_chess::get_between_rays(from, to)
        | if is_push { to.bitboard() } else { BitBoard::EMPTY };
    if let Some(blocker) = (between & occupied).next_square() {
        return Some((
            1,
            format!("{} is blocked by {}", described(board, from), described(board, blocker)),
        ));
    } else if piece == Piece::Pawn && !is_push && !occupied.has(to) && !is_en_passant {
        return Some((2, format!("a pawn moves diagonally only to capture, and {to} is empty")));
    }
    let taken = if is_en_passant { Square::new(to.file(), from.rank()) } else { to }.bitboard();
    let king = if piece == Piece::King { to } else { board.king(side) };
    let checker =
        attacker(board, king, (occupied - from.bitboard() - taken) | to.bitboard(), taken)?;
    Some((0, format!("the king would be in check from {}", described(board, checker))))
}
