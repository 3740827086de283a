//! A player's statistics: their progress, the world records, and some facts.

mod lore;
mod page;
mod progress;

pub(super) use page::Page;
