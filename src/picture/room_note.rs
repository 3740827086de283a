//! The *note*: a text chunk in a PNG file that holds the walls of the room in the picture.
//!
//! It is written for pictures of a room by night, whose shades do not tell walls from floor, so
//! that they can be imported again. The note holds a fingerprint of the pixels, and is ignored once
//! they have been changed.

use crate::{engine::Fingerprint, grid::Room};

/// The key of the note among a PNG file's texts.
pub(crate) const KEY: &str = "Room";
/// The start of the note, which tells it from another program's text of the same key.
pub(crate) const PREFIX: &str = "Ghostwright ";

/// Returns the note's first line, which has the fingerprint. `samples` is the pixels, with
/// `channels` bytes for each.
fn heading(samples: &[u8], channels: usize) -> String {
    // Green stays as it is when another program adds or drops the alpha channel.
    let greens: Vec<u8> = samples.iter().copied().skip(1).step_by(channels).collect();
    let Fingerprint(fingerprint) = Fingerprint::of(&greens);
    format!("{PREFIX}{fingerprint:016x}\n")
}

/// Returns the note for the RGBA pixels of a picture of a room.
pub(super) fn write(room: &Room, samples: &[u8]) -> String {
    heading(samples, 4) + &room.rows().collect::<Vec<_>>().join("\n")
}

/// Returns the rows of `#` and `.` in a note, if it was written for these pixels.
pub(crate) fn rows<'a>(note: &'a str, samples: &[u8], channels: usize) -> Option<Vec<&'a str>> {
    Some(note.strip_prefix(&heading(samples, channels))?.lines().collect())
}
