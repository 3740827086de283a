//! What a game provides for its things to be objects of a map, and to go on the clipboard.

use crate::{
    formats::sketch::{ObjectType, Properties, Vocabulary},
    grid::Cell,
    picture::Shape,
};

/// Something that stands on a cell of a layout, as a type's name and some properties.
pub(crate) trait MapThing: Clone + PartialEq + 'static {
    /// The game's tiles, and a type for each of [`Self::kinds`].
    const VOCABULARY: Vocabulary;
    /// The thing at which play begins, of which a level has one.
    const START: Self;

    /// Returns a thing of each type, with no properties set.
    fn kinds() -> Vec<Self>;

    /// Returns the name of its type in the vocabulary.
    fn type_name(&self) -> &'static str;

    /// Draws it on a cell, for the tileset.
    fn draw(&self, cell: Cell) -> Vec<Shape>;

    /// Returns all that it has besides its type.
    fn properties(&self) -> Properties {
        Properties::new()
    }

    /// Returns it with what some properties say, and removes those that it has read.
    fn with_properties(self, _properties: &mut Properties) -> Self {
        self
    }

    /// Returns whether it makes a way through a wall that a map puts it in.
    fn opens_wall(&self) -> bool {
        false
    }
}

/// Returns the thing among `kinds` whose type has a name.
pub(super) fn thing_of_type<T: MapThing>(kinds: &[T], type_name: &str) -> Option<T> {
    kinds.iter().find(|thing| thing.type_name() == type_name).cloned()
}

/// Returns a vocabulary's entry for a type of thing. `symbols` stand for it in a map of text.
pub(crate) const fn object_type<T: MapThing>(
    name: &'static str,
    aliases: &'static [&'static str],
    symbols: &'static [char],
) -> ObjectType {
    ObjectType { name, aliases, symbols, whole_count: usize::MAX, draw: draw_type::<T> }
}

/// Draws a thing of the type with a name.
fn draw_type<T: MapThing>(type_name: &str, cell: Cell) -> Vec<Shape> {
    thing_of_type(&T::kinds(), type_name).map_or_else(Vec::new, |thing| thing.draw(cell))
}
