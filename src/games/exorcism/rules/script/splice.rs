//! Replacing some of a script's actions, while all the others and every comment stay.
//!
//! Unlike the changes in `edit`, these alter one pass of a `repeat` and not all of them. A word is
//! an action with its count, such as `up 3`. Places and ranges count actions in the order of play.

use std::{iter, ops::Range};

use super::{
    Script, ScriptError,
    edit::{Change, apply},
    lexer::{self, Kind},
};
use crate::games::exorcism::rules::Action;

impl Script {
    /// Returns the script that plays `new` in place of a range of its actions, or the error of a
    /// limit that it would pass.
    pub fn spliced(self, range: Range<usize>, new: &[Action]) -> Result<Self, ScriptError> {
        let old: Vec<Action> = range.clone().filter_map(|index| self.action(index)).collect();
        let same_start = iter::zip(&old, new).take_while(|(a, b)| a == b).count();
        let ends = iter::zip(old[same_start..].iter().rev(), new[same_start..].iter().rev());
        let same_end = ends.take_while(|(a, b)| a == b).count();
        let old = &old[same_start..old.len() - same_end];
        let new = &new[same_start..new.len() - same_end];
        let start = range.start + same_start;

        // The first word stays, with the comment beside it, if any of its actions are still needed.
        let first = old.first();
        let lead = new.iter().position(|action| Some(action) == first).unwrap_or(new.len());
        let kept = iter::zip(old, &new[lead..]).take_while(|(a, b)| a == b).count();
        let script = self.inserted(start + old.len(), &new[lead + kept..])?;
        let script = script.inserted(start, &new[..lead])?;
        script.removed(start + lead + kept..start + lead + old.len())
    }

    /// Returns the script with `actions` inserted after its first `done` actions.
    fn inserted(self, done: usize, mut actions: &[Action]) -> Result<Self, ScriptError> {
        if actions.is_empty() {
            return Ok(self);
        }
        let mut script = self.divided_at(done)?;
        if let Some(index) = script.outer_word_of(done) {
            // Actions like those of the next word go into its count.
            let next = &script.words()[index];
            let alike = actions.iter().rev().take_while(|&&action| action == next.action).count();
            if alike > 0 {
                actions = &actions[..actions.len() - alike];
                script = Self::parse(&script.with_count(index, next.count + alike).into())?;
            }
        }
        if actions.is_empty() {
            return Ok(script);
        }
        let follows_word =
            done.checked_sub(1).and_then(|last| script.outer_word_of(last)).is_some();
        let text = match script.origins().get(done) {
            _ if follows_word => script.with_inserted(done, actions),
            Some(next) => {
                script.with_words_before(next.word, script.outer_bytes_of(done).start, actions)
            }
            None => script.with_appended(actions),
        };
        Self::parse(&text.into())
    }

    /// Returns the script without a range of its actions.
    fn removed(self, mut range: Range<usize>) -> Result<Self, ScriptError> {
        if range.is_empty() {
            return Ok(self);
        }
        let mut script = self.divided_at(range.start)?.divided_at(range.end)?;
        // A word that reaches out of the range at either end only has its count lowered.
        if let Some(index) = script.outer_word_of(range.end) {
            let lost = script.origins()[range.end].nth.min(range.len());
            script = script.shortened(index, lost)?;
            range.end -= lost;
        }
        if !range.is_empty()
            && let Some(index) = script.outer_word_of(range.start)
            && script.origins()[range.start].nth > 0
        {
            let lost = script.words()[index].count - script.origins()[range.start].nth;
            script = script.shortened(index, lost)?;
            range.end -= lost;
        }
        if range.is_empty() {
            return Ok(script);
        }
        let bytes =
            script.outer_bytes_of(range.start).start..script.outer_bytes_of(range.end - 1).end;
        Self::parse(&script.with_only_comments_in(bytes).into())
    }

    /// Returns the script with the count of the word at `index` lowered by `lost`.
    fn shortened(self, index: usize, lost: usize) -> Result<Self, ScriptError> {
        if lost == 0 {
            return Ok(self);
        }
        Self::parse(&self.with_count(index, self.words()[index].count - lost).into())
    }

    /// Returns the index of the word that plays the action with the index `action`, or `None` if
    /// that word is in a `repeat` or there is no such action.
    fn outer_word_of(&self, action: usize) -> Option<usize> {
        let index = self.origins().get(action)?.word;
        (self.words()[index].depth == 0).then_some(index)
    }

    /// Returns the bytes of the outermost `repeat` that plays an action, or else of its word.
    fn outer_bytes_of(&self, action: usize) -> Range<usize> {
        match self.outer_block_of(action) {
            Some(block) => block.bytes,
            None => self.words()[self.origins()[action].word].bytes(),
        }
    }

    /// Returns the text with all but the comments removed from some bytes.
    fn with_only_comments_in(&self, bytes: Range<usize>) -> String {
        let tokens: Vec<_> = lexer::tokens(&self.text()[bytes.clone()]).collect();
        let between_comments = tokens.split(|token| token.kind == Kind::Comment);
        let changes = between_comments.filter_map(|code| {
            let start = bytes.start + code.first()?.bytes.start;
            let end = bytes.start + code.last()?.bytes.end;
            Some(Change::delete(self.bytes_to_remove(start..end)))
        });
        apply(self.text(), changes)
    }
}
