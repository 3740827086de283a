//! Finds the boards in a Sokoban file, among its titles, comments and solutions.
//!
//! A *board* is the drawing of one level, in which the *pusher*, Sokoban's player, pushes *boxes*
//! onto *goals*. A line may hold several rows of a board, with `|` between them.

use std::ops::Range;

use super::{
    rows::{BOXES, FLOOR, GOALS, PUSHERS, has_any, is_board_character, symbol_of, without_comment},
    stacks::later_starts,
};
use crate::formats::text::Line;

/// The fewest rows of a board: a wall, a row of floor and a wall.
const MIN_ROWS: usize = 3;
/// The most levels in a collection.
pub(super) const MAX_LEVELS: usize = 100_000;
/// The longest drawing, in bytes, that is searched for several boards with no line between them.
const MAX_STACK_BYTES: usize = 2 << 20;

/// A run of lines that look like rows of a board. It is usually one board.
pub(super) struct Drawing<'a> {
    /// The number of the first line, from 1.
    pub first_line: usize,
    pub text: &'a str,
    /// The byte range of `text` in the file, without its last line end.
    pub bytes: Range<usize>,
}

impl<'a> Drawing<'a> {
    /// Returns the lines that are not blank.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let numbered = self.text.lines().zip(self.first_line..);
        numbered
            .filter(|(text, _)| !text.trim().is_empty())
            .map(|(text, number)| Line { number, text })
    }

    /// Returns the boards in it: none, itself, or several that have no line between them.
    fn into_boards(self) -> Vec<Self> {
        if !self.is_board() {
            return Vec::new();
        }
        if self.text.len() > MAX_STACK_BYTES {
            return vec![self];
        }
        let mut placed = Vec::new();
        let mut offset = 0;
        for (text, number) in self.text.split('\n').zip(self.first_line..) {
            if !text.trim().is_empty() {
                placed.push((number, offset..offset + text.len()));
            }
            offset += text.len() + 1;
        }
        let lines: Vec<&str> = placed.iter().map(|(_, bytes)| &self.text[bytes.clone()]).collect();
        let bounds = [vec![0], later_starts(&lines), vec![lines.len()]].concat();
        let part = |&[first, next]: &[usize; 2]| {
            let start = placed[first].1.start;
            let end = placed[next - 1].1.end;
            let bytes = self.bytes.start + start..self.bytes.start + end;
            Self { first_line: placed[first].0, text: &self.text[start..end], bytes }
        };
        bounds.array_windows().map(part).collect()
    }

    /// Returns whether it is a board, and not a rule or a banner that is drawn with `#`.
    fn is_board(&self) -> bool {
        let rows = self.text.split(['\n', '|']).filter(|row| !row.trim().is_empty());
        let mut sound = self.lines().filter(|line| Kind::of(line.text) == Kind::Row);
        let has_piece = sound.any(|line| {
            let drawn = without_comment(line.text);
            has_any(drawn, &PUSHERS) || has_any(drawn, &BOXES) || has_any(drawn, &GOALS)
        });
        let is_sound = || self.lines().all(|line| Kind::of(line.text) != Kind::DamagedRow);
        self.text.contains('#') && rows.count() >= MIN_ROWS && (has_piece || is_sound())
    }
}

/// What a line of the file is, taken by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    /// One or more rows of a board.
    Row,
    /// A line such as `---`, which is a row between two rows and an underline anywhere else.
    EmptyRow,
    /// A line with a wall at each end and a foreign character. Between two rows it is a faulty one.
    DamagedRow,
    Text,
}

impl Kind {
    fn of(line: &str) -> Self {
        let drawn = without_comment(line);
        let is_floor = |letter: char| letter == '\t' || symbol_of(letter) == Some(FLOOR);
        let core = drawn.trim_matches(is_floor);
        // A title such as `#12` has only a board's characters too.
        let is_legal = core.chars().all(|letter| letter == '\t' || is_board_character(letter))
            && !core.ends_with(|last: char| last.is_ascii_digit());
        // A box on a goal may take the place of a wall.
        let is_edged_with_boxes = core.starts_with('*') && core.ends_with('*');
        if line.trim().is_empty() {
            Self::Blank
        } else if drawn.is_empty() {
            Self::Text
        } else if core.is_empty() {
            Self::EmptyRow
        } else if is_legal && (core.contains('#') || is_edged_with_boxes) {
            Self::Row
        } else if core.starts_with('#') && core.ends_with('#') {
            Self::DamagedRow
        } else {
            Self::Text
        }
    }
}

/// Returns the boards of a text in order. It stops at the first one past [`MAX_LEVELS`].
pub(super) fn drawings(text: &str) -> Vec<Drawing<'_>> {
    let boards = drawings_parted_by(text, 1);
    // A faulty conversion of line ends leaves a blank line after every line.
    if boards.is_empty() { drawings_parted_by(text, 2) } else { boards }
}

/// Returns the boards of a text. Each ends at a line that is no part of a board, or after `blanks`
/// blank lines in a row.
fn drawings_parted_by(text: &str, blanks: usize) -> Vec<Drawing<'_>> {
    let mut boards = Vec::new();
    let mut open: Option<Drawing<'_>> = None;
    let mut blanks_seen = 0;
    let mut follows_whole_board = false;
    let mut start = 0;
    for (line, number) in text.split('\n').zip(1..) {
        let kind = Kind::of(line);
        blanks_seen = if kind == Kind::Blank { blanks_seen + 1 } else { 0 };
        let is_whole_board = kind == Kind::Row && holds_whole_board(line);
        if kind == Kind::Text || blanks_seen == blanks || follows_whole_board && is_whole_board {
            boards.extend(open.take().into_iter().flat_map(Drawing::into_boards));
            if boards.len() > MAX_LEVELS {
                return boards;
            }
        }
        let end = start + line.len();
        if kind == Kind::Row {
            let drawing =
                open.get_or_insert(Drawing { first_line: number, text: line, bytes: start..end });
            drawing.bytes.end = end;
            drawing.text = &text[drawing.bytes.clone()];
        }
        follows_whole_board = is_whole_board;
        start = end + 1;
    }
    boards.extend(open.into_iter().flat_map(Drawing::into_boards));
    boards
}

/// Returns whether one line has enough rows for a board, and a pusher.
fn holds_whole_board(line: &str) -> bool {
    let drawn = without_comment(line);
    drawn.split('|').count() >= MIN_ROWS && has_any(drawn, &PUSHERS)
}
