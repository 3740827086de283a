//! LDtk's projects and level files: an IntGrid layer for the walls, and entities for the actors.
//!
//! An IntGrid layer has an integer in each cell, which is 0 where nothing is painted. An entity is
//! a placed object, and is an actor if its type is in the game's `Vocabulary`. `choices` are the
//! user's answers about which level, layer and values to take.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;

use super::{
    Choices, Neighbours,
    choices::LayerSummary,
    layer_data::LayerData,
    legend::{EMPTY, Grid, Meaning, room_size, unknown_types_notice},
    raw_json::{RawJson, text_of},
};
use crate::{
    engine::wording::{excerpt, pluralise},
    formats::{
        FormatError,
        error::from_json,
        file_text::check_structure,
        sketch::{Object, Properties, Sketch, Vocabulary},
        text,
    },
    grid::Cell,
};

/// A project, a world in it, or a level. They nest, and a file holds a project or a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node {
    /// The name of a world or a level.
    identifier: String,
    defs: Definitions,
    worlds: Vec<Node>,
    levels: Vec<Node>,
    /// A level's layers, or `None` if they are in its own file.
    layer_instances: Option<Vec<Layer>>,
    /// The file of a level that is saved separately.
    external_rel_path: Option<String>,
    field_instances: Vec<Field>,
}

/// What a project declares for all of its levels.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

/// What a project declares for one layer of every level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    /// The id that a layer's `layer_def_uid` refers to.
    uid: i64,
    int_grid_values: Vec<NamedValue>,
}

/// A value of an IntGrid layer, and its name if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct NamedValue {
    value: u32,
    identifier: Option<String>,
}

/// One layer of a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    /// The type of layer, such as `IntGrid` or `Entities`.
    #[serde(rename = "__type")]
    kind: String,
    /// The width in cells.
    #[serde(rename = "__cWid")]
    width: usize,
    /// The height in cells.
    #[serde(rename = "__cHei")]
    height: usize,
    /// The side of a cell, in pixels.
    #[serde(rename = "__gridSize")]
    grid_size: f64,
    /// The layer's offset to the right, in pixels.
    #[serde(rename = "__pxTotalOffsetX")]
    left: f64,
    /// The layer's offset downwards, in pixels.
    #[serde(rename = "__pxTotalOffsetY")]
    top: f64,
    layer_def_uid: i64,
    /// An IntGrid layer's values in reading order. It is a plain list, so it is decoded with no
    /// encoding or compression.
    int_grid_csv: LayerData,
    entity_instances: Vec<Entity>,
}

/// An object in a layer of entities.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    /// The point of its rectangle by which it is placed, from 0 to 1 across and down.
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    /// Its column and row in its layer, which serve if `px` is missing.
    #[serde(rename = "__grid")]
    cell: [f64; 2],
    /// The position of its pivot, in pixels.
    px: Option<[f64; 2]>,
    /// The width in pixels.
    width: f64,
    /// The height in pixels.
    height: f64,
    field_instances: Vec<Field>,
}

/// A custom property of a level or an entity.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value")]
    value: RawJson,
}

/// Reads the chosen level of a project, or the one in a level file. `neighbours` reads the file of
/// a level that is saved separately.
pub(super) fn read(
    json: &str,
    neighbours: Neighbours<'_>,
    vocabulary: Vocabulary,
    choices: &Choices,
) -> Result<Sketch, FormatError> {
    let project: Node = serde_json::from_str(json).map_err(from_json)?;
    let level = pick_level(&project, choices)?;
    let (Some(path), None) = (&level.external_rel_path, &level.layer_instances) else {
        return read_level(level, &project.defs, vocabulary, choices);
    };
    let separate = text::decode(&neighbours(path).map_err(FormatError::new)?);
    let level = check_structure(&separate)
        .and_then(|_| serde_json::from_str::<Node>(&separate).map_err(from_json))
        .map_err(|error| FormatError::new(format!("{path}: {error}")))?;
    read_level(&level, &project.defs, vocabulary, choices)
}

/// Returns the chosen level, from among a project's own and its worlds'.
fn pick_level<'a>(project: &'a Node, choices: &Choices) -> Result<&'a Node, FormatError> {
    let mut levels: Vec<&Node> = project.levels.iter().collect();
    if project.layer_instances.is_some() {
        levels.push(project);
    }
    let mut names: Vec<String> = levels.iter().map(|level| level.identifier.clone()).collect();
    for world in &project.worlds {
        for level in &world.levels {
            names.push(format!("{}/{}", excerpt(&world.identifier, 200), level.identifier));
            levels.push(level);
        }
    }
    Ok(levels[choices.pick_level(&names)?])
}

/// Reads one level's walls, properties and entities.
fn read_level(
    level: &Node,
    definitions: &Definitions,
    vocabulary: Vocabulary,
    choices: &Choices,
) -> Result<Sketch, FormatError> {
    let layers = level.layer_instances.as_deref().unwrap_or_default();
    let grids: Vec<&Layer> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    if grids.is_empty() {
        let name = excerpt(&level.identifier, 60);
        return Err(FormatError::new(format!(
            "the level `{name}` has no IntGrid layer to take the walls from"
        )));
    }
    let summaries: Vec<LayerSummary> = grids.iter().map(|layer| summary(layer)).collect();
    let mut notices = Vec::new();
    let walls = grids[choices.pick_layer(&summaries, &mut notices)?];
    let grid = grid_of(walls, definitions, vocabulary)?;
    let mut sketch = grid.into_sketch(choices, notices, guess_walls)?;
    sketch.is_layered = true;
    sketch.properties = properties(&level.field_instances);
    sketch.properties.entry("name".into()).or_insert_with(|| level.identifier.clone());

    let mut unknown = BTreeSet::new();
    for layer in layers {
        for entity in &layer.entity_instances {
            if let Some(known) = vocabulary.type_named(&entity.name) {
                sketch.objects.push(object(known.name, entity, layer, walls));
            } else {
                unknown.insert(entity.name.clone());
            }
        }
    }
    sketch.notices.extend(unknown_types_notice(&unknown, vocabulary));
    Ok(sketch)
}

/// Returns an IntGrid layer as a candidate for the walls.
fn summary(layer: &Layer) -> LayerSummary {
    let values = layer.int_grid_csv.decode("", "");
    let is_filled = values.is_ok_and(|values| values.iter().any(|&value| value != 0));
    LayerSummary { name: layer.name.clone(), is_filled }
}

/// Returns an IntGrid layer's values, with the meanings that their names give them.
fn grid_of(
    layer: &Layer,
    definitions: &Definitions,
    vocabulary: Vocabulary,
) -> Result<Grid, FormatError> {
    let size = room_size(layer.width, layer.height)?;
    let values = layer.int_grid_csv.decode("", "")?;
    if values.len() != size.cell_count() {
        return Err(FormatError::new(format!(
            "the layer `{}` has {} in `intGridCsv` for {size} cells",
            excerpt(&layer.name, 40),
            pluralise(values.len(), "value")
        )));
    }
    let definition = definitions.layers.iter().find(|known| known.uid == layer.layer_def_uid);
    let declared = definition.map_or(&[][..], |definition| &definition.int_grid_values);
    let names: HashMap<u32, &str> = declared
        .iter()
        .filter_map(|named| Some((named.value, named.identifier.as_deref()?)))
        .collect();
    let describe = |value: u32| match names.get(&value) {
        _ if value == 0 => (format!("0:{EMPTY}"), Meaning::Free),
        Some(name) => (format!("{value}:{name}"), Meaning::of_name(name, vocabulary)),
        None => (value.to_string(), Meaning::Unknown),
    };
    Ok(Grid::new(size, |cell| values[size.index(cell)], describe))
}

/// Gives meanings to the unknown values of an IntGrid layer, if some value is named as a wall or
/// only one is unknown. Otherwise the user is asked.
fn guess_walls(grid: &mut Grid, notices: &mut Vec<String>) {
    if grid.count(Meaning::Wall) > 0 || grid.count(Meaning::Unknown) == 1 {
        grid.take_tiles_as_walls(notices);
    } else if grid.count(Meaning::Free) > 1 {
        // A floor has been painted, so the empty cells may be the walls.
        for value in grid.values.iter_mut().filter(|value| value.name.starts_with("0:")) {
            value.meaning = Meaning::Unknown;
        }
    }
}

/// Returns the fields that have a value, as properties.
fn properties(fields: &[Field]) -> Properties {
    fields
        .iter()
        .map(|field| (field.name.to_lowercase(), field.value.parse()))
        .filter(|(_, value)| !value.is_null())
        .map(|(name, value)| (name, text_of(&value)))
        .collect()
}

/// Returns an entity as an object on the cells of the walls' layer. Its path is every point in its
/// fields that are lists. `layer` is the one that holds the entity.
fn object(type_name: &'static str, entity: &Entity, layer: &Layer, walls: &Layer) -> Object {
    let cell_at = |[x, y]: [f64; 2]| {
        let along = |pixels: f64| (pixels / walls.grid_size).floor() as i32;
        Cell::new(along(x + layer.left - walls.left), along(y + layer.top - walls.top))
    };
    let middle_of = |cell: [f64; 2]| cell.map(|along| (along + 0.5) * layer.grid_size);
    let [pivot_x, pivot_y] = entity.pivot;
    let middle = match entity.px {
        Some([x, y]) => [x + (0.5 - pivot_x) * entity.width, y + (0.5 - pivot_y) * entity.height],
        None => middle_of(entity.cell),
    };
    let mut path = Vec::new();
    for field in &entity.field_instances {
        let value = field.value.parse();
        let Some(points) = value.as_array() else { continue };
        for point in points {
            if let (Some(x), Some(y)) = (point["cx"].as_f64(), point["cy"].as_f64()) {
                path.push(cell_at(middle_of([x, y])));
            }
        }
    }
    Object { type_name, at: cell_at(middle), path, properties: properties(&entity.field_instances) }
}
