//! Reads an *IntGrid* layer of LDtk, which has an integer in each cell, and 0 where nothing is
//! painted. The names that the project gives to the integers say which are walls.

use std::{borrow::Cow, collections::HashMap};

use super::model::{Definitions, Layer};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        import::{
            legend::{EMPTY, Grid, Meaning, room_size},
            wall_layers::Content,
            wall_words::sounds_solid,
        },
        sketch::Vocabulary,
    },
    language::Message,
};

/// Returns a layer's values in reading order.
pub(super) fn values(layer: &Layer) -> Result<Cow<'_, [u32]>, FormatError> {
    let size = room_size(layer.width, layer.height)?;
    let name = excerpt(&layer.name, 40);
    let values = layer.int_grid_csv.decode("", "")?;
    if let Some(painted) = layer.int_grid.as_ref().filter(|_| values.is_empty()) {
        let mut values = vec![0; size.cell_count()];
        for cell in painted {
            let outside = || message!("import-value-outside", name, size = size.to_string());
            let value = values.get_mut(cell.index).ok_or_else(|| FormatError::new(outside()))?;
            *value = u32::try_from(cell.value.saturating_add(1)).unwrap_or(0);
        }
        return Ok(values.into());
    }
    if values.len() != size.cell_count() {
        return Err(FormatError::new(message!(
            "import-wrong-value-count",
            name,
            count = values.len(),
            size = size.to_string()
        )));
    }
    Ok(values)
}

/// The names that a project gives to the values of its IntGrid layers, by layer id and value.
pub(super) struct ValueNames<'a>(HashMap<(i64, u32), &'a str>);

impl<'a> ValueNames<'a> {
    pub fn new(definitions: &'a Definitions) -> Self {
        let mut names = HashMap::new();
        for layer in &definitions.layers {
            for (named, place) in layer.int_grid_values.iter().zip(1..) {
                let key = (layer.uid, named.value.unwrap_or(place));
                names.extend(named.identifier.as_deref().map(|name| (key, name)));
            }
        }
        Self(names)
    }

    /// Returns the name of a value in a layer, cut short if it is long.
    pub fn of(&self, layer: &Layer, value: u32) -> Option<String> {
        self.0.get(&(layer.layer_def_uid, value)).map(|name| excerpt(name, 200))
    }

    /// Returns whether a layer holds any values, and any that are named as walls.
    pub fn content_of(&self, layer: &Layer, vocabulary: Vocabulary) -> Content {
        let mut used = layer.int_grid_csv.decode("", "").unwrap_or_default().into_owned();
        let painted = layer.int_grid.iter().flatten();
        used.extend(painted.filter_map(|cell| u32::try_from(cell.value.saturating_add(1)).ok()));
        used.retain(|&value| value != 0);
        used.sort_unstable();
        used.dedup();
        let is_wall = |&value: &u32| {
            self.of(layer, value)
                .is_some_and(|name| sounds_solid(&name) || vocabulary.names_own_wall(&name))
        };
        if used.iter().any(is_wall) {
            Content::Marked
        } else if used.is_empty() {
            Content::Nothing
        } else {
            Content::Unmarked
        }
    }

    /// Returns a layer's values, with the meanings that their names give them.
    pub fn grid_of(&self, layer: &Layer, vocabulary: Vocabulary) -> Result<Grid, FormatError> {
        let size = room_size(layer.width, layer.height)?;
        let values = values(layer)?;
        let describe = |value: u32| match self.of(layer, value) {
            _ if value == 0 => (format!("0:{EMPTY}"), Meaning::Free),
            Some(name) => (format!("{value}:{name}"), Meaning::of_name(&name, vocabulary)),
            None => (value.to_string(), Meaning::Unknown),
        };
        Ok(Grid::new(size, |cell| values[size.index(cell)], describe))
    }
}

/// Gives meanings to the unknown values of an IntGrid layer, if some value is named as a wall or
/// only one is unknown. Otherwise the user is asked.
pub(super) fn guess_walls(grid: &mut Grid, notices: &mut Vec<Message>) {
    if grid.count(Meaning::Wall) > 0 || grid.count(Meaning::Unknown) == 1 {
        grid.take_tiles_as_walls(notices);
    } else if grid.count(Meaning::Free) > 1 {
        // A floor has been painted, so the empty cells may be the walls.
        for value in grid.values.iter_mut().filter(|value| value.name.starts_with("0:")) {
            value.meaning = Meaning::Unknown;
        }
    }
}
