use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Job, Rng},
    games::exorcism::rules::{Level, State, tests::any_game},
    grid::tests::seeded,
};

fn trial(delay: usize, mistakes: usize) -> Report {
    let trial = Trial { skill: Skill { delay, mistakes }, games: 12, seed: 3 };
    trial.run(&State::new(&Level::starter()).unwrap(), &Job::default()).unwrap()
}

#[test]
fn mistakes_and_delay_each_shorten_a_game() {
    let usual = trial(1, 10).mean();
    assert!(trial(1, 50).mean() < usual && trial(12, 10).mean() < usual);
}

#[test]
fn a_trial_is_the_same_on_any_number_of_threads_and_counts_every_game() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| trial(2, 20))
    };
    let report = on(1);
    assert_eq!(report, on(3));
    let deaths: u32 = report.deaths.iter().map(|(_, count)| count).sum();
    assert_eq!((report.games(), deaths as usize + report.stopped), (12, 12));
    assert!(report.histogram.iter().filter(|&&games| games > 0).count() > 1, "the games differ");
}

#[test]
fn cancelled_work_gives_no_report() {
    let job = Job::default();
    job.cancel();
    assert_eq!(Trial::USUAL.run(&State::new(&Level::starter()).unwrap(), &job), None);
}

#[test]
fn a_room_with_one_spawn_is_farmed() {
    let farm = Farm::find(&State::new(&Level::starter()).unwrap(), &Job::default());
    assert!(farm.is_some_and(|farm| farm.rounds > 0));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_bot_plays_only_legal_inputs((level, _) in any_game(), delay in 0..4usize, mistakes in 0..60usize) {
        let (mut state, mut bot) = (State::new(&level).unwrap(), Bot::new(Skill { delay, mistakes }, Rng::new(1)));
        for _ in 0..80 {
            prop_assert!(state.is_over() || state.step(bot.choose(&state)).is_ok());
        }
    }

    #[test]
    fn a_flawless_bot_wins_a_winnable_first_round((level, _) in any_game()) {
        let (mut state, mut bot) = (State::new(&level).unwrap(), Bot::new(Skill { delay: 0, mistakes: 0 }, Rng::new(1)));
        let is_winnable = matches!(state.solve(), crate::Solution::Solved { .. });
        for _ in 0..100 {
            if state.round() == 1 && !state.is_over() {
                state.step(bot.choose(&state)).unwrap();
            }
        }
        prop_assert_eq!(state.round() == 2, is_winnable);
    }

    #[test]
    fn a_trick_that_is_reported_goes_on_winning((level, _) in any_game()) {
        let mut state = State::new(&level).unwrap();
        if let Some(farm) = Farm::find(&state, &Job::default()) {
            farm.repeated(12).into_iter().for_each(|input| state.step(input).unwrap());
            prop_assert_eq!(state.round(), farm.from_round + 12 * farm.rounds);
        }
    }
}
