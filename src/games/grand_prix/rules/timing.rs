//! One car's times, in milliseconds from when the lights went out.

use super::Track;

/// The lines across a lap at which gaps are taken.
const GATES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lap {
    pub milliseconds: u32,
    /// Of the tyres at its end, in thousandths.
    pub wear: u32,
    /// A lap on which the car was carried forward sets no time.
    pub is_driven: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Timing {
    /// When each sector ended, and whether all of it was driven.
    pub splits: Vec<(u32, bool)>,
    pub laps: Vec<Lap>,
    pub penalty: u32,
    pub(crate) was_carried: bool,
    gates_passed: usize,
    /// When it last passed each.
    gates: [u32; GATES],
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            splits: Vec::new(),
            laps: Vec::new(),
            penalty: 0,
            was_carried: false,
            gates_passed: 0,
            gates: [0; GATES],
        }
    }
}

impl Timing {
    /// A line counts only once it lies ahead of all those so far, so going back and forth earns nothing.
    /// `when` gives the time at which a distance was reached in this step.
    pub(crate) fn note(
        &mut self,
        distance: f32,
        when: impl Fn(f32) -> u32,
        wear: f32,
        track: &Track,
    ) {
        while let line = (self.gates_passed + 1) as f32 * track.length / GATES as f32
            && distance >= line
        {
            self.gates[self.gates_passed % GATES] = when(line);
            self.gates_passed += 1;
        }
        let is_driven = !self.was_carried;
        while let line =
            self.laps.len() as f32 * track.length + track.sector_ends[self.splits.len() % 3]
            && distance >= line
        {
            self.splits.push((when(line), is_driven));
            self.was_carried = !is_driven && distance - line > track.spacing();
            if self.splits.len().is_multiple_of(3) {
                let is_driven = self.splits.iter().rev().take(3).all(|&(_, is_driven)| is_driven);
                self.laps.push(Lap {
                    milliseconds: when(line) - self.lap_start(),
                    wear: (wear * 1000.0) as u32,
                    is_driven,
                });
            }
        }
    }

    /// When it last passed a line for the first time.
    pub(crate) fn last_gain(&self) -> u32 {
        self.gates_passed.checked_sub(1).map_or(0, |gate| self.gates[gate % GATES])
    }

    pub fn lap_start(&self) -> u32 {
        self.laps.iter().map(|lap| lap.milliseconds).sum()
    }

    /// Counted through all the laps. None unless it has been driven.
    pub fn sector(&self, index: usize) -> Option<u32> {
        let &(end, _) = self.splits.get(index).filter(|&&(_, is_driven)| is_driven)?;
        Some(end - index.checked_sub(1).map_or(0, |before| self.splits[before].0))
    }

    pub fn best_sector(&self, sector: usize) -> Option<u32> {
        (sector..self.splits.len()).step_by(3).filter_map(|index| self.sector(index)).min()
    }

    pub fn best_lap(&self) -> Option<u32> {
        self.laps.iter().filter(|lap| lap.is_driven).map(|lap| lap.milliseconds).min()
    }

    /// How far it is behind another at the last line that both have passed, with their penalties. None if they are a lap apart.
    pub fn gap_to(&self, other: &Self) -> Option<i64> {
        let gate = self.gates_passed.min(other.gates_passed).checked_sub(1)? % GATES;
        (self.gates_passed.abs_diff(other.gates_passed) < GATES).then(|| {
            i64::from(self.gates[gate] + self.penalty)
                - i64::from(other.gates[gate] + other.penalty)
        })
    }
}
