//! What an officer's two buttons do. Each aims by itself, at the nearest thing in sight.

use super::{Breed, Controls, Doing, Event, State, officer::Weapon};
use crate::{
    engine::Vector,
    grid::{Area, Cell},
};

pub(crate) const FOAM_REACH: f32 = 2.8;
/// The pressure that a puff takes, and the steps between two.
const PUFF: (u32, u32) = (36, 10);
const STUN: u32 = 180;
const DOOR_REACH: f32 = 1.5;

impl State {
    /// Of the infected in sight whose edge is within reach.
    pub(crate) fn nearest_threat(&self, from: Vector, reach: f32) -> Option<Vector> {
        let near =
            self.infected.iter().filter(|one| one.at.is_within(reach + one.breed.radius(), from));
        let seen = near.map(|one| one.at).filter(|&at| self.open.sees(from, at));
        seen.min_by(|a, b| (*a - from).length().total_cmp(&(*b - from).length()))
    }

    pub(crate) fn source_in_reach(&self, from: Vector) -> Option<Vector> {
        self.sources
            .iter()
            .map(|source| source.at)
            .find(|at| at.is_within(FOAM_REACH, from) && self.open.sees(from, *at))
    }

    pub(crate) fn act(&mut self, index: usize, controls: Controls, events: &mut Vec<Event>) {
        let officer = &mut self.officers[index];
        let is_new = !std::mem::replace(&mut officer.was_using, controls.uses) && controls.uses;
        let (at, is_ready, foam) = (officer.at, officer.busy == 0, officer.foam);
        let (prop, weapon) = (officer.prop.map(|(prop, _)| prop.weapon().0), officer.weapon());
        let blow =
            prop.filter(|prop| controls.uses && self.nearest_threat(at, prop.reach).is_some());
        let foamed = foam
            .filter(|_| controls.uses)
            .and_then(|_| self.source_in_reach(at).or(self.nearest_threat(at, FOAM_REACH)));
        match (blow, foamed) {
            // With an enemy near, only a door that can be shut on it comes first.
            _ if is_new && self.work_door(at, blow.is_some() || foamed.is_some(), events) => {}
            _ if !is_ready => {}
            (Some(prop), _) => self.attack(index, prop, events),
            (_, Some(target)) if foam >= Some(PUFF.0) => self.spray(index, target, events),
            _ if controls.fire => self.attack(index, weapon, events),
            _ => {}
        }
    }

    fn work_door(&mut self, at: Vector, is_pressed: bool, events: &mut Vec<Event>) -> bool {
        let near = self
            .doors
            .iter()
            .filter(|door| door.strength > 0 && door.cell.middle().is_within(DOOR_REACH, at));
        let Some(cell) = near
            .map(|door| door.cell)
            .min_by(|a, b| (a.middle() - at).length().total_cmp(&(b.middle() - at).length()))
        else {
            return false;
        };
        let is_in_doorway =
            |at: Vector| (at.x - cell.middle().x).abs().max((at.y - cell.middle().y).abs()) < 0.81;
        let is_clear = !self
            .officers
            .iter()
            .map(|one| one.at)
            .chain(self.infected.iter().map(|one| one.at))
            .any(is_in_doorway);
        let is_open = self.open.contains(cell);
        let is_beyond = |threat: Vector| (threat - cell.middle()).dot(at - cell.middle()) < 0.0;
        let shuts_out =
            is_open && is_clear && self.nearest_threat(at, FOAM_REACH).is_some_and(is_beyond);
        let works = if is_pressed { shuts_out } else { is_clear || !is_open };
        if works {
            self.swing_door(cell, events);
        }
        works
    }

    pub(crate) fn swing_door(&mut self, cell: Cell, events: &mut Vec<Event>) {
        self.open.fill([Area::of(cell)], !self.open.contains(cell));
        events.push(Event::Door);
    }

    fn attack(&mut self, index: usize, weapon: Weapon, events: &mut Vec<Event>) {
        let from = self.officers[index].at;
        let target = self.nearest_threat(from, weapon.reach).filter(|&at| at != from);
        let officer = &mut self.officers[index];
        let way = target.map_or(officer.facing, |at| (at - from).with_length(1.0));
        (officer.facing, officer.busy, officer.rounds) =
            (way, weapon.pause, officer.rounds - weapon.cost);
        let is_in_path = |one: &&mut super::Infected| {
            let (along, radius) = ((one.at - from).dot(way), one.breed.radius());
            (-radius..weapon.reach + radius).contains(&along)
                && way.cross(one.at - from).abs() <= radius + weapon.spread * along.max(0.0)
                && self.open.sees(from, one.at)
        };
        let mut victims: Vec<_> = self.infected.iter_mut().filter(is_in_path).collect();
        victims.sort_by(|a, b| (a.at - from).length().total_cmp(&(b.at - from).length()));
        victims.truncate(weapon.victims);
        let stopped = victims
            .last()
            .filter(|_| victims.len() == weapon.victims)
            .map(|last| (last.at - from).length());
        let length = stopped.unwrap_or_else(|| self.open.sight(from, way, weapon.reach));
        events.push(Event::Attacked {
            from,
            to: from + way * length,
            spread: weapon.spread,
            is_shot: weapon.cost > 0,
        });
        if let (0, false, Some((_, blows))) = (weapon.cost, victims.is_empty(), &mut officer.prop) {
            *blows -= 1;
        }
        officer.prop.take_if(|&mut (_, blows)| blows == 0);
        for one in victims {
            (one.health, one.flash) = (one.health - weapon.damage, 5);
            one.at = self.open.walk(
                one.at,
                way * (weapon.push * [1.0, 1.0, 0.4, 0.03][one.breed as usize]).min(0.55),
            );
            one.doing = if one.doing == Doing::Idle { Doing::Hunting } else { one.doing };
            events.push(Event::Struck(one.at));
        }
    }

    fn spray(&mut self, index: usize, target: Vector, events: &mut Vec<Event>) {
        let officer = &mut self.officers[index];
        let (from, way) = (officer.at, (target - officer.at).with_length(1.0));
        (officer.busy, officer.foam) = (PUFF.1, officer.foam.map(|foam| foam - PUFF.0));
        events.push(Event::Sprayed { from, way });
        let is_covered = |at: Vector| {
            at.is_within(FOAM_REACH + 0.4, from)
                && (at - from).dot(way) >= 0.6 * (at - from).length()
                && self.open.sees(from, at)
        };
        let is_guarded = self.boss().is_some();
        for one in
            self.infected.iter_mut().filter(|one| one.breed != Breed::Boss && is_covered(one.at))
        {
            one.doing = Doing::Stunned(STUN);
        }
        for source in self
            .sources
            .iter_mut()
            .filter(|source| is_covered(source.at) && !(source.is_great && is_guarded))
        {
            source.fire -= 1;
        }
    }
}
