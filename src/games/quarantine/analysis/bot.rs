//! An officer who uses the same keys as a player: it fights what is near, dodges what is wound up, and runs its errands.

use crate::{
    engine::Vector,
    games::quarantine::rules::{Breed, Controls, Doing, Infected, Officer, State, Thing},
    grid::{Cell, Mask, Regions, Scent},
};

#[derive(Default)]
pub(crate) struct Bot {
    /// The goals, and the way to them.
    errand: (Vec<Cell>, Scent),
    /// A floor, and the part of it that can be walked to.
    reached: Option<(Mask, Mask)>,
}

fn goals(state: &State, own: &Officer, reached: &Mask) -> Vec<Cell> {
    let lying = |wanted: Thing| {
        state
            .supplies
            .iter()
            .copied()
            .filter(|&cell| state.level.layout.get(cell) == Some(&wanted))
            .collect::<Vec<_>>()
    };
    let bosses: Vec<Cell> = state
        .infected
        .iter()
        .filter(|one| one.breed == Breed::Boss)
        .map(|one| Cell::under(one.at))
        .collect();
    let sources = state
        .sources
        .iter()
        .filter(|source| own.foam.is_some() && (!source.is_great || bosses.is_empty()))
        .map(|source| source.at);
    let needs = [
        (own.health <= 55, Thing::Kit),
        (own.rounds < 12, Thing::Ammunition),
        (own.foam.is_none() && !state.sources.is_empty(), Thing::Extinguisher),
    ];
    let needed =
        needs.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, thing)| lying(thing));
    let work =
        sources.chain(state.waiting.iter().map(|survivor| survivor.at)).map(Cell::under).collect();
    let exits = state.level.layout.cells_with(|thing| *thing == Thing::Exit).collect();
    needed
        .chain([work, bosses, exits])
        .find(|cells: &Vec<Cell>| cells.iter().any(|&cell| reached.contains(cell)))
        .unwrap_or_default()
}

/// How deep a place is within what one of the infected can do next.
fn danger(one: &Infected, at: Vector) -> f32 {
    let (offset, reach) = (at - one.at, one.breed.reach());
    match one.doing {
        Doing::Stunned(20..) | Doing::Idle => 0.0,
        Doing::Aiming(_) | Doing::Charging(_) if offset.dot(one.facing) > -1.0 => {
            (2.2 - one.facing.cross(offset).abs()).max(0.0) * 3.0
        }
        Doing::WindingUp(_) => (reach + 0.5 - offset.length()).max(0.0) * 3.0,
        _ => (reach + 0.15 - offset.length()).max(0.0),
    }
}

impl Bot {
    pub fn choose(&mut self, state: &State, index: usize) -> Controls {
        let Some(own) = state.officers.get(index).filter(|own| own.is_up()) else {
            return Controls::NONE;
        };
        let floor = state.level.layout.room.floor();
        self.reached.take_if(|(known, _)| known != floor);
        let (_, reached) = self.reached.get_or_insert_with(|| {
            (floor.clone(), Regions::of(floor).containing(Cell::under(own.at)))
        });
        if state.ticks.is_multiple_of(10)
            && let goals = goals(state, own, reached)
            && goals != self.errand.0
        {
            self.errand = (
                goals.clone(),
                Scent::new(floor, floor, 0, goals.into_iter().map(|cell| (cell, 0))),
            );
        }
        let (cell, weapon) = (Cell::under(own.at), own.weapon());
        let waypoint = self.errand.1.next(cell).unwrap_or(cell).middle();
        let near: Vec<&Infected> = state
            .infected
            .iter()
            .filter(|one| one.at.is_within(10.0, own.at) && state.open.sees(own.at, one.at))
            .collect();
        let cost = |controls: &Controls| {
            let ahead = floor.walk(own.at, controls.way() * 0.25);
            4.0 * near.iter().map(|one| danger(one, ahead)).sum::<f32>()
                + (waypoint - ahead).length()
        };
        let moves = [0, -1, 1]
            .into_iter()
            .flat_map(|x| [0, -1, 1].map(|y| Controls { x, y, ..Controls::NONE }))
            .map(|controls| (cost(&controls), controls));
        let way = moves
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Controls::NONE, |(_, controls)| controls);
        let douses =
            own.foam.is_some() && state.source_in_reach(own.at).is_some() && state.boss().is_none();
        let is_crowded = own.foam.is_some()
            && near.iter().any(|one| {
                one.breed != Breed::Boss
                    && one.at.is_within(1.6, own.at)
                    && !matches!(one.doing, Doing::Stunned(_))
            });
        let swings = own
            .prop
            .is_some_and(|(prop, _)| state.nearest_threat(own.at, prop.weapon().0.reach).is_some());
        Controls {
            fire: state.nearest_threat(own.at, weapon.reach.min(6.0)).is_some(),
            uses: douses || is_crowded || swings,
            ..way
        }
    }
}
