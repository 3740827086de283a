//! How each kind of enemy moves.
//!
//! An enemy flies in along its wave's *track*, then *homes* on its *slot*, which is its place in
//! the *formation*, the grid in which enemies line up. From there it *dives* at the ship.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. Speeds are in those units
//! a step, and are multiplied by the *pace*, which is 1 at the usual difficulty and rises with it.

use super::{
    enemy::{Conditions, Enemy, Flight},
    field::FIELD,
    track::Track,
    wave::Kind,
};
use crate::engine::{Vector, vector};

/// The speed of an enemy on its track, and on the way to its slot.
const APPROACH_SPEED: f32 = 2.5;
/// The speed of a boss on its track.
const BOSS_ENTRY_SPEED: f32 = 1.4;
/// How near its slot an enemy must come to take its place, at the usual pace.
const ARRIVAL_DISTANCE: f32 = 3.0;
/// The distance from its slot within which a homing enemy heads straight for it.
const DIRECT_HOMING_DISTANCE: f32 = 6.0;
/// The least share of the way that a homing enemy turns towards its slot in a step.
const LEAST_HOMING_TURN: f32 = 0.12;

/// How far the formation sways to each side.
const SWAY_WIDTH: f32 = 18.0;
/// The steps that the formation takes to sway there and back.
const SWAY_PERIOD: u32 = 420;
/// How near the side of the sky a boss sways.
const BOSS_SWAY_MARGIN: f32 = 36.0;

/// The velocity with which a dive to the right begins. A dive to the left mirrors it.
const PEEL_OFF: Vector = vector(0.8, -1.5);
/// The top speed of a diver.
const DIVE_SPEED: f32 = 1.9;
/// The top speed of a diving wasp.
const WASP_DIVE_SPEED: f32 = 2.3;
/// The speed that a diver gains in each step.
const DIVE_ACCELERATION: f32 = 0.04;
/// The share of the way that a diver turns towards its aim in a step.
const DIVE_TURN: f32 = 0.045;
/// How far to each side of the ship a wasp aims as it weaves.
const WEAVE_WIDTH: f32 = 70.0;
/// The steps that a wasp takes to weave there and back.
const WEAVE_PERIOD: u32 = 90;
/// The height above the ship at which a diver stops following it, so that it can be sidestepped.
const COMMIT_HEIGHT: f32 = 80.0;
/// The least downward speed that a diver aims for once it has stopped following the ship.
const LEAST_DESCENT: f32 = 1.5;

/// How far outside the sky an enemy goes before it has left.
const EXIT_MARGIN: f32 = 20.0;
/// The least distance in one step that counts as a jump and not as flight, as when an enemy is
/// placed on its track or back at the top. A jump leaves its velocity zero.
const SHORTEST_JUMP: f32 = 30.0;

impl Enemy {
    pub(super) fn can_dive(&self) -> bool {
        self.flight == Flight::InFormation && self.kind != Kind::Boss
    }

    /// Leaves the formation, upwards and to one side: -1 for the left or 1 for the right.
    pub(super) fn start_dive(&mut self, side: f32) {
        self.flight = Flight::Diving;
        self.age = 0;
        self.velocity = vector(side * PEEL_OFF.x, PEEL_OFF.y);
    }

    /// Moves by one step. `track` is that of the enemy's wave.
    pub(super) fn fly(&mut self, conditions: &Conditions, track: &Track) {
        let start = self.position;
        self.age += 1;
        self.flash_steps = self.flash_steps.saturating_sub(1);
        match self.flight {
            Flight::Entering(distance) => self.follow_track(track, distance, conditions),
            Flight::Homing => self.fly_home(conditions),
            Flight::InFormation => self.position = self.swaying_home(conditions),
            Flight::Diving => self.dive(conditions),
            Flight::Falling(_) => self.position += self.velocity,
        }
        let moved = self.position - start;
        self.velocity = if moved.length() < SHORTEST_JUMP { moved } else { Vector::ZERO };
    }

    /// Returns whether it is an asteroid that has left the sky. Every other enemy comes back.
    pub(super) fn has_left(&self) -> bool {
        if !matches!(self.flight, Flight::Falling(_)) {
            return false;
        }
        let is_below = self.position.y >= FIELD.y + EXIT_MARGIN;
        let is_beside = self.position.y >= 0.0
            && !(-EXIT_MARGIN..FIELD.x + EXIT_MARGIN).contains(&self.position.x);
        is_below || is_beside
    }

    /// Returns where its slot is in this step, as the formation sways from side to side.
    fn swaying_home(&self, conditions: &Conditions) -> Vector {
        // A boss sways as far as the nearer side of the sky allows.
        let width = if self.kind == Kind::Boss {
            self.home.x.min(FIELD.x - self.home.x) - BOSS_SWAY_MARGIN
        } else {
            SWAY_WIDTH
        };
        self.home + vector(width * oscillate(conditions.ticks, SWAY_PERIOD), 0.0)
    }

    /// Moves on by one step from `distance` along the track. At the track's end it begins homing.
    fn follow_track(&mut self, track: &Track, distance: f32, conditions: &Conditions) {
        let speed = if self.kind == Kind::Boss { BOSS_ENTRY_SPEED } else { APPROACH_SPEED };
        let distance = distance + speed * conditions.pace();
        self.flight = Flight::Entering(distance);
        if let Some(position) = track.position_at(distance) {
            self.position = position;
        } else if distance >= 0.0 {
            self.flight = Flight::Homing;
            if let Some(&end) = track.points().last() {
                self.position = end;
            }
        }
    }

    /// Curves towards its slot, and takes its place there once it is near.
    fn fly_home(&mut self, conditions: &Conditions) {
        let home = self.swaying_home(conditions);
        let pace = conditions.pace();
        if self.position.is_within(ARRIVAL_DISTANCE * pace, home) {
            self.flight = Flight::InFormation;
            self.age = 0;
            self.position = home;
            return;
        }
        let to_home = home - self.position;
        // Nearer its slot it turns harder, or it would circle for ever.
        let turn = (DIRECT_HOMING_DISTANCE / to_home.length()).clamp(LEAST_HOMING_TURN, 1.0);
        self.position += self.velocity.lerp(to_home.with_length(APPROACH_SPEED * pace), turn);
    }

    /// Curves towards the ship, and comes back in at the top once it has left at the bottom.
    fn dive(&mut self, conditions: &Conditions) {
        let is_wasp = self.kind == Kind::Wasp;
        let aim = match conditions.target {
            Some(target) if self.position.y < target.y - COMMIT_HEIGHT => {
                let weave =
                    if is_wasp { WEAVE_WIDTH * oscillate(self.age, WEAVE_PERIOD) } else { 0.0 };
                target + vector(weave, 0.0) - self.position
            }
            _ => vector(self.velocity.x, self.velocity.y.max(LEAST_DESCENT)),
        };
        let usual_top_speed = if is_wasp { WASP_DIVE_SPEED } else { DIVE_SPEED };
        let top_speed = usual_top_speed * conditions.pace();
        let heading = self.velocity.lerp(aim.with_length(top_speed), DIVE_TURN);
        self.position +=
            heading.with_length(top_speed.min(self.velocity.length() + DIVE_ACCELERATION));
        if self.position.y > FIELD.y + EXIT_MARGIN {
            self.flight = Flight::Homing;
            self.position = vector(self.home.x, -EXIT_MARGIN);
        }
    }
}

/// Returns a value that goes smoothly from 1 to -1 and back in each period.
///
/// It is a polynomial and not a cosine, so that it is the same on every platform.
fn oscillate(steps: u32, period: u32) -> f32 {
    let share = (2.0 * (steps % period) as f32 / period as f32 - 1.0).abs();
    share * share * (6.0 - 4.0 * share) - 1.0
}
