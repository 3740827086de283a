//! Tests of replacing a range of a script's actions.

use std::ops::Range;

use proptest::prelude::*;

use super::{any_action, any_script_text, comments, script};
use crate::{games::exorcism::rules::Action, grid::tests::seeded_config};

/// Returns a text with a range of its actions replaced by those of another.
fn spliced(text: &str, range: Range<usize>, new: &str) -> String {
    let actions: Vec<Action> = script(new).actions().collect();
    script(text).spliced(range, &actions).unwrap().text().to_string()
}

#[test]
fn a_word_that_is_still_needed_keeps_its_comment() {
    let text = spliced("right 6 # top\nfire\n", 0..6, "down, right 4, up");
    assert_eq!(text, "down\nright 4 # top\nup\nfire\n");
}

#[test]
fn the_comment_of_a_removed_word_stays() {
    assert_eq!(spliced("up\nleft 2 # a\nleft\nfire", 1..4, ""), "up\n# a\nfire");
}

#[test]
fn new_words_are_in_the_language_of_those_they_replace() {
    assert_eq!(spliced("Derecha 2", 0..2, "up"), "Arriba");
}

#[test]
fn only_the_pass_concerned_is_written_out() {
    let text = spliced("repeat 5 { up, fire }", 5..6, "wait");
    assert_eq!(text, "repeat 2 { up, fire }\nup, wait\nrepeat 2 { up, fire }");
}

#[test]
fn a_pass_that_is_written_out_loses_its_indentation_and_no_comment_is_doubled() {
    let text = spliced("repeat 3 {\n  up # a\n  fire\n}\n", 1..2, "wait");
    assert_eq!(text, "up # a\nwait\nrepeat 2 {\n  up\n  fire\n}\n");
}

#[test]
fn the_same_actions_leave_a_repeat_whole() {
    assert_eq!(spliced("repeat 4 { up }", 1..3, "up 2"), "repeat 4 { up }");
}

proptest! {
    #![proptest_config(seeded_config(1000))]

    #[test]
    fn a_splice_changes_its_range_and_no_other_action_or_comment(
        text in any_script_text(),
        ends in any::<[prop::sample::Index; 2]>(),
        new in prop::collection::vec(any_action(), 0..5),
    ) {
        let before = script(&text);
        let [a, b] = ends.map(|end| end.index(before.len() + 1));
        let range = a.min(b)..a.max(b);
        let mut expected: Vec<Action> = before.actions().collect();
        expected.splice(range.clone(), new.iter().copied());
        let after = before.spliced(range, &new).unwrap();
        prop_assert_eq!(after.actions().collect::<Vec<_>>(), expected, "{}", after.text());
        prop_assert_eq!(comments(after.text()), comments(&text));
    }
}
