//! What a game adds to the command line, as plain data: options, and examples for `--help`.

use std::{
    collections::BTreeMap,
    fmt::Display,
    num::{IntErrorKind, ParseIntError},
    ops::RangeInclusive,
    str::FromStr,
};

use crate::language::Phrase;

/// The most games that `--games` can ask for.
const MAX_GAMES: usize = 100_000;

/// An option that one game declares, and that takes one value.
#[derive(Clone, Debug)]
pub(crate) struct CommandLineOption {
    /// The flag without its dashes. Games that use one name in a command share the option, so they
    /// must declare it alike.
    pub name: &'static str,
    /// What stands for the value in `--help`.
    pub value_name: &'static str,
    /// What `--help` says about it.
    pub help: String,
    /// The heading that it is listed under, if not with the command's own options.
    pub heading: Option<String>,
    /// The value if none is given. An option that has none is refused for another game's level.
    pub default: Option<String>,
    pub rule: ValueRule,
}

/// The values that an option accepts.
#[derive(Clone, Debug)]
pub(crate) enum ValueRule {
    /// One of these lower-case words, typed in any case.
    OneOf(Vec<&'static str>),
    /// Any text that this function accepts. Its error says what is wanted.
    Checked(fn(&str) -> Result<(), String>),
}

impl CommandLineOption {
    /// Returns an option with no heading and no default.
    pub fn new(
        name: &'static str,
        value_name: &'static str,
        help: impl Display,
        rule: ValueRule,
    ) -> Self {
        Self { name, value_name, help: help.to_string(), heading: None, default: None, rule }
    }

    /// Returns the option `--seed`, which takes any `u64`, with its text for `--help`.
    pub fn seed(help: impl Display, default: u64) -> Self {
        let check = |text: &str| whole_number::<u64>(text).map(drop);
        Self::new("seed", "N", help, ValueRule::Checked(check)).with_default(default)
    }

    /// Returns the option `--games`. It has no default of its own, since that differs from game to
    /// game.
    pub fn games() -> Self {
        let help = tr!("analysis-option-games");
        let check = |text: &str| number_in(text, 1..=MAX_GAMES).map(drop);
        Self::new("games", "N", help, ValueRule::Checked(check))
    }

    pub fn with_default(self, default: impl ToString) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }

    pub fn under_heading(self, heading: impl Display) -> Self {
        Self { heading: Some(heading.to_string()), ..self }
    }
}

/// Parses a whole number of any size that its type holds.
pub(crate) fn whole_number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::Empty => tr!("analysis-number-empty").into(),
        IntErrorKind::InvalidDigit => tr!("analysis-number-invalid").into(),
        IntErrorKind::PosOverflow => tr!("analysis-number-too-large").into(),
        IntErrorKind::Zero => tr!("analysis-number-zero").into(),
        _ => error.to_string(),
    })
}

/// Parses a whole number that must lie in a range. An error says what the range is.
pub(crate) fn number_in(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(tr!("analysis-number-outside", least = range.start(), most = range.end())),
    }
}

/// The values of games' options, by name. Each has passed its option's rule, and a game uses its
/// own default for one that is missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OptionValues(BTreeMap<&'static str, String>);

impl OptionValues {
    pub fn set(&mut self, name: &'static str, value: String) {
        self.0.insert(name, value);
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Returns the value of a numeric option.
    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// Returns the one of `choices` that the option names, in any case. `word` gives the word by
    /// which each is typed.
    pub fn choice<T: Copy>(
        &self,
        name: &str,
        choices: &[T],
        word: impl Fn(T) -> &'static str,
    ) -> Option<T> {
        let value = self.get(name)?;
        choices.iter().copied().find(|&choice| word(choice).eq_ignore_ascii_case(value))
    }

    /// Returns these values together with some others.
    pub fn joined_with(mut self, others: &Self) -> Self {
        self.0.extend(others.0.clone());
        self
    }

    /// Returns the values of these options alone.
    pub fn restricted_to(&self, options: &[CommandLineOption]) -> Self {
        let mut values = self.clone();
        values.0.retain(|name, _| options.iter().any(|option| option.name == *name));
        values
    }
}

/// Choices for a bot or a solver, which the window makes itself and the commands read from options.
pub(crate) trait FromOptions {
    /// Returns the options that [`FromOptions::from_options`] reads.
    fn options() -> Vec<CommandLineOption> {
        Vec::new()
    }

    /// Returns the choices that a command's options make.
    fn from_options(values: &OptionValues) -> Self;
}

/// There is nothing to choose.
impl FromOptions for () {
    fn from_options(_: &OptionValues) -> Self {}
}

/// A command line that `--help` shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Example {
    /// What follows the program's name, starting with the command.
    pub arguments: &'static str,
    /// What it does.
    pub purpose: Phrase,
}

impl Example {
    pub const fn new(arguments: &'static str, purpose: Phrase) -> Self {
        Self { arguments, purpose }
    }
}

/// A game's examples for `--help`.
pub(crate) trait HelpExamples {
    /// The examples, in an order in which they can be run.
    const EXAMPLES: &'static [Example] = &[];
}
