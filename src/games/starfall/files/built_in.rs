//! The levels that come with the program.

use std::sync::Arc;

use crate::{
    engine::{Pins, wording::UNTITLED},
    formats::BuiltInLevels,
    games::starfall::rules::{Backdrop, Curve, Kind, Level, Starfall, Wave},
    grid::Cell,
};

impl BuiltInLevels for Starfall {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/starfall/first-watch.ron"),
        include_str!("../../../../levels/starfall/the-belt.ron"),
        include_str!("../../../../levels/starfall/hive.ron"),
        include_str!("../../../../levels/starfall/long-night.ron"),
    ];

    fn starter() -> Level {
        // Six moths fly in through these points of the sky, and line up in the third row.
        let path = [(60, -20), (80, 170), (170, 240), (230, 190)];
        let wave = Wave {
            launch_step: 0,
            kind: Kind::Moth,
            waits: false,
            gift: None,
            slots: (2..8).map(|x| Cell::new(x, 2)).collect(),
            path: path.map(|(x, y)| Cell::new(x, y)).into(),
        };
        Level {
            name: UNTITLED.into(),
            notes: Arc::default(),
            lives: 3,
            is_endless: false,
            has_falling_stars: true,
            backdrop: Backdrop::default(),
            // Each pair is a score, and the difficulty there in per cent.
            difficulty: Curve::through([(0, 100), (10_000, 150), (40_000, 250)]),
            waves: vec![wave],
            pins: Pins::default(),
        }
    }
}
