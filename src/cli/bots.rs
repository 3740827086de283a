//! Each game's bot, and the options of the commands that use one.

use std::path::PathBuf;

use clap::Args;

use super::source::ImportOptions;
use crate::{
    engine::{Game, Rng, wording::grouped},
    games::{
        blocks::{self, Blocks},
        chess::{self, Chess},
        contagion::{self, Contagion},
        exorcism::{Bot, Exorcism, Input, Skill, State, Trial, script::MAX_STEPS},
        four::{self, Four},
        grand_prix::{self, GrandPrix},
        quarantine::{self, Quarantine},
        starfall::{self, Starfall},
    },
};

pub(super) fn from_to(least: usize, most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("it must be a number from {least} to {}", grouped(most)))
    }
}

#[derive(Args, Clone, Copy)]
pub(super) struct BotOptions {
    /// Seeds all chance, such as the bots' mistakes
    #[arg(long, value_name = "N", default_value_t = Trial::USUAL.seed)]
    pub seed: u64,
    /// In Exorcism, the steps before a bot reacts to a new round or to its own mistake
    #[arg(long, value_name = "STEPS", default_value_t = Skill::USUAL.delay, value_parser = from_to(0, Skill::MOST_DELAY))]
    delay: usize,
    /// In Exorcism, the steps in a hundred in which a bot presses a key at random
    #[arg(long, value_name = "PERCENT", default_value_t = Skill::USUAL.mistakes, value_parser = from_to(0, 100))]
    mistakes: usize,
}

impl BotOptions {
    pub fn skill(self) -> Skill {
        Skill { delay: self.delay, mistakes: self.mistakes }
    }
}

#[derive(Args)]
pub(super) struct Autoplay {
    /// The level to play
    pub level: PathBuf,
    /// Save the game as a replay
    #[arg(long, value_name = "OUT")]
    pub replay: Option<PathBuf>,
    /// Stop after this many steps [default: 5000; 36000 in real time, or 360000 in a race]
    #[arg(long, value_name = "N", value_parser = from_to(0, MAX_STEPS))]
    pub steps: Option<usize>,
    #[command(flatten)]
    pub bot: BotOptions,
    #[command(flatten)]
    pub car: super::solve::CarOptions,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// Ten minutes.
const REAL_TIME_STEP_LIMIT: usize = 36_000;

pub(super) trait HasBot: Game {
    const STEP_LIMIT: usize = Bot::STEP_LIMIT;
    /// Whether `--seed` seeds the game itself, and not only its bot.
    const HAS_CHANCE: bool = false;

    /// Gives a legal input for any state that is not over.
    fn bot(
        options: &Autoplay,
        start: &Self::State,
    ) -> impl FnMut(&Self::State) -> Self::Input + use<Self>;
}

impl HasBot for Exorcism {
    fn bot(
        Autoplay { bot: options, .. }: &Autoplay,
        _: &State,
    ) -> impl FnMut(&State) -> Input + use<> {
        let mut bot = Bot::new(options.skill(), Rng::stream(options.seed, 0));
        move |state| bot.choose(state)
    }
}

impl HasBot for Chess {
    fn bot(
        Autoplay { bot: options, .. }: &Autoplay,
        _: &chess::State,
    ) -> impl FnMut(&chess::State) -> chess::Input + use<> {
        let mut rng = Rng::new(options.seed);
        move |state| chess::choose(state, &mut rng)
    }
}

impl HasBot for Blocks {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(_: &Autoplay, _: &blocks::State) -> impl FnMut(&blocks::State) -> blocks::Input + use<> {
        let mut bot = blocks::Bot::default();
        move |state| bot.choose(state)
    }
}

impl HasBot for Starfall {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &starfall::State,
    ) -> impl FnMut(&starfall::State) -> starfall::Input + use<> {
        starfall::choose
    }
}

impl HasBot for Quarantine {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &quarantine::State,
    ) -> impl FnMut(&quarantine::State) -> quarantine::Input + use<> {
        let mut bot = quarantine::Bot::default();
        move |state| quarantine::Input {
            officers: [bot.choose(state, 0), quarantine::Controls::NONE],
            squad: None,
        }
    }
}

impl HasBot for Contagion {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &contagion::State,
    ) -> impl FnMut(&contagion::State) -> contagion::Input + use<> {
        let mut bot = contagion::Bot::default();
        move |state| bot.choose(state)
    }
}

impl HasBot for GrandPrix {
    const STEP_LIMIT: usize = 10 * REAL_TIME_STEP_LIMIT;

    fn bot(
        options: &Autoplay,
        start: &grand_prix::State,
    ) -> impl FnMut(&grand_prix::State) -> grand_prix::Input + use<> {
        let line = grand_prix::Line::of(&start.track);
        let first =
            grand_prix::Plan::best(&start.track, &line, options.car.tyres, options.car.downforce)
                .entry;
        let (mut grid, mut bot) = (
            Some(grand_prix::Grid { first, ..Default::default() }),
            grand_prix::Bot::new(line.into()),
        );
        move |state| grand_prix::Input {
            cars: [bot.choose(state, 0), grand_prix::Controls::NONE],
            grid: grid.take(),
        }
    }
}

/// For each move. It is counted in positions and not in time, so that a seed repeats.
const SOLVER_NODES: u64 = 1_000_000;

impl HasBot for Four {
    fn bot(
        Autoplay { bot: options, .. }: &Autoplay,
        _: &four::State,
    ) -> impl FnMut(&four::State) -> four::Column + use<> {
        let mut rng = Rng::new(options.seed);
        move |state| {
            four::choose(state, four::Strength::Master, &mut rng, &|nodes| nodes > SOLVER_NODES)
        }
    }
}
