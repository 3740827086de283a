//! Tests of Four in a Row in the window, through its real widgets.

mod disc_choices;
mod editor;
mod hint;
mod languages;
mod leaving;
mod matches;
mod pack;
mod play;
mod touch;
