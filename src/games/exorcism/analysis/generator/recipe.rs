//! The choices from which a level is generated.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use crate::{
    engine::Rng,
    games::exorcism::rules::PlayerCount,
    grid::{MAX_SIDE, Room, Size, layouts},
};

/// The kind of room to generate.
///
/// A style's place in this list picks its random stream, so the levels of a seed depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Style {
    Caves,
    Halls,
    Maze,
    /// A room that is mirrored both ways, as its spawns are, with the ghost in the middle.
    Arena,
}

impl Style {
    /// Returns the style's name, in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Generates a room in this style.
    pub(super) fn lay_out(self, size: Size, rng: &mut Rng) -> Room {
        match self {
            Self::Caves => layouts::caves(size, rng),
            Self::Halls => layouts::halls(size, rng),
            Self::Maze => layouts::maze(size, rng),
            Self::Arena => layouts::arena(size, rng),
        }
    }
}

/// How hard a generated level is to survive, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Returns the difficulty's name, in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns the generator's settings for this difficulty.
    pub(super) fn tuning(self) -> Tuning {
        match self {
            Self::Easy => {
                Tuning { stops: 2, reload: 12, pause: 2, spawns: 8, shortest_win: 5, guards: 0 }
            }
            Self::Medium => {
                Tuning { stops: 3, reload: 4, pause: 1, spawns: 5, shortest_win: 6, guards: 3 }
            }
            Self::Hard => {
                Tuning { stops: 5, reload: 1, pause: 0, spawns: 3, shortest_win: 7, guards: 7 }
            }
        }
    }
}

/// The generator's settings for one [`Difficulty`].
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// The number of cells that the ghost walks to in turn, which are called its stops.
    pub stops: usize,
    /// The fewest moves between one of the ghost's shots and the next.
    pub reload: usize,
    /// The number of waits at each stop, in which the ghost is easy to hit.
    pub pause: usize,
    /// The number of spawns. With fewer, a player is sooner placed where an earlier round began,
    /// which is also where the ghost that replays that round begins.
    pub spawns: usize,
    /// The fewest steps that winning round 1 should take, from any spawn.
    pub shortest_win: usize,
    /// The most guards in a level that has a goal. An endless level gets none, since it gains a
    /// ghost with every round.
    pub guards: usize,
}

/// Everything that decides a generated level: the same recipe always gives the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub style: Style,
    /// The size of the room. Each side is within [`Recipe::SIDES`].
    pub size: Size,
    pub difficulty: Difficulty,
    pub players: PlayerCount,
    /// The rounds of the level's goal, or `None` for an endless level.
    pub goal: Option<usize>,
    pub seed: u64,
}

impl Recipe {
    /// The lengths, in cells, that a side of the room can have.
    pub const SIDES: RangeInclusive<i32> = layouts::MIN_SIDE..=MAX_SIDE;
    /// The numbers of rounds that a generated level's goal can be.
    pub const GOALS: RangeInclusive<usize> = 1..=20;
    /// The recipe that is used where nothing else is chosen.
    pub const USUAL: Self = Self {
        style: Style::Caves,
        size: Size::new(17, 17),
        difficulty: Difficulty::Medium,
        players: PlayerCount::ONE,
        goal: None,
        seed: 1,
    };

    /// Returns the name of the generated level.
    pub(super) fn level_name(self) -> String {
        let digits = self.seed.to_string();
        message!("exorcism-stored-generated-name", style = self.style.name(), digits).english()
    }

    /// Returns the notes of the generated level, which say how it was made.
    pub(super) fn level_notes(self) -> String {
        let Self { style, size, difficulty, seed, .. } = self;
        let (style, difficulty) = (style.name(), difficulty.name());
        let (size, digits) = (size.to_string(), seed.to_string());
        message!("exorcism-stored-generated-notes", style, size, difficulty, digits).english()
    }
}
