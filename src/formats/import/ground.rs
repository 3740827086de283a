//! The ground of an imported map for a game that is played outdoors: which of its free cells are
//! pavement or park.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    engine::wording::quoted_list,
    formats::sketch::{Sketch, TileType, is_same_name},
    grid::{Cell, Mask, Size, Tile},
};

/// A kind of wall or ground, with the name in the map that it was told from.
#[derive(Clone, Copy)]
pub(super) struct NamedTile<'a> {
    pub known: &'static TileType,
    pub label: &'a str,
}

/// The ground of each cell of a room, as far as it has been read.
pub(super) struct Ground {
    size: Size,
    /// The cells in reading order.
    tiles: Vec<Tile>,
    /// The names in the map that were read as each of the game's grounds.
    labels: BTreeMap<&'static str, BTreeSet<String>>,
}

impl Ground {
    /// Returns a ground that is all plain floor.
    pub fn new(size: Size) -> Self {
        Self { size, tiles: vec![Tile::Floor; size.cell_count()], labels: BTreeMap::new() }
    }

    /// Lays a ground over what a cell has. A wall, and a cell outside the room, are ignored.
    pub fn lay(&mut self, cell: Cell, NamedTile { known, label }: NamedTile<'_>) {
        if known.tile == Tile::Wall || !self.size.contains(cell) {
            return;
        }
        self.tiles[self.size.index(cell)] = known.tile;
        if label != known.name {
            let labels = self.labels.entry(known.name).or_default();
            if !labels.contains(label) {
                labels.insert(label.to_owned());
            }
        }
    }

    /// Puts the ground on the free cells of a sketch, with a notice for each guess.
    pub fn apply(self, sketch: &mut Sketch) {
        sketch.room = sketch.room.clone().into_outdoors();
        for tile in [Tile::Pavement, Tile::Park] {
            let cells = Mask::from_fn(self.size, |cell| self.tiles[self.size.index(cell)] == tile);
            let free_cells = cells.intersection(sketch.room.floor());
            sketch.room.paint(free_cells.runs(), tile);
        }
        for (name, labels) in &self.labels {
            let guesses: Vec<&str> = labels
                .iter()
                .map(String::as_str)
                .filter(|label| !is_same_name(label, name))
                .collect();
            if !guesses.is_empty() {
                let guesses = quoted_list(&guesses);
                sketch.notices.push(message!("import-ground-guessed", name, guesses));
            }
        }
    }
}
