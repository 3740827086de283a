//! Tests of chess in the window, through its real widgets.

mod console;
mod editor;
mod files;
mod matches;
mod mates;
mod move_list;
mod play;
mod promotion;
mod results;
mod side_lines;
mod sides;
mod stepping;
mod steps;
mod touch;
mod typing;
mod web_pages;
