//! A whole picture: its shapes, its size and its captions.

use super::{FLOOR, Shape, WALL, colours::DARK_TILE};
use crate::grid::{Area, Room, Size};

/// The longest side, in cells, of a room whose floor is chequered.
const MAX_CHEQUERED_SIDE: i32 = 64;
/// The longest side, in pixels, that a still picture should have.
pub(super) const MAX_STILL_SIDE: i32 = 2048;
/// The longest side, in pixels, that a picture of few cells is enlarged towards.
const PREFERRED_SIDE: i32 = 640;
/// The pixels to a cell in a picture of many cells, unless that would make it too large.
const USUAL_SCALE: i32 = 40;
/// The most pixels to a cell, however few the cells are.
const MAX_SCALE: i32 = 80;

/// A still picture, ready to be written in any format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    /// The size in cells.
    pub size: Size,
    /// The title, which only SVG keeps.
    pub title: String,
    /// The description, which only SVG keeps.
    pub description: String,
    /// The shapes, from the back to the front.
    pub shapes: Vec<Shape>,
    /// The room, if the picture shows it by night: in smooth shades, with walls lighter than floor.
    /// A PNG file then stores the room as text, and a GIF takes a palette that suits shades.
    pub night_room: Option<Room>,
}

impl Picture {
    /// Returns a picture of a room's floor and walls.
    pub fn of_room(room: &Room) -> Self {
        let size = room.size();
        let fill = |area: Area, colour| Shape::line(area, 1.0, colour);
        let mut shapes = vec![fill(size.area(), FLOOR)];
        if size.width.max(size.height) <= MAX_CHEQUERED_SIDE {
            let dark_tiles = room.floor().cells().filter(|cell| (cell.x + cell.y) % 2 == 0);
            shapes.extend(dark_tiles.map(|cell| fill(Area::from_cell(cell), DARK_TILE)));
        }
        shapes.extend(room.walls().runs().map(|run| fill(run, WALL)));
        Self { size, shapes, ..Self::default() }
    }

    /// Returns the pixels to a cell in a still picture of a size.
    pub fn still_scale(size: Size) -> u32 {
        Self { size, ..Self::default() }.scale_within(MAX_STILL_SIDE)
    }

    /// Returns the whole pixels to a cell: the preferred number, or fewer to keep the longer side
    /// within `max_side` pixels. It is at least 1, even if the picture does not then fit.
    pub(super) fn scale_within(&self, max_side: i32) -> u32 {
        let cells = self.size.width.max(self.size.height);
        let preferred = (PREFERRED_SIDE / cells).clamp(USUAL_SCALE, MAX_SCALE);
        (max_side / cells).clamp(1, preferred) as u32
    }
}
