//! Editing a script's text for the controls that change it without typing, such as the timeline.
//!
//! Each returns the new text, touches only the words concerned, and writes new words in the
//! language, letter case and layout of their neighbours. A script with no words takes the language
//! that the program is speaking.
//!
//! A word is an action with its count, such as `up 3`. An `index`, `from` or `to` is a place in
//! [`Script::words`]. A separator is white space, a comma or a semicolon.

use std::{iter, ops::Range};

use super::{
    Language, Script, Word,
    lexer::{self, Kind, is_separator},
    vocabulary::{name_like, phrase, phrases},
};
use crate::{games::exorcism::rules::Action, grid::Orientation};

/// Returns a new script of `actions` in English, with one word to a line.
pub(crate) fn written(actions: &[Action]) -> String {
    written_in(Language::English, actions)
}

/// Returns a new script of `actions` in a language, with one word to a line.
pub(crate) fn written_in(language: Language, actions: &[Action]) -> String {
    phrases(actions, language.name(Action::Wait)).map(|phrase| phrase + "\n").collect()
}

/// Returns a script with its actions in the language that the program is speaking.
pub(crate) fn for_reader(text: &str) -> String {
    let changes = lexer::tokens(text).filter_map(|token| {
        let Kind::Action(action) = token.kind else { return None };
        Some(Change::replace(token.bytes, Language::of_reader().name(action).into()))
    });
    apply(text, changes)
}

/// Returns a script with its directions flipped or rotated. It need not parse.
pub(crate) fn turned(text: &str, turn: Orientation) -> String {
    let changes = lexer::tokens(text).filter_map(|token| {
        let Kind::Action(Action::Move(before)) = token.kind else { return None };
        let after = turn.map_direction(before);
        if after == before {
            return None;
        }
        let name = name_like(Action::Move(after), &text[token.bytes.clone()]);
        Some(Change::replace(token.bytes, name))
    });
    apply(text, changes)
}

/// A replacement of some bytes of a text.
pub(super) struct Change {
    bytes: Range<usize>,
    replacement: String,
}

impl Change {
    pub(super) fn replace(bytes: Range<usize>, replacement: String) -> Self {
        Self { bytes, replacement }
    }

    pub(super) fn insert(at: usize, text: String) -> Self {
        Self::replace(at..at, text)
    }

    pub(super) fn delete(bytes: Range<usize>) -> Self {
        Self::replace(bytes, String::new())
    }
}

/// Returns a text after some changes, which must be in order and must not overlap.
pub(super) fn apply(text: &str, changes: impl IntoIterator<Item = Change>) -> String {
    /// The extra bytes that are reserved in the result, which are enough for a new word.
    const SPARE_CAPACITY: usize = 16;
    let mut result = String::with_capacity(text.len() + SPARE_CAPACITY);
    let mut copied = 0;
    for Change { bytes, replacement } in changes {
        result += &text[copied..bytes.start];
        result += &replacement;
        copied = bytes.end;
    }
    result + &text[copied..]
}

/// Returns whether a text is nothing but separators.
fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

/// The way to join a new word to one that is in the text.
struct Joint {
    /// The text to put between the two.
    separator: String,
    /// The byte at which the separator goes, if the new word comes second.
    after: usize,
}

impl Script {
    /// Returns the text with the count of the word at `index` changed. A count of 0 removes it.
    pub fn with_count(&self, index: usize, count: usize) -> String {
        if count == 0 {
            return self.without_word(index);
        }
        apply(self.text(), self.count_change(&self.words()[index], count))
    }

    /// Returns the text without a word and its separator, or its line if nothing else is on it.
    pub fn without_word(&self, index: usize) -> String {
        let word = &self.words()[index];
        if let Some(number) = &word.number
            && self.has_comment_inside(word)
        {
            let parts = [word.name.clone(), number.clone()];
            return apply(self.text(), parts.map(Change::delete));
        }
        apply(self.text(), [Change::delete(self.bytes_to_remove(word.bytes()))])
    }

    /// Returns the text with `actions` added so that they follow the first `after` actions.
    ///
    /// Inside a `repeat`, every pass gets them.
    pub fn with_inserted(&self, after: usize, actions: &[Action]) -> String {
        let previous = after.checked_sub(1).and_then(|index| self.origins().get(index));
        match previous {
            Some(origin) => self.with_word_split(origin.word, origin.nth + 1, actions),
            None => self.with_prepended(actions),
        }
    }

    /// Returns the text with `actions` added at the very end, outside any `repeat`.
    pub fn with_appended(&self, actions: &[Action]) -> String {
        let last = self.words().last();
        if let Some(last) = last
            && last.depth == 0
        {
            return self.with_word_split(self.words().len() - 1, last.count, actions);
        }
        let mut text = self.text().to_string();
        let is_mid_line = !text.is_empty() && !text.ends_with('\n');
        if is_mid_line && !actions.is_empty() {
            text.push('\n');
        }
        let Some(last) = last else {
            return text + &written_in(Language::for_writing_in(self.text()), actions);
        };
        text.extend(phrases(actions, self.name_of(last)).map(|phrase| phrase + "\n"));
        text
    }

    /// Returns the text with the word at `from` moved to where the word at `to` is.
    ///
    /// The word moves into or out of a `repeat` if need be.
    pub fn with_word_moved(&self, from: usize, to: usize) -> String {
        if from == to {
            return self.text().to_string();
        }
        let words = &self.words()[from.min(to)..=from.max(to)];
        if self.has_brace_among(words) || words.iter().any(|word| self.has_comment_inside(word)) {
            return self.with_word_reinserted(from, to);
        }
        // The words change places, and the gaps between them stay as they are.
        let mut texts: Vec<String> =
            words.iter().map(|word| self.text()[word.bytes()].into()).collect();
        if from < to {
            texts.rotate_left(1);
        } else {
            texts.rotate_right(1);
        }
        let changes = words.iter().zip(texts);
        apply(self.text(), changes.map(|(word, text)| Change::replace(word.bytes(), text)))
    }

    /// Moves a word by removing it, and writing it again beside the word at `to`.
    fn with_word_reinserted(&self, from: usize, to: usize) -> String {
        let word = &self.words()[from];
        let moved = phrase(self.name_of(word), word.count);
        let Ok(rest) = Self::parse(&self.without_word(from).into()) else {
            return self.text().to_string();
        };
        let change = if from < to {
            let Joint { separator, after } = rest.joint(to - 1);
            Change::insert(after, separator + &moved)
        } else {
            Change::insert(rest.words()[to].name.start, moved + &rest.joint(to).separator)
        };
        apply(rest.text(), [change])
    }

    /// Splits the word at `index` after `kept` of its actions, and puts `actions` in between.
    fn with_word_split(&self, index: usize, kept: usize, actions: &[Action]) -> String {
        let word = &self.words()[index];
        let mut following = actions.to_vec();
        following.extend(iter::repeat_n(word.action, word.count - kept));
        // Actions like the word's own that come straight after it go into its count.
        let merged = following.iter().take_while(|&&action| action == word.action).count();
        let Joint { separator, after } = self.joint(index);
        let new_words = phrases(&following[merged..], self.name_of(word))
            .map(|phrase| format!("{separator}{phrase}"))
            .collect();
        let recount = self.count_change(word, kept + merged);
        apply(self.text(), recount.into_iter().chain([Change::insert(after, new_words)]))
    }

    /// Adds `actions` before every other, but after any opening comments.
    fn with_prepended(&self, actions: &[Action]) -> String {
        let first_token = lexer::code_tokens(self.text()).next();
        let (Some(first), Some(first_token)) = (self.words().first(), first_token) else {
            return self.with_appended(actions);
        };
        let is_in_repeat = first.depth > 0;
        if !is_in_repeat && actions.iter().all(|&action| action == first.action) {
            return self.with_count(0, first.count + actions.len());
        }
        self.with_words_before(0, first_token.bytes.start, actions)
    }

    /// Returns the text with `actions` inserted at `byte`, which must be outside any `repeat`. They
    /// are written in the style of the word at `index`, which follows them.
    pub(super) fn with_words_before(
        &self,
        index: usize,
        byte: usize,
        actions: &[Action],
    ) -> String {
        let word = &self.words()[index];
        let separator = if word.depth > 0 { "\n".to_owned() } else { self.joint(index).separator };
        let new_words = phrases(actions, self.name_of(word)).map(|phrase| phrase + &separator);
        apply(self.text(), [Change::insert(byte, new_words.collect())])
    }

    /// Returns the change that gives a word a count, or `None` if it has that count.
    fn count_change(&self, word: &Word, count: usize) -> Option<Change> {
        if count == word.count {
            return None;
        }
        Some(match &word.number {
            Some(number) if count == 1 && !self.has_comment_inside(word) => {
                Change::delete(word.name.end..number.end)
            }
            Some(number) => Change::replace(number.clone(), count.to_string()),
            None => Change::insert(word.name.end, format!(" {count}")),
        })
    }

    /// Returns the bytes to delete in order to remove the words at `bytes`: those, with a separator
    /// beside them, or with their whole line if nothing else is on it.
    pub(super) fn bytes_to_remove(&self, bytes: Range<usize>) -> Range<usize> {
        let text = self.text();
        let line = self.line_around(&bytes);
        let before = &text[line.start..bytes.start];
        let after = &text[bytes.end..line.end];
        if is_blank(before) && is_blank(after) {
            // The line goes with the break after it, or the one before it if it is the last.
            let is_last_line = line.end == text.len();
            return if is_last_line {
                line.start.saturating_sub(1)..line.end
            } else {
                line.start..line.end + 1
            };
        }
        let following = after.trim_start_matches(is_separator);
        if is_blank(before) || following.starts_with(char::is_alphabetic) {
            bytes.start..line.end - following.len()
        } else {
            line.start + before.trim_end_matches(is_separator).len()..bytes.end
        }
    }

    /// Returns the way to join a new word to the word at `index`, following the layout there.
    fn joint(&self, index: usize) -> Joint {
        let bytes = self.words()[index].bytes();
        let line = self.line_around(&bytes);
        let indent = &self.text()[line.start..bytes.start];
        let rest_of_line = &self.text()[bytes.end..line.end];
        if is_blank(indent) && lexer::code_tokens(rest_of_line).next().is_none() {
            // The new word goes after the line's comment, which stays with the word it is about.
            return Joint { separator: format!("\n{indent}"), after: line.end };
        }
        let gap = self.gap_after(index).or_else(|| self.gap_after(index.checked_sub(1)?));
        Joint { separator: gap.unwrap_or(", ").to_owned(), after: bytes.end }
    }

    /// Returns the text between the word at `index` and the next, if it is separators on one line.
    fn gap_after(&self, index: usize) -> Option<&str> {
        let word = self.words().get(index)?;
        let next = self.words().get(index + 1)?;
        let gap = &self.text()[word.bytes().end..next.name.start];
        (is_blank(gap) && !gap.contains('\n')).then_some(gap)
    }

    /// Returns the whole lines that some bytes are on, without the last line break.
    fn line_around(&self, bytes: &Range<usize>) -> Range<usize> {
        let start = self.text()[..bytes.start].rfind('\n').map_or(0, |newline| newline + 1);
        let rest = &self.text()[bytes.end..];
        start..bytes.end + rest.find('\n').unwrap_or(rest.len())
    }

    /// Returns a word's name as it is spelt in the text.
    fn name_of(&self, word: &Word) -> &str {
        &self.text()[word.name.clone()]
    }

    /// Returns whether a comment stands between a word's name and its count.
    fn has_comment_inside(&self, word: &Word) -> bool {
        let Some(number) = &word.number else { return false };
        !is_blank(&self.text()[word.name.end..number.start])
    }

    /// Returns whether a block opens or closes between some consecutive words.
    fn has_brace_among(&self, words: &[Word]) -> bool {
        let [first, .., last] = words else { return false };
        let span = &self.text()[first.name.start..last.bytes().end];
        lexer::tokens(span).any(|token| matches!(token.kind, Kind::Open | Kind::Close))
    }
}
