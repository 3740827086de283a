//! The words among the moves of a game in a PGN file: move numbers, moves, remarks and results.
//!
//! A *null move* passes the turn.

use super::score::Score;

/// The signs by which a commentator judges a move or a position.
const JUDGEMENT_SIGNS: &str = "!?+-=/±∓∞#⩲⩱−‼⁇⁉⁈□";
/// The mark that begins some files, and so may lie between the games of joined ones.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The character that ends a file from DOS.
const END_OF_FILE: char = '\u{1a}';

/// Returns whether a character means nothing between the parts of a game.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == BYTE_ORDER_MARK || letter == END_OF_FILE
}

/// Returns the word that a text begins with, which has at least its first character. A result is a
/// word of its own, even with no space before it.
pub(super) fn first_word(text: &str) -> &str {
    if text.starts_with('*') {
        return "*";
    }
    let is_break = |letter: char| {
        is_blank(letter) || matches!(letter, '{' | '(' | ')' | ';' | '[' | '$' | ',' | '*')
    };
    let word = match text.char_indices().skip(1).find(|&(_, letter)| is_break(letter)) {
        Some((end, _)) => &text[..end],
        None => text,
    };
    Score::strip_from(word).filter(|before| !before.is_empty()).unwrap_or(word)
}

/// Returns a word without its move number, or `None` if it is only a number or a remark. A remark
/// is a code such as `$1`, a judgement such as `!?` or `+-`, or `e.p.` for en passant.
pub(super) fn bare_move(word: &str) -> Option<&str> {
    let bare = without_move_number(word);
    let is_annotation_code = word.starts_with('$');
    // `--` is a null move, and not a judgement. A word that was only a number is empty by now, so
    // it counts as a judgement and is dropped.
    let is_judgement = bare != "--" && bare.chars().all(|letter| JUDGEMENT_SIGNS.contains(letter));
    if is_annotation_code || is_judgement || bare == "e.p." {
        return None;
    }
    Some(bare)
}

/// Returns a word without the move number, dots and commas that it begins with.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // `0000` is a null move.
    let is_only_number = after_digits.is_empty() && word != "0000";
    let is_numbered = is_only_number || after_digits.starts_with(['.', '…']);
    let unnumbered = if is_numbered { after_digits } else { word };
    unnumbered.trim_start_matches(['.', '…', ','])
}
