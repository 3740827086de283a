//! Tests of the bot and the statistics.

use super::*;
use crate::{
    analysis::{Analysis, Report, Skill, Trial},
    engine::{Game, Job},
    formats::BuiltInLevels,
    games::blocks::rules::{
        Blocks, Ending, Goal, State,
        tests::{played, read},
    },
};

/// Scores that rise unevenly.
const RISING: [i64; 8] = [1200, 800, 2600, 2000, 4100, 3500, 5200, 4600];

/// Returns the progress that some scores show.
fn progress(scores: &[i64]) -> Progress {
    Statistics::of(scores, Metric::Points).unwrap().progress
}

#[test]
fn the_bot_wins_every_built_in_level_that_can_be_won() {
    for text in Blocks::SHIPPED {
        let level = read(text);
        let is_endless = level.goal == Goal::Endless;
        let mut state = State::new(&level, 1).unwrap();
        let mut bot = Bot::default();
        while state.ending().is_none() && (!is_endless || state.tally.lines < 30) {
            state.step(bot.choose(&state)).unwrap();
        }
        let expected = if is_endless { None } else { Some(Ending::Won) };
        assert_eq!(state.ending(), expected, "{}", level.name);
    }
}

#[test]
fn the_statistics_of_a_known_history() {
    let statistics = Statistics::of(&RISING, Metric::Points).unwrap();
    assert_eq!(statistics.games, 8);
    assert_eq!(statistics.mean, 3000.0);
    assert_eq!(statistics.median, 3050.0);
    assert_eq!(statistics.best, 5200);
    assert!((statistics.slope - 25_300.0 / 42.0).abs() < 1e-9, "{}", statistics.slope);
}

#[test]
fn a_steep_slope_is_a_trend() {
    let mut falling = RISING;
    falling.reverse();
    assert_eq!(progress(&RISING), Progress::Improving);
    assert_eq!(progress(&falling), Progress::Worsening);
}

#[test]
fn scattered_or_level_scores_are_steady() {
    assert_eq!(progress(&[500, 900, 100, 800, 300, 700, 200, 2000]), Progress::Steady);
    assert_eq!(progress(&[7; 9]), Progress::Steady);
}

#[test]
fn a_trend_needs_eight_games() {
    assert_eq!(progress(&RISING[..5]), Progress::TooFew(3));
}

#[test]
fn no_scores_give_no_statistics() {
    assert_eq!(Statistics::of(&[], Metric::Points), None);
}

#[test]
fn the_best_time_is_the_lowest() {
    assert_eq!(Statistics::of(&RISING, Metric::Time).unwrap().best, 800);
}

#[test]
fn rising_times_are_getting_worse() {
    assert_eq!(Statistics::of(&RISING, Metric::Time).unwrap().progress, Progress::Worsening);
}

#[test]
fn the_pace_is_the_pieces_placed_in_each_second() {
    let pace = |moves| Pace::of_state(&played("", moves)).to_string();
    assert_eq!(["", "drop 3, wait 117"].map(pace), ["0.00", "1.50"]);
}

#[test]
fn every_milestone_and_fact_has_a_source() {
    let milestones = lore::MILESTONES.iter().map(|milestone| milestone.source);
    for source in milestones.chain(lore::FACTS.map(|fact| fact.source)) {
        assert!(source.starts_with("https://"), "{source}");
    }
}

/// Returns the report of the usual trial at a skill, on a built-in level.
fn simulated(name: &str, skill: Skill) -> Report {
    let mut levels = Blocks::SHIPPED.iter().map(|text| read(text));
    let level = levels.find(|level| &*level.name == name).unwrap();
    (Blocks::SIMULATION.unwrap().run)(Trial::usual(skill), &level, &Job::default()).unwrap()
}

#[test]
fn a_better_player_digs_out_sooner() {
    let steps = [Skill::Expert, Skill::Average, Skill::Beginner]
        .map(|skill| simulated("Excavation", skill).usual_steps());
    assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
}

#[test]
fn a_beginner_often_overlooks_the_way_to_win_a_long_puzzle() {
    let wins =
        [Skill::Beginner, Skill::Expert].map(|skill| simulated("Spring cleaning", skill).won());
    assert_eq!(wins, [2, 10]);
}

#[test]
fn a_simulated_game_is_played_again_exactly() {
    let level = read(Blocks::SHIPPED.iter().find(|text| text.contains("Excavation")).unwrap());
    let trial = Trial::usual(Skill::Beginner);
    let repeat = Blocks::SIMULATION.unwrap().repeat;
    let (setup, inputs) = repeat(trial, &level, 4, &Job::default()).unwrap();
    let mut state = Blocks::start(&level, setup).unwrap();
    for &input in &inputs {
        state.step(input).unwrap();
    }
    let reported = &simulated("Excavation", Skill::Beginner).games[4];
    assert_eq!((inputs.len(), Blocks::outcome(&state).score), (reported.steps, reported.score));
}
