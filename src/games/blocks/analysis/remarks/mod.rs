//! A light-hearted remark on each finished game, chosen by what happened in it.

mod celebrations;
mod commentator;
mod jokes;
mod situation;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use commentator::{Commentator, Remark};
