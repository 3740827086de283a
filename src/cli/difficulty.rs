//! The `difficulty` command.

use std::{
    cmp::Reverse,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use super::{
    Failure,
    bots::{BotOptions, from_to},
    progress,
    saving::save_replay,
    source::ImportOptions,
};
use crate::{
    engine::{
        Game, Replay, Setup,
        wording::{counted, excerpt, grouped},
    },
    games::exorcism::{
        analysis::{Farm, Report, Skill, Trial},
        rules::Exorcism,
    },
    grid::Cell,
};

const BAR_WIDTH: usize = 40;
const MOST_BARS: usize = 13;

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
        let (level, mut state) = self.import.read(&self.level, |source| {
            if source.text.header.game != Exorcism::ID {
                let (path, game) = (source.path.display(), excerpt(&source.text.header.game, 32));
                return Err(Failure::Unusable(format!(
                    "{path}: `difficulty` is for levels of exorcism, and this is one of {game}"
                )));
            }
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
