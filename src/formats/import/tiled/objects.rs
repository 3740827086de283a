//! Sorts the objects in a Tiled map's layers into walls, ground, actors and those that are left out.
//!
//! An object's *class* is its type. It is an actor if that is in the game's `Vocabulary`. Its
//! *role* says how like a wall it is. To bound memory, only the first few actors of each type are
//! read *whole*, with all of their texts and paths.

use std::collections::{BTreeMap, BTreeSet};

use super::{frame::Frame, instance::Instance, layers::FlatLayer, model::Outline, shapes::Figures};
use crate::{
    engine::wording::{excerpt, quoted_list},
    formats::{
        FormatError, MAX_BYTES,
        import::{
            figures,
            geometry::{Point, point},
            ground::{Ground, NamedTile},
            legend::{UnknownType, unknown_types_notice},
            type_names::{KIND_PROPERTIES, Recognised, stated_kinds},
            wall_layers::{Content, LayerKind, LayerSummary, ObjectRole, WallRule},
            wall_words::Flag,
        },
        past_byte_limit,
        sketch::{Object, Sketch, TileType, Vocabulary},
    },
    grid::{Area, Cell, Tile},
};

/// What an object is in the game's own terms.
enum Reading {
    Actor(Recognised),
    /// A shape of one of the game's grounds, and the name that says so.
    Ground(&'static TileType, String),
    /// Anything else, which is a wall or is left out.
    Other,
}

/// An object, with what it has been taken for.
struct Sorted<'a> {
    instance: Instance<'a>,
    role: ObjectRole,
    reading: Reading,
}

impl<'a> Sorted<'a> {
    /// Tells what an object is. `is_among_walls` says whether its layer is one for walls.
    fn new(
        instance: Instance<'a>,
        flat: &FlatLayer<'_>,
        is_among_walls: bool,
        vocabulary: Vocabulary,
    ) -> Self {
        let class = instance.class();
        let name = instance.name();
        let role = instance.role();
        let may_be_wall = role == ObjectRole::Wall || is_among_walls && role != ObjectRole::Passage;
        let layer_name = class.is_empty().then(|| excerpt(&flat.layer.name, 64));
        let other_names = || {
            let mut names = stated_kinds(&instance.properties(&KIND_PROPERTIES, false));
            names.push(name.clone());
            names.extend(layer_name.clone());
            // Among walls, one word of a name such as `guard room` does not make an actor.
            names.retain(|name| !may_be_wall || vocabulary.type_named_whole(name).is_some());
            names
        };
        if let Some(recognised) = vocabulary.recognise(&class, other_names) {
            return Self {
                instance,
                role: ObjectRole::NoWall,
                reading: Reading::Actor(recognised),
            };
        }
        let label = if class.is_empty() { name } else { class };
        let is_named_as_actor = vocabulary.type_named_whole(&label).is_some();
        let mut labels =
            [label].into_iter().chain(layer_name).filter(|_| role > ObjectRole::NoWall);
        let (role, reading) =
            match labels.find_map(|label| Some((vocabulary.tile_named(&label)?, label))) {
                Some((known, _)) if known.tile == Tile::Wall => (ObjectRole::Wall, Reading::Other),
                Some((known, label)) if !may_be_wall => {
                    (ObjectRole::NoWall, Reading::Ground(known, label))
                }
                _ if is_named_as_actor => (ObjectRole::NoWall, Reading::Other),
                _ => (role, Reading::Other),
            };
        Self { instance, role, reading }
    }
}

/// A layer of objects, with the role of each that is not hidden.
pub(super) struct ObjectLayer<'a> {
    /// The layer itself, with the name and the offset that its groups give it.
    flat: &'a FlatLayer<'a>,
    objects: Vec<Sorted<'a>>,
    /// The number of objects that are left out as hidden.
    hidden_objects: usize,
    /// Whether it or its group is hidden, or every one of its objects is.
    is_hidden: bool,
}

impl<'a> ObjectLayer<'a> {
    /// Gives each of a layer's objects its role. Hidden ones are dropped, unless all are hidden.
    pub fn new(
        flat: &'a FlatLayer<'a>,
        mut all: Vec<Instance<'a>>,
        vocabulary: Vocabulary,
    ) -> Self {
        let count = all.len();
        let is_all_hidden = all.iter().all(Instance::is_hidden);
        all.retain(|instance| is_all_hidden || !instance.is_hidden());
        let is_for_walls = flat.summary(LayerKind::Objects, Content::Unmarked).is_for_walls();
        let sort = |instance| Sorted::new(instance, flat, is_for_walls, vocabulary);
        Self {
            flat,
            hidden_objects: count - all.len(),
            objects: all.into_iter().map(sort).collect(),
            is_hidden: flat.is_hidden || is_all_hidden,
        }
    }

    /// Returns the role of the object that is most like a wall.
    fn greatest_role(&self) -> Option<ObjectRole> {
        self.objects.iter().map(|object| object.role).max()
    }

    /// Returns it as a candidate for the walls.
    pub fn summary(&self) -> LayerSummary {
        let content = ObjectRole::content(self.greatest_role());
        LayerSummary { is_hidden: self.is_hidden, ..self.flat.summary(LayerKind::Objects, content) }
    }

    /// Returns which of its objects are walls, if it is one of the layers that give walls.
    fn wall_rule(&self) -> WallRule {
        WallRule::new(&self.summary(), self.greatest_role())
    }

    /// Adds the shapes of its walls to `figures`.
    pub fn add_walls(&self, frame: &Frame, figures: &mut Figures) -> Result<(), FormatError> {
        let rule = self.wall_rule();
        for object in self.objects.iter().filter(|object| rule.takes(object.role)) {
            figures.add_object(&object.instance, frame, self.flat.offset)?;
        }
        Ok(())
    }
}

/// Lays the ground that the shapes in the visible layers stand for. `area` is the cells of the
/// frame that become the room.
pub(super) fn lay_ground(
    layers: &[ObjectLayer<'_>],
    frame: &Frame,
    area: Area,
    ground: &mut Ground,
) -> Result<(), FormatError> {
    // The shapes of one ground are painted together, and are known by the first one's name.
    let mut kinds: Vec<(NamedTile<'_>, Figures)> = Vec::new();
    for layer in layers.iter().filter(|layer| !layer.is_hidden) {
        for object in &layer.objects {
            let Reading::Ground(known, label) = &object.reading else { continue };
            let index = kinds.iter().position(|(named, _)| named.known.tile == known.tile);
            let index = index.unwrap_or_else(|| {
                kinds.push((NamedTile { known, label }, Figures::default()));
                kinds.len() - 1
            });
            let (_, shapes) = &mut kinds[index];
            shapes.add_object(&object.instance, frame, layer.flat.offset)?;
        }
    }
    for (named, shapes) in kinds {
        for cell in figures::paint(&shapes.list, area, &mut Vec::new())?.cells() {
            ground.lay(cell, named);
        }
    }
    Ok(())
}

/// The reader of the objects that are not walls.
pub(super) struct ActorReader<'a> {
    vocabulary: Vocabulary,
    frame: Frame,
    /// The map's cell at the room's top left.
    corner: Cell,
    actors: Vec<Object>,
    /// The number of actors of each type so far.
    counts: BTreeMap<&'static str, usize>,
    /// The bytes in the texts and paths of the actors that were read whole.
    whole_bytes: usize,
    /// The types of the objects that were left out.
    unknown_types: BTreeSet<UnknownType>,
    /// The number of objects with no type that were left out.
    untyped: usize,
    /// The names of the layers that those are in.
    layers_with_untyped: Vec<&'a str>,
    /// The number of hidden objects that were left out.
    hidden: usize,
    /// The number of objects that were left out because they or their layers are not solid.
    open: usize,
}

impl<'a> ActorReader<'a> {
    pub fn new(vocabulary: Vocabulary, frame: Frame, corner: Cell) -> Self {
        Self {
            vocabulary,
            frame,
            corner,
            actors: Vec::new(),
            counts: BTreeMap::new(),
            whole_bytes: 0,
            unknown_types: BTreeSet::new(),
            untyped: 0,
            layers_with_untyped: Vec::new(),
            hidden: 0,
            open: 0,
        }
    }

    /// Reads a layer's actors, and counts the objects that are left out. A hidden layer is skipped
    /// unless `gives_walls` is set, which for such a layer is only by the user's choice.
    pub fn read(&mut self, layer: &ObjectLayer<'a>, gives_walls: bool) -> Result<(), FormatError> {
        if layer.is_hidden && !gives_walls {
            return Ok(());
        }
        self.hidden += layer.hidden_objects;
        let untyped_before = self.untyped;
        let rule = if gives_walls { layer.wall_rule() } else { WallRule::NONE };
        let is_open = layer.summary().flag == Flag::Open;
        let others = layer.objects.iter().filter(|object| !rule.takes(object.role));
        for Sorted { instance, role, reading } in others {
            let class = instance.class();
            if let Reading::Actor(recognised) = reading {
                self.add_actor(instance, recognised, layer.flat.offset)?;
            } else if matches!(reading, Reading::Ground(..)) {
                // It has been laid with the room.
            } else if *role == ObjectRole::Open || is_open && *role >= ObjectRole::Unmarked {
                self.open += 1;
            } else if !class.is_empty() {
                self.unknown_types.insert(UnknownType::named(class));
            } else if self.vocabulary.type_named_whole(&instance.name()).is_some() {
                let name = excerpt(&instance.name(), 12);
                self.unknown_types.insert(UnknownType { name, is_untyped: true });
            } else {
                self.untyped += 1;
            }
        }
        if self.untyped > untyped_before {
            self.layers_with_untyped.push(&layer.flat.name);
        }
        Ok(())
    }

    /// Adds an actor, or fails if the actors that were read whole have grown past the limit in
    /// bytes, as they can by sharing a large template. `offset` is its layer's, in pixels.
    fn add_actor(
        &mut self,
        instance: &Instance<'_>,
        recognised: &Recognised,
        offset: Point,
    ) -> Result<(), FormatError> {
        let known = recognised.known;
        let count = self.counts.entry(known.name).or_default();
        let is_whole = *count < known.whole_count;
        *count += 1;
        let actor = self.place(instance, recognised, offset, is_whole);
        if is_whole {
            let is_first = self.whole_bytes == 0;
            let text_bytes: usize = actor.properties.values().map(String::len).sum();
            self.whole_bytes += text_bytes + size_of_val(actor.path.as_slice());
            // One actor alone is bounded by the size of its file.
            if !is_first && self.whole_bytes > MAX_BYTES {
                return Err(past_byte_limit(message!("import-sum-of-actors")));
            }
        }
        self.actors.push(actor);
        Ok(())
    }

    /// Adds the actors to a sketch, with notices about the objects that were left out.
    pub fn finish(mut self, sketch: &mut Sketch) {
        sketch.objects.append(&mut self.actors);
        sketch.notices.extend(unknown_types_notice(&self.unknown_types, self.vocabulary));
        if self.untyped > 0 {
            let objects = self.untyped;
            let layers = quoted_list(&self.layers_with_untyped);
            sketch.notices.push(message!("import-untyped-objects", objects, layers));
        }
        if self.open > 0 {
            let objects = self.open;
            sketch.notices.push(message!("import-open-objects", objects));
        }
        if self.hidden > 0 {
            sketch.notices.push(message!("import-hidden-objects", objects = self.hidden));
        }
    }

    /// Returns an object on the room's cells. One tile or template may serve many objects, so
    /// unless it `is_whole` it keeps only short properties and the first point of its path.
    /// `offset` is its layer's, in pixels.
    fn place(
        &self,
        instance: &Instance<'_>,
        recognised: &Recognised,
        offset: Point,
        is_whole: bool,
    ) -> Object {
        let to_cells =
            self.frame.map_to_screen().then(instance.screen_to_cells(&self.frame, offset));
        let cell_of = |at: &Point| to_cells.apply(*at).cell() - self.corner;
        let outline = instance.outline();
        // A polygon's path ends where it begins.
        let closing = outline.points().first().filter(|_| matches!(outline, Outline::Polygon(_)));
        let mut points = outline.points().iter().chain(closing);
        let start = points.next().copied().unwrap_or_else(|| middle(instance, &self.frame));
        let path = points.take(if is_whole { usize::MAX } else { 1 }).map(cell_of).collect();
        let properties = instance.properties(self.vocabulary.inherited_properties, is_whole);
        recognised.object(cell_of(&start), path, properties)
    }
}

/// Returns an object's middle, in map pixels from its position and before it is rotated.
fn middle(instance: &Instance<'_>, frame: &Frame) -> Point {
    let Some((gid, tilesets)) = instance.drawn_as else {
        return instance.size_or(Point::default()) * 0.5;
    };
    let anchor = tilesets.anchor(gid, frame.is_isometric);
    if frame.is_isometric && anchor.y == 1.0 {
        // Its foot is on the nearest corner of its cell.
        return frame.cell_size() * -0.5;
    }
    let size = instance.size_or(frame.cell_size());
    point(size.x * (0.5 - anchor.x), size.y * (0.5 - anchor.y))
}
