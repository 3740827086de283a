//! A game in progress.
//!
//! A half move, or ply, is one move by one side. The mover is the side whose turn it is.

use cozy_chess::{Board, BoardBuilder};

use super::{
    Color, Input, Move, Piece, Position, Refusal, Square, Wing,
    ending::{Ending, is_dead_material},
    moves::{en_passant_square, has_legal_move, legal_moves, standard_notation},
    resolve::{resolve_castling, resolve_move},
};
use crate::engine::{Checksum, Digest, Unplayable};

/// The number of half moves with no capture or pawn's move that draws the game.
pub(crate) const FIFTY_MOVE_PLIES: usize = 100;
/// The number of times that a position must occur to draw the game.
pub(crate) const REPETITIONS_TO_DRAW: usize = 3;

/// The squares that a move went from and to. For castling they are the king's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastMove {
    pub from: Square,
    pub to: Square,
}

impl LastMove {
    /// Returns the squares that it went from and to.
    pub fn squares(self) -> [Square; 2] {
        [self.from, self.to]
    }
}

/// A game in progress, whose position is always legal.
#[derive(Clone, Debug)]
pub(crate) struct State {
    board: Board,
    /// The [`repetition_key`] of each position since the last capture or pawn's move, this one
    /// included.
    recent_keys: Vec<u64>,
    /// The number of half moves since the last capture or pawn's move. It is kept here since the
    /// board's own count stops at 100.
    halfmove_clock: usize,
    /// The pieces captured so far, in order, each with the side that lost it.
    captured: Vec<(Piece, Color)>,
    last_move: Option<LastMove>,
    /// The resignation or agreed draw that ended the game.
    declared_ending: Option<Ending>,
}

impl State {
    /// Starts a game, unless the position has errors.
    pub fn new(position: &Position) -> Result<Self, Unplayable> {
        Unplayable::check(position.problems())?;
        let Ok(board) = position.to_board() else {
            unreachable!("a board that cannot be built is an error")
        };
        Ok(Self {
            recent_keys: vec![repetition_key(&board)],
            board,
            halfmove_clock: position.builder.halfmove_clock.into(),
            captured: Vec::new(),
            last_move: None,
            declared_ending: None,
        })
    }

    /// Returns the move generator's board, for searching.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the [`repetition_key`] of each position that could come again, with the present last.
    pub fn recent_keys(&self) -> &[u64] {
        &self.recent_keys
    }

    /// Returns the side to move.
    pub fn turn(&self) -> Color {
        self.board.side_to_move()
    }

    /// Returns the position that the game has reached.
    pub fn position(&self) -> Position {
        let builder = BoardBuilder {
            halfmove_clock: self.halfmove_clock.try_into().unwrap_or(u8::MAX),
            ..BoardBuilder::from_board(&self.board)
        };
        Position { builder }
    }

    /// Returns the number of the move to be played, which rises after each of Black's.
    pub fn move_number(&self) -> usize {
        self.board.fullmove_number().into()
    }

    /// Returns the pieces captured so far, in order, each with the side that lost it.
    pub fn captured(&self) -> &[(Piece, Color)] {
        &self.captured
    }

    /// Returns the last move, or `None` before the first.
    pub fn last_move(&self) -> Option<LastMove> {
        self.last_move
    }

    /// Returns the square of the mover's king, if it is in check.
    pub fn checked_king(&self) -> Option<Square> {
        self.is_in_check().then(|| self.board.king(self.turn()))
    }

    fn is_in_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// Returns every legal move. Castling is written as the king taking its own rook.
    pub fn legal_moves(&self) -> Vec<Move> {
        legal_moves(&self.board)
    }

    /// Returns the square where a legal move's piece ends up. For castling it is the king's.
    pub fn destination(&self, legal: Move) -> Square {
        match Wing::of_move(&self.board, legal) {
            Some(wing) => wing.king_destination(self.turn()),
            None => legal.to,
        }
    }

    /// Returns the input that makes a legal move, in standard notation.
    pub fn input_for(&self, legal: Move) -> Input {
        standard_notation(&self.board, legal)
    }

    /// Returns the same input in standard notation, if it is legal.
    pub fn standardise(&self, input: Input) -> Result<Input, Refusal> {
        Ok(self.resolve(input)?.map_or(input, |legal| self.input_for(legal)))
    }

    /// Plays an input. A refused one changes nothing.
    pub fn step(&mut self, input: Input) -> Result<(), Refusal> {
        if let Some(legal) = self.resolve(input)? {
            self.play(legal);
        } else if let Input::Resign(side) = input {
            self.declared_ending = Some(Ending::Resignation { winner: !side });
        } else if self.ending().is_none() {
            // A game that is already drawn keeps the reason that it has.
            self.declared_ending = Some(Ending::Agreement);
        }
        Ok(())
    }

    /// Returns the legal move that an input means, or `None` if it is a resignation or an agreed
    /// draw that is allowed now.
    fn resolve(&self, input: Input) -> Result<Option<Move>, Refusal> {
        let game_over = |ending: Ending| Refusal {
            reason: message!("chess-refusal-game-over", ending = ending.message()),
        };
        if let Some(ending) = self.declared_ending {
            return Err(game_over(ending));
        }
        let resolved = match input {
            Input::Move(written) => resolve_move(&self.board, written).map(Some),
            Input::Castle(wing) => resolve_castling(&self.board, wing).map(Some),
            Input::Resign(_) | Input::AgreeDraw => Ok(None),
        };
        // A legal move shows that there is no mate or stalemate, so the slower test for an ending
        // is made only for other inputs.
        if !matches!(resolved, Ok(Some(_)))
            && let Some(ending) = self.ending()
            && !ending.can_be_played_past()
        {
            return Err(game_over(ending));
        }
        resolved
    }

    /// Makes a legal move, and records what it captured and where it led.
    pub fn play(&mut self, legal: Move) {
        let enemy = !self.turn();
        let before = self.board.clone();
        self.last_move = Some(LastMove { from: legal.from, to: self.destination(legal) });
        self.board.play_unchecked(legal);

        let lost = before.colors(enemy) - self.board.colors(enemy);
        if let Some(piece) = lost.next_square().and_then(|square| before.piece_on(square)) {
            self.captured.push((piece, enemy));
        }
        if self.board.halfmove_clock() == 0 {
            self.halfmove_clock = 0;
            self.recent_keys.clear();
        } else {
            self.halfmove_clock += 1;
        }
        self.recent_keys.push(repetition_key(&self.board));
    }

    /// Returns the reason why the game is over, or `None` if it is not.
    pub fn ending(&self) -> Option<Ending> {
        if self.declared_ending.is_some() {
            self.declared_ending
        } else if !has_legal_move(&self.board) {
            let checkmate = Ending::Checkmate { winner: !self.turn() };
            Some(if self.is_in_check() { checkmate } else { Ending::Stalemate })
        } else if is_dead_material(&self.board) {
            Some(Ending::DeadMaterial)
        } else if self.halfmove_clock >= FIFTY_MOVE_PLIES {
            Some(Ending::FiftyMoves)
        } else if self.occurrences() >= REPETITIONS_TO_DRAW {
            Some(Ending::Repetition)
        } else {
            None
        }
    }

    /// Returns how many times the present position has occurred, this time included.
    fn occurrences(&self) -> usize {
        let present = self.recent_keys.last();
        self.recent_keys.iter().filter(|&key| Some(key) == present).count()
    }

    /// Returns the result as a game's PGN file writes it: White's points and then Black's, or `*`
    /// while the game goes on.
    pub fn result(&self) -> &'static str {
        let Some(ending) = self.ending() else { return "*" };
        match ending.winner() {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    /// Returns the mark for the move that led here: `+` for check, `#` for mate, or nothing.
    pub fn check_mark(&self) -> &'static str {
        if !self.is_in_check() {
            ""
        } else if has_legal_move(&self.board) {
            "+"
        } else {
            "#"
        }
    }

    /// Counts the games of `depth` half moves from here. Every move is named, resolved and stepped
    /// as a player's is, so the count tests the notation too.
    #[cfg(any(test, feature = "bench"))]
    pub fn perft(&self, depth: usize) -> usize {
        if depth == 0 {
            return 1;
        }
        let mut count = 0;
        for legal in self.legal_moves() {
            let mut next = self.clone();
            if next.step(self.input_for(legal)).is_ok() {
                count += next.perft(depth - 1);
            }
        }
        count
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        for byte in format!("{} {}", self.position(), self.result()).bytes() {
            sum.add(byte.into());
        }
    }
}

/// Returns a hash that is equal for positions which count as the same in a repetition. En passant
/// makes a position differ only if the capture can be made.
pub(crate) fn repetition_key(board: &Board) -> u64 {
    let pawns = board.colored_pieces(board.side_to_move(), Piece::Pawn);
    let can_capture = en_passant_square(board).is_some_and(|to| {
        pawns.into_iter().any(|from| board.is_legal(Move { from, to, promotion: None }))
    });
    if can_capture { board.hash() } else { board.hash_without_ep() }
}
