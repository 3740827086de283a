//! The bot, as the commands and the window ask for it.

use super::choose;
use crate::{
    analysis::{Analysis, Assessment, Bot, BotSetup, Winnability, played_by},
    engine::{Job, Rng},
    games::chess::rules::{Chess, Input, Level, State},
};

/// The length of the game that the bot plays for a level's GIF, in plies, which are single moves by
/// either side.
const DEMONSTRATED_PLIES: usize = 40;

impl Analysis for Chess {
    type BotOptions = ();

    /// Returns the bot of [`choose`], with chance drawn from the seed.
    fn bot(_: &State, setup: &BotSetup) -> Bot<Self> {
        let mut rng = Rng::new(setup.seed);
        Box::new(move |state| choose(state, &mut rng))
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_PLIES, Self::bot(start, &BotSetup::default()))
    }

    /// A win is up to the rival, unless the game is over before the first move.
    fn look_for_win(_: &Level, start: &State, _: &Job) -> Option<Assessment> {
        let verdict = format!("The game is over before it begins: {}", start.ending()?);
        Some(Assessment::new(Winnability::Unwinnable, verdict))
    }
}
