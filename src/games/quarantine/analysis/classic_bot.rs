//! The bot that `autoplay` uses on a floor with the classic rules. It fights what is near, dodges
//! attacks, and walks to its most urgent goal. Its games are promised to stay as they are, so
//! improvements belong in `bot`. Distances are in cells.
//!
//! An *officer* is a player's character, and the *infected* are the enemies. A *threat* is one of
//! them that is near and in sight. A *prop* is a classroom object to hit with, and *rounds* are
//! ammunition. A *source* is a burning light that spawns the infected until *foam* from an
//! extinguisher puts it out. Foam also stuns the infected. The *floor* here is the room's
//! free cells.

use super::footwork::{best_move, danger};
use crate::{
    games::quarantine::rules::{Controls, Infected, Officer, State, Thing},
    grid::{Cell, FlowField, Mask, Regions},
};

/// The steps from one choice of goals to the next.
const PLAN_INTERVAL: u32 = 10;
/// The health at or below which the bot fetches a first-aid kit.
const LOW_HEALTH: i32 = 55;
/// The rounds below which it fetches ammunition.
const LOW_ROUNDS: u32 = 12;

/// How far away it takes notice of the infected.
const AWARENESS: f32 = 10.0;
/// The farthest that it shoots, however far its gun reaches.
const MAX_FIRING_RANGE: f32 = 6.0;
/// How near it lets one of the infected come before it sprays foam.
const SPRAYING_RANGE: f32 = 1.6;

/// A player for one officer. It keeps its route from one step to the next.
#[derive(Default)]
pub(super) struct ClassicBot {
    /// The cells that it is heading for, of which any one will do.
    goals: Vec<Cell>,
    /// The way to the nearest of the goals.
    route: FlowField,
    /// The part of the floor that it can walk to, once that is known.
    reachable: Option<Reachable>,
}

/// The cells that can be walked to, with the floor for which they were found.
struct Reachable {
    /// The room's free cells. An edit during play changes them.
    floor: Mask,
    cells: Mask,
}

impl ClassicBot {
    /// Returns the keys to hold in this step for the officer at `index`.
    pub fn choose(&mut self, state: &State, index: usize) -> Controls {
        let Some(officer) = state.officers.get(index).filter(|officer| officer.is_standing())
        else {
            return Controls::NONE;
        };
        self.plan(state, officer);
        let cell = Cell::containing(officer.at);
        let waypoint = self.route.next_cell(cell).unwrap_or(cell).centre();
        let threats: Vec<&Infected> = state
            .infected
            .iter()
            .filter(|infected| {
                infected.at.is_within(AWARENESS, officer.at)
                    && state.open.has_line_of_sight(officer.at, infected.at)
            })
            .collect();
        let firing_range = officer.weapon().reach.min(MAX_FIRING_RANGE);
        let danger_at = |at| threats.iter().map(|threat| danger(threat, at)).sum();
        Controls {
            fire: state.nearest_threat(officer.at, firing_range).is_some(),
            uses: should_spray(state, officer, &threats) || can_hit_with_prop(state, officer),
            ..best_move(state, officer.at, waypoint, danger_at)
        }
    }

    /// Chooses goals if it is time to, and finds the way to them if they have changed.
    fn plan(&mut self, state: &State, officer: &Officer) {
        let floor = state.level.layout.room.floor();
        if self.reachable.as_ref().is_some_and(|known| known.floor != *floor) {
            self.reachable = None;
        }
        let reachable = self.reachable.get_or_insert_with(|| Reachable {
            floor: floor.clone(),
            cells: Regions::new(floor).containing(Cell::containing(officer.at)),
        });
        if !state.ticks.is_multiple_of(PLAN_INTERVAL) {
            return;
        }
        let goals = most_urgent_goals(state, officer, &reachable.cells);
        if goals != self.goals {
            // The floor is passed as both masks, with a penalty of 0, since no cell costs the bot
            // more than another.
            self.route = FlowField::new(floor, floor, 0, goals.iter().map(|&cell| (cell, 0)));
            self.goals = goals;
        }
    }
}

/// Returns the cells of the first task that can be reached: a supply that the officer needs, then
/// the sources and survivors, then the bosses, and then the exits.
fn most_urgent_goals(state: &State, officer: &Officer, reachable: &Mask) -> Vec<Cell> {
    let mut tasks = Vec::new();
    if officer.health <= LOW_HEALTH {
        tasks.push(supplies_of(state, &Thing::Kit));
    }
    if officer.rounds < LOW_ROUNDS {
        tasks.push(supplies_of(state, &Thing::Ammunition));
    }
    if officer.foam.is_none() && !state.sources.is_empty() {
        tasks.push(supplies_of(state, &Thing::Extinguisher));
    }

    let is_boss_alive = state.boss().is_some();
    let sources = state
        .sources
        .iter()
        .filter(|source| officer.foam.is_some() && !(source.is_great && is_boss_alive))
        .map(|source| source.at);
    let survivors = state.waiting.iter().map(|survivor| survivor.at);
    tasks.push(sources.chain(survivors).map(Cell::containing).collect());

    let bosses = state.infected.iter().filter(|infected| infected.is_boss());
    tasks.push(bosses.map(|boss| Cell::containing(boss.at)).collect());
    tasks.push(state.level.layout.cells_with(|thing| *thing == Thing::Exit).collect());

    tasks
        .into_iter()
        .find(|cells| cells.iter().any(|&cell| reachable.contains(cell)))
        .unwrap_or_default()
}

/// Returns the cells where a kind of supply is still lying.
fn supplies_of(state: &State, wanted: &Thing) -> Vec<Cell> {
    let layout = &state.level.layout;
    state.supplies.iter().copied().filter(|&cell| layout.get(cell) == Some(wanted)).collect()
}

/// Returns whether the officer has foam, and a source to put out or a close threat to stun.
fn should_spray(state: &State, officer: &Officer, threats: &[&Infected]) -> bool {
    if officer.foam.is_none() {
        return false;
    }
    // A source may resist foam while a boss lives, so the bot sprays none meanwhile.
    let can_put_out = state.source_in_reach(officer.at).is_some() && state.boss().is_none();
    let can_stun = threats.iter().any(|threat| {
        !threat.is_boss() && !threat.is_stunned() && threat.at.is_within(SPRAYING_RANGE, officer.at)
    });
    can_put_out || can_stun
}

/// Returns whether the officer has a prop, and a threat within its reach.
fn can_hit_with_prop(state: &State, officer: &Officer) -> bool {
    officer.prop_weapon().is_some_and(|prop| state.nearest_threat(officer.at, prop.reach).is_some())
}
