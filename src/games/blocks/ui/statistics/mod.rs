//! A player's statistics: their progress, the world records, and some facts.

mod facts;
mod history;
mod overview;
mod page;
mod parts;
mod progress;
mod world_chart;
mod world_records;

pub(super) use page::Page;
