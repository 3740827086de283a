//! The actors, as simple shapes within a cell.

use crate::{
    grid::{Cell, Direction},
    picture::{Colour, FADED, FLOOR, GHOST, GOLD, Outline, PLAYERS, Point, Shape, WALL},
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Figure {
    Player(usize),
    Ghost {
        is_special: bool,
    },
    /// Where a player died; or a ghost, if it has no number.
    Cross(Option<usize>),
}

impl Figure {
    pub fn shapes(self, at: Cell, facing: Option<Direction>) -> Vec<Shape> {
        let place = |[x, y]: Point| [at.x as f32 + 0.5 + x, at.y as f32 + 0.5 + y];
        let circle = |middle, radius, colour| Shape {
            outline: Outline::Circle(place(middle), radius),
            colour,
        };
        let polygon = |points: &[Point], colour: Colour| Shape {
            outline: Outline::Polygon(points.iter().copied().map(place).collect()),
            colour,
        };
        let pointer = |colour| {
            let [x, y] = <[i32; 2]>::from(facing?.offset()).map(|along| along as f32);
            Some(polygon(
                &[
                    [x * 0.5, y * 0.5],
                    [x * 0.36 + y * 0.13, y * 0.36 + x * 0.13],
                    [x * 0.36 - y * 0.13, y * 0.36 - x * 0.13],
                ],
                colour,
            ))
        };
        match self {
            Self::Player(index) => {
                let colour = PLAYERS[index % PLAYERS.len()];
                let coat =
                    polygon(&[[-0.13, 0.02], [0.13, 0.02], [0.25, 0.33], [-0.25, 0.33]], colour);
                let hat = [
                    [-0.27, -0.13],
                    [-0.13, -0.19],
                    [-0.1, -0.33],
                    [0.1, -0.33],
                    [0.13, -0.19],
                    [0.27, -0.13],
                ];
                [coat, circle([0.0, -0.06], 0.14, GOLD), polygon(&hat, colour)]
                    .into_iter()
                    .chain(pointer(colour))
                    .collect()
            }
            Self::Ghost { is_special } => {
                let colour = if is_special { GHOST } else { FADED };
                let sheet = [
                    [-0.27, -0.02],
                    [0.27, -0.02],
                    [0.27, 0.33],
                    [0.135, 0.22],
                    [0.0, 0.33],
                    [-0.135, 0.22],
                    [-0.27, 0.33],
                ];
                let crown = [
                    [-0.15, -0.24],
                    [-0.18, -0.42],
                    [-0.07, -0.34],
                    [0.0, -0.45],
                    [0.07, -0.34],
                    [0.18, -0.42],
                    [0.15, -0.24],
                ];
                let eyes = [-0.11, 0.11]
                    .map(|x| [circle([x, -0.03], 0.08, FLOOR), circle([x, -0.02], 0.04, WALL)]);
                [circle([0.0, -0.02], 0.27, colour), polygon(&sheet, colour)]
                    .into_iter()
                    .chain(eyes.into_iter().flatten())
                    .chain(is_special.then(|| polygon(&crown, GOLD)))
                    .chain(pointer(colour))
                    .collect()
            }
            Self::Cross(player) => {
                let colour = player.map_or(FADED, |index| PLAYERS[index % PLAYERS.len()]);
                let bar = |x: f32| {
                    polygon(
                        &[
                            [-0.28 * x, -0.18],
                            [-0.18 * x, -0.28],
                            [0.28 * x, 0.18],
                            [0.18 * x, 0.28],
                        ],
                        colour,
                    )
                };
                vec![bar(1.0), bar(-1.0)]
            }
        }
    }
}
