//! Tests of changing a script's text.

use proptest::prelude::*;

use super::{any_action, comments, script};
use crate::{
    games::exorcism::rules::{Action, script::edit},
    grid::{Direction, Orientation, tests::seeded_config},
};

const UP: Action = Action::Move(Direction::Up);
const LEFT: Action = Action::Move(Direction::Left);

#[test]
fn new_words_follow_the_layout_around_them() {
    assert_eq!(script("up 2 # go\nfire\n").with_inserted(2, &[LEFT]), "up 2 # go\nleft\nfire\n");
    assert_eq!(script("up 3; fire").with_inserted(1, &[LEFT]), "up; left; up 2; fire");
    assert_eq!(script("repeat 2 { up }").with_inserted(1, &[LEFT]), "repeat 2 { up, left }");
    assert_eq!(script("# a\nup, fire").with_inserted(0, &[LEFT]), "# a\nleft, up, fire");
}

#[test]
fn new_words_follow_the_language_and_case_around_them() {
    assert_eq!(script("Arriba").with_appended(&[UP, LEFT]), "Arriba 2\nIzquierda");
}

#[test]
fn appended_words_go_outside_a_repeat() {
    assert_eq!(script("repeat 2 { up } # a").with_appended(&[UP]), "repeat 2 { up } # a\nup\n");
}

#[test]
fn removing_a_word_leaves_no_stray_separator() {
    assert_eq!(script("up\nleft 2\nfire\n").without_word(1), "up\nfire\n");
    assert_eq!(script("up, left, fire").without_word(1), "up, fire");
    assert_eq!(script("up, left # a").without_word(1), "up # a");
    assert_eq!(script("  left # a\nup").without_word(0), "  # a\nup");
}

#[test]
fn moving_a_word_keeps_the_gaps() {
    assert_eq!(script("UP 2;  left\nfire").with_word_moved(0, 2), "left;  fire\nUP 2");
}

#[test]
fn a_word_can_move_into_a_repeat() {
    let moved = script("fire\nrepeat 2 { up; left }").with_word_moved(0, 1);
    assert_eq!(moved, "repeat 2 { up; fire; left }");
}

#[test]
fn turning_keeps_language_case_and_comments() {
    let turned = edit::turned("UP 2, Derecha # up\nlfet left fire", Orientation::CLOCKWISE);
    assert_eq!(turned, "RIGHT 2, Abajo # up\nlfet up fire");
}

/// Returns a strategy for an action, perhaps with a count, and the gap after it.
fn any_word() -> impl Strategy<Value = String> {
    let gap = "( |, |;|\n|\n  | # c\n|// d\n)";
    (any_action(), prop::option::of((gap, 1..4)), gap).prop_map(|(action, count, gap)| {
        let count = count.map_or(String::new(), |(gap, count)| format!("{gap}{count}"));
        format!("{}{count}{gap}", action.name())
    })
}

/// Returns a strategy for a script with no `repeat`.
fn any_flat_text() -> impl Strategy<Value = String> {
    prop::collection::vec(any_word(), 1..9).prop_map(|words| words.concat())
}

/// Returns a strategy for a script in which some words are in `repeat`s.
fn any_text() -> impl Strategy<Value = String> {
    let words = prop::collection::vec(any_word(), 1..3);
    let group = (words, any::<bool>()).prop_map(|(words, is_repeated)| {
        let body = words.concat();
        if is_repeated { format!("repeat 2 {{{body}}}") } else { body }
    });
    prop::collection::vec(group, 1..5).prop_map(|groups| groups.concat())
}

/// What a word means, wherever it is in the text.
#[derive(Debug, PartialEq)]
struct Meaning {
    action: Action,
    count: usize,
}

fn words(text: &str) -> Vec<Meaning> {
    let script = script(text);
    script.words().iter().map(|word| Meaning { action: word.action, count: word.count }).collect()
}

fn actions(text: &str) -> Vec<Action> {
    script(text).actions().collect()
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn inserting_changes_only_that_place(
        text in any_flat_text(),
        at: usize,
        new in prop::collection::vec(any_action(), 1..4),
    ) {
        let mut expected = actions(&text);
        let at = at % (expected.len() + 1);
        let edited = script(&text).with_inserted(at, &new);
        expected.splice(at..at, new);
        prop_assert_eq!(actions(&edited), expected);
        prop_assert_eq!(comments(&edited), comments(&text));
    }

    #[test]
    fn removing_keeps_every_comment_and_other_word(text in any_text(), index: usize) {
        let mut expected = words(&text);
        let index = index % expected.len();
        expected.remove(index);
        let edited = script(&text).without_word(index);
        prop_assert_eq!(words(&edited), expected);
        prop_assert_eq!(comments(&edited), comments(&text));
    }

    #[test]
    fn moving_keeps_every_comment_and_word(text in any_text(), from: usize, to: usize) {
        let mut expected = words(&text);
        let from = from % expected.len();
        let to = to % expected.len();
        let word = expected.remove(from);
        expected.insert(to, word);
        let edited = script(&text).with_word_moved(from, to);
        prop_assert_eq!(words(&edited), expected);
        prop_assert_eq!(comments(&edited), comments(&text));
    }

    #[test]
    fn changing_a_count_keeps_every_comment_and_other_word(
        text in any_text(),
        index: usize,
        count in 1..12usize,
    ) {
        let mut expected = words(&text);
        let index = index % expected.len();
        expected[index].count = count;
        let edited = script(&text).with_count(index, count);
        prop_assert_eq!(words(&edited), expected);
        prop_assert_eq!(comments(&edited), comments(&text));
    }

    #[test]
    fn appending_adds_only_to_the_end(text in any_text()) {
        let mut expected = actions(&text);
        expected.push(UP);
        prop_assert_eq!(actions(&script(&text).with_appended(&[UP])), expected);
    }
}
