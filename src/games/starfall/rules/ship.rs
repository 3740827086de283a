//! The player's ship.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. Distances are in those
//! units, and `y` grows downwards.

use super::{field::FIELD, input::Input, level::Level, shot::Shot, wave::Gift};
use crate::engine::{Vector, vector};

/// The steps from one volley to the next.
const RELOAD_STEPS: u32 = 11;
/// The steps for which a lost ship is gone.
const RESPAWN_STEPS: u32 = 80;
/// The steps for which a new ship cannot be hurt. A lost shield gives half as many.
const INVULNERABLE_STEPS: u32 = 130;
/// How far ahead of the ship's centre its shots appear.
const MUZZLE_DISTANCE: f32 = 8.0;
/// How near the ship's centre may come to the sides of the sky.
const SIDE_MARGIN: f32 = 10.0;
/// How near the ship's centre may come to the bottom of the sky.
const BOTTOM_MARGIN: f32 = 14.0;
/// The share of the sky, from its top, that the ship cannot enter.
const CEILING_SHARE: f32 = 0.55;

/// One of the ship's guns.
struct Gun {
    /// Its distance to the right of the ship's centre.
    offset: f32,
    /// The distance that its shots drift to the right in each step.
    drift: f32,
}

/// The guns of a ship that has one, two and three of them.
const GUN_LAYOUTS: [&[Gun]; 3] = [
    &[Gun { offset: 0.0, drift: 0.0 }],
    &[Gun { offset: -5.0, drift: 0.0 }, Gun { offset: 5.0, drift: 0.0 }],
    &[
        Gun { offset: -7.0, drift: -0.8 },
        Gun { offset: 0.0, drift: 0.0 },
        Gun { offset: 7.0, drift: 0.8 },
    ],
];

/// The player's ship, with its lives and its power-ups.
#[derive(Clone, Debug)]
pub(crate) struct Ship {
    pub position: Vector,
    /// The distance that it moved in the last step.
    pub velocity: Vector,
    /// The number of lives left, with the one in use.
    pub lives: u32,
    /// The number of guns, from 1 to 3.
    pub guns: usize,
    pub has_shield: bool,
    /// The steps until it is back after losing a life.
    pub(super) absent_steps: u32,
    /// The steps until it can be hurt.
    pub invulnerable_steps: u32,
    /// The steps until it can fire.
    reload_steps: u32,
}

impl Ship {
    /// The place where each life begins.
    pub const START: Vector = vector(FIELD.x / 2.0, FIELD.y - 28.0);
    /// The radius within which it is hit. It looks larger, so that a near miss is a miss.
    pub const RADIUS: f32 = 4.5;
    /// The distance that its shots climb in each step.
    pub const SHOT_SPEED: f32 = 7.5;

    pub(super) fn new(lives: u32) -> Self {
        Self {
            position: Self::START,
            velocity: Vector::ZERO,
            lives,
            guns: 1,
            has_shield: false,
            absent_steps: 0,
            invulnerable_steps: 0,
            reload_steps: 0,
        }
    }

    /// Returns the position nearest to `position` that the ship may take. The ship keeps to the
    /// lower part of the sky.
    pub fn confined(position: Vector) -> Vector {
        let x = position.x.clamp(SIDE_MARGIN, FIELD.x - SIDE_MARGIN);
        let y = position.y.clamp(FIELD.y * CEILING_SHARE, FIELD.y - BOTTOM_MARGIN);
        vector(x, y)
    }

    /// Returns whether it is in the sky, and not between lives or out of them.
    pub fn is_present(&self) -> bool {
        self.absent_steps == 0 && self.lives > 0
    }

    /// Moves the ship by one step, and adds any shots that it fires to `shots`.
    pub(super) fn step(&mut self, input: Input, shots: &mut Vec<Shot>) {
        self.absent_steps = self.absent_steps.saturating_sub(1);
        self.invulnerable_steps = self.invulnerable_steps.saturating_sub(1);
        self.reload_steps = self.reload_steps.saturating_sub(1);

        let input = if self.is_present() { input } else { Input::WAIT };
        let distance = |strength: i8| {
            f32::from(strength.clamp(-Input::MAX_STRENGTH, Input::MAX_STRENGTH))
                * Input::SPEED_PER_STRENGTH
        };
        let destination =
            Self::confined(self.position + vector(distance(input.x), distance(input.y)));
        self.velocity = destination - self.position;
        self.position = destination;

        if input.fire && self.reload_steps == 0 {
            self.reload_steps = RELOAD_STEPS;
            shots.extend(GUN_LAYOUTS[self.guns - 1].iter().map(|gun| Shot {
                position: self.position + vector(gun.offset, -MUZZLE_DISTANCE),
                velocity: vector(gun.drift, -Self::SHOT_SPEED),
            }));
        }
    }

    pub(super) fn can_be_hurt(&self) -> bool {
        self.is_present() && self.invulnerable_steps == 0
    }

    /// Takes the shield away, and makes the ship safe for a moment.
    pub(super) fn lose_shield(&mut self) {
        self.has_shield = false;
        self.invulnerable_steps = INVULNERABLE_STEPS / 2;
    }

    /// Takes away a life and one extra gun, and sends the ship back to its start.
    pub(super) fn lose_life(&mut self) {
        *self = Self {
            guns: (self.guns - 1).max(1),
            absent_steps: RESPAWN_STEPS,
            invulnerable_steps: RESPAWN_STEPS + INVULNERABLE_STEPS,
            ..Self::new(self.lives - 1)
        };
    }

    /// Applies a power-up, up to the limits on guns and lives.
    pub(super) fn collect(&mut self, gift: Gift) {
        match gift {
            Gift::Gun => self.guns = (self.guns + 1).min(GUN_LAYOUTS.len()),
            Gift::Shield => self.has_shield = true,
            Gift::Life => self.lives = (self.lives + 1).min(*Level::LIVES.end()),
        }
    }
}
