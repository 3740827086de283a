//! The tileset that goes with an exported Tiled map, so that the map can be seen.
//!
//! It is one row: the game's walls and grounds, and then each of its types of object. A *class* is
//! Tiled's word for the type of a tile, and `vocabulary` lists the game's.

use crate::{
    formats::{FormatError, sketch::Vocabulary},
    grid::{Cell, Size},
    picture::{Outline, Picture, Point, Shape},
};

/// The side of a tile, in pixels.
pub(super) const TILE: i64 = 32;

/// Returns the name of the tileset's picture, which lies beside the map.
pub(super) fn file_name(vocabulary: Vocabulary) -> String {
    format!("{}-tiles.png", vocabulary.tileset)
}

/// Returns the class of each tile in the tileset.
pub(super) fn classes(vocabulary: Vocabulary) -> Vec<&'static str> {
    let tiles = vocabulary.tiles.iter().map(|known| known.name);
    tiles.chain(vocabulary.types.iter().map(|known| known.name)).collect()
}

/// Draws the tileset's picture, as a PNG file.
pub(super) fn png(vocabulary: Vocabulary) -> Result<Vec<u8>, FormatError> {
    let mut shapes = Vec::new();
    let mut cells = (0..).map(|column| Cell::new(column, 0));
    for (known, cell) in vocabulary.tiles.iter().zip(&mut cells) {
        shapes.extend(fitted((known.draw)(known.tile, cell), cell));
    }
    for (known, cell) in vocabulary.types.iter().zip(cells) {
        shapes.extend(fitted((known.draw)(known.name, cell), cell));
    }
    let size = Size::new(classes(vocabulary).len() as i32, 1);
    Ok(Picture { size, shapes, ..Picture::default() }.png_at(TILE as u32)?)
}

/// Returns a figure shrunk and moved just enough to lie within a cell, so that none of it shows on
/// the tiles beside it. A pool of light round it is left out.
fn fitted(mut shapes: Vec<Shape>, cell: Cell) -> Vec<Shape> {
    shapes.retain(|shape| !matches!(shape.outline, Outline::Glow { .. }));
    let points: Vec<Point> = shapes.iter().flat_map(|shape| extremes(&shape.outline)).collect();
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let low = [0, 1].map(|axis| along(axis).fold(f32::INFINITY, f32::min));
    let extent = [0, 1].map(|axis| along(axis).fold(f32::NEG_INFINITY, f32::max) - low[axis]);
    let scale = extent[0].max(extent[1]).max(1.0).recip();
    let corner = [cell.x as f32, cell.y as f32];
    let fit = |point: &mut Point| {
        for axis in [0, 1] {
            let spare = 1.0 - extent[axis] * scale;
            let margin = if scale < 1.0 { spare / 2.0 } else { low[axis] - corner[axis] };
            let new_low = corner[axis] + margin.min(spare).max(0.0);
            point[axis] = new_low + (point[axis] - low[axis]) * scale;
        }
    };
    for shape in &mut shapes {
        match &mut shape.outline {
            Outline::Rectangle(min, max) => {
                fit(min);
                fit(max);
            }
            Outline::Circle(centre, radius) | Outline::Glow { centre, radius, .. } => {
                fit(centre);
                *radius *= scale;
            }
            Outline::Polygon(corners) => {
                for corner in corners {
                    fit(corner);
                }
            }
        }
    }
    shapes
}

/// Returns points whose bounding box is an outline's.
fn extremes(outline: &Outline) -> Vec<Point> {
    match *outline {
        Outline::Rectangle(min, max) => vec![min, max],
        Outline::Circle([x, y], radius) | Outline::Glow { centre: [x, y], radius, .. } => {
            vec![[x - radius, y - radius], [x + radius, y + radius]]
        }
        Outline::Polygon(ref corners) => corners.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::fitted;
    use crate::{
        grid::Cell,
        picture::{Shape, WALL},
    };

    #[test]
    fn a_large_figure_shrinks_into_the_middle_of_its_tile() {
        let tall = vec![Shape::rectangle([3.0, -1.0], [4.0, 1.0], WALL)];
        let expected = [Shape::rectangle([3.25, 0.0], [3.75, 1.0], WALL)];
        assert_eq!(fitted(tall, Cell::new(3, 0)), expected);
    }

    #[test]
    fn a_small_figure_moves_only_as_far_as_it_must() {
        let high = vec![Shape::circle([3.25, 0.0], 0.25, WALL)];
        assert_eq!(fitted(high, Cell::new(3, 0)), [Shape::circle([3.25, 0.25], 0.25, WALL)]);
    }
}
