//! The chess bots, the analyst and the search for mates, built on the rules.

mod appraisal;
mod evaluation;
mod interface;
mod mate;
mod ordering;
mod plain_bot;
mod search;
mod solving;
mod strength;
mod table;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use appraisal::{Appraisal, Score, appraise, appraise_quickly};
pub(crate) use mate::{MAX_MATE_LENGTH, MateFinding, USUAL_MATE_LENGTH, find_mate};
#[cfg(feature = "bench")]
pub(crate) use strength::play_out;
pub(crate) use strength::{Strength, choose_move};
