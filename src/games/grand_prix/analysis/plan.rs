//! The lap simulator: the most speed that a car can have at each point of a line, on a flying lap.

use super::Line;
use crate::games::grand_prix::rules::{Downforce, Entry, KMH, Track, Tyres};

/// More than any set-up reaches.
const CEILING: f32 = 110.0;
/// A corner that takes this much off the speed gets braking boards.
const HEAVY_BRAKING: f32 = 50.0 / KMH;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub entry: Entry,
    /// At each station.
    pub speeds: Vec<f32>,
    /// The most at each from which every corner ahead can still be made, whatever the engine can reach.
    pub ceilings: Vec<f32>,
    pub sector_seconds: [f32; 3],
}

impl Plan {
    pub fn ideal(track: &Track, line: &Line, entry: Entry) -> Self {
        Self::with_grip(track, line, entry, entry.grip(0.0))
    }

    /// With whatever is not given chosen for the quickest lap.
    pub fn best(
        track: &Track,
        line: &Line,
        tyres: Option<Tyres>,
        downforce: Option<Downforce>,
    ) -> Self {
        let plan = |downforce| {
            Self::ideal(
                track,
                line,
                Entry { tyres: tyres.unwrap_or(Tyres::Soft), downforce, ..Entry::default() },
            )
        };
        let [low, medium, high] = Downforce::ALL.map(|choice| plan(downforce.unwrap_or(choice)));
        [medium, high]
            .into_iter()
            .fold(low, |best, other| if other.seconds() < best.seconds() { other } else { best })
    }

    pub(super) fn with_grip(track: &Track, line: &Line, entry: Entry, grip: f32) -> Self {
        let count = line.points.len();
        let cornering = |bend: &f32| {
            let holds =
                |speed: f32| speed * speed * bend.abs() <= entry.limits(speed, grip).turning;
            (0..14)
                .fold((0.0, CEILING), |(low, high), _| {
                    let middle = (low + high) / 2.0;
                    if holds(middle) { (middle, high) } else { (low, middle) }
                })
                .0
                .max(3.0)
        };
        // The speed one point on or back, with as much of a pedal as the turn leaves grip for.
        let reach = |speed: f32, index: usize, distance: f32, is_braking: bool| {
            let limits = entry.limits(speed, grip);
            let left = limits.left_by(speed * speed * line.curvatures[index].abs());
            let gain = if is_braking {
                limits.brakes.min(limits.braking * left) + limits.resistance
            } else {
                limits.engine.min(limits.driving * left) - limits.resistance
            };
            (speed * speed + 2.0 * gain * distance).max(1.0).sqrt()
        };
        let mut ceilings: Vec<f32> = line.curvatures.iter().map(cornering).collect();
        // Twice round, so that the end of the lap bears on its beginning.
        for (index, next) in (0..2 * count).rev().map(|nth| (nth % count, (nth + 1) % count)) {
            ceilings[index] =
                ceilings[index].min(reach(ceilings[next], next, line.step_length(index), true));
        }
        let mut speeds = ceilings.clone();
        for (index, next) in (0..2 * count).map(|nth| (nth % count, (nth + 1) % count)) {
            speeds[next] =
                speeds[next].min(reach(speeds[index], index, line.step_length(index), false));
        }
        let mut sector_seconds = [0.0; 3];
        for index in 0..count {
            sector_seconds[track.sector(index as i32)] +=
                2.0 * line.step_length(index) / (speeds[index] + speeds[(index + 1) % count]);
        }
        Self { entry, speeds, ceilings, sector_seconds }
    }

    /// The lowest ceiling on a stretch of the line that begins some metres past a point.
    pub(super) fn ceiling_within(&self, line: &Line, index: usize, past: f32, length: f32) -> f32 {
        let at = |part| line.between(&self.ceilings, index, past + length * part as f32 / 4.0);
        (0..=4).map(at).fold(f32::MAX, f32::min)
    }

    pub fn seconds(&self) -> f32 {
        self.sector_seconds.iter().sum()
    }

    pub fn top_speed(&self) -> f32 {
        self.speeds.iter().copied().fold(0.0, f32::max)
    }

    /// The speed that is lost from a station to the next.
    pub fn slowing(&self, index: usize) -> f32 {
        self.speeds[index] - self.speeds[(index + 1) % self.speeds.len()]
    }

    /// The stations at which each heavy braking is all but done.
    pub fn corners(&self) -> Vec<usize> {
        let (count, mut lost, mut corners) = (self.speeds.len(), 0.0, Vec::new());
        for nth in 0..2 * count {
            let slowing = self.slowing(nth % count);
            corners.extend(
                (slowing <= 0.3 && lost > HEAVY_BRAKING && nth >= count).then_some(nth % count),
            );
            lost = if slowing > 0.3 { lost + slowing } else { 0.0 };
        }
        corners
    }
}
