//! Rooms as rows of `#` and `.`, in level files and on the clipboard.

mod clip;
mod copied;
mod rows;

pub(crate) use clip::Clip;
pub(crate) use copied::CopiedText;
pub(crate) use rows::{CityField, RoomField, past_limit};
