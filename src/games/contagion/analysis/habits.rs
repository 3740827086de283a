//! What a simulated player notices and remembers, at each skill.
//!
//! A *threat* is an attack that is being aimed or is under way. The dog's *abilities* are her pounce
//! and her howl.

use crate::{
    analysis::Skill,
    engine::Vector,
    games::contagion::rules::{Activity, Dog, Enemy, State},
};

/// The steps in which a player goes once from remembering her abilities to forgetting them and back.
const MEMORY_CYCLE: u32 = 900;

/// Something that the dog should step out of the way of.
pub(super) enum Threat<'a> {
    /// An enemy that aims or rams.
    Attacker(&'a Enemy),
    /// A shot in flight, with its position and the unit vector along which it flies.
    Shot { at: Vector, heading: Vector },
}

/// The ways of one player.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// The steps from one search for a route to the next.
    pub plan_interval: u32,
    /// The steps for which an enemy has aimed before its warning is noticed.
    warning_delay: u32,
    /// The most threats that are watched at once.
    attention: usize,
    /// The percentage of the time for which her abilities are remembered.
    ability_percent: u32,
    /// The percentage of her energy below which she prefers food to a fight.
    weak_percent: i32,
}

impl Habits {
    /// The habits of the bot that makes no mistakes.
    pub const PERFECT: Self = Self {
        plan_interval: 12,
        warning_delay: 0,
        attention: usize::MAX,
        ability_percent: 100,
        weak_percent: 40,
    };
    const EXPERT: Self =
        Self { plan_interval: 20, warning_delay: 5, attention: 8, ..Self::PERFECT };
    const AVERAGE: Self = Self {
        plan_interval: 30,
        warning_delay: 20,
        attention: 2,
        ability_percent: 50,
        weak_percent: 25,
    };
    const BEGINNER: Self = Self {
        plan_interval: 40,
        warning_delay: 26,
        attention: 2,
        ability_percent: 25,
        weak_percent: 20,
    };

    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Beginner => Self::BEGINNER,
            Skill::Average => Self::AVERAGE,
            Skill::Expert => Self::EXPERT,
        }
    }

    /// Returns the threats that the player has noticed and is watching.
    pub fn threats(self, state: &State) -> Vec<Threat<'_>> {
        let attackers = state.enemies.iter().filter(|enemy| self.notices(enemy));
        let shots = state
            .shots
            .iter()
            .map(|shot| Threat::Shot { at: shot.at, heading: shot.velocity.with_length(1.0) });
        attackers.map(Threat::Attacker).chain(shots).take(self.attention).collect()
    }

    /// Returns whether an enemy is attacking, and has aimed for long enough to be noticed.
    fn notices(self, enemy: &Enemy) -> bool {
        match enemy.activity {
            Activity::Aiming(left) => left + self.warning_delay <= enemy.kind.aiming_steps(),
            Activity::Ramming(_) => true,
            _ => false,
        }
    }

    /// Returns whether the player thinks of pouncing and howling in a step.
    pub fn remembers_abilities(self, step: u32) -> bool {
        step % MEMORY_CYCLE * 100 < MEMORY_CYCLE * self.ability_percent
    }

    /// Returns whether the dog has so little energy that the player prefers food to a fight.
    pub fn is_weak(self, dog: &Dog) -> bool {
        dog.energy * 100 < dog.form.max_energy() * self.weak_percent
    }
}
