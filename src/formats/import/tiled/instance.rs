//! An object of a Tiled map, with all that it inherits from its template and its tile.
//!
//! A *template* is an object in a file of its own, from which others take the fields that they
//! lack. An object's *class* is its type. A `gid` is a tile's number among all the tilesets of a
//! map or a template.

use std::collections::HashMap;

use super::{
    frame::Frame,
    layers::FlatLayer,
    model::{self, Outline},
    tilesets::{Tile, Tilesets, read_beside},
};
use crate::{
    engine::wording::excerpt,
    formats::{
        import::{
            Neighbours,
            geometry::{Point, Transform, point},
            wall_layers::ObjectRole,
            wall_words::Flag,
        },
        sketch::{Properties, Vocabulary},
    },
    language::Message,
};

/// The most characters kept of a class or a name.
const SHORT_NAME: usize = 64;
/// The most characters kept of a property's value, in an object that is not read whole. To bound
/// memory, only the first few objects of each type are: see `ObjectType::whole_count`.
const SHORT_PROPERTY: usize = 32;

/// An object that others take their missing fields from. The default has none to give.
#[derive(Default)]
struct Template {
    object: model::Object,
    properties: Properties,
    /// What its properties say about being a wall.
    flag: Flag,
    /// The tileset that its own `gid` refers to, if it has one.
    tilesets: Tilesets,
}

/// The templates of a map by their paths. The empty path is that of objects without one.
pub(super) struct Templates(HashMap<String, Template>);

impl Templates {
    /// Reads each template that some layers use. One that cannot be read is empty, with a notice.
    pub fn load(
        layers: &[FlatLayer<'_>],
        neighbours: Neighbours<'_>,
        vocabulary: Vocabulary,
        notices: &mut Vec<Message>,
    ) -> Self {
        let mut templates = HashMap::from([(String::new(), Template::default())]);
        for object in layers.iter().flat_map(|flat| &flat.layer.objects) {
            let path = &object.template;
            if templates.contains_key(path) {
                continue;
            }
            let model::Template { object, tileset } =
                read_beside(path, "template", neighbours, notices).unwrap_or_default();
            let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
            let tilesets =
                Tilesets::load(tileset.as_slice(), folder, neighbours, vocabulary, notices);
            let stored = object.properties.parse();
            let properties = model::properties(&stored);
            let flag = model::flag(&stored);
            templates.insert(path.clone(), Template { object, properties, flag, tilesets });
        }
        Self(templates)
    }

    /// Joins an object to its template and its tile. It must be from the layers that [`Self::load`]
    /// was given. `tilesets` are the map's.
    pub fn instance<'a>(
        &'a self,
        object: &'a model::Object,
        tilesets: &'a Tilesets,
    ) -> Instance<'a> {
        let template = &self.0[&object.template];
        let drawn_as = match object.gid {
            Some(gid) => Some((gid, tilesets)),
            None => template.object.gid.map(|gid| (gid, &template.tilesets)),
        };
        Instance { object, template, drawn_as: drawn_as.filter(|&(gid, _)| gid != 0) }
    }
}

/// An object of the map, with all that it inherits from.
pub(super) struct Instance<'a> {
    object: &'a model::Object,
    template: &'a Template,
    /// The `gid` of the tile that it is drawn as, and the tilesets that the `gid` refers to. It is
    /// `None` for a plain shape.
    pub drawn_as: Option<(u32, &'a Tilesets)>,
}

impl<'a> Instance<'a> {
    /// Returns what its tileset says about the tile that it is drawn as.
    pub fn tile(&self) -> Option<&'a Tile> {
        self.drawn_as.and_then(|(gid, tilesets)| tilesets.tile(gid))
    }

    /// Returns its class, cut short if it is long: its own, its template's or its tile's. It may be
    /// empty.
    pub fn class(&self) -> String {
        let base = &self.template.object;
        let stated = [&self.object.kind, &self.object.class, &base.kind, &base.class];
        first_stated(stated.into_iter().chain(self.tile().map(|tile| &tile.class)))
    }

    /// Returns its own name or its template's, cut short if it is long. It may be empty.
    pub fn name(&self) -> String {
        first_stated([&self.object.name, &self.template.object.name])
    }

    pub fn is_hidden(&self) -> bool {
        let stated = self.object.visible.or(self.template.object.visible);
        stated.is_some_and(|visible| !visible.0)
    }

    /// Returns how like a wall it is, by its class, name, properties and shape, unless it is an
    /// actor.
    pub fn role(&self) -> ObjectRole {
        let own = model::flag(&self.object.properties.parse());
        let of_tile = self.tile().map_or(Flag::Unstated, |tile| tile.flag);
        let flags = [own, self.template.flag, of_tile];
        let flag = flags.into_iter().find(|&flag| flag > Flag::PartlyOpen).unwrap_or_default();
        let has_extent = self.drawn_as.is_some()
            || self.size() != Point::default()
            || self.outline().points().len() > 1;
        let has_collision_shapes = self.tile().is_some_and(|tile| !tile.shapes.is_empty());
        match ObjectRole::of(&self.class(), &self.name(), flag) {
            _ if matches!(self.outline(), Outline::Text) => ObjectRole::NoWall,
            ObjectRole::Wall => ObjectRole::Wall,
            _ if !has_extent => ObjectRole::NoWall,
            ObjectRole::Unmarked if has_collision_shapes => ObjectRole::Wall,
            other => other,
        }
    }

    /// Returns its own properties, and those named in `inherited` that its template or its tile
    /// has. Unless `is_whole` is set, each value is cut to [`SHORT_PROPERTY`] characters.
    pub fn properties(&self, inherited: &[&str], is_whole: bool) -> Properties {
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

    /// Returns its own outline, or its template's if it states none.
    pub fn outline(&self) -> Outline<'a> {
        match self.object.outline() {
            Outline::Rectangle => self.template.object.outline(),
            stated => stated,
        }
    }

    /// Returns its width and its height in pixels, each of which is 0 if it is not stated.
    pub fn size(&self) -> Point {
        let base = &self.template.object;
        let side = |own: Option<f64>, inherited| own.or(inherited).unwrap_or(0.0);
        point(side(self.object.width, base.width), side(self.object.height, base.height))
    }

    /// Returns its size, with that of `usual` for a side that is not stated.
    pub fn size_or(&self, usual: Point) -> Point {
        let Point { x, y } = self.size();
        point(if x > 0.0 { x } else { usual.x }, if y > 0.0 { y } else { usual.y })
    }

    /// Returns the transform from its own coordinates to cells. Those are screen pixels from its
    /// position, before its rotation. `offset` is its layer's, in pixels.
    pub fn screen_to_cells(&self, frame: &Frame, offset: Point) -> Transform {
        let degrees = self.object.rotation.or(self.template.object.rotation).unwrap_or(0.0);
        let position = frame.map_to_screen().apply(point(self.object.x, self.object.y));
        Transform::rotation(degrees).moved(position).then(frame.screen_to_cells(offset))
    }
}

/// Returns the start of the first of some names that is not empty.
fn first_stated<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let stated = names.into_iter().find(|name| !name.is_empty());
    stated.map_or_else(String::new, |name| excerpt(name, SHORT_NAME))
}
