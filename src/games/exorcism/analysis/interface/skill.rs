//! The options that say how well a bot plays.

use crate::{
    analysis::{CommandLineOption, OptionValues, ValueRule, number_in},
    games::exorcism::analysis::Skill,
};

/// Returns the options `--delay` and `--mistakes`.
pub(super) fn options() -> Vec<CommandLineOption> {
    let delay = CommandLineOption::new(
        "delay",
        "STEPS",
        "In Exorcism, the steps before a bot reacts to a new round or to its own mistake",
        ValueRule::Checked(|text| number_in(text, 0..=Skill::MAX_DELAY).map(drop)),
    );
    let mistakes = CommandLineOption::new(
        "mistakes",
        "PERCENT",
        "In Exorcism, the steps in a hundred in which a bot presses a key at random",
        ValueRule::Checked(|text| number_in(text, 0..=100).map(drop)),
    );
    vec![delay.with_default(Skill::USUAL.delay), mistakes.with_default(Skill::USUAL.mistakes)]
}

/// Returns the skill that the options ask for.
pub(super) fn chosen(options: &OptionValues) -> Skill {
    Skill {
        delay: options.number("delay").unwrap_or(Skill::USUAL.delay),
        mistakes: options.number("mistakes").unwrap_or(Skill::USUAL.mistakes),
    }
}
