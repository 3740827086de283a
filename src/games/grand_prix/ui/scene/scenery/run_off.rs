//! The *run-off* beside a track: gravel on the outside of its bends, and the barrier beyond.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use std::ops::RangeInclusive;

use egui::Color32;

use super::{
    shapes::{Patch, Verge},
    site::Site,
};
use crate::games::grand_prix::{
    rules::KERB,
    ui::{
        palette::{PAINT, RED},
        scene::geometry::is_bend,
    },
};

/// The most metres of gravel.
pub(super) const DEEPEST_GRAVEL: f32 = 12.0;
/// The stations, counted from one, whose bends decide its gravel. Most are behind it, since a car
/// runs wide at the end of a bend.
const GRAVEL_WINDOW: RangeInclusive<i32> = -9..=3;
/// The metres of gravel for each of those stations that is on the outside of a bend.
const GRAVEL_PER_STATION: f32 = 1.6;
/// The metres from the tarmac to the barrier where there is no gravel.
const BARRIER_OFFSET: f32 = 5.0;
/// The least metres from a barrier to the road, or to a building.
const BARRIER_MARGIN: f32 = 2.5;
/// The colours of the gravel, which is raked in bands.
const GRAVEL: [Color32; 2] =
    [Color32::from_rgb(0xC2, 0xAE, 0x82), Color32::from_rgb(0xB9, 0xA5, 0x7A)];
/// The colour of a steel rail.
const STEEL: Color32 = Color32::from_rgb(0xAE, 0xB6, 0xBF);
/// The colours of the hoardings along a straight.
const HOARDINGS: [Color32; 3] = [
    Color32::from_rgb(0x2B, 0x5F, 0xB8),
    Color32::from_rgb(0xE8, 0x9B, 0x2D),
    Color32::from_rgb(0x1F, 0x8F, 0x8A),
];
/// The number of stations in a row that have hoardings, or that have none.
const HOARDING_RUN: i32 = 12;

/// The run-off along one side of a track.
pub(super) struct RunOff<'a> {
    pub verge: Verge<'a>,
    /// The metres of gravel at each station.
    depths: Vec<f32>,
}

impl<'a> RunOff<'a> {
    pub fn new(verge: Verge<'a>) -> Self {
        let track = verge.track;
        let stations = 0..track.stations.len() as i32;
        let is_outside = |station| {
            let curvature = track.curvature(station);
            is_bend(curvature) && curvature * verge.side < 0.0
        };
        let outsides: Vec<bool> = stations.clone().map(is_outside).collect();
        let depth = |station: i32| {
            let bends = GRAVEL_WINDOW.filter(|away| outsides[track.index(station + away)]).count();
            (bends as f32 * GRAVEL_PER_STATION).min(DEEPEST_GRAVEL)
        };
        Self { verge, depths: stations.map(depth).collect() }
    }

    /// Returns the metres of gravel at a station.
    pub fn depth(&self, station: i32) -> f32 {
        self.depths[self.verge.track.index(station)]
    }

    /// Returns the metres from the tarmac to the barrier at a station.
    pub fn width(&self, station: i32) -> f32 {
        BARRIER_OFFSET + self.depth(station)
    }

    /// Returns the gravel from a station to the next, if there is any and its ground is free.
    pub fn gravel(&self, station: i32, site: &Site) -> Option<Patch> {
        if self.depth(station).max(self.depth(station + 1)) == 0.0 {
            return None;
        }
        let metres = |number| [KERB, KERB + self.depth(number)];
        let patch =
            self.verge.patch([station, station + 1], metres, GRAVEL[station as usize % 2])?;
        site.is_free(&patch, 0.0).then_some(patch)
    }

    /// Returns the barrier from a station to the next, with its shadow, if its ground is free. It
    /// is a wall of tyres behind gravel, and elsewhere a rail or a hoarding.
    pub fn barrier(&self, station: i32, site: &Site) -> Option<[Patch; 2]> {
        let (thickness, colour) = if self.depth(station) > 0.0 {
            (1.2, if station % 2 == 0 { RED } else { PAINT })
        } else if station / HOARDING_RUN % 3 == 0 {
            (1.0, HOARDINGS[station as usize / 3 % HOARDINGS.len()])
        } else {
            (0.45, STEEL)
        };
        let metres = |number| [self.width(number), self.width(number) + thickness + 0.5];
        let shadow =
            self.verge.patch([station, station + 1], metres, Color32::from_black_alpha(70))?;
        let wall = shadow.part([0.0, thickness / (thickness + 0.5)], [0.0, 1.0], colour);
        site.is_free(&shadow, BARRIER_MARGIN).then_some([shadow, wall])
    }
}
