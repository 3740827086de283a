//! The players and ghosts of exported pictures, each as a few simple shapes within a cell.

use super::inks::Inks;
use crate::{
    grid::{Cell, Direction},
    picture::{Colour, FLOOR, GOLD, Point, Shape, WALL},
};

/// The outline of a player's coat. Like all outlines here, it is in cells from the cell's middle.
const COAT: [Point; 4] = [[-0.13, 0.02], [0.13, 0.02], [0.25, 0.33], [-0.25, 0.33]];
/// The outline of a player's hat.
const HAT: [Point; 6] =
    [[-0.27, -0.13], [-0.13, -0.19], [-0.1, -0.33], [0.1, -0.33], [0.13, -0.19], [0.27, -0.13]];
/// The outline of a ghost below its head.
const SHEET: [Point; 7] = [
    [-0.27, -0.02],
    [0.27, -0.02],
    [0.27, 0.33],
    [0.135, 0.22],
    [0.0, 0.33],
    [-0.135, 0.22],
    [-0.27, 0.33],
];
/// The outline of the special ghost's crown.
const CROWN: [Point; 7] = [
    [-0.15, -0.24],
    [-0.18, -0.42],
    [-0.07, -0.34],
    [0.0, -0.45],
    [0.07, -0.34],
    [0.18, -0.42],
    [0.15, -0.24],
];

/// What stands on a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Figure {
    /// The player with this number, from 0.
    Player(usize),
    /// A ghost. The special one, whose death ends the round, wears a crown.
    Ghost { is_special: bool },
    /// The mark of a death: of the player with this number, or of a ghost if it is `None`.
    Cross(Option<usize>),
}

impl Figure {
    /// Returns the figure's shapes on the cell `at`. If `facing` is given, a small triangle points
    /// that way, except on a cross.
    pub fn shapes(self, at: Cell, facing: Option<Direction>, inks: &Inks) -> Vec<Shape> {
        let player_colour = |index: usize| inks.players[index % inks.players.len()];
        let mut shapes = Vec::new();
        let colour = match self {
            Self::Player(index) | Self::Cross(Some(index)) => player_colour(index),
            Self::Ghost { is_special: true } => inks.special,
            Self::Ghost { is_special: false } | Self::Cross(None) => inks.ordinary,
        };
        match self {
            Self::Player(_) => {
                let face = circle(at, [0.0, -0.06], 0.14, GOLD);
                shapes.extend([polygon(at, &COAT, colour), face, polygon(at, &HAT, colour)]);
            }
            Self::Ghost { is_special } => {
                let head = circle(at, [0.0, -0.02], 0.27, colour);
                shapes.extend([head, polygon(at, &SHEET, colour)]);
                for eye in [-0.11, 0.11] {
                    shapes.push(circle(at, [eye, -0.03], 0.08, FLOOR));
                    shapes.push(circle(at, [eye, -0.02], 0.04, WALL));
                }
                if is_special {
                    shapes.push(polygon(at, &CROWN, GOLD));
                }
            }
            Self::Cross(_) => {
                let bar = |x: f32| {
                    [[-0.28 * x, -0.18], [-0.18 * x, -0.28], [0.28 * x, 0.18], [0.18 * x, 0.28]]
                };
                return vec![polygon(at, &bar(1.0), colour), polygon(at, &bar(-1.0), colour)];
            }
        }
        shapes.extend(facing.map(|facing| pointer(at, facing, colour)));
        shapes
    }
}

/// Returns the point of the picture that is this far from a cell's middle.
fn within(cell: Cell, [x, y]: Point) -> Point {
    [cell.x as f32 + 0.5 + x, cell.y as f32 + 0.5 + y]
}

/// Returns a circle. `middle` is measured from the cell's middle, and all lengths are in cells.
fn circle(cell: Cell, middle: Point, radius: f32, colour: Colour) -> Shape {
    Shape::circle(within(cell, middle), radius, colour)
}

/// Returns a polygon whose points are measured in cells from a cell's middle.
fn polygon(cell: Cell, points: &[Point], colour: Colour) -> Shape {
    Shape::polygon(points.iter().map(|&point| within(cell, point)), colour)
}

/// Draws the triangle at a cell's edge that shows which way an actor faces.
fn pointer(cell: Cell, facing: Direction, colour: Colour) -> Shape {
    let [x, y] = <[i32; 2]>::from(facing.offset()).map(|along| along as f32);
    let points = [
        [x * 0.5, y * 0.5],
        [x * 0.36 + y * 0.13, y * 0.36 + x * 0.13],
        [x * 0.36 - y * 0.13, y * 0.36 - x * 0.13],
    ];
    polygon(cell, &points, colour)
}
