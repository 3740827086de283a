//! Tests of the rules.

mod bridges;
mod driving;
mod modern;
mod racing;
mod tracks;
