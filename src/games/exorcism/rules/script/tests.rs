use proptest::prelude::*;

use super::{lexer::Kind, *};
use crate::{
    games::exorcism::rules::Input,
    grid::{Direction, Orientation, tests::seeded},
};

const UP: Action = Action::Move(Direction::Up);
const LEFT: Action = Action::Move(Direction::Left);

fn script(text: &str) -> Script {
    Script::parse(&text.into()).unwrap()
}

fn words(text: &str) -> String {
    script(text).actions().map(Action::name).collect::<Vec<_>>().join(" ")
}

fn error(text: &str) -> String {
    Script::parse(&text.into()).unwrap_err().to_string()
}

#[test]
fn reads_every_spelling_and_separator() {
    assert_eq!(
        words("UP 2;Shoot\u{a0}izquierda,,nada // up\r\npasar#x"),
        "up up fire left wait wait"
    );
    assert_eq!(words("Repeat 2{up repeat 2 {fire}}left 0"), "up fire fire up fire fire");
    assert_eq!(words("up # two\n 2"), "up up");
}

#[test]
fn errors_say_where_and_what() {
    assert_eq!(error("# ñ\nup, rigth 2"), "2:5: unknown word `rigth`; did you mean `right`?");
    assert_eq!(error("left2"), "1:1: unknown word `left2`; did you mean `left 2`?");
    assert_eq!(error("up -1"), "1:4: unknown word `-1`; a count is a whole number, with no sign");
    assert_eq!(error("up\nrepeat 2 { up"), "2:1: this `repeat` has no closing `}`");
    assert_eq!(error("up }"), "1:4: this `}` closes no `repeat`");
    assert!(error("repeat { up }").contains("needs a count"));
    assert!(error("up 2 3").contains("must follow an action"));
    assert!(error("p1: up").contains("only a moves file"));
}

#[test]
fn limits_are_exact_and_cost_nothing_to_pass() {
    assert_eq!(script("repeat 1000 { up 100 }").len(), MAX_ACTIONS);
    for text in ["repeat 1000 { up 100 } up", "up 99999999999999999999999"] {
        assert!(error(text).contains("limit of 100,000 actions"));
    }
    let nested = |depth| format!("{}up{}", "repeat 1 {".repeat(depth), "}".repeat(depth));
    assert_eq!(words(&nested(64)), "up");
    assert!(error(&nested(65)).contains("limit of 64"));
    assert_eq!(
        words("repeat 99999999999 { repeat 99999999999 { up 0 } } repeat 0 { up 999999999999 }"),
        ""
    );
    assert!(Moves::parse("wait 10000000").is_ok());
    assert!(Moves::parse("wait 10000001").is_err_and(|error| error.cause.contains("10,000,000")));
}

#[test]
fn a_label_lasts_until_the_next_one_in_the_text() {
    let inputs = Moves::parse("repeat 2 { up P2: left } fire").unwrap().inputs();
    let actors: Vec<_> = inputs.filter_map(Input::actor).collect();
    assert_eq!(actors, [0, 1, 0, 1, 1]);
}

#[test]
fn new_words_follow_the_layout_around_them() {
    assert_eq!(script("up 2 # go\nfire\n").with_inserted(2, &[LEFT]), "up 2 # go\nleft\nfire\n");
    assert_eq!(script("up 3; fire").with_inserted(1, &[LEFT]), "up; left; up 2; fire");
    assert_eq!(script("Arriba").with_appended(&[UP, LEFT]), "Arriba 2\nIzquierda");
    assert_eq!(script("repeat 2 { up }").with_inserted(1, &[LEFT]), "repeat 2 { up, left }");
    assert_eq!(script("repeat 2 { up } # a").with_appended(&[UP]), "repeat 2 { up } # a\nup\n");
    assert_eq!(script("# a\nup, fire").with_inserted(0, &[LEFT]), "# a\nleft, up, fire");
}

#[test]
fn removing_and_moving_words_leaves_no_litter() {
    assert_eq!(script("up\nleft 2\nfire\n").without_word(1), "up\nfire\n");
    assert_eq!(script("up, left, fire").without_word(1), "up, fire");
    assert_eq!(script("up, left # a").without_word(1), "up # a");
    assert_eq!(script("  left # a\nup").without_word(0), "  # a\nup");
    assert_eq!(script("UP 2;  left\nfire").with_word_moved(0, 2), "left;  fire\nUP 2");
    assert_eq!(
        script("fire\nrepeat 2 { up; left }").with_word_moved(0, 1),
        "repeat 2 { up; fire; left }"
    );
}

#[test]
fn turning_keeps_language_case_and_comments() {
    let turned = edit::turned("UP 2, Derecha # up\nlfet left fire", Orientation::CLOCKWISE);
    assert_eq!(turned, "RIGHT 2, Abajo # up\nlfet up fire");
}

fn any_action() -> impl Strategy<Value = Action> {
    prop::sample::select(Action::ALL.to_vec())
}

fn any_text(repeats: bool) -> impl Strategy<Value = String> {
    let gap = "( |, |;|\n|\n  | # c\n|// d\n)";
    let word =
        (any_action(), prop::option::of((gap, 1..4)), gap).prop_map(|(action, count, gap)| {
            let count = count.map_or(String::new(), |(gap, count)| format!("{gap}{count}"));
            format!("{}{count}{gap}", action.name())
        });
    let item =
        (prop::collection::vec(word, 1..3), any::<bool>()).prop_map(move |(words, repeat)| {
            if repeats && repeat {
                format!("repeat 2 {{{}}}", words.concat())
            } else {
                words.concat()
            }
        });
    prop::collection::vec(item, 1..5).prop_map(|items| items.concat())
}

fn comments(text: &str) -> Vec<&str> {
    lexer::tokens(text)
        .filter(|token| token.kind == Kind::Comment)
        .map(|token| &text[token.bytes])
        .collect()
}

fn runs(script: &Script) -> Vec<(Action, usize)> {
    script.words().iter().map(|word| (word.action, word.count)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn inserting_changes_only_that_place(text in any_text(false), at: usize, new in prop::collection::vec(any_action(), 1..4)) {
        let before = script(&text);
        let at = at % (before.len() + 1);
        let edited = before.with_inserted(at, &new);
        let mut expected: Vec<Action> = before.actions().collect();
        expected.splice(at..at, new);
        prop_assert_eq!(script(&edited).actions().collect::<Vec<_>>(), expected);
        prop_assert_eq!(comments(&edited), comments(&text));
    }

    #[test]
    fn word_edits_keep_every_comment_and_other_word(text in any_text(true), a: usize, b: usize, count in 1..12usize) {
        let before = script(&text);
        let (a, b) = (a % before.words().len(), b % before.words().len());
        let (mut removed, mut recounted) = (runs(&before), runs(&before));
        let word = removed.remove(a);
        let mut moved = removed.clone();
        moved.insert(b, word);
        recounted[a].1 = count;
        for (edited, expected) in [
            (before.without_word(a), removed),
            (before.with_word_moved(a, b), moved),
            (before.with_count(a, count), recounted),
        ] {
            prop_assert_eq!(runs(&script(&edited)), expected);
            prop_assert_eq!(comments(&edited), comments(&text));
        }
        let appended: Vec<Action> = before.actions().chain([UP]).collect();
        prop_assert_eq!(script(&before.with_appended(&[UP])).actions().collect::<Vec<_>>(), appended);
    }

    #[test]
    fn written_moves_read_back(inputs in prop::collection::vec((0..3usize, any_action()), 0..80)) {
        let inputs: Vec<Input> = inputs.into_iter().map(|(player, action)| Input::new(player, action)).collect();
        prop_assert_eq!(Moves::parse(&write_moves(&inputs)).unwrap().inputs().collect::<Vec<_>>(), inputs);
    }

    #[test]
    fn any_error_points_into_its_text(text in "(up|repeat|p1|[0-9{}:#/, \nñ-]|\\PC){0,16}") {
        if let Err(error) = Script::parse(&text.as_str().into()) {
            prop_assert!(text.get(error.bytes).is_some_and(|word| !word.is_empty()));
        }
    }
}
