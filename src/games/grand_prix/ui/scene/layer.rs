//! The levels of a track that has bridges, in the order in which they are painted.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A *deck* is the
//! stretch of track that is on a bridge.

use egui::Painter;

use super::geometry::visible_stations;
use crate::games::grand_prix::{
    rules::{Stretch, Track},
    ui::camera::Camera,
};

/// The number of stations beyond a deck at which a car may still overhang it.
const OVERHANG: i32 = 2;

/// The whole track, or a deck that is painted over it. Whatever is on a layer is painted with it,
/// so a deck hides a car that passes beneath.
pub(crate) struct Layer {
    /// The indices of its stations that are in view, in order.
    pub stations: Vec<i32>,
    /// The deck, or `None` for the whole track.
    pub(super) deck: Option<Stretch>,
}

impl Layer {
    /// Returns the layers that are in view, from the lowest.
    pub fn in_view(painter: &Painter, camera: Camera, track: &Track) -> Vec<Self> {
        let stations = visible_stations(painter, camera, track);
        let mut decks: Vec<Stretch> = track.bridges.iter().map(|bridge| bridge.upper).collect();
        // A deck that leads beneath another bridge must be painted first.
        decks.sort_by_key(|deck| {
            !track.bridges.iter().any(|bridge| deck.contains(bridge.lower.middle))
        });
        let layer_of = |deck: Stretch| {
            let on_deck = stations.iter().copied().filter(|&station| deck.contains(station));
            Self { stations: on_deck.collect(), deck: Some(deck) }
        };
        let mut layers: Vec<Self> = decks.into_iter().map(layer_of).collect();
        layers.retain(|layer| !layer.stations.is_empty());
        layers.insert(0, Self { stations, deck: None });
        layers
    }

    /// Returns whether something at a station is on this layer.
    pub fn holds(&self, station: i32) -> bool {
        self.deck.is_none_or(|deck| deck.lengthened(OVERHANG).contains(station))
    }
}
