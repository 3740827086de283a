//! Why a pack or a level could not be exported as a web page.

use crate::{formats::FormatError, language::Message};

/// The reason why no page was made.
#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    /// Some levels are missing or have errors. Each message names its level, unless that is the one
    /// that was asked for.
    Errors(Vec<Message>),
    /// What was asked for is not a level, or is too large.
    Unusable(FormatError),
    /// The job was cancelled.
    Cancelled,
}

impl From<FormatError> for Refusal {
    fn from(error: FormatError) -> Self {
        Self::Unusable(error)
    }
}
