//! Reading a move as people write it, in English or Spanish letters or with figurines.
//!
//! A move's origin is the square that it starts from. A file is a column, and a rank is a row. A
//! figurine is a picture of a piece in place of its letter, as in `♘f3`.

use super::{
    Color, File, Input, Language, Piece, Rank, Square, Wing, WrittenMove, names::piece_of,
};
use crate::{engine::wording::excerpt, language::Message};

/// The most characters of a word that an error quotes.
const MAX_QUOTED_CHARS: usize = 24;
/// The most characters of a word that are read, which is more than any move has.
const MAX_MOVE_CHARS: usize = 16;
/// The characters that may stand between the parts of a move, and mean nothing. The last two choose
/// how a figurine is drawn.
const SEPARATORS: [char; 6] = ['-', '=', '(', ')', '\u{fe0e}', '\u{fe0f}'];
/// The characters that mark a capture.
const CAPTURE_MARKS: [char; 3] = ['x', ':', '×'];

/// The reason why a word is not an input.
enum ParseError {
    NotAMove,
    /// It passes the turn, as some programs allow in analysis.
    NullMove,
    /// A piece's letter belongs to the language that is not chosen.
    OtherLanguage,
}

impl Input {
    /// Reads a move in algebraic notation, long (`Ng1-f3`) or short (`Nf3`), or in coordinates
    /// (`g1f3`); or reads a result (`1-0`). The error is a message for the user.
    pub fn parse(word: &str, language: Language) -> Result<Self, Message> {
        parse_input(word, language).map_err(|error| {
            let quoted = excerpt(word, MAX_QUOTED_CHARS);
            match error {
                ParseError::NotAMove => message!("chess-refusal-not-a-move", word = quoted),
                ParseError::NullMove => {
                    message!("chess-refusal-null-move", word = quoted)
                }
                ParseError::OtherLanguage => message!(
                    "chess-refusal-other-letters",
                    word = quoted,
                    other = language.other().label(),
                    chosen = language.label()
                ),
            }
        })
    }
}

/// Reads any input, ignoring the annotations that follow it. These are `e.p.` for en passant, and
/// the marks for check, mate and good or bad moves.
fn parse_input(word: &str, language: Language) -> Result<Input, ParseError> {
    let bare = word
        .trim_end_matches("e.p.")
        .trim_end_matches(['+', '#', '!', '?'])
        .replace(['–', '—'], "-");
    // People write the digit 0 and the letter O for each other, so both are read as the letter.
    match bare.to_uppercase().replace('0', "O").as_str() {
        "O-O" => Ok(Input::Castle(Wing::King)),
        "O-O-O" => Ok(Input::Castle(Wing::Queen)),
        "1-O" => Ok(Input::Resign(Color::Black)),
        "O-1" => Ok(Input::Resign(Color::White)),
        "1/2-1/2" | "½-½" => Ok(Input::AgreeDraw),
        "ZO" | "--" | "OOOO" | "@@@@" => Err(ParseError::NullMove),
        _ => parse_move(&bare, language).map(Input::Move),
    }
}

/// Reads a move that has no annotations: a piece, an origin, a destination and a promotion, of
/// which only the destination is required.
fn parse_move(bare: &str, language: Language) -> Result<WrittenMove, ParseError> {
    let mut symbols: Vec<char> =
        bare.chars().take(MAX_MOVE_CHARS).filter(|symbol| !SEPARATORS.contains(symbol)).collect();

    let mut promotion = None;
    // A letter after the first or last rank is a promotion, as in `e8Q` or `e7e8q`.
    if let [.., '1' | '8', last] = symbols[..]
        && (last.is_alphabetic() || piece_of_figurine(last).is_some())
    {
        promotion = Some(parse_piece(last.to_ascii_uppercase(), language)?);
        symbols.pop();
    }

    let captures = symbols.iter().any(|symbol| CAPTURE_MARKS.contains(symbol));
    symbols.retain(|symbol| !CAPTURE_MARKS.contains(symbol));

    let mut piece = None;
    if symbols
        .first()
        .is_some_and(|&first| first.is_uppercase() || piece_of_figurine(first).is_some())
    {
        piece = Some(parse_piece(symbols.remove(0), language)?);
    }

    let [ref origin @ .., to_file, to_rank] = symbols[..] else {
        return Err(ParseError::NotAMove);
    };
    let (file, rank) = parse_origin(origin)?;
    Ok(WrittenMove {
        piece: piece.filter(|&piece| piece != Piece::Pawn),
        file,
        rank,
        captures,
        to: Square::new(parse_coordinate(to_file)?, parse_coordinate(to_rank)?),
        promotion,
    })
}

/// Reads an origin, which has a file, a rank, both or neither.
fn parse_origin(symbols: &[char]) -> Result<(Option<File>, Option<Rank>), ParseError> {
    match *symbols {
        [] => Ok((None, None)),
        [rank @ '1'..='8'] => Ok((None, Some(parse_coordinate(rank)?))),
        [file] => Ok((Some(parse_coordinate(file)?), None)),
        [file, rank] => Ok((Some(parse_coordinate(file)?), Some(parse_coordinate(rank)?))),
        _ => Err(ParseError::NotAMove),
    }
}

/// Reads a file's letter or a rank's digit.
fn parse_coordinate<T: TryFrom<char>>(symbol: char) -> Result<T, ParseError> {
    T::try_from(symbol).map_err(|_| ParseError::NotAMove)
}

/// Reads a piece's capital letter or its figurine.
fn parse_piece(symbol: char, language: Language) -> Result<Piece, ParseError> {
    match piece_of(symbol, language).or(piece_of_figurine(symbol)) {
        Some(piece) => Ok(piece),
        None if piece_of(symbol, language.other()).is_some() => Err(ParseError::OtherLanguage),
        None => Err(ParseError::NotAMove),
    }
}

/// Returns the piece that a figurine shows. Its colour is ignored, since books use one set for both
/// sides.
fn piece_of_figurine(symbol: char) -> Option<Piece> {
    match symbol {
        '♔' | '♚' => Some(Piece::King),
        '♕' | '♛' => Some(Piece::Queen),
        '♖' | '♜' => Some(Piece::Rook),
        '♗' | '♝' => Some(Piece::Bishop),
        '♘' | '♞' => Some(Piece::Knight),
        '♙' | '♟' => Some(Piece::Pawn),
        _ => None,
    }
}
