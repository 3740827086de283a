//! A real-time game's inputs as text, such as `left+fire 12, wait 30`.

use super::FormatError;
use crate::engine::wording::{excerpt, grouped, line_and_column};

const MOST_STEPS: usize = 10_000_000;
const WAIT: &str = "wait";
const LINE_WIDTH: usize = 96;

/// One step's input, as words that are joined with `+`.
pub(crate) trait Chord: Copy + Default + PartialEq {
    /// For the message about a word that is not one.
    const WORDS: &'static str;

    /// None if the word is unknown. It is in lower case.
    fn with(self, word: &str) -> Option<Self>;

    fn words(self) -> Vec<String>;
}

pub(crate) fn read<I: Chord>(text: &str) -> Result<impl Iterator<Item = I> + use<I>, FormatError> {
    let (mut runs, mut total, mut may_count) = (Vec::<(I, usize)>::new(), 0usize, false);
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    for word in lines
        .flat_map(|line| line.split([',', ';', ' ', '\t', '\r']))
        .filter(|word| !word.is_empty())
    {
        let fault = |cause: String| {
            FormatError::at(
                line_and_column(text, word.as_ptr().addr() - text.as_ptr().addr()),
                cause,
            )
        };
        let is_count = word.bytes().all(|byte| byte.is_ascii_digit());
        match runs.last_mut().filter(|_| is_count && may_count) {
            Some((_, count)) => {
                *count = word.parse().unwrap_or(usize::MAX);
                total = (total - 1).saturating_add(*count);
            }
            None => {
                let add = |input: I, part: &str| {
                    if part == WAIT { Some(input) } else { input.with(part) }
                };
                let input = word.to_ascii_lowercase().split('+').try_fold(I::default(), add);
                let unknown = || {
                    fault(format!(
                        "`{}` is not a move; the moves are {}, and {WAIT}",
                        excerpt(word, 24),
                        I::WORDS
                    ))
                };
                runs.push((input.ok_or_else(unknown)?, 1));
                total += 1;
            }
        }
        may_count = !is_count;
        if total > MOST_STEPS {
            return Err(fault(format!("past the limit of {} steps", grouped(MOST_STEPS))));
        }
    }
    Ok(runs.into_iter().flat_map(|(input, count)| std::iter::repeat_n(input, count)))
}

pub(crate) fn write<I: Chord>(inputs: &[I]) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for run in inputs.chunk_by(|a, b| a == b) {
        if text.len() - line_start > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text += ", ";
        }
        let words = run[0].words();
        text += &if words.is_empty() { WAIT.into() } else { words.join("+") };
        if run.len() > 1 {
            text += &format!(" {}", run.len());
        }
    }
    text
}
