//! Opening and checking FEN and EPD files, which list positions, one on each line.
//!
//! A *FEN* is the standard line of text for a position. *EPD* is a FEN followed by notes, of which
//! `id` gives the position a name.

use serde_json::json;

use super::{
    collection::{self, MAX_ITEMS, ProblemList},
    epd::{MAX_LINE_BYTES, PositionLine},
};
use crate::{
    engine::{Game, Job, Place, Problem},
    formats::{
        FormatError, Opened,
        import::{Choices, Findings},
    },
    games::chess::rules::{Chess, Level, Position},
    language::Message,
};

/// The extensions of files that list positions.
pub(super) const EXTENSIONS: [&str; 2] = ["fen", "epd"];
/// The marks that begin a line of comment.
const COMMENT_MARKS: [&str; 4] = ["#", ";", "%", "//"];

/// The text of one position in a file.
struct Entry<'a> {
    text: &'a str,
    /// The line that it is on, from 1.
    line: usize,
}

impl Entry<'_> {
    /// Returns its `id`, or else a name from its number in the file.
    fn title(&self, number: usize) -> String {
        let id = PositionLine::new(self.text).ok().and_then(|line| line.id());
        id.map_or_else(|| format!("Position {number}"), Into::into)
    }

    /// Reads it as a level, which has `fallback_name` unless it has an `id`.
    fn level(&self, fallback_name: &str) -> Result<Level, FormatError> {
        PositionLine::new(self.text)
            .and_then(|line| line.level(fallback_name))
            .map_err(|cause| FormatError::at((self.line, 1), cause))
    }
}

/// Returns each line that is neither empty nor a comment. A text that is one FEN as a whole is one
/// entry, even if it is wrapped over several lines.
fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    let is_one_fen = text.len() <= MAX_LINE_BYTES && Position::from_fen(text).is_ok();
    // Joined files may have a byte-order mark on any line, and a file from DOS ends with Ctrl+Z.
    let is_blank = |letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{1a}');
    let is_comment = |line: &str| COMMENT_MARKS.iter().any(|mark| line.starts_with(mark));
    text.splitn(if is_one_fen { 1 } else { usize::MAX }, '\n')
        .zip(1..)
        .map(move |(text, line)| Entry { text: text.trim_matches(is_blank), line })
        .filter(move |entry| !entry.text.is_empty() && !is_comment(entry.text))
}

/// Returns whether a file lists positions, by its extension or its first entry.
pub(super) fn is_list(extension: &str, text: &str) -> bool {
    EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
        || entries(text)
            .next()
            .is_some_and(|entry| entry.level("").is_ok() || has_board(entry.text))
}

/// Returns whether a line begins with eight ranks of pieces, even if the position is faulty.
fn has_board(line: &str) -> bool {
    let board = line.split_whitespace().next().unwrap_or_default();
    board.split('/').filter(|rank| !rank.is_empty()).count() == 8
        && board.chars().all(|letter| "/12345678pnbrqkPNBRQK".contains(letter))
}

/// Returns whether a file lists more than one position.
pub(super) fn has_several(extension: &str, text: &str) -> bool {
    is_list(extension, text) && entries(text).nth(1).is_some()
}

/// Returns the text of each position.
pub(super) fn split<'a>(text: &'a str, job: &Job) -> Vec<&'a str> {
    let entries = entries(text).take(MAX_ITEMS).take_while(|_| !job.is_cancelled());
    entries.map(|entry| entry.text).collect()
}

/// Reads the chosen position as a level. One that has no `id` is named after `stem`, which is the
/// file's name.
pub(super) fn read(stem: &str, text: &str, choices: &Choices) -> Result<Opened, FormatError> {
    let is_alone = entries(text).nth(1).is_none();
    let titles = entries(text).zip(1..).map(|(entry, number)| entry.title(number));
    let index = if is_alone { 0 } else { collection::pick(titles, choices)? };
    let entry = entries(text)
        .nth(index)
        .ok_or_else(|| FormatError::new(message!("chess-file-no-position")))?;
    let name = if is_alone { stem.into() } else { format!("{stem} {}", index + 1) };
    let mut notices = Vec::new();
    if is_alone && choices.level.is_some() {
        notices.push(message!("chess-file-no-choice"));
    }
    Ok(Opened::level::<Chess>(entry.level(&name)?, notices))
}

/// Checks every position, and returns the name and the FEN of each.
pub(super) fn check(text: &str, _: &Choices, job: &Job) -> Findings {
    let mut positions = Vec::new();
    let mut list = ProblemList::default();
    for (entry, number) in entries(text).zip(1..).take_while(|_| !job.is_cancelled()) {
        if number > MAX_ITEMS {
            let message = message!(
                "chess-file-position-past-limit",
                number = number.to_string(),
                limit = collection::past_limit()
            );
            list.problems.push(Problem::error("position", message, Place::Level));
            break;
        }
        let mut summary = json!({ "name": entry.title(number), "fen": null });
        match entry.level("") {
            Ok(level) => {
                summary["fen"] = level.position.to_string().into();
                for problem in Chess::check(&level) {
                    let message = message!(
                        "chess-file-position-problem",
                        number = number.to_string(),
                        problem = &problem.message
                    );
                    list.add(Problem { message, ..problem });
                }
            }
            Err(error) => {
                let message = message!(
                    "chess-file-position-error",
                    number = number.to_string(),
                    error = Message::of(error)
                );
                list.add(Problem::error("position", message, Place::Level));
            }
        }
        positions.push(summary);
    }
    Findings { figures: vec![("positions", positions.into())], problems: list.problems }
}
