//! A bot that plays an officer with a player's keys, a player's view and some of a player's delay.
//! Distances are in cells.
//!
//! An *officer* is a player's character, and the *infected* are the enemies. A *threat* is one of
//! them that is near and in sight; in the dark its eyes give it away. A *prop* is a classroom
//! object to hit with, and *rounds* are ammunition. A *source* is a burning light that spawns the
//! infected until *foam* from an extinguisher puts it out.

use super::{
    footwork::{best_move, danger},
    route::Route,
    tactics::Tactics,
};
use crate::{
    engine::{Rng, Vector},
    games::quarantine::rules::{Action, Activity, Breed, Controls, Infected, Officer, State},
    grid::Cell,
};

/// How far away it takes notice of the infected.
const AWARENESS: f32 = 10.0;
/// The most threats that it keeps in mind. They are the nearest.
const MAX_THREATS: usize = 12;
/// The farthest that it shoots, however far its gun reaches.
const MAX_FIRING_RANGE: f32 = 6.0;
/// How near it goes to a boss while it has rounds, as a share of its firing range.
const STANDOFF_SHARE: f32 = 0.9;
/// The rounds above which it shoots even at what it could beat with a prop.
const PLENTY_OF_ROUNDS: u32 = 30;
/// How near a threat must be to count towards a crowd, or as attacking a survivor.
const CROWDING_RANGE: f32 = 2.4;
/// The number of threats that make a crowd.
const CROWD: usize = 2;
/// A threat that is resting counts as harmless while it has at least this many steps of rest left.
const SAFE_REST_STEPS: u32 = 24;
/// How far behind a door a pursuer must be for the door to be left open.
const PURSUIT_RANGE: f32 = 7.0;

/// A player for one officer.
pub(super) struct Bot {
    tactics: Tactics,
    /// The generator of its delays.
    rng: Rng,
    route: Route,
    /// The threats as it last saw them, nearest first.
    threats: Vec<Infected>,
    /// The steps until it looks again.
    steps_to_glance: u32,
    /// Whether it saw something worth firing at, when it last looked.
    has_target: bool,
    /// The steps since it last had a target, or since it began.
    steps_without_target: u32,
    /// Whether it held the use key in the step before.
    was_using: bool,
}

impl Bot {
    /// Returns a bot whose delays are drawn from a seed.
    pub fn new(tactics: Tactics, seed: u64) -> Self {
        Self {
            tactics,
            rng: Rng::new(seed),
            route: Route::default(),
            threats: Vec::new(),
            steps_to_glance: 0,
            has_target: false,
            steps_without_target: 0,
            was_using: false,
        }
    }

    /// Returns the keys to hold in this step for the officer at `index`.
    pub fn choose(&mut self, state: &State, index: usize) -> Controls {
        let Some(officer) = state.officers.get(index).filter(|officer| officer.is_standing())
        else {
            return Controls::NONE;
        };
        if self.steps_to_glance == 0 {
            self.glance(state, officer);
        }
        self.steps_to_glance = self.steps_to_glance.saturating_sub(1);
        self.steps_without_target =
            if self.has_target { 0 } else { self.steps_without_target.saturating_add(1) };

        let uses = self.wants_to_use(state, officer);
        self.was_using = uses;
        let danger_at = |at| {
            let alert = self.threats.iter().filter(|threat| !is_resting(threat));
            self.tactics.caution * alert.map(|threat| danger(threat, at)).sum::<f32>()
        };
        Controls {
            fire: self.steps_without_target <= self.tactics.trigger_steps,
            uses,
            ..best_move(state, officer.at, self.waypoint(state, officer), danger_at)
        }
    }

    /// Looks round, and thinks again about where to go and whether to fire.
    fn glance(&mut self, state: &State, officer: &Officer) {
        let at = officer.at;
        let least = self.tactics.glance_steps;
        self.steps_to_glance = least + self.rng.below(least as usize + 1) as u32;
        let in_sight = state.infected.iter().filter(|infected| {
            infected.at.is_within(AWARENESS, at)
                && !state.is_hidden(infected.at)
                && state.open.has_line_of_sight(at, infected.at)
        });
        self.threats = in_sight.copied().collect();
        self.threats.sort_by(|a, b| (a.at - at).length().total_cmp(&(b.at - at).length()));
        self.threats.truncate(MAX_THREATS);
        self.route.plan(state, officer, &self.tactics);
        let target = state.nearest_threat(at, firing_range(officer));
        self.has_target = target.is_some_and(|at| self.is_worth_firing_at(state, officer, at));
    }

    /// Returns whether to fire at the threat in a position. While it has a prop, it saves its
    /// rounds for what is too quick or too many for that, or is about to kill somebody.
    fn is_worth_firing_at(&self, state: &State, officer: &Officer, target: Vector) -> bool {
        let is_saving_rounds = self.tactics.uses_props
            && officer.prop.is_some()
            && officer.weapon().is_gun()
            && officer.rounds <= PLENTY_OF_ROUNDS;
        let is_urgent = |threat: &Infected| {
            threat.at == target && matches!(threat.breed, Breed::Runner | Breed::Boss)
        };
        !is_saving_rounds
            || self.threats.iter().any(is_urgent)
            || self.crowding(officer.at).count() > CROWD
            || state.waiting.iter().any(|survivor| survivor.at.is_within(CROWDING_RANGE, target))
    }

    /// Returns the threats that are close to a position, and not stunned.
    fn crowding(&self, at: Vector) -> impl Iterator<Item = &Infected> {
        self.threats
            .iter()
            .filter(move |it| !it.is_stunned() && it.at.is_within(CROWDING_RANGE, at))
    }

    /// Returns the point to walk towards. It stays where it is to put out a source, or to shoot at
    /// a boss.
    fn waypoint(&self, state: &State, officer: &Officer) -> Vector {
        let at = officer.at;
        let next = self.route.waypoint(at);
        let is_spraying = officer.foam.is_some() && can_put_out(state, at);
        let standoff = firing_range(officer) * STANDOFF_SHARE;
        let is_closing_on_boss = self.threats.iter().any(|threat| {
            threat.is_boss()
                && threat.at.is_within(standoff, at)
                && self.route.leads_to(Cell::containing(threat.at))
        });
        if is_spraying || (is_closing_on_boss && officer.weapon().is_gun()) { at } else { next }
    }

    /// Returns whether to hold the use key, given what it would do.
    fn wants_to_use(&self, state: &State, officer: &Officer) -> bool {
        let at = officer.at;
        match state.use_on_offer(officer) {
            Some(Action::ShutDoor(door)) => {
                // Only a new press works a door.
                self.tactics.shuts_doors && !self.was_using && self.is_pursued(state, at, door)
            }
            Some(Action::Attack(prop)) => {
                let is_in_reach =
                    |threat: &Infected| threat.at.is_within(prop.reach + threat.breed.radius(), at);
                self.tactics.uses_props && self.threats.iter().any(is_in_reach)
            }
            Some(Action::PutOut(_)) => can_put_out(state, at) || self.is_on_a_source(state, at),
            Some(Action::Stun(_)) => {
                let is_crowded = self.crowding(at).count() >= CROWD
                    || self.crowding(at).any(|threat| threat.breed == Breed::Brute);
                self.tactics.stuns && is_crowded
            }
            Some(Action::OpenDoor(_)) | None => false,
        }
    }

    /// Returns whether it has walked right up to a source that it is heading for. It must, when
    /// from farther off the foam would be aimed at a great source that resists it.
    fn is_on_a_source(&self, state: &State, at: Vector) -> bool {
        let cell = Cell::containing(at);
        self.route.leads_to(cell) && state.sources.iter().any(|it| Cell::containing(it.at) == cell)
    }

    /// Returns whether it is walking away from a door, with a hunter not far behind that. It can
    /// hear one that it cannot see.
    fn is_pursued(&self, state: &State, at: Vector, door: Cell) -> bool {
        let middle = door.centre();
        self.route.leaves_behind(at, door)
            && state.infected.iter().any(|infected| {
                infected.activity != Activity::Idle
                    && infected.at.is_within(PURSUIT_RANGE, middle)
                    && self.route.leaves_behind(middle, Cell::containing(infected.at))
                    && (infected.at - middle).dot(at - middle) < 0.0
            })
    }
}

/// Returns how far away an officer attacks with the fire key.
fn firing_range(officer: &Officer) -> f32 {
    officer.weapon().reach.min(MAX_FIRING_RANGE)
}

/// Returns whether foam from a position would be aimed at a source that does not resist it.
fn can_put_out(state: &State, from: Vector) -> bool {
    state.source_in_reach(from).is_some_and(|at| {
        state.sources.iter().any(|source| source.at == at && !state.is_guarded(source))
    })
}

/// Returns whether a threat has just attacked, so that there is time to step in and hit it.
fn is_resting(threat: &Infected) -> bool {
    matches!(threat.activity, Activity::Recovering(SAFE_REST_STEPS..))
}
