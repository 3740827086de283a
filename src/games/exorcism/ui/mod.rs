//! Exorcism's editor and playtest.
//!
//! Begin at `editor`, which holds a tab's state and joins the other modules together.

#[cfg(feature = "bench")]
pub mod bench;
mod command_list;
mod drawing;
mod editor;
mod findings;
mod fitting;
mod gallery;
mod ghost_cache;
mod goal_properties;
mod guide;
mod info;
mod level_cache;
mod level_scene;
mod look_picker;
mod names;
mod night;
mod other_trails;
mod play;
mod preview;
mod properties;
mod rounds;
mod script;
mod settings;
mod spawn_list;
mod stamps;
mod suggestions;
mod switches;
#[cfg(test)]
mod tests;
mod tools;
mod trail;

#[cfg(any(test, feature = "bench"))]
use editor::ExorcismUi;
