//! The weapons: the guns, the props and the baton, with the numbers that describe them.
//!
//! A *prop* is a classroom object to hit with, and *rounds* are ammunition. An attack hits enemies
//! along a *path* that leads from the attacker.

use super::Prop;
use crate::language::Phrase;

/// A gun, or anything else to hit with.
#[derive(Clone, Copy)]
pub(crate) struct Weapon {
    pub name: Phrase,
    /// The health that a hit takes from each victim.
    pub damage: i32,
    /// The length of its path, in cells.
    pub reach: f32,
    /// The steps from one attack to the next.
    pub cooldown: u32,
    /// The rounds that a shot takes, or 0 if it is not a gun.
    pub cost: u32,
    /// The cells by which its path widens on each side, for each cell of its length.
    pub spread: f32,
    /// The most enemies that one attack can hit.
    pub max_victims: usize,
    /// The cells by which a hit pushes an ordinary enemy back. A heavy one moves less.
    pub knockback: f32,
}

impl Weapon {
    pub(super) const PISTOL: Self = Self {
        name: phrase!("quarantine-weapon-pistol"),
        damage: 3,
        reach: 8.0,
        cooldown: 18,
        cost: 1,
        spread: 0.0,
        max_victims: 1,
        knockback: 0.15,
    };
    pub(super) const RIFLE: Self = Self {
        name: phrase!("quarantine-weapon-rifle"),
        damage: 9,
        reach: 12.0,
        cooldown: 48,
        cost: 3,
        spread: 0.0,
        max_victims: 3,
        knockback: 0.25,
    };
    pub(super) const SHOTGUN: Self = Self {
        name: phrase!("quarantine-weapon-shotgun"),
        damage: 7,
        reach: 4.5,
        cooldown: 42,
        cost: 2,
        spread: 0.35,
        max_victims: 5,
        knockback: 0.45,
    };
    pub(super) const SUBMACHINE_GUN: Self = Self {
        name: phrase!("quarantine-weapon-submachine-gun"),
        damage: 2,
        reach: 6.5,
        cooldown: 7,
        cost: 1,
        spread: 0.0,
        max_victims: 1,
        knockback: 0.08,
    };
    /// The weapon of last resort, so that nobody is ever left with nothing.
    pub(super) const BATON: Self = Self {
        name: phrase!("quarantine-weapon-baton"),
        damage: 1,
        reach: 1.4,
        cooldown: 22,
        cost: 0,
        spread: 0.8,
        max_victims: 1,
        knockback: 0.3,
    };

    pub fn is_gun(self) -> bool {
        self.cost > 0
    }
}

impl Prop {
    /// Returns the weapon that this prop makes.
    pub fn weapon(self) -> Weapon {
        let base = Weapon { name: self.name(), max_victims: 3, ..Weapon::BATON };
        match self {
            Self::Projector => {
                Weapon { damage: 4, reach: 1.5, cooldown: 34, knockback: 0.4, ..base }
            }
            Self::Chair => Weapon { damage: 3, reach: 1.9, cooldown: 30, knockback: 0.5, ..base },
            Self::Keyboard => {
                Weapon { damage: 2, reach: 1.6, cooldown: 15, knockback: 0.2, ..base }
            }
            Self::Loudspeaker => {
                Weapon { damage: 5, reach: 1.5, cooldown: 44, knockback: 0.8, ..base }
            }
        }
    }

    /// Returns the number of blows that this prop lands before it breaks.
    pub(super) fn durability(self) -> u32 {
        match self {
            Self::Projector => 12,
            Self::Chair => 18,
            Self::Keyboard => 26,
            Self::Loudspeaker => 10,
        }
    }
}
