//! How well a simulated player plays, and the failings that make a perfect bot play like a person.

use std::collections::VecDeque;

use strum::{IntoStaticStr, VariantArray};

use crate::{engine::Rng, language::Phrase};

/// The stream of a seed's chance that is kept for lapses, so that they do not follow the game's.
const LAPSE_STREAM: u64 = 0x1a95e;

/// How well a simulated player plays. As a string, it is the word that commands take and print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Skill {
    Beginner,
    #[default]
    Average,
    Expert,
}

impl Skill {
    /// Returns the name that a designer sees.
    pub fn name(self) -> &'static str {
        self.label().text()
    }

    /// Returns its name as a message. In a sentence, it has `.lower`.
    pub fn label(self) -> Phrase {
        match self {
            Self::Beginner => phrase!("analysis-skill-beginner"),
            Self::Average => phrase!("analysis-skill-average"),
            Self::Expert => phrase!("analysis-skill-expert"),
        }
    }
}

/// The measures of one skill's failings, in steps.
#[derive(Clone, Copy)]
struct Failings {
    /// The time from choosing an input to giving it.
    delay: usize,
    /// The mean time between two lapses.
    between_lapses: usize,
    /// The longest that a lapse lasts.
    longest_lapse: usize,
}

impl Failings {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Beginner => Self { delay: 6, between_lapses: 45, longest_lapse: 30 },
            Skill::Average => Self { delay: 3, between_lapses: 90, longest_lapse: 20 },
            Skill::Expert => Self { delay: 1, between_lapses: 240, longest_lapse: 10 },
        }
    }
}

/// A filter that gives a bot human failings: each of its inputs comes late, and now and then it has
/// a *lapse*, in which it goes on holding the same keys. It serves one game.
pub(crate) struct Lapses<I> {
    failings: Failings,
    rng: Rng,
    /// The inputs that have been chosen and not yet given, the oldest first.
    chosen: VecDeque<I>,
    /// The steps that are left of the present lapse.
    lapse_left: usize,
}

impl<I: Copy> Lapses<I> {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            failings: Failings::of(skill),
            rng: Rng::stream(seed, LAPSE_STREAM),
            chosen: VecDeque::new(),
            lapse_left: 0,
        }
    }

    /// Returns the input to give in this step. `choose` returns the best one for the present state,
    /// and is not called during a lapse. The first input is repeated until the delay has passed.
    pub fn blur(&mut self, choose: impl FnOnce() -> I) -> I {
        let Failings { delay, between_lapses, longest_lapse } = self.failings;
        if self.lapse_left > 0 {
            self.lapse_left -= 1;
        } else if self.rng.below(between_lapses) == 0 {
            self.lapse_left = 1 + self.rng.below(longest_lapse);
        }
        let latest = match self.chosen.back() {
            Some(&held) if self.lapse_left > 0 => held,
            _ => choose(),
        };
        if self.chosen.len() > delay {
            self.chosen.pop_front();
        }
        self.chosen.push_back(latest);
        self.chosen[0]
    }
}
