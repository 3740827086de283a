//! A player who knows every ghost's tape, but is slow to react and sometimes presses the wrong key.

use std::{cell::OnceCell, collections::VecDeque};

use crate::{
    engine::Rng,
    games::exorcism::{
        analysis::{
            Budget, Solution,
            solver::{Outlook, look_ahead},
        },
        rules::{Action, Input, State},
    },
    grid::Distances,
};

/// The steps that it looks ahead. It follows half of a plan that does not win, then looks again.
const HORIZON: usize = 24;
/// For the solver, when dodging alone gets nowhere.
const HARD_THINK: Budget<'static> = Budget::of(300_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skill {
    /// The steps that pass before it reacts to a new round, or to its own mistake.
    pub delay: usize,
    /// In how many steps of a hundred it presses a key at random.
    pub mistakes: usize,
}

impl Skill {
    pub const USUAL: Self = Self { delay: 1, mistakes: 5 };
    pub const MOST_DELAY: usize = 20;
}

/// What it has in mind for the round under way.
#[derive(Default)]
struct Mind {
    round: usize,
    player: usize,
    plan: VecDeque<Action>,
    /// To the special ghost's track. Most rounds are won without it.
    distances: OnceCell<Distances>,
    /// The nearest that a plan has come to the track, and the plans since then.
    nearest: Option<u32>,
    stalled: usize,
}

pub(crate) struct Bot {
    skill: Skill,
    rng: Rng,
    mind: Mind,
}

impl Bot {
    /// The steps after which a game is stopped, unless another limit is chosen.
    pub const STEP_LIMIT: usize = 5000;

    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, mind: Mind::default() }
    }

    /// Its input for the next step, which is always legal. The game must not be over.
    pub fn choose(&mut self, state: &State) -> Input {
        let mind = &mut self.mind;
        if mind.round != state.round() {
            let plan = vec![Action::Wait; self.skill.delay].into();
            *mind = Mind { round: state.round(), plan, ..Mind::default() };
        }
        if mind.plan.is_empty() || state.death(mind.player).is_some() {
            mind.think(state);
        }
        let mut action = mind.plan.pop_front().unwrap_or(Action::Wait);
        if self.rng.below(100) < self.skill.mistakes {
            action = Action::ALL[self.rng.below(Action::ALL.len())];
            mind.plan.truncate(self.skill.delay);
        }
        Input::new(mind.player, action)
    }
}

impl Mind {
    /// Picks the living player with the best outlook, and a plan for it.
    fn think(&mut self, state: &State) {
        let distances = || {
            let track = state.tape(state.round() - 1).track().iter().map(|beat| beat.pose.at);
            self.distances.get_or_init(|| Distances::from_any(state.room(), track))
        };
        let distance = |cell| distances().to(cell).unwrap_or(u32::MAX);
        let living = state.players().enumerate().filter(|(_, player)| player.alive);
        let outlooks = living
            .map(|(index, player)| (index, look_ahead(state, player.pose, HORIZON, distance)));
        let best = outlooks.min_by_key(|(_, outlook)| match outlook {
            Outlook::Wins(route) => (0, route.len()),
            &Outlook::Survives(_, distance) => (1, distance as usize),
            Outlook::Doomed => (2, 0),
        });
        let Some((player, outlook)) = best else { return };
        let (plan, is_stuck) = match outlook {
            Outlook::Wins(route) => (route, false),
            Outlook::Survives(mut route, distance) => {
                let is_nearer = self.nearest.is_none_or(|nearest| distance < nearest);
                (self.nearest, self.stalled) =
                    if is_nearer { (Some(distance), 0) } else { (self.nearest, self.stalled + 1) };
                route.truncate(HORIZON / 2);
                (route, self.stalled.is_power_of_two())
            }
            Outlook::Doomed => (vec![Action::Wait; HORIZON], true),
        };
        (self.player, self.plan) = (player, plan.into());
        if is_stuck && let Solution::Solved { inputs, .. } = state.solve_within(HARD_THINK) {
            self.player = inputs.iter().find_map(|input| input.actor()).unwrap_or(player);
            self.plan = inputs.iter().map(|input| input.action()).collect();
        }
    }
}
