//! Tests of the conversation with scripted engines, on a clock that the tests move.

mod failures;
pub(in crate::games::chess) mod script;
mod searches;
