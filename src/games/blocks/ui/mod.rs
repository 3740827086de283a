//! The editor, the playtest and the statistics page of Blocks.

mod editor;
mod game_ui;
mod info;
mod paint;
mod play;
mod preview;
mod repeat;
mod settings;
mod statistics;
#[cfg(any(test, feature = "bench"))]
pub(super) mod test_support;
#[cfg(test)]
mod tests;
