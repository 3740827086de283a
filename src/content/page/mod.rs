//! Making a web page of a pack, or of a level with any chain that it begins.
//!
//! [`gathering`] reads the levels and refuses those with errors, [`wins`] warns of those that may
//! not be winnable, and [`making`] puts the rest into a page.

mod gathering;
mod making;
mod refusal;
#[cfg(test)]
mod tests;
mod wins;

pub(crate) use making::Page;
pub(crate) use refusal::Refusal;
