//! Saying what is wrong with a token that cannot stand where it does.
//!
//! The sentence is in the reader's language, and the words that it offers are in the script's.

use super::{
    Language,
    dialect::Dialect,
    lexer::{Kind, LABEL_LETTERS, Token},
    vocabulary::{look_up, without_accents},
};
use crate::{
    engine::wording::{closest_word, excerpt, list_with_and},
    games::exorcism::rules::Action,
    grid::Direction,
    language::Message,
};

/// The most characters of a word that an error quotes.
const MAX_QUOTED_WORD: usize = 24;

/// Returns what is wrong with a token of a text.
pub(super) fn fault_of(token: &Token, text: &str, dialect: Dialect) -> Message {
    let (kind, word) = (token.kind, excerpt(&text[token.bytes.clone()], MAX_QUOTED_WORD));
    let written_in = Language::of_text(text);
    // A text with no known word follows the reader, whose language may change.
    Message::worded_by(move || {
        let language = written_in.unwrap_or_else(Language::of_reader);
        let repeat = language.word_for(Kind::Repeat);
        match kind {
            Kind::Number(_) => {
                let action = language.name(Action::Move(Direction::Right));
                tr!("exorcism-script-stray-count", word, action)
            }
            Kind::Open => tr!("exorcism-script-stray-open", repeat),
            Kind::Close => tr!("exorcism-script-stray-close", repeat),
            Kind::Label(_) if dialect == Dialect::Moves => {
                tr!("exorcism-script-player-zero", letter = word[..1].to_ascii_lowercase())
            }
            Kind::Label(_) => tr!("exorcism-script-stray-label", word),
            _ => tr!("exorcism-script-unknown-word", word, advice = advice_for(&word, written_in)),
        }
    })
}

/// Returns a guess at what the writer of an unknown word meant. `written_in` is the language of the
/// text's other words, if it has any.
fn advice_for(word: &str, written_in: Option<Language>) -> Message {
    let letters = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let digits = &word[letters.len()..];
    if !digits.is_empty() {
        if letters.strip_prefix(LABEL_LETTERS) == Some("") {
            return message!("exorcism-script-advice-colon", word);
        }
        if !letters.contains(char::is_alphabetic) {
            return message!("exorcism-script-advice-count");
        }
    }
    match word_meant(letters, written_in) {
        Some(meant) if digits.is_empty() => message!("exorcism-script-advice-meant", meant),
        Some(name) => message!("exorcism-script-advice-meant", meant = format!("{name} {digits}")),
        None => {
            let language = written_in.unwrap_or_else(Language::of_reader);
            let meanings = Action::ALL.map(Kind::Action).into_iter().chain([Kind::Repeat]);
            let words = meanings.map(|meaning| Message::verbatim(language.word_for(meaning)));
            message!("exorcism-script-advice-words", words = list_with_and(words))
        }
    }
}

/// Returns the word that some letters are a misspelling of, put into the text's language.
fn word_meant(letters: &str, written_in: Option<Language>) -> Option<&'static str> {
    // Of two words that are equally near, the first is taken.
    let likelier = written_in.unwrap_or_else(Language::of_reader);
    let known = likelier.words().iter().chain(likelier.other().words());
    let nearest = closest_word(&without_accents(letters), known.map(|&(word, _)| word))?;
    let (language, meaning) = look_up(nearest)?;
    Some(match written_in {
        Some(own) if own != language => own.word_for(meaning),
        _ => nearest,
    })
}
