//! Conversion between a level and a sketch, which is the form that every map format shares.

mod actors;
mod properties;
mod read;
mod write;

pub(super) use self::{read::from_sketch, write::to_sketch};
