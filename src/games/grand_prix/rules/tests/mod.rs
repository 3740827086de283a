//! Tests of the rules.

mod driving;
mod racing;
mod tracks;
