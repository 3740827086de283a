//! The options of the `generate` command, and generating the level that they describe.

use crate::{
    analysis::{CommandLineOption, OptionValues, ValueRule, number_in},
    engine::Job,
    games::exorcism::{
        analysis::{Difficulty, Recipe, Style},
        rules::{Level, MAX_PLAYERS, PlayerCount},
    },
    grid::Size,
};

/// The values of `--style`, in the order that `--help` lists them.
const STYLES: [Style; 4] = [Style::Caves, Style::Halls, Style::Maze, Style::Arena];
/// The values of `--difficulty`, in the order that `--help` lists them.
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// Returns the options that [`generate`] reads.
pub(super) fn options() -> Vec<CommandLineOption> {
    let usual = Recipe::USUAL;
    let styles = ValueRule::OneOf(STYLES.map(Style::name).into());
    let sizes = ValueRule::Checked(|text| parse_size(text).map(drop));
    let difficulties = ValueRule::OneOf(DIFFICULTIES.map(Difficulty::name).into());
    let counts = ValueRule::Checked(|text| parse_players(text).map(drop));
    let goals = ValueRule::Checked(|text| number_in(text, Recipe::GOALS).map(drop));
    let difficulty_help = tr!("exorcism-option-difficulty");
    vec![
        CommandLineOption::new(
            "style",
            tr!("exorcism-option-value-style"),
            tr!("exorcism-option-style"),
            styles,
        )
        .with_default(usual.style.name()),
        CommandLineOption::new("size", "N", tr!("exorcism-option-size"), sizes)
            .with_default(usual.size.width),
        CommandLineOption::new(
            "difficulty",
            tr!("exorcism-option-value-difficulty"),
            difficulty_help,
            difficulties,
        )
        .with_default(usual.difficulty.name()),
        CommandLineOption::new(
            "players",
            "N",
            tr!("exorcism-option-players", most = MAX_PLAYERS),
            counts,
        )
        .with_default(usual.players.get()),
        CommandLineOption::new("goal", "N", tr!("exorcism-option-goal"), goals),
        CommandLineOption::seed(tr!("exorcism-option-level-seed"), usual.seed),
    ]
}

/// Returns the level that the options ask for, or why there is none.
pub(super) fn generate(options: &OptionValues, job: &Job) -> Result<Level, String> {
    let usual = Recipe::USUAL;
    let difficulty = options.choice("difficulty", &DIFFICULTIES, Difficulty::name);
    let recipe = Recipe {
        style: options.choice("style", &STYLES, Style::name).unwrap_or(usual.style),
        size: options.get("size").and_then(|text| parse_size(text).ok()).unwrap_or(usual.size),
        difficulty: difficulty.unwrap_or(usual.difficulty),
        players: options.number("players").and_then(PlayerCount::new).unwrap_or(usual.players),
        goal: options.number("goal"),
        seed: options.number("seed").unwrap_or(usual.seed),
    };
    recipe.generate(job).map_err(|cause| cause.to_string())
}

/// Parses the side of a square, or a width and a height with an `x` between.
fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| Recipe::SIDES.contains(side));
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (side(width), side(height)) {
        (Some(width), Some(height)) => Ok(Size::new(width, height)),
        _ => Err(tr!(
            "exorcism-option-bad-size",
            least = Recipe::SIDES.start().to_string(),
            most = Recipe::SIDES.end().to_string()
        )),
    }
}

/// Parses a number of players.
fn parse_players(text: &str) -> Result<PlayerCount, String> {
    let count = text.parse().ok().and_then(PlayerCount::new);
    count.ok_or_else(|| tr!("exorcism-option-bad-players", most = MAX_PLAYERS))
}
