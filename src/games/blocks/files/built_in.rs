//! The levels that come with the program.

use crate::{
    engine::wording::UNTITLED,
    formats::BuiltInLevels,
    games::blocks::rules::{Blocks, Level},
};

impl BuiltInLevels for Blocks {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/blocks/marathon.ron"),
        include_str!("../../../../levels/blocks/classic.ron"),
        include_str!("../../../../levels/blocks/sprint.ron"),
        include_str!("../../../../levels/blocks/excavation.ron"),
        include_str!("../../../../levels/blocks/cradle.ron"),
        include_str!("../../../../levels/blocks/keyhole.ron"),
        include_str!("../../../../levels/blocks/corkscrew.ron"),
        include_str!("../../../../levels/blocks/spring-cleaning.ron"),
    ];

    fn starter() -> Level {
        Level { name: UNTITLED.into(), speed: 1, ..Level::default() }
    }
}
