//! The options that say how well a bot plays.

use crate::{
    analysis::{CommandLineOption, FromOptions, OptionValues, ValueRule, number_in},
    games::exorcism::analysis::Skill,
};

impl Default for Skill {
    fn default() -> Self {
        Self::USUAL
    }
}

impl FromOptions for Skill {
    /// Returns the options `--delay` and `--mistakes`.
    fn options() -> Vec<CommandLineOption> {
        let delay = CommandLineOption::new(
            "delay",
            tr!("exorcism-option-value-steps"),
            tr!("exorcism-option-delay"),
            ValueRule::Checked(|text| number_in(text, 0..=Skill::MAX_DELAY).map(drop)),
        );
        let mistakes = CommandLineOption::new(
            "mistakes",
            tr!("exorcism-option-value-percent"),
            tr!("exorcism-option-mistakes"),
            ValueRule::Checked(|text| number_in(text, 0..=100).map(drop)),
        );
        vec![delay.with_default(Skill::USUAL.delay), mistakes.with_default(Skill::USUAL.mistakes)]
    }

    fn from_options(values: &OptionValues) -> Self {
        Self {
            delay: values.number("delay").unwrap_or(Self::USUAL.delay),
            mistakes: values.number("mistakes").unwrap_or(Self::USUAL.mistakes),
        }
    }
}
