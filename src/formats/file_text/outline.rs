//! A quick pass over RON or JSON, before it is parsed, for what the parsers cannot do.
//!
//! - **The nesting limit.** serde_json's is fixed at 128, and does not apply inside a field that it
//!   skips, such as `"unknown": [[[…]]]`. ron's counts calls and not brackets, so no setting of it
//!   falls at 64 levels for both `[[[…]]]` and `Some(Some(…))`.
//! - **The limit on objects.** Neither has one, and `[{},{},…]` must be refused before it is built.
//! - **Comments.** ron skips them without a word, and we warn that a save would drop them.

use std::ops::Range;

use super::tokens::{Token, Tokens};
use crate::{engine::wording::line_and_column, formats::FormatError};

/// The deepest that the structure of any file may nest.
pub(crate) const MAX_NESTING: usize = 64;
/// The most objects in a file. Each takes far more memory than the two bytes of `{}`.
const MAX_OBJECTS: usize = 2_000_000;
/// The most ranges that [`Outline::field_bodies`] holds.
const MAX_FIELD_BODIES: usize = 20;
/// The depth of a file's own fields, which are inside its outermost brackets.
const FIELD_DEPTH: usize = 1;

/// What the pass finds in a text: where its first comment is, and where the bracketed values of its
/// outermost fields are. Those values are the bulk of a file.
#[derive(Default)]
pub(crate) struct Outline {
    /// The byte offset of the first comment.
    pub(super) first_comment: Option<usize>,
    /// The bytes between the brackets of the first few fields whose values have brackets.
    field_bodies: Vec<Range<usize>>,
}

impl Outline {
    /// Returns the text that was outlined, with the recorded values emptied: `room: ["#"]` becomes
    /// `room: []`. What is left is quick to parse for the header.
    pub(super) fn without_field_bodies(&self, text: &str) -> String {
        let mut kept = String::new();
        let mut start = 0;
        for body in &self.field_bodies {
            kept.push_str(&text[start..body.start]);
            start = body.end;
        }
        kept + &text[start..]
    }
}

/// Refuses RON or JSON that nests too deeply or has too many objects, and else returns its outline.
pub(crate) fn check_structure(text: &str) -> Result<Outline, FormatError> {
    let error_at = |offset, cause| FormatError::at(line_and_column(text, offset), cause);
    let mut outline = Outline::default();
    let mut depth = 0;
    let mut objects = 0;
    let mut body_start = 0;
    for (offset, token) in Tokens::new(text) {
        match token {
            Token::OpenBrace | Token::OpenBracket => {
                if depth == MAX_NESTING {
                    return Err(error_at(offset, message!("files-too-deep", limit = MAX_NESTING)));
                }
                if token == Token::OpenBrace {
                    objects += 1;
                }
                if objects > MAX_OBJECTS {
                    let cause = message!("files-too-many-objects", limit = MAX_OBJECTS);
                    return Err(error_at(offset, cause));
                }
                if depth == FIELD_DEPTH {
                    body_start = offset + 1;
                }
                depth += 1;
            }
            Token::Close => {
                depth = depth.saturating_sub(1);
                if depth == FIELD_DEPTH && outline.field_bodies.len() < MAX_FIELD_BODIES {
                    outline.field_bodies.push(body_start..offset);
                }
            }
            Token::Comment if outline.first_comment.is_none() => {
                outline.first_comment = Some(offset);
            }
            Token::Comment | Token::Colon | Token::Comma | Token::NoBreakSpace => {}
        }
    }
    Ok(outline)
}
