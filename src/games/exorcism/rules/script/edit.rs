//! Changes to a script from views other than its text. Each gives the new text, touches only
//! the words concerned, and writes new ones in the manner of their neighbours.

use std::ops::Range;

use super::{
    Script, Word,
    lexer::{self, FIRST_SPANISH, Kind, VOCABULARY, is_separator},
};
use crate::{engine::wording::capitalised, games::exorcism::rules::Action, grid::Orientation};

pub(super) fn phrase(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} {count}") }
}

/// The word for an action, in the language and letter case of `model`.
fn name_like(action: Action, model: &str) -> String {
    let spanish = &VOCABULARY[FIRST_SPANISH..];
    let is_spanish = spanish.iter().any(|(name, _)| name.eq_ignore_ascii_case(model));
    let translation = spanish.iter().find(|&&(_, meaning)| is_spanish && meaning == action);
    let name = translation.map_or(action.name(), |&(name, _)| name);
    match model.as_bytes() {
        [first, .., last] if first.is_ascii_uppercase() && last.is_ascii_uppercase() => {
            name.to_uppercase()
        }
        [first, ..] if first.is_ascii_uppercase() => capitalised(name),
        _ => name.to_owned(),
    }
}

fn phrases(actions: &[Action], model: &str) -> Vec<String> {
    actions
        .chunk_by(|a, b| a == b)
        .map(|run| phrase(&name_like(run[0], model), run.len()))
        .collect()
}

/// A new script, one word to a line.
pub(crate) fn written(actions: &[Action]) -> String {
    phrases(actions, "").into_iter().map(|phrase| phrase + "\n").collect()
}

/// Applies replacements that are in order and do not overlap.
fn spliced(text: &str, changes: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len() + 16), 0);
    for (range, replacement) in changes {
        result += &text[copied..range.start];
        result += &replacement;
        copied = range.end;
    }
    result + &text[copied..]
}

/// The script with its directions flipped or rotated. It need not parse.
pub(crate) fn turned(text: &str, turn: Orientation) -> String {
    let changes = lexer::tokens(text).filter_map(|token| {
        let Kind::Action(Action::Move(way)) = token.kind else { return None };
        let name = name_like(Action::Move(turn.direction(way)), &text[token.bytes.clone()]);
        (turn.direction(way) != way).then_some((token.bytes, name))
    });
    spliced(text, changes)
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

impl Script {
    fn line_around(&self, bytes: &Range<usize>) -> Range<usize> {
        let start = self.text[..bytes.start].rfind('\n').map_or(0, |newline| newline + 1);
        let rest = &self.text[bytes.end..];
        start..bytes.end + rest.find('\n').unwrap_or(rest.len())
    }

    fn name_of(&self, word: &Word) -> &str {
        &self.text[word.name.clone()]
    }

    /// What to put between a word and a new neighbour, and where a following neighbour goes.
    fn joint(&self, index: usize) -> (String, usize) {
        let bytes = self.words[index].bytes();
        let line = self.line_around(&bytes);
        let indent = &self.text[line.start..bytes.start];
        let mut after = lexer::tokens(&self.text[bytes.end..line.end]);
        if is_blank(indent) && after.all(|token| token.kind == Kind::Comment) {
            // After the line's comment, which stays with the word that it is about.
            return (format!("\n{indent}"), line.end);
        }
        let gap_after = |left: usize| {
            let (left, right) = (self.words.get(left)?, self.words.get(left + 1)?);
            Some(&self.text[left.bytes().end..right.name.start])
                .filter(|gap| !gap.contains('\n') && is_blank(gap))
        };
        let gap = gap_after(index).or_else(|| gap_after(index.checked_sub(1)?));
        (gap.unwrap_or(", ").to_owned(), bytes.end)
    }

    fn recount(&self, word: &Word, count: usize) -> (Range<usize>, String) {
        match &word.number {
            _ if count == word.count => (word.name.end..word.name.end, String::new()),
            Some(number) if count == 1 && is_blank(&self.text[word.name.end..number.start]) => {
                (word.name.end..number.end, String::new())
            }
            Some(number) => (number.clone(), count.to_string()),
            None => (word.name.end..word.name.end, format!(" {count}")),
        }
    }

    /// A count of 0 removes the word.
    pub fn with_count(&self, word: usize, count: usize) -> String {
        if count == 0 {
            return self.without_word(word);
        }
        spliced(&self.text, [self.recount(&self.words[word], count)])
    }

    /// Removes a word with its separator, and its line if nothing else is on it.
    pub fn without_word(&self, index: usize) -> String {
        let word = &self.words[index];
        let bytes = word.bytes();
        if let Some(number) =
            word.number.clone().filter(|n| !is_blank(&self.text[word.name.end..n.start]))
        {
            // A comment stands between the name and its count.
            return spliced(
                &self.text,
                [word.name.clone(), number].map(|part| (part, String::new())),
            );
        }
        let line = self.line_around(&bytes);
        let (before, after) =
            (&self.text[line.start..bytes.start], &self.text[bytes.end..line.end]);
        let next = line.end - after.trim_start_matches(is_separator).len();
        let word_follows = self.text[next..line.end].starts_with(char::is_alphabetic);
        let gone = match (is_blank(before), is_blank(after)) {
            (true, true) if line.end < self.text.len() => line.start..line.end + 1,
            (true, true) => line.start.saturating_sub(1)..line.end,
            (first_on_line, _) if first_on_line || word_follows => bytes.start..next,
            _ => line.start + before.trim_end_matches(is_separator).len()..bytes.end,
        };
        spliced(&self.text, [(gone, String::new())])
    }

    /// Adds actions so that they follow the first `after` actions. In a `repeat`, every pass gets them.
    pub fn with_inserted(&self, after: usize, actions: &[Action]) -> String {
        let Some(origin) = after.checked_sub(1).and_then(|index| self.origins.get(index)) else {
            return self.with_prepended(actions);
        };
        let word = &self.words[origin.word];
        self.inserted_in(origin.word, origin.nth + 1, actions, self.name_of(word))
    }

    /// Splits a word after `kept` of its actions and puts others in between.
    fn inserted_in(&self, index: usize, kept: usize, actions: &[Action], model: &str) -> String {
        let word = &self.words[index];
        let mut added = actions.to_vec();
        added.extend(std::iter::repeat_n(word.action, word.count - kept));
        let merged = added.iter().take_while(|&&action| action == word.action).count();
        let (joint, at) = self.joint(index);
        let new: String =
            phrases(&added[merged..], model).iter().map(|p| format!("{joint}{p}")).collect();
        spliced(&self.text, [self.recount(word, kept + merged), (at..at, new)])
    }

    fn with_prepended(&self, actions: &[Action]) -> String {
        let (Some(first), Some(head)) = (self.words.first(), self.code().next()) else {
            return self.with_appended(actions);
        };
        let joint = if first.depth == 0 { self.joint(0).0 } else { "\n".to_owned() };
        let merges = first.depth == 0 && actions.iter().all(|&action| action == first.action);
        if merges {
            return self.with_count(0, first.count + actions.len());
        }
        let new = phrases(actions, self.name_of(first)).into_iter().map(|p| p + &joint).collect();
        spliced(&self.text, [(head.start..head.start, new)])
    }

    /// Every token but the comments.
    fn code(&self) -> impl Iterator<Item = Range<usize>> {
        lexer::tokens(&self.text)
            .filter(|token| token.kind != Kind::Comment)
            .map(|token| token.bytes)
    }

    /// Adds actions at the very end, outside any `repeat`.
    pub fn with_appended(&self, actions: &[Action]) -> String {
        let model = self.words.last().map_or("", |word| self.name_of(word));
        if let Some(last) = self.words.last().filter(|word| word.depth == 0) {
            return self.inserted_in(self.words.len() - 1, last.count, actions, model);
        }
        let mut text = self.text.to_string();
        if !(text.is_empty() || text.ends_with('\n') || actions.is_empty()) {
            text.push('\n');
        }
        text.extend(phrases(actions, model).into_iter().map(|phrase| phrase + "\n"));
        text
    }

    /// Moves the word at `from` to where the word at `to` is, into or out of a `repeat` if need be.
    pub fn with_word_moved(&self, from: usize, to: usize) -> String {
        let span = from.min(to)..=from.max(to);
        let text_of = |word: &Word| phrase(self.name_of(word), word.count);
        let words = &self.words[span];
        let between = &self.text[words[0].name.start..words[words.len() - 1].bytes().end];
        let has_structure =
            lexer::tokens(between).any(|token| matches!(token.kind, Kind::Open | Kind::Close));
        let has_inner_comment =
            words.iter().any(|word| self.text[word.bytes()].contains(['#', '/']));
        if !has_structure && !has_inner_comment {
            // The words change places, and the gaps between them stay as they are.
            let mut texts: Vec<String> =
                words.iter().map(|word| self.text[word.bytes()].into()).collect();
            if from < to {
                texts.rotate_left(1)
            } else {
                texts.rotate_right(1)
            }
            return spliced(&self.text, words.iter().map(Word::bytes).zip(texts));
        }
        let moved = text_of(&self.words[from]);
        let (Ok(rest), true) = (Self::parse(&self.without_word(from).into()), from != to) else {
            return self.text.to_string();
        };
        let change = if from < to {
            let (joint, at) = rest.joint(to - 1);
            (at..at, joint + &moved)
        } else {
            let at = rest.words[to].name.start;
            (at..at, moved + &rest.joint(to).0)
        };
        spliced(&rest.text, [change])
    }
}
