//! Tests of reading scripts and moves files.

use proptest::prelude::*;

use super::{any_action, script};
use crate::{
    games::exorcism::rules::{
        Action, Input,
        script::{MAX_ACTIONS, Moves, Script, write_moves},
    },
    grid::tests::seeded_config,
};

/// Returns the names of a script's actions, in the order of play.
fn expanded(text: &str) -> String {
    script(text).actions().map(Action::name).collect::<Vec<_>>().join(" ")
}

fn error(text: &str) -> String {
    Script::parse(&text.into()).unwrap_err().to_string()
}

#[track_caller]
fn assert_error_mentions(text: &str, expected: &str) {
    let error = error(text);
    assert!(error.contains(expected), "`{error}` does not mention `{expected}`");
}

#[test]
fn every_spelling_and_separator_is_read() {
    let text = "UP 2;Shoot\u{a0}izquierda,,nada // up\r\npasar#x";
    assert_eq!(expanded(text), "up up fire left wait wait");
}

#[test]
fn repeats_nest() {
    assert_eq!(expanded("Repeat 2{up repeat 2 {fire}}left 0"), "up fire fire up fire fire");
}

#[test]
fn a_comment_may_stand_between_an_action_and_its_count() {
    assert_eq!(expanded("up # two\n 2"), "up up");
}

#[test]
fn an_unknown_word_is_located_and_gets_advice() {
    assert_eq!(error("# ñ\nup, rigth 2"), "2:5: unknown word `rigth`; did you mean `right`?");
    assert_eq!(error("left2"), "1:1: unknown word `left2`; did you mean `left 2`?");
    assert_eq!(error("up -1"), "1:4: unknown word `-1`; a count is a whole number, with no sign");
}

#[test]
fn braces_must_match() {
    assert_eq!(error("up\nrepeat 2 { up"), "2:1: this `repeat` has no closing `}`");
    assert_eq!(error("up }"), "1:4: this `}` closes no `repeat`");
}

#[test]
fn a_repeat_needs_a_count() {
    assert_error_mentions("repeat { up }", "needs a count");
}

#[test]
fn a_count_must_follow_an_action() {
    assert_error_mentions("up 2 3", "must follow an action");
}

#[test]
fn a_ghost_script_cannot_have_labels() {
    assert_error_mentions("p1: up", "only a moves file");
}

#[test]
fn the_limit_on_actions_is_exact() {
    assert_eq!(script("repeat 1000 { up 100 }").len(), MAX_ACTIONS);
    assert_error_mentions("repeat 1000 { up 100 } up", "limit of 100,000 actions");
    assert_error_mentions("up 99999999999999999999999", "limit of 100,000 actions");
}

#[test]
fn the_limit_on_nesting_is_exact() {
    let nested = |depth| format!("{}up{}", "repeat 1 {".repeat(depth), "}".repeat(depth));
    assert_eq!(expanded(&nested(64)), "up");
    assert_error_mentions(&nested(65), "limit of 64");
}

#[test]
fn huge_repeats_of_nothing_cost_nothing() {
    let text = "repeat 99999999999 { repeat 99999999999 { up 0 } } repeat 0 { up 999999999999 }";
    assert_eq!(expanded(text), "");
}

#[test]
fn the_limit_on_a_moves_file_is_exact() {
    assert_eq!(Moves::parse("wait 10000000").err(), None);
    let error = Moves::parse("wait 10000001").err().unwrap();
    assert!(error.cause.contains("10,000,000"), "{error}");
}

#[test]
fn a_label_lasts_until_the_next_one_in_the_text() {
    let inputs = Moves::parse("repeat 2 { up P2: left } fire").unwrap().inputs();
    let actors: Vec<_> = inputs.filter_map(Input::actor).collect();
    assert_eq!(actors, [0, 1, 0, 1, 1]);
}

fn any_input() -> impl Strategy<Value = Input> {
    (0..3usize, any_action()).prop_map(|(player, action)| Input::new(player, action))
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn written_moves_read_back(inputs in prop::collection::vec(any_input(), 0..80)) {
        let read: Vec<Input> = Moves::parse(&write_moves(&inputs)).unwrap().inputs().collect();
        prop_assert_eq!(read, inputs);
    }

    #[test]
    fn any_error_points_into_its_text(text in "(up|repeat|p1|[0-9{}:#/, \nñ-]|\\PC){0,16}") {
        if let Err(error) = Script::parse(&text.as_str().into()) {
            let at_fault = text.get(error.bytes.clone());
            prop_assert!(at_fault.is_some_and(|part| !part.is_empty()), "{:?}", error);
        }
    }
}
