//! The four officers, and what they carry.
//!
//! An *officer* is a player's character. A *prop* is a classroom object to hit with, and *rounds*
//! are ammunition.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Prop, STEPS_PER_SECOND, weapon::Weapon};
use crate::engine::{Vector, vector};

/// One of the four officers whom a player can choose. Checksums depend on their order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Character {
    #[default]
    Lucia,
    Marta,
    Bruno,
    Tomas,
}

impl Character {
    /// Returns the full name that the player sees.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lucia => "Lucía Ferrari",
            Self::Marta => "Marta Quiroga",
            Self::Bruno => "Bruno Salas",
            Self::Tomas => "Tomás Ibarra",
        }
    }

    /// Returns the index by which `picture::people` knows how the officer looks.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn gun(self) -> Weapon {
        match self {
            Self::Lucia => Weapon::PISTOL,
            Self::Marta => Weapon::RIFLE,
            Self::Bruno => Weapon::SHOTGUN,
            Self::Tomas => Weapon::SUBMACHINE_GUN,
        }
    }
}

/// A prop that an officer carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldProp {
    pub kind: Prop,
    /// The hits that it can still deal before it breaks, which is at least 1.
    pub blows_left: u32,
}

/// An officer in play.
#[derive(Clone, Debug)]
pub(crate) struct Officer {
    pub character: Character,
    /// The position of their middle, in cells.
    pub at: Vector,
    /// The unit vector along which they look.
    pub facing: Vector,
    /// The unit vector along which their torch shines. It swings after `facing`.
    pub torch: Vector,
    pub is_walking: bool,
    /// Their health, which is 0 once they have fallen.
    pub health: i32,
    /// The ammunition that they have left.
    pub rounds: u32,
    pub prop: Option<HeldProp>,
    /// The pressure in their extinguisher, or `None` if they have none. Spraying foam uses it up,
    /// and it builds up again by 1 in each step.
    pub foam: Option<u32>,
    /// The steps left, after a hit, for which they cannot be hit again.
    pub immunity: u32,
    /// The steps left for which they are drawn as swinging a prop.
    pub swing: u32,
    /// The steps until they can attack, spray or turn again.
    pub(super) cooldown: u32,
    /// The steps left, after an attack, for which they keep their torch on an enemy in a blackout.
    pub(super) aim_steps: u32,
    /// Whether the use key was held in the step before.
    pub(super) was_using: bool,
}

impl Officer {
    pub const MAX_HEALTH: i32 = 100;
    /// The pressure in a full extinguisher.
    pub const MAX_FOAM: u32 = 600;
    /// The steps that the swing of a prop is drawn for.
    pub const SWING_STEPS: u32 = 10;
    /// The walking speed, in cells a step.
    pub(super) const SPEED: f32 = 4.2 / STEPS_PER_SECOND;
    /// The unit vector whose angle is the most that a torch swings in a step.
    const TORCH_SWING: Vector = vector(0.96, 0.28);

    pub(super) fn new(character: Character, at: Vector, rounds: u32) -> Self {
        Self {
            character,
            at,
            facing: vector(1.0, 0.0),
            torch: vector(1.0, 0.0),
            is_walking: false,
            health: Self::MAX_HEALTH,
            rounds,
            prop: None,
            foam: None,
            immunity: 0,
            swing: 0,
            cooldown: 0,
            aim_steps: 0,
            was_using: false,
        }
    }

    /// Returns whether they have not fallen.
    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// Returns what the fire key uses: the gun while it has rounds, then a prop, then the baton.
    pub fn weapon(&self) -> Weapon {
        let gun = self.character.gun();
        if self.rounds >= gun.cost { gun } else { self.prop_weapon().unwrap_or(Weapon::BATON) }
    }

    /// Returns the prop that they carry, as a weapon.
    pub fn prop_weapon(&self) -> Option<Weapon> {
        self.prop.map(|held| held.kind.weapon())
    }

    /// Runs their timers down, and builds up the extinguisher's pressure, by one step.
    pub(super) fn recover(&mut self) {
        self.cooldown = self.cooldown.saturating_sub(1);
        self.swing = self.swing.saturating_sub(1);
        self.aim_steps = self.aim_steps.saturating_sub(1);
        self.immunity = self.immunity.saturating_sub(1);
        if let Some(foam) = &mut self.foam {
            *foam = (*foam + 1).min(Self::MAX_FOAM);
        }
    }

    /// Swings their torch by one step towards the way that they face.
    pub(super) fn swing_torch(&mut self) {
        let Vector { x: cosine, y: sine } = Self::TORCH_SWING;
        self.torch = if self.torch.dot(self.facing) >= cosine {
            self.facing
        } else {
            let sine = if self.torch.cross(self.facing) < 0.0 { -sine } else { sine };
            self.torch.rotated(vector(cosine, sine)).with_length(1.0)
        };
    }

    /// Counts one hit against the prop that they carry, if any, and removes it once it is broken.
    pub(super) fn wear_prop(&mut self) {
        if let Some(held) = &mut self.prop {
            held.blows_left -= 1;
            if held.blows_left == 0 {
                self.prop = None;
            }
        }
    }
}
