//! The words of a remark, and the values of a game that they may name.

use crate::language::{Message, Value};

/// One remark, before a game's values are put into it.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    /// The key of its message, which tells it from every other.
    pub key: &'static str,
    pub fill_in: fn(&Values) -> Message,
}

/// Returns a [`Wording`] for each of some messages, whose arguments are fields of [`Values`].
macro_rules! wordings {
    ($(message!($key:literal $(, $name:ident)*),)+) => {
        &[$(super::wording::Wording {
            key: $key,
            fill_in: |_values| message!($key $(, $name = &_values.$name)*),
        }),+]
    };
}
pub(super) use wordings;

/// What a remark may name. A value that may be 1 is a message, which has its noun.
pub(super) struct Values {
    pub pieces: Message,
    pub lines: Message,
    pub lines_left: Message,
    pub seconds: Message,
    pub minutes: usize,
    pub quads: usize,
    pub spins: usize,
    pub combo: usize,
    pub drought: usize,
    pub holds: usize,
    pub holes: usize,
    pub losses: usize,
    pub attempt: usize,
    pub pace: Value,
    pub result: Message,
    pub gap: Message,
}
