//! Lists a Tiled map's layers without their groups, and goes through the tiles in them.
//!
//! A tile is given as its number in the map, without the bits that flip it. 0 is an empty cell,
//! which is never visited. An *infinite* map has no fixed size, and stores its tiles in rectangular
//! *chunks*.

use std::ops::ControlFlow;

use super::model::{self, Layer, Map, TILE_BITS};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError, MAX_BYTES,
        import::{
            geometry::{Point, point},
            layer_data::LayerData,
            legend::room_size,
            wall_layers::{Content, LayerKind, LayerSummary},
            wall_words::{Flag, names_a_wall},
        },
        past_byte_limit,
        sketch::{TileType, Vocabulary},
    },
    grid::{Area, Cell, Tile},
};

/// The most bytes that are decoded in one pass through all the layers. Each layer has a limit of
/// its own, but a map may have very many.
pub(super) const MAX_BYTES_OF_ALL_LAYERS: usize = 4 * MAX_BYTES;

/// A layer that has been taken out of its groups.
pub(super) struct FlatLayer<'a> {
    /// Its name, after those of its groups, with `/` between.
    pub name: String,
    pub layer: &'a Layer,
    /// Its offset in pixels, with its groups' added.
    pub offset: Point,
    /// Whether it or any of its groups is hidden.
    pub is_hidden: bool,
    /// The game's own wall or ground that it is named for, if it is named for one.
    pub ground: Option<&'static TileType>,
}

impl FlatLayer<'_> {
    /// Returns it as a candidate for the walls, given what it holds.
    pub fn summary(&self, kind: LayerKind, content: Content) -> LayerSummary {
        let Layer { class, properties, .. } = self.layer;
        let is_of_wall_class = class.as_deref().is_some_and(names_a_wall)
            || self.ground.is_some_and(|known| known.tile == Tile::Wall);
        let flag = match model::flag(&properties.parse()) {
            Flag::Unstated | Flag::PartlyOpen if is_of_wall_class => Flag::Solid,
            stated => stated,
        };
        LayerSummary { name: self.name.clone(), kind, content, is_hidden: self.is_hidden, flag }
    }

    /// Returns whether its own name says that its tiles are the floor.
    pub fn is_named_as_floor(&self) -> bool {
        ["floor", "floors", "ground"].contains(&self.layer.name.to_lowercase().as_str())
    }
}

/// Returns every layer of a map, each group after the layers in it.
pub(super) fn flatten(map: &Map, vocabulary: Vocabulary) -> Vec<FlatLayer<'_>> {
    let mut flat = Vec::new();
    add_layers(&map.layers, None, &mut flat);
    for one in &mut flat {
        one.ground = vocabulary.tile_named(&one.layer.name);
    }
    flat
}

/// Adds the layers of the map, or of `group`, to `flat`. A group's name, offset and being hidden
/// pass to the layers in it.
fn add_layers<'a>(
    layers: &'a [Layer],
    group: Option<&FlatLayer<'_>>,
    flat: &mut Vec<FlatLayer<'a>>,
) {
    let prefix = group.map_or_else(String::new, |group| excerpt(&group.name, 200) + "/");
    for layer in layers {
        let own = FlatLayer {
            name: format!("{prefix}{}", layer.name),
            layer,
            offset: group.map(|group| group.offset).unwrap_or_default()
                + point(layer.offsetx, layer.offsety),
            is_hidden: group.is_some_and(|group| group.is_hidden)
                || layer.visible.is_some_and(|visible| !visible.0),
            ground: None,
        };
        add_layers(&layer.layers, Some(&own), flat);
        flat.push(own);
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

/// Calls `visit` with the cell and the number of each tile in a layer, until it returns `Break`.
/// `allowance` is the number of bytes that may still be decoded, and is reduced.
pub(super) fn visit_tiles(
    layer: &Layer,
    allowance: &mut usize,
    mut visit: impl FnMut(Cell, u32) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, FormatError> {
    for Block { corner, width, height, data } in blocks(layer) {
        let tiles = data.decode(&layer.encoding, &layer.compression)?;
        *allowance = allowance
            .checked_sub(size_of_val(&*tiles))
            .ok_or_else(|| past_byte_limit(message!("import-stored-layer-decompressed")))?;
        if width.checked_mul(height) != Some(tiles.len()) && !tiles.is_empty() {
            return Err(FormatError::new(message!(
                "import-wrong-tile-count",
                name = excerpt(&layer.name, 40),
                count = tiles.len(),
                size = format!("{width} × {height}")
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

/// Returns the cells of an infinite map that become the room: the least area that holds the tiles
/// of `layers` and the areas of `shapes`. Each layer comes with its offset in cells.
pub(super) fn cropped_extent<'a>(
    layers: impl Iterator<Item = (&'a Layer, Cell)>,
    shapes: impl Iterator<Item = Area>,
) -> Result<Area, FormatError> {
    let mut bounds = shapes.reduce(Area::union);
    let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
    for (layer, shift) in layers {
        _ = visit_tiles(layer, &mut allowance, |cell, _| {
            let own = Area::from_cell(cell + shift);
            bounds = Some(bounds.map_or(own, |so_far| so_far.union(own)));
            ControlFlow::Continue(())
        })?;
    }
    let Area { min, max } =
        bounds.ok_or_else(|| FormatError::new(message!("import-infinite-and-empty")))?;
    let size = room_size(min.x.abs_diff(max.x) as usize + 1, min.y.abs_diff(max.y) as usize + 1)?;
    Ok(Area::from_min_size(Cell::default(), size).shifted(min))
}
