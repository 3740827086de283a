//! The parts of the LDtk editor's JSON that a level is made from.
//!
//! An *IntGrid* layer has an integer in each cell, and an *entity* is a placed object.

use serde::{Deserialize, de::IgnoredAny};

use crate::formats::{
    import::{
        geometry::{Transform, point},
        layer_data::LayerData,
        raw_json::{RawJson, text_of},
    },
    sketch::Properties,
};

/// A project, a world in it, or a level. They nest, and a file holds a project or a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Node {
    /// The name of a world or a level.
    pub identifier: String,
    pub defs: Definitions,
    pub worlds: Vec<Node>,
    pub levels: Vec<Node>,
    /// A level's layers, or `None` if they are in its own file.
    pub layer_instances: Option<Vec<Layer>>,
    /// The file of a level that is saved separately.
    pub external_rel_path: Option<String>,
    /// A level's custom properties.
    pub field_instances: Vec<Field>,
}

/// What a project declares for all of its levels.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

/// What a project declares for one layer of every level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    /// The id that a layer's `layer_def_uid` refers to.
    pub uid: i64,
    pub int_grid_values: Vec<NamedValue>,
}

/// A value of an IntGrid layer, and its name if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct NamedValue {
    /// The value. Old versions of LDtk omit it, and it is then the place in the list, from 1.
    pub value: Option<u32>,
    pub identifier: Option<String>,
}

/// One layer of a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub name: String,
    /// The type of layer, such as `IntGrid` or `Entities`.
    #[serde(rename = "__type")]
    pub kind: String,
    /// The width in cells.
    #[serde(rename = "__cWid")]
    pub width: usize,
    /// The height in cells.
    #[serde(rename = "__cHei")]
    pub height: usize,
    /// The side of a cell, in pixels.
    #[serde(rename = "__gridSize")]
    pub grid_size: f64,
    /// The layer's offset to the right, in pixels.
    #[serde(rename = "__pxTotalOffsetX")]
    pub left: f64,
    /// The layer's offset downwards, in pixels.
    #[serde(rename = "__pxTotalOffsetY")]
    pub top: f64,
    /// The id of the [`LayerDefinition`] that names this layer's values.
    pub layer_def_uid: i64,
    /// An IntGrid layer's values in reading order. It is a plain list, so it is decoded with no
    /// encoding or compression.
    pub int_grid_csv: LayerData,
    /// The painted cells of an IntGrid layer, as old versions of LDtk list them.
    pub int_grid: Option<Vec<PaintedCell>>,
    pub entity_instances: Vec<Entity>,
    /// The tiles that were placed by hand.
    pub grid_tiles: Vec<IgnoredAny>,
    /// The tiles that were placed by rules.
    pub auto_layer_tiles: Vec<IgnoredAny>,
    /// Whether it is shown. `None` means that it is.
    pub visible: Option<bool>,
}

impl Layer {
    pub fn is_hidden(&self) -> bool {
        self.visible == Some(false)
    }

    /// Returns the transform from its pixels to the cells of another layer.
    pub fn pixels_to_cells_of(&self, other: &Self) -> Transform {
        let offset = point(self.left - other.left, self.top - other.top);
        let per_pixel = other.grid_size.recip();
        Transform::IDENTITY.moved(offset).then(Transform::scale(point(per_pixel, per_pixel)))
    }
}

/// A cell that has a value, in the list of an old version of LDtk.
#[derive(Deserialize)]
pub(super) struct PaintedCell {
    /// Its place in reading order.
    #[serde(rename = "coordId")]
    pub index: usize,
    /// Its value less 1.
    #[serde(rename = "v")]
    pub value: i64,
}

/// An object in a layer of entities.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entity {
    /// The name of its type.
    #[serde(rename = "__identifier")]
    pub name: String,
    /// The point of its rectangle by which it is placed, from 0 to 1 across and down.
    #[serde(rename = "__pivot")]
    pub pivot: [f64; 2],
    /// Its column and row in its layer, which serve if its position or its size is missing.
    #[serde(rename = "__grid")]
    pub cell: Option<[f64; 2]>,
    /// The tags of its type.
    #[serde(rename = "__tags")]
    pub tags: Vec<String>,
    /// The position of its pivot, in pixels.
    pub px: Option<[f64; 2]>,
    /// The width in pixels.
    pub width: f64,
    /// The height in pixels.
    pub height: f64,
    pub field_instances: Vec<Field>,
}

/// A custom property of a level or an entity.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__value")]
    pub value: RawJson,
}

/// Returns the fields that have a value, as properties.
pub(super) fn properties(fields: &[Field]) -> Properties {
    fields
        .iter()
        .map(|field| (field.name.to_lowercase(), field.value.parse()))
        .filter(|(_, value)| !value.is_null())
        .map(|(name, value)| (name, text_of(&value)))
        .collect()
}
