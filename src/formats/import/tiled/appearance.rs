//! Tells whether a Tiled layer's tiles are floor or walls from how they lie, for a map whose names
//! and properties do not say.

use crate::{
    formats::import::wall_layers::Appearance,
    grid::{Area, Cell, Mask},
};

/// The most tiles for each cell that they enclose, for a layer to look like walls.
const MAX_WALLS_PER_INNER_CELL: usize = 4;

/// Returns whether a layer looks like floor or like walls. `tiles` is the cells that have its
/// tiles, and `objects` is the cells that the map's wall objects cover.
///
/// Tiles that fill the map, or lie mostly inside the objects, are floor. Tiles that enclose enough
/// other cells are walls.
pub(super) fn of_tiles(tiles: &Mask, objects: &Mask) -> Appearance {
    let uncovered = tiles.without(objects);
    let is_fenced_in = 2 * enclosed_by(objects).intersection(tiles).count() > uncovered.count();
    let inner_cells = enclosed_by(tiles).without(objects).count();
    if tiles.is_empty() || tiles.inverted().is_empty() || is_fenced_in {
        Appearance::Floor
    } else if MAX_WALLS_PER_INNER_CELL * inner_cells >= uncovered.count() {
        Appearance::Walls
    } else {
        Appearance::Unclear
    }
}

/// Returns the cells outside a mask that have some of it on all four sides, at any distance.
fn enclosed_by(mask: &Mask) -> Mask {
    let size = mask.size();
    let mut rows = vec![None::<Area>; size.height as usize];
    let mut columns = vec![None::<Area>; size.width as usize];
    for cell in mask.cells() {
        let own = Area::from_cell(cell);
        for stretch in [&mut rows[cell.y as usize], &mut columns[cell.x as usize]] {
            *stretch = Some(stretch.map_or(own, |so_far| so_far.union(own)));
        }
    }
    let is_between = |cell: Cell| {
        let stretches = [rows[cell.y as usize], columns[cell.x as usize]];
        stretches.iter().all(|stretch| stretch.is_some_and(|stretch| stretch.contains(cell)))
    };
    Mask::from_fn(size, is_between).without(mask)
}
