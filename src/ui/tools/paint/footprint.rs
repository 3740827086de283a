//! The cells that a painting tool covers.

use crate::{
    grid::{Area, Cell, Room, Size, Symmetry, shapes},
    ui::input::tool::{Tool, Toolbox},
};

/// Returns the areas that the selected tool covers when it is dragged from one cell to another,
/// before any symmetry.
pub(super) fn footprint(toolbox: Toolbox, room: &Room, from: Cell, to: Cell) -> Vec<Area> {
    let bounds = Area::spanning(from, to);
    match toolbox.tool {
        Tool::Rectangle if toolbox.filled => vec![bounds],
        Tool::Rectangle => shapes::frame(bounds, toolbox.brush_size),
        Tool::Ellipse if toolbox.filled => shapes::ellipse(bounds),
        Tool::Ellipse => shapes::ring(bounds, toolbox.brush_size),
        Tool::Fill => room.flood_from(from).runs().collect(),
        _ => shapes::stroke(from, to, toolbox.brush_size),
    }
}

/// Returns some areas of a room together with their mirrored or rotated copies under a symmetry.
pub(super) fn with_symmetry(
    areas: Vec<Area>,
    symmetry: Symmetry,
    room: Size,
) -> impl Iterator<Item = Area> {
    areas.into_iter().flat_map(move |area| symmetry.images(area, room))
}
