//! What turning each cell from wall to floor, or back, would do to the shortest win of a round.

mod candidates;
mod map;
#[cfg(test)]
mod tests;

pub(crate) use candidates::cells_that_matter;
pub(crate) use map::{Change, Steps, WhatIf};
