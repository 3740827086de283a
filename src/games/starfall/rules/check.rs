//! The checks that find a level's problems.
//!
//! A *wave* is a group of enemies, and a *slot* is a place in the *formation*, the grid in which
//! they line up. A wave's *path* is the points that it flies in through, and its *track* is the
//! smooth line through them. The *sky* is the field of play, which is 320 units wide and 360 high.

use super::{
    curve::Curve,
    field::{FIELD, SLOTS},
    level::Level,
    ship::Ship,
    track::Track,
    wave::{Kind, Wave},
};
use crate::{
    engine::{Place, Problem},
    grid::Cell,
    language::Message,
};

/// How far a wave's track must keep from the place where the ship starts.
const START_CLEARANCE: f32 = 20.0;

impl Level {
    /// Returns the level's problems, with at most one for each wave.
    pub fn check(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        if self.waves.is_empty() {
            problems.push(Problem::error("no-waves", message!("starfall-no-waves"), Place::Level));
        }
        if !Self::LIVES.contains(&self.lives) {
            let most = *Self::LIVES.end();
            let message = message!("starfall-bad-lives", lives = self.lives, most);
            problems.push(Problem::error("lives", message, Place::Level));
        }
        problems.extend(curve_problem(&self.difficulty));
        for (index, wave) in self.waves.iter().enumerate() {
            problems.extend(wave_error(wave, index).or_else(|| self.wave_warning(index)));
        }
        problems
    }

    /// Returns the first warning about a wave, which must have no errors.
    fn wave_warning(&self, index: usize) -> Option<Problem> {
        let wave = &self.waves[index];
        let warning =
            |code, message: Message| Some(Problem::warning(code, message, Place::Item(index)));
        let number = index + 1;
        if has_repeat(&wave.slots) {
            warning("shared-slot", message!("starfall-slot-twice", number))
        } else if let Some(other) = self.earlier_wave_in_slots_of(index) {
            warning("shared-slot", message!("starfall-slot-shared", number, other = other + 1))
        } else if crosses_ship_start(wave) {
            warning("rams-ship", message!("starfall-rams-ship", number))
        } else {
            None
        }
    }

    /// Returns the index of an earlier wave that may still be in one of this wave's slots.
    fn earlier_wave_in_slots_of(&self, index: usize) -> Option<usize> {
        let stays_in_slot = |wave: &Wave| !matches!(wave.kind, Kind::Asteroid | Kind::Boss);
        let wave = &self.waves[index];
        if !stays_in_slot(wave) {
            return None;
        }
        // Only the waves since the sky was last sure to be clear can still be there.
        (*self.stage_of(index).start()..index).find(|&earlier| {
            let other = &self.waves[earlier];
            stays_in_slot(other) && wave.slots.iter().any(|slot| other.slots.contains(slot))
        })
    }
}

/// Returns the first problem of a difficulty curve.
fn curve_problem(curve: &Curve) -> Option<Problem> {
    let points = &curve.points;
    if points.is_empty() || !points.is_sorted_by(|point, next| point.score < next.score) {
        let message = message!("starfall-bad-curve");
        return Some(Problem::error("curve", message, Place::Level));
    }
    let allowed = Curve::PERCENTS;
    if let Some(point) = points.iter().find(|point| !allowed.contains(&point.percent)) {
        let [percent, lowest, highest] =
            [point.percent, *allowed.start(), *allowed.end()].map(|percent| percent.to_string());
        let message = message!("starfall-bad-difficulty", percent, lowest, highest);
        return Some(Problem::error("curve", message, Place::Level));
    }
    for (point, next) in points.iter().zip(&points[1..]) {
        if next.percent < point.percent {
            let message = message!("starfall-falling-curve", score = point.score);
            return Some(Problem::warning("falling-curve", message, Place::Level));
        }
    }
    None
}

/// Returns the first error of the wave at this index.
fn wave_error(wave: &Wave, index: usize) -> Option<Problem> {
    let error = |code, message: Message| Some(Problem::error(code, message, Place::Item(index)));
    let number = index + 1;
    if wave.slots.is_empty() {
        error("empty-wave", message!("starfall-empty-wave", number))
    } else if let Some(slot) = wave.slots.iter().find(|&&slot| !SLOTS.contains(slot)) {
        error(
            "slot-outside",
            message!(
                "starfall-slot-outside",
                number,
                slot = slot.to_string(),
                size = SLOTS.to_string()
            ),
        )
    } else if let Some(point) = wave.path.iter().find(|&&point| !is_near_sky(point)) {
        error("path-outside", message!("starfall-path-outside", number, point = point.to_string()))
    } else {
        None
    }
}

/// Returns whether a point of a path is in the sky or its margin.
fn is_near_sky(point: Cell) -> bool {
    let allowed = |side: f32| -Level::PATH_MARGIN..=side as i32 + Level::PATH_MARGIN;
    allowed(FIELD.x).contains(&point.x) && allowed(FIELD.y).contains(&point.y)
}

/// Returns whether any slot is listed twice.
fn has_repeat(slots: &[Cell]) -> bool {
    slots.iter().enumerate().any(|(index, slot)| slots[..index].contains(slot))
}

/// Returns whether a wave flies in too close to the place where the ship starts.
fn crosses_ship_start(wave: &Wave) -> bool {
    // Asteroids fall, and take no notice of the path.
    if wave.kind == Kind::Asteroid {
        return false;
    }
    let track = Track::through(&wave.path);
    track.points().iter().any(|point| point.is_within(START_CLEARANCE, Ship::START))
}
