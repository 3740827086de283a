//! The kinds of token that a script is made of.

use crate::games::exorcism::rules::Action;

/// The kind of a token, with its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Action(Action),
    /// The word `repeat`, or `repetir`.
    Repeat,
    /// A count. One that is too large to hold becomes `usize::MAX`, which is past every limit.
    Number(usize),
    /// A player label such as `p2:` or `j2:`, with its number as written.
    Label(usize),
    /// The `{` that opens a block.
    Open,
    /// The `}` that closes a block.
    Close,
    /// The text from `#` or `//` to the end of the line.
    Comment,
    /// Anything that the language does not have.
    Unknown,
}
