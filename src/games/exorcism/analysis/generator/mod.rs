//! Whole levels from a seed: a room, a ghost on patrol, and spawns from which it can be hunted.

mod cast;
#[cfg(test)]
mod tests;

use super::{Budget, Prospect, Prospects, Trial};
use crate::{
    engine::{Job, Rng, wording::capitalised},
    games::exorcism::rules::{Level, PlayerCount, State},
    grid::{MAX_SIDE, Size, layouts},
};

const DRAFTS: usize = 7;
/// In cells. Bots take too long on a larger room.
pub(crate) const LARGEST_MEASURED: usize = 40 * 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Caves,
    Halls,
    Maze,
    Arena,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Caves, Self::Halls, Self::Maze, Self::Arena];

    pub fn name(self) -> &'static str {
        ["caves", "halls", "maze", "arena"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub style: Style,
    /// Each side is within [`Recipe::SIDES`].
    pub size: Size,
    pub difficulty: Difficulty,
    pub players: PlayerCount,
    pub seed: u64,
}

impl Recipe {
    pub const SIDES: std::ops::RangeInclusive<i32> = layouts::SMALLEST_SIDE..=MAX_SIDE;
    pub const USUAL: Self = Self {
        style: Style::Caves,
        size: Size::new(17, 17),
        difficulty: Difficulty::Medium,
        players: PlayerCount::ONE,
        seed: 1,
    };

    /// A level that the solver wins from every spawn. None if it is cancelled.
    ///
    /// How fierce the ghost is says little about how long a player lasts, so bots try several
    /// drafts, and the difficulty picks the easiest, the middle one or the hardest.
    pub fn generate(self, job: &Job) -> Option<Level> {
        if self.size.cells() > LARGEST_MEASURED {
            return self.draft(0, job);
        }
        let mut measured = Vec::new();
        job.expect(DRAFTS);
        for number in 0..DRAFTS {
            let level = self.draft(number, job)?;
            let trial = Trial { games: 48, ..Trial::USUAL };
            measured.push((trial.run(&State::new(&level).ok()?, &Job::default())?.mean(), level));
            job.advance();
        }
        measured.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(measured.swap_remove(self.difficulty as usize * (DRAFTS - 1) / 2).1)
    }

    fn draft(self, number: usize, job: &Job) -> Option<Level> {
        let mut rng =
            Rng::stream(self.seed, (number * Style::ALL.len() + self.style as usize) as u64);
        let layout =
            [layouts::caves, layouts::halls, layouts::maze, layouts::arena][self.style as usize];
        let mut room = layout(self.size, &mut rng);
        // A cramped room cannot offer a long hunt, so each failure asks a little less.
        for failures in (0..).take_while(|_| !job.is_cancelled()) {
            if failures % 16 == 15 {
                room = layout(self.size, &mut rng);
            }
            let shortest_hunt = (5 + self.difficulty as usize)
                .saturating_sub(failures / if self.size.cells() < 100 { 16 } else { 400 });
            let mut level = Level {
                notes: self.description().into(),
                players: self.players,
                ..Level::of_room(
                    &format!("{} {}", capitalised(self.style.name()), self.seed),
                    room.clone(),
                )
            };
            cast::fill(&mut level, self, &mut rng);
            let Ok(start) = State::new(&level) else { continue };
            let is_worthy =
                |prospect| matches!(prospect, Prospect::Wins { steps } if steps >= shortest_hunt);
            if Prospects::of(&start, Budget::QUICK.until(job))
                .0
                .iter()
                .all(|start| is_worthy(start.prospect))
            {
                return Some(level);
            }
        }
        None
    }

    fn description(self) -> String {
        let Self { style, size, difficulty, seed, .. } = self;
        format!("Generated: {}, {size}, {}, seed {seed}.", style.name(), difficulty.name())
    }
}
