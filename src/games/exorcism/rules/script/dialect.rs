//! The two kinds of text that the script language is written in.

/// One of the two kinds of text in the language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// A ghost's script.
    Ghost,
    /// A moves file, which has player labels and a higher limit.
    Moves,
}
