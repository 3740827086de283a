//! Tests of the search for mates.

use serde_json::{Value, json};

use crate::{
    analysis::Solvable,
    engine::Job,
    games::chess::{
        analysis::{USUAL_MATE_LENGTH, find_mate, solving::MateAnswer},
        rules::{Chess, Language, State, tests::played},
    },
};

/// Paul Morphy's problem: White mates in 2, and only by Ra6.
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

/// Returns what `solve --json` prints for a state.
fn solved(state: &State) -> Value {
    let finding = find_mate(state, USUAL_MATE_LENGTH, &Job::default()).unwrap();
    Chess::verdict(state, &MateAnswer { finding, language: Language::English }).json
}

/// Returns what `solve --json` prints for a position, after some moves.
fn solved_after(fen: &str, moves: &str) -> Value {
    solved(&played(fen, moves).unwrap())
}

/// Returns the cases that python-chess worked out, each as its FEN and the expected keys.
fn cases() -> impl Iterator<Item = (String, Value)> {
    include_str!("../../../../../tests/cases/mates.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (case["fen"].as_str().unwrap().to_owned(), case)
    })
}

#[test]
fn mates_match_those_of_a_separate_implementation() {
    for (fen, expected) in cases() {
        let found = solved_after(&fen, "");
        for key in ["mate_in", "mated_in", "first_moves"] {
            assert_eq!(found[key], expected[key], "{key} of {fen}");
        }
    }
}

#[test]
fn the_line_of_a_mate_is_as_long_as_the_mate_and_ends_in_it() {
    for (fen, expected) in cases() {
        let plies = match (expected["mate_in"].as_u64(), expected["mated_in"].as_u64()) {
            (Some(length), _) => 2 * length - 1,
            (None, Some(length)) => 2 * length,
            (None, None) => continue,
        };
        let found = solved_after(&fen, "");
        let words = found["moves"].as_str().unwrap().split(' ');
        let moves: Vec<&str> = words.filter(|word| !word.ends_with('.')).collect();
        assert_eq!(moves.len() as u64, plies, "{fen}");
        assert_eq!(played(&fen, &moves.join(" ")).unwrap().check_mark(), "#", "{fen}");
    }
}

#[test]
fn an_only_first_move_is_named() {
    let found = solved_after(MORPHY, "");
    assert_eq!(found["message"], "White mates in 2. Ra6 is the only first move");
    assert_eq!(found["unique"], true);
}

#[test]
fn several_first_moves_are_listed() {
    let found = solved_after("6k1/5ppp/8/8/8/8/8/RR2K3 w", "");
    assert_eq!(found["message"], "White mates in 1. 2 first moves do it: Ra8# and Rb8#");
    assert_eq!(found["unique"], false);
}

#[test]
fn a_mate_against_the_side_to_move_is_not_its_own() {
    let found = solved_after(MORPHY, "Ra6");
    assert_eq!(found["message"], "White mates in 1, whatever Black plays");
    assert_eq!([&found["result"], &found["mate_in"]], [&json!("impossible"), &Value::Null]);
}

#[test]
fn the_fifty_move_rule_can_come_before_a_mate() {
    let mate_at = |clock| solved_after(&format!("{MORPHY} {clock} 80"), "")["mate_in"].clone();
    assert_eq!([mate_at(97), mate_at(98)], [json!(2), Value::Null]);
}

#[test]
fn a_third_repetition_can_come_before_a_mate() {
    // The position after Ra6 has stood twice, so Ra6 would now draw.
    let found = solved_after(MORPHY, "Ra6 Bc7 Ra1 Bb8 Ra6 Bc7 Ra2 Bb8");
    assert_eq!(solved_after("kbK5/pp6/1P6/8/8/8/R7/8 w", "")["first_moves"], json!(["Ra6"]));
    assert_ne!(found["mate_in"], 2);
}

#[test]
fn a_game_that_is_over_has_no_mate() {
    let found = solved_after(MORPHY, "Ra6 bxa6 b7");
    assert_eq!([&found["result"], &found["mate_in"]], [&json!("impossible"), &Value::Null]);
}

#[test]
fn a_cancelled_search_claims_nothing() {
    let job = Job::default();
    job.cancel();
    assert_eq!(find_mate(&played(MORPHY, "").unwrap(), USUAL_MATE_LENGTH, &job), None);
}
