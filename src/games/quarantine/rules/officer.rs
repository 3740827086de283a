//! The four officers, and what they carry.

use serde::{Deserialize, Serialize};

use super::Prop;
use crate::engine::{Vector, vector};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Badge {
    #[default]
    Lucia,
    Marta,
    Bruno,
    Tomas,
}

/// A gun, or anything else to hit with. Distances are in cells, and times in steps.
#[derive(Clone, Copy)]
pub(crate) struct Weapon {
    pub name: &'static str,
    pub damage: i32,
    pub reach: f32,
    pub pause: u32,
    /// The rounds that a shot takes.
    pub cost: u32,
    /// How far its path widens for each cell of the way.
    pub spread: f32,
    /// The most that one attack can hit.
    pub victims: usize,
    pub push: f32,
}

impl Badge {
    pub const ALL: [Self; 4] = [Self::Lucia, Self::Marta, Self::Bruno, Self::Tomas];

    pub fn name(self) -> &'static str {
        ["Lucía Ferrari", "Marta Quiroga", "Bruno Salas", "Tomás Ibarra"][self as usize]
    }

    #[rustfmt::skip]
    pub fn gun(self) -> Weapon {
        match self {
            Self::Lucia => Weapon { name: "Pistol", damage: 3, reach: 8.0, pause: 18, cost: 1, spread: 0.0, victims: 1, push: 0.15 },
            Self::Marta => Weapon { name: "Rifle", damage: 9, reach: 12.0, pause: 48, cost: 3, spread: 0.0, victims: 3, push: 0.25 },
            Self::Bruno => Weapon { name: "Shotgun", damage: 7, reach: 4.5, pause: 42, cost: 2, spread: 0.35, victims: 5, push: 0.45 },
            Self::Tomas => Weapon { name: "Submachine gun", damage: 2, reach: 6.5, pause: 7, cost: 1, spread: 0.0, victims: 1, push: 0.08 },
        }
    }
}

impl Prop {
    /// With the blows that it lasts.
    pub fn weapon(self) -> (Weapon, u32) {
        let (name, damage, reach, pause, push, blows) = match self {
            Self::Projector => ("Projector", 4, 1.5, 34, 0.4, 12),
            Self::Chair => ("Chair", 3, 1.9, 30, 0.5, 18),
            Self::Keyboard => ("Keyboard", 2, 1.6, 15, 0.2, 26),
            Self::Loudspeaker => ("Loudspeaker", 5, 1.5, 44, 0.8, 10),
        };
        (Weapon { name, damage, reach, pause, push, victims: 3, ..BATON }, blows)
    }
}

/// So that nobody is ever left with nothing.
pub(crate) const BATON: Weapon = Weapon {
    name: "Baton",
    damage: 1,
    reach: 1.4,
    pause: 22,
    cost: 0,
    spread: 0.8,
    victims: 1,
    push: 0.3,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    /// Each is -1, 0 or 1.
    pub x: i8,
    pub y: i8,
    pub fire: bool,
    /// A prop, the extinguisher or a door, whichever fits.
    pub uses: bool,
}

impl Controls {
    pub const NONE: Self = Self { x: 0, y: 0, fire: false, uses: false };

    pub(crate) fn way(self) -> Vector {
        vector(self.x.signum().into(), self.y.signum().into()).with_length(1.0)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Officer {
    pub badge: Badge,
    pub at: Vector,
    pub facing: Vector,
    pub is_walking: bool,
    pub health: i32,
    pub rounds: u32,
    /// With the blows that are left in it.
    pub prop: Option<(Prop, u32)>,
    /// The pressure in the extinguisher, if they have one. It builds up again.
    pub foam: Option<u32>,
    /// The steps for which a hit still shows, and no other lands.
    pub hurt: u32,
    pub(crate) busy: u32,
    pub(crate) was_using: bool,
}

impl Officer {
    pub const HEALTH: i32 = 100;
    pub const FOAM: u32 = 600;
    pub const ROUNDS: u32 = 60;
    pub(crate) const SPEED: f32 = 4.2 / 60.0;

    pub(crate) fn new(badge: Badge, at: Vector, rounds: u32) -> Self {
        Self {
            badge,
            at,
            facing: vector(1.0, 0.0),
            is_walking: false,
            health: Self::HEALTH,
            rounds,
            prop: None,
            foam: None,
            hurt: 0,
            busy: 0,
            was_using: false,
        }
    }

    pub fn is_up(&self) -> bool {
        self.health > 0
    }

    /// What the fire key uses: the gun while it has rounds.
    pub fn weapon(&self) -> Weapon {
        Some(self.badge.gun())
            .filter(|gun| self.rounds >= gun.cost)
            .or(self.prop.map(|(prop, _)| prop.weapon().0))
            .unwrap_or(BATON)
    }
}
