//! The levels that come with the program.

use crate::{
    engine::wording::UNTITLED,
    formats::BuiltInLevels,
    games::four::rules::{Four, Level},
    grid::Size,
};

impl BuiltInLevels for Four {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/four-in-a-row/classic.ron"),
        include_str!("../../../../levels/four-in-a-row/three-players.ron"),
        include_str!("../../../../levels/four-in-a-row/stepping-stones.ron"),
        include_str!("../../../../levels/four-in-a-row/five-in-a-row.ron"),
        include_str!("../../../../levels/four-in-a-row/one-way-to-win.ron"),
    ];

    fn starter() -> Level {
        Level::empty(UNTITLED, Size::new(7, 6))
    }
}
