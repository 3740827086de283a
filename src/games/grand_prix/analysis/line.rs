//! The racing line: the path within the track whose curvature changes most evenly.
//!
//! Each point is moved across the track until it bends as its neighbours do on average, first for a few
//! far-apart points and then for all. The method is Rémi Coulom's, from his K1999 driver.

use crate::{
    engine::Vector,
    games::grand_prix::rules::{KERB, Track, machine::TIGHTEST_TURN, track::curvature},
};

const COARSEST: usize = 32;
const PASSES: usize = 60;
/// From the car's middle to the edge of the tarmac, so that two wheels use the kerb.
const MARGIN: f32 = 0.4;
/// Beyond the car's tightest turn, which leaves some lock for corrections.
const SLACK: f32 = 0.7;

/// A point for each of the track's stations.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub points: Vec<Vector>,
    /// To the right of the centre line.
    pub offsets: Vec<f32>,
    pub curvatures: Vec<f32>,
}

/// The side that the track bends to at each station, and how far to that side the line may go.
///
/// Inside a hairpin the stations' cross lines meet. The line stays a turning circle short of that, on the far kerb if need be.
fn insides(track: &Track) -> Vec<(f32, f32)> {
    let stations = 0..track.stations.len() as i32;
    let turn = |station| curvature([-1, 0, 1].map(|offset| track.station(station + offset).at));
    let turns: Vec<f32> = stations.clone().map(turn).collect();
    let inside = |station: i32| {
        let limit = |away: i32| {
            let turn = turns[track.index(station + away)];
            let radius = 1.0 / turn.abs().max(1e-6);
            let swing = radius - TIGHTEST_TURN - SLACK + 0.25 * (away * away) as f32;
            (turn.signum(), swing.min(0.8 * radius))
        };
        let tightest = |a: (f32, f32), b: (f32, f32)| if b.1 < a.1 { b } else { a };
        let (side, most) = (-3..=3).map(limit).fold(limit(0), tightest);
        (side, most.max(-track.station(station).half_width - KERB))
    };
    stations.map(inside).collect()
}

impl Line {
    pub fn of(track: &Track) -> Self {
        let (count, points) =
            (track.stations.len(), track.stations.iter().map(|station| station.at).collect());
        let insides = insides(track);
        let mut line = Self { points, offsets: vec![0.0; count], curvatures: Vec::new() };
        let strides =
            std::iter::successors(Some(COARSEST), |&stride| (stride > 1).then_some(stride / 2));
        for stride in strides.filter(|&stride| count / stride >= 8) {
            let knots: Vec<usize> =
                (0..count / stride).map(|nth| nth * count / (count / stride)).collect();
            let around =
                |nth: usize, offset: usize| knots[(nth + knots.len() + offset - 2) % knots.len()];
            for nth in (0..PASSES * stride.isqrt()).flat_map(|_| 0..knots.len()) {
                let [a, b, c, d, e] =
                    [0, 1, 2, 3, 4].map(|offset| line.points[around(nth, offset)]);
                let (back, on) = ((c - b).length(), (d - c).length());
                let wanted = (on * curvature([a, b, c]) + back * curvature([c, d, e]))
                    / (back + on).max(1e-3);
                // Far-apart points keep clear of the edges, or the line between them would cross one.
                line.bend(
                    track,
                    &insides,
                    knots[nth],
                    [b, d],
                    wanted,
                    (back * on / 800.0).min(3.0),
                );
            }
            for nth in 0..knots.len() {
                let [a, b, c, d] = [1, 2, 3, 4].map(|offset| line.points[around(nth, offset)]);
                let (first, last) = (knots[nth], knots.get(nth + 1).copied().unwrap_or(count));
                for between in first + 1..last {
                    let share = (between - first) as f32 / (last - first) as f32;
                    line.bend(
                        track,
                        &insides,
                        between,
                        [b, c],
                        curvature([a, b, c]) * (1.0 - share) + curvature([b, c, d]) * share,
                        0.0,
                    );
                }
            }
        }
        line.curvatures = (0..count as i32)
            .map(|station| {
                curvature([-1, 0, 1].map(|offset| line.points[track.index(station + offset)]))
            })
            .collect();
        line
    }

    /// Moves a point across the track to where it lies on an arc of some curvature between two others.
    fn bend(
        &mut self,
        track: &Track,
        insides: &[(f32, f32)],
        index: usize,
        [from, to]: [Vector; 2],
        wanted: f32,
        caution: f32,
    ) {
        let (station, chord, own) =
            (track.stations[index], (to - from).with_length(1.0), self.points[index]);
        let bulge = wanted * (own - from).length() * (to - own).length() / 2.0;
        let offset = (chord.cross(from - station.at) - bulge) / chord.dot(station.ahead).max(0.2);
        let room = (station.half_width - MARGIN - caution).max(0.0);
        let (side, inside) = insides[index];
        self.offsets[index] = side * (side * offset).clamp(-room, room).min(inside);
        self.points[index] = station.beside(self.offsets[index]);
    }

    /// Of the points round one. Inside a wide bend it is not that of the nearest station.
    pub(super) fn nearest(&self, index: usize, at: Vector) -> usize {
        let count = self.points.len();
        let distance = |&index: &usize| (self.points[index] - at).length();
        let around = (0..=16).map(|nth| (index + count + nth - 8) % count);
        around.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(index)
    }

    /// A unit vector along it.
    pub(super) fn way(&self, index: usize) -> Vector {
        let count = self.points.len();
        (self.points[(index + 1) % count] - self.points[(index + count - 1) % count])
            .with_length(1.0)
    }

    /// A figure that each point has, at some metres along the line from one of them.
    pub(super) fn between(&self, figures: &[f32], mut index: usize, mut past: f32) -> f32 {
        let count = self.points.len();
        while past < 0.0 {
            index = (index + count - 1) % count;
            past += self.step_length(index);
        }
        while past >= self.step_length(index) {
            past -= self.step_length(index);
            index = (index + 1) % count;
        }
        let (from, to) = (figures[index], figures[(index + 1) % count]);
        from + (to - from) * past / self.step_length(index)
    }

    pub(super) fn curvature_at(&self, index: usize, past: f32) -> f32 {
        self.between(&self.curvatures, index, past)
    }

    /// From each point to the next.
    pub(super) fn step_length(&self, index: usize) -> f32 {
        (self.points[(index + 1) % self.points.len()] - self.points[index]).length()
    }
}
