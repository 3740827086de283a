//! Ghostwright is a level editor that plays what you draw. This library is the part that other
//! programs can rely on: it loads a level of the game Exorcism, and checks, steps and solves it.
//!
//! `cargo run --example solve` runs this:
//!
#![doc = concat!("```\n", include_str!("../examples/solve.rs"), "```")]
// The lower layers hold operations that only the desktop's editor calls.
#![cfg_attr(any(not(feature = "editor"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

// It comes first, so that all the others have its macros.
#[macro_use]
mod language;

mod analysis;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod content;
mod engine;
mod formats;
mod games;
mod grid;
mod picture;
#[cfg(feature = "editor")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only tests run it here"))]
mod player;
#[cfg(feature = "editor")]
mod profile;
#[cfg(not(target_arch = "wasm32"))]
mod storage;
#[cfg(feature = "editor")]
mod ui;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::run_program;
pub use engine::{Problem, Severity, Unplayable};
pub use formats::FormatError;
pub use games::exorcism::{
    analysis::Solution,
    rules::{Action, Ghost, Input, Level, Player, Refusal, State},
};
#[cfg(fuzzing)]
pub use games::read_every_way;
pub use grid::{Cell, Direction, Pose};

/// Handles on the window and on each game's internals, for `benches/`. Nothing here is promised to
/// stay.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench {
    pub use crate::{app::bench::Window, games::*};
}
