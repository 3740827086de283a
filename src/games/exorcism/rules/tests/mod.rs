//! Tests of the rules, and the games that other tests use too.

mod danger;
mod games;
mod goals;
mod history;
mod pins;
mod placement;
mod rerouting;
mod stepping;
mod twins;

pub(crate) use games::{any_game, play_legal_inputs};
