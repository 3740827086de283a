//! The *infected*, who are the enemies, and the numbers that describe each breed.
//!
//! A *breed* is a kind of them, and *menace* is the level's difficulty, from 1 to 9. A *source* is
//! a burning light that spawns them. A *charge* is a boss's rush in a straight line.

use super::{Breed, STEPS_PER_SECOND, scent::Lead};
use crate::engine::{Vector, vector};

/// The numbers that set a breed apart. The methods of [`Breed`] give their meanings and units.
struct Stats {
    health: i32,
    cells_per_second: f32,
    radius: f32,
    reach: f32,
    wind_up_steps: u32,
    damage: i32,
    knockback_share: f32,
    points: u32,
}

impl Stats {
    const SHAMBLER: Self = Self {
        health: 6,
        cells_per_second: 1.5,
        radius: 0.35,
        reach: 1.05,
        wind_up_steps: 30,
        damage: 10,
        knockback_share: 1.0,
        points: 50,
    };
    const RUNNER: Self = Self {
        health: 4,
        cells_per_second: 2.8,
        radius: 0.3,
        reach: 0.95,
        wind_up_steps: 22,
        damage: 8,
        knockback_share: 1.0,
        points: 80,
    };
    const BRUTE: Self = Self {
        health: 15,
        cells_per_second: 1.2,
        radius: 0.48,
        reach: 1.4,
        wind_up_steps: 42,
        damage: 20,
        knockback_share: 0.4,
        points: 150,
    };
    const BOSS: Self = Self {
        health: 150,
        cells_per_second: 1.5,
        radius: 1.1,
        reach: 2.6,
        wind_up_steps: 56,
        damage: 25,
        knockback_share: 0.03,
        points: 3000,
    };
}

impl Breed {
    fn stats(self) -> &'static Stats {
        match self {
            Self::Shambler => &Stats::SHAMBLER,
            Self::Runner => &Stats::RUNNER,
            Self::Brute => &Stats::BRUTE,
            Self::Boss => &Stats::BOSS,
        }
    }

    /// Returns its full health. Each point of menace above 1 adds a quarter.
    pub fn health(self, menace: u32) -> i32 {
        self.stats().health * (3 + menace as i32) / 4
    }

    /// Returns its speed in cells a step. Each point of menace above 1 adds 7%.
    pub(super) fn speed(self, menace: u32) -> f32 {
        self.stats().cells_per_second * (0.93 + 0.07 * menace as f32) / STEPS_PER_SECOND
    }

    /// Returns the radius of its body, in cells.
    pub fn radius(self) -> f32 {
        self.stats().radius
    }

    /// Returns how far its blow reaches from its middle, in cells.
    pub fn reach(self) -> f32 {
        self.stats().reach
    }

    /// Returns the steps of warning that it gives before a blow or a charge.
    pub fn wind_up_steps(self) -> u32 {
        self.stats().wind_up_steps
    }

    /// Returns what one blow takes from a person's health or a door's strength.
    pub(super) fn damage(self) -> i32 {
        self.stats().damage
    }

    /// Returns the share of a weapon's knockback that moves it, from 0 to 1.
    pub(super) fn knockback_share(self) -> f32 {
        self.stats().knockback_share
    }

    /// Returns the points for killing it.
    pub(super) fn points(self) -> u32 {
        self.stats().points
    }
}

/// What one of the infected is doing. Each number is the steps that are left of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    /// It has noticed nobody yet.
    Idle,
    /// It is walking towards the nearest person whom it can attack.
    Hunting,
    /// It is about to strike a blow.
    WindingUp(u32),
    /// The boss is about to charge the way that it faces.
    Aiming(u32),
    /// The boss is rushing ahead, and hurts whoever it touches.
    Charging(u32),
    /// It cannot act, since it was sprayed with foam or has just turned from a survivor.
    Stunned(u32),
    /// It stands still after an attack, or after coming out of a source.
    Recovering(u32),
}

/// One of the infected in play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Infected {
    pub breed: Breed,
    /// The position of its middle, in cells.
    pub at: Vector,
    /// The unit vector along which it looks, or zero if it stands exactly on its goal.
    pub facing: Vector,
    pub health: i32,
    pub activity: Activity,
    /// The steps left for which it is drawn as just hit.
    pub flash: u32,
    /// The steps until it may charge, if it is a boss.
    pub(super) charge_cooldown: u32,
    /// Where the scent leads from the cell in which it last asked.
    pub(super) lead: Option<Lead>,
}

impl Infected {
    /// The steps that a boss's charge lasts.
    pub(super) const CHARGE_STEPS: u32 = 42;
    /// The speed of a charge, in cells a step.
    pub(super) const CHARGE_SPEED: f32 = 0.19;
    /// The length of a charge, in cells.
    pub const CHARGE_DISTANCE: f32 = Self::CHARGE_STEPS as f32 * Self::CHARGE_SPEED;
    /// The steps before a boss may charge for the first time.
    const FIRST_CHARGE_DELAY: u32 = 240;

    pub fn new(breed: Breed, at: Vector, activity: Activity, menace: u32) -> Self {
        Self {
            breed,
            at,
            facing: vector(0.0, 1.0),
            health: breed.health(menace),
            activity,
            flash: 0,
            charge_cooldown: Self::FIRST_CHARGE_DELAY,
            lead: None,
        }
    }

    pub fn is_boss(&self) -> bool {
        self.breed == Breed::Boss
    }

    pub fn is_stunned(&self) -> bool {
        matches!(self.activity, Activity::Stunned(_))
    }
}
