//! Dividing a `repeat` between its passes, so that one pass can be changed and the others kept.
//!
//! A block is a `repeat` with its body, and a pass is one playing of the body. A word is an action
//! with its count, such as `up 3`.

use std::ops::Range;

use super::{
    Script, ScriptError,
    edit::{Change, apply},
    lexer::{self, Kind, is_separator},
};

/// A block that is in no other.
#[derive(Default)]
pub(super) struct OuterBlock {
    /// The bytes from the word `repeat` to the closing brace.
    pub bytes: Range<usize>,
    /// The bytes between the braces.
    body: Range<usize>,
    /// The count after `repeat`.
    passes: usize,
}

impl Script {
    /// Returns a script that plays the same actions, with blocks split so that the point after the
    /// first `done` actions is not inside any block.
    pub(super) fn divided_at(mut self, done: usize) -> Result<Self, ScriptError> {
        // Each time round, the loop splits the outermost block around that point.
        while let Some(block) = self.outer_block_of(done) {
            let actions = self.actions_of(&block);
            if actions.start == done {
                break;
            }
            let pass_length = actions.len() / block.passes;
            let into_block = done - actions.start;
            let before = into_block / pass_length;
            let broken = usize::from(before * pass_length < into_block);
            let text =
                self.with_block_divided(&block, [before, broken, block.passes - before - broken]);
            self = Self::parse(&text.into())?;
        }
        Ok(self)
    }

    /// Returns the outermost block that plays the action at an index, if it is in one.
    pub(super) fn outer_block_of(&self, action: usize) -> Option<OuterBlock> {
        let word = &self.words()[self.origins().get(action)?.word];
        if word.depth == 0 {
            return None;
        }
        let mut block = OuterBlock::default();
        let mut depth = 0;
        for token in lexer::code_tokens(self.text()) {
            match (token.kind, depth) {
                (Kind::Repeat, 0) => block.bytes.start = token.bytes.start,
                // The last number before the brace is the block's own.
                (Kind::Number(count), 0) => block.passes = count,
                (Kind::Open, 0) => {
                    block.body.start = token.bytes.end;
                    depth = 1;
                }
                (Kind::Open, _) => depth += 1,
                (Kind::Close, 1) if token.bytes.start > word.name.start => {
                    block.body.end = token.bytes.start;
                    block.bytes.end = token.bytes.end;
                    return Some(block);
                }
                (Kind::Close, _) => depth -= 1,
                _ => {}
            }
        }
        None
    }

    /// Returns the indices of the actions that a block plays.
    fn actions_of(&self, block: &OuterBlock) -> Range<usize> {
        let played_before = |byte: usize| {
            self.origins().partition_point(|origin| self.words()[origin.word].name.start < byte)
        };
        played_before(block.bytes.start)..played_before(block.bytes.end)
    }

    /// Returns the text with a block written as up to three in a row, which have the numbers of
    /// passes in `passes`. A part with no passes is left out.
    ///
    /// A single pass is written as the body alone. The comments stay in the first part.
    fn with_block_divided(&self, block: &OuterBlock, passes: [usize; 3]) -> String {
        let text = self.text();
        let head = &text[block.bytes.start..block.body.start];
        let keyword = lexer::tokens(head).next().map_or("", |token| &head[token.bytes]);
        let mut parts: Vec<String> = comments(head).map(|bytes| head[bytes].to_owned()).collect();
        let mut body = text[block.body.clone()].to_owned();
        for count in passes.into_iter().filter(|&count| count > 0) {
            parts.push(match count {
                1 => unindented(&body),
                _ => format!("{keyword} {count} {{{body}}}"),
            });
            body = without_comments(&body);
        }
        let mut divided = parts.join("\n");
        let rest = &text[block.bytes.end..];
        let ends_in_comment = comments(&divided).any(|bytes| bytes.end == divided.len());
        if ends_in_comment && !rest.starts_with(['\n', '\r']) {
            divided.push('\n');
        } else if rest.starts_with(|letter| !is_separator(letter)) {
            divided.push(' ');
        }
        apply(text, [Change::replace(block.bytes.clone(), divided)])
    }
}

/// Returns the bytes of each comment in a text.
fn comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    lexer::tokens(text).filter(|token| token.kind == Kind::Comment).map(|token| token.bytes)
}

/// Returns a text without its comments and the white space before them.
fn without_comments(text: &str) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for comment in comments(text) {
        result += text[copied..comment.start].trim_end();
        copied = comment.end;
    }
    result + &text[copied..]
}

/// Returns a block's body without the indentation that its lines share, or white space at its ends.
fn unindented(body: &str) -> String {
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    // The first line is that of the opening brace.
    let later_lines = body.lines().skip(1).filter(|line| !line.trim().is_empty());
    let shared = later_lines.map(indent_of).min().unwrap_or(0);
    let lines = body.split_inclusive('\n').map(|line| &line[indent_of(line).min(shared)..]);
    lines.collect::<String>().trim().to_owned()
}
