//! A game in progress, and every way in which it ends.

use std::fmt;

use cozy_chess::{BitBoard, Board, BoardBuilder};

use super::{
    Color, Input, Language, Move, Piece, Position, Rank, Refusal, Square, letter,
    resolve::{self, castled_squares, castling_wing, legal_moves},
    side_name,
};
use crate::engine::{Checksum, Digest, Unplayable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Checkmate { winner: Color },
    Resignation { winner: Color },
    Stalemate,
    DeadMaterial,
    Repetition,
    FiftyMoves,
    Agreement,
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate { winner } | Self::Resignation { winner } => Some(winner),
            _ => None,
        }
    }

    /// Over the board these draws may go unclaimed, so a recorded game may go on after one.
    pub fn can_be_played_past(self) -> bool {
        matches!(self, Self::DeadMaterial | Self::Repetition | Self::FiftyMoves)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Checkmate { winner } => write!(f, "{} wins by checkmate", side_name(winner)),
            Self::Resignation { winner } => write!(f, "{} wins by resignation", side_name(winner)),
            Self::Stalemate => f.write_str("Drawn by stalemate"),
            Self::DeadMaterial => f.write_str("Drawn, as neither side has the pieces to mate"),
            Self::Repetition => f.write_str("Drawn by threefold repetition"),
            Self::FiftyMoves => f.write_str("Drawn by the fifty-move rule"),
            Self::Agreement => f.write_str("Drawn by agreement"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) board: Board,
    /// The positions since the last capture or pawn move, this one included.
    recent: Vec<u64>,
    /// The half moves since then.
    clock: usize,
    captured: Vec<(Piece, Color)>,
    /// From and to; for castling, the king's.
    last_move: Option<[Square; 2]>,
    declared: Option<Ending>,
}

/// En passant makes a position differ only if the capture can be made.
fn key(board: &Board) -> u64 {
    let side = board.side_to_move();
    let can_capture = board.en_passant().is_some_and(|file| {
        let to = Square::new(file, Rank::Sixth.relative_to(side));
        board
            .colored_pieces(side, Piece::Pawn)
            .into_iter()
            .any(|from| board.is_legal(Move { from, to, promotion: None }))
    });
    if can_capture { board.hash() } else { board.hash_without_ep() }
}

impl State {
    pub fn new(position: &Position) -> Result<Self, Unplayable> {
        Unplayable::check(position.problems())?;
        let Ok(board) = position.board() else {
            unreachable!("a board that cannot be built is an error")
        };
        let (recent, clock) = (vec![key(&board)], position.0.halfmove_clock.into());
        Ok(Self { board, recent, clock, captured: Vec::new(), last_move: None, declared: None })
    }

    pub fn turn(&self) -> Color {
        self.board.side_to_move()
    }

    pub fn position(&self) -> Position {
        Position(BoardBuilder {
            halfmove_clock: self.clock.try_into().unwrap_or(u8::MAX),
            ..BoardBuilder::from_board(&self.board)
        })
    }

    pub fn move_number(&self) -> usize {
        self.board.fullmove_number().into()
    }

    pub fn captured(&self) -> &[(Piece, Color)] {
        &self.captured
    }

    pub fn last_move(&self) -> Option<[Square; 2]> {
        self.last_move
    }

    pub fn checked_king(&self) -> Option<Square> {
        (!self.board.checkers().is_empty()).then(|| self.board.king(self.turn()))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        legal_moves(&self.board)
    }

    /// Where the moving piece ends up.
    pub fn destination(&self, chosen: Move) -> Square {
        castling_wing(&self.board, chosen)
            .map_or(chosen.to, |wing| castled_squares(self.turn(), wing)[0])
    }

    /// A legal move in standard notation.
    pub fn name(&self, chosen: Move) -> Input {
        resolve::name(&self.board, chosen)
    }

    /// None for a resignation or an agreed draw.
    fn resolve(&self, input: Input) -> Result<Option<Move>, Refusal> {
        if let Some(ending) = self.declared {
            return Err(Refusal(format!("the game is over: {ending}")));
        }
        let resolved = match input {
            Input::Move(written) => resolve::resolve(&self.board, written).map(Some),
            Input::Castle(wing) => resolve::castle(&self.board, wing).map(Some),
            Input::Resign(_) | Input::AgreeDraw => Ok(None),
        };
        // A legal move shows that there is no mate or stalemate, so only the rest need to ask.
        match resolved {
            Ok(Some(_)) => resolved,
            _ => match self.ending().filter(|ending| !ending.can_be_played_past()) {
                Some(ending) => Err(Refusal(format!("the game is over: {ending}"))),
                None => resolved,
            },
        }
    }

    /// The same input in standard notation, if it is legal.
    pub fn standard(&self, input: Input) -> Result<Input, Refusal> {
        Ok(self.resolve(input)?.map_or(input, |chosen| self.name(chosen)))
    }

    pub fn step(&mut self, input: Input) -> Result<(), Refusal> {
        let Some(chosen) = self.resolve(input)? else {
            self.declared = Some(match input {
                Input::Resign(side) => Ending::Resignation { winner: !side },
                _ if self.ending().is_some() => return Ok(()),
                _ => Ending::Agreement,
            });
            return Ok(());
        };
        let (enemy, before) = (!self.turn(), self.board.clone());
        self.last_move = Some([chosen.from, self.destination(chosen)]);
        self.board.play_unchecked(chosen);
        let taken = (before.colors(enemy) - self.board.colors(enemy)).next_square();
        self.captured
            .extend(taken.and_then(|square| before.piece_on(square)).map(|piece| (piece, enemy)));
        self.clock += 1;
        if self.board.halfmove_clock() == 0 {
            (self.clock, self.recent) = (0, Vec::new());
        }
        self.recent.push(key(&self.board));
        Ok(())
    }

    /// Kings alone, with one minor piece, or with bishops that are all on one colour.
    fn is_dead(&self) -> bool {
        let (others, bishops) = (
            self.board.occupied() - self.board.pieces(Piece::King),
            self.board.pieces(Piece::Bishop),
        );
        let on_one_colour = [BitBoard::LIGHT_SQUARES, BitBoard::DARK_SQUARES]
            .into_iter()
            .any(|colour| bishops.is_disjoint(colour));
        others == bishops && on_one_colour
            || others.len() == 1 && others == self.board.pieces(Piece::Knight)
    }

    pub fn ending(&self) -> Option<Ending> {
        let repeats = || {
            self.recent.iter().rev().filter(|&key| Some(key) == self.recent.last()).nth(2).is_some()
        };
        self.declared.or_else(|| match self.board.generate_moves(|_| true) {
            false if self.board.checkers().is_empty() => Some(Ending::Stalemate),
            false => Some(Ending::Checkmate { winner: !self.turn() }),
            true if self.is_dead() => Some(Ending::DeadMaterial),
            true if self.clock >= 100 => Some(Ending::FiftyMoves),
            true => repeats().then_some(Ending::Repetition),
        })
    }

    /// As PGN writes it.
    pub fn result(&self) -> &'static str {
        self.ending().map_or("*", |ending| {
            ending.winner().map_or("1/2-1/2", |side| ["1-0", "0-1"][side as usize])
        })
    }

    /// What follows the move that led here.
    pub fn check_mark(&self) -> &'static str {
        match self.checked_king() {
            None => "",
            Some(_) if self.board.generate_moves(|_| true) => "+",
            Some(_) => "#",
        }
    }
}

impl Position {
    /// A side's pieces with their squares, from the king down, as `Ke1`.
    pub fn listing(&self, side: Color, language: Language) -> Vec<String> {
        let pieces = Piece::ALL.into_iter().rev();
        pieces
            .flat_map(|piece| {
                self.squares_of(piece, side)
                    .map(move |square| format!("{}{square}", letter(piece, language)))
            })
            .collect()
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        format!("{} {}", self.position(), self.result())
            .bytes()
            .for_each(|byte| sum.add(byte.into()));
    }
}

#[cfg(any(test, feature = "bench"))]
impl State {
    /// The positions at a depth, with every move named, read back and stepped as a player's is.
    pub fn perft(&self, depth: usize) -> usize {
        let below = |chosen| {
            let mut next = self.clone();
            next.step(self.name(chosen)).map_or(0, |()| next.perft(depth - 1))
        };
        if depth == 0 { 1 } else { self.legal_moves().into_iter().map(below).sum() }
    }
}
