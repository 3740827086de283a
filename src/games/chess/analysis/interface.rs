//! The bots, as the commands and the window ask for them.

use strum::VariantArray;

use super::{Strength, choose_move, plain_bot};
use crate::{
    analysis::{
        Analysis, AnySolver, Assessment, Bot, BotSetup, CommandLineOption, FromOptions,
        OptionValues, ValueRule, Winnability, played_by,
    },
    engine::{Job, Rng},
    games::chess::rules::{Chess, Input, Level, State},
};

/// The length of the game that the bot plays for a level's GIF, in plies, which are single moves by
/// either side.
const DEMONSTRATED_PLIES: usize = 40;
/// The name of the option that chooses the bot's strength.
const STRENGTH_OPTION: &str = "strength";

/// Which bot plays.
#[derive(Default)]
pub(crate) struct BotOptions {
    /// The strength of the bot that people play against, or `None` for the plain bot.
    strength: Option<Strength>,
}

impl FromOptions for BotOptions {
    fn options() -> Vec<CommandLineOption> {
        let words = ValueRule::OneOf(vec!["novice", "casual", "club", "strong", "master"]);
        let help = tr!("chess-help-strength");
        vec![
            CommandLineOption::new(STRENGTH_OPTION, tr!("chess-help-strength-value"), help, words)
                .under_heading(tr!("chess-title")),
        ]
    }

    fn from_options(values: &OptionValues) -> Self {
        Self { strength: values.choice(STRENGTH_OPTION, Strength::VARIANTS, Strength::name) }
    }
}

impl Analysis for Chess {
    type BotOptions = BotOptions;

    const SOLVER: Option<AnySolver<Self>> = Some(AnySolver::OF_GAME);

    /// Returns the chosen bot, with chance drawn from the seed.
    fn bot(_: &State, setup: &BotSetup<BotOptions>) -> Bot<Self> {
        let mut rng = Rng::new(setup.seed);
        match setup.options.strength {
            Some(strength) => {
                Box::new(move |state| choose_move(state, strength, &mut rng, &Job::default()))
            }
            None => Box::new(move |state| plain_bot::choose(state, &mut rng)),
        }
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_PLIES, Self::bot(start, &BotSetup::default()))
    }

    /// A win is up to the rival, unless the game is over before the first move.
    fn look_for_win(_: &Level, start: &State, _: &Job) -> Option<Assessment> {
        let verdict = message!("chess-problem-already-over", ending = start.ending()?.message());
        Some(Assessment::new(Winnability::Unwinnable, verdict))
    }
}
