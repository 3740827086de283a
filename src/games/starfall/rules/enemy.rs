//! An enemy: how it is launched, its size and its worth. `flight.rs` moves it.
//!
//! A *wave* is a group of enemies. It flies in along its *track*, and each enemy then takes its
//! *slot* in the *formation*, the grid in which they line up. The *sky* is the field of play, which
//! is 320 units wide and 360 high. Distances are in those units, and the *pace* is
//! [`Conditions::pace`].

use super::{
    field::{FIELD, slot_centre},
    wave::{Kind, Wave},
};
use crate::engine::{Rng, Vector, vector};

/// The distance between two enemies of a wave as they fly in.
const QUEUE_GAP: f32 = 24.0;
/// The `y`, above the sky, at which an enemy waits until its track places it.
const WAITING_Y: f32 = -40.0;
/// The hits that a boss takes at the usual difficulty.
const BOSS_HEALTH: f32 = 70.0;

/// The size of an asteroid that has not been split.
const WHOLE_ASTEROID_SIZE: u8 = 3;
/// The hits that a whole asteroid takes. A fragment takes one.
const ASTEROID_HEALTH: u32 = 3;
/// The distance that an asteroid falls in each step, at the usual pace.
const ASTEROID_SPEED: f32 = 0.9;
/// The `y` of the formation's lowest row, whose asteroids come first.
const LOWEST_ROW_Y: f32 = 148.0;
/// How far above the sky the first asteroids of a wave begin.
const ASTEROID_HEADROOM: f32 = 20.0;
/// How many times further apart asteroids begin than their slots' rows are.
const ASTEROID_ROW_STRETCH: f32 = 2.5;
/// How far to its side each half of a split asteroid appears.
const FRAGMENT_OFFSET: f32 = 5.0;
/// The sideways speed that each half gains.
const FRAGMENT_KICK: f32 = 0.55;
/// How many times faster the halves fall than the asteroid that they came from.
const FRAGMENT_SPEED_UP: f32 = 1.15;

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flight {
    /// It is flying in, and is this far along its wave's track. The distance is negative while it
    /// waits for those ahead of it.
    Entering(f32),
    /// It is flying to its slot.
    Homing,
    /// It is in its slot.
    InFormation,
    /// It is attacking the ship.
    Diving,
    /// It is an asteroid of this size, from 1 to 3.
    Falling(u8),
}

/// The facts about the present step that an enemy needs in order to move and fire.
pub(super) struct Conditions {
    /// The number of steps played.
    pub ticks: u32,
    /// The difficulty, where 1 is the usual.
    pub difficulty: f32,
    /// The position of the ship, unless it is gone.
    pub target: Option<Vector>,
}

impl Conditions {
    /// Returns the *pace*: the factor on every enemy's speed, which is 1 at the usual difficulty.
    /// It rises more gently than the difficulty, or nothing could be dodged.
    pub fn pace(&self) -> f32 {
        self.difficulty.sqrt().sqrt() * (0.9 + 0.1 * self.difficulty)
    }
}

/// An insect, a boss or an asteroid that has been launched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub kind: Kind,
    /// What it is doing.
    pub flight: Flight,
    pub position: Vector,
    /// The distance that it moved in the last step.
    pub velocity: Vector,
    /// The hits that it can still take. At 0 it is removed before the step ends.
    pub health: u32,
    /// The health that it was launched with.
    pub full_health: u32,
    /// The steps since it was launched, last reached its slot, or last began a dive.
    pub age: u32,
    /// The steps for which it still shows a hit.
    pub flash_steps: u8,
    /// The index of its wave in the level.
    pub(super) wave: usize,
    /// The centre of its slot, without the formation's sway from side to side.
    pub(super) home: Vector,
}

impl Enemy {
    /// Returns the enemies of the wave at this index, each waiting out of sight.
    pub(super) fn launch_wave(
        index: usize,
        wave: &Wave,
        conditions: &Conditions,
        rng: &mut Rng,
    ) -> Vec<Self> {
        let health = starting_health(wave.kind, conditions.difficulty);
        let mut enemies = Vec::with_capacity(wave.slots.len());
        for (place_in_queue, &slot) in wave.slots.iter().enumerate() {
            let home = slot_centre(slot);
            let mut enemy = Self {
                kind: wave.kind,
                flight: Flight::Entering(-QUEUE_GAP * place_in_queue as f32),
                position: vector(home.x, WAITING_Y),
                velocity: Vector::ZERO,
                health,
                full_health: health,
                age: 0,
                flash_steps: 0,
                wave: index,
                home,
            };
            if wave.kind == Kind::Asteroid {
                enemy.start_falling(conditions, rng);
            }
            enemies.push(enemy);
        }
        enemies
    }

    /// Places an asteroid above its slot's column, with a drift from -0.2 to 0.2 to the side.
    fn start_falling(&mut self, conditions: &Conditions, rng: &mut Rng) {
        let drift = rng.below(41) as f32 / 100.0 - 0.2;
        self.flight = Flight::Falling(WHOLE_ASTEROID_SIZE);
        self.position.y = (self.home.y - LOWEST_ROW_Y) * ASTEROID_ROW_STRETCH - ASTEROID_HEADROOM;
        self.velocity = vector(drift, ASTEROID_SPEED * conditions.pace());
    }

    /// Returns the radius within which it is hit.
    pub fn radius(&self) -> f32 {
        match (self.kind, self.flight) {
            (_, Flight::Falling(size)) => 1.0 + 5.0 * f32::from(size),
            (Kind::Boss, _) => 27.0,
            (Kind::Leader, _) => 11.0,
            _ => 9.0,
        }
    }

    /// Returns whether it has come into the sky. Only then can it hit or be hit.
    pub fn is_in_sight(&self) -> bool {
        let margin = self.radius() / 2.0;
        let is_waiting = matches!(self.flight, Flight::Entering(..0.0));
        !is_waiting
            && self.position.y > -margin
            && (-margin..FIELD.x + margin).contains(&self.position.x)
    }

    /// Returns the points for destroying it as it is.
    pub fn points(&self) -> u64 {
        match (self.kind, self.flight) {
            (Kind::Moth, Flight::Diving) => 100,
            (Kind::Moth, _) => 50,
            (Kind::Wasp, Flight::Diving) => 160,
            (Kind::Wasp, _) => 80,
            (Kind::Leader, Flight::Diving) => 400,
            (Kind::Leader, _) => 150,
            (Kind::Boss, _) => 5000,
            (Kind::Asteroid, Flight::Falling(1)) => 100,
            (Kind::Asteroid, Flight::Falling(2)) => 50,
            (Kind::Asteroid, _) => 20,
        }
    }

    /// Returns the two halves that it splits into, if it is an asteroid above the smallest size.
    pub(super) fn fragments(&self) -> Option<[Self; 2]> {
        let Flight::Falling(size @ 2..) = self.flight else { return None };
        let half = |side: f32| Self {
            flight: Flight::Falling(size - 1),
            position: self.position + vector(side * FRAGMENT_OFFSET, 0.0),
            velocity: vector(
                self.velocity.x * 0.5 + side * FRAGMENT_KICK,
                self.velocity.y * FRAGMENT_SPEED_UP,
            ),
            health: 1,
            ..*self
        };
        Some([half(-1.0), half(1.0)])
    }
}

/// Returns the hits that a newly launched enemy takes.
fn starting_health(kind: Kind, difficulty: f32) -> u32 {
    match kind {
        Kind::Moth | Kind::Wasp => 1,
        Kind::Leader => 2,
        Kind::Boss => (BOSS_HEALTH * difficulty.sqrt()) as u32,
        Kind::Asteroid => ASTEROID_HEALTH,
    }
}
