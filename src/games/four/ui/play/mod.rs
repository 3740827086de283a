//! A game on the *rack*, the upright board that holds the discs, between people and bots.

mod bot;
mod column_values;
mod last_move;
mod screen;
mod seats;

pub(super) use bot::BotMove;
pub(super) use screen::PlayScreen;
pub(super) use seats::seat_to_store;
