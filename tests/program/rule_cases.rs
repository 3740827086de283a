//! Games worked out by a separate implementation of the rules.

use serde_json::Value;

use crate::Folder;

/// Plays each case, and compares every state with the case's own.
fn check_cases(text: &str, count: usize) {
    let folder = Folder::new();
    assert_eq!(text.lines().count(), count);
    for line in text.lines() {
        let mut case: Value = serde_json::from_str(line).unwrap();
        folder.write("a.ron", case["level"].as_str().unwrap());
        folder.write("a.moves", case["moves"].as_str().unwrap());
        // The cases of endless games leave `won` out, as none of them can be won.
        for state in case["trace"].as_array_mut().unwrap() {
            state.as_object_mut().unwrap().entry("won").or_insert(false.into());
        }
        let expected = case["trace"].as_array().unwrap();
        assert_eq!(&folder.run("run a.ron a.moves --trace").json(), expected, "{}", case["name"]);
        assert_eq!(folder.run("run a.ron a.moves").json(), expected[expected.len() - 1..]);
    }
}

#[test]
fn every_endless_game_matches_state_by_state() {
    check_cases(include_str!("../cases/rules.jsonl"), 30);
}

#[test]
fn every_game_with_a_goal_or_guards_matches_state_by_state() {
    check_cases(include_str!("../cases/goals.jsonl"), 14);
}
