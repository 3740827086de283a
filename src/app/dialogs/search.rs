//! Matching commands against what the user has typed.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    language::Locale,
    ui::input::commands::{Command, CommandEntry},
};

/// How well a command matches a query. The lesser is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Match {
    quality: MatchQuality,
    is_in_other_language: bool,
}

/// How a command matches a query, from the best way to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MatchQuality {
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

/// Returns the best way in which a command matches a query, whatever the letter case and the
/// accents, or `None` if there is none.
///
/// Its English name finds it too, as the manual uses that. A command that chooses a language is
/// found in every language, since its user may not read the current one.
pub(super) fn match_quality(entry: &CommandEntry, query: &str) -> Option<Match> {
    let query = plain(query.trim());
    let current = Locale::current();
    let is_for_all = matches!(entry.command, Command::Language(_));
    let others =
        Locale::all().filter(|&other| other != current && (is_for_all || other == Locale::ENGLISH));
    let matches = [current].into_iter().chain(others).filter_map(|locale| {
        let quality = locale.during(|| quality_in_current_language(entry, &query))?;
        Some(Match { quality, is_in_other_language: locale != current })
    });
    matches.min()
}

/// Returns a text in lower case and without accents, as it is compared.
pub(super) fn plain(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// Returns the best way in which a command matches a [`plain`] query.
fn quality_in_current_language(entry: &CommandEntry, query: &str) -> Option<MatchQuality> {
    let label = plain(entry.label.text().trim_end_matches('…'));
    let has_every_word = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    if label == query.trim_end_matches('…') {
        Some(MatchQuality::WholeLabel)
    } else if label.starts_with(query) {
        Some(MatchQuality::StartOfLabel)
    } else if has_every_word(&label) {
        Some(MatchQuality::WordsInLabel)
    } else if has_every_word(&keywords(entry, &label)) {
        Some(MatchQuality::WordsInKeywords)
    } else if is_subsequence(query, &label) {
        Some(MatchQuality::LettersInOrder)
    } else {
        None
    }
}

/// Returns all the words that a command can be found by, given its [`plain`] label.
fn keywords(entry: &CommandEntry, label: &str) -> String {
    let is_theme = entry.command == Command::LightTheme;
    let other_name = if is_theme { tr!("window-palette-dark") } else { "" };
    plain(&format!("{} {label} {} {other_name}", entry.group.title(), entry.id))
}

/// Returns whether all of `letters` are in `text`, in the same order.
fn is_subsequence(letters: &str, text: &str) -> bool {
    let mut rest = text.chars();
    letters.chars().all(|wanted| rest.any(|letter| letter == wanted))
}
