//! Printing the help and errors of usage. Clap writes its own words only in English.

use std::{
    error::Error as _,
    io::{self, Write},
    process,
};

use clap::error::{ContextKind, ErrorKind};

use crate::{
    engine::Severity,
    language::{Locale, Phrase},
};

/// The words that clap puts in the help.
const CLAP_WORDS: &[Phrase] = &[
    phrase!("cli-clap-usage"),
    phrase!("cli-clap-commands"),
    phrase!("cli-clap-arguments"),
    phrase!("cli-clap-options"),
    phrase!("cli-clap-any-options"),
    phrase!("cli-clap-any-command"),
    phrase!("cli-clap-default"),
    phrase!("cli-clap-values"),
    phrase!("cli-clap-help-command"),
    phrase!("cli-clap-help"),
    phrase!("cli-clap-version"),
];

/// Prints the help, the version or an error of usage in the current language, and exits.
pub(super) fn exit(error: &clap::Error) -> ! {
    if Locale::current() == Locale::ENGLISH {
        error.exit();
    }
    if error.use_stderr() {
        _ = write!(io::stderr(), "{}", text_of(error));
    } else {
        _ = write!(io::stdout(), "{}", text_of(error));
    }
    process::exit(error.exit_code())
}

/// Returns all that is printed for an error. A rare one keeps clap's English.
pub(super) fn text_of(error: &clap::Error) -> String {
    let Some(cause) = cause_of(error) else { return translate(error.render().to_string()) };
    let mut paragraphs = vec![format!("{}: {cause}", Severity::Error.label())];
    if let Some(values) = detail(error, ContextKind::ValidValue) {
        paragraphs[0] += &format!("\n  [{} {values}]", tr!("cli-clap-values"));
    }
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(similar) = suggestions.into_iter().find_map(|kind| detail(error, kind)) {
        paragraphs.push(format!("  {}", tr!("cli-usage-similar", similar)));
    }
    paragraphs.extend(detail(error, ContextKind::Usage).map(translate));
    paragraphs.push(tr!("cli-usage-more").into());
    paragraphs.join("\n\n") + "\n"
}

/// Returns what was wrong, if it is one of the usual errors.
fn cause_of(error: &clap::Error) -> Option<String> {
    let command = detail(error, ContextKind::InvalidSubcommand);
    let argument = detail(error, ContextKind::InvalidArg).or(command)?;
    Some(match (error.kind(), detail(error, ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => tr!("cli-usage-unknown-argument", argument),
        (ErrorKind::InvalidSubcommand, _) => tr!("cli-usage-unknown-command", command = argument),
        (ErrorKind::MissingRequiredArgument, _) => tr!("cli-usage-missing", arguments = argument),
        (ErrorKind::InvalidValue, None) => tr!("cli-usage-no-value", argument),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, value) => {
            let fault = tr!("cli-usage-bad-value", value = value.unwrap_or_default(), argument);
            error.source().map_or_else(|| fault.clone(), |reason| format!("{fault}: {reason}"))
        }
        (ErrorKind::TooManyValues, Some(value)) => tr!("cli-usage-extra-value", value, argument),
        (ErrorKind::ArgumentConflict, _) => match detail(error, ContextKind::PriorArg)? {
            other if other == argument => tr!("cli-usage-repeated", argument),
            other => tr!("cli-usage-conflict", argument, other),
        },
        _ => return None,
    })
}

/// Returns one of the things that an error knows, unless it is empty.
fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

/// Returns some of clap's text with its own words in the current language.
fn translate(text: String) -> String {
    CLAP_WORDS.iter().fold(text, |text, words| text.replace(words.english(), words.text()))
}
