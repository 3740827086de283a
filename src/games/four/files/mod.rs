//! Four in a Row's levels, moves and states as text.

mod board;
mod level;
mod notation;
mod shipped;
