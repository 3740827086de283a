//! One line of a list of positions: a FEN, or a record of Extended Position Description (EPD).
//!
//! A *FEN* is the standard text for a position, in six fields. EPD has its first four fields and
//! then *operations*, such as `bm Ra8#; id "Mate in 1";`. Each has a *code* and its *operands*, and
//! ends with `;`. Many lists put them after all six fields.

use crate::{
    engine::wording::excerpt,
    games::chess::rules::{Level, Position},
    language::Message,
};

/// The greatest length of a line, in bytes.
pub(super) const MAX_LINE_BYTES: usize = 4096;
/// The number of fields that FEN and EPD share.
const SHARED_FIELDS: usize = 4;
/// The most characters of an operand that an error quotes.
const MAX_QUOTED_CHARS: usize = 24;

/// A line, split into its position and its operations.
pub(super) struct PositionLine<'a> {
    /// The fields of the FEN.
    fields: &'a str,
    /// The operations as they are written, which may be empty.
    operations: &'a str,
}

impl<'a> PositionLine<'a> {
    /// Splits a line at its first `;` or its first operation's code. The error is a message for the
    /// user.
    pub fn new(line: &'a str) -> Result<Self, Message> {
        if line.len() > MAX_LINE_BYTES {
            return Err(message!("chess-epd-long-line", limit = MAX_LINE_BYTES));
        }
        let head = line.split(';').next().unwrap_or_default();
        let mut rest = head.trim_start();
        let mut fields_read = 0;
        while let Some(word) = rest.split_whitespace().next() {
            if fields_read >= SHARED_FIELDS && is_operation_code(word) {
                break;
            }
            rest = rest[word.len()..].trim_start();
            fields_read += 1;
        }
        let (fields, operations) = line.split_at(head.len() - rest.len());
        Ok(Self { fields, operations: operations.trim_start_matches(';').trim() })
    }

    /// Returns the name that the operation `id` gives the position.
    pub fn id(&self) -> Option<&'a str> {
        self.operand("id").filter(|id| !id.is_empty())
    }

    /// Returns the position as a level, whose notes are the operations. It is named by its `id`, or
    /// else `fallback_name`. The operations `hmvc` and `fmvn` set the half-move clock and the
    /// move's number.
    pub fn level(&self, fallback_name: &str) -> Result<Level, Message> {
        let mut position = Position::from_fen(self.fields)?;
        if let Some(clock) = self.number("hmvc")? {
            position.builder.halfmove_clock = clock;
        }
        if let Some(number) = self.number::<u16>("fmvn")? {
            position.builder.fullmove_number = number.max(1);
        }
        let level = Level::new(self.id().unwrap_or(fallback_name), position);
        Ok(Level { notes: self.operations.into(), ..level })
    }

    /// Returns the operand of the operation `code` as a number, or `None` if the line lacks it.
    fn number<T: std::str::FromStr>(&self, code: &str) -> Result<Option<T>, Message> {
        let parse = |operand: &str| {
            let quoted = excerpt(operand, MAX_QUOTED_CHARS);
            operand.parse().map_err(|_| message!("chess-epd-count", found = quoted, code))
        };
        self.operand(code).map(parse).transpose()
    }

    /// Returns the operand of the first operation that has `code`, without its quotes.
    fn operand(&self, code: &str) -> Option<&'a str> {
        let mut is_quoted = false;
        let is_end = move |letter: char| {
            is_quoted ^= letter == '"';
            letter == ';' && !is_quoted
        };
        self.operations.split(is_end).find_map(|operation| {
            let (found, operand) = operation.trim().split_once(char::is_whitespace)?;
            found.eq_ignore_ascii_case(code).then(|| operand.trim().trim_matches('"'))
        })
    }
}

/// Returns whether a word can be an operation's code. One letter is taken for a mistyped number.
fn is_operation_code(word: &str) -> bool {
    word.len() > 1 && word.starts_with(|letter: char| letter.is_ascii_alphabetic())
}
