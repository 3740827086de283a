//! Text as editors and spreadsheets save it: its encoding, its lines and their fields.

mod encoding;
mod fields;
mod line;
#[cfg(test)]
mod tests;

pub(crate) use encoding::{decode, normalised};
pub(crate) use fields::{FieldSplitter, Fields, has_sound_quotes};
pub(crate) use line::{Line, require_equal_widths};
