//! Tests of Four in a Row in the window, through its real widgets.

mod editor;
mod leaving;
mod pack;
mod play;
mod touch;
