//! Where each actor stands within its cell, so that several on one cell can all be seen.
//!
//! Here an *actor* is a player or a ghost. A cell is divided into up to nine *places*. If that is
//! too few, the last shows a *count* of the ghosts that are left out.

use std::cmp::Reverse;

use egui::{Vec2, vec2};

use crate::{
    games::exorcism::{rules::State, ui::drawing::Figure},
    grid::Cell,
    ui::canvas::{Spot, View},
};

/// The least side of a cell, in points, at which it has up to nine places in place of four.
const MIN_CELL_FOR_NINE: f32 = 52.0;
/// The most players on a cell that has only four places, so that two are left for a ghost and a
/// count.
const MAX_PLAYERS_IN_FOUR: usize = 2;

/// An actor, by its index in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Occupant {
    Ghost(usize),
    Player(usize),
}

/// An actor's priority for a place on a full cell, highest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Player,
    /// A ghost that has shot a player.
    Killer,
    /// The crowned ghost, whose death ends the round.
    Special,
    /// A ghost that fires on the next step.
    WindingUp,
    Ordinary,
}

/// A part of a cell.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub cell: Cell,
    /// The offset of the place's middle from the cell's, in cells.
    offset: Vec2,
    /// The size of a figure in it, as a share of one that has the cell to itself.
    scale: f32,
}

impl Place {
    /// Returns the place at `index` of a cell that is shared out among `count`, which is up to
    /// nine.
    fn within(cell: Cell, index: usize, count: usize) -> Self {
        let (columns, scale) = match count {
            1 => (1, 1.0),
            2 => (2, 0.76),
            3 | 4 => (2, 0.58),
            _ => (3, 0.42),
        };
        let rows = count.div_ceil(columns);
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        let from_middle = |index: usize, of: usize| index as f32 - (of - 1) as f32 / 2.0;
        let offset = vec2(from_middle(index % columns, in_row), from_middle(row, rows));
        Self { cell, offset: offset / columns as f32, scale }
    }

    /// Moves and shrinks a figure that fills a cell into this place.
    pub fn fit(self, figure: Figure) -> Figure {
        figure.with_centre(figure.centre + self.offset * figure.size).scaled(self.scale)
    }

    /// Returns how far a spot is from the place's middle, if the spot is on its cell.
    fn distance_to(self, spot: Spot) -> Option<f32> {
        let middle = Spot::from(self.cell).exact + self.offset;
        (spot.cell == self.cell).then(|| middle.distance(spot.exact))
    }
}

/// What is drawn in a place.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Holder {
    One(Occupant),
    /// A count of the ghosts for which the cell has no room. They are listed oldest first.
    Rest(Vec<usize>),
}

/// The players and the living ghosts that are in view, each with a place, in the order of drawing.
pub(super) struct Crowd {
    pub places: Vec<(Place, Holder)>,
}

impl Crowd {
    /// Shares out the cells in view among the players and some of a state's ghosts.
    pub fn arrange(state: &State, ghosts: impl Iterator<Item = usize>, view: View) -> Self {
        let visible = view.visible_cells().grown(1);
        let players = state.players().enumerate();
        let mut actors: Vec<(Cell, Occupant)> = ghosts
            .map(|ghost| (state.ghost(ghost).pose.at, Occupant::Ghost(ghost)))
            .chain(players.map(|(index, player)| (player.pose.at, Occupant::Player(index))))
            .filter(|&(cell, _)| visible.is_some_and(|visible| visible.contains(cell)))
            .collect();
        actors.sort_unstable_by_key(|&(cell, _)| (cell.y, cell.x));
        let mut places = Vec::new();
        for sharers in actors.chunk_by(|(a, _), (b, _)| a == b) {
            let (cell, _) = sharers[0];
            let occupants = sharers.iter().map(|&(_, occupant)| occupant).collect();
            let holders = holders_of_cell(state, occupants, view.cell_size);
            let count = holders.len();
            let within = (0..count).map(|index| Place::within(cell, index, count));
            places.extend(within.zip(holders));
        }
        Self { places }
    }

    /// Returns the ghost or the count that is nearest to a spot, on the spot's cell.
    pub fn ghosts_at(&self, spot: Spot) -> Option<&Holder> {
        let of_ghosts = self
            .places
            .iter()
            .filter(|(_, holder)| !matches!(holder, Holder::One(Occupant::Player(_))));
        let near = of_ghosts.filter_map(|(place, holder)| Some((place.distance_to(spot)?, holder)));
        near.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, holder)| holder)
    }
}

/// Returns what is shown on one cell. If all do not fit, those with the weakest claims are counted.
fn holders_of_cell(state: &State, mut occupants: Vec<Occupant>, cell_size: f32) -> Vec<Holder> {
    let players = occupants.iter().filter(|occupant| matches!(occupant, Occupant::Player(_)));
    let has_nine = cell_size >= MIN_CELL_FOR_NINE || players.count() > MAX_PLAYERS_IN_FOUR;
    let capacity = if has_nine { 9 } else { 4 };
    let mut rest = Vec::new();
    if occupants.len() > capacity {
        occupants.sort_by_cached_key(|&occupant| (claim(state, occupant), Reverse(occupant)));
        for occupant in occupants.drain(capacity - 1..) {
            if let Occupant::Ghost(ghost) = occupant {
                rest.push(ghost);
            }
        }
        rest.sort_unstable();
    }
    occupants.sort_unstable();
    let count = (!rest.is_empty()).then_some(Holder::Rest(rest));
    occupants.into_iter().map(Holder::One).chain(count).collect()
}

fn claim(state: &State, occupant: Occupant) -> Claim {
    match occupant {
        Occupant::Player(_) => Claim::Player,
        Occupant::Ghost(ghost) if state.is_killer(ghost) => Claim::Killer,
        Occupant::Ghost(ghost) if ghost == state.special_ghost() => Claim::Special,
        Occupant::Ghost(ghost) if state.coming_shot(ghost).is_some() => Claim::WindingUp,
        Occupant::Ghost(_) => Claim::Ordinary,
    }
}
