//! Matching commands against what the user has typed.

use crate::ui::input::commands::{Command, CommandEntry};

/// How a command matches a query, from the best way to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MatchQuality {
    /// The query is the whole label, apart from any ellipsis.
    WholeLabel,
    StartOfLabel,
    /// Each of the query's words is somewhere in the label.
    WordsInLabel,
    /// Each word is in the label, the group's title, the id or another name for the command.
    WordsInKeywords,
    /// The label has the query's letters in their order, with others between them.
    LettersInOrder,
}

/// Returns the best way in which a command matches a query, whatever the letter case, or `None` if
/// there is none.
pub(super) fn match_quality(entry: &CommandEntry, query: &str) -> Option<MatchQuality> {
    let label = entry.label.text().to_lowercase();
    let query = query.trim().to_lowercase();
    let has_every_word = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    if label.trim_end_matches('…') == query {
        Some(MatchQuality::WholeLabel)
    } else if label.starts_with(&query) {
        Some(MatchQuality::StartOfLabel)
    } else if has_every_word(&label) {
        Some(MatchQuality::WordsInLabel)
    } else if has_every_word(&keywords(entry, &label)) {
        Some(MatchQuality::WordsInKeywords)
    } else if is_subsequence(&query, &label) {
        Some(MatchQuality::LettersInOrder)
    } else {
        None
    }
}

/// Returns all the words that a command can be found by, given its label in lower case.
fn keywords(entry: &CommandEntry, label: &str) -> String {
    let group = entry.group.title().to_lowercase();
    let other_name = if entry.command == Command::LightTheme { "dark" } else { "" };
    format!("{group} {label} {} {other_name}", entry.id)
}

/// Returns whether all of `letters` are in `text`, in the same order.
fn is_subsequence(letters: &str, text: &str) -> bool {
    let mut rest = text.chars();
    letters.chars().all(|wanted| rest.any(|letter| letter == wanted))
}
