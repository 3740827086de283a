//! The window: its tabs, its bars, and what it does about commands, dialogs and files.
//!
//! [`state`] defines [`App`], and [`frame`] gives the order of work in a frame. Most of the other
//! files add the methods for one job.

mod attempts;
mod autosave;
mod closing;
mod console_actions;
mod dialog_actions;
mod dispatch;
mod engines;
mod frame;
mod host_languages;
mod input;
mod language;
mod loading;
mod menu_layout;
mod menus;
mod naming;
mod opening;
mod pack_play;
mod packs;
mod paths;
mod records;
mod recovery;
mod reloading;
mod saving;
mod startup;
mod state;
mod status_bar;
mod tab_bar;
mod top_bar;
mod visits;
mod web_pages;

pub(crate) use host_languages::HostLanguages;
pub(crate) use state::App;
