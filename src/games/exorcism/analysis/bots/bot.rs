//! A bot: a simulated player, which plans a few steps ahead and sometimes makes mistakes.
//!
//! The special ghost is the newest one, whose death ends the round. A tape is the recorded walk
//! that a ghost plays forwards and backwards for ever. Its track is that walk on the way out. An
//! [`Outlook`] is what a short search foresees for a player: a win, survival or death.

use std::{cell::OnceCell, collections::VecDeque};

use crate::{
    engine::Rng,
    games::exorcism::{
        analysis::solver::{Budget, HORIZON, Outlook, Solution, look_ahead},
        rules::{Action, Input, State},
    },
    grid::{Cell, Distances},
};

/// The steps that a bot follows of a plan that only survives, before it plans again.
const STEPS_FOLLOWED: usize = HORIZON / 2;
/// The solver's budget, for when looking ahead brings a bot no nearer to the special ghost.
const SOLVER_BUDGET: Budget<'static> = Budget::of(300_000);

/// The handicaps that make a bot play like a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skill {
    /// The number of steps before the bot reacts to a new round, or to its own mistake.
    pub delay: usize,
    /// The percentage of steps in which the bot presses a key at random.
    pub mistakes: usize,
}

impl Skill {
    /// The skill that a bot has unless another is chosen.
    pub const USUAL: Self = Self { delay: 1, mistakes: 5 };
    /// The longest delay that can be chosen, in steps.
    pub const MAX_DELAY: usize = 20;
}

/// A player who knows every ghost's tape, but is slow to react and sometimes presses the wrong key.
pub(crate) struct Bot {
    skill: Skill,
    rng: Rng,
    planner: Planner,
}

impl Bot {
    /// The number of steps after which a game is stopped, unless another limit is chosen.
    pub const STEP_LIMIT: usize = 5000;

    /// Returns a bot that draws its mistakes from `rng`.
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, planner: Planner::default() }
    }

    /// Returns the bot's input for the next step, which is always legal. The game must not be over.
    pub fn choose(&mut self, state: &State) -> Input {
        let planner = &mut self.planner;
        if planner.round != state.round() {
            let plan = vec![Action::Wait; self.skill.delay].into();
            *planner = Planner { round: state.round(), plan, ..Planner::default() };
        }
        if planner.plan.is_empty() || state.death(planner.player).is_some() {
            planner.make_plan(state);
        }
        let mut action = planner.plan.pop_front().unwrap_or(Action::Wait);
        if self.rng.below(100) < self.skill.mistakes {
            action = Action::ALL[self.rng.below(Action::ALL.len())];
            // The bot goes on with its plan until it notices the mistake.
            planner.plan.truncate(self.skill.delay);
        }
        Input::new(planner.player, action)
    }
}

/// A bot's plan for one round, and what it has learnt in that round.
#[derive(Default)]
struct Planner {
    /// The round that this is for, or 0 before the first.
    round: usize,
    /// The player whom the plan is for.
    player: usize,
    /// The actions still to take.
    plan: VecDeque<Action>,
    /// Each cell's walking distance to the special ghost's track, worked out on first use.
    track_distances: OnceCell<Distances>,
    /// The least distance from the track, in moves, at which a plan has ended, or `None` before the
    /// first plan that only survives.
    nearest: Option<u32>,
    /// The number of plans in a row that have ended no nearer to the track than `nearest`.
    stalled_plans: usize,
}

impl Planner {
    /// Picks the living player with the best outlook, and makes a plan for them.
    fn make_plan(&mut self, state: &State) {
        let distance = |cell| self.distance_to_track(state, cell);
        let outlooks = state
            .living_players()
            .map(|(player, pose)| (player, look_ahead(state, pose, distance)));
        let Some((player, outlook)) = outlooks.min_by_key(|(_, outlook)| Rank::of(outlook)) else {
            return;
        };
        self.player = player;
        match outlook {
            Outlook::Wins(route) => self.plan = route.into(),
            Outlook::Survives { mut route, distance } => {
                route.truncate(STEPS_FOLLOWED);
                self.plan = route.into();
                self.record_progress(distance);
                // The solver is costly, so a bot that stays stuck asks it ever less often.
                if self.stalled_plans.is_power_of_two() {
                    self.ask_solver(state);
                }
            }
            Outlook::Doomed => {
                self.plan = vec![Action::Wait; HORIZON].into();
                self.ask_solver(state);
            }
        }
    }

    /// Returns the moves from a cell to the special ghost's track, or `u32::MAX` if it is cut off.
    fn distance_to_track(&self, state: &State, cell: Cell) -> u32 {
        let distances = self.track_distances.get_or_init(|| {
            let track = state.tape(state.special_ghost()).track();
            Distances::from_nearest(state.room(), track.iter().map(|frame| frame.pose.at))
        });
        distances.to(cell).unwrap_or(u32::MAX)
    }

    /// Notes that the latest plan ends `distance` moves from the track, and counts it as stalled
    /// unless that is the nearest yet.
    fn record_progress(&mut self, distance: u32) {
        if self.nearest.is_none_or(|nearest| distance < nearest) {
            self.nearest = Some(distance);
            self.stalled_plans = 0;
        } else {
            self.stalled_plans += 1;
        }
    }

    /// Replaces the plan with the solver's, if it finds one.
    fn ask_solver(&mut self, state: &State) {
        if let Solution::Solved { inputs, .. } = state.solve_within(SOLVER_BUDGET) {
            self.player = inputs.iter().find_map(|input| input.actor()).unwrap_or(self.player);
            self.plan = inputs.iter().map(|input| input.action()).collect();
        }
    }
}

/// An outlook as a sort key, of which the least is the best: a win in the fewest steps, then
/// survival the fewest moves from the special ghost's track, then death.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Wins { steps: usize },
    Survives { distance: u32 },
    Doomed,
}

impl Rank {
    fn of(outlook: &Outlook) -> Self {
        match *outlook {
            Outlook::Wins(ref route) => Self::Wins { steps: route.len() },
            Outlook::Survives { distance, .. } => Self::Survives { distance },
            Outlook::Doomed => Self::Doomed,
        }
    }
}
