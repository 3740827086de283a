//! A pack as a game: its title, its map of levels, its story, its levels and its ending.
//!
//! The *host* is the desktop's window or a web page. It gives the game a [`Playlist`], and keeps
//! progress behind a [`ProgressStore`](crate::profile::progress::ProgressStore). Nothing here reads
//! a file.

mod backdrop;
mod badges;
mod finale;
mod game;
mod journey;
mod keyboard_card;
mod lettering;
mod level_card;
mod map;
mod map_details;
mod map_layout;
mod page;
mod playlist;
mod recorder;
mod stage;
mod story;
mod thumbnails;
mod title;

pub(crate) use game::PackGame;
pub(crate) use page::{Exit, Venue};
pub(crate) use playlist::{BrokenLevel, Opening, PlayableLevel, Playlist};
pub(crate) use stage::SAVE_COMMAND;
