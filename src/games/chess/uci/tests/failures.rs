//! Tests of engines that hang, die, flood or talk nonsense.

use std::time::Duration;

use super::script::{BINARY, DIES, FLOOD, START, Script, outcome, search_after};
use crate::games::chess::uci::EngineLevel;

/// The time between two polls.
const STEP: Duration = Duration::from_millis(10);

/// Returns what comes of asking an engine with these replies for its move in a position.
fn outcome_in(fen: &str, replies: &[(&'static str, &str)]) -> Result<String, String> {
    let search = search_after(fen, "", EngineLevel::One.effort());
    outcome(&mut Script::new(replies).asked(search), STEP)
}

/// Returns the message about an engine with these replies.
fn message(replies: &[(&'static str, &str)]) -> String {
    outcome_in(START, replies).unwrap_err()
}

#[test]
fn an_engine_that_hangs_at_the_start_may_be_no_engine() {
    let expected = "Fake did not answer “uci” in 0.5 s. It may not be a UCI engine.";
    assert_eq!(message(&[("uci", "")]), expected);
}

#[test]
fn an_engine_that_hangs_at_isready_is_reported() {
    assert_eq!(message(&[("isready", "")]), "Fake did not answer “isready” in 0.5 s.");
}

#[test]
fn an_engine_that_hangs_in_a_search_and_ignores_stop_is_reported() {
    assert_eq!(message(&[]), "Fake gave no move, even when it was told to stop.");
}

#[test]
fn an_engine_that_overruns_but_obeys_stop_makes_its_move() {
    assert_eq!(outcome_in(START, &[("stop", "bestmove g1f3")]), Ok("g1f3".into()));
}

#[test]
fn an_engine_that_dies_at_any_point_is_reported_with_its_status() {
    for command in ["uci", "isready", "go", "stop"] {
        assert_eq!(message(&[(command, DIES)]), "Fake stopped running (exit status: 3).");
    }
}

#[test]
fn what_a_dying_engine_said_last_is_quoted() {
    let said = message(&[("go", &format!("info string no network file\n{DIES}"))]);
    assert!(said.ends_with("It last printed “no network file”."), "{said}");
}

#[test]
fn a_flood_is_cut_off() {
    let expected = "Fake printed more than 20,000 lines without giving an answer.";
    assert_eq!(message(&[("go", FLOOD)]), expected);
}

#[test]
fn bytes_that_are_not_text_are_named_when_no_answer_comes() {
    let said = message(&[("uci", BINARY)]);
    assert!(said.ends_with("It printed bytes that are not UTF-8 text."), "{said}");
}

#[test]
fn garbage_in_place_of_a_move_is_quoted_but_cut_short() {
    let said = message(&[("go", &"moo ".repeat(1000))]);
    assert!(said.contains("It last printed “moo moo"), "{said}");
    assert!(said.len() < 200, "{said}");
}

#[test]
fn noise_before_a_good_answer_is_passed_over() {
    let reply = format!("{BINARY}\n\nmoo\ninfo score cp x pv\n \tbestmove  e2e4 ponder e7e5");
    assert_eq!(outcome_in(START, &[("go", &reply)]), Ok("e2e4".into()));
}

#[test]
fn a_move_that_is_not_legal_is_refused_by_name() {
    for word in ["e2e5", "e7e5", "e2e4q", "e2e4e5", "e1g1", "é2e4", "resign"] {
        let expected = format!("Fake answered “{word}”, which is not a legal move here.");
        assert_eq!(message(&[("go", &format!("bestmove {word}"))]), expected);
    }
}

#[test]
fn no_move_in_a_position_that_has_one_is_refused() {
    for reply in ["bestmove (none)", "bestmove 0000", "bestmove"] {
        assert_eq!(
            message(&[("go", reply)]),
            "Fake said that it has no move, though there is one."
        );
    }
}

#[test]
fn a_promotion_with_no_piece_is_not_guessed_at() {
    let said = outcome_in("7k/P7/8/8/8/8/8/K7 w - - 0 1", &[("go", "bestmove a7a8")]);
    assert_eq!(said, Err("Fake answered “a7a8”, which is not a legal move here.".into()));
}

#[test]
fn an_engine_without_chess960_is_not_given_such_a_position() {
    let said = outcome_in("7k/8/8/8/8/8/8/1K2R3 w K - 0 1", &[("uci", "uciok")]).unwrap_err();
    assert!(said.starts_with("Fake does not play Chess960"), "{said}");
}
