//! A track as its designer edits it: the knots of a closed spline.
//!
//! A *place* is a position on the spline, counted in knots from 0. Place 2.5 is half way from the
//! third knot to the fourth. The stretch from one knot to the next is a *span*.
//!
//! A *mark* here is the start line or a line between *sectors*, the three timed parts of a lap.

use std::{
    ops::{Range, RangeInclusive},
    sync::Arc,
};

use super::rule_set::RuleSet;
use crate::engine::{Pins, StoredWhole, Vector, vector};

/// The number of laps in a new level.
const DEFAULT_LAPS: u32 = 3;
/// The number of places in each span that are tried for a mark when the spline changes.
const TRIES_PER_SPAN: usize = 100;

/// A point that the centre line passes through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Knot {
    /// The position in metres, with y downwards.
    pub at: Vector,
    /// The width of the tarmac, in metres.
    pub width: f32,
}

impl Knot {
    /// Moves it to the nearest position within a level's limits, to the millimetre.
    pub fn move_to(&mut self, at: Vector) {
        let snap = |metres: f32| {
            (metres.clamp(-Level::FARTHEST, Level::FARTHEST) * 1000.0).round() / 1000.0
        };
        // Adding zero turns a negative zero, which a file would show, into a plain one.
        self.at = vector(snap(at.x) + 0.0, snap(at.y) + 0.0);
    }
}

/// A track's design. It may be unfit to race on: see [`Level::survey`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    /// The number of laps in a race.
    pub laps: u32,
    /// The knots, in the order in which they are driven.
    pub knots: Arc<[Knot]>,
    /// The places of the start line and of the two lines between sectors.
    pub marks: [f32; 3],
    /// For each bridge, a place near its crossing on the stretch that passes over.
    pub bridges: Vec<f32>,
    pub rules: RuleSet,
    /// Races that must go on playing as they did.
    pub pins: Pins,
}

impl StoredWhole for Level {}

impl Level {
    /// The numbers of laps that a race may have.
    pub const LAPS: RangeInclusive<u32> = 1..=99;
    /// The widths that a knot may have, in metres.
    pub const WIDTHS: RangeInclusive<f32> = 5.0..=40.0;
    /// The fewest knots that make a loop.
    pub const FEWEST_KNOTS: usize = 3;
    /// The most knots that a level may have.
    pub const MOST_KNOTS: usize = 30_000;
    /// The most metres that a knot may lie from the origin, along either axis.
    pub const FARTHEST: f32 = 20_000.0;

    /// Makes a level that starts at the first knot, with a third of the knots in each sector. It
    /// has the classic rules.
    pub fn from_knots(name: &str, knots: Vec<Knot>) -> Self {
        Self {
            name: name.into(),
            notes: Arc::default(),
            laps: DEFAULT_LAPS,
            marks: [0, 1, 2].map(|third| (knots.len() * third / 3) as f32),
            knots: knots.into(),
            bridges: Vec::new(),
            rules: RuleSet::Classic,
            pins: Pins::default(),
        }
    }

    /// Returns the knot at an index, which wraps round.
    pub fn knot(&self, index: usize) -> Knot {
        self.knots[index % self.knots.len()]
    }

    /// Returns the position and the width of the track at a place.
    ///
    /// Each span is a cubic Bézier curve. Its handles are kept short, so that a long straight stays
    /// straight.
    pub fn point(&self, place: f32) -> Knot {
        let span = place as usize;
        let share = place.fract();
        let [before, from, to, after] =
            [self.knots.len() - 1, 0, 1, 2].map(|offset| self.knot(span + offset));
        let chord = (to.at - from.at).length();
        let handle = |tangent: Vector, neighbouring_chord: Vector| {
            tangent.with_length(chord.min(2.0 * neighbouring_chord.length()) / 3.0)
        };
        let control_points = [
            from.at,
            from.at + handle(to.at - before.at, from.at - before.at),
            to.at - handle(after.at - from.at, after.at - to.at),
            to.at,
        ];
        let width = from.width + (to.width - from.width) * share;
        Knot { at: bezier(control_points, share), width }
    }

    /// Adds a knot at a place on the spline, and returns its index.
    pub fn insert(&mut self, place: f32) -> usize {
        let index = place as usize + 1;
        let mut knots = self.knots.to_vec();
        knots.insert(index, self.point(place));
        self.replace_knots(knots, |span| {
            let start = |span: usize| if span < index { span } else { span + 1 };
            start(span)..start(span + 1)
        });
        index
    }

    /// Removes the knot at an index.
    pub fn remove(&mut self, index: usize) {
        let mut knots = self.knots.to_vec();
        knots.remove(index);
        let count = knots.len();
        self.replace_knots(knots, |span| {
            let merged = if span < index { span } else { span + count - 1 };
            merged..merged + 1
        });
    }

    /// Replaces the knots. `successors` gives the spans that an old one has become. Each mark and
    /// bridge moves to the place among those that is nearest to where it was.
    fn replace_knots(&mut self, knots: Vec<Knot>, successors: impl Fn(usize) -> Range<usize>) {
        let old = self.clone();
        self.knots = knots.into();
        self.move_places(|level, place| {
            level.nearest_place(successors(place as usize % old.knots.len()), old.point(place).at)
        });
    }

    /// Gives each mark and bridge a new place. `moved` is given the level and the old place.
    pub(super) fn move_places(&mut self, moved: impl Fn(&Self, f32) -> f32) {
        self.marks = self.marks.map(|place| moved(self, place));
        self.bridges = self.bridges.iter().map(|&place| moved(self, place)).collect();
    }

    /// Returns the place in some spans that is nearest to a point. No others are tried, since at a
    /// crossing another stretch is just as near. The spans' indices wrap round.
    pub(super) fn nearest_place(&self, spans: Range<usize>, at: Vector) -> f32 {
        let count = self.knots.len();
        let places = (TRIES_PER_SPAN * spans.start..=TRIES_PER_SPAN * spans.end)
            .map(|nth| (nth % (TRIES_PER_SPAN * count)) as f32 / TRIES_PER_SPAN as f32);
        let distance = |&place: &f32| (self.point(place).at - at).length();
        places.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0.0)
    }

    /// Makes the track run the other way round, with its lines and bridges where they are.
    pub fn reverse(&mut self) {
        let count = self.knots.len() as f32;
        self.knots = self.knots.iter().rev().copied().collect();
        self.marks.swap(1, 2);
        self.move_places(|_, place| (2.0 * count - 1.0 - place) % count.max(1.0));
    }
}

/// Returns the point a share of the way along a cubic Bézier curve, by de Casteljau's algorithm.
fn bezier(mut points: [Vector; 4], share: f32) -> Vector {
    for remaining in [3, 2, 1] {
        for index in 0..remaining {
            points[index] = points[index].lerp(points[index + 1], share);
        }
    }
    points[0]
}
