//! The editor and the playtest, driven through their real widgets.

mod editor;
mod play;
mod seeking;

/// The fields of a level with two moths at the start, and a boss that waits after nine seconds.
const MOTHS_AND_BOSS: &str = "game: \"starfall\", waves: [
    (at: 0, kind: Moth, slots: [(4, 4), (5, 4)]),
    (at: 9, kind: Boss, waits: true, slots: [(4, 1)]),
]";
