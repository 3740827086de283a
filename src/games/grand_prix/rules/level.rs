//! A track as its designer left it: the points of a closed spline.

use std::{ops::RangeInclusive, sync::Arc};

use crate::engine::{Vector, Whole};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Knot {
    /// In metres, with y downwards.
    pub at: Vector,
    pub width: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub laps: u32,
    /// In the order in which they are driven.
    pub knots: Arc<[Knot]>,
    /// The start line and the two lines between sectors. 2.5 is half way from the third knot to the fourth.
    pub marks: [f32; 3],
}

impl Whole for Level {}

impl Level {
    pub const LAPS: RangeInclusive<u32> = 1..=99;
    pub const WIDTHS: RangeInclusive<f32> = 5.0..=40.0;
    pub const MOST_KNOTS: usize = 30_000;
    pub const FARTHEST: f32 = 20_000.0;

    /// With the start at the first knot, and sectors of a third of the knots each.
    pub fn through(name: &str, knots: Vec<Knot>) -> Self {
        let marks = [0, 1, 2].map(|third| (knots.len() * third / 3) as f32);
        Self { name: name.into(), notes: Arc::default(), laps: 3, knots: knots.into(), marks }
    }

    pub fn knot(&self, index: usize) -> Knot {
        self.knots[index % self.knots.len()]
    }

    /// A Bézier curve between two knots. Its handles are kept short, so that a long straight stays straight.
    pub fn point(&self, place: f32) -> Knot {
        let (span, share, count) = (place as usize, place.fract(), self.knots.len());
        let [before, from, to, after] = [count - 1, 0, 1, 2].map(|offset| self.knot(span + offset));
        let chord = (to.at - from.at).length();
        let handle = |way: Vector, neighbour: Vector| {
            way.with_length(chord.min(2.0 * neighbour.length()) / 3.0)
        };
        let mut points = [
            from.at,
            from.at + handle(to.at - before.at, from.at - before.at),
            to.at - handle(after.at - from.at, after.at - to.at),
            to.at,
        ];
        for left in [3, 2, 1] {
            (0..left)
                .for_each(|index| points[index] = points[index].towards(points[index + 1], share));
        }
        Knot { at: points[0], width: from.width + (to.width - from.width) * share }
    }

    /// Adds a knot on the spline, and gives its index.
    pub fn insert(&mut self, place: f32) -> usize {
        let (index, knot) = (place as usize + 1, self.point(place));
        self.change_knots(|knots| knots.insert(index, knot));
        index
    }

    pub fn remove(&mut self, index: usize) {
        self.change_knots(|knots| _ = knots.remove(index));
    }

    /// By one knot more or fewer. Each mark stays as near to where it was as the spline now comes.
    fn change_knots(&mut self, change: impl FnOnce(&mut Vec<Knot>)) {
        let (before, mut knots) =
            (self.marks.map(|mark| (mark as usize, self.point(mark).at)), self.knots.to_vec());
        change(&mut knots);
        let (count, hundredths) = (knots.len(), 100 * knots.len());
        self.knots = knots.into();
        self.marks = before.map(|(span, at)| {
            let places = (0..400)
                .map(|nth| ((100 * (span + 2 * count - 2) + nth) % hundredths) as f32 / 100.0);
            let distance = |&place: &f32| (self.point(place).at - at).length();
            places.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0.0)
        });
    }

    /// To be driven the other way round.
    pub fn reverse(&mut self) {
        let count = self.knots.len() as f32;
        self.knots = self.knots.iter().rev().copied().collect();
        self.marks = [0, 2, 1].map(|mark| (2.0 * count - 1.0 - self.marks[mark]) % count.max(1.0));
    }
}
