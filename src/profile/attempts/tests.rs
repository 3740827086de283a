//! Telling players and versions apart, and adding their attempts up.

use std::{collections::BTreeSet, sync::Arc};

use super::{AttemptFile, AttemptLibrary, CheckedAttempt, Figures, KnownLevel, PlayedVersion};
use crate::{
    engine::Checksum,
    formats::attempts::{Attempt, Ending, PlayedLevel},
    profile::records::LevelKey,
};

fn level(key: i64, name: &str) -> KnownLevel {
    KnownLevel::new("a", LevelKey(key), name)
}

/// Returns an attempt on a level. Two are the same game if they have as many steps.
fn attempt_on(known: KnownLevel, id: u32, ending: Ending, steps: usize) -> Arc<CheckedAttempt> {
    let file = PlayedLevel { game: "a".into(), rules: 1, text: String::new() };
    let checksum = Checksum(steps as u64);
    Arc::new(CheckedAttempt {
        level: Arc::new(PlayedVersion {
            known,
            file,
            par: None,
            must_be_won: true,
            has_deaths: true,
        }),
        record: Attempt { id, ending, seed: 0, steps, shared: 0, checksum, inputs: String::new() },
        deaths: (ending == Ending::Lost).into(),
        is_given_up: !ending.is_game_over(),
        winning_steps: (ending == Ending::Won).then_some(steps),
        length: "".into(),
        summary: "".into(),
    })
}

/// Returns a file of attempts on level 1, each given by its id, its ending and its steps.
fn file(attempts: &[(u32, Ending, usize)]) -> AttemptFile {
    let attempts =
        attempts.iter().map(|&(id, ending, steps)| attempt_on(level(1, "Hall"), id, ending, steps));
    AttemptFile { name: "f".into(), is_replay: false, dropped: 0, attempts: attempts.collect() }
}

fn replay(steps: usize) -> AttemptFile {
    AttemptFile { is_replay: true, ..file(&[(0, Ending::Won, steps)]) }
}

/// Returns the players, the wins and the attempts given up on level 1, once some files are loaded.
fn counts(files: Vec<AttemptFile>) -> (usize, usize, usize) {
    let library = AttemptLibrary::default().with(files);
    let group = library.on_level(&level(1, "Hall"), &BTreeSet::new()).current.unwrap();
    (group.figures.players, group.figures.wins, group.figures.given_up)
}

/// Returns how many earlier versions a level has, of one that was played as 1, "Hall".
fn earlier_versions(now: &KnownLevel, past_keys: &[LevelKey]) -> usize {
    let library = AttemptLibrary::default().with(vec![replay(3)]);
    library.on_level(now, &past_keys.iter().copied().collect()).earlier.len()
}

#[test]
fn the_figures_count_players_apart_from_attempts() {
    let winner = file(&[(1, Ending::Lost, 2), (2, Ending::Won, 9), (3, Ending::Won, 4)]);
    let quitter = file(&[(4, Ending::Lost, 2), (5, Ending::Left, 1)]);
    let library = AttemptLibrary::default().with(vec![winner, quitter]);
    let group = library.on_level(&level(1, ""), &BTreeSet::new()).current.unwrap();
    let winning_steps = vec![4, 9];
    let expected = Figures {
        players: 2,
        winners: 1,
        quitters: 1,
        wins: 2,
        deaths: 2,
        given_up: 1,
        winning_steps,
    };
    assert_eq!(group.figures, expected);
}

#[test]
fn the_median_of_an_even_number_of_wins_lies_between_the_middle_two() {
    let figures = Figures { winning_steps: vec![3, 4, 9, 20], ..Figures::default() };
    assert_eq!(figures.steps_against(Some(3)).unwrap(), "best 3, median 6.5, par 3");
}

#[test]
fn two_players_who_win_by_the_same_moves_are_two() {
    assert_eq!(counts(vec![file(&[(1, Ending::Won, 3)]), file(&[(2, Ending::Won, 3)])]), (2, 2, 0));
}

#[test]
fn two_games_that_have_one_id_by_chance_are_two() {
    assert_eq!(counts(vec![file(&[(1, Ending::Won, 3)]), file(&[(1, Ending::Won, 4)])]), (2, 2, 0));
}

#[test]
fn a_later_file_finishes_an_earlier_ones_attempt_in_either_order() {
    let earlier = || file(&[(1, Ending::Unfinished, 2)]);
    let later = || file(&[(1, Ending::Won, 3)]);
    assert_eq!(counts(vec![earlier(), later()]), (1, 1, 0));
    assert_eq!(counts(vec![later(), earlier()]), (1, 1, 0));
}

#[test]
fn a_file_that_overlaps_two_others_makes_one_player_of_all_three() {
    let [first, second] = [(1, Ending::Won, 3), (2, Ending::Won, 4)];
    assert_eq!(counts(vec![file(&[first]), file(&[second]), file(&[first, second])]), (1, 2, 0));
}

#[test]
fn a_replay_counts_once_however_it_comes_again() {
    assert_eq!(counts(vec![replay(3), replay(3)]), (1, 1, 0));
    assert_eq!(counts(vec![replay(3), file(&[(1, Ending::Won, 3)])]), (1, 1, 0));
}

#[test]
fn different_replays_are_different_players() {
    assert_eq!(counts(vec![replay(3), replay(4)]), (2, 2, 0));
}

#[test]
fn an_edited_level_knows_its_earlier_version_by_its_name() {
    assert_eq!(earlier_versions(&level(2, " Hall "), &[]), 1);
}

#[test]
fn an_edited_and_renamed_level_knows_its_earlier_version_only_by_a_past_key() {
    assert_eq!(earlier_versions(&level(2, "Nave"), &[]), 0);
    assert_eq!(earlier_versions(&level(2, "Nave"), &[LevelKey(1)]), 1);
}

#[test]
fn a_namesake_in_another_game_is_no_version() {
    assert_eq!(earlier_versions(&KnownLevel { game: "b", ..level(2, "Hall") }, &[]), 0);
}
