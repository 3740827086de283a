//! Tests of the bots, the analyst and the search for mates.

mod bots;
mod mates;
