//! Describing what a resize would cut away.

use crate::{
    engine::wording::{join_with_and, pluralise},
    grid::Resize,
    ui::tools::level::RoomLevel,
};

/// The most entries that a summary gives to things. The last counts the rest, if there are more.
const MAX_THINGS_LISTED: usize = 4;

/// What a resize would cut away.
pub(super) struct Losses {
    /// A sentence about it, such as "Removes 3 walls and 12 free cells".
    pub summary: String,
    /// Whether it is more than bare floor.
    pub is_serious: bool,
}

impl Losses {
    pub fn of<L: RoomLevel>(level: &L, resize: Resize) -> Self {
        let (walls, free_cells) = resize.lost_cells(level.room());
        let mut entries = level.things_lost_by(resize);
        let is_serious = walls > 0 || !entries.is_empty();
        if entries.len() > MAX_THINGS_LISTED {
            let unnamed = entries.split_off(MAX_THINGS_LISTED - 1);
            entries.push(format!("{} more actors", unnamed.len()));
        }
        if walls > 0 {
            entries.push(pluralise(walls, "wall"));
        }
        if free_cells > 0 {
            entries.push(pluralise(free_cells, "free cell"));
        }
        let summary = if entries.is_empty() {
            "Nothing is lost".to_owned()
        } else {
            format!("Removes {}", join_with_and(&entries))
        };
        Self { summary, is_serious }
    }
}
