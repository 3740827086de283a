//! The habits that set one bot apart from another.
//!
//! The *infected* are the enemies, a *prop* is a classroom object to hit with, and *rounds* are
//! ammunition.

use crate::analysis::Skill;

/// How well a bot plays, and what it thinks of doing.
#[derive(Clone, Copy)]
pub(super) struct Tactics {
    /// The fewest steps between two looks at the infected. It may take up to twice as many, and
    /// meanwhile acts on what it last saw.
    pub glance_steps: u32,
    /// How much it minds being within reach of an attack, from 0 to 1.
    pub caution: f32,
    /// The steps for which it goes on firing after it last saw a target.
    pub trigger_steps: u32,
    /// The health at or below which it fetches a first-aid kit.
    pub low_health: i32,
    /// The rounds below which it fetches ammunition.
    pub low_rounds: u32,
    /// Whether it fetches props, and swings them to save its rounds.
    pub uses_props: bool,
    /// Whether it shuts doors on its pursuers.
    pub shuts_doors: bool,
    /// Whether it stuns the infected with foam.
    pub stuns: bool,
}

impl Tactics {
    const EXPERT: Self = Self {
        glance_steps: 11,
        caution: 1.0,
        trigger_steps: 0,
        low_health: 60,
        low_rounds: 16,
        uses_props: true,
        shuts_doors: true,
        stuns: true,
    };
    const AVERAGE: Self = Self {
        glance_steps: 18,
        trigger_steps: 20,
        low_health: 50,
        low_rounds: 12,
        ..Self::EXPERT
    };
    const BEGINNER: Self = Self {
        glance_steps: 26,
        caution: 0.6,
        trigger_steps: 45,
        low_health: 35,
        low_rounds: 6,
        uses_props: false,
        shuts_doors: false,
        stuns: false,
    };

    /// Returns the tactics of a player of some skill.
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Beginner => Self::BEGINNER,
            Skill::Average => Self::AVERAGE,
            Skill::Expert => Self::EXPERT,
        }
    }
}
