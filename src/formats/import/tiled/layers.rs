//! A map's layers, and the tiles in them.
//!
//! A tile is given as its number in the map, without the bits that flip it. 0 is an empty cell,
//! which is never visited.

use std::ops::ControlFlow;

use super::model::{Layer, Map, TILE_BITS};
use crate::{
    engine::wording::{excerpt, pluralise},
    formats::{
        FormatError, MAX_BYTES,
        import::{layer_data::LayerData, legend::room_size},
        past_byte_limit,
    },
    grid::{Area, Cell},
};

/// A layer that has been taken out of its groups.
pub(super) struct FlatLayer<'a> {
    /// Its name, after those of its groups, with `/` between.
    pub name: String,
    pub layer: &'a Layer,
    /// Its offset in pixels, with its groups' added.
    pub offset: [f64; 2],
}

/// Returns every layer of a map, each group after the layers in it.
pub(super) fn flatten(map: &Map) -> Vec<FlatLayer<'_>> {
    let mut flat = Vec::new();
    add_layers(&map.layers, "", [0.0; 2], &mut flat);
    flat
}

/// Adds the layers of one group, whose name and offset they take on.
fn add_layers<'a>(
    layers: &'a [Layer],
    prefix: &str,
    [x, y]: [f64; 2],
    flat: &mut Vec<FlatLayer<'a>>,
) {
    for layer in layers {
        let name = format!("{prefix}{}", layer.name);
        let offset = [x + layer.offsetx, y + layer.offsety];
        add_layers(&layer.layers, &(excerpt(&name, 200) + "/"), offset, flat);
        flat.push(FlatLayer { name, layer, offset });
    }
}

/// A rectangle of tiles: a whole layer, or one chunk of an infinite one.
struct Block<'a> {
    /// The map's cell at its top left.
    corner: Cell,
    width: usize,
    height: usize,
    data: &'a LayerData,
}

/// Returns the blocks that a layer's tiles are stored in.
fn blocks(layer: &Layer) -> Vec<Block<'_>> {
    if layer.chunks.is_empty()
        && let Some(data) = &layer.data
    {
        return vec![Block {
            corner: Cell::default(),
            width: layer.width,
            height: layer.height,
            data,
        }];
    }
    let chunks = layer.chunks.iter().map(|chunk| Block {
        corner: Cell::new(chunk.x, chunk.y),
        width: chunk.width,
        height: chunk.height,
        data: &chunk.data,
    });
    chunks.collect()
}

/// Gives each tile of a layer to `visit`, with its cell, until that breaks off. `allowance` is the
/// number of bytes that may still be unpacked.
pub(super) fn visit_tiles(
    layer: &Layer,
    allowance: &mut usize,
    mut visit: impl FnMut(Cell, u32) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, FormatError> {
    for Block { corner, width, height, data } in blocks(layer) {
        let tiles = data.decode(&layer.encoding, &layer.compression)?;
        *allowance = allowance
            .checked_sub(size_of_val(&*tiles))
            .ok_or_else(|| past_byte_limit("decompressed, a layer"))?;
        if width.checked_mul(height) != Some(tiles.len()) && !tiles.is_empty() {
            return Err(FormatError::new(format!(
                "the layer `{}` has {} for {width} × {height} cells",
                excerpt(&layer.name, 40),
                pluralise(tiles.len(), "tile")
            )));
        }
        for (index, tile) in tiles.iter().map(|tile| tile & TILE_BITS).enumerate() {
            if tile == 0 {
                continue;
            }
            let cell = corner + Cell::new((index % width) as i32, (index / width) as i32);
            if visit(cell, tile).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// Gives every tile of one layer to `visit`, with its cell.
pub(super) fn visit_all_tiles(
    layer: &Layer,
    mut visit: impl FnMut(Cell, u32),
) -> Result<(), FormatError> {
    let mut allowance = MAX_BYTES;
    let visit = |cell, tile| {
        visit(cell, tile);
        ControlFlow::Continue(())
    };
    visit_tiles(layer, &mut allowance, visit).map(drop)
}

/// Returns the cells of a layer that become the room. An infinite map is cropped to its tiles.
pub(super) fn extent(map: &Map, layer: &Layer) -> Result<Area, FormatError> {
    if !map.infinite && layer.chunks.is_empty() {
        return Ok(room_size(layer.width, layer.height)?.area());
    }
    let mut bounds = None::<Area>;
    visit_all_tiles(layer, |cell, _| {
        bounds = Some(bounds.unwrap_or(Area::from_cell(cell)).union(Area::from_cell(cell)));
    })?;
    let Area { min, max } =
        bounds.ok_or_else(|| FormatError::new("the infinite map has no tiles"))?;
    let size = room_size(min.x.abs_diff(max.x) as usize + 1, min.y.abs_diff(max.y) as usize + 1)?;
    Ok(Area::from_min_size(Cell::default(), size).shifted(min))
}
