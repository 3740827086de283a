//! A game on the board, with the panel beside it and the questions that it asks.

mod facing;
mod highlights;
mod move_field;
mod moves;
mod panel;
mod players;
mod promotion;
mod question;
mod reading_choice;
mod result_card;
mod score_sheet;
mod screen;
mod slide;
mod stepping;
mod variations;

pub(super) use moves::can_declare_result;
pub(super) use question::Subject;
pub(super) use screen::PlayScreen;
