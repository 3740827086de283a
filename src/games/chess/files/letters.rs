//! The option that chooses whose initials name the pieces.

use crate::{
    analysis::{CommandLineOption, OptionValues, ValueRule},
    games::chess::rules::Language,
};

/// The name of the option.
const NAME: &str = "letters";
/// The option's values, in the order that `--help` lists them.
const LANGUAGES: [Language; 2] = [Language::English, Language::Spanish];

/// Returns the word for a language on the command line.
fn code(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Spanish => "es",
    }
}

/// Returns the option `--letters`, which chooses English or Spanish initials, as in `Nf3` or `Cf3`.
pub(super) fn option() -> CommandLineOption {
    let help = "The letters of chess pieces in moves and listings: K Q R B N, or R D T A C";
    CommandLineOption::new(NAME, "LETTERS", help, ValueRule::OneOf(LANGUAGES.map(code).into()))
        .with_default(code(Language::default()))
        .under_heading("Chess")
}

/// Returns the language that the options choose.
pub(super) fn chosen(options: &OptionValues) -> Language {
    options.choice(NAME, &LANGUAGES, code).unwrap_or_default()
}
