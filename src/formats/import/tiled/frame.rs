//! Converts a Tiled map's pixels to its cells.
//!
//! Tiled places an object in *map pixels*, which run along the grid. It offsets a layer, turns an
//! object and draws a tile in *screen pixels*. The two differ only in an isometric map.

use super::model::Map;
use crate::{
    formats::{
        FormatError,
        import::geometry::{Point, Transform, point},
    },
    grid::Cell,
};

/// The size and position of a map's grid, lined up with one of its layers.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The width and the height of a tile, in screen pixels.
    pub tile: Point,
    /// The offset of the layer that the grid follows, in screen pixels.
    offset: Point,
    pub is_isometric: bool,
}

impl Frame {
    /// Makes the frame of a layer with this offset in screen pixels.
    pub fn new(map: &Map, offset: Point) -> Result<Self, FormatError> {
        let is_isometric = map.orientation.eq_ignore_ascii_case("isometric");
        // An isometric tile is usually twice as wide as it is high.
        let lacks_width = is_isometric && map.tilewidth <= 0.0;
        let width = if lacks_width { 2.0 * map.tileheight } else { map.tilewidth };
        if width <= 0.0 || map.tileheight <= 0.0 {
            return Err(FormatError::new(message!("import-no-tile-size")));
        }
        Ok(Self { tile: point(width, map.tileheight), offset, is_isometric })
    }

    /// Returns the width and the height of a cell in map pixels.
    pub fn cell_size(&self) -> Point {
        if self.is_isometric { point(self.tile.y, self.tile.y) } else { self.tile }
    }

    /// Returns the transform from map pixels to screen pixels.
    pub fn map_to_screen(&self) -> Transform {
        if !self.is_isometric {
            return Transform::IDENTITY;
        }
        let sideways = self.tile.x / self.tile.y / 2.0;
        Transform {
            across: point(sideways, 0.5),
            down: point(-sideways, 0.5),
            ..Transform::IDENTITY
        }
    }

    /// Returns the transform from the screen pixels of a layer with this offset to cells.
    pub fn screen_to_cells(&self, offset: Point) -> Transform {
        let Point { x, y } = point(self.tile.x.recip(), self.tile.y.recip());
        let to_cells = if self.is_isometric {
            Transform { across: point(x, -x), down: point(y, y), ..Transform::IDENTITY }
        } else {
            Transform::scale(point(x, y))
        };
        Transform::IDENTITY.moved(offset - self.offset).then(to_cells)
    }

    /// Returns how far a layer's offset, in screen pixels, moves its tiles, rounded to whole cells.
    pub fn shift_of(&self, offset: Point) -> Cell {
        (self.screen_to_cells(offset).origin + point(0.5, 0.5)).cell()
    }
}
