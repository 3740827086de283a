//! Tests of the script language.

mod editing;
mod languages;
mod parsing;
mod splicing;

use proptest::{collection::vec, sample, strategy::Strategy};

use super::{
    Script,
    lexer::{self, Kind},
};
use crate::games::exorcism::rules::Action;

pub(crate) fn script(text: &str) -> Script {
    Script::parse(&text.into()).unwrap()
}

fn any_action() -> impl Strategy<Value = Action> {
    sample::select(Action::ALL.to_vec())
}

/// Returns scripts with counts, comments, every kind of gap, and `repeat`s inside one another.
pub(crate) fn any_script_text() -> impl Strategy<Value = String> {
    let gap = || sample::select(vec![" ", ", ", ";", "\n", "\r\n  ", " # note\n", "\n// aside\n"]);
    let word =
        (any_action(), 0..5_usize, gap(), gap()).prop_map(|(action, count, inside, after)| {
            let name = action.name();
            if count == 1 {
                format!("{name}{after}")
            } else {
                format!("{name}{inside}{count}{after}")
            }
        });
    let item = word.prop_recursive(3, 12, 4, move |inner| {
        (0..4_usize, gap(), vec(inner, 0..4))
            .prop_map(|(count, gap, body)| format!("repeat {count}{gap}{{{}}}", body.concat()))
    });
    vec(item, 0..7).prop_map(|items| items.concat())
}

/// Returns the comments of a text, in order.
pub(crate) fn comments(text: &str) -> Vec<&str> {
    let comments = lexer::tokens(text).filter(|token| token.kind == Kind::Comment);
    comments.map(|token| &text[token.bytes]).collect()
}
