//! Pieces of the messages that people read: numbers, lists, times and quotations.

use super::TICKS_PER_SECOND;
use crate::language::Message;

/// The name that a level has until its author gives it one. It is stored, so it is in English.
pub(crate) const UNTITLED: &str = "Untitled";
/// The name that a pack has until its author gives it one.
#[cfg(feature = "editor")]
pub(crate) const UNTITLED_PACK: &str = "Untitled pack";

/// The most characters of a word that are compared when looking for what it was meant to be.
const MAX_COMPARED_CHARS: usize = 32;
/// The most characters in a word for which only one typing mistake is allowed. A longer word may
/// have two.
const SHORT_WORD_CHARS: usize = 3;

/// Returns a number as the current language writes it, such as `100,000`.
pub(crate) fn group_digits(number: usize) -> String {
    tr!("number", value = number)
}

/// Returns the items as a list in a sentence, such as `a`, `a and b` or `a, b and c`.
pub(crate) fn list_with_and(items: impl IntoIterator<Item: Into<Message>>) -> Message {
    list(items, |rest, last, initial| tr!("list-and", rest, last, initial))
}

/// Returns the items as a choice in a sentence, such as `a, b or c`.
pub(crate) fn list_with_or(items: impl IntoIterator<Item: Into<Message>>) -> Message {
    list(items, |rest, last, initial| tr!("list-or", rest, last, initial))
}

/// Returns the items with commas between all but the last two. `conjoin` is given those before the
/// last, the last, and the last one's first letter in lower case.
fn list(
    items: impl IntoIterator<Item: Into<Message>>,
    conjoin: fn(String, String, String) -> String,
) -> Message {
    let items: Vec<Message> = items.into_iter().map(Into::into).collect();
    Message::worded_by(move || {
        let mut texts: Vec<String> = items.iter().map(Message::text).collect();
        let last = texts.pop().unwrap_or_default();
        if texts.is_empty() {
            return last;
        }
        let initial = last.chars().take(1).flat_map(char::to_lowercase).collect();
        conjoin(texts.join(", "), last, initial)
    })
}

/// Returns some names as a short list in a sentence, such as `a, b and c` or `a, b and 7 more`.
pub(crate) fn name_a_few(names: Vec<impl Into<Message>>) -> Message {
    const MAX_ITEMS: usize = 3;
    let mut names: Vec<Message> = names.into_iter().map(Into::into).collect();
    if names.len() > MAX_ITEMS {
        let unnamed = names.split_off(MAX_ITEMS - 1);
        names.push(message!("list-more", count = unnamed.len()));
    }
    list_with_and(names)
}

/// Returns names from a user's file as a list in a sentence, each in backticks. Past the first few,
/// they are only counted.
pub(crate) fn quoted_list(names: &[&str]) -> Message {
    const MAX_LISTED: usize = 8;
    let quote = |name: &&str| Message::verbatim(format!("`{}`", excerpt(name, 60)));
    let mut items: Vec<Message> = names.iter().take(MAX_LISTED).map(quote).collect();
    if names.len() > MAX_LISTED {
        items.push(message!("list-more", count = names.len() - MAX_LISTED));
    }
    list_with_and(items)
}

/// Returns the text with its first letter in upper case.
pub(crate) fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// Returns text from a user's file, made safe to print inside a message.
///
/// Control characters become spaces, and anything beyond `max_chars` becomes an ellipsis.
pub(crate) fn excerpt(text: &str, max_chars: usize) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let mut short: String = text.chars().take(max_chars).map(printable).collect();
    if text.chars().nth(max_chars).is_some() {
        short.push('…');
    }
    short
}

/// Returns the known word that `word` is most likely a misspelling of, if any is near enough.
pub(crate) fn closest_word<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = excerpt(word, MAX_COMPARED_CHARS).to_lowercase();
    let max_distance = if word.chars().count() <= SHORT_WORD_CHARS { 1 } else { 2 };
    known
        .into_iter()
        // The distance counts letters that are added, dropped, changed or swapped.
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= max_distance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// Returns the line and the column at a byte offset in `text`. Both count from 1, and the column
/// counts characters.
pub(crate) fn line_and_column(text: &str, byte: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(byte)];
    let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let column = before[line_start..].chars().count() + 1;
    (line, column)
}

/// Returns a number of ticks, a real-time game's steps of 1/60 s, as a time to the hundredth of a
/// second, such as `1:07.25`.
pub(crate) fn format_ticks(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    let seconds = hundredths / 100;
    let mark = tr!("number-decimal-mark");
    format!("{}:{:02}{mark}{:02}", seconds / 60, seconds % 60, hundredths % 100)
}

/// Returns a number of ticks as a time to the nearest second, such as `1:07`.
pub(crate) fn format_whole_seconds(ticks: usize) -> String {
    let ticks_per_second = TICKS_PER_SECOND as usize;
    let seconds = (ticks + ticks_per_second / 2) / ticks_per_second;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Returns a number of milliseconds as a time, such as `1:07.250`.
pub(crate) fn format_milliseconds(milliseconds: u32) -> String {
    let seconds = milliseconds / 1000;
    let mark = tr!("number-decimal-mark");
    format!("{}:{:02}{mark}{:03}", seconds / 60, seconds % 60, milliseconds % 1000)
}
