//! The editor and the playtest, driven through their real widgets with no display.

mod canvas;
mod console;
mod driver;
mod files;
mod import_layers;
mod focus;
mod journeys;
mod opening;
mod long_script;
mod playtest;
mod safety;
mod script;
mod solver;
mod tools;
mod window;
