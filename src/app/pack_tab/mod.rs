//! A pack as a tab: its levels as cards to put in order, with their verdicts and the curve of their
//! difficulty.
//!
//! [`state`] defines [`PackTab`]. What is edited is a [`draft::Draft`]. [`reports`] reads and
//! studies the levels in the background, and [`overview`] joins the two for the views. Whatever
//! needs the window, such as opening a level, is left for it as an [`Errand`].

mod attempts;
mod cards;
mod commands;
mod curve;
mod draft;
pub(super) mod files;
mod grid;
mod inspector;
mod layout;
mod levels;
mod overview;
mod prompt;
mod reports;
mod selection;
mod state;
mod tab;
mod tiles;
mod toolbar;

pub(super) use state::{Errand, PackTab};
