//! The language of ghost scripts and moves files.

pub(crate) mod edit;
mod expand;
pub(crate) mod lexer;
mod moves;
mod parser;
#[cfg(test)]
mod tests;

use std::{ops::Range, sync::Arc};

pub(crate) use moves::{Moves, write_moves};
use parser::{Dialect, Node};
pub(crate) use parser::{MAX_STEPS, ScriptError};

use super::Action;

/// The most actions in a ghost's script, once expanded.
pub(crate) const MAX_ACTIONS: usize = 100_000;

/// An action with its count, as it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub action: Action,
    pub count: usize,
    /// The action's name.
    pub name: Range<usize>,
    /// The count, if one is written.
    pub number: Option<Range<usize>>,
    /// How many `repeat`s it is in.
    pub depth: usize,
}

impl Word {
    /// From the name to the end of the count.
    pub fn bytes(&self) -> Range<usize> {
        self.name.start..self.number.as_ref().unwrap_or(&self.name).end
    }
}

/// Where one action of the expanded script comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// An index into [`Script::words`].
    pub word: usize,
    /// How many of the word's actions came before this one.
    pub nth: usize,
}

/// A ghost's script that parses, with the way from each action back to its word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    text: Arc<str>,
    words: Vec<Word>,
    origins: Vec<Origin>,
}

impl Script {
    pub fn parse(text: &Arc<str>) -> Result<Self, ScriptError> {
        let mut words = Vec::new();
        let mut program = expand::Program::default();
        parser::parse(text, Dialect::Ghost, |node| {
            program.push(&node, |_, _| words.len() as u32);
            if let Node::Word { word, .. } = node {
                words.push(word);
            }
        })?;
        let runs = program.runs().map(|(word, count)| (word as usize, count));
        let origins = runs
            .flat_map(|(word, count)| (0..count).map(move |nth| Origin { word, nth }))
            .collect();
        Ok(Self { text: Arc::clone(text), words, origins })
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// One for each action, in order.
    pub fn origins(&self) -> &[Origin] {
        &self.origins
    }

    pub fn len(&self) -> usize {
        self.origins.len()
    }

    pub fn action(&self, index: usize) -> Option<Action> {
        self.origins.get(index).map(|origin| self.words[origin.word].action)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.origins.iter().map(|origin| self.words[origin.word].action)
    }

    /// The word that a caret is in, or else the last one before it.
    pub fn word_at(&self, byte: usize) -> Option<usize> {
        self.words.partition_point(|word| word.name.start <= byte).checked_sub(1)
    }

    /// The last action of the pass through a word that is nearest to the action `near`.
    pub fn last_action_of(&self, word: usize, near: usize) -> Option<usize> {
        let last = Origin { word, nth: self.words.get(word)?.count.checked_sub(1)? };
        let passes = (0..self.len()).filter(|&index| self.origins[index] == last);
        passes.min_by_key(|index| index.abs_diff(near))
    }
}
