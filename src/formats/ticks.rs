//! A real-time game's inputs as text, such as `left+fire 12, wait 30`.

use std::iter;

use super::FormatError;
use crate::{
    engine::wording::{excerpt, line_and_column},
    language::Message,
};

/// The most steps that a text may stand for.
const MAX_STEPS: usize = 10_000_000;
/// The word for a step in which nothing is pressed.
const WAIT: &str = "wait";
/// The length, in bytes, past which a written line is ended.
const LINE_WIDTH: usize = 96;

/// One step's input, which is written as words joined with `+`, such as `left+fire`. The default is
/// to press nothing.
pub(crate) trait Chord: Copy + Default + PartialEq {
    /// Returns the known words, as the message about an unknown one lists them.
    fn known_words() -> Message;

    /// Returns the input with a lower-case word added, or `None` if the word is unknown.
    fn with(self, word: &str) -> Option<Self>;

    /// Returns the words that make up the input.
    fn words(self) -> Vec<String>;
}

/// An input that is held for some steps.
struct Run<I> {
    input: I,
    steps: usize,
}

/// Reads inputs. A number after an input says for how many steps it is held, and `#` begins a
/// comment.
pub(crate) fn read<I: Chord>(text: &str) -> Result<impl Iterator<Item = I> + use<I>, FormatError> {
    let mut runs: Vec<Run<I>> = Vec::new();
    let mut total = 0usize;
    // A number is a count only straight after an input.
    let mut expects_count = false;
    for word in words_in(text) {
        let error_here = |cause: Message| {
            let offset = word.as_ptr().addr() - text.as_ptr().addr();
            FormatError::at(line_and_column(text, offset), cause)
        };
        let is_count = word.bytes().all(|byte| byte.is_ascii_digit());
        if is_count
            && expects_count
            && let Some(run) = runs.last_mut()
        {
            run.steps = word.parse().unwrap_or(usize::MAX);
            // The count replaces the one step that the input was taken for.
            total = (total - 1).saturating_add(run.steps);
        } else {
            runs.push(Run { input: parse_chord(word).map_err(error_here)?, steps: 1 });
            total += 1;
        }
        expects_count = !is_count;
        if total > MAX_STEPS {
            return Err(error_here(message!("files-too-many-steps", limit = MAX_STEPS)));
        }
    }
    Ok(runs.into_iter().flat_map(|run| iter::repeat_n(run.input, run.steps)))
}

/// Returns the words outside comments, each a slice of the text.
fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(|line| line.split('#').next().unwrap_or_default())
        .flat_map(|line| line.split(|it: char| it.is_whitespace() || matches!(it, ',' | ';')))
        .filter(|word| !word.is_empty())
}

/// Parses one input, such as `left+fire`, in any letter case.
fn parse_chord<I: Chord>(word: &str) -> Result<I, Message> {
    let mut input = I::default();
    for part in word.to_ascii_lowercase().split('+').filter(|&part| part != WAIT) {
        input = input.with(part).ok_or_else(|| {
            message!(
                "files-unknown-move",
                word = excerpt(word, 24),
                moves = I::known_words(),
                wait = WAIT
            )
        })?;
    }
    Ok(input)
}

/// Writes inputs so that [`read`] reads them back.
pub(crate) fn write<I: Chord>(inputs: &[I]) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for run in inputs.chunk_by(|a, b| a == b) {
        if text.len() - line_start > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text += ", ";
        }
        let words = run[0].words();
        if words.is_empty() {
            text += WAIT;
        } else {
            text += &words.join("+");
        }
        if run.len() > 1 {
            text += &format!(" {}", run.len());
        }
    }
    text
}
