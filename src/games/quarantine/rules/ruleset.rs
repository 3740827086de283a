//! The two sets of rules that a floor can be played by, and the numbers in which they differ.
//!
//! An *officer* is a player's character, and *rounds* are ammunition. *Foam* comes from an
//! extinguisher in *puffs*, each of which uses some of its *pressure*.

use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::language::Phrase;

/// The rules that a floor is played by.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
pub(crate) enum Ruleset {
    /// The whole floor is lit and in view. A file that names no rules has these.
    #[default]
    Classic,
    /// The floor is dark, rooms are unknown until they are opened, and supplies are scarce.
    Blackout,
}

impl Ruleset {
    /// Returns the name that the designer sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Classic => phrase!("quarantine-rules-classic"),
            Self::Blackout => phrase!("quarantine-rules-blackout"),
        }
    }

    /// Returns the numbers that these rules use.
    pub fn balance(self) -> &'static Balance {
        match self {
            Self::Classic => &Balance::CLASSIC,
            Self::Blackout => &Balance::BLACKOUT,
        }
    }
}

/// The numbers that differ between the sets of rules.
pub(crate) struct Balance {
    /// The rounds that an officer starts with, besides any carried from the floor before.
    pub starting_rounds: u32,
    /// The rounds in a box of ammunition.
    pub rounds_per_box: u32,
    /// The rounds that the janitor brings each officer for the next floor.
    pub janitors_rounds: u32,
    /// The damage that a new door can take.
    pub door_strength: i32,
    /// How near to an open door an officer must be to shut it, in cells.
    pub shutting_reach: f32,
    /// The pressure that a puff takes when it is aimed at an enemy.
    pub stunning_pressure: u32,
    /// The steps for which foam stuns.
    pub stun_steps: u32,
    /// The factor on the damage of a blow, but not a shot, to an enemy that is stunned.
    pub stunned_damage_factor: i32,
    /// The factor on the walking speed of every enemy but a boss.
    pub enemy_speed_factor: f32,
    /// The share of that speed at which it lurches on while it winds up a blow.
    pub lurch_share: f32,
    /// The number from which the steps between two spawns are worked out, by dividing it by 5 more
    /// than the floor's menace.
    pub spawn_period: u32,
    /// The steps between a boss's charges once it has lost half of its health.
    pub enraged_charge_cooldown: u32,
}

impl Balance {
    const CLASSIC: Self = Self {
        starting_rounds: 60,
        rounds_per_box: 24,
        janitors_rounds: 30,
        door_strength: 80,
        shutting_reach: 1.5,
        stunning_pressure: 36,
        stun_steps: 180,
        stunned_damage_factor: 1,
        enemy_speed_factor: 1.0,
        lurch_share: 0.0,
        spawn_period: 1800,
        enraged_charge_cooldown: 330,
    };
    const BLACKOUT: Self = Self {
        starting_rounds: 24,
        rounds_per_box: 12,
        janitors_rounds: 6,
        door_strength: 160,
        shutting_reach: 3.0,
        stunning_pressure: 200,
        stun_steps: 150,
        stunned_damage_factor: 2,
        enemy_speed_factor: 1.2,
        lurch_share: 0.5,
        spawn_period: 1500,
        enraged_charge_cooldown: 200,
    };
}
