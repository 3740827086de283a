//! Checking a script's grammar and limits in one pass, without expanding it.

use std::{iter::Peekable, ops::Range};

use super::{
    Language, advice,
    dialect::Dialect,
    lexer::{self, Kind, Token},
};
use crate::{engine::wording::line_and_column, games::exorcism::rules::Action, language::Message};

/// The most actions in a ghost's script, once expanded.
pub(crate) const MAX_ACTIONS: usize = 100_000;
/// The most steps in a moves file, once expanded.
pub(crate) const MAX_STEPS: usize = 10_000_000;
/// The most `repeat`s that can be inside one another.
const MAX_NESTING: usize = 64;

/// The first fault in a script or a moves file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub(crate) struct ScriptError {
    /// The part of the text that is at fault.
    pub bytes: Range<usize>,
    /// The line on which that part begins, counted from 1.
    pub line: usize,
    /// The column in which that part begins, counted from 1.
    pub column: usize,
    pub cause: Message,
    /// The limit that is passed, in words, if the text is too long or too deeply nested rather than
    /// malformed.
    pub limit: Option<Message>,
}

/// An action with its count, as it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub action: Action,
    /// The number of times in a row that the action is played, which is 1 unless it is written.
    pub count: usize,
    /// The bytes of the action's name.
    pub name: Range<usize>,
    /// The bytes of the count, if one is written.
    pub number: Option<Range<usize>>,
    /// The number of `repeat`s that the word is in.
    pub depth: usize,
}

impl Word {
    /// Returns the bytes from the start of the name to the end of the count.
    pub fn bytes(&self) -> Range<usize> {
        let last_part = self.number.as_ref().unwrap_or(&self.name);
        self.name.start..last_part.end
    }
}

/// One element of a script, as [`parse`] reports it. Comments and labels give none.
pub(super) enum Node {
    /// An action, with the player of the last label before it, counted from 0.
    Word { word: Word, player: usize },
    /// The start of a block that is played `count` times.
    Repeat { count: usize },
    /// The end of the innermost block.
    End,
}

/// Gives each node to `emit` in the order of the text, and stops at the first error.
pub(super) fn parse(
    text: &str,
    dialect: Dialect,
    mut emit: impl FnMut(Node),
) -> Result<(), ScriptError> {
    let tokens = lexer::code_tokens(text).peekable();
    let mut parser = Parser { text, tokens, dialect, blocks: Vec::new(), actions: 0 };
    let mut player = 0;
    while let Some(token) = parser.tokens.next() {
        match token.kind {
            Kind::Action(action) => {
                let word = parser.read_word(action, token.bytes)?;
                emit(Node::Word { word, player });
            }
            Kind::Repeat => {
                let count = parser.open_block(token.bytes)?;
                emit(Node::Repeat { count });
            }
            Kind::Close if !parser.blocks.is_empty() => {
                parser.blocks.pop();
                emit(Node::End);
            }
            Kind::Label(number @ 1..) if dialect == Dialect::Moves => player = number - 1,
            _ => return Err(parser.unexpected(token)),
        }
    }
    match parser.blocks.pop() {
        Some(Block { head, language, .. }) => {
            let repeat = language.word_for(Kind::Repeat);
            Err(parser.error(head, message!("exorcism-script-unclosed", repeat)))
        }
        None => Ok(()),
    }
}

/// A count that is written after an action or a `repeat`.
struct Count {
    value: usize,
    bytes: Range<usize>,
}

/// A `repeat` whose `}` is still to come.
struct Block {
    /// The bytes of the word `repeat` and its count.
    head: Range<usize>,
    /// The language of that word.
    language: Language,
    /// The number of times that a word in the block is played, outer blocks included.
    passes: usize,
}

/// The state of one pass through a text.
struct Parser<'a, Tokens: Iterator<Item = Token>> {
    text: &'a str,
    tokens: Peekable<Tokens>,
    dialect: Dialect,
    /// The open blocks, outermost first.
    blocks: Vec<Block>,
    /// The number of actions that the text so far expands to. It saturates.
    actions: usize,
}

impl<Tokens: Iterator<Item = Token>> Parser<'_, Tokens> {
    /// Returns the number of times that a word at this point is played.
    fn passes(&self) -> usize {
        self.blocks.last().map_or(1, |block| block.passes)
    }

    /// Takes the next token if it is a count.
    fn read_count(&mut self) -> Option<Count> {
        let Kind::Number(value) = self.tokens.peek()?.kind else { return None };
        Some(Count { value, bytes: self.tokens.next()?.bytes })
    }

    /// Reads the count after an action's name, if any, and checks the limit on actions.
    fn read_word(&mut self, action: Action, name: Range<usize>) -> Result<Word, ScriptError> {
        let written = self.read_count();
        let count = written.as_ref().map_or(1, |count| count.value);
        let number = written.map(|count| count.bytes);
        let word = Word { action, count, name, number, depth: self.blocks.len() };

        self.actions = self.actions.saturating_add(count.saturating_mul(self.passes()));
        let limit = match self.dialect {
            Dialect::Ghost if self.actions > MAX_ACTIONS => {
                message!("exorcism-script-limit-actions", count = MAX_ACTIONS)
            }
            Dialect::Moves if self.actions > MAX_STEPS => {
                message!("exorcism-script-limit-steps", count = MAX_STEPS)
            }
            Dialect::Ghost | Dialect::Moves => return Ok(word),
        };
        Err(self.past_limit(word.bytes(), limit))
    }

    /// Reads the count and the `{` after the word `repeat`, and returns the count.
    fn open_block(&mut self, keyword: Range<usize>) -> Result<usize, ScriptError> {
        let language = Language::of_word(&self.text[keyword.clone()]);
        let repeat = language.word_for(Kind::Repeat);
        let Some(count) = self.read_count() else {
            let example = format!("{repeat} 2 {{ {} }}", language.name(Action::Fire));
            return Err(self.error(keyword, message!("exorcism-script-no-count", repeat, example)));
        };
        let head = keyword.start..count.bytes.end;
        if self.tokens.next_if(|next| next.kind == Kind::Open).is_none() {
            return Err(self.error(head, message!("exorcism-script-no-block", repeat)));
        }
        if self.blocks.len() == MAX_NESTING {
            let limit = message!("exorcism-script-limit-nesting", count = MAX_NESTING, repeat);
            return Err(self.past_limit(head, limit));
        }
        let passes = self.passes().saturating_mul(count.value);
        self.blocks.push(Block { head, language, passes });
        Ok(count.value)
    }

    /// Returns the error for a token that cannot stand where it does.
    fn unexpected(&self, token: Token) -> ScriptError {
        let cause = advice::fault_of(&token, self.text, self.dialect);
        self.error(token.bytes, cause)
    }

    /// Returns the error for a malformed part of the text, with its line and column.
    fn error(&self, bytes: Range<usize>, cause: Message) -> ScriptError {
        let (line, column) = line_and_column(self.text, bytes.start);
        ScriptError { bytes, line, column, cause, limit: None }
    }

    /// Returns the error for a part of the text that takes it past a limit.
    fn past_limit(&self, bytes: Range<usize>, limit: Message) -> ScriptError {
        let cause = message!("exorcism-script-past-limit", limit);
        ScriptError { limit: Some(limit), ..self.error(bytes, cause) }
    }
}
