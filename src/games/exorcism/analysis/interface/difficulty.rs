//! The `difficulty` command's report on how hard a level is, in words and as JSON.
//!
//! A [`Trial`] is the settings for many games by bots, and a [`Report`] is their results. A
//! [`Rating`] is one figure from 1 to 10. A [`Farm`] is a trick that wins round after round by
//! repeating the same inputs.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::{
    analysis::{CommandLineOption, FromOptions, Measurement, OptionValues},
    engine::{Job, wording::group_digits},
    games::exorcism::{
        analysis::{Farm, Rating, Report, Skill, Trial, Unrated},
        rules::{Exorcism, State},
    },
    grid::Cell,
    language::decimal,
};

/// The length of the histogram's longest bar, in characters.
const BAR_WIDTH: usize = 40;
/// The most bars in the histogram. With more scores than this, a bar counts several.
const MAX_BARS: usize = 13;
/// The number of deadliest cells that the text names.
const LISTED_CELLS: usize = 3;

/// Returns the options that [`measure`] reads.
pub(super) fn options() -> Vec<CommandLineOption> {
    let mut options = vec![
        CommandLineOption::games(),
        CommandLineOption::seed(tr!("exorcism-option-trial-seed"), Trial::USUAL.seed),
    ];
    options.extend(Skill::options());
    options
}

/// Rates a level, lets bots play many games, and looks for a trick that wins for ever. Returns
/// `None` if the job is cancelled.
pub(super) fn measure(
    start: &State,
    options: &OptionValues,
    job: &Job,
) -> Option<Measurement<Exorcism>> {
    let trial = Trial {
        skill: Skill::from_options(options),
        games: options.number("games").unwrap_or(Trial::USUAL.games),
        seed: options.number("seed").unwrap_or(Trial::USUAL.seed),
    };
    let report = trial.run(start, job)?;
    let farm = Farm::find(start, job);
    let rating = Rating::of(start.level(), job)?;
    let mut json = as_json(trial, &report, farm.as_ref());
    json["rating"] = json!(rating.ok().map(|rating| rating.value()));
    json["rating_figures"] = rating.map_or(Value::Null, rating_figures);
    let mut text = vec![as_text(trial, &report)];
    text.push(match (start.level().goal, &farm) {
        (Some(_), _) => tr!("exorcism-trial-won", games = report.won),
        (None, Some(farm)) => farm.to_string(),
        (None, None) => Farm::NONE_FOUND.into(),
    });
    text.push(describe_rating(rating));
    Some(Measurement { text: text.join("\n"), json, trick: farm.as_ref().map(Farm::inputs) })
}

/// Returns the figures behind a rating, as JSON.
fn rating_figures(rating: Rating) -> Value {
    json!({
        "word": rating.word(), "rounds": rating.rounds, "steps": rating.steps,
        "slack_share": rating.slack_share, "fatal_share": rating.fatal_share, "won_share": rating.won_share,
    })
}

/// Returns a sentence with a rating and its figures, or with the reason why there is none.
fn describe_rating(rating: Result<Rating, Unrated>) -> String {
    match rating {
        Ok(rating) => {
            tr!("exorcism-rating-line", rating = rating.to_string(), figures = rating.figures())
        }
        Err(cause) => tr!("exorcism-unrated", cause = cause.to_string()),
    }
}

/// Returns each cell where a bot died with the number of deaths, the highest first.
fn deadliest_first(report: &Report) -> Vec<(Cell, u32)> {
    let mut deaths: Vec<(Cell, u32)> = report.deaths.iter().collect();
    deaths.sort_by_key(|&(_, count)| Reverse(count));
    deaths
}

/// Returns the bots' settings and results, and any farm, as JSON.
fn as_json(trial: Trial, report: &Report, farm: Option<&Farm>) -> Value {
    let deaths: Vec<Value> = deadliest_first(report)
        .into_iter()
        .map(|(at, count)| json!({"at": [at.x, at.y], "count": count}))
        .collect();
    let farm = farm.map(
        |farm| json!({"from_round": farm.from_round, "rounds": farm.rounds, "steps": farm.steps()}),
    );
    json!({
        "simulated": true,
        "games": trial.games,
        "won": report.won,
        "seed": trial.seed,
        "delay": trial.skill.delay,
        "mistakes": trial.skill.mistakes,
        "mean": report.mean(),
        "median": report.median(),
        "histogram": report.histogram,
        "stopped": report.stopped,
        "deaths": deaths,
        "farm": farm,
    })
}

/// Returns the bots' settings and results as lines of text, with a histogram of their scores.
fn as_text(trial: Trial, report: &Report) -> String {
    let Trial { games, seed, skill: Skill { delay, mistakes } } = trial;
    let mut lines = vec![
        tr!("exorcism-trial-settings", games, count = delay, mistakes, seed = seed.to_string()),
        tr!("exorcism-trial-scores", mean = decimal(report.mean(), 1), median = report.median()),
    ];
    lines.extend(histogram_lines(&report.histogram));
    lines.extend(report.note_on_limits());
    let deadliest: Vec<String> = deadliest_first(report)
        .into_iter()
        .take(LISTED_CELLS)
        .map(|(at, count)| tr!("exorcism-trial-deaths-at", count, at = at.to_string()))
        .collect();
    if !deadliest.is_empty() {
        lines.push(tr!("exorcism-trial-deaths", cells = deadliest.join(", ")));
    }
    lines.join("\n")
}

/// Draws the number of games that ended with each score, as bars of `#`.
fn histogram_lines(games_by_score: &[usize]) -> Vec<String> {
    let span = games_by_score.len().div_ceil(MAX_BARS);
    let bars: Vec<usize> = games_by_score.chunks(span).map(|games| games.iter().sum()).collect();
    let longest = bars.iter().copied().max().unwrap_or(1);
    let mut lines = Vec::new();
    for (index, &games) in bars.iter().enumerate() {
        let first = index * span;
        let last = (first + span).min(games_by_score.len()) - 1;
        let scores = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let bar = "#".repeat((games * BAR_WIDTH).div_ceil(longest));
        let line = format!("{scores:>6} {:>7} {bar}", group_digits(games));
        lines.push(line.trim_end().to_owned());
    }
    lines
}
