//! The racing line: the path within the track whose curvature changes most evenly.
//!
//! Each point is moved across the track until it bends as its neighbours do on average. This is
//! done in *rounds*, first for a few far-apart points and at last for all. The points that a round
//! moves are its *anchors*. The method is Rémi Coulom's, from his K1999 driver.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. The line has one
//! point on each. A *hairpin* is a bend so tight that the track turns back on itself.

use crate::{
    engine::Vector,
    games::grand_prix::rules::{KERB, TIGHTEST_TURN, Track, curvature},
};

/// The number of stations from one anchor to the next, in each round of smoothing.
const STRIDES: [usize; 6] = [32, 16, 8, 4, 2, 1];
/// The fewest anchors for which a round is run.
const FEWEST_ANCHORS: usize = 8;
/// The number of times that the last round goes over its anchors. An earlier round multiplies this
/// by the square root of its stride.
const PASSES: usize = 60;
/// The least metres from the line to the edge of the tarmac. It puts two wheels on the kerb.
const EDGE_MARGIN: f32 = 0.4;
/// The metres added to the radius of the car's tightest turn, to leave steering for corrections.
const TURN_SLACK: f32 = 0.7;
/// The number of stations to each side of a hairpin at which it limits how far the line cuts in.
const HAIRPIN_REACH: i32 = 3;
/// How fast a hairpin's limit on cutting in eases. At `n` stations from the hairpin, the line may
/// cut in by `n²` times this many metres more.
const HAIRPIN_FADE: f32 = 0.25;
/// The largest share of a bend's radius by which the line may cut inside the centre line.
const DEEPEST_CUT: f32 = 0.8;
/// The divisor that gives an anchor's extra clearance from the edges, in metres, from the product
/// of the distances to the two neighbouring anchors, in m².
const SPAN_PER_CLEARANCE: f32 = 800.0;
/// The most extra metres that an anchor keeps from the edges.
const MOST_CLEARANCE: f32 = 3.0;
/// A floor for the cosine between the line's direction and the track's, which is used as a divisor.
const LEAST_ALIGNMENT: f32 = 0.2;
/// A floor for a curvature that is used as a divisor, in 1/m.
const LEAST_CURVATURE: f32 = 1e-6;
/// A floor for a distance that is used as a divisor, in metres.
const LEAST_DISTANCE: f32 = 1e-3;
/// The number of points to each side that [`Line::nearest`] looks at.
const SEARCH_RADIUS: usize = 8;

/// A path round a track, with a point for each of its stations.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub points: Vec<Vector>,
    /// The metres by which each point lies to the right of the centre line.
    pub(super) offsets: Vec<f32>,
    /// The curvature at each point, in 1/m. A right turn is positive.
    pub(super) curvatures: Vec<f32>,
}

impl Line {
    /// Works out a track's racing line.
    pub fn new(track: &Track) -> Self {
        let count = track.stations.len();
        let mut smoother = Smoother::new(track);
        for stride in STRIDES {
            let anchor_count = count / stride;
            if anchor_count < FEWEST_ANCHORS {
                continue;
            }
            let anchors: Vec<usize> =
                (0..anchor_count).map(|nth| nth * count / anchor_count).collect();
            for _ in 0..PASSES * stride.isqrt() {
                smoother.smooth_anchors(&anchors);
            }
            smoother.fill_between(&anchors);
        }
        let Smoother { points, offsets, .. } = smoother;
        let curvature_at =
            |station| curvature([-1, 0, 1].map(|offset| points[track.index(station + offset)]));
        let curvatures = (0..count as i32).map(curvature_at).collect();
        Self { points, offsets, curvatures }
    }

    /// Returns the index of the point nearest to `at`, within [`SEARCH_RADIUS`] points of `index`.
    ///
    /// Inside a wide bend, this is not the point of the nearest station.
    pub(super) fn nearest(&self, index: usize, at: Vector) -> usize {
        let count = self.points.len();
        let distance = |&index: &usize| (self.points[index] - at).length();
        let around =
            (0..=2 * SEARCH_RADIUS).map(|nth| (index + count + nth - SEARCH_RADIUS) % count);
        around.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(index)
    }

    /// Returns the unit vector along the line at a point.
    pub(super) fn tangent(&self, index: usize) -> Vector {
        let count = self.points.len();
        let next = self.points[(index + 1) % count];
        let previous = self.points[(index + count - 1) % count];
        (next - previous).with_length(1.0)
    }

    /// Returns the value at `past` metres along the line from the point `index`, by interpolating
    /// `values`, which has one for each point. `past` may be negative.
    pub(super) fn interpolate(&self, values: &[f32], mut index: usize, mut past: f32) -> f32 {
        let count = self.points.len();
        while past < 0.0 {
            index = (index + count - 1) % count;
            past += self.step_length(index);
        }
        while past >= self.step_length(index) {
            past -= self.step_length(index);
            index = (index + 1) % count;
        }
        let from = values[index];
        let to = values[(index + 1) % count];
        from + (to - from) * past / self.step_length(index)
    }

    /// Returns the curvature at `past` metres along the line from a point.
    pub(super) fn curvature_at(&self, index: usize, past: f32) -> f32 {
        self.interpolate(&self.curvatures, index, past)
    }

    /// Returns the metres from a point to the next.
    pub(super) fn step_length(&self, index: usize) -> f32 {
        (self.points[(index + 1) % self.points.len()] - self.points[index]).length()
    }
}

/// How far the line may go towards the inside of a bend.
#[derive(Clone, Copy)]
struct InsideLimit {
    /// The side that the track bends to: 1 for the right, and -1 for the left.
    side: f32,
    /// The most metres to that side of the centre line. It is negative in a tight hairpin.
    reach: f32,
}

/// Returns how far the line may go towards the inside of the bend at each station.
///
/// Inside a hairpin, the stations' cross-sections meet at the centre of the bend. The line keeps at
/// least the radius of the car's tightest turn from there, as far as the outer kerb allows.
fn inside_limits(track: &Track) -> Vec<InsideLimit> {
    let stations = 0..track.stations.len() as i32;
    let bend_at = |station| curvature([-1, 0, 1].map(|offset| track.station(station + offset).at));
    let bends: Vec<f32> = stations.clone().map(bend_at).collect();
    let limit_at = |station: i32| {
        let limit_from = |away: i32| {
            let bend = bends[track.index(station + away)];
            let radius = 1.0 / bend.abs().max(LEAST_CURVATURE);
            let reach = radius - TIGHTEST_TURN - TURN_SLACK + HAIRPIN_FADE * (away * away) as f32;
            InsideLimit { side: bend.signum(), reach: reach.min(DEEPEST_CUT * radius) }
        };
        let mut tightest = limit_from(0);
        for limit in (-HAIRPIN_REACH..=HAIRPIN_REACH).map(limit_from) {
            if limit.reach < tightest.reach {
                tightest = limit;
            }
        }
        let far_kerb = -track.station(station).half_width - KERB;
        InsideLimit { reach: tightest.reach.max(far_kerb), ..tightest }
    };
    stations.map(limit_at).collect()
}

/// A racing line while it is being smoothed. It starts as the centre line.
struct Smoother<'a> {
    track: &'a Track,
    inside_limits: Vec<InsideLimit>,
    points: Vec<Vector>,
    /// The metres by which each point lies to the right of the centre line.
    offsets: Vec<f32>,
}

impl<'a> Smoother<'a> {
    fn new(track: &'a Track) -> Self {
        Self {
            track,
            inside_limits: inside_limits(track),
            points: track.stations.iter().map(|station| station.at).collect(),
            offsets: vec![0.0; track.stations.len()],
        }
    }

    /// Returns the positions of five anchors in a row, of which the `nth` is the middle one.
    fn around(&self, anchors: &[usize], nth: usize) -> [Vector; 5] {
        let count = anchors.len();
        [0, 1, 2, 3, 4].map(|offset| self.points[anchors[(nth + count + offset - 2) % count]])
    }

    /// Moves each anchor in turn, so that its curvature is the weighted mean of its neighbours'.
    /// `anchors` holds the indices of their points.
    fn smooth_anchors(&mut self, anchors: &[usize]) {
        for (nth, &anchor) in anchors.iter().enumerate() {
            let [far_back, back, own, ahead, far_ahead] = self.around(anchors, nth);
            let to_back = (own - back).length();
            let to_ahead = (ahead - own).length();
            let weighted = to_ahead * curvature([far_back, back, own])
                + to_back * curvature([own, ahead, far_ahead]);
            let wanted = weighted / (to_back + to_ahead).max(LEAST_DISTANCE);
            // Far-apart anchors keep clear of the edges, or the line between them would cross one.
            let clearance = (to_back * to_ahead / SPAN_PER_CLEARANCE).min(MOST_CLEARANCE);
            self.move_onto_arc(anchor, [back, ahead], wanted, clearance);
        }
    }

    /// Moves the points between each two anchors, so that the curvature blends between them.
    fn fill_between(&mut self, anchors: &[usize]) {
        for (nth, &first) in anchors.iter().enumerate() {
            let [_, before, from, to, after] = self.around(anchors, nth);
            let last = anchors.get(nth + 1).copied().unwrap_or(self.points.len());
            for index in first + 1..last {
                let share = (index - first) as f32 / (last - first) as f32;
                let wanted = curvature([before, from, to]) * (1.0 - share)
                    + curvature([from, to, after]) * share;
                // These points keep no extra clearance from the edges.
                self.move_onto_arc(index, [from, to], wanted, 0.0);
            }
        }
    }

    /// Moves the point at `index` across the track, onto the arc from `from` to `to` that has the
    /// given curvature, or as near as the edges allow. It keeps an extra `clearance` metres from
    /// them.
    fn move_onto_arc(
        &mut self,
        index: usize,
        [from, to]: [Vector; 2],
        curvature: f32,
        clearance: f32,
    ) {
        let station = self.track.stations[index];
        let own = self.points[index];
        let chord = (to - from).with_length(1.0);
        let bulge = curvature * (own - from).length() * (to - own).length() / 2.0;
        let alignment = chord.dot(station.ahead).max(LEAST_ALIGNMENT);
        let offset = (chord.cross(from - station.at) - bulge) / alignment;
        let room = (station.half_width - EDGE_MARGIN - clearance).max(0.0);
        let InsideLimit { side, reach } = self.inside_limits[index];
        self.offsets[index] = side * (side * offset).clamp(-room, room).min(reach);
        self.points[index] = station.beside(self.offsets[index]);
    }
}
