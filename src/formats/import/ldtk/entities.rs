//! Turns LDtk's *entities*, the objects placed in a level, into actors or into the shapes of walls.
//!
//! An entity's *pivot* is the point of its rectangle by which it is placed. The argument `room` is
//! the layer whose cells become the room's.

use super::model::{Entity, Layer, properties};
use crate::{
    formats::{
        import::{
            figures::Figure,
            geometry::{Point, Transform, point},
            raw_json::text_of,
            type_names::{Recognised, stated_kinds},
            wall_layers::ObjectRole,
            wall_words::{Flag, names_a_wall},
        },
        sketch::{Object, Vocabulary},
    },
    grid::Tile,
};

/// Returns the game's type for an entity, by its own type, or else its fields or its tags.
pub(super) fn recognise(entity: &Entity, vocabulary: Vocabulary) -> Option<Recognised> {
    vocabulary.recognise(&entity.name, || {
        let mut names = stated_kinds(&properties(&entity.field_instances));
        names.extend_from_slice(&entity.tags);
        names
    })
}

/// Returns how like a wall an entity is, by its type, its tags and its fields.
pub(super) fn role(entity: &Entity, vocabulary: Vocabulary) -> ObjectRole {
    if recognise(entity, vocabulary).is_some() {
        return ObjectRole::NoWall;
    }
    if let Some(known) = vocabulary.tile_named(&entity.name) {
        return if known.tile == Tile::Wall { ObjectRole::Wall } else { ObjectRole::NoWall };
    }
    let fields = entity.field_instances.iter();
    let mut flag =
        Flag::of_properties(fields.map(|field| (&*field.name, text_of(&field.value.parse()))));
    if flag < Flag::Open && entity.tags.iter().any(|tag| names_a_wall(tag)) {
        flag = Flag::Solid;
    }
    ObjectRole::of(&entity.name, "", flag)
}

/// Returns the middle of a layer's cell, in its pixels.
fn middle_of_cell([x, y]: [f64; 2], layer: &Layer) -> Point {
    point(x + 0.5, y + 0.5) * layer.grid_size
}

/// Returns the middle of an entity, in its layer's pixels.
fn middle(entity: &Entity, layer: &Layer) -> Point {
    let [pivot_x, pivot_y] = entity.pivot;
    // Old versions of LDtk give no size, without which the pivot does not tell the middle.
    match entity.px.filter(|_| entity.width > 0.0 || entity.cell.is_none()) {
        Some([x, y]) => {
            point(x + (0.5 - pivot_x) * entity.width, y + (0.5 - pivot_y) * entity.height)
        }
        None => middle_of_cell(entity.cell.unwrap_or_default(), layer),
    }
}

/// Returns an entity's rectangle, in the cells of the `room`'s layer. `layer` holds the entity.
pub(super) fn figure(entity: &Entity, layer: &Layer, room: &Layer) -> Figure {
    let size = point(entity.width, entity.height);
    let rectangle = Transform::scale(size).moved(middle(entity, layer) - size * 0.5);
    Figure::Rectangle(rectangle.then(layer.pixels_to_cells_of(room)))
}

/// Returns an entity as an object on the cells of the `room`'s layer. Its path is every point in
/// its fields that are lists. `layer` holds the entity.
pub(super) fn actor(
    recognised: &Recognised,
    entity: &Entity,
    layer: &Layer,
    room: &Layer,
) -> Object {
    let cell_at = |pixel| layer.pixels_to_cells_of(room).apply(pixel).cell();
    let mut path = Vec::new();
    for field in &entity.field_instances {
        let value = field.value.parse();
        let Some(points) = value.as_array() else { continue };
        for point in points {
            if let (Some(x), Some(y)) = (point["cx"].as_f64(), point["cy"].as_f64()) {
                path.push(cell_at(middle_of_cell([x, y], layer)));
            }
        }
    }
    let at = cell_at(middle(entity, layer));
    recognised.object(at, path, properties(&entity.field_instances))
}
