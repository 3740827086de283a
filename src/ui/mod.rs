//! The toolkit from which the window and each game's editor are built. It knows none of the games.

pub(crate) mod arcade;
pub(crate) mod audio;
pub(crate) mod background;
pub(crate) mod board;
pub(crate) mod canvas;
pub(crate) mod context;
pub(crate) mod document;
pub(crate) mod end_card;
pub(crate) mod first_frames;
pub(crate) mod form_factor;
pub(crate) mod game_info;
pub(crate) mod handheld;
pub(crate) mod input;
pub(crate) mod keyboard;
pub(crate) mod match_setup;
pub(crate) mod pack_game;
pub(crate) mod pending;
pub(crate) mod pins;
pub(crate) mod playtest;
pub(crate) mod programs;
pub(crate) mod questions;
pub(crate) mod random;
pub(crate) mod recording;
pub(crate) mod records;
pub(crate) mod retro;
pub(crate) mod shapes;
pub(crate) mod side_panel;
pub(crate) mod style;
pub(crate) mod tools;
pub(crate) mod verdict;
pub(crate) mod widgets;

/// Whether this build can edit levels. The player in a web page cannot, and testing this constant
/// lets the compiler leave the editors out of it.
pub(crate) const HAS_EDITOR: bool = !cfg!(target_arch = "wasm32");
