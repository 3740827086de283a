//! The plain shapes that scenery is made of, and the strips of ground that they are laid along.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart.

use egui::Color32;

use crate::{
    engine::Vector,
    games::grand_prix::{rules::Track, ui::scene::geometry::band},
};

/// A quadrilateral of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Patch {
    /// Its corners in metres, in order round it.
    pub corners: [Vector; 4],
    pub colour: Color32,
}

impl Patch {
    /// Returns the point that lies some shares of the way across it and along it.
    pub fn point(&self, across: f32, along: f32) -> Vector {
        let [near_inner, near_outer, far_outer, far_inner] = self.corners;
        near_inner.lerp(near_outer, across).lerp(far_inner.lerp(far_outer, across), along)
    }

    /// Returns a part of it in another colour, between some shares of the way across and along it.
    pub fn part(&self, [inner, outer]: [f32; 2], [near, far]: [f32; 2], colour: Color32) -> Self {
        let corners = [(inner, near), (outer, near), (outer, far), (inner, far)];
        Self { corners: corners.map(|(across, along)| self.point(across, along)), colour }
    }
}

/// One side of a track.
#[derive(Clone, Copy)]
pub(super) struct Verge<'a> {
    pub track: &'a Track,
    /// 1 for the driver's right, and -1 for the left.
    pub side: f32,
}

impl Verge<'_> {
    /// Returns the patch from one station to a later one. `metres` gives, at a station, how far its
    /// inner and outer edges are from the tarmac.
    ///
    /// Returns `None` where it would turn inside out, as it does on the inside of a tight bend.
    pub fn patch(
        self,
        stations: [i32; 2],
        metres: impl Fn(i32) -> [f32; 2],
        colour: Color32,
    ) -> Option<Patch> {
        let corners = band(self.track, stations, |number| {
            metres(number)
                .map(|beyond| self.side * (self.track.station(number).half_width + beyond))
        });
        let [_, near_outer, far_outer, _] = corners;
        let runs_forwards =
            (far_outer - near_outer).dot(self.track.station(stations[0]).ahead) > 1.0;
        runs_forwards.then_some(Patch { corners, colour })
    }
}
