//! Tests of what editing is made of: differences, orientations, shapes, resizing and counts.

use proptest::prelude::*;

use super::{any_room, random_room, seeded_config};
use crate::grid::{
    Area, Cell, Counts, Direction, Mask, Orientation, Regions, Resize, Room, RoomDiff, Size, Tile,
    shapes,
};

/// Generates all eight orientations, as sequences of flips and quarter turns.
fn any_orientation() -> impl Strategy<Value = Orientation> {
    let basic = prop::sample::select(vec![Orientation::FLIP_X, Orientation::CLOCKWISE]);
    prop::collection::vec(basic, 0..5)
        .prop_map(|turns| turns.into_iter().fold(Orientation::IDENTITY, Orientation::then))
}

/// Generates rings, each in a mask that is just its own size.
fn any_ring() -> impl Strategy<Value = Mask> {
    (1..40, 1..40, 1..4).prop_map(|(width, height, thickness)| {
        let size = Size::new(width, height);
        Mask::from_areas(size, shapes::ring(size.area(), thickness))
    })
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn a_difference_gives_the_room_back(room in any_room(), other in any_room(), seed: u64) {
        for base in [other, random_room(room.size(), 30, seed), room.clone()] {
            prop_assert_eq!(&RoomDiff::new(&room, &base).apply(&base), &room);
        }
    }

    #[test]
    fn orientations_compose(
        room in any_room(),
        first in any_orientation(),
        second in any_orientation(),
    ) {
        prop_assert_eq!(room.transformed(first).transformed(second), room.transformed(first.then(second)));
    }

    #[test]
    fn directions_turn_with_the_cells(room in any_room(), orientation in any_orientation()) {
        let from = Cell::new(3, 2);
        for direction in Direction::ALL {
            let turned_first =
                orientation.map_cell(from, room.size()).step(orientation.map_direction(direction));
            let stepped_first = orientation.map_cell(from.step(direction), room.size());
            prop_assert_eq!(stepped_first, turned_first);
        }
    }

    #[test]
    fn a_line_reaches_its_end_with_no_gap(x in -40..40, y in -40..40) {
        let cells: Vec<Cell> = shapes::line(Cell::default(), Cell::new(x, y)).collect();
        prop_assert_eq!(cells.last(), Some(&Cell::new(x, y)));
        for pair in cells.windows(2) {
            prop_assert_eq!(pair[0].manhattan_distance(pair[1]), 1);
        }
    }

    #[test]
    fn a_ring_touches_every_side_of_its_area(ring in any_ring()) {
        prop_assert_eq!(ring.bounds(), Some(ring.size().area()));
    }

    #[test]
    fn a_ring_is_one_piece(ring in any_ring()) {
        prop_assert_eq!(Regions::new(&ring).count(), 1);
    }

    #[test]
    fn a_ring_is_the_same_after_a_half_turn(ring in any_ring()) {
        prop_assert_eq!(ring.transformed(Orientation::HALF_TURN), ring);
    }

    #[test]
    fn a_ring_lies_within_its_ellipse(ring in any_ring()) {
        let ellipse = Mask::from_areas(ring.size(), shapes::ellipse(ring.size().area()));
        prop_assert_eq!(ring.without(&ellipse).count(), 0);
    }
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn counts_add_up_their_areas(room in any_room()) {
        let whole = room.size().area();
        let counts = Counts::from_areas(room.size(), room.floor().runs().chain([whole]));
        for cell in whole.cells() {
            let expected = if room.is_free(cell) { 2 } else { 1 };
            prop_assert_eq!(counts.get(cell), expected, "at {}", cell);
        }
    }
}

/// Returns a walled room of 6 × 4 with a wall in two opposite corners of its floor.
fn room_to_resize() -> Room {
    let mut room = Room::walled(Size::new(6, 4));
    room.paint([Area::from_cell(Cell::new(1, 1)), Area::from_cell(Cell::new(4, 2))], Tile::Wall);
    room
}

#[test]
fn resizing_keeps_the_anchored_side_and_moves_the_outer_wall() {
    let room = room_to_resize();
    let top_right = Cell::new(2, 0);
    let resize = Resize::anchored(room.size(), Size::new(4, 4), top_right, true);
    assert_eq!(Vec::from_iter(resize.apply(&room).rows()), ["####", "#..#", "#.##", "####"]);
    assert_eq!(resize.lost_cells(&room), (1, 3));
}

#[test]
fn resizing_crops_an_outer_wall_that_is_not_kept() {
    let room = room_to_resize();
    let top_left = Cell::new(0, 0);
    let resize = Resize::anchored(room.size(), Size::new(7, 3), top_left, false);
    assert_eq!(Vec::from_iter(resize.apply(&room).rows()), ["######.", "##...#.", "#...##."]);
    assert_eq!(resize.lost_cells(&room), (6, 0));
}
