//! A position as it was set up, which may be illegal, and its FEN.

use std::fmt;

use cozy_chess::{Board, BoardBuilder, BoardBuilderError, CastleRights};

use super::{Color, File, Piece, Rank, Square, piece_name, resolve::reach, side_name};
use crate::engine::{
    Place, Problem,
    wording::{counted, excerpt},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Self; 2] = [Self::King, Self::Queen];

    pub fn name(self) -> &'static str {
        ["kingside", "queenside"][self as usize]
    }

    /// The file of the rook that may castle.
    pub(crate) fn rook(self, rights: &CastleRights) -> Option<File> {
        [rights.short, rights.long][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position(pub BoardBuilder);

fn at(square: Square) -> Place {
    Place::Cell([square.file() as i32, 7 - square.rank() as i32])
}

impl Position {
    pub fn standard() -> Self {
        Self(BoardBuilder::startpos())
    }

    pub fn piece(&self, square: Square) -> Option<(Piece, Color)> {
        self.0.square(square)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece, Color)> {
        Square::ALL
            .into_iter()
            .filter_map(|square| self.piece(square).map(|(piece, side)| (square, piece, side)))
    }

    pub fn squares_of(&self, piece: Piece, side: Color) -> impl Iterator<Item = Square> {
        Square::ALL.into_iter().filter(move |&square| self.piece(square) == Some((piece, side)))
    }

    /// What depended on the piece that stood there goes with it: castling, and en passant.
    pub fn put(&mut self, square: Square, piece: Option<(Piece, Color)>) {
        let before = std::mem::replace(self.0.square_mut(square), piece);
        if before == piece {
            return;
        }
        self.0.en_passant = None;
        if let Some((gone, side)) =
            before.filter(|&(_, side)| square.rank() == Rank::First.relative_to(side))
        {
            let CastleRights { short, long } = self.0.castle_rights_mut(side);
            for right in [short, long] {
                right.take_if(|file| gone == Piece::King || *file == square.file());
            }
        }
    }

    pub fn may_castle(&self, side: Color, wing: Wing) -> bool {
        wing.rook(self.0.castle_rights(side)).is_some()
    }

    /// With the outermost rook on that wing, as `K` and `Q` mean in a FEN.
    pub fn allow_castling(&mut self, side: Color, wing: Wing, allowed: bool) {
        let rook = allowed.then(|| self.outer_rook(side, wing));
        *self.right_mut(side, wing) = rook;
    }

    fn right_mut(&mut self, side: Color, wing: Wing) -> &mut Option<File> {
        let rights = self.0.castle_rights_mut(side);
        if wing == Wing::King { &mut rights.short } else { &mut rights.long }
    }

    fn wing_of(&self, side: Color, file: File) -> Wing {
        let king = self.squares_of(Piece::King, side).next().map_or(File::E, Square::file);
        if file > king || file == File::H { Wing::King } else { Wing::Queen }
    }

    fn outer_rook(&self, side: Color, wing: Wing) -> File {
        let at_home = self
            .squares_of(Piece::Rook, side)
            .filter(|rook| rook.rank() == Rank::First.relative_to(side));
        let files = at_home.map(Square::file).filter(|&file| self.wing_of(side, file) == wing);
        if wing == Wing::King {
            files.max().unwrap_or(File::H)
        } else {
            files.min().unwrap_or(File::A)
        }
    }

    /// Whether a king or rook that may castle is off its usual square.
    pub fn is_chess960(&self) -> bool {
        Color::ALL.into_iter().any(|side| {
            let is_king_moved =
                self.squares_of(Piece::King, side).any(|king| king.file() != File::E);
            let usual = Wing::BOTH.into_iter().zip([File::H, File::A]);
            { usual }.any(|(wing, usual)| {
                wing.rook(self.0.castle_rights(side))
                    .is_some_and(|file| file != usual || is_king_moved)
            })
        })
    }

    /// The fields after the pieces may be left out.
    pub fn from_fen(fen: &str) -> Result<Self, String> {
        let mut fields = fen.split_whitespace();
        let (mut position, bad) = (Self(BoardBuilder::empty()), |what: &str, text: &str| {
            format!("`{}` in the FEN is not {what}", excerpt(text, 24))
        });
        let rows: Vec<&str> = fields.next().unwrap_or_default().splitn(9, '/').collect();
        if rows.len() != Rank::NUM {
            return Err("a FEN needs 8 ranks, with `/` between them".into());
        }
        for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
            let mut file = 0;
            for symbol in row.chars().take(9) {
                let side = if symbol.is_uppercase() { Color::White } else { Color::Black };
                match (
                    symbol.to_digit(9),
                    Piece::try_from(symbol.to_ascii_lowercase()),
                    File::try_index(file),
                ) {
                    (Some(gap @ 1..), ..) => file += gap as usize - 1,
                    (_, Ok(piece), Some(file)) => {
                        *position.0.square_mut(Square::new(file, rank)) = Some((piece, side))
                    }
                    (_, Ok(_), None) => {}
                    _ => {
                        return Err(bad(
                            "a piece; a FEN's letters are always K Q R B N P",
                            &symbol.to_string(),
                        ));
                    }
                }
                file += 1;
            }
            if file != File::NUM {
                return Err(bad("a rank of 8 squares", row));
            }
        }
        let turn = fields.next().unwrap_or("w");
        position.0.side_to_move =
            turn.to_lowercase().parse().map_err(|_| bad("`w` or `b`", turn))?;
        let rights = fields.next().unwrap_or("-");
        for right in rights.chars().filter(|&right| right != '-') {
            let side = if right.is_uppercase() { Color::White } else { Color::Black };
            match right.to_ascii_lowercase() {
                'k' => position.allow_castling(side, Wing::King, true),
                'q' => position.allow_castling(side, Wing::Queen, true),
                file => {
                    let file =
                        File::try_from(file).map_err(|_| bad("a right to castle", rights))?;
                    *position.right_mut(side, position.wing_of(side, file)) = Some(file);
                }
            }
        }
        if let Some(square) = fields.next().filter(|&square| square != "-") {
            position.0.en_passant = Some(square.parse().map_err(|_| bad("a square", square))?);
        }
        let (clock, number) = (fields.next().unwrap_or("0"), fields.next().unwrap_or("1"));
        position.0.halfmove_clock =
            clock.parse().map_err(|_| bad("a count of half moves up to 255", clock))?;
        position.0.fullmove_number =
            number.parse::<u16>().map_err(|_| bad("a move number", number))?.max(1);
        fields.next().map_or(Ok(position), |extra| Err(bad("expected after its six fields", extra)))
    }

    /// The enemy pieces that attack a side's king.
    fn checkers(&self, side: Color) -> Vec<(Square, Piece)> {
        let occupied = self.pieces().map(|(square, ..)| square).collect();
        let attacks_king = |&(square, piece, enemy): &(Square, Piece, Color)| {
            enemy != side
                && self
                    .squares_of(Piece::King, side)
                    .any(|king| reach(piece, enemy, square, occupied).has(king))
        };
        self.pieces().filter(attacks_king).map(|(square, piece, _)| (square, piece)).collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut problems: Vec<Problem> =
            Color::ALL.into_iter().flat_map(|side| self.problems_of(side)).collect();
        let turn = self.0.side_to_move;
        if let Some(&(square, piece)) = self.checkers(!turn).first() {
            let (waiting, piece, mover) = (side_name(!turn), piece_name(piece), side_name(turn));
            let message = format!(
                "{waiting} is in check from the {piece} on {square}, but it is {mover}'s move"
            );
            problems.push(Problem::error("wrong-side-in-check", message, at(square)));
        }
        if let [_, _, (square, _), ..] = self.checkers(turn)[..] {
            let message =
                format!("No move could put {} in check from more than two pieces", side_name(turn));
            problems.push(Problem::error("impossible-check", message, at(square)));
        }
        if let (true, Err(error)) = (problems.is_empty(), self.board()) {
            problems.push(match (error, self.0.en_passant) {
                (BoardBuilderError::InvalidEnPassant, Some(square)) => {
                    let message =
                        format!("En passant on {square} needs a pawn that has just passed over it");
                    Problem::error("en-passant", message, at(square))
                }
                (error, _) => Problem::error("position", error.to_string(), Place::Level),
            });
        }
        problems
    }

    fn problems_of(&self, side: Color) -> Vec<Problem> {
        let (name, home, mut problems) =
            (side_name(side), Rank::First.relative_to(side), Vec::new());
        let count = |piece| self.squares_of(piece, side).count();
        let kings: Vec<Square> = self.squares_of(Piece::King, side).collect();
        match kings[..] {
            [] => {
                problems.push(Problem::error("kings", format!("{name} has no king"), Place::Level))
            }
            [_] => {}
            [.., last] => problems.push(Problem::error(
                "kings",
                format!("{name} has {}", counted(kings.len(), "king")),
                at(last),
            )),
        }
        for pawn in self
            .squares_of(Piece::Pawn, side)
            .filter(|pawn| matches!(pawn.rank(), Rank::First | Rank::Eighth))
        {
            let message = format!(
                "{name}'s pawn on {pawn} is on the first or last rank, where no pawn can be"
            );
            problems.push(Problem::error("pawn-rank", message, at(pawn)));
        }
        let (pawns, all) = (count(Piece::Pawn), Piece::ALL.into_iter().map(count).sum::<usize>());
        for (number, noun, most) in [(pawns, "pawn", 8), (all, "piece", 16)]
            .into_iter()
            .filter(|&(number, _, most)| number > most)
        {
            let message =
                format!("{name} has {}, and can have at most {most}", counted(number, noun));
            problems.push(Problem::error("too-many", message, Place::Level));
        }
        let usual = [(Piece::Queen, 1), (Piece::Rook, 2), (Piece::Bishop, 2), (Piece::Knight, 2)];
        let promoted: usize =
            usual.into_iter().map(|(piece, most)| count(piece).saturating_sub(most)).sum();
        if problems.is_empty() && pawns + promoted > 8 {
            let message = format!(
                "No game could give {name} these pieces and leave {}",
                counted(pawns, "pawn")
            );
            problems.push(Problem::warning("too-many-promoted", message, Place::Level));
        }
        for wing in Wing::BOTH {
            let Some(rook) =
                wing.rook(self.0.castle_rights(side)).map(|file| Square::new(file, home))
            else {
                continue;
            };
            let lack = match kings[..] {
                [king] if king.rank() != home => "the king is not on its first rank".into(),
                _ if self.piece(rook) != Some((Piece::Rook, side)) => {
                    format!("there is no rook on {rook}")
                }
                _ => continue,
            };
            problems.push(Problem::error(
                "castling",
                format!("{name} may castle {}, but {lack}", wing.name()),
                at(rook),
            ));
        }
        problems
    }

    /// cozy-chess counts half moves only up to 100.
    pub(crate) fn board(&self) -> Result<Board, BoardBuilderError> {
        BoardBuilder { halfmove_clock: self.0.halfmove_clock.min(100), ..self.0.clone() }.build()
    }
}

/// As FEN. A rook that is not the outermost on its wing is named by its file, as in X-FEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cased = |symbol: char, side| {
            if side == Color::White { symbol.to_ascii_uppercase() } else { symbol }
        };
        let row = |rank| {
            let squares = File::ALL.map(|file| self.piece(Square::new(file, rank)));
            let runs = squares.chunk_by(|a, b| a.is_none() && b.is_none());
            runs.map(|run| {
                run[0]
                    .map_or(run.len().to_string(), |(piece, side)| cased(piece.into(), side).into())
            })
            .collect()
        };
        let rows: Vec<String> = Rank::ALL.into_iter().rev().map(row).collect();
        let right = |(side, wing): (Color, Wing)| {
            let file = wing.rook(self.0.castle_rights(side))?;
            Some(cased(
                if file == self.outer_rook(side, wing) {
                    ['k', 'q'][wing as usize]
                } else {
                    file.into()
                },
                side,
            ))
        };
        let rights: String = Color::ALL
            .into_iter()
            .flat_map(|side| Wing::BOTH.map(|wing| (side, wing)))
            .filter_map(right)
            .collect();
        let BoardBuilder { side_to_move, en_passant, halfmove_clock, fullmove_number, .. } =
            &self.0;
        let (rights, passed) = (
            if rights.is_empty() { "-" } else { &rights },
            en_passant.map_or("-".into(), |square| square.to_string()),
        );
        write!(
            f,
            "{} {side_to_move} {rights} {passed} {halfmove_clock} {fullmove_number}",
            rows.join("/")
        )
    }
}
