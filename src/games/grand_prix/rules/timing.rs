//! One car's times, in milliseconds. Moments are counted from when the starting lights went out.
//!
//! A *race distance* is the metres from the start line, counted on through the laps. A car is
//! *carried forward* when it drops out of a shared camera's view and is put behind the leader. A
//! *sector* is one of the three timed parts of a lap. A lap or a sector is *spoilt* if the car was
//! carried forward in it, or under the modern rules if it left the track. Otherwise it is *driven*.

use super::track::{SECTORS, Track};

/// The number of gates: evenly spaced lines round the lap, at which gaps between cars are taken.
const GATES: usize = 128;

/// A completed lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lap {
    pub milliseconds: u32,
    /// The wear of the tyres at its end, in thousandths.
    pub wear: u32,
    /// Whether all of it was driven. A spoilt lap sets no time.
    pub is_driven: bool,
}

/// The record of a car's completing one sector.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    /// The moment at which the car crossed the line.
    pub(super) time: u32,
    /// Whether all of the sector was driven.
    is_driven: bool,
}

/// The times that one car has set.
#[derive(Clone, Debug)]
pub(crate) struct Timing {
    /// The completed sectors, through all the laps.
    pub splits: Vec<Split>,
    pub laps: Vec<Lap>,
    /// The sum of its time penalties, in milliseconds.
    pub penalty: u32,
    /// Whether the current sector is spoilt.
    pub(super) is_sector_spoilt: bool,
    /// The number of gates passed, through all the laps.
    gates_passed: usize,
    /// The moment at which the car last passed each gate.
    gate_times: [u32; GATES],
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            splits: Vec::new(),
            laps: Vec::new(),
            penalty: 0,
            is_sector_spoilt: false,
            gates_passed: 0,
            gate_times: [0; GATES],
        }
    }
}

impl Timing {
    /// Records the gates, sectors and laps that a car has completed on reaching a race distance.
    ///
    /// `time_at` gives the moment within this step at which a distance was reached. `wear` is that
    /// of the tyres, from 0 to 1. A line counts only if it lies beyond all those so far, so going
    /// back and forth earns nothing.
    pub(super) fn record_progress(
        &mut self,
        distance: f32,
        time_at: impl Fn(f32) -> u32,
        wear: f32,
        track: &Track,
    ) {
        while distance >= self.next_gate(track) {
            self.gate_times[self.gates_passed % GATES] = time_at(self.next_gate(track));
            self.gates_passed += 1;
        }
        let is_driven = !self.is_sector_spoilt;
        while distance >= self.next_sector_end(track) {
            let line = self.next_sector_end(track);
            let time = time_at(line);
            self.splits.push(Split { time, is_driven });
            // A car that was put down well past the line has missed some of the next sector too.
            self.is_sector_spoilt = !is_driven && distance - line > track.spacing();
            if self.splits.len().is_multiple_of(SECTORS) {
                self.finish_lap(time, wear);
            }
        }
    }

    /// Returns the race distance of the first gate that has not been passed.
    fn next_gate(&self, track: &Track) -> f32 {
        (self.gates_passed + 1) as f32 * track.length / GATES as f32
    }

    /// Returns the race distance at which the current sector ends.
    fn next_sector_end(&self, track: &Track) -> f32 {
        self.laps.len() as f32 * track.length + track.sector_ends[self.splits.len() % SECTORS]
    }

    /// Records a lap that ended at the moment `time`, with the tyres' wear from 0 to 1.
    fn finish_lap(&mut self, time: u32, wear: f32) {
        self.laps.push(Lap {
            milliseconds: time - self.lap_start(),
            wear: (wear * 1000.0) as u32,
            is_driven: self.splits.iter().rev().take(SECTORS).all(|split| split.is_driven),
        });
    }

    /// Returns the moment at which the car last gained ground by passing a gate, or else 0.
    pub(super) fn last_gain(&self) -> u32 {
        self.gates_passed.checked_sub(1).map_or(0, |gate| self.gate_times[gate % GATES])
    }

    /// Returns the moment at which the current lap began, which is when the last one ended.
    pub fn lap_start(&self) -> u32 {
        self.laps.iter().map(|lap| lap.milliseconds).sum()
    }

    /// Returns whether the current lap is spoilt, and so will set no time.
    pub fn is_lap_spoilt(&self) -> bool {
        let mut of_this_lap = self.splits.iter().skip(SECTORS * self.laps.len());
        self.is_sector_spoilt || of_this_lap.any(|split| !split.is_driven)
    }

    /// Returns the time of the sector at `index` in `splits`, if all of it has been driven.
    pub fn sector(&self, index: usize) -> Option<u32> {
        let end = self.splits.get(index).filter(|split| split.is_driven)?.time;
        let start = index.checked_sub(1).map_or(0, |previous| self.splits[previous].time);
        Some(end - start)
    }

    /// Returns the best time on any lap for one of the track's sectors.
    pub fn best_sector(&self, sector: usize) -> Option<u32> {
        (sector..self.splits.len()).step_by(SECTORS).filter_map(|index| self.sector(index)).min()
    }

    /// Returns the time of the quickest lap that was driven all the way.
    pub fn best_lap(&self) -> Option<u32> {
        self.laps.iter().filter(|lap| lap.is_driven).map(|lap| lap.milliseconds).min()
    }

    /// Returns the milliseconds by which this car is behind another, with their penalties, at the
    /// last gate that both have passed. It is negative if this car is ahead. Returns `None` if
    /// there is no such gate, or they are a lap apart.
    pub fn gap_to(&self, other: &Self) -> Option<i64> {
        if self.gates_passed.abs_diff(other.gates_passed) >= GATES {
            return None;
        }
        let gate = self.gates_passed.min(other.gates_passed).checked_sub(1)? % GATES;
        let time = |timing: &Self| i64::from(timing.gate_times[gate] + timing.penalty);
        Some(time(self) - time(other))
    }
}
