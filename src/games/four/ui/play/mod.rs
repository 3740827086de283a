//! A game on the *rack*, the upright board that holds the discs, between people and bots.

mod bot;
mod column_values;
mod end_picture;
mod ending;
mod last_move;
mod lineup;
mod match_score;
mod panel;
mod screen;
mod seats;

pub(super) use bot::BotMove;
pub(super) use end_picture::end_painter;
pub(super) use lineup::seat_to_store;
pub(super) use screen::PlayScreen;
