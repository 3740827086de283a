//! The bot's judgement of a position, without looking ahead.
//!
//! Values are in centipawns, which are hundredths of a pawn. The weights are our own estimates.

use std::{
    iter::Sum,
    ops::{Add, Mul},
};

use cozy_chess::{
    BitBoard, Board, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use crate::games::chess::rules::{Color, File, Piece, Rank, Square};

/// The worth of both sides' pieces, pawns aside, at and above which it is still the middlegame.
const MIDDLEGAME_MATERIAL: i32 = 6000;
/// The least lead in material with which a side that has no pawns can usually win.
const WINNING_LEAD: i32 = 400;
/// The value of having the move.
const TEMPO: i32 = 12;

/// The bonus for having two bishops.
const BISHOP_PAIR: Weight = Weight::new(30, 45);
/// The penalty for a knight or bishop that is still on its first rank.
const UNDEVELOPED: Weight = Weight::new(-18, 0);
/// The bonus for a rook on a file that has none of its own pawns.
const ROOK_ON_OPEN_FILE: Weight = Weight::new(22, 8);
/// The penalty for a pawn that has one of its own side ahead of it.
const DOUBLED_PAWN: Weight = Weight::new(-10, -18);
/// The penalty for a pawn that has none of its own side on the files beside it.
const ISOLATED_PAWN: Weight = Weight::new(-10, -12);
/// The bonus for a pawn that no enemy pawn can stop, by its rank from its own side.
const PASSED_PAWN: [i32; Rank::NUM] = [0, 6, 10, 22, 42, 75, 120, 0];
/// The middlegame bonus for each rank that a pawn has advanced, up to the fourth, by its file.
const PAWN_IN_CENTRE: [i32; File::NUM] = [0, 0, 5, 13, 13, 0, 0, 0];
/// The middlegame bonus for the king's file, which is what makes castling worth while.
const KING_ON_FILE: [i32; File::NUM] = [20, 32, 22, -8, 0, -6, 36, 22];
/// The bonus for each pawn next to its own king.
const KING_SHELTER: Weight = Weight::new(13, 0);
/// The bonus for each square next to the enemy king that a piece attacks.
const KING_ATTACK: Weight = Weight::new(9, 0);

/// What a feature of a position is worth in the middlegame, and in the endgame.
#[derive(Clone, Copy, Default)]
struct Weight {
    middlegame: i32,
    endgame: i32,
}

impl Weight {
    const fn new(middlegame: i32, endgame: i32) -> Self {
        Self { middlegame, endgame }
    }

    /// Returns this weight if a position has the feature, and otherwise none.
    fn when(self, has_feature: bool) -> Self {
        self * i32::from(has_feature)
    }

    /// Returns the value when pieces of this worth are left, which moves from one weight to the
    /// other as they are exchanged.
    fn blend(self, material: i32) -> i32 {
        let share = material.min(MIDDLEGAME_MATERIAL);
        (self.middlegame * share + self.endgame * (MIDDLEGAME_MATERIAL - share))
            / MIDDLEGAME_MATERIAL
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.middlegame + other.middlegame, self.endgame + other.endgame)
    }
}

impl Mul<i32> for Weight {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.middlegame * times, self.endgame * times)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), Self::add)
    }
}

/// Returns the worth of a piece. The king has none, since both sides always have one.
pub(super) fn worth(piece: Piece) -> i32 {
    match piece {
        Piece::Pawn => 100,
        Piece::Knight => 325,
        Piece::Bishop => 335,
        Piece::Rook => 520,
        Piece::Queen => 990,
        Piece::King => 0,
    }
}

/// Returns the value of a position for the side to move.
pub(super) fn evaluate(board: &Board) -> i32 {
    let [own, other] =
        [board.side_to_move(), !board.side_to_move()].map(|side| Army::of(board, side));
    let officers = own.officers + other.officers;
    let placing = own.placing(&other).blend(officers) - other.placing(&own).blend(officers);
    let value = own.material() - other.material() + placing + TEMPO;
    if value > 0 { own.in_the_lead(&other, value) } else { -other.in_the_lead(&own, -value) }
}

/// One side's pieces on a board.
struct Army<'a> {
    board: &'a Board,
    side: Color,
    pawns: BitBoard,
    king: Square,
    /// The worth of its pieces, pawns aside.
    officers: i32,
}

impl<'a> Army<'a> {
    /// The pieces other than the pawns and the king.
    const OFFICERS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

    fn of(board: &'a Board, side: Color) -> Self {
        let total = |piece| worth(piece) * count(board.colored_pieces(side, piece));
        Self {
            board,
            side,
            pawns: board.colored_pieces(side, Piece::Pawn),
            king: board.king(side),
            officers: Self::OFFICERS.into_iter().map(total).sum(),
        }
    }

    /// Returns the worth of all its pieces.
    fn material(&self) -> i32 {
        self.officers + worth(Piece::Pawn) * count(self.pawns)
    }

    /// Corrects the value of a position in which this side is ahead, for two kinds of endgame.
    fn in_the_lead(&self, enemy: &Self, value: i32) -> i32 {
        let lead = self.officers - enemy.officers;
        if self.pawns.is_empty() && lead < WINNING_LEAD {
            value / 4
        } else if lead >= WINNING_LEAD && enemy.officers < worth(Piece::Rook) {
            // To mate, the enemy king must be driven to the edge with one's own close by.
            value + 14 * (6 - centrality(enemy.king)) + 7 * (14 - distance(self.king, enemy.king))
        } else {
            value
        }
    }

    /// Returns the value of where its pieces stand.
    fn placing(&self, enemy: &Self) -> Weight {
        let guarded = enemy.pawns.into_iter().map(|pawn| get_pawn_attacks(pawn, enemy.side));
        let open = !guarded.fold(self.board.colors(self.side), |all, squares| all | squares);
        let mut total: Weight = self.pawns.into_iter().map(|pawn| self.pawn(pawn, enemy)).sum();
        for piece in Self::OFFICERS {
            for square in self.board.colored_pieces(self.side, piece) {
                total = total + self.officer(piece, square, open, enemy);
            }
        }
        let bishops = self.board.colored_pieces(self.side, Piece::Bishop);
        total + self.king_placing() + BISHOP_PAIR.when(bishops.len() > 1)
    }

    /// Returns the value of a pawn's place.
    fn pawn(&self, square: Square, enemy: &Self) -> Weight {
        let rank = self.rank_of(square);
        let file = square.file();
        let ahead = ranks_ahead(square, self.side);
        let is_passed = enemy.pawns.is_disjoint(ahead & (file.bitboard() | file.adjacent()));
        let passed = Weight::new(PASSED_PAWN[rank] / 2, PASSED_PAWN[rank]);
        let advance = rank as i32 - 1;
        Weight::new(PAWN_IN_CENTRE[file as usize] * advance.min(2) - 15, 4 * advance)
            + passed.when(is_passed)
            + DOUBLED_PAWN.when(!self.pawns.is_disjoint(ahead & file.bitboard()))
            + ISOLATED_PAWN.when(self.pawns.is_disjoint(file.adjacent()))
    }

    /// Returns the value of an officer's place. `open` is the squares that it may safely go to.
    fn officer(&self, piece: Piece, square: Square, open: BitBoard, enemy: &Self) -> Weight {
        let diagonals = || get_bishop_moves(square, self.board.occupied());
        let lines = || get_rook_moves(square, self.board.occupied());
        let (attacks, each_move, usual_moves) = match piece {
            Piece::Knight => (get_knight_moves(square), Weight::new(4, 4), 4),
            Piece::Bishop => (diagonals(), Weight::new(4, 4), 6),
            Piece::Rook => (lines(), Weight::new(2, 4), 6),
            _ => (diagonals() | lines(), Weight::new(1, 2), 12),
        };
        let undeveloped = UNDEVELOPED.when(self.rank_of(square) == 0);
        let place = match piece {
            Piece::Knight => undeveloped + Weight::new(5, 4) * (centrality(square) - 3),
            Piece::Bishop => undeveloped,
            Piece::Rook => ROOK_ON_OPEN_FILE.when(self.pawns.is_disjoint(square.file().bitboard())),
            // A queen that comes out early gets chased about.
            _ => Weight::new(-5, 2) * self.rank_of(square).min(3) as i32,
        };
        place
            + each_move * (count(attacks & open) - usual_moves)
            + KING_ATTACK * count(attacks & get_king_moves(enemy.king))
    }

    /// Returns the value of the king's place: sheltered at first, and in the centre later.
    fn king_placing(&self) -> Weight {
        let exposure = 28 * self.rank_of(self.king).min(3) as i32;
        let middlegame = KING_ON_FILE[self.king.file() as usize] - exposure;
        Weight::new(middlegame, 9 * centrality(self.king))
            + KING_SHELTER * count(self.pawns & get_king_moves(self.king))
    }

    /// Returns a square's rank, counted from 0 at this side's edge.
    fn rank_of(&self, square: Square) -> usize {
        square.rank().relative_to(self.side) as usize
    }
}

fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// Returns every square on the ranks that a side's pawn has still to reach from a square.
fn ranks_ahead(square: Square, side: Color) -> BitBoard {
    let behind = BitBoard(square.rank().bitboard().0 - 1) - square.rank().bitboard();
    match side {
        Color::White => !(behind | square.rank().bitboard()),
        Color::Black => behind,
    }
}

/// Returns how near the centre a square is, from 0 in a corner to 6.
fn centrality(square: Square) -> i32 {
    let from_edge = |index: i32| index.min(7 - index);
    from_edge(square.file() as i32) + from_edge(square.rank() as i32)
}

/// Returns the files plus the ranks between two squares, from 0 to 14.
fn distance(from: Square, to: Square) -> i32 {
    (from.file() as i32 - to.file() as i32).abs() + (from.rank() as i32 - to.rank() as i32).abs()
}
