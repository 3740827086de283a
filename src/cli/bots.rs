//! The `autoplay` and `difficulty` commands.

use std::{
    cmp::Reverse,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use super::{Failure, game_commands::save_replay, progress, source::ImportOptions};
use crate::{
    engine::{
        Game, Replay, Rng, Setup,
        wording::{counted, grouped},
    },
    games::exorcism::{Bot, Exorcism, Farm, Input, Report, Skill, State, Trial, script::MAX_STEPS},
    games::{
        blocks::{self, Blocks},
        chess::{self, Chess},
        contagion::{self, Contagion},
        four::{self, Four},
        grand_prix::{self, GrandPrix},
        quarantine::{self, Quarantine},
        starfall::{self, Starfall},
    },
    grid::Cell,
};

const BAR_WIDTH: usize = 40;
const MOST_BARS: usize = 13;

fn from_to(least: usize, most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("it must be a number from {least} to {}", grouped(most)))
    }
}

#[derive(Args, Clone, Copy)]
pub(super) struct BotOptions {
    /// Seeds the bots' mistakes, or a real-time game's own chance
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
    fn skill(self) -> Skill {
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

    fn setup(_options: BotOptions) -> Setup {
        Setup::default()
    }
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

    fn setup(options: BotOptions) -> Setup {
        Setup { seed: options.seed, from: None }
    }

    fn bot(_: &Autoplay, _: &blocks::State) -> impl FnMut(&blocks::State) -> blocks::Input + use<> {
        let mut bot = blocks::Bot::default();
        move |state| bot.choose(state)
    }
}

impl HasBot for Starfall {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;

    fn setup(options: BotOptions) -> Setup {
        Setup { seed: options.seed, from: None }
    }

    fn bot(
        _: &Autoplay,
        _: &starfall::State,
    ) -> impl FnMut(&starfall::State) -> starfall::Input + use<> {
        starfall::choose
    }
}

impl HasBot for Quarantine {
    const STEP_LIMIT: usize = REAL_TIME_STEP_LIMIT;

    fn setup(options: BotOptions) -> Setup {
        Setup { seed: options.seed, from: None }
    }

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

    fn setup(options: BotOptions) -> Setup {
        Setup { seed: options.seed, from: None }
    }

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

#[derive(Args)]
pub(super) struct Difficulty {
    /// The Exorcism level to measure
    level: PathBuf,
    /// How many games the bots play
    #[arg(long, value_name = "N", default_value_t = Trial::USUAL.games, value_parser = from_to(1, Trial::MOST_GAMES))]
    games: usize,
    #[command(flatten)]
    bot: BotOptions,
    /// If the level can be farmed, save a replay that shows how
    #[arg(long, value_name = "OUT")]
    replay: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    import: ImportOptions,
}

impl Difficulty {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let (level, mut state) = self.import.open(&self.level, |_, source| {
            let level = source.level::<Exorcism>(false)?;
            source.start::<Exorcism>(&level).map(|state| (level, state))
        })??;
        let trial = Trial { skill: self.bot.skill(), games: self.games, seed: self.bot.seed };
        let (report, farm) = progress::watch("Simulating", |job| {
            Some((trial.run(&state, job)?, Farm::find(&state, job)))
        })?;
        match (&self.replay, &farm) {
            (Some(path), Some(farm)) => {
                let inputs = farm.inputs();
                inputs.iter().for_each(|&input| _ = state.step(input));
                save_replay(
                    path,
                    &Replay::<Exorcism>::new(level, Setup::default(), inputs, &state),
                )?;
            }
            (Some(path), None) => {
                super::complain(&format!("{}: not written, as no trick was found", path.display()))
            }
            (None, _) => {}
        }
        let print = if self.json { print_json } else { print_text };
        Ok(print(trial, &report, farm.as_ref(), out)?)
    }
}

fn deadliest_first(report: &Report) -> Vec<(Cell, u32)> {
    let mut deaths: Vec<(Cell, u32)> = report.deaths.iter().collect();
    deaths.sort_by_key(|&(_, count)| Reverse(count));
    deaths
}

fn print_json(
    trial: Trial,
    report: &Report,
    farm: Option<&Farm>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let deaths = deadliest_first(report)
        .into_iter()
        .map(|(at, count)| json!({"at": [at.x, at.y], "count": count}));
    let line = json!({
        "simulated": true,
        "games": trial.games,
        "seed": trial.seed,
        "delay": trial.skill.delay,
        "mistakes": trial.skill.mistakes,
        "mean": report.mean(),
        "median": report.median(),
        "histogram": report.histogram,
        "stopped": report.stopped,
        "deaths": deaths.collect::<Vec<_>>(),
        "farm": farm.map(|farm| json!({"from_round": farm.from_round, "rounds": farm.rounds, "steps": farm.steps()})),
    });
    writeln!(out, "{line}")
}

fn print_text(
    trial: Trial,
    report: &Report,
    farm: Option<&Farm>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Trial { skill: Skill { delay, mistakes }, games, seed } = trial;
    let (games, delay) = (counted(games, "game"), counted(delay, "step"));
    writeln!(
        out,
        "Simulated: {games} by bots with a delay of {delay} and {mistakes}% mistakes, seed {seed}"
    )?;
    writeln!(out, "Rounds survived: mean {:.1}, median {}", report.mean(), report.median())?;
    let span = report.histogram.len().div_ceil(MOST_BARS);
    let bars: Vec<usize> = report.histogram.chunks(span).map(|games| games.iter().sum()).collect();
    let most = bars.iter().copied().max().unwrap_or(1);
    for (&games, first) in bars.iter().zip((0..).step_by(span)) {
        let last = (first + span).min(report.histogram.len()) - 1;
        let scores = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let line = format!(
            "{scores:>6} {:>7} {}",
            grouped(games),
            "#".repeat((games * BAR_WIDTH).div_ceil(most))
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    if let Some(note) = report.note_on_limits() {
        writeln!(out, "{note}")?;
    }
    let deadliest =
        deadliest_first(report).into_iter().take(3).map(|(at, count)| format!("{count} at {at}"));
    let deadliest: Vec<String> = deadliest.collect();
    if !deadliest.is_empty() {
        writeln!(out, "Most deaths: {}", deadliest.join(", "))?;
    }
    writeln!(out, "{}", farm.map_or(Farm::NONE_FOUND.into(), Farm::to_string))
}
