//! Writing a game as PGN, the standard text for whole games.
//!
//! A *tag* is a fact about the game, written above its moves as `[Name "value"]`.

use super::{
    play::{move_number, play_input, score_after},
    record::DERIVED_TAGS,
    score::Score,
};
use crate::{
    engine::wording::excerpt,
    games::chess::rules::{Color, Input, Language, Level, Position, State},
};

/// The length, in bytes, that a written line of moves stays within.
const LINE_WIDTH: usize = 79;
/// The number of characters at which a tag's value is cut short.
const MAX_VALUE_LENGTH: usize = 255;
/// The roster: the tags that PGN requires of every game, before its result.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// Writes a game as PGN, as far as its moves are legal.
pub(crate) fn write(level: &Level, inputs: &[Input]) -> String {
    let mut words = Vec::new();
    let mut result = Score::Unfinished;
    if let Ok(mut state) = State::new(&level.position) {
        words = numbered_moves(&mut state, inputs);
        result = score_after(level, words.len(), &state);
    }
    words.push(result.to_string());
    format!("{}\n{}\n", tag_lines(level, result), wrapped(words.into_iter()))
}

/// Plays inputs up to the first illegal one, and returns the moves among them as text.
///
/// The first move, and each of White's, is joined to its number in one string, so that no line
/// break comes between them.
fn numbered_moves(state: &mut State, inputs: &[Input]) -> Vec<String> {
    let mut moves = Vec::new();
    for &input in inputs {
        let is_numbered = state.turn() == Color::White || moves.is_empty();
        let number = if is_numbered { move_number(state) + " " } else { String::new() };
        let Ok(standard) = play_input(state, input) else { break };
        if input.is_move() {
            let text = standard.to_text(Language::English);
            moves.push(format!("{number}{text}{}", state.check_mark()));
        }
    }
    moves
}

/// Joins words into lines that stay within [`LINE_WIDTH`].
pub(crate) fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in words {
        let line_length = text.len() - line_start;
        if line_length + word.len() >= LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += &word;
    }
    text
}

/// Writes a game's tags: the roster, the result, the level's own, and those of its position.
fn tag_lines(level: &Level, result: Score) -> String {
    let mut lines = String::new();
    for name in ROSTER {
        lines += &tag_line(name, roster_value(level, name));
    }
    lines += &tag_line("Result", &result.to_string());
    for (name, value) in &*level.tags {
        let name = name.as_str();
        if !ROSTER.contains(&name) && !DERIVED_TAGS.contains(&name) {
            lines += &tag_line(name, value);
        }
    }
    if level.position.is_chess960() {
        lines += &tag_line("Variant", "Chess960");
    }
    if level.position != Position::standard() {
        lines += &tag_line("SetUp", "1");
        lines += &tag_line("FEN", &level.position.to_string());
    }
    lines
}

/// Returns the level's value for a tag of the roster, or what stands in when it has none.
fn roster_value<'a>(level: &'a Level, name: &str) -> &'a str {
    let fallback: &str = match name {
        "Event" => &level.name,
        "Date" => "????.??.??",
        _ => "?",
    };
    level.tag(name).unwrap_or(fallback)
}

/// Writes one tag as a line, without the characters that a name may not have.
fn tag_line(name: &str, value: &str) -> String {
    let is_allowed = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '_';
    let name: String = name.chars().filter(is_allowed).collect();
    let value = excerpt(value, MAX_VALUE_LENGTH).replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}
