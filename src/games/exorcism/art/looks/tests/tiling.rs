//! How cells depend on their neighbours, and what light reaches.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::sample_room;
use crate::{
    games::exorcism::{
        art::looks::{self, REACH, brush::Layer},
        rules::Look,
    },
    grid::{Area, Cell, Mask, Room, Size, Tile},
    picture::{Detail, Outline, Picture, Shape},
};

/// Returns the layers of one cell.
fn layers_of(look: Look, room: &Room, cell: Cell) -> Vec<Vec<Shape>> {
    looks::layers(look, room, Area::from_cell(cell), Detail::Fine)
}

/// Returns the room with one cell turned from wall to floor, or back.
fn toggled(room: &Room, cell: Cell) -> Room {
    let mut changed = room.clone();
    changed
        .paint([Area::from_cell(cell)], if room.is_free(cell) { Tile::Wall } else { Tile::Floor });
    changed
}

#[test]
fn painting_a_cell_changes_nothing_beyond_the_reach() {
    let room = sample_room();
    for &look in Look::VARIANTS {
        for painted in [(8, 7), (6, 2), (1, 1), (13, 9)].map(|(x, y)| Cell::new(x, y)) {
            let changed = toggled(&room, painted);
            let near = Area::from_cell(painted).grown(REACH).unwrap();
            for cell in room.size().area().cells().filter(|&cell| !near.contains(cell)) {
                let [before, after] = [&room, &changed].map(|room| layers_of(look, room, cell));
                assert_eq!(before, after, "{cell} in the {}, after {painted}", look.name());
            }
        }
    }
}

#[test]
fn a_tile_of_the_floor_stays_when_its_neighbour_is_painted() {
    let room = sample_room();
    for &look in Look::VARIANTS {
        for cell in room.floor().cells() {
            let changed = toggled(&room, cell + Cell::new(-1, 0));
            let [before, after] = [&room, &changed].map(|room| layers_of(look, room, cell));
            assert_eq!(before[Layer::Floor as usize], after[Layer::Floor as usize], "{cell}");
        }
    }
}

#[test]
fn the_floor_has_many_tones() {
    let room = sample_room();
    for &look in Look::VARIANTS {
        let tone = |cell| layers_of(look, &room, cell)[Layer::Floor as usize][1].colour;
        let tones: BTreeSet<_> = room.floor().cells().map(tone).collect();
        assert!(tones.len() >= 8, "the {} has {}", look.name(), tones.len());
    }
}

#[test]
fn a_wall_s_top_runs_on_into_a_wall_beside_it_and_ends_at_the_floor() {
    /// Returns how far right the top of the wall at (2, 2) goes.
    fn right_end(look: Look, room: &Room) -> f32 {
        let layers = looks::layers(look, room, Area::from_cell(Cell::new(2, 2)), Detail::Coarse);
        let corners = layers[Layer::Top as usize].iter().flat_map(|shape| match &shape.outline {
            Outline::Polygon(corners) => corners.clone(),
            _ => Vec::new(),
        });
        corners.map(|[x, _]| x).fold(0.0, f32::max)
    }
    let alone = toggled(&Room::walled(Size::new(7, 5)), Cell::new(2, 2));
    let joined = toggled(&alone, Cell::new(3, 2));
    for &look in Look::VARIANTS {
        let ends = [&alone, &joined].map(|room| right_end(look, room));
        assert_eq!(ends.map(|end| end >= 3.0), [false, true], "{}: {ends:?}", look.name());
    }
}

#[test]
fn every_pattern_of_neighbours_leaves_no_hole_in_a_wall() {
    // Each block of 4 × 4 cells has a wall at (1, 1), with another pattern round it.
    let size = Size::new(64, 64);
    let is_wall = |cell: Cell| {
        let pattern = cell.y / 4 * 16 + cell.x / 4;
        let place = cell.y % 4 * 3 + cell.x % 4;
        let bit = if place > 4 { place - 1 } else { place };
        cell.x % 4 < 3 && cell.y % 4 < 3 && (place == 4 || pattern >> bit & 1 == 1)
    };
    let room = Room::new(Mask::from_fn(size, |cell| !is_wall(cell)));
    let middles = || size.area().cells().filter(|cell| cell.x % 4 == 1 && cell.y % 4 == 1);
    for &look in Look::VARIANTS {
        let body = |cell| {
            let layers = looks::layers(look, &room, Area::from_cell(cell), Detail::Coarse);
            layers[Layer::Outline as usize..].concat()
        };
        let shapes = middles().flat_map(body).collect();
        let pixmap = Picture { size, shapes, ..Picture::default() }.rasterise(8).unwrap();
        for cell in middles() {
            for inner in Area::spanning(Cell::new(1, 1), Cell::new(6, 6)).cells() {
                let pixel =
                    pixmap.pixel((cell.x * 8 + inner.x) as u32, (cell.y * 8 + inner.y) as u32);
                assert!(pixel.unwrap().alpha() > 200, "{inner} of {cell} in the {}", look.name());
            }
        }
    }
}

#[test]
fn a_wall_stops_a_lantern_s_light() {
    let mut room = Room::walled(Size::new(12, 12));
    room.paint([Area::spanning(Cell::new(6, 0), Cell::new(6, 11))], Tile::Wall);
    let light = looks::lanterns(&room, &[[5.5, 5.5]]);
    let Outline::Glow { rim, .. } = &light[0].outline else { panic!("a lantern is a glow") };
    let xs = || rim.iter().map(|&[x, _]| x);
    let [left, right] = [xs().fold(f32::MAX, f32::min), xs().fold(0.0, f32::max)];
    assert!(left < 3.0, "it reaches left to {left}");
    assert!(right < 6.2, "it reaches right to {right}");
}

#[test]
fn a_lantern_outside_the_room_gives_no_light() {
    let far = [[i32::MAX as f32, 1.0], [-0.5, 1.0], [1.0, i32::MIN as f32]];
    assert_eq!(looks::lanterns(&sample_room(), &far), []);
}

#[test]
fn a_picture_of_the_largest_room_has_a_shape_for_each_run_of_wall_and_no_more() {
    let room = Room::walled(Size::new(1024, 1024));
    let picture = looks::picture(Look::Garden, &room, Picture::still_scale(room.size()));
    assert_eq!(picture.shapes.len(), 1 + room.walls().runs().count());
}
