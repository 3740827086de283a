//! Tests of the script language.

mod editing;
mod parsing;

use proptest::{sample, strategy::Strategy};

use super::Script;
use crate::games::exorcism::rules::Action;

fn script(text: &str) -> Script {
    Script::parse(&text.into()).unwrap()
}

fn any_action() -> impl Strategy<Value = Action> {
    sample::select(Action::ALL.to_vec())
}
