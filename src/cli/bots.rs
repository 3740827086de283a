//! Each game's bot, and the options of the commands that use one.

use std::path::PathBuf;

use clap::Args;

use super::source::ImportOptions;
use crate::{
    engine::{Game, Rng, wording::grouped},
    games::{
        blocks::rules::Blocks,
        chess::rules::Chess,
        contagion::rules::Contagion,
        exorcism::{
            analysis::{Bot, Skill, Trial},
            rules::{Exorcism, Input, State, script::MAX_STEPS},
        },
        four::rules::Four,
        grand_prix::rules::GrandPrix,
        quarantine::rules::Quarantine,
        starfall::rules::Starfall,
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
        _: &crate::games::chess::rules::State,
    ) -> impl FnMut(&crate::games::chess::rules::State) -> crate::games::chess::rules::Input + use<>
    {
        let mut rng = Rng::new(options.seed);
        move |state| crate::games::chess::analysis::choose(state, &mut rng)
    }
}

impl HasBot for Blocks {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &crate::games::blocks::rules::State,
    ) -> impl FnMut(&crate::games::blocks::rules::State) -> crate::games::blocks::rules::Input + use<>
    {
        let mut bot = crate::games::blocks::analysis::Bot::default();
        move |state| bot.choose(state)
    }
}

impl HasBot for Starfall {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &crate::games::starfall::rules::State,
    ) -> impl FnMut(&crate::games::starfall::rules::State) -> crate::games::starfall::rules::Input + use<>
    {
        crate::games::starfall::analysis::choose
    }
}

impl HasBot for Quarantine {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &crate::games::quarantine::rules::State,
    ) -> impl FnMut(
        &crate::games::quarantine::rules::State,
    ) -> crate::games::quarantine::rules::Input
    + use<> {
        let mut bot = crate::games::quarantine::analysis::Bot::default();
        move |state| crate::games::quarantine::rules::Input {
            officers: [bot.choose(state, 0), crate::games::quarantine::rules::Controls::NONE],
            squad: None,
        }
    }
}

impl HasBot for Contagion {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;
    const HAS_CHANCE: bool = true;

    fn bot(
        _: &Autoplay,
        _: &crate::games::contagion::rules::State,
    ) -> impl FnMut(&crate::games::contagion::rules::State) -> crate::games::contagion::rules::Input
    + use<> {
        let mut bot = crate::games::contagion::analysis::Bot::default();
        move |state| bot.choose(state)
    }
}

impl HasBot for GrandPrix {
    const STEP_LIMIT: usize = 10 * REAL_TIME_STEP_LIMIT;

    fn bot(
        options: &Autoplay,
        start: &crate::games::grand_prix::rules::State,
    ) -> impl FnMut(
        &crate::games::grand_prix::rules::State,
    ) -> crate::games::grand_prix::rules::Input
    + use<> {
        let line = crate::games::grand_prix::analysis::Line::of(&start.track);
        let first = crate::games::grand_prix::analysis::Plan::best(
            &start.track,
            &line,
            options.car.tyres,
            options.car.downforce,
        )
        .entry;
        let (mut grid, mut bot) = (
            Some(crate::games::grand_prix::rules::Grid { first, ..Default::default() }),
            crate::games::grand_prix::analysis::Bot::new(line.into()),
        );
        move |state| crate::games::grand_prix::rules::Input {
            cars: [bot.choose(state, 0), crate::games::grand_prix::rules::Controls::NONE],
            grid: grid.take(),
        }
    }
}

/// For each move. It is counted in positions and not in time, so that a seed repeats.
const SOLVER_NODES: u64 = 1_000_000;

impl HasBot for Four {
    fn bot(
        Autoplay { bot: options, .. }: &Autoplay,
        _: &crate::games::four::rules::State,
    ) -> impl FnMut(&crate::games::four::rules::State) -> crate::games::four::rules::Column + use<>
    {
        let mut rng = Rng::new(options.seed);
        move |state| {
            crate::games::four::analysis::choose(
                state,
                crate::games::four::analysis::Strength::Master,
                &mut rng,
                &|nodes| nodes > SOLVER_NODES,
            )
        }
    }
}
