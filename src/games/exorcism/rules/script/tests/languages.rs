//! Tests of scripts in Spanish, and of keeping to a script's language.

use proptest::prelude::*;

use super::{any_action, any_script_text, script};
use crate::{
    games::exorcism::rules::{
        Action, Input,
        script::{Language, Moves, Script, edit, lexer, vocabulary::look_up},
    },
    grid::{Direction, tests::seeded_config},
    language::Locale,
};

const LEFT: Action = Action::Move(Direction::Left);

fn in_spanish<T>(work: impl FnOnce() -> T) -> T {
    Locale::of_tag("es").unwrap().during(work)
}

fn actions(text: &str) -> Vec<Action> {
    script(text).actions().collect()
}

fn cause(text: &str) -> String {
    Script::parse(&text.into()).unwrap_err().cause.text()
}

/// Returns an English script with every word in Spanish.
fn translated(text: &str) -> String {
    let spanish = |text: String, &(word, meaning)| {
        text.replace::<&str>(word, Language::Spanish.word_for(meaning))
    };
    Language::English.words().iter().fold(text.to_owned(), spanish)
}

#[test]
fn a_script_can_be_wholly_spanish_with_or_without_accents() {
    let english = actions("repeat 2 { up, left 2 } fire");
    assert_eq!(actions("repetir 2 { arriba, izquierda 2 } disparar"), english);
    assert_eq!(actions("REPETÍR 2 { Arríba, izquie\u{301}rda 2 } disparár"), english);
    assert_eq!(cause("úp"), "unknown word `úp`; did you mean `up`?");
}

#[test]
fn the_words_of_the_first_release_mean_what_they_did() {
    let text = "arriba abajo izquierda derecha disparar shoot esperar nada pasar repeat 1 { up }";
    let english = "up down left right fire fire wait wait wait up";
    assert_eq!(actions(text), actions(english));
    assert_eq!(in_spanish(|| actions(text)), actions(english));
}

#[test]
fn a_label_may_be_spanish() {
    let inputs = Moves::parse("j2: arriba J3 : abajo p1: disparar").unwrap().inputs();
    assert_eq!(inputs.filter_map(Input::actor).collect::<Vec<_>>(), [1, 2, 0]);
    let cause = |text| Moves::parse(text).err().unwrap().cause.text();
    assert_eq!(cause("j0: arriba"), "players count from `j1:`");
    assert_eq!(cause("j2 arriba"), "unknown word `j2`; a player label ends in a colon: `j2:`");
}

#[test]
fn a_suggestion_is_in_the_language_of_the_script_whatever_the_readers() {
    for (text, meant) in [
        ("arriba, repetr 2 { abajo }", "repetir"),
        ("up, repetr 2 { down }", "repeat"),
        ("arriba, rigth", "derecha"),
        ("up, derehca", "right"),
        ("izqiuérda2, arriba", "izquierda 2"),
        ("fire, abajo, arriba, wiat", "esperar"),
        ("fire, abajo, wiat", "wait"),
        ("# up up\nabajo, pasr", "pasar"),
        ("derehca", "derecha"),
        ("rigth", "right"),
    ] {
        let ending = format!("`{meant}`?");
        assert!(cause(text).ends_with(&ending), "{}", cause(text));
        assert!(in_spanish(|| cause(text)).ends_with(&ending), "{text}");
    }
}

#[test]
fn every_error_quotes_the_language_of_the_script() {
    assert_eq!(cause("repetir 2 { abajo"), "this `repetir` has no closing `}`");
    assert_eq!(cause("repetir {"), "`repetir` needs a count, as in `repetir 2 { disparar }`");
    assert_eq!(cause("abajo }"), "this `}` closes no `repetir`");
    assert_eq!(cause("abajo 2 3"), "the count `3` must follow an action, as in `derecha 3`");
    assert_eq!(in_spanish(|| cause("down }")), "esta `}` no cierra ningún `repeat`");
}

#[test]
fn an_error_in_a_script_with_no_words_follows_the_reader() {
    let cause = Script::parse(&"zzzzz".into()).unwrap_err().cause;
    assert!(cause.text().ends_with("the words are up, down, left, right, fire, wait and repeat"));
    assert_eq!(
        in_spanish(|| cause.text()),
        "palabra desconocida: `zzzzz`; las palabras son arriba, abajo, izquierda, derecha, \
         disparar, esperar y repetir"
    );
}

#[test]
fn only_a_script_with_no_words_takes_the_readers_language() {
    let appended = |text| in_spanish(|| script(text).with_appended(&[LEFT]));
    assert_eq!(appended("# up"), "# up\nizquierda\n");
    assert_eq!(appended("up\n"), "up\nleft\n");
    assert_eq!(appended("repeat 2 {}"), "repeat 2 {}\nleft\n");
    assert_eq!(script("repetir 2 {}").with_inserted(0, &[LEFT]), "repetir 2 {}\nizquierda\n");
    assert_eq!(in_spanish(|| edit::written(&[LEFT])), "left\n");
}

#[test]
fn a_divided_block_keeps_its_keyword() {
    let divided = script("Repetír 5 { abajo }").spliced(2..3, &[LEFT]).unwrap();
    assert_eq!(&**divided.text(), "Repetír 2 { abajo }\nizquierda\nRepetír 2 { abajo }");
}

#[test]
fn abbreviations_tell_the_actions_apart() {
    assert_eq!(Action::ALL.map(|it| Language::English.abbreviation(it)).concat(), "udlrfw");
    let spanish = Action::ALL.map(|action| Language::Spanish.abbreviation(action));
    assert_eq!(spanish, ["arr", "aba", "izq", "der", "dis", "esp"]);
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_spanish_script_plays_as_the_english_and_stays_spanish(
        text in any_script_text(),
        ends: [usize; 2],
        new in prop::collection::vec(any_action(), 0..4),
    ) {
        let spanish = script(&translated(&text));
        prop_assert_eq!(spanish.actions().collect::<Vec<_>>(), actions(&text));
        prop_assume!(spanish.len() > 0);
        let [a, b] = ends.map(|end| end % (spanish.len() + 1));
        let spliced = spanish.spliced(a.min(b)..a.max(b), &new).unwrap();
        let text = spliced.text();
        for (language, _) in lexer::tokens(text).filter_map(|token| look_up(&text[token.bytes])) {
            prop_assert_eq!(language, Language::Spanish, "{}", text);
        }
    }
}
