//! The help and the errors of usage, in the language that is made up for tests.

use super::{arguments::Arguments, usage};
use crate::language::Locale;

/// Returns what is printed for a command line that asks for help, or is refused.
fn printed(line: &str) -> String {
    let words = ["ghostwright"].into_iter().chain(line.split(' '));
    usage::text_of(&Arguments::program().try_get_matches_from(words).unwrap_err())
}

/// Returns every word that can be typed: the commands, their flags and the values of those.
fn typed_words(command: &clap::Command) -> String {
    let mut words = format!(" {} help version ", command.get_name());
    for argument in command.get_arguments() {
        words += &format!("{} ", argument.get_long().unwrap_or_default());
        words.extend(
            argument.get_possible_values().iter().map(|one| format!("{} ", one.get_name())),
        );
        words.extend(argument.get_default_values().iter().map(|one| format!("{} ", one.display())));
    }
    words + &command.get_subcommands().map(typed_words).collect::<String>()
}

/// Returns the lines of a text that have an English word which is neither typed nor among
/// `own_words`. An example is typed as far as its comment.
fn english_lines(text: &str, own_words: &str) -> Vec<String> {
    let known = typed_words(&Arguments::program()) + own_words;
    let is_separator = |letter: char| !letter.is_alphanumeric();
    let is_english = |word: &str| {
        word.chars().count() > 1
            && word.contains(|letter| "aeiouAEIOU".contains(letter))
            && !known.split(is_separator).any(|own| own == word)
    };
    let prose = text.lines().filter_map(|line| line.rsplit("  # ").next());
    prose.filter(|line| line.split(is_separator).any(is_english)).map(String::from).collect()
}

#[test]
fn all_of_the_help_is_translated() {
    Locale::MADE_UP.during(|| {
        let extensions = crate::games::file_table().export_extensions().join(" ");
        let mut faults = english_lines(&printed("--help"), &extensions);
        for command in Arguments::program().get_subcommands() {
            let help = printed(&format!("{} --help", command.get_name()));
            faults.extend(english_lines(&help, &extensions));
        }
        assert!(faults.is_empty(), "{faults:#?}");
    });
}

#[test]
fn the_usual_errors_of_usage_are_translated() {
    let lines = [
        "check",
        "check x --jsn",
        "check x --json --json",
        "check x --json=1",
        "check x --game",
        "check x --game y",
        "check x --cell-size 0",
        "new x y z",
        "autoplay x --seed y",
        "autoplay x --steps y",
        "suggest x y --harder --easier",
        "help x",
    ];
    Locale::MADE_UP.during(|| {
        let faults: Vec<_> =
            lines.iter().flat_map(|line| english_lines(&printed(line), "")).collect();
        assert!(faults.is_empty(), "{faults:#?}");
    });
}
