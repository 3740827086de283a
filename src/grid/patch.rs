//! One room stored as its difference from another, which keeps the undo history small.
//!
//! Its numbers are written as LEB128: seven bits to a byte, lowest first, so that small ones take
//! one byte.

use std::iter;

use super::{Area, Cell, Mask, Room, Size};

/// The bit that is set in every byte of a LEB128 number but the last.
const CONTINUES: u8 = 0x80;
/// The number of bits of a LEB128 number that each byte holds.
const BITS_PER_BYTE: u32 = 7;

/// The walls and free cells of a room, stored as the cells in which it differs from a base room.
///
/// Outdoor surfaces are not stored.
pub(crate) struct RoomDiff {
    size: Size,
    /// The lengths of the stretches that alternately agree and differ, in reading order, as LEB128.
    lengths: Box<[u8]>,
}

impl RoomDiff {
    /// Returns the difference that turns `base` into `room`.
    pub fn new(room: &Room, base: &Room) -> Self {
        let size = room.size();
        let changed = room.floor().symmetric_difference(&base_floor(base, size));
        let mut lengths = Vec::new();
        let mut previous_end = 0;
        for run in changed.runs() {
            let start = size.index(run.min);
            let end = size.index(run.max) + 1;
            write_leb128(&mut lengths, start - previous_end);
            write_leb128(&mut lengths, end - start);
            previous_end = end;
        }
        Self { size, lengths: lengths.into() }
    }

    /// Returns the stored room. `base` must be the room that the difference was taken from.
    pub fn apply(&self, base: &Room) -> Room {
        let changed = Mask::from_areas(self.size, self.changed_runs());
        Room::new(changed.symmetric_difference(&base_floor(base, self.size)))
    }

    /// Returns the runs of cells that differ from the base.
    fn changed_runs(&self) -> impl Iterator<Item = Area> {
        let cell_at = |index: i32| Cell::new(index % self.size.width, index / self.size.width);
        let mut lengths = self.lengths.split_inclusive(|&byte| byte < CONTINUES).map(read_leb128);
        let mut end = 0;
        iter::from_fn(move || {
            let start = end + lengths.next()?;
            end = start + lengths.next()?;
            Some(Area::spanning(cell_at(start), cell_at(end - 1)))
        })
    }
}

/// Returns the free cells that a room of this size is compared with: the base's, or none if the
/// base has another size.
fn base_floor(base: &Room, size: Size) -> Mask {
    if base.size() == size { base.floor().clone() } else { Mask::empty(size) }
}

/// Appends a number as LEB128: seven bits to a byte, lowest first.
fn write_leb128(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= usize::from(CONTINUES) {
        bytes.push(number as u8 | CONTINUES);
        number >>= BITS_PER_BYTE;
    }
    bytes.push(number as u8);
}

/// Returns the one number that these LEB128 bytes hold.
fn read_leb128(bytes: &[u8]) -> i32 {
    bytes
        .iter()
        .rev()
        .fold(0, |number, byte| number << BITS_PER_BYTE | i32::from(byte & !CONTINUES))
}
