//! The legal moves that a typed move may mean, which are its *readings*.
//!
//! People who type leave capitals out, and some letters name both a file and a piece: `b` in
//! English, and `a`, `c` and `d` in Spanish. So `bxc3` may be a pawn's move or a bishop's. Files are
//! not read in this way, since in them a piece's letter is always a capital.

use super::{
    Input, Language, Move, Piece, State, WrittenMove,
    candidates::Candidates,
    resolve::{resolve_castling, resolve_move},
};
use crate::{engine::wording::capitalise, language::Message};

/// The pieces that a pawn can become, the strongest first.
pub(crate) const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

impl State {
    /// Returns every legal move that some typed text may mean, of which there is at least one, or
    /// else why there is none. Spaces are ignored.
    pub fn read_typed(&self, typed: &str, language: Language) -> Result<Vec<Move>, Message> {
        let word: String = typed.split_whitespace().collect();
        let mut readings = self.readings_of_word(&word, language);
        let foreign = self.readings_of_word(&word, language.other());
        if readings.is_empty() {
            let cause = self.explain_refusal(&word, language);
            let other = language.other();
            if foreign.is_empty() || cause.english().contains(other.name()) {
                return Err(cause);
            }
            return Err(message!(
                "chess-refusal-legal-in-other-letters",
                cause,
                other = other.label()
            ));
        }
        // Whoever types `cc3` may be thinking in Spanish, even if English letters are chosen.
        if Input::parse(&word, language).is_ok_and(repeats_file) {
            add_new(&mut readings, foreign);
        }
        Ok(readings)
    }

    /// Returns every legal move that fits an input, which may leave out which of two pieces moves,
    /// or what a pawn becomes.
    pub fn readings_of(&self, input: Input) -> Vec<Move> {
        let board = self.board();
        let written = match input {
            Input::Move(written) => written,
            Input::Castle(wing) => return resolve_castling(board, wing).into_iter().collect(),
            Input::Resign(_) | Input::AgreeDraw => return Vec::new(),
        };
        if let Ok(only) = resolve_move(board, written) {
            return vec![only];
        }
        let mut promotions = vec![written.promotion];
        if written.promotion.is_none() {
            promotions.extend(PROMOTIONS.map(Some));
        }
        let mut readings = Vec::new();
        for promotion in promotions {
            for from in Candidates::new(board, written).able_to_move(promotion) {
                readings.push(Move { from, to: written.to, promotion });
            }
        }
        readings.sort_by_key(|reading| reading.from);
        readings
    }

    /// Returns the piece's move that a word of a file would be with a capital, if it is legal and
    /// the word is no usual way to write a pawn's move, as `cc3` is not.
    pub fn capitalised_reading(&self, word: &str, language: Language) -> Option<Input> {
        let starts_with_two_files = word.as_bytes().first() == word.as_bytes().get(1);
        if !starts_with_two_files || !Input::parse(word, language).is_ok_and(repeats_file) {
            return None;
        }
        self.standardise(Input::parse(&capitalise(word), language).ok()?).ok()
    }

    /// Returns the legal moves that fit any spelling of a word, without repeats.
    fn readings_of_word(&self, word: &str, language: Language) -> Vec<Move> {
        let mut readings = Vec::new();
        for input in spellings(word, language) {
            add_new(&mut readings, self.readings_of(input));
        }
        readings
    }

    /// Says why a word that has no reading is refused.
    fn explain_refusal(&self, word: &str, language: Language) -> Message {
        // A pawn is the less likely meaning if no pawn ever moves in that way.
        let likeliest = spellings(word, language).min_by_key(|&input| !is_usual(input));
        if let Some(Err(refusal)) = likeliest.map(|input| self.standardise(input)) {
            return refusal.reason;
        }
        match Input::parse(word, language) {
            Ok(_) => message!("chess-refusal-result", word),
            Err(cause) => cause,
        }
    }
}

/// Returns the moves that a word can be parsed as: as it is, and with a capital for a piece. A word
/// that is all capitals, as with Caps Lock, may also be a pawn's move.
fn spellings(word: &str, language: Language) -> impl Iterator<Item = Input> {
    let lower_case = word.to_lowercase();
    let as_piece = capitalise(&lower_case);
    let as_pawn = (!word.contains(char::is_lowercase)).then_some(lower_case);
    let texts = [Some(word.to_owned()), as_pawn, Some(as_piece)].into_iter().flatten();
    texts.filter_map(move |text| Input::parse(&text, language).ok()).filter(|input| input.is_move())
}

/// Returns whether an input is a pawn's move that gives its own file twice, as in `cc3`.
fn repeats_file(input: Input) -> bool {
    matches!(
        input,
        Input::Move(WrittenMove { piece: None, file: Some(file), rank: None, to, .. })
            if file == to.file()
    )
}

/// Returns whether people write a move in this way. They give a pawn's file alone only for a
/// capture, which is on the next file.
fn is_usual(input: Input) -> bool {
    match input {
        Input::Move(WrittenMove { piece: None, file: Some(file), rank: None, to, .. }) => {
            (file as u8).abs_diff(to.file() as u8) == 1
        }
        _ => true,
    }
}

/// Adds to a list the moves that are not in it yet.
fn add_new(list: &mut Vec<Move>, moves: Vec<Move>) {
    for new in moves {
        if !list.contains(&new) {
            list.push(new);
        }
    }
}
