//! Reads the walls, the ground and the actors in a Tiled map's layers of tiles.
//!
//! A tile is *marked* if its tileset says that it is a wall: by its type, a property or a collision
//! shape.

use std::ops::ControlFlow;

use super::{
    layers::{FlatLayer, MAX_BYTES_OF_ALL_LAYERS, visit_tiles},
    tilesets::Tilesets,
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError, MAX_BYTES,
        import::{
            ground::{Ground, NamedTile},
            layer_reader::LayerReader,
            legend::{EMPTY, Grid, Meaning},
            wall_layers::{Content, LayerKind, LayerSummary},
        },
        sketch::{Object, Sketch},
    },
    grid::{Area, Cell},
};

/// Returns the layers as candidates for the walls. Once few of the bytes that may be decoded are
/// left, the remaining layers are not read, and count as unmarked.
pub(super) fn summaries(
    layers: &[&FlatLayer<'_>],
    tilesets: &Tilesets,
) -> Result<Vec<LayerSummary>, FormatError> {
    let may_be_marked = tilesets.has_walls();
    let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
    let mut summaries = Vec::new();
    for flat in layers {
        let mut content = Content::Nothing;
        let mut previous = 0;
        let look = |_, tile| {
            // Most tiles repeat the one before, which saves looking them up.
            let is_marked = tile != previous && tilesets.meaning_with_shapes(tile) == Meaning::Wall;
            previous = tile;
            content = if is_marked { Content::Marked } else { Content::Unmarked };
            if is_marked || !may_be_marked {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if allowance < MAX_BYTES {
            content = Content::Unmarked;
        } else {
            _ = visit_tiles(flat.layer, &mut allowance, look)?;
        }
        summaries.push(flat.summary(LayerKind::Cells, content));
    }
    Ok(summaries)
}

/// Returns the tile in each cell of an area of a layer, in reading order. `allowance` is the number
/// of bytes that may still be unpacked.
pub(super) fn tiles_in(
    flat: &FlatLayer<'_>,
    area: Area,
    allowance: &mut usize,
) -> Result<Vec<u32>, FormatError> {
    let size = area.size();
    let mut tiles = vec![0; size.cell_count()];
    _ = visit_tiles(flat.layer, allowance, |cell, tile| {
        if size.contains(cell - area.min) {
            tiles[size.index(cell - area.min)] = tile;
        }
        ControlFlow::Continue(())
    })?;
    Ok(tiles)
}

/// Returns the sketch of an area of a layer that holds walls, unless `reader` has to ask about it.
/// `tiles` are those of [`tiles_in`].
pub(super) fn read_walls(
    flat: &FlatLayer<'_>,
    area: Area,
    tiles: &[u32],
    tilesets: &Tilesets,
    reader: &mut LayerReader<'_>,
) -> Option<Sketch> {
    let layer = flat.summary(LayerKind::Cells, Content::Unmarked);
    let is_alone = !reader.is_several();
    // A layer that is named for walls and leaves the floor empty is all walls, even if only some of
    // its tiles need a collision shape of their own.
    let ignores_shapes =
        (layer.is_for_walls() || is_alone && layer.mentions_walls()) && tiles.contains(&0);
    let describe = |tile| match tile {
        0 => (EMPTY.into(), Meaning::Free),
        _ if ignores_shapes => (format!("tile:{tile}"), tilesets.meaning(tile)),
        _ => (format!("tile:{tile}"), tilesets.meaning_with_shapes(tile)),
    };
    let size = area.size();
    let grid = Grid::new(size, |cell| tiles[size.index(cell)], describe);
    reader.read(&layer, grid, |grid, notices| {
        if is_alone && !layer.mentions_walls() && grid.is_only_floor() {
            grid.take_tiles_as_floor(notices);
        } else if !flat.is_named_as_floor() || grid.count(Meaning::Wall) > 0 {
            // The tiles of a layer that is named as the floor are not guessed to be walls, even
            // if it was chosen.
            grid.take_tiles_as_walls(notices);
        }
    })
}

/// Adds an object for each tile in some layers that stands for an actor. Each layer comes with the
/// offset from its cells to the room's.
pub(super) fn add_actor_tiles<'a>(
    layers: impl Iterator<Item = (&'a FlatLayer<'a>, Cell)>,
    tilesets: &Tilesets,
    sketch: &mut Sketch,
) -> Result<(), FormatError> {
    let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
    let mut limit_reached = None;
    for (flat, shift) in layers {
        _ = visit_tiles(flat.layer, &mut allowance, |cell, tile| {
            if let Meaning::Actor { type_name, max_cells } = tilesets.meaning(tile) {
                if sketch.objects.len() >= max_cells {
                    limit_reached = Some(max_cells);
                    return ControlFlow::Break(());
                }
                let label = tilesets.tile(tile).map(|tile| excerpt(&tile.class, 64));
                let object = Object::new(type_name, cell + shift);
                sketch.objects.push(Object { label: label.unwrap_or_default(), ..object });
            }
            ControlFlow::Continue(())
        })?;
    }
    if let Some(limit) = limit_reached {
        sketch.notices.push(message!("import-too-many-actor-tiles", limit = limit.to_string()));
    }
    Ok(())
}

/// Lays the ground that each tile in some layers stands for, by its class or else by its layer's
/// name. Each layer comes with the offset from its cells to the room's.
pub(super) fn lay_ground<'a>(
    layers: impl Iterator<Item = (&'a FlatLayer<'a>, Cell)>,
    tilesets: &Tilesets,
    ground: &mut Ground,
) -> Result<(), FormatError> {
    let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
    for (flat, shift) in layers {
        let of_layer = flat.ground.map(|known| NamedTile { known, label: &flat.layer.name });
        _ = visit_tiles(flat.layer, &mut allowance, |cell, tile| {
            let own = tilesets
                .tile(tile)
                .and_then(|tile| Some(NamedTile { known: tile.ground?, label: &tile.class }));
            if let Some(named) = own.or(of_layer) {
                ground.lay(cell + shift, named);
            }
            ControlFlow::Continue(())
        })?;
    }
    Ok(())
}
