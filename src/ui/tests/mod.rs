//! The whole app, driven through its real widgets with no display.

mod arcade;
mod canvas;
mod chess;
mod console;
mod contagion;
mod driver;
mod files;
mod four;
mod frozen;
mod grand_prix;
mod journeys;
mod playtest;
mod quarantine;
mod safety;
mod script;
mod shell;
mod solver;
mod tools;
