//! The editor and the playtest, driven through their real widgets with no display.

mod busy_records;
mod canvas;
mod clipboard;
mod console;
mod driver;
mod files;
mod focus;
mod guards;
mod import_layers;
mod journeys;
mod long_script;
mod opening;
mod pack_play;
mod play_layout;
mod playtest;
mod reading;
mod rerouting;
mod rounds;
mod safety;
mod script;
mod solver;
mod spawns;
mod stamps;
mod tools;
mod window;
mod winning;
