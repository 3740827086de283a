//! Reading a tag, which is a fact about a game that is written as `[Name "value"]`.

use crate::language::Message;

/// The greatest length of a tag, in bytes.
const MAX_TAG_BYTES: usize = 4096;

/// A fact about a game.
pub(super) struct Tag {
    pub name: String,
    /// The value, without its escapes and on one line.
    pub value: String,
}

impl Tag {
    /// Reads the tag that a text begins with, and returns it with its length as written, in bytes.
    /// Line breaks may stand between its parts and in its value.
    pub fn parse(text: &str) -> Option<(Self, usize)> {
        let text = &text[..text.floor_char_boundary(MAX_TAG_BYTES)];
        let inside = text.strip_prefix('[')?;
        let (name, quoted) = inside.split_at(inside.find(['"', '[', ']'])?);
        let name = name.trim();
        if name.contains('\n') {
            return None;
        }
        let rest = quoted.strip_prefix('"')?;
        let (value, after) = split_strictly(rest).or_else(|| split_leniently(rest))?;
        Some((Self { name: name.into(), value: unescape(value) }, text.len() - after.len()))
    }

    /// Returns why a line that begins with `[` is not a tag.
    pub fn fault_in(line: &str) -> Message {
        if line.len() > MAX_TAG_BYTES {
            message!("chess-pgn-long-tag", limit = MAX_TAG_BYTES)
        } else {
            message!("chess-pgn-bad-tag")
        }
    }
}

/// Splits the text after a tag's opening quote into the value and what follows the tag. The value
/// ends at the first quote that is not escaped, as the standard says.
fn split_strictly(rest: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    let quote = rest.find(|letter| {
        let is_end = letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_end
    })?;
    split_at_quote(rest, quote)
}

/// Splits as [`split_strictly`] does, for a value whose own quotes or backslashes are not escaped.
/// The value ends on its own line, at the first quote that has a `]` after it and no stray quote
/// after that.
fn split_leniently(rest: &str) -> Option<(&str, &str)> {
    let leaves_quote = |after: &str| after.matches(['"', '[', '{', ';', '\n']).next() == Some("\"");
    rest.match_indices(['"', '\n'])
        .take_while(|&(_, found)| found == "\"")
        .filter_map(|(quote, _)| split_at_quote(rest, quote))
        .find(|(_, after)| !leaves_quote(after))
}

/// Returns the text before the quote at the byte offset `quote`, and the text after the `]` that
/// follows it. Returns `None` if no `]` follows.
fn split_at_quote(rest: &str, quote: usize) -> Option<(&str, &str)> {
    let after = rest[quote + 1..].trim_start().strip_prefix(']')?;
    Some((&rest[..quote], after))
}

/// Returns a value on one line, with `\\` and `\"` replaced by the characters that they stand for.
fn unescape(value: &str) -> String {
    let parts: Vec<String> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    parts.join("\\").replace('\n', " ")
}
