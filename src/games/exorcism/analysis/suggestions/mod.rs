//! Small edits that make a level harder or easier.

mod edits;
mod measure;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use edits::Edit;
pub(crate) use search::{Suggester, Suggestion};
