//! The brush with which a room's theme, its *look*, is drawn: simple shapes, one cell after
//! another, collected in layers.
//!
//! A wall is seen from above and a little from the south, so it shows a *top* and, below that, a
//! *front*. Lengths are in cells and angles in radians.

use std::f32::consts::{FRAC_PI_2, TAU};

use strum::EnumCount;

use crate::{
    grid::Cell,
    picture::{Colour, Detail, Point, Shape},
};

/// The colour of shadows.
pub(super) const BLACK: Colour = [0, 0, 0];
/// The colour of highlights.
pub(super) const WHITE: Colour = [255, 255, 255];
/// The number of corners of an ellipse.
const ELLIPSE_CORNERS: usize = 14;

/// An upright rectangle, as its left, top, right and bottom.
pub(super) type Bounds = [f32; 4];

/// The layers of a room, from the back to the front.
#[derive(Clone, Copy, EnumCount)]
pub(super) enum Layer {
    Floor,
    /// What lies on the floor, and the shadows of the walls.
    Litter,
    /// The dark line round a wall.
    Outline,
    /// The front of a wall.
    Front,
    /// What is carved in a front, or hangs on it.
    Relief,
    /// The lit edge of a wall's top.
    Edge,
    /// The upper face of a wall.
    Top,
    /// The thin line round [`Layer::Inlay`].
    Border,
    /// A band or a panel that is set into a wall's top.
    Inlay,
    /// The stones, leaves or grain of a wall's top.
    Texture,
    /// The border round [`Layer::Core`].
    Kerb,
    /// What fills the middle of a thick wall, such as a pond or a roof.
    Core,
    /// What stands or grows on a wall.
    Ornament,
    /// Glows and pools of light.
    Light,
}

/// A collector of shapes. Its coordinates are in cells, from the top left corner of the cell that
/// it was last moved to.
///
/// Each method that draws returns the shape, for [`Fade::fade`]. Every polygon must be convex.
pub(super) struct Brush {
    /// The shapes so far, by [`Layer`].
    layers: [Vec<Shape>; Layer::COUNT],
    /// The layer that is being drawn on.
    layer: Layer,
    /// The top left corner of the cell that is being drawn, in the room's coordinates.
    origin: Point,
    detail: Detail,
}

/// A way to make a shape translucent just after drawing it, as in `brush.disc(…).fade(0.5)`.
pub(super) trait Fade {
    /// Sets the opacity, from 0 to 1.
    fn fade(self, opacity: f32);
}

impl Fade for &mut Shape {
    fn fade(self, opacity: f32) {
        self.opacity = opacity;
    }
}

/// Returns the point that lies at a distance from another, at an angle in radians.
pub(super) fn away([x, y]: Point, angle: f32, distance: f32) -> Point {
    let (sine, cosine) = angle.sin_cos();
    [x + distance * cosine, y + distance * sine]
}

impl Brush {
    pub fn new(detail: Detail) -> Self {
        Self { layers: Default::default(), layer: Layer::Floor, origin: [0.0; 2], detail }
    }

    /// Returns whether small details are to be drawn, which they are when cells are large enough.
    pub fn is_fine(&self) -> bool {
        self.detail == Detail::Fine
    }

    /// Makes `cell` the one that coordinates are measured from.
    pub fn move_to(&mut self, cell: Cell) {
        self.origin = [cell.x as f32, cell.y as f32];
    }

    /// Chooses the layer that is drawn on from now.
    pub fn on(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    /// Returns the shapes of each layer, from the back to the front.
    pub fn into_layers(self) -> Vec<Vec<Shape>> {
        self.layers.into()
    }

    /// Converts a point from the present cell's coordinates to the room's.
    pub fn place(&self, [x, y]: Point) -> Point {
        [self.origin[0] + x, self.origin[1] + y]
    }

    /// Adds a shape that is in the room's coordinates.
    pub fn add(&mut self, shape: Shape) -> &mut Shape {
        self.layers[self.layer as usize].push_mut(shape)
    }

    /// Adds a light that is in the room's coordinates, in front of everything.
    pub fn add_light(&mut self, shape: Shape) -> &mut Shape {
        self.layers[Layer::Light as usize].push_mut(shape)
    }

    /// Draws a round pool of light, in front of everything.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) -> &mut Shape {
        self.add_light(Shape::glow(self.place(centre), radius, colour))
    }

    /// Draws a rectangle with crisp edges.
    pub fn rect(&mut self, [left, top, right, bottom]: Bounds, colour: Colour) -> &mut Shape {
        self.add(Shape::rectangle(self.place([left, top]), self.place([right, bottom]), colour))
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) -> &mut Shape {
        self.add(Shape::circle(self.place(centre), radius, colour))
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) -> &mut Shape {
        self.add(Shape::polygon(corners.iter().map(|&corner| self.place(corner)), colour))
    }

    /// Draws an upright ellipse, from its centre and its two radii.
    pub fn ellipse(&mut self, [x, y]: Point, [wide, tall]: Point, colour: Colour) -> &mut Shape {
        let corners: [Point; ELLIPSE_CORNERS] = std::array::from_fn(|corner| {
            let (sine, cosine) = (TAU * corner as f32 / ELLIPSE_CORNERS as f32).sin_cos();
            [x + wide * cosine, y + tall * sine]
        });
        self.polygon(&corners, colour)
    }

    /// Draws a square that stands on a corner, from its centre and half its diagonal.
    pub fn diamond(&mut self, [x, y]: Point, reach: f32, colour: Colour) -> &mut Shape {
        self.polygon(&[[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]], colour)
    }

    /// Draws a straight line of some width.
    pub fn line(&mut self, [from, to]: [Point; 2], width: f32, colour: Colour) -> &mut Shape {
        let across = (to[1] - from[1]).atan2(to[0] - from[0]) + FRAC_PI_2;
        let side = |end: Point, sign: f32| away(end, across, sign * width / 2.0);
        self.polygon(&[side(from, 1.0), side(to, 1.0), side(to, -1.0), side(from, -1.0)], colour)
    }

    /// Draws a leaf or a petal that grows from the point `stalk`, at `angle`.
    pub fn leaf(&mut self, stalk: Point, angle: f32, length: f32, colour: Colour) -> &mut Shape {
        let side = |turn: f32| away(stalk, angle + turn, length * 0.55);
        self.polygon(&[stalk, side(-0.6), away(stalk, angle, length), side(0.6)], colour)
    }

    /// Draws a pointed arch that fills some bounds.
    pub fn arch(&mut self, [left, top, right, bottom]: Bounds, colour: Colour) -> &mut Shape {
        let width = right - left;
        let spring = top + width * 0.65;
        let shoulder = top + width * 0.27;
        let corners = [
            [left, bottom],
            [left, spring],
            [left + width * 0.16, shoulder],
            [left + width / 2.0, top],
            [right - width * 0.16, shoulder],
            [right, spring],
            [right, bottom],
        ];
        self.polygon(&corners, colour)
    }

    /// Draws a rectangle whose corners are rounded by `radii`, clockwise from the top left.
    pub fn rounded(&mut self, bounds: Bounds, radii: [f32; 4], colour: Colour) -> &mut Shape {
        /// The points of a quarter circle of radius 1. Each is two distances from the square
        /// corner: along the side that leads to it, and along the side that leads on.
        const ARC: [Point; 5] =
            [[1.0, 0.0], [0.617, 0.076], [0.293, 0.293], [0.076, 0.617], [0.0, 1.0]];
        /// The largest radius that is drawn with only every second point of `ARC`.
        const SMALL_RADIUS: f32 = 0.16;
        /// The way from each corner back to the one before it.
        const BACK: [Point; 4] = [[0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]];
        let [left, top, right, bottom] = bounds;
        let square = [[left, top], [right, top], [right, bottom], [left, bottom]];
        let mut corners = Vec::with_capacity(12);
        for (index, ([x, y], radius)) in square.into_iter().zip(radii).enumerate() {
            if radius == 0.0 {
                corners.push([x, y]);
                continue;
            }
            let [back_x, back_y] = BACK[index].map(|part| part * radius);
            let [on_x, on_y] = BACK[(index + 1) % 4].map(|part| -part * radius);
            for [back, on] in ARC.into_iter().step_by(if radius > SMALL_RADIUS { 1 } else { 2 }) {
                corners.push([x + back_x * back + on_x * on, y + back_y * back + on_y * on]);
            }
        }
        self.polygon(&corners, colour)
    }
}
