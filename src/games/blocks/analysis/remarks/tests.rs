//! Tests of the choice and the truth of remarks.

use std::collections::BTreeSet;

use super::{
    Commentator, Remark, celebrations::CELEBRATIONS, jokes::JOKES, situation::Topic,
    wording::Values,
};
use crate::{
    engine::{Game, Outcome, Rng},
    games::blocks::rules::{Blocks, tests::played},
    language::Locale,
    profile::records::{GameRecord, LevelKey, Seat, test_support::finished_game},
};

/// Returns a guest's game with a score and some figures.
fn game(score: i64, figures: &[(&str, i64)]) -> GameRecord {
    let figures = figures.iter().map(|&(name, value)| (name.into(), value)).collect();
    let outcome = Outcome { score, figures, ..Outcome::default() };
    GameRecord { outcome, ..finished_game(1, &[Seat::guest()], score, None) }
}

/// Returns a win against the clock.
fn timed_win(score: i64, milliseconds: i64) -> GameRecord {
    game(
        score,
        &[("time", milliseconds), ("won", 1), ("lines", 9), ("pieces", 25), ("ticks", 1500)],
    )
}

/// Returns the game that some moves finish, on the level whose file has these fields.
fn played_game(fields: &str, moves: &str) -> GameRecord {
    GameRecord { outcome: Blocks::outcome(&played(fields, moves)), ..game(0, &[]) }
}

/// Returns a game in which squares are dropped until they reach the top.
fn quick_loss() -> GameRecord {
    played_game("sequence: \"O\", afterwards: Repeat", "drop 11")
}

fn remarks(games: &[GameRecord]) -> Vec<Remark> {
    let mut commentator = Commentator::default();
    games.iter().map(|game| commentator.remark_on(game)).collect()
}

fn key(remark: &Remark) -> &'static str {
    remark.wording.unwrap().key
}

fn text(remark: &Remark) -> String {
    remark.message().text()
}

fn last_text(games: &[GameRecord]) -> String {
    text(remarks(games).last().unwrap())
}

fn new_bests(games: &[GameRecord]) -> Vec<bool> {
    remarks(games).iter().map(|remark| remark.situation.is_new_best()).collect()
}

/// Returns how many different remarks some games get, whatever figures they name.
fn different_remarks(games: &[GameRecord]) -> usize {
    remarks(games).iter().map(key).collect::<BTreeSet<_>>().len()
}

fn wordings(topics: &[Topic]) -> Vec<&'static str> {
    topics.iter().flat_map(|topic| topic.remarks).map(|wording| wording.key).collect()
}

/// Returns games of every kind, on several levels.
fn assorted_games() -> Vec<GameRecord> {
    let mut rng = Rng::new(7);
    let mut games = Vec::new();
    for index in 0..4000 {
        let mut pick = |values: &[i64]| values[rng.below(values.len())];
        let level = index / 12;
        let ending = ["won", "ran out", "topped out", "topped out"][pick(&[0, 1, 2, 3]) as usize];
        let result = pick(&[100, 400, 980, 1000, 1000, 2500]);
        let mut figures = vec![
            (ending, 1),
            ("lines", pick(&[0, 4, 36])),
            ("pieces", pick(&[8, 100])),
            ("ticks", pick(&[600, 6000, 20_000])),
            ("quads", pick(&[0, 0, 0, 0, 1, 3])),
            ("spins", pick(&[0, 0, 0, 0, 1, 3])),
            ("combo", pick(&[0, 0, 0, 5])),
            ("drought", pick(&[5, 5, 5, 25])),
            ("holes", pick(&[2, 20])),
            ("holds", pick(&[0, 5, 70])),
            ("lines left", pick(&[4, 30])),
            ("classic", pick(&[0, 1])),
        ];
        if level % 2 == 0 {
            figures.push(if ending == "won" { ("time", result) } else { ("untimed", 1) });
        }
        let is_assisted = rng.below(20) == 0;
        games.push(GameRecord { key: LevelKey(level), is_assisted, ..game(result, &figures) });
    }
    // The remarks that fit any win are made only when nothing else stands out.
    games.extend(vec![timed_win(500, 9000); 20]);
    games
}

#[test]
fn there_are_over_a_hundred_remarks_and_no_two_are_alike() {
    let all = [wordings(JOKES), wordings(CELEBRATIONS)].concat();
    assert!(all.len() > 100, "there are {}", all.len());
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
    let values = Values::of(&remarks(&[quick_loss()])[0].situation);
    for locale in Locale::all() {
        let wordings = JOKES.iter().chain(CELEBRATIONS).flat_map(|topic| topic.remarks);
        let texts = wordings.map(|wording| locale.during(|| (wording.fill_in)(&values).text()));
        assert_eq!(BTreeSet::from_iter(texts).len(), all.len(), "{}", locale.code());
    }
}

#[test]
fn every_remark_is_made_of_some_game() {
    let made: BTreeSet<_> = remarks(&assorted_games()).iter().map(key).collect();
    let mut unmade = [wordings(JOKES), wordings(CELEBRATIONS)].concat();
    unmade.retain(|wording| !made.contains(wording));
    assert_eq!(unmade, [""; 0]);
}

#[test]
fn every_game_gets_a_short_remark_with_all_its_values() {
    for text in remarks(&assorted_games()[..1500]).iter().map(text) {
        assert!((10..=90).contains(&text.len()), "{text}");
        assert!(!text.contains('{'), "{text}");
    }
}

#[test]
fn a_remark_in_spanish_is_short_and_has_spanish_numbers() {
    Locale::of_tag("es").unwrap().during(|| {
        for text in remarks(&assorted_games()).iter().map(text) {
            assert!((10..=90).contains(&text.chars().count()), "{text}");
            assert!(!text.contains('{'), "{text}");
        }
        let text = last_text(&[timed_win(0, 9000), timed_win(0, 8650)]);
        assert!(text.starts_with("Le quitaste 0,35 segundos"), "{text}");
    });
}

#[test]
fn no_remark_is_made_twice_running() {
    for pair in remarks(&assorted_games()).windows(2) {
        assert_ne!(key(&pair[0]), key(&pair[1]));
    }
}

#[test]
fn a_new_best_is_cheered_and_no_other_game_is() {
    let cheers = wordings(CELEBRATIONS);
    for remark in remarks(&assorted_games()) {
        let (wording, situation) = (key(&remark), remark.situation);
        assert_eq!(cheers.contains(&wording), situation.is_new_best(), "{wording}");
    }
}

#[test]
fn twenty_identical_games_of_any_ending_get_at_least_twelve_remarks() {
    let failed = played_game("sequence: \"III\", afterwards: Stop, goal: Lines(1)", "drop 3");
    for game in [quick_loss(), timed_win(500, 9000), failed] {
        let count = different_remarks(&vec![game; 20]);
        assert!(count >= 12, "only {count}");
    }
}

#[test]
fn nine_quick_losses_get_nine_remarks() {
    assert_eq!(different_remarks(&vec![quick_loss(); 9]), 9);
}

#[test]
fn nine_new_bests_get_nine_remarks() {
    let scores: Vec<_> = (0..10).map(|index| game(100 + index, &[])).collect();
    let times: Vec<_> = (0..9).map(|index| timed_win(0, 9000 - index)).collect();
    assert_eq!((different_remarks(&scores), different_remarks(&times)), (10, 9));
}

#[test]
fn a_quick_loss_that_is_a_new_best_is_cheered() {
    let text = last_text(&[game(150, &[]), quick_loss()]);
    assert!(text.starts_with("Your best yet, by 50 points"), "{text}");
}

#[test]
fn a_timed_best_is_the_quickest_win_whatever_the_points() {
    let loss = game(9000, &[("untimed", 1), ("ticks", 60)]);
    let games =
        [loss.clone(), timed_win(100, 9000), timed_win(900, 9500), loss, timed_win(5, 8650)];
    assert_eq!(new_bests(&games), [false, true, false, false, true]);
    assert!(last_text(&games).starts_with("You shaved 0.35 seconds"), "{}", last_text(&games));
}

#[test]
fn a_game_with_help_neither_is_a_best_nor_stands_in_the_way_of_one() {
    let assisted = GameRecord { is_assisted: true, ..game(900, &[]) };
    assert_eq!(new_bests(&[game(100, &[]), assisted, game(200, &[])]), [false, false, true]);
}

#[test]
fn a_best_is_one_players_on_one_level() {
    let elsewhere = GameRecord { key: LevelKey(77), ..game(900, &[]) };
    let rivals = GameRecord { seats: vec![Seat::unregistered("Other")], ..game(900, &[]) };
    let games = [game(100, &[]), elsewhere, rivals, game(200, &[])];
    assert_eq!(new_bests(&games), [false, false, false, true]);
}

#[test]
fn the_remark_follows_what_happened() {
    for (last, opening) in [
        (game(990, &[]), "Only 10 points from"),
        (game(1000, &[]), "Exactly your best"),
        (game(600, &[("drought", 31)]), "31 pieces without"),
        (game(600, &[("quads", 2)]), "2 quads"),
        (game(600, &[("spins", 1)]), "One T-spin"),
        (game(600, &[("combo", 6)]), "A combo of 6"),
        (game(600, &[("holes", 14)]), "14 holes"),
        (game(600, &[("lines", 38), ("lines left", 2)]), "2 lines to go"),
        (
            game(600, &[("lines", 5), ("pieces", 30), ("ticks", 1800), ("holds", 0)]),
            "30 pieces and not",
        ),
        (game(100, &[]), "Under half"),
        (quick_loss(), "A tower in 1 second"),
    ] {
        let usual = |score| game(score, &[("lines", 9)]);
        let text = last_text(&[usual(700), usual(1000), usual(800), last]);
        assert!(text.starts_with(opening), "`{text}` should start with `{opening}`");
    }
}

#[test]
fn a_slow_win_is_called_slow_however_many_points_it_has() {
    let mut games = [9000, 8000, 7000].map(|time| timed_win(100, time)).to_vec();
    games.push(timed_win(5000, 20_000));
    assert!(last_text(&games).contains("scenic route"), "{}", last_text(&games));
}

#[test]
fn a_game_that_was_stored_without_its_holds_is_not_said_to_have_had_none() {
    let older = game(600, &[("lines", 5), ("pieces", 30), ("ticks", 1800)]);
    for text in remarks(&vec![older; 30]).iter().map(text) {
        assert!(!text.contains("hold"), "{text}");
    }
}

#[test]
fn a_games_holds_holes_and_missing_lines_are_counted() {
    let fields = "sequence: \"OIT\", goal: Lines(5), stack: [\"...#......\"]";
    let outcome = played_game(fields, "hold, hold, drop").outcome;
    let figures = ["holds", "holes", "lines left"].map(|name| outcome.figure(name));
    assert_eq!(figures, [Some(1), Some(3), Some(5)]);
}
