//! The bot with a person's failings, by which a level is judged.
//!
//! Besides the late reactions and the lapses that every game's bots have, it aims behind moving
//! targets, and has *spells* in which it watches only its target and sees nothing coming.

use super::bot::{Awareness, choose_input_with};
use crate::{
    analysis::{Lapses, Skill},
    engine::Rng,
    games::starfall::rules::{Input, State},
};

/// The steps for which a pilot keeps its eyes on the threats, or on its target.
const SPELL_STEPS: u32 = 40;
/// The stream of a seed's chance that is kept for spells.
const SPELL_STREAM: u64 = 0x5be11;

/// A fallible player, who serves one game.
pub(super) struct Pilot {
    lapses: Lapses<Input>,
    rng: Rng,
    /// The spells in a hundred in which it watches only its target.
    distracted_percent: usize,
    awareness: Awareness,
}

impl Pilot {
    /// Returns a pilot of a skill, whose mistakes follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let (distracted_percent, lead) = match skill {
            Skill::Beginner => (70, 0.0),
            Skill::Average => (40, 0.6),
            Skill::Expert => (10, 1.0),
        };
        Self {
            lapses: Lapses::new(skill, seed),
            rng: Rng::stream(seed, SPELL_STREAM),
            distracted_percent,
            awareness: Awareness { sees_threats: true, lead },
        }
    }

    /// Returns its input for the next step. Like most people, it holds the fire key down.
    pub fn choose_input(&mut self, state: &State) -> Input {
        if state.ticks.is_multiple_of(SPELL_STEPS) {
            self.awareness.sees_threats = self.rng.below(100) >= self.distracted_percent;
        }
        Input { fire: true, ..self.lapses.blur(|| choose_input_with(state, self.awareness)) }
    }
}
