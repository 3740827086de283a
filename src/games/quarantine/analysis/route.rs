//! Where a bot goes next, and the way there. It knows only the rooms that have been opened.
//!
//! An *officer* is a player's character. A *source* is a burning light that spawns enemies until
//! foam from an extinguisher puts it out. A *prop* is a classroom object to hit with, and *rounds*
//! are ammunition.

use super::tactics::Tactics;
use crate::{
    engine::Vector,
    games::quarantine::rules::{Officer, Role, State, Thing},
    grid::{Area, Cell, FlowField, Mask},
};

/// The cells that are added to the way to a supply or a source, so that a survivor who is about as
/// near comes first.
const ERRAND_COST: u32 = 6;
/// The rounds below which a fight with a boss is broken off to fetch supplies.
const LAST_ROUNDS: u32 = 4;

/// A cell to walk to, with the cells that are added to the way there.
type Goal = (Cell, u32);

/// The way to the nearest of some goals.
#[derive(Default)]
pub(super) struct Route {
    goals: Vec<Goal>,
    /// The cells that were known when the way was found.
    discovered: Mask,
    field: FlowField,
}

impl Route {
    /// Chooses goals, and finds the way to them if anything has changed.
    pub fn plan(&mut self, state: &State, officer: &Officer, tactics: &Tactics) {
        let goals = most_urgent_goals(state, officer, tactics);
        if goals == self.goals && state.discovered == self.discovered {
            return;
        }
        let mut known = state.discovered.clone();
        known.fill(goals.iter().map(|&(cell, _)| Area::from_cell(cell)), true);
        // A door that is shut costs no more than any other cell.
        self.field = FlowField::new(&known, &known, 0, goals.iter().copied());
        self.goals = goals;
        self.discovered = state.discovered.clone();
    }

    /// Returns the next point to walk to from a position.
    pub fn waypoint(&self, from: Vector) -> Vector {
        let cell = Cell::containing(from);
        self.field.next_cell(cell).unwrap_or(cell).centre()
    }

    /// Returns whether a cell is one of the goals.
    pub fn leads_to(&self, cell: Cell) -> bool {
        self.goals.iter().any(|&(goal, _)| goal == cell)
    }

    /// Returns whether the way from a position leads away from a cell.
    pub fn leaves_behind(&self, from: Vector, cell: Cell) -> bool {
        self.field.cost(cell) > self.field.cost(Cell::containing(from))
    }
}

/// Returns the goals of the first task that has any: a kit that is badly needed, then the work in
/// the known rooms, then a boss that guards a source, and then the exit or the unopened doors.
fn most_urgent_goals(state: &State, officer: &Officer, tactics: &Tactics) -> Vec<Goal> {
    let is_hurt = officer.health <= tactics.low_health && !state.is_cleared();
    let kits = supplies(state, |thing| is_hurt && *thing == Thing::Kit).map(|cell| (cell, 0));

    let is_in_a_fight = is_boss_in_the_way(state);
    let bosses = state.infected.iter().filter(|it| is_in_a_fight && it.is_boss());
    let exits = state.exits.iter().filter(|_| state.is_cleared());
    let goal_at = |at: Vector| (Cell::containing(at), 0);

    let tasks: [Vec<Goal>; 4] = [
        kits.collect(),
        work(state, officer, tactics),
        bosses.map(|boss| goal_at(boss.at)).collect(),
        exits.copied().map(goal_at).collect(),
    ];
    for mut goals in tasks {
        goals.retain(|&(cell, _)| state.discovered.contains(cell));
        if !goals.is_empty() {
            return goals;
        }
    }
    state.unexplored_doors().map(|door| (door, 0)).collect()
}

/// Returns whether a boss that has been found must be beaten before a source can be put out.
fn is_boss_in_the_way(state: &State) -> bool {
    state.sources.iter().any(|source| state.is_guarded(source))
        && state.infected.iter().any(|it| it.is_boss() && !state.is_hidden(it.at))
}

/// Returns the survivors and, until the floor is cleared, the sources that the officer can put out
/// and the supplies that they want. What can wait is left until a boss is beaten.
fn work(state: &State, officer: &Officer, tactics: &Tactics) -> Vec<Goal> {
    let is_in_a_fight = is_boss_in_the_way(state);
    let survivors = state.waiting.iter().filter(|it| !is_in_a_fight || it.role != Role::Dog);
    let mut goals: Vec<Goal> = survivors.map(|it| (Cell::containing(it.at), 0)).collect();
    if state.is_cleared() {
        return goals;
    }
    let sources = state.sources.iter().filter(|it| officer.foam.is_some() && !state.is_guarded(it));
    let wanted = supplies(state, |thing| match thing {
        _ if is_in_a_fight && officer.rounds >= LAST_ROUNDS => false,
        Thing::Ammunition => officer.rounds < tactics.low_rounds,
        Thing::Prop(_) => tactics.uses_props && officer.prop.is_none(),
        _ => false,
    });
    let errands = sources.map(|source| Cell::containing(source.at)).chain(wanted);
    goals.extend(errands.map(|cell| (cell, ERRAND_COST)));
    if officer.foam.is_none() {
        goals.extend(ways_to_an_extinguisher(state).into_iter().map(|cell| (cell, 0)));
    }
    goals
}

/// Returns the cells of the known extinguishers. If there are none and a source burns, it returns
/// the doors behind which one may be.
fn ways_to_an_extinguisher(state: &State) -> Vec<Cell> {
    let extinguishers = supplies(state, |thing| *thing == Thing::Extinguisher);
    let known: Vec<Cell> = extinguishers.filter(|&cell| state.discovered.contains(cell)).collect();
    if known.is_empty() && !state.sources.is_empty() {
        state.unexplored_doors().collect()
    } else {
        known
    }
}

/// Returns the cells of the supplies that are still lying, and pass a test.
fn supplies(state: &State, is_wanted: impl Fn(&Thing) -> bool) -> impl Iterator<Item = Cell> {
    let layout = &state.level.layout;
    state.supplies.iter().copied().filter(move |&cell| layout.get(cell).is_some_and(&is_wanted))
}
