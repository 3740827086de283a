//! A ghost's script, parsed and expanded into its actions.
//!
//! A word is an action with its count, such as `up 3`. A pass is one playing of it: a word in a
//! `repeat` has several.

use std::sync::Arc;

use super::{
    Language,
    dialect::Dialect,
    expand::{Program, Run},
    parser::{self, Node, ScriptError, Word},
};
use crate::games::exorcism::rules::Action;

/// The place in the text that one action of the expanded script comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// An index into [`Script::words`].
    pub word: usize,
    /// The number of the word's actions that come before this one, in this pass through it.
    pub nth: usize,
}

/// A ghost's script that parses, expanded into actions that each know the word they come from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    text: Arc<str>,
    words: Vec<Word>,
    /// The origin of each action, in the order of play.
    origins: Vec<Origin>,
}

impl Script {
    /// Parses and expands a script, or returns its first error.
    pub fn parse(text: &Arc<str>) -> Result<Self, ScriptError> {
        let mut words = Vec::new();
        let mut program = Program::default();
        parser::parse(text, Dialect::Ghost, |node| match node {
            Node::Word { word, .. } => {
                program.push_run(words.len() as u32, word.count);
                words.push(word);
            }
            Node::Repeat { count } => program.open_repeat(count),
            Node::End => program.close_repeat(),
        })?;
        let mut origins = Vec::new();
        for Run { value: word, count } in program.runs() {
            origins.extend((0..count).map(|nth| Origin { word: word as usize, nth }));
        }
        Ok(Self { text: Arc::clone(text), words, origins })
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// Returns the words in the order of the text, each once however often it is played.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Returns the language of one of its words.
    pub fn language_of(&self, word: &Word) -> Language {
        Language::of_word(&self.text[word.name.clone()])
    }

    /// Returns the origin of each action, in the order of play.
    pub fn origins(&self) -> &[Origin] {
        &self.origins
    }

    /// Returns the number of actions, with counts and `repeat`s expanded.
    pub fn len(&self) -> usize {
        self.origins.len()
    }

    /// Returns the action at an index in the order of play.
    pub fn action(&self, index: usize) -> Option<Action> {
        self.origins.get(index).map(|origin| self.words[origin.word].action)
    }

    /// Returns the actions in the order of play.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.origins.iter().map(|origin| self.words[origin.word].action)
    }

    /// Returns the index of the word that a byte of the text is in, or of the last one before it.
    pub fn word_at(&self, byte: usize) -> Option<usize> {
        self.words.partition_point(|word| word.name.start <= byte).checked_sub(1)
    }

    /// Returns the index of the last action that the word with the index `word` plays, or `None` if
    /// it is never played.
    ///
    /// Of several passes through the word, it takes the one that ends nearest to the action `near`.
    pub fn last_action_of(&self, word: usize, near: usize) -> Option<usize> {
        let count = self.words.get(word)?.count;
        let last = Origin { word, nth: count.checked_sub(1)? };
        let pass_ends = (0..self.len()).filter(|&index| self.origins[index] == last);
        pass_ends.min_by_key(|index| index.abs_diff(near))
    }
}
