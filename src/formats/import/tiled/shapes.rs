//! Turns a Tiled map's wall objects into *figures*: rectangles, ellipses, polygons and lines,
//! measured in cells.
//!
//! A `gid` is a tile's number in the map, whose top bits say how it is flipped. A tile's *collision
//! shapes* are outlines that its tileset draws on it.

use super::{
    frame::Frame,
    instance::Instance,
    model::{FLIPPED_ACROSS, FLIPPED_DOWN, Outline},
};
use crate::formats::{
    FormatError,
    import::{
        figures::{Allowance, Figure},
        geometry::{Point, Transform, point},
    },
};

/// The figures of a map's walls so far, in cells.
#[derive(Default)]
pub(super) struct Figures {
    pub list: Vec<Figure>,
    /// How many more corners may be added, which bounds the work.
    allowance: Allowance,
}

impl Figures {
    /// Adds the figures of an object in a layer with this offset. An object that is drawn as a tile
    /// gives that tile's collision shapes, or else the ground that it covers.
    pub fn add_object(
        &mut self,
        instance: &Instance<'_>,
        frame: &Frame,
        offset: Point,
    ) -> Result<(), FormatError> {
        let to_cells = instance.screen_to_cells(frame, offset);
        let Some((gid, tilesets)) = instance.drawn_as else {
            return self.add(
                instance.outline(),
                instance.size(),
                frame.map_to_screen().then(to_cells),
            );
        };
        let tile_size = tilesets.size_of(gid).unwrap_or(frame.tile);
        let size = instance.size_or(tile_size);
        // This takes the unit square to the picture on the screen.
        let picture = Transform::IDENTITY
            .moved(tilesets.anchor(gid, frame.is_isometric) * -1.0)
            .then(Transform::scale(size));
        let shapes = instance.tile().map_or(&[][..], |tile| &tile.shapes);
        if shapes.is_empty() {
            let ground = if frame.is_isometric { footprint(picture, frame) } else { picture };
            return self.add(Outline::Rectangle, point(1.0, 1.0), ground.then(to_cells));
        }
        let to_unit = Transform::scale(point(tile_size.x.recip(), tile_size.y.recip()));
        let tile_to_cells = to_unit.then(flips(gid)).then(picture).then(to_cells);
        for shape in shapes {
            let to_tile =
                Transform::rotation(shape.rotation.unwrap_or(0.0)).moved(point(shape.x, shape.y));
            self.add(shape.outline(), shape.size(), to_tile.then(tile_to_cells))?;
        }
        Ok(())
    }

    /// Adds one outline. `size` is that of a rectangle or an ellipse, before it is transformed.
    fn add(
        &mut self,
        outline: Outline<'_>,
        size: Point,
        to_cells: Transform,
    ) -> Result<(), FormatError> {
        self.allowance.spend(outline.points().len().max(4))?;
        let points = outline.points().iter().map(|&at| to_cells.apply(at)).collect();
        let bounds = Transform::scale(size).then(to_cells);
        self.list.push(match outline {
            Outline::Rectangle | Outline::Text => Figure::Rectangle(bounds),
            Outline::Ellipse => Figure::Ellipse(bounds),
            Outline::Polygon(corners) if corners.len() > 2 => Figure::Polygon(points),
            Outline::Polygon(_) | Outline::Line(_) => Figure::Line(points),
        });
        Ok(())
    }
}

/// Returns the transform that flips the unit square as the bits of a tile's number say.
fn flips(gid: u32) -> Transform {
    let sign = |bit: u32| if gid & bit == 0 { 1.0 } else { -1.0 };
    let middle = point(0.5, 0.5);
    let mirror = Transform::scale(point(sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN)));
    Transform::IDENTITY.moved(middle * -1.0).then(mirror).moved(middle)
}

/// Returns the ground under an upright picture in an isometric map: the diamond that is as wide as
/// the picture, and has its nearest corner at the middle of the picture's foot.
fn footprint(picture: Transform, frame: &Frame) -> Transform {
    let half_width = picture.across.x / 2.0;
    let half_height = half_width * frame.tile.y / frame.tile.x;
    Transform {
        origin: picture.apply(point(0.5, 1.0)),
        across: point(-half_width, -half_height),
        down: point(half_width, -half_height),
    }
}
