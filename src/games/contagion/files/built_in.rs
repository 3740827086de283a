//! The cities that come with the program.

use std::sync::Arc;

use crate::{
    engine::{Pins, wording::UNTITLED},
    formats::BuiltInLevels,
    games::contagion::rules::{Contagion, Food, Force, Level, Thing},
    grid::{Area, Cell, Layout, Room, Size, Tile},
};

/// The food round each block of houses or park in the level that a new document begins with. Each
/// is a column counted from the block's left, a row of the city, and a kind of food.
const BLOCK_FOOD: [(i32, i32, Food); 10] = [
    (0, 6, Food::Civilian),
    (7, 7, Food::Civilian),
    (3, 4, Food::Civilian),
    (0, 11, Food::Civilian),
    (4, 13, Food::Civilian),
    (7, 10, Food::Civilian),
    (0, 4, Food::TrafficLight),
    (7, 13, Food::RoadSign),
    (5, 3, Food::Hatchback),
    (2, 14, Food::Scooter),
];

impl BuiltInLevels for Contagion {
    const SHIPPED: &'static [&'static str] =
        &[include_str!("../../../../levels/contagion/la-boca.ron")];

    /// Returns two blocks of houses and a park, with streets round them.
    fn starter() -> Level {
        let mut room = Room::walled(Size::new(38, 18)).into_outdoors();
        let mut things = vec![
            (Cell::new(18, 8), Thing::Start),
            (Cell::new(1, 2), Thing::Entry(Force::Students)),
            (Cell::new(36, 2), Thing::Entry(Force::Police)),
            (Cell::new(36, 15), Thing::Entry(Force::Army)),
        ];
        for (left, tile) in [(4, Tile::Wall), (15, Tile::Park), (26, Tile::Wall)] {
            let block = Area::from_min_size(Cell::new(left, 4), Size::new(8, 10));
            room.paint([block], Tile::Pavement);
            room.paint(block.grown(-1), tile);
            for (x, y, food) in BLOCK_FOOD {
                things.push((Cell::new(left + x, y), Thing::Food(food)));
            }
        }
        Level {
            name: UNTITLED.into(),
            notes: Arc::default(),
            briefing: Arc::default(),
            debriefing: Arc::default(),
            growth: [60, 100, 140, 200],
            head_start: 15,
            has_easy_prey: true,
            has_solid_vehicles: true,
            layout: Layout::new(room, things),
            pins: Pins::default(),
        }
    }
}
