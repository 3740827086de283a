//! Tests of the bots, their trials and the search for farming tricks.

use proptest::prelude::*;
use rayon::ThreadPoolBuilder;

use super::*;
use crate::{
    engine::{Job, Rng},
    games::exorcism::{
        analysis::Solution,
        rules::{Level, State, tests::any_game},
    },
    grid::tests::seeded_config,
};

/// The number of games in each of these tests' trials.
const GAMES: usize = 12;
/// A skill at which games are short and differ from one another.
const CLUMSY: Skill = Skill { delay: 2, mistakes: 20 };

fn starter_game() -> State {
    State::new(&Level::starter()).unwrap()
}

fn report(skill: Skill) -> Report {
    Trial { skill, games: GAMES, seed: 3 }.run(&starter_game(), &Job::default()).unwrap()
}

#[test]
fn mistakes_and_delay_each_shorten_a_game() {
    let skill = Skill { delay: 1, mistakes: 10 };
    let usual = report(skill).mean();
    let careless = report(Skill { mistakes: 50, ..skill }).mean();
    assert!(careless < usual, "{careless} against {usual}");
    let slow = report(Skill { delay: 12, ..skill }).mean();
    assert!(slow < usual, "{slow} against {usual}");
}

#[test]
fn a_trial_is_the_same_on_any_number_of_threads() {
    let report_on = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| report(CLUMSY))
    };
    assert_eq!(report_on(1), report_on(3));
}

#[test]
fn a_trial_counts_every_game() {
    let report = report(CLUMSY);
    assert_eq!(report.games(), GAMES);
    let deaths: u32 = report.deaths.iter().map(|(_, count)| count).sum();
    assert_eq!(deaths as usize + report.stopped, GAMES);
}

#[test]
fn the_games_of_a_trial_differ() {
    let histogram = report(CLUMSY).histogram;
    let different_scores = histogram.iter().filter(|&&games| games > 0).count();
    assert!(different_scores > 1, "{histogram:?}");
}

#[test]
fn cancelled_work_gives_no_report() {
    let job = Job::default();
    job.cancel();
    assert_eq!(Trial::USUAL.run(&starter_game(), &job), None);
}

#[test]
fn a_room_with_one_spawn_is_farmed() {
    let farm = Farm::find(&starter_game(), &Job::default()).expect("there is a trick");
    assert_ne!(farm.rounds, 0);
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn a_bot_plays_only_legal_inputs(
        (level, _) in any_game(),
        delay in 0..4usize,
        mistakes in 0..60usize,
    ) {
        let mut state = State::new(&level).unwrap();
        let mut bot = Bot::new(Skill { delay, mistakes }, Rng::new(1));
        for _ in 0..80 {
            if state.is_over() {
                break;
            }
            prop_assert_eq!(state.step(bot.choose(&state)), Ok(()));
        }
    }

    #[test]
    fn a_flawless_bot_wins_a_winnable_first_round((level, _) in any_game()) {
        let mut state = State::new(&level).unwrap();
        let mut bot = Bot::new(Skill { delay: 0, mistakes: 0 }, Rng::new(1));
        let is_winnable = matches!(state.solve(), Solution::Solved { .. });
        while state.round() == 1 && state.steps() < 100 && !state.is_over() {
            state.step(bot.choose(&state)).unwrap();
        }
        prop_assert_eq!(state.round() == 2, is_winnable);
    }

    #[test]
    fn a_trick_that_is_reported_goes_on_winning((level, _) in any_game()) {
        let mut state = State::new(&level).unwrap();
        if let Some(farm) = Farm::find(&state, &Job::default()) {
            for input in farm.repeated(12) {
                state.step(input).unwrap();
            }
            prop_assert_eq!(state.round(), farm.from_round + 12 * farm.rounds);
        }
    }
}
