//! The `difficulty` command's report on a real-time level, in words and as JSON.

use serde_json::{Value, json};
use strum::VariantArray;

use super::{Ending, Failure, Rating, Report, Simulated, Skill, Trial};
use crate::{
    analysis::{
        BotSetup, CommandLineOption, DifficultyMeter, Measurement, OptionValues, ValueRule,
    },
    engine::{Job, TICKS_PER_SECOND, wording::format_whole_seconds},
    language::Phrase,
};

/// The name of the option that chooses the skill whose games are reported in full.
const SKILL_OPTION: &str = "skill";
/// The most losses that the text lists.
const LISTED_LOSSES: usize = 10;

impl<G: Simulated> DifficultyMeter<G> {
    /// Returns the meter that lets bots play at every skill. `title` is the game's.
    pub const fn simulated(title: Phrase) -> Self {
        Self { title, options, measure: |level, _, options, job| measure(level, options, job) }
    }
}

/// Returns the options that [`measure`] reads.
fn options() -> Vec<CommandLineOption> {
    let words = Skill::VARIANTS.iter().map(Into::into).collect();
    let help = tr!("analysis-option-skill");
    vec![
        CommandLineOption::games(),
        CommandLineOption::seed(tr!("analysis-option-seed"), BotSetup::DEFAULT_SEED),
        CommandLineOption::new(
            SKILL_OPTION,
            tr!("analysis-option-skill-value"),
            help,
            ValueRule::OneOf(words),
        ),
    ]
}

/// Plays a trial at each skill, and reports on them. Returns `None` if the job is cancelled.
fn measure<G: Simulated>(
    level: &G::Level,
    options: &OptionValues,
    job: &Job,
) -> Option<Measurement<G>> {
    let games = options.number("games").unwrap_or(Trial::USUAL_GAMES);
    let seed = options.number("seed").unwrap_or(BotSetup::DEFAULT_SEED);
    let skill = options.choice(SKILL_OPTION, Skill::VARIANTS, Into::into).unwrap_or_default();
    let run = |&skill: &Skill| Trial { skill, games, seed }.run_in_parallel::<G>(level, job);
    let reports: Vec<Report> = Skill::VARIANTS.iter().map(run).collect::<Option<_>>()?;
    let chosen = reports.iter().find(|report| report.skill == skill)?;
    let rating = Rating::of_reports(&reports);

    let mut json = summary_json(chosen);
    json["simulated"] = true.into();
    json["seed"] = seed.into();
    json["endless"] = chosen.is_endless.into();
    json["rating"] = rating.value().into();
    json["skills"] = reports.iter().map(summary_json).collect();
    json["losses"] = losses(chosen).map(|(cause, loss)| loss_json(cause, loss)).collect();

    let mut lines = vec![tr!("analysis-simulated", games, seed = seed.to_string())];
    lines.extend(
        reports.iter().map(|report| format!("{}: {}", report.skill.name(), report.verdict())),
    );
    lines.extend(failure_lines(chosen));
    lines.push(tr!("analysis-rating-line", rating = rating.to_string()));
    Some(Measurement { text: lines.join("\n"), json, trick: None })
}

/// Returns the figures of one skill's games.
fn summary_json(report: &Report) -> Value {
    let setbacks: usize = report.games.iter().map(|game| game.setbacks()).sum();
    let reserve = report.usual_reserve();
    json!({
        "skill": <&str>::from(report.skill),
        "games": report.games.len(),
        "won": report.won(),
        "stopped": report.stopped(),
        "setbacks": setbacks,
        "seconds": seconds(report.usual_steps()),
        "score": report.usual_score(),
        "left": reserve.map(|reserve| json!({"amount": reserve.amount, "of": reserve.unit.english()})),
        "verdict": report.verdict().text(),
    })
}

/// Returns the cause and the moment of each loss.
fn losses(report: &Report) -> impl Iterator<Item = (Phrase, &Failure)> {
    report.games.iter().filter_map(|game| match game.ending {
        Ending::Lost(cause) => Some((cause, game.failures.last()?)),
        Ending::Won(_) | Ending::Stopped => None,
    })
}

/// Returns a loss as JSON. Its place is in whole units, and its stage counts from 1.
fn loss_json(cause: Phrase, loss: &Failure) -> Value {
    json!({
        "cause": cause.english(),
        "seconds": seconds(loss.step),
        "at": loss.spot.at.map(|at| [at.x.floor() as i32, at.y.floor() as i32]),
        "stage": loss.spot.stage.map(|index| index + 1),
    })
}

/// Returns lines that say how, when and where one skill's games were not won.
fn failure_lines(report: &Report) -> Vec<String> {
    let mut lines = report.shortfalls();
    if lines.is_empty() {
        return lines;
    }
    let mut earliest: Vec<&Failure> = losses(report).map(|(_, loss)| loss).collect();
    earliest.sort_by_key(|loss| loss.step);
    let mut moments: Vec<String> = earliest.into_iter().map(moment).collect();
    moments.dedup();
    moments.truncate(LISTED_LOSSES);
    if !moments.is_empty() {
        lines.push(tr!("analysis-earliest-losses", moments = moments.join("; ")));
    }
    let heading = tr!("analysis-where-it-fails", skill = report.skill.label());
    std::iter::once(heading).chain(lines.iter().map(|line| format!("  {line}"))).collect()
}

/// Returns the time of a loss, with its stage or else its place.
fn moment(loss: &Failure) -> String {
    let time = format_whole_seconds(loss.step);
    match (loss.spot.stage, loss.spot.at) {
        (Some(index), _) => tr!("analysis-loss-in-stage", time, stage = index + 1),
        (None, Some(at)) => {
            tr!("analysis-loss-at", time, cell = format!("({}, {})", at.x.floor(), at.y.floor()))
        }
        (None, None) => time,
    }
}

/// Returns a number of steps as seconds, to the hundredth.
fn seconds(steps: usize) -> f64 {
    (steps as f64 * 100.0 / f64::from(TICKS_PER_SECOND)).round() / 100.0
}
