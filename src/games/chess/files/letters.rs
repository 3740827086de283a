//! The option that chooses the language of the letters that name the pieces: English or Spanish.

use crate::{
    analysis::{CommandLineOption, OptionValues, ValueRule},
    formats::{
        FormatError,
        import::{Question, Topic},
    },
    games::chess::rules::Language,
};

/// The name of the option.
const NAME: &str = Topic::Letters.name();

/// Returns the option `--letters`, which chooses English or Spanish initials, as in `Nf3` or `Cf3`.
pub(super) fn option() -> CommandLineOption {
    let help = tr!("chess-help-letters");
    CommandLineOption::new(
        NAME,
        tr!("chess-help-letters-value"),
        help,
        ValueRule::OneOf(Language::ALL.map(Language::code).into()),
    )
    .with_default(Language::default().code())
    .under_heading(tr!("chess-title"))
}

/// Returns the language that the options choose. The command line gives its code, such as `es`, and
/// the window's dialog gives its name.
pub(super) fn chosen(options: &OptionValues) -> Language {
    let by_name = || options.choice(NAME, &Language::ALL, Language::name);
    options.choice(NAME, &Language::ALL, Language::code).or_else(by_name).unwrap_or_default()
}

/// Adds to an error the offer to read the file in another language's letters.
pub(super) fn offer(error: FormatError, language: Language) -> FormatError {
    let question = Question { topic: Topic::Letters, candidates: vec![language.name().into()] };
    let cause = message!(
        "chess-pgn-other-letters",
        cause = &error.cause,
        option = NAME,
        code = language.code(),
        letters = language.label()
    );
    FormatError { cause, question: Some(Box::new(question)), ..error }
}
