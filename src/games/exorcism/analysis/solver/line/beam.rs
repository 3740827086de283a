//! A beam search for short lines, which keeps a few promising ones from each round to the next.
//!
//! "Beam" is the name of the method, and has nothing to do with shots. Each route becomes the next
//! round's ghost, so a slower route can make the next round quicker. The search therefore *draws*
//! routes at random beside the quickest one, guided by an [`Aim`]. A [`Corridor`] holds the poses
//! that lie on one player's routes of one exact length.

use std::collections::HashSet;

use super::{
    best::LineSearch,
    chain::{Line, state_after},
    corridor::Corridor,
    reach::GaveUp,
    routes::Routes,
    walk::Win,
};
use crate::{
    engine::Rng,
    games::exorcism::{
        analysis::{Budget, Solution},
        rules::{Input, State},
    },
};

/// The most work for solving the round that follows one route.
const ROUND_WORK: usize = 2_000_000;
/// The most work for finding one random route.
const DRAW_WORK: usize = 50_000;
/// The most steps that an [`Aim`] looks into the next round for a possible win.
const MAX_NEXT_STEPS: usize = 96;
/// The steps that are added to the soonest possible win of the next round, to give the
/// [`Aim::next_steps`] of a corridor's three aims.
const NEXT_STEP_MARGINS: [usize; 3] = [0, 1, 3];

/// A line that the search may go on with.
struct Candidate {
    /// The rounds that have been won so far.
    line: Line,
    /// The start of the round after it.
    state: State,
    /// The quickest win of that round.
    quickest: Vec<Input>,
}

/// A kind of route to draw: one player's, of one length, after which the next round might be won
/// within some steps.
struct Aim {
    /// The player's index among the living ones.
    player: usize,
    /// The poses on that player's routes of that length.
    corridor: Corridor,
    /// The most steps that the next round should take.
    next_steps: usize,
}

/// How much one pass of the search tries.
#[derive(Clone, Copy)]
struct Effort {
    /// The number of routes that are drawn for each line that is kept.
    draws: usize,
    /// The most steps by which such a route is longer than the quickest.
    detour: usize,
}

impl Effort {
    /// Returns the effort of a pass that keeps `width` lines. It grows with the width, up to a cap.
    fn of_width(width: usize) -> Self {
        Self { draws: (4 + 2 * width).min(40), detour: (3 + 2 * width).min(20) }
    }
}

impl LineSearch<'_> {
    /// Makes one pass through the rounds, carrying the `width` most promising lines from each to
    /// the next. Any line that beats the best one known replaces it.
    ///
    /// `quickest` is the quickest win of the first round.
    pub(super) fn try_promising_lines(
        &mut self,
        quickest: &[Input],
        width: usize,
        budget: &mut Budget<'_>,
    ) {
        let effort = Effort::of_width(width);
        let mut rng = Rng::new(width as u64);
        let state = self.start.clone();
        let mut kept = vec![Candidate { line: Line::default(), state, quickest: quickest.into() }];
        for _ in 1..self.rounds {
            let mut children = Vec::new();
            for parent in &kept {
                for win in self.draw_wins(parent, effort, &mut rng, budget) {
                    children.extend(self.evaluate(&parent.line, win, budget));
                }
                if budget.is_spent() {
                    return;
                }
                children.sort_by_cached_key(|child| child.line.steps() + child.quickest.len());
                children.truncate(width);
            }
            kept = children;
        }
    }

    /// Extends the line `before` by `win`, and solves the round that follows. Returns the result as
    /// a candidate, or `None` if no win of that round is found that could still beat the best line.
    fn evaluate(&mut self, before: &Line, win: Win, budget: &mut Budget<'_>) -> Option<Candidate> {
        let line = before.followed_by(&win.route);
        let taken = line.steps() + self.bounds.sum_from(line.rounds() + 1);
        let limit = self.steps_to_beat().checked_sub(taken)?;
        budget.spend(Self::SOLVE_WORK + line.rounds());
        let solve = |share: &mut Budget<'_>| win.next_round.solve_below(limit, share);
        let Solution::Solved { inputs, .. } = budget.lend_up_to(ROUND_WORK, solve) else {
            return None;
        };
        self.offer(line.followed_by(&inputs));
        Some(Candidate { line, state: win.next_round, quickest: inputs })
    }

    /// Returns different wins of the round after a candidate's line: the quickest, and some that
    /// are drawn at random.
    fn draw_wins(
        &self,
        parent: &Candidate,
        effort: Effort,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Vec<Win> {
        let next_round = state_after(&parent.state, &parent.quickest);
        let mut wins = vec![Win { route: parent.quickest.clone(), next_round }];
        let mut players = Routes::of_players(&parent.state, self.floor);
        let mut aims = Vec::new();
        // The aims that were found before the budget or the memory ran out are still of use.
        _ = add_aims(&mut aims, &mut players, parent.quickest.len(), effort.detour, budget);
        aims.sort_by_key(|aim| aim.corridor.length() + aim.next_steps);
        // Half as many aims as draws, so that each is drawn twice.
        aims.truncate(effort.draws.div_ceil(2));

        let mut seen = HashSet::from([parent.quickest.clone()]);
        for Aim { player, corridor, next_steps } in aims {
            let Ok(mut walk) = players[player].walk(corridor, next_steps, budget) else { break };
            for _ in 0..2 {
                walk.restart_at_random(rng.next_u64());
                if let Ok(Some(win)) = budget.lend_up_to(DRAW_WORK, |share| walk.next_win(share))
                    && seen.insert(win.route.clone())
                {
                    wins.push(win);
                }
            }
        }
        wins
    }
}

/// Adds to `aims` those for each player's routes of `quickest` to `quickest + detour` steps. Fails
/// if the work or the memory runs out.
fn add_aims(
    aims: &mut Vec<Aim>,
    players: &mut [Routes<'_>],
    quickest: usize,
    detour: usize,
    budget: &mut Budget<'_>,
) -> Result<(), GaveUp> {
    for length in quickest..=quickest + detour {
        for (player, routes) in players.iter_mut().enumerate() {
            if let Some(corridor) = routes.corridor(length, budget)?
                && let Some(soonest) = routes.soonest_next_win(&corridor, MAX_NEXT_STEPS, budget)?
            {
                aims.extend(NEXT_STEP_MARGINS.map(|margin| Aim {
                    player,
                    corridor: corridor.clone(),
                    next_steps: soonest + margin,
                }));
            }
        }
    }
    Ok(())
}
