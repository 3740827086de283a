//! The player, driven through its widgets with a stand-in for the browser.

mod attempts;
mod driver;
mod languages;
mod playing;
mod screens;
mod storage;
