//! The lap simulator: the most speed that a car can have at each point of a racing line.
//!
//! The car crosses the start line already at speed. The line has a point for each *station*, which
//! is a cross-section of the track. A point's *ceiling* is the most speed from which the car can
//! still brake for the corners ahead. An *entry* is a car's model, tyres and downforce.

use super::line::Line;
use crate::games::grand_prix::rules::{Downforce, Entry, KMH, Limits, SECTORS, Track, Tyres};

/// A speed that no car reaches, in m/s. It is the upper bound in the search for a corner's speed.
const UNREACHABLE_SPEED: f32 = 110.0;
/// The number of halvings in the search for a corner's speed.
const BISECTIONS: usize = 14;
/// The least speed that is planned for a corner, in m/s.
const LEAST_CORNER_SPEED: f32 = 3.0;
/// A floor for the square of a simulated speed, in m²/s², which keeps the speed above zero.
const LEAST_SQUARED_SPEED: f32 = 1.0;
/// The number of equal parts into which [`Plan::ceiling_within`] cuts a stretch, to sample it.
const CEILING_PARTS: usize = 4;
/// The speed lost from one station to the next, in m/s, above which the car counts as braking.
const BRAKING_LOSS: f32 = 0.3;
/// The speed lost for a corner, in m/s, above which [`Plan::corners`] lists it.
const HEAVY_BRAKING: f32 = 50.0 / KMH;

/// The speeds of a simulated lap, in m/s.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// The car's model, tyres and downforce.
    pub entry: Entry,
    /// The speed at each station.
    pub speeds: Vec<f32>,
    /// The most speed at each station from which every corner ahead can still be made, whether or
    /// not the engine can reach it.
    pub ceilings: Vec<f32>,
    /// The time that each sector (a timed part of the lap) takes.
    pub sector_seconds: [f32; SECTORS],
}

impl Plan {
    /// Simulates a lap on fresh tyres, with all of their grip.
    pub fn ideal(track: &Track, line: &Line, entry: Entry) -> Self {
        // Fresh tyres have a wear of 0.
        Self::with_grip(track, line, entry, entry.grip(0.0, track.rules))
    }

    /// Returns the quickest ideal lap of the default car. If `tyres` is `None` they are soft, and
    /// if `downforce` is `None` each setting is tried.
    pub fn best(
        track: &Track,
        line: &Line,
        tyres: Option<Tyres>,
        downforce: Option<Downforce>,
    ) -> Self {
        let tyres = tyres.unwrap_or(Tyres::Soft);
        let simulate =
            |downforce| Self::ideal(track, line, Entry { tyres, downforce, ..Entry::default() });
        if let Some(downforce) = downforce {
            return simulate(downforce);
        }
        let mut best = simulate(Downforce::Low);
        for plan in [Downforce::Medium, Downforce::High].map(simulate) {
            if plan.seconds() < best.seconds() {
                best = plan;
            }
        }
        best
    }

    /// Simulates a lap on tyres that have `grip`, as a share of the grip of fresh soft ones.
    pub(super) fn with_grip(track: &Track, line: &Line, entry: Entry, grip: f32) -> Self {
        let simulator = Simulator { line, entry, grip };
        let ceilings = simulator.ceilings();
        let speeds = simulator.speeds(&ceilings);
        let mut sector_seconds = [0.0; SECTORS];
        for (index, speed) in speeds.iter().enumerate() {
            let next_speed = speeds[(index + 1) % speeds.len()];
            let seconds = 2.0 * line.step_length(index) / (speed + next_speed);
            sector_seconds[track.sector(index as i32)] += seconds;
        }
        Self { entry, speeds, ceilings, sector_seconds }
    }

    /// Returns the lowest ceiling on `length` metres of line, from `past` metres beyond a point.
    pub(super) fn ceiling_within(&self, line: &Line, index: usize, past: f32, length: f32) -> f32 {
        let ceiling = |part: usize| {
            let along = past + length * part as f32 / CEILING_PARTS as f32;
            line.interpolate(&self.ceilings, index, along)
        };
        (0..=CEILING_PARTS).map(ceiling).fold(f32::MAX, f32::min)
    }

    /// Returns the lap's time.
    pub fn seconds(&self) -> f32 {
        self.sector_seconds.iter().sum()
    }

    pub fn top_speed(&self) -> f32 {
        self.speeds.iter().copied().fold(0.0, f32::max)
    }

    /// Returns the speed lost from the station at `index` to the next. It is negative for a gain.
    pub fn speed_lost(&self, index: usize) -> f32 {
        self.speeds[index] - self.speeds[(index + 1) % self.speeds.len()]
    }

    /// Returns the metres at the limit of grip that wear the tyres as much as this lap does.
    pub fn strain(&self, track: &Track, line: &Line) -> f32 {
        let grip = self.entry.grip(0.0, track.rules);
        let strain_at = |(index, &speed): (usize, &f32)| {
            let limits = self.entry.limits(speed, grip);
            let length = line.step_length(index);
            let force = limits.resistance - self.speed_lost(index) * speed / length;
            let lengthwise = force / if force > 0.0 { limits.driving } else { limits.braking };
            let sideways = speed * speed * line.curvatures[index] / limits.turning;
            length * (lengthwise * lengthwise + sideways * sideways).min(1.0)
        };
        self.speeds.iter().enumerate().map(strain_at).sum()
    }

    /// Returns the corners that need heavy braking, each as the index of the station at which the
    /// braking ends.
    pub fn corners(&self) -> Vec<usize> {
        let count = self.speeds.len();
        let mut corners = Vec::new();
        let mut total_lost = 0.0;
        // Only the second lap is listed, so that braking across the start line is counted in full.
        for nth in 0..2 * count {
            let lost = self.speed_lost(nth % count);
            if lost > BRAKING_LOSS {
                total_lost += lost;
                continue;
            }
            if total_lost > HEAVY_BRAKING && nth >= count {
                corners.push(nth % count);
            }
            total_lost = 0.0;
        }
        corners
    }
}

/// The calculation of one car's speeds along a racing line.
struct Simulator<'a> {
    line: &'a Line,
    entry: Entry,
    /// The tyres' grip, as a share of that of fresh soft ones.
    grip: f32,
}

impl Simulator<'_> {
    /// Returns the ceiling at each point, by working backwards from the corners.
    fn ceilings(&self) -> Vec<f32> {
        let mut ceilings: Vec<f32> =
            self.line.curvatures.iter().map(|&curvature| self.corner_speed(curvature)).collect();
        for (index, next) in self.two_laps().rev() {
            let (limits, grip_left) = self.limits_at(next, ceilings[next]);
            let deceleration = limits.brakes.min(limits.braking * grip_left) + limits.resistance;
            let speed = speed_after(ceilings[next], deceleration, self.line.step_length(index));
            ceilings[index] = ceilings[index].min(speed);
        }
        ceilings
    }

    /// Returns the speed at each point, by accelerating as hard as the ceilings allow.
    fn speeds(&self, ceilings: &[f32]) -> Vec<f32> {
        let mut speeds = ceilings.to_vec();
        for (index, next) in self.two_laps() {
            let (limits, grip_left) = self.limits_at(index, speeds[index]);
            let acceleration = limits.engine.min(limits.driving * grip_left) - limits.resistance;
            let speed = speed_after(speeds[index], acceleration, self.line.step_length(index));
            speeds[next] = speeds[next].min(speed);
        }
        speeds
    }

    /// Returns the index of each point with that of the next. It goes round twice, so that the end
    /// of the lap bears on its beginning.
    fn two_laps(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let count = self.line.points.len();
        (0..2 * count).map(move |nth| (nth % count, (nth + 1) % count))
    }

    /// Returns the car's limits at a speed, and the share of grip that the turn at a point leaves.
    fn limits_at(&self, index: usize, speed: f32) -> (Limits, f32) {
        let limits = self.entry.limits(speed, self.grip);
        (limits, limits.grip_left(speed * speed * self.line.curvatures[index].abs()))
    }

    /// Returns the most speed at which the tyres hold a curvature.
    fn corner_speed(&self, curvature: f32) -> f32 {
        let mut holds = 0.0;
        let mut slides = UNREACHABLE_SPEED;
        for _ in 0..BISECTIONS {
            let speed = (holds + slides) / 2.0;
            if speed * speed * curvature.abs() <= self.entry.limits(speed, self.grip).turning {
                holds = speed;
            } else {
                slides = speed;
            }
        }
        holds.max(LEAST_CORNER_SPEED)
    }
}

/// Returns the speed after a steady acceleration over a distance.
fn speed_after(speed: f32, acceleration: f32, distance: f32) -> f32 {
    (speed * speed + 2.0 * acceleration * distance).max(LEAST_SQUARED_SPEED).sqrt()
}
