//! Checks a script's grammar and limits in one pass, without expanding it.

use std::ops::Range;

use super::{
    MAX_ACTIONS, Word,
    lexer::{self, Kind, Token, VOCABULARY},
};
use crate::engine::wording::{closest, excerpt, grouped, line_and_column};

pub(crate) const MAX_STEPS: usize = 10_000_000;
const MAX_NESTING: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Ghost,
    /// Has player labels, and a higher limit.
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub(crate) struct ScriptError {
    pub bytes: Range<usize>,
    pub line: usize,
    pub column: usize,
    pub cause: String,
    pub past_limit: bool,
}

pub(super) enum Node {
    Word { word: Word, player: usize },
    Repeat(usize),
    End,
}

/// A `repeat` whose `}` is still to come.
struct Block {
    head: Range<usize>,
    /// How many times a word in it is played, outer blocks included.
    passes: usize,
}

struct Parser<'a> {
    text: &'a str,
    dialect: Dialect,
    blocks: Vec<Block>,
    actions: usize,
    player: usize,
}

/// Gives each node to `emit` in the order of the text, and stops at the first error.
pub(super) fn parse(
    text: &str,
    dialect: Dialect,
    mut emit: impl FnMut(Node),
) -> Result<(), ScriptError> {
    let mut parser = Parser { text, dialect, blocks: Vec::new(), actions: 0, player: 0 };
    let mut tokens = lexer::tokens(text).filter(|token| token.kind != Kind::Comment).peekable();
    while let Some(token) = tokens.next() {
        let number = match (token.kind, tokens.peek().map(|next| next.kind)) {
            (Kind::Action(_) | Kind::Repeat, Some(Kind::Number(count))) => {
                tokens.next().map(|number| (count, number.bytes))
            }
            _ => None,
        };
        match token.kind {
            Kind::Action(action) => {
                let count = number.as_ref().map_or(1, |&(count, _)| count);
                let number = number.map(|(_, bytes)| bytes);
                let word =
                    Word { action, count, name: token.bytes, number, depth: parser.blocks.len() };
                parser.count(&word)?;
                emit(Node::Word { word, player: parser.player });
            }
            Kind::Repeat => {
                let opens = tokens.next_if(|next| next.kind == Kind::Open).is_some();
                emit(Node::Repeat(parser.open(token.bytes, number, opens)?));
            }
            Kind::Close if parser.blocks.pop().is_some() => emit(Node::End),
            Kind::Label(number @ 1..) if dialect == Dialect::Moves => parser.player = number - 1,
            _ => return Err(parser.unexpected(token)),
        }
    }
    match parser.blocks.pop() {
        Some(block) => Err(parser.error(block.head, "this `repeat` has no closing `}`".into())),
        None => Ok(()),
    }
}

impl Parser<'_> {
    fn passes(&self) -> usize {
        self.blocks.last().map_or(1, |block| block.passes)
    }

    fn count(&mut self, word: &Word) -> Result<(), ScriptError> {
        self.actions = self.actions.saturating_add(word.count.saturating_mul(self.passes()));
        let (limit, unit) = match self.dialect {
            Dialect::Ghost => (MAX_ACTIONS, "actions in a ghost script"),
            Dialect::Moves => (MAX_STEPS, "steps in a moves file"),
        };
        if self.actions <= limit {
            return Ok(());
        }
        Err(self.limit(word.bytes(), format!("past the limit of {} {unit}", grouped(limit))))
    }

    fn open(
        &mut self,
        keyword: Range<usize>,
        number: Option<(usize, Range<usize>)>,
        has_brace: bool,
    ) -> Result<usize, ScriptError> {
        let Some((count, number)) = number else {
            return Err(
                self.error(keyword, "`repeat` needs a count, as in `repeat 2 { fire }`".into())
            );
        };
        let head = keyword.start..number.end;
        if !has_brace {
            return Err(self.error(head, "`repeat` needs `{` after its count".into()));
        }
        if self.blocks.len() == MAX_NESTING {
            return Err(
                self.limit(head, format!("past the limit of {MAX_NESTING} nested `repeat`s"))
            );
        }
        self.blocks.push(Block { head, passes: self.passes().saturating_mul(count) });
        Ok(count)
    }

    fn unexpected(&self, token: Token) -> ScriptError {
        let word = excerpt(&self.text[token.bytes.clone()], 24);
        let cause = match token.kind {
            Kind::Number(_) => {
                format!("the count `{word}` must follow an action, as in `right {word}`")
            }
            Kind::Open => "`{` must follow `repeat` and a count".into(),
            Kind::Close => "this `}` closes no `repeat`".into(),
            Kind::Label(_) if self.dialect == Dialect::Moves => "players count from `p1:`".into(),
            Kind::Label(_) => {
                format!("`{word}` is a player label, which only a moves file can have")
            }
            _ => format!("unknown word `{word}`; {}", advice(&word)),
        };
        self.error(token.bytes, cause)
    }

    fn error(&self, bytes: Range<usize>, cause: String) -> ScriptError {
        let (line, column) = line_and_column(self.text, bytes.start);
        ScriptError { bytes, line, column, cause, past_limit: false }
    }

    fn limit(&self, bytes: Range<usize>, cause: String) -> ScriptError {
        ScriptError { past_limit: true, ..self.error(bytes, cause) }
    }
}

fn advice(word: &str) -> String {
    let letters = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let digits = &word[letters.len()..];
    let known = VOCABULARY.iter().map(|&(name, _)| name).chain(["repeat"]);
    match closest(letters, known) {
        _ if letters.eq_ignore_ascii_case("p") && !digits.is_empty() => {
            format!("a player label ends in a colon: `{word}:`")
        }
        _ if !digits.is_empty() && !letters.contains(char::is_alphabetic) => {
            "a count is a whole number, with no sign".into()
        }
        Some(name) if digits.is_empty() => format!("did you mean `{name}`?"),
        Some(name) => format!("did you mean `{name} {digits}`?"),
        None => "the words are up, down, left, right, fire, wait and repeat".into(),
    }
}
