//! Tests of chess in the window, through its real widgets.

mod analyst;
mod computer;
mod console;
mod editor;
mod engine;
mod files;
mod languages;
mod lobby;
mod matches;
mod mates;
mod move_list;
mod play;
mod promotion;
mod rematches;
mod results;
mod rivals;
mod side_lines;
mod sides;
mod stepping;
mod steps;
mod stockfish;
mod touch;
mod typing;
mod web_pages;
