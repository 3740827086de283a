//! Sets of poses, 64 cells at a time.
//!
//! A pose is a cell and a facing. A word of the floor is up to 64 cells of one row, one bit for
//! each.

use std::array;

/// The poses on one word of the floor: for each direction, a bit for each cell that faces that way.
///
/// The directions are in the order of `Direction::ALL`: up, right, down, left. This is a plain
/// array and not a struct, so that a large vector of empty ones is allocated without being written.
pub(super) type Facings = [u64; 4];

/// The set with no poses.
pub(super) const NO_POSES: Facings = [0; 4];

/// Returns the cells that have a pose, whichever way it faces.
#[inline]
pub(super) fn any_facing([up, right, down, left]: Facings) -> u64 {
    up | right | down | left
}

/// Returns the poses that are in `poses` and not in `others`.
#[inline]
pub(super) fn difference(poses: Facings, others: Facings) -> Facings {
    array::from_fn(|way| poses[way] & !others[way])
}

/// Returns whether two sets are the same.
///
/// This is faster than `==`, which goes through memory and stalls on words that were just written.
#[inline]
pub(super) fn are_equal(a: Facings, b: Facings) -> bool {
    any_facing(array::from_fn(|way| a[way] ^ b[way])) == 0
}
