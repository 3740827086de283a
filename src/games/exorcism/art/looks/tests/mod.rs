//! Tests of the looks, on their shapes and on the pixels that those make.

mod legibility;
mod tiling;

use crate::grid::{Mask, Room, Size};

/// Returns a room with pillars, thin and thick walls, corners of every kind, and open floor.
fn sample_room() -> Room {
    let rows = [
        "#################",
        "#####.......#...#",
        "####........#.#.#",
        "###...#..#......#",
        "#...........###.#",
        "#.##..........#.#",
        "#.#....####.....#",
        "#......####..##.#",
        "#..#...####..##.#",
        "#......####.....#",
        "###..............",
        "#################",
    ];
    let is_free = |x: i32, y: i32| rows[y as usize].as_bytes()[x as usize] == b'.';
    Room::new(Mask::from_fn(Size::new(17, 12), |cell| is_free(cell.x, cell.y)))
}
