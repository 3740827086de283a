//! Reads the pavements and parks of an LDtk level, for a game that is played outdoors.
//!
//! An *IntGrid* layer has an integer in each cell, and an *entity* is a placed object. The argument
//! `room` is the layer whose cells become the room's.

use std::collections::BTreeMap;

use super::{
    entities,
    int_grid::{ValueNames, values},
    model::Layer,
};
use crate::formats::{
    FormatError, MAX_BYTES,
    import::{
        figures::{self, Figure},
        geometry::{Point, point},
        ground::{Ground, NamedTile},
        legend::room_size,
    },
    past_byte_limit,
    sketch::Vocabulary,
};

/// Returns the ground that the visible layers give. LDtk lists its layers from the top down, and
/// entities lie over values.
pub(super) fn read_ground(
    layers: &[Layer],
    room: &Layer,
    names: &ValueNames<'_>,
    vocabulary: Vocabulary,
) -> Result<Ground, FormatError> {
    let size = room_size(room.width, room.height)?;
    let mut ground = Ground::new(size);
    let visible = || layers.iter().rev().filter(|layer| !layer.is_hidden());
    let grids = || visible().filter(|layer| layer.kind == "IntGrid");
    if grids().count().saturating_mul(size.cell_count()) > MAX_BYTES {
        return Err(past_byte_limit(message!("import-sum-of-layers")));
    }
    for layer in grids() {
        lay_values(layer, room, names, vocabulary, &mut ground)?;
    }

    // The entities of one ground are painted together, and are known by the first one's name.
    let mut shapes: BTreeMap<&str, (NamedTile<'_>, Vec<Figure>)> = BTreeMap::new();
    for layer in visible() {
        for entity in &layer.entity_instances {
            if let Some(known) = vocabulary.tile_named(&entity.name)
                && entities::recognise(entity, vocabulary).is_none()
            {
                let first = (NamedTile { known, label: &entity.name }, Vec::new());
                let (_, list) = shapes.entry(known.name).or_insert(first);
                list.push(entities::figure(entity, layer, room));
            }
        }
    }
    for (named, list) in shapes.into_values() {
        for cell in figures::paint(&list, size.area(), &mut Vec::new())?.cells() {
            ground.lay(cell, named);
        }
    }
    Ok(ground)
}

/// Lays the ground that each value of an IntGrid layer stands for, by its name or else by the
/// layer's. A cell of the room takes the value under its middle.
fn lay_values(
    layer: &Layer,
    room: &Layer,
    names: &ValueNames<'_>,
    vocabulary: Vocabulary,
    ground: &mut Ground,
) -> Result<(), FormatError> {
    let size = room_size(layer.width, layer.height)?;
    let values = values(layer)?;
    let to_layer = room.pixels_to_cells_of(layer);
    let read = |value: u32| {
        let labels = names.of(layer, value).into_iter().chain([layer.name.clone()]);
        let mut grounds = labels.filter(|label| vocabulary.type_named(label).is_none());
        grounds.find_map(|label| Some((vocabulary.tile_named(&label)?, label)))
    };
    let mut meanings = BTreeMap::new();
    for cell in room_size(room.width, room.height)?.area().cells() {
        let own =
            to_layer.apply((Point::corner_of(cell) + point(0.5, 0.5)) * room.grid_size).cell();
        let value = if size.contains(own) { values[size.index(own)] } else { 0 };
        if value != 0
            && let Some((known, label)) = meanings.entry(value).or_insert_with(|| read(value))
        {
            ground.lay(cell, NamedTile { known, label });
        }
    }
    Ok(())
}
