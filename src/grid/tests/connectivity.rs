//! Tests of regions, routes, chokepoints and openings, each against a plain and slow method.

use proptest::prelude::*;

use super::{any_room, random_room, seeded_config};
use crate::grid::{Area, Cell, Direction, Distances, Mask, Openings, Regions, Room, Size, Tile};

/// Generates rooms that are small enough to search exhaustively.
fn small_room() -> impl Strategy<Value = Room> {
    (1..9, 1..7, 20..75usize, any::<u64>())
        .prop_map(|(width, height, walls, seed)| random_room(Size::new(width, height), walls, seed))
}

fn with_tile(room: &Room, cell: Cell, tile: Tile) -> Room {
    let mut changed = room.clone();
    changed.paint([Area::from_cell(cell)], tile);
    changed
}

fn region_count(room: &Room) -> usize {
    Regions::new(room.floor()).count()
}

/// Returns the cells of each region, found by flooding one at a time.
fn floods(room: &Room) -> Vec<Mask> {
    let mut unseen = room.floor().clone();
    let mut floods = Vec::new();
    while let Some(first) = unseen.nth(0) {
        let distances = Distances::from_cell(room, first);
        let flood = Mask::from_fn(room.size(), |cell| distances.to(cell).is_some());
        unseen = unseen.without(&flood);
        floods.push(flood);
    }
    floods
}

/// Returns where a route ends, or `None` if it enters a wall.
fn follow(room: &Room, from: Cell, route: &[Direction]) -> Option<Cell> {
    let mut cell = from;
    for &direction in route {
        cell = cell.step(direction);
        if !room.is_free(cell) {
            return None;
        }
    }
    Some(cell)
}

/// Returns whether opening at most `budget` walls connects the room, leaving the first few shut.
fn can_connect(room: &Room, budget: usize, skipped: usize) -> bool {
    if region_count(room) <= 1 {
        return true;
    }
    if budget == 0 {
        return false;
    }
    let walls = room.walls();
    let mut candidates = walls.cells().enumerate().skip(skipped);
    candidates
        .any(|(index, wall)| can_connect(&with_tile(room, wall, Tile::Floor), budget - 1, index))
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn regions_agree_with_a_plain_flood(room in any_room()) {
        let regions = Regions::new(room.floor());
        let floods = floods(&room);
        prop_assert_eq!(regions.count(), floods.len());
        for flood in floods {
            prop_assert_eq!(regions.containing(flood.nth(0).unwrap()), flood);
        }
    }

    #[test]
    fn the_pockets_hold_every_cell_outside_the_largest_region(room in any_room()) {
        let regions = Regions::new(room.floor());
        let largest = floods(&room).iter().map(Mask::count).max().unwrap_or(0);
        let outside = room.floor().count() - largest;
        let in_pockets: usize = regions.pockets().map(|pocket| pocket.cell_count).sum();
        prop_assert_eq!(in_pockets, outside);
        prop_assert_eq!(regions.pocket_cells().count(), outside);
    }

    #[test]
    fn updated_regions_equal_fresh_ones(
        room in any_room(),
        other in any_room(),
        y in 0..100,
        paints_wall: bool,
    ) {
        let tile = if paints_wall { Tile::Wall } else { Tile::Floor };
        let mut edited = room.clone();
        edited.paint([Area::row(y % room.size().height, 0, 200)], tile);
        let mut regions = Regions::new(room.floor());
        for next in [edited, other] {
            regions.update(next.floor());
            let fresh = Regions::new(next.floor());
            prop_assert_eq!(Vec::from_iter(regions.pockets()), Vec::from_iter(fresh.pockets()));
            prop_assert_eq!(regions.pocket_cells(), fresh.pocket_cells());
        }
    }

    #[test]
    fn a_route_is_a_shortest_walk(room in any_room(), pick: usize) {
        let Some(from) = room.floor().nth(0) else { return Ok(()) };
        let to = room.floor().nth(pick % room.floor().count()).unwrap();
        let route = Distances::route(&room, from, to);
        let length = route.as_ref().map(|route| route.len() as u32);
        prop_assert_eq!(length, Distances::from_cell(&room, from).to(to));
        if let Some(route) = route {
            prop_assert_eq!(follow(&room, from, &route), Some(to));
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn a_chokepoint_is_a_cell_whose_wall_adds_a_region(room in small_room()) {
        let splits = |cell| region_count(&with_tile(&room, cell, Tile::Wall)) > region_count(&room);
        prop_assert_eq!(room.chokepoints(), Mask::from_fn(room.size(), splits));
    }

    #[test]
    fn openings_are_walls_that_connect_the_room(room in small_room()) {
        let walls = room.openings().walls;
        prop_assert_eq!(walls.intersection(room.floor()).count(), 0);
        let regions = region_count(&Room::new(room.floor().union(&walls)));
        prop_assert!(regions <= 1, "{regions} regions are left");
    }

    #[test]
    fn openings_between_two_regions_are_known_to_be_fewest(room in small_room()) {
        if region_count(&room) <= 2 {
            prop_assert!(room.openings().is_fewest);
        }
    }

    #[test]
    fn openings_are_fewest_when_they_say_so(room in small_room()) {
        let Openings { walls, is_fewest } = room.openings();
        let count = walls.count();
        if is_fewest && (1..=3).contains(&count) {
            prop_assert!(!can_connect(&room, count - 1, 0), "fewer than {count} walls would do");
        }
    }

    #[test]
    fn the_nearest_free_cell_is_free_and_nearest(room in any_room(), x in -3..130, y in -3..100) {
        let from = Cell::new(x, y);
        let least_distance = room.floor().cells().map(|cell| cell.manhattan_distance(from)).min();
        let found = room.nearest_free(from).filter(|&cell| room.is_free(cell));
        prop_assert_eq!(found.map(|cell| cell.manhattan_distance(from)), least_distance);
    }
}
