//! Waves on a timeline, and a curve of difficulty.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;

use super::{Ship, Track};
use crate::{
    engine::{Place, Problem, Vector, Whole, vector, wording::grouped},
    grid::{Cell, Size},
};

/// The sky, in units of its own from the top left.
pub(crate) const FIELD: Vector = vector(320.0, 360.0);
/// The formation's columns and rows.
pub(crate) const SLOTS: Size = Size::new(10, 5);

pub(crate) fn slot_place(slot: Cell) -> Vector {
    vector(43.0 + 26.0 * slot.x as f32, 44.0 + 26.0 * slot.y as f32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Kind {
    Moth,
    Wasp,
    /// It takes two hits, and dives with an escort.
    Leader,
    Boss,
    /// It falls straight down its slot's column, the lowest row first.
    Asteroid,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Moth, Self::Wasp, Self::Leader, Self::Boss, Self::Asteroid];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Gift {
    Gun,
    Shield,
    Life,
}

impl Gift {
    pub const ALL: [Self; 3] = [Self::Gun, Self::Shield, Self::Life];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    /// In steps on the level's clock.
    pub at: u32,
    pub kind: Kind,
    /// The clock stops before it until the sky is clear.
    pub waits: bool,
    /// Left by the last of the wave to be shot.
    pub gift: Option<Gift>,
    /// In the order in which they fly in.
    pub slots: Vec<Cell>,
    pub path: Vec<Cell>,
}

/// Scores, each with the difficulty there in per cent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Curve(pub Vec<(u32, u32)>);

impl Curve {
    pub const PERCENTS: RangeInclusive<u32> = 25..=1000;

    /// 1 is the usual. It runs straight between the points, and on past the last as it was going.
    pub fn at(&self, score: u64) -> f32 {
        let pair = self
            .0
            .windows(2)
            .find(|pair| score < pair[1].0.into())
            .or(self.0.last_chunk::<2>().map(|pair| &pair[..]));
        let percent = match pair {
            Some(&[(from, low), (to, high)]) => {
                let share = score.saturating_sub(from.into()) as f32
                    / to.saturating_sub(from).max(1) as f32;
                low as f32 + (high as f32 - low as f32) * share
            }
            _ => self.0.first().map_or(100.0, |&(_, percent)| percent as f32),
        };
        percent.clamp(*Self::PERCENTS.start() as f32, *Self::PERCENTS.end() as f32) / 100.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub lives: u32,
    /// After the last wave it begins again.
    pub is_endless: bool,
    pub difficulty: Curve,
    /// In the order of their times.
    pub waves: Vec<Wave>,
}

impl Whole for Level {}

impl Level {
    pub const LIVES: RangeInclusive<u32> = 1..=9;
    pub const MOST_WAVES: usize = 200;
    pub const MOST_POINTS: usize = 64;
    /// An hour.
    pub const LATEST: u32 = 216_000;
    /// How far outside the sky a path may go.
    pub const MARGIN: i32 = 40;

    /// The waves from the last that waits, up to this one.
    pub fn stage_of(&self, wave: usize) -> RangeInclusive<usize> {
        self.waves[..=wave].iter().rposition(|wave| wave.waits).unwrap_or(0)..=wave
    }

    pub fn check(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut error =
            |code, message: String| problems.push(Problem::error(code, message, Place::Level));
        if self.waves.is_empty() {
            error("no-waves", "There are no waves".into());
        }
        if !Self::LIVES.contains(&self.lives) {
            error(
                "lives",
                format!(
                    "The ship has {} lives, and needs from 1 to {}",
                    self.lives,
                    Self::LIVES.end()
                ),
            );
        }
        let points = &self.difficulty.0;
        if points.is_empty() || !points.is_sorted_by(|a, b| a.0 < b.0) {
            error(
                "curve",
                "The difficulty curve needs points, each at a higher score than the last".into(),
            );
        } else if let Some((_, percent)) =
            points.iter().find(|(_, percent)| !Curve::PERCENTS.contains(percent))
        {
            error(
                "curve",
                format!(
                    "A difficulty of {percent}% is not from {}% to {}%",
                    Curve::PERCENTS.start(),
                    Curve::PERCENTS.end()
                ),
            );
        } else if let Some(pair) = points.windows(2).find(|pair| pair[1].1 < pair[0].1) {
            let message =
                format!("The game gets easier after {} points", grouped(pair[0].0 as usize));
            problems.push(Problem::warning("falling-curve", message, Place::Level));
        }
        problems.extend((0..self.waves.len()).filter_map(|index| self.problem_of(index)));
        problems
    }

    fn problem_of(&self, index: usize) -> Option<Problem> {
        let Wave { kind, slots, path, .. } = &self.waves[index];
        let error = |code, fault: String| {
            Some(Problem::error(code, format!("Wave {} {fault}", index + 1), Place::Item(index)))
        };
        let warning = |code, fault: String| {
            Some(Problem::warning(code, format!("Wave {} {fault}", index + 1), Place::Item(index)))
        };
        let is_near =
            |along: i32, side: f32| (-Self::MARGIN..=side as i32 + Self::MARGIN).contains(&along);
        let forms_up = |kind| !matches!(kind, Kind::Asteroid | Kind::Boss);
        let shares_slot = |&other: &usize| {
            let taken = if other == index { &[][..] } else { &self.waves[other].slots };
            forms_up(self.waves[other].kind) && slots.iter().any(|slot| taken.contains(slot))
        };
        if slots.is_empty() {
            error("empty-wave", "has nobody in it".into())
        } else if let Some(slot) = slots.iter().find(|&&slot| !SLOTS.contains(slot)) {
            error("slot-outside", format!("has a slot at {slot}, outside the formation's {SLOTS}"))
        } else if let Some(point) =
            path.iter().find(|point| !is_near(point.x, FIELD.x) || !is_near(point.y, FIELD.y))
        {
            error("path-outside", format!("flies to {point}, too far outside the sky"))
        } else if (1..slots.len()).any(|nth| slots[..nth].contains(&slots[nth])) {
            warning("shared-slot", "has one slot twice".into())
        } else if let Some(other) =
            self.stage_of(index).find(shares_slot).filter(|_| forms_up(*kind))
        {
            warning("shared-slot", format!("takes a slot that wave {} may still hold", other + 1))
        } else if *kind != Kind::Asteroid
            && Track::through(path).points().iter().any(|point| point.is_within(20.0, Ship::START))
        {
            warning("rams-ship", "flies through the place where the ship starts".into())
        } else {
            None
        }
    }
}
