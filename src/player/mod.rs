//! The program inside an exported web page: a pack's game, with a browser in place of the desktop.
//!
//! `web/` ties it to a real browser, and is compiled only for WebAssembly. The rest knows a browser
//! as the trait [`browser::Browser`], so that tests can drive it on the desktop.

mod absent;
mod attempts;
mod browser;
mod levels;
mod page_player;
mod progress;
mod shelf;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod web;
