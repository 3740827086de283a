//! Tests of the lapses, and of the verdicts and ratings that reports give.

use super::{Ending, Failure, Lapses, PlayedGame, Rating, Report, Reserve, Skill, Spot};
use crate::language::Phrase;

fn health(amount: u32) -> Ending {
    Ending::Won(Some(Reserve { amount, unit: Phrase::of_key("health") }))
}

/// Returns a report of games, each given by its ending and its seconds.
fn report(games: &[(Ending, usize)]) -> Report {
    let game = |&(ending, seconds): &(Ending, usize)| PlayedGame {
        ending,
        steps: seconds * 60,
        score: seconds as i64 * 100,
        failures: Vec::new(),
    };
    Report { skill: Skill::Average, is_endless: false, games: games.iter().map(game).collect() }
}

fn rating(report: &Report) -> f64 {
    Rating::of_reports([report]).value()
}

/// Returns how many steps old each input is that a skill gives, when the best one is the step's
/// number.
fn staleness(skill: Skill) -> Vec<usize> {
    let mut lapses = Lapses::new(skill, 7);
    (0..20_000).map(|step| step - lapses.blur(|| step)).collect()
}

#[test]
fn the_verdict_has_the_medians_of_the_wins_alone() {
    let games = [
        (health(10), 50),
        (health(90), 58),
        (Ending::Lost(Phrase::of_key("starves")), 2),
        (health(40), 99),
    ];
    assert_eq!(report(&games).verdict(), "The bot wins 3 of 4, in 0:58, with 40 health");
}

#[test]
fn with_no_win_the_verdict_says_how_long_the_bot_lasts() {
    let lost = report(&[(Ending::Lost(Phrase::of_key("starves")), 61)]);
    assert_eq!(lost.verdict(), "The bot wins 0 of 1, and lasts 1:01");
}

#[test]
fn an_endless_level_is_judged_by_time_and_score() {
    let endless = Report { is_endless: true, ..report(&[(Ending::Stopped, 600)]) };
    assert_eq!(endless.verdict(), "The bot lasts 10:00 or more, and scores 60,000");
}

#[test]
fn the_commonest_cause_of_loss_comes_first() {
    let [rare, common] =
        [Ending::Lost(Phrase::of_key("drowns")), Ending::Lost(Phrase::of_key("starves"))];
    let games = [(rare, 1), (common, 1), (common, 1), (Ending::Stopped, 600)];
    let expected =
        ["It starves in 2 games", "It drowns in 1 game", "It is still playing 1 game at 10:00"];
    assert_eq!(report(&games).shortfalls(), expected);
}

#[test]
fn ratings_run_from_1_for_easy_wins_to_10_for_losses() {
    assert_eq!(rating(&report(&[(health(100), 5)])), 1.0);
    assert_eq!(
        rating(&report(&[(health(100), 5), (Ending::Lost(Phrase::of_key("starves")), 5)])),
        5.5
    );
    assert_eq!(rating(&report(&[(Ending::Stopped, 600)])), 10.0);
}

#[test]
fn setbacks_raise_the_rating_of_a_win() {
    let mut hurt = report(&[(health(10), 5)]);
    hurt.games[0].failures = vec![Failure { spot: Spot::default(), step: 1, is_loss: false }; 5];
    assert_eq!(rating(&hurt), 2.1);
}

#[test]
fn an_endless_level_rates_by_how_soon_it_is_lost() {
    let lasting = |seconds| Report {
        is_endless: true,
        ..report(&[(Ending::Lost(Phrase::of_key("a")), seconds)])
    };
    assert_eq!([60, 300].map(|seconds| rating(&lasting(seconds))), [9.1, 5.5]);
}

#[test]
fn a_better_player_acts_on_fresher_choices() {
    let totals = [Skill::Expert, Skill::Average, Skill::Beginner]
        .map(|skill| staleness(skill).iter().sum::<usize>());
    assert!(totals.is_sorted_by(|a, b| 2 * a < *b), "{totals:?}");
}

#[test]
fn between_lapses_an_input_is_late_by_the_skills_delay() {
    assert_eq!(staleness(Skill::Average)[100..].iter().min(), Some(&3));
}
