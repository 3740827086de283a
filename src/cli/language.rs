//! The flag `--language`. It is read before the rest, since the help is in that language.

use std::ffi::OsString;

use clap::Arg;

use super::status::Failure;
use crate::{engine::wording::excerpt, language::Locale};

/// The flag, as it is typed.
const FLAG: &str = "--language";

/// Returns the flag as the help and the completions list it.
pub(super) fn argument() -> Arg {
    Arg::new("language")
        .long("language")
        .global(true)
        .value_name(tr!("cli-value-language"))
        .value_parser(codes())
        .help(tr!("cli-help-language"))
}

/// Takes the flag and its value out of the program's arguments, wherever they come before a `--`,
/// and returns the language if one is given. A flag without a value is left for clap to refuse.
pub(super) fn take_from(words: &mut Vec<OsString>) -> Result<Option<Locale>, Failure> {
    let mut chosen = None;
    let mut index = 1;
    while let Some(word) = words.get(index).filter(|&word| word != "--") {
        let word = word.to_string_lossy();
        let (tag, length) = match (word.split_once('='), words.get(index + 1)) {
            (Some((FLAG, tag)), _) => (tag.to_owned(), 1),
            (None, Some(next)) if word == FLAG => (next.to_string_lossy().into_owned(), 2),
            _ => {
                index += 1;
                continue;
            }
        };
        chosen = Some(Locale::of_tag(&tag).ok_or_else(|| unknown(&tag))?);
        words.drain(index..index + length);
    }
    Ok(chosen)
}

/// Returns the code of every language.
fn codes() -> Vec<&'static str> {
    Locale::all().map(Locale::code).collect()
}

/// Returns the refusal of a language that the program does not speak.
fn unknown(tag: &str) -> Failure {
    Failure::Unusable(tr!(
        "cli-unknown-language",
        tag = excerpt(tag, 32),
        codes = codes().join(", ")
    ))
}
