//! Small edits that make a level harder or easier.

mod edits;
mod measure;
#[cfg(feature = "editor")]
mod rated;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use edits::Edit;
#[cfg(feature = "editor")]
pub(crate) use rated::{RatedSuggestion, RatedSuggestions};
pub(crate) use search::{Suggester, Suggestion};
