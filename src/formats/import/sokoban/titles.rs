//! The title and the author of each level, from the text between a Sokoban file's boards.
//!
//! A *board* is the drawing of one level, and a *gap* is the text between two boards, or between a
//! board and an end of the file. A *property* is a line such as `Author: Ana`. A title is a line
//! above its board, a `Title:` property, or a `;` comment below the board.

use super::collection::Drawing;
use crate::engine::wording::excerpt;

/// The most characters that are kept of a title or an author.
const MAX_CHARS: usize = 200;
/// The most lines at each end of a gap that are searched.
const MAX_LINES: usize = 64;

/// What a file says about one of its levels.
pub(super) struct Credits {
    pub title: Option<String>,
    pub author: Option<String>,
}

/// The text between two boards, divided by which of them each part may be about.
struct Gap<'a> {
    /// Its first lines, at most [`MAX_LINES`].
    lines: Vec<&'a str>,
    /// The paragraph that touches the board above and not the one below, and so is about that
    /// above.
    notes: Vec<&'a str>,
    /// The last paragraph, which is about the board below. It is empty if that paragraph is
    /// `notes`.
    heading: Vec<&'a str>,
}

impl<'a> Gap<'a> {
    /// Divides a gap's text. `follows_board` is false only for the gap at the start of the file.
    fn new(text: &'a str, follows_board: bool) -> Self {
        // Lines that begin with `::` describe the file format.
        let all = || text.lines().map(str::trim).filter(|line| !line.starts_with("::"));
        let is_filled = |line: &&str| !line.is_empty();
        let lines: Vec<&str> = all().skip(usize::from(follows_board)).take(MAX_LINES).collect();
        let from_end = all().rev().skip_while(|line| line.is_empty());
        let mut heading: Vec<&str> = from_end.take_while(is_filled).take(MAX_LINES).collect();
        heading.reverse();

        let mut notes: Vec<&str> = lines.iter().copied().take_while(is_filled).collect();
        if !follows_board || notes.len() == lines.len() {
            notes.clear();
        } else if !lines[notes.len()..].iter().any(is_filled) {
            heading.clear();
        }
        Self { lines, notes, heading }
    }

    /// Returns the first line of the heading that is no property, unless the heading is a solution.
    fn title_line(&self) -> Option<&'a str> {
        if self.heading.iter().any(|line| is_moves(line)) {
            return None;
        }
        let mut lines = self.heading.iter().map(|line| uncommented(line));
        lines.find(|line| line.contains(char::is_alphanumeric) && as_property(line).is_none())
    }

    /// Returns the first `;` comment of the notes that is no property.
    fn title_comment(&self) -> Option<&'a str> {
        let comments = self.notes.iter().filter(|line| line.starts_with(';'));
        let mut texts = comments.map(|line| uncommented(line));
        texts.find(|text| !text.is_empty() && as_property(text).is_none())
    }
}

/// Returns the credits of each of a text's boards.
pub(super) fn credits(text: &str, boards: &[Drawing<'_>]) -> Vec<Credits> {
    let mut gaps = Vec::new();
    let mut start = 0;
    for board in boards {
        gaps.push(Gap::new(&text[start..board.bytes.start], start > 0));
        start = board.bytes.end;
    }
    let mut last = Gap::new(&text[start..], true);
    last.notes.clone_from(&last.lines);
    // Some files put `Title:` above each board, and then none follows the last.
    let properties_follow = property(&last.lines, "title").is_some();
    gaps.push(last);

    let file_author = property(&gaps[0].lines, "author");
    let credit = |[above, below]: &[Gap<'_>; 2]| {
        let own = |key| {
            if properties_follow {
                property(&below.lines, key)
            } else {
                property(&above.heading, key).or_else(|| property(&below.notes, key))
            }
        };
        let title = own("title").or_else(|| above.title_line()).or_else(|| below.title_comment());
        Credits {
            title: title.map(|title| excerpt(title, MAX_CHARS)),
            author: own("author").or(file_author).map(|author| excerpt(author, MAX_CHARS)),
        }
    };
    gaps.array_windows().map(credit).collect()
}

/// Returns a line without the marks of a comment or of a quoted title.
fn uncommented(line: &str) -> &str {
    let text = line.trim_start_matches([';', '#', ' ', '\t']);
    text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text)
}

/// Returns the key and the value of a line such as `Author: Ana`. `Level 1: Easy` is not one.
fn as_property(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    (!key.contains(|letter: char| letter.is_ascii_digit())).then(|| (key.trim(), value.trim()))
}

/// Returns the first value that some lines give for a key, in any letter case.
fn property<'a>(lines: &[&'a str], wanted: &str) -> Option<&'a str> {
    let mut properties = lines.iter().filter_map(|line| as_property(uncommented(line)));
    let found =
        properties.find(|(key, value)| key.eq_ignore_ascii_case(wanted) && !value.is_empty());
    found.map(|(_, value)| value)
}

/// Returns whether a line is the moves of a solution, such as `ul3R`.
fn is_moves(line: &str) -> bool {
    let is_move = |letter: char| "udlrUDLR".contains(letter);
    line.contains(is_move) && line.chars().all(|letter| is_move(letter) || letter.is_ascii_digit())
}
