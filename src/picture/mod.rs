//! Pictures of levels and games, drawn without a graphics driver.

mod animation;
mod art;
mod figures;
mod pen;
pub(crate) mod people;
mod raster;
mod svg;
pub(crate) mod xml;

use std::path::Path;

pub(crate) use animation::{MOST_FRAMES, Tempo, gif};
pub(crate) use art::Art;
pub(crate) use figures::Figure;
pub(crate) use pen::{Pen, shaded};
pub(crate) use raster::{PictureError, encode_png};

use crate::grid::{Room, Size};

/// A PNG file states its scale under this name, so that it opens again as the same room.
pub(crate) const CELL_SIZE_KEY: &str = "Pixels per cell";

pub(crate) type Colour = [u8; 3];

// Pictures go into documents, so they are dark on light in any theme.
pub(crate) const FLOOR: Colour = [0xFB, 0xFA, 0xF6];
pub(crate) const WALL: Colour = [0x3A, 0x42, 0x54];
const TILE: Colour = [0xF0, 0xEF, 0xEA];
pub(crate) const GHOST: Colour = [0x70, 0x48, 0xD6];
pub(crate) const FADED: Colour = [0xA3, 0xAD, 0xC0];
pub(crate) const BEAM: Colour = [0xE0, 0x4A, 0x3F];
const GOLD: Colour = [0xF0, 0xB4, 0x14];
pub(crate) const PLAYERS: [Colour; 8] = [
    [0x08, 0x7C, 0x94],
    [0x3B, 0x80, 0x20],
    [0xB8, 0x5A, 0x0A],
    [0xC0, 0x32, 0x7F],
    [0x2F, 0x62, 0xD0],
    [0x80, 0x73, 0x0A],
    [0x0B, 0x80, 0x62],
    [0x85, 0x66, 0x4A],
];

/// A room with a longer side than this has no chequered floor.
const LONGEST_CHEQUERED: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Svg,
    Gif,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["png", "svg", "gif"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|format| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()))
        })
    }
}

/// Measured in cells.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Debug)]
pub(crate) enum Outline {
    Rectangle(Point, Point),
    Circle(Point, f32),
    Polygon(Vec<Point>),
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub outline: Outline,
    pub colour: Colour,
}

impl Shape {
    pub fn rectangle(min: Point, max: Point, colour: Colour) -> Self {
        Self { outline: Outline::Rectangle(min, max), colour }
    }

    pub fn circle(middle: Point, radius: f32, colour: Colour) -> Self {
        Self { outline: Outline::Circle(middle, radius), colour }
    }

    pub fn polygon(points: impl Iterator<Item = Point>, colour: Colour) -> Self {
        Self { outline: Outline::Polygon(points.collect()), colour }
    }

    /// A level or upright line between the middles of an area's end cells.
    pub fn line(area: crate::grid::Area, width: f32, colour: Colour) -> Self {
        let corner = |cell: crate::Cell, offset: f32| {
            [cell.x, cell.y].map(|along| along as f32 + 0.5 + offset)
        };
        Self::rectangle(corner(area.min, -width / 2.0), corner(area.max, width / 2.0), colour)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub size: Size,
    pub title: String,
    pub description: String,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub fn of_room(room: &Room) -> Self {
        let block = |area: crate::grid::Area, colour| Shape::line(area, 1.0, colour);
        let Size { width, height } = room.size();
        let dark_tiles =
            room.floor().cells().take_while(|_| width.max(height) <= LONGEST_CHEQUERED);
        let dark_tiles =
            dark_tiles.filter(|cell| (cell.x + cell.y) % 2 == 0).map(crate::grid::Area::of);
        let mut shapes = vec![block(room.size().area(), FLOOR)];
        shapes.extend(dark_tiles.map(|tile| block(tile, TILE)));
        shapes.extend(room.walls().runs().map(|run| block(run, WALL)));
        Self { size: room.size(), shapes, ..Self::default() }
    }

    /// The whole pixels to a cell that fit the picture within a length, if it can be.
    fn scale_for(&self, longest_side: i32) -> u32 {
        let cells = self.size.width.max(self.size.height);
        (longest_side / cells).clamp(1, (640 / cells).clamp(40, 80)) as u32
    }
}
