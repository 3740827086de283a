//! The *end card*, which gives a game's result in the game's own look and offers what to do next.

mod card;
mod celebration;

pub(crate) use card::{EndCard, show_buttons, show_framed};
pub(crate) use celebration::{best_text, show_celebration};
