//! Finding and running the outside programs that games talk to, such as a board game's engine.

mod finding;
mod guard;
mod link;
mod system;
#[cfg(test)]
#[cfg(unix)]
pub(crate) mod tests;

pub(crate) use system::SystemPrograms;
