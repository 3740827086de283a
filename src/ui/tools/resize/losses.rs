//! Describing what a resize would cut away.

use crate::{engine::wording::list_with_and, grid::Resize, ui::tools::level::RoomLevel};

/// The most entries in a summary for the objects that stand on cells. If there are more objects,
/// the last entry counts the rest.
const MAX_THINGS_LISTED: usize = 4;

/// What a resize would cut away.
pub(super) struct Losses {
    /// A sentence about it, such as "Removes 3 walls and 12 free cells".
    pub summary: String,
    /// Whether any wall or object is lost, and not only bare floor.
    pub is_serious: bool,
}

impl Losses {
    pub fn of<L: RoomLevel>(level: &L, resize: Resize) -> Self {
        let (walls, free_cells) = resize.lost_cells(level.room());
        let mut entries = level.things_lost_by(resize);
        let is_serious = walls > 0 || !entries.is_empty();
        if entries.len() > MAX_THINGS_LISTED {
            let unnamed = entries.split_off(MAX_THINGS_LISTED - 1);
            entries.push(message!("editing-more-actors", count = unnamed.len()));
        }
        if walls > 0 {
            entries.push(message!("editing-wall-count", count = walls));
        }
        if free_cells > 0 {
            entries.push(message!("editing-free-cell-count", count = free_cells));
        }
        let summary = if entries.is_empty() {
            tr!("editing-nothing-lost").to_owned()
        } else {
            tr!("editing-removes", losses = list_with_and(entries))
        };
        Self { summary, is_serious }
    }
}
