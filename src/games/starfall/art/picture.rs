//! Exported pictures of levels and games.
//!
//! A picture is measured in cells. The rest of the art is measured in the units of the *sky*, which
//! is the field of play.

use super::{
    backdrops::backdrop,
    scene::{opening_formation, scene},
};
use crate::{
    games::starfall::rules::{Event, FIELD, Level, Starfall, State},
    grid::Size,
    picture::{Art, Outline, Picture, Shape, Tempo},
};

/// The number of the sky's units in one of a picture's cells.
const UNITS_PER_CELL: f32 = 20.0;

impl Art for Starfall {
    const TEMPO: Tempo = Tempo::REAL_TIME;

    fn scenery(level: &Level) -> Picture {
        Picture {
            size: Size::new((FIELD.x / UNITS_PER_CELL) as i32, (FIELD.y / UNITS_PER_CELL) as i32),
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes: in_cells(backdrop(level.backdrop, 0.0)),
            night_room: None,
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        in_cells(opening_formation(level))
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        // A picture shows the step itself, with no lag behind it.
        in_cells(scene(state, 0.0))
    }
}

/// Converts shapes from the sky's units to cells.
fn in_cells(mut shapes: Vec<Shape>) -> Vec<Shape> {
    let convert = |point: &mut [f32; 2]| *point = point.map(|along| along / UNITS_PER_CELL);
    for shape in &mut shapes {
        match &mut shape.outline {
            Outline::Rectangle(min, max) => {
                convert(min);
                convert(max);
            }
            Outline::Polygon(points) => {
                for point in points {
                    convert(point);
                }
            }
            Outline::Circle(centre, radius) => {
                convert(centre);
                *radius /= UNITS_PER_CELL;
            }
            Outline::Glow { centre, radius, rim } => {
                convert(centre);
                *radius /= UNITS_PER_CELL;
                for point in rim {
                    convert(point);
                }
            }
        }
    }
    shapes
}
