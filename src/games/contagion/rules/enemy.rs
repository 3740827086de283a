//! The dog's enemies, the numbers that describe each kind, and their shots.
//!
//! The *officers* are the four final enemies. When bitten, one *dives*: leaps away from the dog.

use super::STEPS_PER_SECOND;
use crate::{
    engine::{Vector, vector},
    grid::Cell,
};

/// The steps for which a hit shows on an enemy.
const FLASH_STEPS: u32 = 6;
/// The steps that an officer's dive lasts.
const DIVE_STEPS: u32 = 26;
/// The nudge that gives a dive a direction when the officer stands exactly where the dog does.
const DIVE_NUDGE: Vector = vector(0.01, 0.0);

/// A kind of enemy. The last four are the officers: named police who come together for the final
/// fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EnemyKind {
    Cyclist,
    Motorbike,
    PatrolCar,
    Lorry,
    Tank,
    Lucia,
    Marta,
    Bruno,
    Tomas,
}

/// How a kind of enemy attacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attack {
    /// It drives straight on for this many cells.
    Ram(f32),
    /// It fires a fan of shots.
    Volley {
        shots: u32,
        /// The sideways gap between neighbouring shots, in cells for each cell that they fly.
        spread: f32,
        /// The shots' speed, as a multiple of the usual.
        speed_factor: f32,
    },
    /// It fires a shell that bursts where the dog stood, with this radius in cells.
    Shell(f32),
}

/// The numbers that set a kind apart. The methods of [`EnemyKind`] give their meanings and units.
struct Stats {
    health: i32,
    radius: f32,
    clearance: f32,
    weight: f32,
    cells_per_second: f32,
    attack: Attack,
    range: f32,
    aiming_steps: u32,
    recovery_steps: u32,
    damage: i32,
    points: u32,
}

impl Stats {
    const CYCLIST: Self = Self {
        health: 2,
        radius: 0.35,
        clearance: 0.59,
        weight: 1.0,
        cells_per_second: 3.4,
        attack: Attack::Ram(5.0),
        range: 3.6,
        aiming_steps: 34,
        recovery_steps: 60,
        damage: 12,
        points: 50,
    };
    const MOTORBIKE: Self = Self {
        health: 6,
        radius: 0.4,
        clearance: 0.65,
        weight: 2.0,
        cells_per_second: 5.0,
        attack: Attack::Volley { shots: 1, spread: 0.0, speed_factor: 1.0 },
        range: 5.5,
        aiming_steps: 36,
        recovery_steps: 90,
        damage: 9,
        points: 120,
    };
    const PATROL_CAR: Self = Self {
        health: 16,
        radius: 0.6,
        clearance: 0.8,
        weight: 12.0,
        cells_per_second: 4.2,
        attack: Attack::Ram(8.0),
        range: 6.0,
        aiming_steps: 42,
        recovery_steps: 70,
        damage: 20,
        points: 200,
    };
    const LORRY: Self = Self {
        health: 32,
        radius: 0.75,
        clearance: 1.0,
        weight: 30.0,
        cells_per_second: 3.0,
        attack: Attack::Volley { shots: 3, spread: 0.2, speed_factor: 0.9 },
        range: 7.0,
        aiming_steps: 44,
        recovery_steps: 120,
        damage: 10,
        points: 300,
    };
    const TANK: Self = Self {
        health: 64,
        radius: 0.85,
        clearance: 1.05,
        weight: 60.0,
        cells_per_second: 1.9,
        attack: Attack::Shell(1.9),
        range: 9.0,
        aiming_steps: 70,
        recovery_steps: 130,
        damage: 32,
        points: 600,
    };
    /// The first officer's numbers. The other officers have the same health, body and points.
    const LUCIA: Self = Self {
        health: 140,
        radius: 0.45,
        clearance: 0.55,
        weight: 1.0,
        cells_per_second: 4.0,
        attack: Attack::Volley { shots: 1, spread: 0.0, speed_factor: 1.4 },
        range: 9.0,
        aiming_steps: 26,
        recovery_steps: 36,
        damage: 12,
        points: 2500,
    };
    const MARTA: Self = Self {
        cells_per_second: 3.6,
        attack: Attack::Volley { shots: 1, spread: 0.0, speed_factor: 3.0 },
        range: 13.0,
        aiming_steps: 56,
        recovery_steps: 80,
        damage: 30,
        ..Self::LUCIA
    };
    const BRUNO: Self = Self {
        cells_per_second: 4.2,
        attack: Attack::Volley { shots: 5, spread: 0.2, speed_factor: 1.0 },
        range: 6.5,
        aiming_steps: 42,
        recovery_steps: 70,
        damage: 20,
        ..Self::LUCIA
    };
    const TOMAS: Self = Self {
        cells_per_second: 4.4,
        attack: Attack::Volley { shots: 3, spread: 0.08, speed_factor: 1.2 },
        range: 8.0,
        aiming_steps: 30,
        recovery_steps: 40,
        damage: 10,
        ..Self::LUCIA
    };
}

impl EnemyKind {
    pub const OFFICERS: [Self; 4] = [Self::Lucia, Self::Marta, Self::Bruno, Self::Tomas];

    fn stats(self) -> &'static Stats {
        match self {
            Self::Cyclist => &Stats::CYCLIST,
            Self::Motorbike => &Stats::MOTORBIKE,
            Self::PatrolCar => &Stats::PATROL_CAR,
            Self::Lorry => &Stats::LORRY,
            Self::Tank => &Stats::TANK,
            Self::Lucia => &Stats::LUCIA,
            Self::Marta => &Stats::MARTA,
            Self::Bruno => &Stats::BRUNO,
            Self::Tomas => &Stats::TOMAS,
        }
    }

    /// Returns its index in [`Self::OFFICERS`], if it is an officer.
    pub fn officer_index(self) -> Option<usize> {
        Self::OFFICERS.iter().position(|&kind| kind == self)
    }

    pub fn is_officer(self) -> bool {
        Self::OFFICERS.contains(&self)
    }

    /// Returns its full health.
    pub fn health(self) -> i32 {
        self.stats().health
    }

    /// Returns the radius of its body, in cells.
    pub fn radius(self) -> f32 {
        self.stats().radius
    }

    /// Returns the radius of the ground that it takes up whichever way it faces, in cells.
    pub fn clearance(self) -> f32 {
        self.stats().clearance
    }

    /// Returns how hard it is to push aside, where a cyclist is 1.
    pub(super) fn weight(self) -> f32 {
        self.stats().weight
    }

    pub fn attack(self) -> Attack {
        self.stats().attack
    }

    /// Returns how near it comes to the edge of the dog before it takes aim, in cells.
    pub fn range(self) -> f32 {
        self.stats().range
    }

    /// Returns the steps of warning that it gives before an attack.
    pub fn aiming_steps(self) -> u32 {
        self.stats().aiming_steps
    }

    /// Returns the steps for which it rests after an attack.
    pub(super) fn recovery_steps(self) -> u32 {
        self.stats().recovery_steps
    }

    /// Returns the energy that one hit takes from the dog.
    pub(super) fn damage(self) -> i32 {
        self.stats().damage
    }

    /// Returns its speed in a chase, in cells a step.
    pub(super) fn speed(self) -> f32 {
        self.stats().cells_per_second / STEPS_PER_SECOND
    }

    /// Returns the points for destroying it, before the multiplier for a quick run of kills and
    /// meals.
    pub(super) fn points(self) -> u32 {
        self.stats().points
    }
}

/// What an enemy is doing. Each number is the steps that are left of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Chasing,
    /// It stands still and shows where its attack will land.
    Aiming(u32),
    /// It drives straight ahead, and hurts the dog if it touches her.
    Ramming(u32),
    /// An officer who is bitten leaps away, and cannot be bitten meanwhile.
    Diving(u32),
    /// It stands still after an attack, or after arriving.
    Recovering(u32),
    /// It cannot act, since the dog has howled.
    Stunned(u32),
}

/// An enemy in play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub kind: EnemyKind,
    /// The position of its middle, in cells.
    pub at: Vector,
    /// The unit vector along which it points.
    pub facing: Vector,
    /// The position of the dog when it last took aim.
    pub target: Vector,
    pub health: i32,
    pub activity: Activity,
    /// The steps left for which it is drawn as just hit.
    pub flash: u32,
}

impl Enemy {
    pub fn new(kind: EnemyKind, at: Vector, activity: Activity) -> Self {
        Self {
            kind,
            at,
            facing: vector(0.0, 1.0),
            target: at,
            health: kind.health(),
            activity,
            flash: 0,
        }
    }

    pub fn is_stunned(&self) -> bool {
        matches!(self.activity, Activity::Stunned(_))
    }

    pub(super) fn is_diving(&self) -> bool {
        matches!(self.activity, Activity::Diving(_))
    }

    /// Takes damage from the dog at `from`. An officer who is not stunned dives away from her.
    pub(super) fn take_hit(&mut self, damage: i32, from: Vector) {
        self.health -= damage;
        self.flash = FLASH_STEPS;
        if self.kind.is_officer() && !self.is_stunned() {
            self.activity = Activity::Diving(DIVE_STEPS);
            self.facing = (self.at - from + DIVE_NUDGE).with_length(1.0);
        }
    }

    /// Returns the unit vectors along which it will ram or shoot. A shell has none.
    pub fn lines_of_attack(&self) -> impl Iterator<Item = Vector> {
        let (count, spread) = match self.kind.attack() {
            Attack::Ram(_) => (1, 0.0),
            Attack::Volley { shots, spread, .. } => (shots, spread),
            Attack::Shell(_) => (0, 0.0),
        };
        (0..count).map(move |line| {
            let from_middle = line as f32 - (count - 1) as f32 / 2.0;
            self.facing.rotated(vector(1.0, spread * from_middle)).with_length(1.0)
        })
    }
}

/// A solid vehicle that waits to come into the city.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub kind: EnemyKind,
    /// The cell where it is to come in.
    pub entry: Cell,
    /// The step from which it may come in.
    pub due: u32,
}

/// An enemy's bullet in flight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub at: Vector,
    /// Its velocity, in cells a step.
    pub velocity: Vector,
    /// The energy that it takes from the dog.
    pub(super) damage: i32,
    /// The steps until it is spent and vanishes.
    pub(super) steps_left: u32,
}
