//! Reads one level of an LDtk project as a sketch.
//!
//! Walls come from *IntGrid* layers, which have an integer in each cell, and from *entities*, which
//! are placed objects. An entity is an actor if its type is in the game's `vocabulary`. `choices`
//! are the user's answers about which layers and values are walls.

use std::collections::BTreeSet;

use super::{
    entities,
    ground::read_ground,
    int_grid::{ValueNames, guess_walls},
    model::{Definitions, Layer, Node, properties},
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError, MAX_BYTES,
        import::{
            Choices,
            figures::{self, Allowance, Figure},
            geometry::{Point, Transform, point},
            layer_reader::LayerReader,
            legend::{UnknownType, room_size, unknown_types_notice},
            wall_layers::{
                Appearance, Content, LayerKind, LayerSummary, ObjectRole, WallRule,
                left_out_notice, pick_layers,
            },
            wall_words::Flag,
        },
        past_byte_limit,
        sketch::{Sketch, Vocabulary},
    },
    grid::{Cell, Mask, Room, Tile},
};

/// Reads one level's walls, properties and entities.
pub(super) fn read_level(
    level: &Node,
    definitions: &Definitions,
    vocabulary: Vocabulary,
    choices: &Choices,
) -> Result<Sketch, FormatError> {
    let all = level.layer_instances.as_deref().unwrap_or_default();
    let grids: Vec<&Layer> = all.iter().filter(|layer| layer.kind == "IntGrid").collect();
    let with_entities: Vec<&Layer> =
        all.iter().filter(|layer| !layer.entity_instances.is_empty()).collect();
    let names = ValueNames::new(definitions);
    let mut summaries: Vec<LayerSummary> = grids
        .iter()
        .map(|layer| {
            summary(layer, LayerKind::Cells, names.content_of(layer, vocabulary), vocabulary)
        })
        .collect();
    summaries.extend(with_entities.iter().map(|layer| entity_summary(layer, vocabulary)));
    if grids.is_empty() && summaries.iter().all(|layer| layer.content < Content::OtherTypes) {
        let name = excerpt(&level.identifier, 60);
        return Err(FormatError::new(message!("import-no-int-grid", name)));
    }

    let mut sketch = Sketch { is_layered: true, ..Sketch::default() };
    // An IntGrid layer is LDtk's usual place for walls, so entities only ever add to it.
    let judge = |_, entities: &[usize]| match entities {
        [] => Appearance::Unclear,
        _ => Appearance::Walls,
    };
    let picked = pick_layers(&summaries, choices, &judge, &mut sketch.notices)?;
    let pictures = all.iter().filter(|layer| is_only_pictures(layer)).map(|layer| &*layer.name);
    sketch.notices.extend(left_out_notice(phrase!("import-left-as-pictures"), pictures));
    let walls: Vec<&Layer> = picked.iter().filter_map(|&index| grids.get(index).copied()).collect();
    // The room has the cells of the finest layer of walls, or else of any layer that has cells.
    let finest = walls.iter().min_by(|one, other| one.grid_size.total_cmp(&other.grid_size));
    let room = finest.or(grids.first()).copied().unwrap_or_else(|| with_entities[0]);

    let mut reader = LevelReader::new(room, vocabulary, sketch)?;
    reader.add_grids(&walls, &names, choices)?;
    for (layer, index) in with_entities.iter().zip(grids.len()..) {
        reader.add_entities(layer, picked.binary_search(&index).is_ok());
    }
    let mut sketch = reader.finish()?;
    if vocabulary.is_outdoors() {
        read_ground(all, room, &names, vocabulary)?.apply(&mut sketch);
    }
    sketch.properties = properties(&level.field_instances);
    sketch.properties.entry("name".into()).or_insert_with(|| level.identifier.clone());
    Ok(sketch)
}

/// Returns whether a layer holds tiles, and no values that say what they are.
fn is_only_pictures(layer: &Layer) -> bool {
    layer.kind != "IntGrid" && layer.grid_tiles.len() + layer.auto_layer_tiles.len() > 0
}

/// Returns a layer as a candidate for the walls, given what it holds.
fn summary(
    layer: &Layer,
    kind: LayerKind,
    content: Content,
    vocabulary: Vocabulary,
) -> LayerSummary {
    let flag = if vocabulary.names_own_wall(&layer.name) { Flag::Solid } else { Flag::Unstated };
    LayerSummary { name: layer.name.clone(), kind, content, is_hidden: layer.is_hidden(), flag }
}

/// Returns a layer of entities as a candidate for the walls.
fn entity_summary(layer: &Layer, vocabulary: Vocabulary) -> LayerSummary {
    let content = ObjectRole::content(greatest_role(layer, vocabulary));
    summary(layer, LayerKind::Objects, content, vocabulary)
}

/// Returns the role of whichever of a layer's entities is most like a wall, or `None` if it has no
/// entities.
fn greatest_role(layer: &Layer, vocabulary: Vocabulary) -> Option<ObjectRole> {
    layer.entity_instances.iter().map(|entity| entities::role(entity, vocabulary)).max()
}

/// A sketch that a level's layers are being added to.
struct LevelReader<'a> {
    /// The layer whose cells are the room's.
    room: &'a Layer,
    vocabulary: Vocabulary,
    sketch: Sketch,
    /// The walls of the layers that have the room's own cells.
    solid: Mask,
    /// The other walls, as shapes: entities, and the cells of layers that are on another grid.
    figures: Vec<Figure>,
    /// The types of the entities that were left out.
    unknown_types: BTreeSet<UnknownType>,
}

impl<'a> LevelReader<'a> {
    fn new(room: &'a Layer, vocabulary: Vocabulary, sketch: Sketch) -> Result<Self, FormatError> {
        let solid = Mask::empty(room_size(room.width, room.height)?);
        let unknown_types = BTreeSet::new();
        Ok(Self { room, vocabulary, sketch, solid, figures: Vec::new(), unknown_types })
    }

    /// Adds the walls of some IntGrid layers, and the actors that are values in them.
    fn add_grids(
        &mut self,
        layers: &[&Layer],
        names: &ValueNames<'_>,
        choices: &Choices,
    ) -> Result<(), FormatError> {
        let cells = layers.iter().map(|layer| layer.width.saturating_mul(layer.height));
        if layers.len() > 1 && cells.fold(0, usize::saturating_add) > MAX_BYTES {
            return Err(past_byte_limit(message!("import-sum-of-layers")));
        }
        let mut reader = LayerReader::new(choices, layers.len());
        let mut allowance = Allowance::default();
        for layer in layers {
            let grid = names.grid_of(layer, self.vocabulary)?;
            let own = summary(layer, LayerKind::Cells, Content::Unmarked, self.vocabulary);
            let Some(read) = reader.read(&own, grid, guess_walls) else { continue };
            let to_room = Transform::scale(point(layer.grid_size, layer.grid_size))
                .then(layer.pixels_to_cells_of(self.room));
            let placing = |layer: &Layer| [layer.grid_size, layer.left, layer.top];
            let is_aligned =
                placing(layer) == placing(self.room) && read.room.size() == self.solid.size();
            if is_aligned {
                self.solid = self.solid.union(&read.room.walls());
            } else {
                for run in read.room.walls().runs() {
                    allowance.spend(4)?;
                    let size = Point::corner_of(run.max - run.min + Cell::new(1, 1));
                    let rectangle = Transform::scale(size).moved(Point::corner_of(run.min));
                    self.figures.push(Figure::Rectangle(rectangle.then(to_room)));
                }
            }
            for mut object in read.objects {
                if !is_aligned {
                    object.at = to_room.apply(Point::corner_of(object.at) + point(0.5, 0.5)).cell();
                }
                self.sketch.objects.push(object);
            }
            self.sketch.notices.extend(read.notices);
        }
        reader.finish()
    }

    /// Adds a layer's actors, and also its walls if `gives_walls` is set. A hidden layer is skipped
    /// unless it gives walls, which it does only by the user's choice.
    fn add_entities(&mut self, layer: &Layer, gives_walls: bool) {
        let vocabulary = self.vocabulary;
        let rule = if gives_walls {
            WallRule::new(&entity_summary(layer, vocabulary), greatest_role(layer, vocabulary))
        } else if layer.is_hidden() {
            return;
        } else {
            WallRule::NONE
        };
        for entity in &layer.entity_instances {
            if let Some(recognised) = entities::recognise(entity, vocabulary) {
                self.sketch.objects.push(entities::actor(&recognised, entity, layer, self.room));
            } else if rule.takes(entities::role(entity, vocabulary)) {
                self.figures.push(entities::figure(entity, layer, self.room));
            } else if vocabulary
                .tile_named(&entity.name)
                .is_none_or(|known| known.tile == Tile::Wall)
            {
                self.unknown_types.insert(UnknownType::named(entity.name.clone()));
            }
        }
    }

    /// Returns the sketch with its room, and a notice about the entities that were left out.
    fn finish(self) -> Result<Sketch, FormatError> {
        let Self { mut sketch, solid, figures, unknown_types, vocabulary, .. } = self;
        let painted = figures::paint(&figures, solid.size().area(), &mut sketch.notices)?;
        sketch.room = Room::new(solid.union(&painted).inverted());
        sketch.notices.extend(unknown_types_notice(&unknown_types, vocabulary));
        Ok(sketch)
    }
}
