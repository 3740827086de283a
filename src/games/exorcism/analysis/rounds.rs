//! Two faults that a level's rounds can have: being free, and swelling.
//!
//! A round is *free*, or given away, if a player wins it by firing from their spawn at once. Rounds
//! *swell* if each takes much longer to win than the one before. A round's ghost is the one that
//! must be shot to end it.

use super::{Budget, Chain};
use crate::{
    engine::{Place, Problem},
    games::exorcism::rules::{Level, Placement, State},
    grid::{Cell, Pose},
};

/// The number of rounds of an endless level that are looked at.
const ENDLESS_ROUNDS: usize = 8;
/// The budget for each round that must be played to learn where the next one begins.
const CHAIN_BUDGET: Budget<'static> = Budget::of(2_000_000);
/// The number of rounds in a row that must each grow for the rounds to count as swelling.
const SWELLING_ROUNDS: usize = 3;
/// The fewest steps that the last of those growing rounds must take.
const SWOLLEN_STEPS: usize = 40;

impl Level {
    /// Returns the number of rounds that the analysis covers: the goal, or the first few of an
    /// endless level.
    pub(crate) fn rounds_analysed(&self) -> usize {
        self.goal.map_or(ENDLESS_ROUNDS, |goal| goal.rounds)
    }
}

/// A round that is given away: a player wins it by firing from where they begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FreeRound {
    /// The round, counted from 1.
    pub round: usize,
    /// The pose in which that player begins.
    pub spawn: Pose,
}

impl FreeRound {
    /// Returns the free rounds among the first `rounds` of a game, given its first state.
    ///
    /// Where that depends on who wins or how, the quickest wins are followed.
    pub fn find_all(start: &State, rounds: usize) -> Vec<Self> {
        let level = start.level();
        if level.players.get() > 1 || level.placement == Placement::Safest {
            let starts = Chain::find(start, rounds - 1, CHAIN_BUDGET).line.round_starts(start);
            return starts.iter().filter_map(Self::at).collect();
        }
        // A lone player's ghost begins where that player began the round before.
        let later = (2..=rounds).filter_map(|round| {
            let home = start.spawns_of_round(round - 1)?.first()?.at;
            Self::among(start, round, start.spawns_of_round(round)?, home)
        });
        Self::at(start).into_iter().chain(later).collect()
    }

    /// Returns the round that begins at a state, if it is free.
    pub fn at(start: &State) -> Option<Self> {
        let spawns = start.players().map(|player| player.pose);
        Self::among(start, start.round(), spawns, start.tape(start.special_ghost()).home())
    }

    /// Returns `round` as a free round, if a shot from one of `spawns` covers `home`, the cell
    /// where that round's ghost begins. `state` only supplies the room.
    fn among(
        state: &State,
        round: usize,
        spawns: impl IntoIterator<Item = Pose>,
        home: Cell,
    ) -> Option<Self> {
        let hits = |&spawn: &Pose| state.beam(spawn).area().is_some_and(|area| area.contains(home));
        spawns.into_iter().find(hits).map(|spawn| Self { round, spawn })
    }

    /// Returns the warning that this round is given away, placed at its spawn.
    pub fn warning(self) -> Problem {
        let Self { round, spawn } = self;
        let (round, at) = (round.to_string(), spawn.at.to_string());
        let message = message!("exorcism-problem-free-round", round, at);
        Problem::warning("free-round", message, Place::Cell(spawn.at.into()))
    }
}

/// Returns the index of the first round at which the rounds have swollen, if there is one. `steps`
/// has the length of each round.
///
/// They have swollen once [`SWELLING_ROUNDS`] in a row have each taken at least 1.5 times the steps
/// of the one before, and the last of those takes at least [`SWOLLEN_STEPS`].
pub(crate) fn swollen_round(steps: &[usize]) -> Option<usize> {
    let swells = |run: &[usize]| {
        run[SWELLING_ROUNDS] >= SWOLLEN_STEPS
            && run.windows(2).all(|pair| 2 * pair[1] >= 3 * pair[0])
    };
    Some(steps.windows(SWELLING_ROUNDS + 1).position(swells)? + SWELLING_ROUNDS)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{games::exorcism::rules::tests::any_game, grid::tests::seeded_config};

    proptest! {
        #![proptest_config(seeded_config(60))]

        #[test]
        fn a_round_is_free_just_when_its_quickest_win_is_one_step((level, _) in any_game()) {
            let start = State::new(&level).unwrap();
            let steps = Chain::find(&start, 4, Budget::QUICK).line.round_steps();
            let free = FreeRound::find_all(&start, 4);
            for (round, steps) in (1..).zip(steps) {
                prop_assert_eq!(free.iter().any(|free| free.round == round), steps == 1);
            }
        }
    }

    #[test]
    fn rounds_that_keep_doubling_swell() {
        assert_eq!(swollen_round(&[4, 5, 14, 32, 68, 140]), Some(4));
    }

    #[test]
    fn one_long_round_or_a_few_short_ones_do_not_swell() {
        assert_eq!(swollen_round(&[9, 8, 60, 9, 12]), None);
        assert_eq!(swollen_round(&[2, 4, 8, 16, 9]), None);
    }
}
