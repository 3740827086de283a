//! The tracks that come with the program.

use crate::{
    engine::{vector, wording::UNTITLED},
    formats::BuiltInLevels,
    games::grand_prix::rules::{GrandPrix, Knot, Level, RuleSet},
};

/// The width in metres of the track that a new level begins with.
const STARTER_WIDTH: f32 = 16.0;

impl BuiltInLevels for GrandPrix {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/grand-prix/pampa.ron"),
        include_str!("../../../../levels/grand-prix/old-harbour.ron"),
        include_str!("../../../../levels/grand-prix/sierra.ron"),
    ];

    fn starter() -> Level {
        let points = [
            vector(0.0, 0.0),
            vector(260.0, 0.0),
            vector(380.0, 50.0),
            vector(390.0, 170.0),
            vector(280.0, 220.0),
            vector(170.0, 170.0),
            vector(60.0, 240.0),
            vector(-120.0, 250.0),
            vector(-220.0, 130.0),
            vector(-160.0, 10.0),
        ];
        let knots = points.map(|at| Knot { at, width: STARTER_WIDTH });
        Level { rules: RuleSet::Modern, ..Level::from_knots(UNTITLED, knots.into()) }
    }
}
