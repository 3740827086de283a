//! The record of which ground is taken, by the road or by scenery.

use std::collections::HashMap;

use super::shapes::Patch;
use crate::{engine::Vector, games::grand_prix::rules::Track};

/// The side of the squares into which taken ground is sorted, in metres.
const SQUARE: f32 = 16.0;
/// The metres beyond the tarmac that the road takes. It fills the gaps between its discs.
const ROAD_MARGIN: f32 = 0.8;
/// The most metres between the points at which a patch is tested or taken.
const SAMPLE_SPACING: f32 = 4.0;
/// The radius of the disc that is taken round each of those points, in metres.
const SAMPLE_RADIUS: f32 = 2.2;

/// The ground that is taken, as discs.
pub(super) struct Site {
    /// The centre and the radius of each disc, listed under every square that it may touch.
    discs: HashMap<[i32; 2], Vec<(Vector, f32)>>,
}

impl Site {
    /// Returns a site on which only the road is taken.
    pub fn new(track: &Track) -> Self {
        let mut site = Self { discs: HashMap::new() };
        for station in &track.stations {
            site.take_disc(station.at, station.half_width + ROAD_MARGIN);
        }
        site
    }

    pub fn take_disc(&mut self, centre: Vector, radius: f32) {
        for square in squares(centre, radius) {
            self.discs.entry(square).or_default().push((centre, radius));
        }
    }

    pub fn is_disc_free(&self, centre: Vector, radius: f32) -> bool {
        let mut nearby =
            squares(centre, radius).filter_map(|square| self.discs.get(&square)).flatten();
        !nearby.any(|&(other, other_radius)| centre.is_within(radius + other_radius, other))
    }

    pub fn take(&mut self, patch: &Patch) {
        for point in samples(patch) {
            self.take_disc(point, SAMPLE_RADIUS);
        }
    }

    /// Returns whether a patch is free, and the ground for `margin` metres round it.
    pub fn is_free(&self, patch: &Patch, margin: f32) -> bool {
        samples(patch).all(|point| self.is_disc_free(point, margin))
    }
}

/// Returns the squares that a disc may touch.
fn squares(centre: Vector, radius: f32) -> impl Iterator<Item = [i32; 2]> {
    let span = move |middle: f32| {
        ((middle - radius) / SQUARE).floor() as i32..=((middle + radius) / SQUARE).floor() as i32
    };
    span(centre.x).flat_map(move |x| span(centre.y).map(move |y| [x, y]))
}

/// Returns points spread over a patch, with its corners among them.
fn samples(patch: &Patch) -> impl Iterator<Item = Vector> {
    let [near_inner, near_outer, far_outer, _] = patch.corners;
    let shares = |side: Vector| {
        let parts = (side.length() / SAMPLE_SPACING).round().max(1.0);
        (0..=parts as usize).map(move |part| part as f32 / parts)
    };
    shares(near_outer - near_inner).flat_map(move |across| {
        shares(far_outer - near_outer).map(move |along| patch.point(across, along))
    })
}
