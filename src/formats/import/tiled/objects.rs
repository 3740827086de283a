//! A map's objects, placed on the room's cells.
//!
//! An object's class is its type, which counts if it is in the game's `Vocabulary`. A `gid` is a
//! tile's number among all the tilesets of a map or a template.

use std::collections::{BTreeSet, HashMap};

use super::{
    layers::FlatLayer,
    model::{self, Map, Point},
    tilesets::{Tile, Tilesets, read_beside},
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        import::{Neighbours, legend::unknown_types_notice},
        sketch::{Object, Properties, Sketch, Vocabulary},
    },
    grid::Cell,
};

/// The part of a cell that is added to a position, so that a point on a grid line stays in its
/// cell after the rounding of a rotation.
const ROUNDING_MARGIN: f64 = 1e-6;
/// The most characters kept of a property, in an object that is not read whole. Only the first
/// object of a type that a level has one of is read whole.
const SHORT_PROPERTY: usize = 32;

/// The way from the map's pixels to the room's cells.
pub(super) struct Frame {
    /// The width and the height of a cell, in pixels.
    tile: [f64; 2],
    /// The pixel at the room's corner.
    origin: [f64; 2],
    is_isometric: bool,
}

impl Frame {
    /// Makes the frame of a room that begins at `corner`, in a layer with an offset in pixels.
    pub fn new(map: &Map, [left, top]: [f64; 2], corner: Cell) -> Result<Self, FormatError> {
        let is_isometric = map.orientation.eq_ignore_ascii_case("isometric");
        // An isometric map measures its objects along both axes in the height of a tile.
        let width = if is_isometric { map.tileheight } else { map.tilewidth };
        let height = map.tileheight;
        if width <= 0.0 || height <= 0.0 {
            return Err(FormatError::new("the map does not give the size of its tiles"));
        }
        let origin = [left + f64::from(corner.x) * width, top + f64::from(corner.y) * height];
        Ok(Self { tile: [width, height], origin, is_isometric })
    }

    fn cell_at(&self, pixel: [f64; 2]) -> Cell {
        let along = |axis: usize| {
            ((pixel[axis] - self.origin[axis]) / self.tile[axis] + ROUNDING_MARGIN).floor() as i32
        };
        Cell::new(along(0), along(1))
    }
}

/// An object that others take their missing fields from. The default has none to give.
#[derive(Default)]
struct Template {
    object: model::Object,
    properties: Properties,
    tilesets: Tilesets,
}

/// An object of the map, with all that it inherits from.
struct Instance<'a> {
    object: &'a model::Object,
    template: &'a Template,
    /// The number of the tile that it is drawn as, and the tilesets that the number is in.
    drawn_as: Option<(u32, &'a Tilesets)>,
}

impl<'a> Instance<'a> {
    fn new(object: &'a model::Object, template: &'a Template, tilesets: &'a Tilesets) -> Self {
        let drawn_as = match object.gid {
            Some(gid) => Some((gid, tilesets)),
            None => template.object.gid.map(|gid| (gid, &template.tilesets)),
        };
        Self { object, template, drawn_as }
    }

    fn tile(&self) -> Option<&'a Tile> {
        self.drawn_as.and_then(|(gid, tilesets)| tilesets.tile(gid))
    }

    /// Returns its class, cut short if it is long: its own, its template's or its tile's. It may be
    /// empty.
    fn class(&self) -> String {
        let base = &self.template.object;
        let stated = [&self.object.kind, &self.object.class, &base.kind, &base.class];
        let mut classes = stated.into_iter().chain(self.tile().map(|tile| &tile.class));
        classes.find(|class| !class.is_empty()).map_or_else(String::new, |class| excerpt(class, 64))
    }

    /// Returns its own properties, and those of `inherited` that its template or its tile has.
    /// Unless it `is_whole`, each value is cut to [`SHORT_PROPERTY`].
    fn properties(&self, inherited: &[&str], is_whole: bool) -> Properties {
        let own = model::properties(&self.object.properties.parse());
        let mut sources = vec![&own, &self.template.properties];
        sources.extend(self.tile().map(|tile| &tile.properties));
        let mut properties = Properties::new();
        for name in inherited.iter().copied().chain(own.keys().map(String::as_str)) {
            if let Some(value) = sources.iter().find_map(|source| source.get(name)) {
                let kept = if is_whole { value.clone() } else { excerpt(value, SHORT_PROPERTY) };
                properties.insert(name.to_owned(), kept);
            }
        }
        properties
    }

    /// Returns the points of its line, if it is one. A polygon's end where they begin.
    fn points(&self) -> impl Iterator<Item = Point> {
        let has_line = !self.object.polyline.is_empty() || !self.object.polygon.is_empty();
        let drawn = if has_line { self.object } else { &self.template.object };
        let line = if drawn.polygon.is_empty() { &drawn.polyline } else { &drawn.polygon };
        line.iter().chain(drawn.polygon.first()).copied()
    }

    /// Returns its middle, in pixels from its position and before it is rotated.
    fn middle(&self, frame: &Frame) -> Point {
        let ([usual_width, usual_height], [anchor_x, anchor_y]) = match self.drawn_as {
            Some((gid, tilesets)) => (frame.tile, tilesets.anchor(gid, frame.is_isometric)),
            None => ([0.0; 2], [0.0; 2]),
        };
        if frame.is_isometric && anchor_y == 1.0 {
            // Its foot is on the nearest corner of its cell.
            return Point { x: -usual_width / 2.0, y: -usual_height / 2.0 };
        }
        let base = &self.template.object;
        let width = self.object.width.or(base.width).filter(|&side| side > 0.0);
        let height = self.object.height.or(base.height).filter(|&side| side > 0.0);
        Point {
            x: width.unwrap_or(usual_width) * (0.5 - anchor_x),
            y: height.unwrap_or(usual_height) * (0.5 - anchor_y),
        }
    }

    /// Returns the map's pixel for one of its own points, in a layer with this offset.
    fn pixel_of(&self, Point { x, y }: Point, [left, top]: [f64; 2]) -> [f64; 2] {
        let degrees = self.object.rotation.or(self.template.object.rotation).unwrap_or(0.0);
        let (sin, cos) = degrees.to_radians().sin_cos();
        [left + self.object.x + x * cos - y * sin, top + self.object.y + x * sin + y * cos]
    }
}

/// The reader of a map's objects, which loads each template once.
pub(super) struct ObjectReader<'a> {
    tilesets: &'a Tilesets,
    /// Reads the files of templates and of their tilesets.
    neighbours: Neighbours<'a>,
    vocabulary: Vocabulary,
    frame: Frame,
    /// The templates by their paths. The empty path is that of objects without one.
    templates: HashMap<String, Template>,
}

impl<'a> ObjectReader<'a> {
    pub fn new(
        tilesets: &'a Tilesets,
        neighbours: Neighbours<'a>,
        vocabulary: Vocabulary,
        frame: Frame,
    ) -> Self {
        let templates = HashMap::from([(String::new(), Template::default())]);
        Self { tilesets, neighbours, vocabulary, frame, templates }
    }

    /// Adds each object whose type the game knows to a sketch, and a notice about the others.
    pub fn add_all(mut self, layers: &[FlatLayer<'_>], sketch: &mut Sketch) {
        let mut unknown = BTreeSet::new();
        let mut seen_types = BTreeSet::new();
        for flat in layers {
            for object in &flat.layer.objects {
                self.load_template(&object.template, &mut sketch.notices);
                let instance =
                    Instance::new(object, &self.templates[&object.template], self.tilesets);
                let class = instance.class();
                if let Some(known) = self.vocabulary.type_named(&class) {
                    let is_first = seen_types.insert(known.name);
                    let is_whole = known.is_unique && is_first;
                    sketch.objects.push(self.place(&instance, known.name, flat.offset, is_whole));
                } else if !class.is_empty() {
                    unknown.insert(class);
                } else if self.vocabulary.type_named(&object.name).is_some() {
                    let name = excerpt(&object.name, 12);
                    unknown.insert(format!("{name}, which has that name but no type"));
                }
            }
        }
        sketch.notices.extend(unknown_types_notice(&unknown, self.vocabulary));
    }

    /// Reads a template, unless it is loaded. One that cannot be read is empty, with a notice.
    fn load_template(&mut self, path: &str, notices: &mut Vec<String>) {
        if self.templates.contains_key(path) {
            return;
        }
        let model::Template { object, tileset } =
            read_beside(path, "template", self.neighbours, notices).unwrap_or_default();
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let tilesets = Tilesets::load(tileset.as_slice(), folder, self.neighbours, notices);
        let properties = model::properties(&object.properties.parse());
        self.templates.insert(path.into(), Template { object, properties, tilesets });
    }

    /// Returns an object on the room's cells. One tile or template may serve many objects, so
    /// unless it `is_whole` it keeps only short properties and the first point of its path.
    /// `offset` is its layer's, in pixels.
    fn place(
        &self,
        instance: &Instance<'_>,
        type_name: &'static str,
        offset: [f64; 2],
        is_whole: bool,
    ) -> Object {
        let cell_of = |point| self.frame.cell_at(instance.pixel_of(point, offset));
        let mut points = instance.points();
        let start = points.next().unwrap_or_else(|| instance.middle(&self.frame));
        Object {
            type_name,
            at: cell_of(start),
            path: points.take(if is_whole { usize::MAX } else { 1 }).map(cell_of).collect(),
            properties: instance.properties(self.vocabulary.inherited_properties, is_whole),
        }
    }
}
