//! Reads a whole Tiled map as a sketch: the walls from some layers' tiles and objects, and the
//! actors.
//!
//! An actor is an object of a type in the game's `Vocabulary`, such as a player's start. `choices`
//! are the user's answers about which layers and tiles are the walls.

use super::{
    appearance,
    frame::Frame,
    instance::Templates,
    layers::{self, FlatLayer, MAX_BYTES_OF_ALL_LAYERS},
    model::{self, Map},
    objects::{self, ActorReader, ObjectLayer},
    shapes::Figures,
    tile_layers,
    tilesets::Tilesets,
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        import::{
            Choices, Neighbours,
            figures::{self, Figure},
            geometry::Point,
            ground::Ground,
            importer::VocabularyFor,
            layer_reader::LayerReader,
            legend::{Meaning, room_size},
            wall_layers::{
                Appearance, Content, LayerKind, LayerSummary, left_out_notice, pick_layers,
            },
        },
        past_byte_limit,
        sketch::{Sketch, Vocabulary},
    },
    grid::{Area, Cell, Mask, Room},
};

/// Reads a map in either of Tiled's formats. `neighbours` reads the tilesets and templates that it
/// names.
pub(crate) fn read(
    text: &str,
    neighbours: Neighbours<'_>,
    vocabulary_for: VocabularyFor<'_>,
    choices: &Choices,
) -> Result<Sketch, FormatError> {
    let map: Map = model::parse(text, "map")?;
    check_shape(&map)?;
    let properties = model::properties(&map.properties.parse());
    let vocabulary = vocabulary_for(&properties)?;
    let layers = layers::flatten(&map, vocabulary);
    let mut notices = Vec::new();
    // The folder is empty, since the tilesets' paths start from the map's own.
    let tilesets = Tilesets::load(&map.tilesets, "", neighbours, vocabulary, &mut notices);
    let templates = Templates::load(&layers, neighbours, vocabulary, &mut notices);
    let of_kind = |kind: &'static str| layers.iter().filter(move |flat| flat.layer.kind == kind);
    let mut object_layers = Vec::new();
    for flat in layers.iter().filter(|flat| !flat.layer.objects.is_empty()) {
        let objects = flat.layer.objects.iter().map(|object| templates.instance(object, &tilesets));
        object_layers.push(ObjectLayer::new(flat, objects.collect(), vocabulary));
    }
    let tile_layers = of_kind("tilelayer").collect();
    let parts = Parts { map: &map, tilesets: &tilesets, tile_layers, object_layers };

    let judge = |tiles, objects: &[usize]| {
        // A fault in these layers is reported if they are then read.
        parts.appearance(tiles, objects).unwrap_or(Appearance::Unclear)
    };
    let picked = pick_layers(&parts.summaries()?, choices, &judge, &mut notices)?;
    let pictures = of_kind("imagelayer").map(|flat| flat.name.as_str());
    notices.extend(left_out_notice(phrase!("import-left-as-pictures"), pictures));
    let mut sketch = Sketch { properties, notices, is_layered: true, ..Sketch::default() };
    let walls = parts.walls(&picked)?;
    parts.add_room(&walls, choices, &mut sketch)?;
    if vocabulary.is_outdoors() {
        parts.ground(&walls, &picked)?.apply(&mut sketch);
    }
    parts.add_actors(&walls, &picked, vocabulary, &mut sketch)?;
    Ok(sketch)
}

/// Refuses a map whose cells are not square, or that is too large for a room.
fn check_shape(map: &Map) -> Result<(), FormatError> {
    if !matches!(map.orientation.to_lowercase().as_str(), "" | "orthogonal" | "isometric") {
        let shape = excerpt(&map.orientation, 24);
        return Err(FormatError::new(message!("import-not-square", shape)));
    }
    if !map.infinite {
        room_size(map.width.max(1), map.height.max(1))?;
    }
    Ok(())
}

/// A map with its tilesets and templates loaded. An index of a layer counts through `tile_layers`
/// and then on through `object_layers`.
struct Parts<'a> {
    map: &'a Map,
    tilesets: &'a Tilesets,
    tile_layers: Vec<&'a FlatLayer<'a>>,
    object_layers: Vec<ObjectLayer<'a>>,
}

/// What the walls are made of, and where the room lies.
struct Walls<'a> {
    /// The layers of tiles that give walls.
    tile_layers: Vec<&'a FlatLayer<'a>>,
    /// The shapes of the objects that are walls.
    figures: Vec<Figure>,
    /// The grid that the room's cells are on.
    frame: Frame,
    /// The cells of the frame that become the room.
    area: Area,
    /// Whether the map has no fixed size, so that the room is cropped to what is in it.
    is_cropped: bool,
}

impl Walls<'_> {
    /// Returns what is added to a layer's cells to give the room's.
    fn shift_of(&self, flat: &FlatLayer<'_>) -> Cell {
        self.frame.shift_of(flat.offset) - self.area.min
    }
}

impl<'a> Parts<'a> {
    /// Returns every layer as a candidate for the walls.
    fn summaries(&self) -> Result<Vec<LayerSummary>, FormatError> {
        let objects: Vec<LayerSummary> =
            self.object_layers.iter().map(ObjectLayer::summary).collect();
        let has_shapes = objects.iter().any(|layer| layer.content >= Content::OtherTypes);
        let mut summaries = match self.tile_layers[..] {
            [] if !has_shapes => {
                let cause = message!("import-no-wall-source");
                return Err(FormatError::new(cause));
            }
            // The only candidate is taken whatever it holds, so it need not be decoded here.
            [only] if !has_shapes => vec![only.summary(LayerKind::Cells, Content::Unmarked)],
            _ => tile_layers::summaries(&self.tile_layers, self.tilesets)?,
        };
        summaries.extend(objects);
        Ok(summaries)
    }

    /// Returns whether the layer of tiles with index `tiles` looks like floor or walls, beside the
    /// walls of the layers with the indices in `objects`.
    fn appearance(&self, tiles: usize, objects: &[usize]) -> Result<Appearance, FormatError> {
        let flat = self.tile_layers[tiles];
        if flat.summary(LayerKind::Cells, Content::Unmarked).may_be_floor() {
            return Ok(Appearance::Floor);
        }
        let Walls { figures, area, .. } = self.walls(&[&[tiles], objects].concat())?;
        let size = area.size();
        let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
        let tiles = tile_layers::tiles_in(flat, area, &mut allowance)?;
        let unmarked = Mask::from_fn(size, |cell| {
            let tile = tiles[size.index(cell)];
            tile != 0 && self.tilesets.meaning(tile) == Meaning::Unknown
        });
        Ok(appearance::of_tiles(&unmarked, &figures::paint(&figures, area, &mut Vec::new())?))
    }

    /// Returns the walls that the layers with the `picked` indices give. The room takes its size
    /// and position from the layers of tiles among them, or if there are none, from the map's
    /// visible ones.
    fn walls(&self, picked: &[usize]) -> Result<Walls<'a>, FormatError> {
        let tile_layers: Vec<&FlatLayer<'_>> =
            picked.iter().filter_map(|&index| self.tile_layers.get(index).copied()).collect();
        let mut followed = tile_layers.clone();
        if followed.is_empty() {
            followed.extend(self.tile_layers.iter().filter(|flat| !flat.is_hidden));
        }
        let unmoved = followed.iter().find(|flat| flat.offset == Point::default());
        let base = unmoved.or(followed.first());
        let frame = Frame::new(self.map, base.map(|flat| flat.offset).unwrap_or_default())?;

        let mut figures = Figures::default();
        for index in picked.iter().filter_map(|index| index.checked_sub(self.tile_layers.len())) {
            self.object_layers[index].add_walls(&frame, &mut figures)?;
        }
        let figures = figures.list;
        let is_cropped =
            self.map.infinite || followed.iter().any(|flat| !flat.layer.chunks.is_empty());
        let area = match base {
            _ if is_cropped => {
                let shifted = followed.iter().map(|flat| (flat.layer, frame.shift_of(flat.offset)));
                layers::cropped_extent(shifted, figures.iter().filter_map(Figure::bounds))?
            }
            Some(flat) => room_size(flat.layer.width, flat.layer.height)?.area(),
            None => room_size(self.map.width, self.map.height)?.area(),
        };
        Ok(Walls { tile_layers, figures, frame, area, is_cropped })
    }

    /// Gives a sketch its room, and the actors that are tiles among its walls.
    fn add_room(
        &self,
        walls: &Walls<'_>,
        choices: &Choices,
        sketch: &mut Sketch,
    ) -> Result<(), FormatError> {
        let size = walls.area.size();
        if walls.tile_layers.len() * size.cell_count() > MAX_BYTES_OF_ALL_LAYERS / size_of::<u32>()
        {
            return Err(past_byte_limit(message!("import-stored-layer-decompressed")));
        }
        let mut solid = figures::paint(&walls.figures, walls.area, &mut sketch.notices)?;
        let mut reader = LayerReader::new(choices, walls.tile_layers.len());
        let mut allowance = MAX_BYTES_OF_ALL_LAYERS;
        let mut outside = 0;
        for flat in &walls.tile_layers {
            let area = if walls.is_cropped {
                size.area().shifted(Cell::default() - walls.shift_of(flat))
            } else {
                room_size(flat.layer.width, flat.layer.height)?.area()
            };
            let tiles = tile_layers::tiles_in(flat, area, &mut allowance)?;
            let read = tile_layers::read_walls(flat, area, &tiles, self.tilesets, &mut reader);
            let Some(Sketch { room, objects, notices, .. }) = read else { continue };
            let shift = area.min + walls.shift_of(flat);
            let own = room.walls();
            let placed = own.placed(shift, size);
            outside += own.count() - placed.count();
            solid = solid.union(&placed);
            sketch.notices.extend(notices);
            for mut object in objects {
                object.at = object.at + shift;
                sketch.objects.push(object);
            }
        }
        if outside > 0 {
            sketch.notices.push(message!("import-tiles-outside", count = outside));
        }
        sketch.room = Room::new(solid.inverted());
        reader.finish()
    }

    /// Returns the ground that the visible layers and those that were `picked` for the walls give.
    /// Objects lie over tiles.
    fn ground(&self, walls: &Walls<'_>, picked: &[usize]) -> Result<Ground, FormatError> {
        let mut ground = Ground::new(walls.area.size());
        let numbered = self.tile_layers.iter().enumerate();
        let read =
            numbered.filter(|(index, flat)| !flat.is_hidden || picked.binary_search(index).is_ok());
        let shifted = read.map(|(_, &flat)| (flat, walls.shift_of(flat)));
        tile_layers::lay_ground(shifted, self.tilesets, &mut ground)?;
        objects::lay_ground(&self.object_layers, &walls.frame, walls.area, &mut ground)?;
        Ok(ground)
    }

    /// Adds to a sketch the actors of the layers of objects, and of the visible layers of tiles
    /// that were not `picked` for the walls.
    fn add_actors(
        &self,
        walls: &Walls<'_>,
        picked: &[usize],
        vocabulary: Vocabulary,
        sketch: &mut Sketch,
    ) -> Result<(), FormatError> {
        let is_picked = |index: usize| picked.binary_search(&index).is_ok();
        if self.tilesets.has_actors() {
            let numbered = self.tile_layers.iter().enumerate();
            let others = numbered.filter(|&(index, flat)| !is_picked(index) && !flat.is_hidden);
            let shifted = others.map(|(_, &flat)| (flat, walls.shift_of(flat)));
            tile_layers::add_actor_tiles(shifted, self.tilesets, sketch)?;
        }
        let mut reader = ActorReader::new(vocabulary, walls.frame, walls.area.min);
        for (layer, index) in self.object_layers.iter().zip(self.tile_layers.len()..) {
            reader.read(layer, is_picked(index))?;
        }
        reader.finish(sketch);
        Ok(())
    }
}
