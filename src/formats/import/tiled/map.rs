//! A whole map as a sketch: one layer's tiles for the walls, and the rest for the actors.
//!
//! An actor is an object of a type in the game's `Vocabulary`, such as a player's start. `choices`
//! are the user's answers about which layer and tiles are the walls.

use std::{ops::ControlFlow, ptr};

use super::{
    layers::{self, FlatLayer, visit_all_tiles, visit_tiles},
    model::{self, Layer, Map},
    objects::{Frame, ObjectReader},
    tilesets::Tilesets,
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError, MAX_BYTES,
        import::{
            Choices, Neighbours,
            choices::LayerSummary,
            legend::{EMPTY, Grid, MAX_ACTORS, Meaning, room_size},
        },
        sketch::{Object, Sketch, Vocabulary},
    },
    grid::{Area, Cell},
};

/// The most bytes that are unpacked in one look through all the layers, since many layers may
/// each be within their own limit.
const MAX_BYTES_OF_ALL_LAYERS: usize = 4 * MAX_BYTES;

/// Reads a map in either of Tiled's formats. `neighbours` reads the tilesets and templates that it
/// names.
pub(crate) fn read(
    text: &str,
    neighbours: Neighbours<'_>,
    vocabulary: Vocabulary,
    choices: &Choices,
) -> Result<Sketch, FormatError> {
    let map: Map = model::parse(text, "map")?;
    check_shape(&map)?;
    let layers = layers::flatten(&map);
    let tile_layers: Vec<&FlatLayer<'_>> =
        layers.iter().filter(|flat| flat.layer.kind == "tilelayer").collect();
    if tile_layers.is_empty() {
        return Err(FormatError::new("the map has no tile layer to take the walls from"));
    }
    let mut notices = Vec::new();
    let walls = tile_layers[choices.pick_layer(&summaries(&tile_layers)?, &mut notices)?];
    let area = layers::extent(&map, walls.layer)?;
    // The folder is empty, since the tilesets' paths start from the map's own.
    let tilesets = Tilesets::load(&map.tilesets, "", neighbours, &mut notices);
    let grid = grid_of(walls.layer, area, &tilesets, vocabulary)?;
    // The tiles of a layer that is named as the floor are not guessed to be walls.
    let is_floor =
        ["floor", "floors", "ground"].contains(&walls.layer.name.to_lowercase().as_str());
    let mut sketch = grid.into_sketch(choices, notices, |grid, notices| {
        if !is_floor || grid.count(Meaning::Wall) > 0 {
            grid.take_tiles_as_walls(notices);
        }
    })?;
    sketch.is_layered = true;
    sketch.properties = model::properties(&map.properties.parse());
    if tilesets.has_actors(vocabulary) {
        let others = tile_layers.iter().filter(|&&other| !ptr::eq(other, walls));
        let others = others.map(|other| other.layer);
        add_actor_tiles(others, area.min, |tile| tilesets.meaning(tile, vocabulary), &mut sketch)?;
    }
    let frame = Frame::new(&map, walls.offset, area.min)?;
    ObjectReader::new(&tilesets, neighbours, vocabulary, frame).add_all(&layers, &mut sketch);
    Ok(sketch)
}

/// Refuses a map whose cells are not square, or that is too large for a room.
fn check_shape(map: &Map) -> Result<(), FormatError> {
    if !matches!(map.orientation.to_lowercase().as_str(), "" | "orthogonal" | "isometric") {
        let shape = excerpt(&map.orientation, 24);
        return Err(FormatError::new(format!("the map is {shape}, and a room needs square cells")));
    }
    if !map.infinite {
        room_size(map.width.max(1), map.height.max(1))?;
    }
    Ok(())
}

/// Returns the layers as candidates for the walls. One that is not looked into counts as filled. A
/// lone layer is not, and nor are those that come once the allowance of bytes runs low.
fn summaries(layers: &[&FlatLayer<'_>]) -> Result<Vec<LayerSummary>, FormatError> {
    let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
    let mut summaries = Vec::new();
    for flat in layers {
        let is_filled = layers.len() == 1
            || allowance < MAX_BYTES
            || visit_tiles(flat.layer, &mut allowance, |_, _| ControlFlow::Break(()))?.is_break();
        summaries.push(LayerSummary { name: flat.name.clone(), is_filled });
    }
    Ok(summaries)
}

/// Returns the tiles in an area of a layer, with the meanings that their tilesets give them.
fn grid_of(
    layer: &Layer,
    area: Area,
    tilesets: &Tilesets,
    vocabulary: Vocabulary,
) -> Result<Grid, FormatError> {
    let size = area.size();
    let mut tiles = vec![0; size.cell_count()];
    visit_all_tiles(layer, |cell, tile| {
        if size.contains(cell - area.min) {
            tiles[size.index(cell - area.min)] = tile;
        }
    })?;
    let describe = |tile| match tile {
        0 => (EMPTY.into(), Meaning::Free),
        _ => (format!("tile:{tile}"), tilesets.meaning(tile, vocabulary)),
    };
    Ok(Grid::new(size, |cell| tiles[size.index(cell)], describe))
}

/// Adds an object for each tile in some layers that stands for an actor. `corner` is the cell of
/// the map at which the room begins. `meaning` looks a tile up by its number.
fn add_actor_tiles<'a>(
    layers: impl Iterator<Item = &'a Layer>,
    corner: Cell,
    meaning: impl Fn(u32) -> Meaning,
    sketch: &mut Sketch,
) -> Result<(), FormatError> {
    let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
    for layer in layers {
        _ = visit_tiles(layer, &mut allowance, |cell, tile| {
            if let Meaning::Actor(type_name) = meaning(tile) {
                sketch.objects.push(Object::new(type_name, cell - corner));
            }
            if sketch.objects.len() < MAX_ACTORS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
    }
    Ok(())
}
