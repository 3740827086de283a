//! What an officer's fire and use keys do. Each aims by itself, at the nearest target in sight.
//!
//! An *officer* is a player's character, and an `index` is into `State::officers` unless it says
//! otherwise. The *infected* are the enemies. A *source* is a burning light that spawns them until
//! foam puts it out. *Foam* comes from an extinguisher in *puffs*, each of which uses some of its
//! *pressure*. A *prop* is a classroom object to hit with, and *rounds* are ammunition.

use super::{Activity, Controls, Event, Infected, State, weapon::Weapon};
use crate::{engine::Vector, grid::Cell};

/// How far away a target for foam may be, in cells.
const FOAM_REACH: f32 = 2.8;
/// How far a puff of foam carries beyond that, in cells.
const FOAM_OVERSHOOT: f32 = 0.4;
/// The cosine of the angle between a puff's direction and its edge.
const FOAM_CONE_COSINE: f32 = 0.6;
/// The pressure that a puff takes, out of `Officer::MAX_FOAM`.
const PUFF_PRESSURE: u32 = 36;
/// The steps from one puff to the next.
const PUFF_COOLDOWN: u32 = 10;
/// The steps for which foam stuns the infected.
const FOAM_STUN_STEPS: u32 = 180;
/// The steps for which a hit shows on one of the infected.
const FLASH_STEPS: u32 = 5;
/// The farthest that one hit pushes its victim, in cells.
const MAX_KNOCKBACK: f32 = 0.55;

/// What an officer does with their hands in one step.
enum Action {
    /// They open or shut the door in this cell.
    SwingDoor(Cell),
    Attack(Weapon),
    /// They spray foam towards a position.
    Spray(Vector),
}

impl State {
    /// Returns the position of the nearest of the infected that is in sight of `from`, and whose
    /// body comes within `reach` cells of it.
    pub fn nearest_threat(&self, from: Vector, reach: f32) -> Option<Vector> {
        self.infected
            .iter()
            .filter(|infected| infected.at.is_within(reach + infected.breed.radius(), from))
            .map(|infected| infected.at)
            .filter(|&at| self.open.has_line_of_sight(from, at))
            .min_by(|a, b| (*a - from).length().total_cmp(&(*b - from).length()))
    }

    /// Returns the position of the first source that is in sight and within reach of foam.
    pub fn source_in_reach(&self, from: Vector) -> Option<Vector> {
        self.sources
            .iter()
            .map(|source| source.at)
            .find(|&at| at.is_within(FOAM_REACH, from) && self.open.has_line_of_sight(from, at))
    }

    /// Carries out what an officer's fire and use keys ask for.
    pub(super) fn act(&mut self, index: usize, controls: Controls, events: &mut Vec<Event>) {
        let action = self.choose_action(index, controls);
        self.officers[index].was_using = controls.uses;
        match action {
            Some(Action::SwingDoor(door)) => self.swing_door(door, events),
            Some(Action::Attack(weapon)) => self.attack(index, weapon, events),
            Some(Action::Spray(target)) => self.spray(index, target, events),
            None => {}
        }
    }

    /// Returns the action that an officer's keys ask for, if any is possible. The use key tries a
    /// door, then a prop, then the extinguisher. Failing those, the fire key attacks.
    fn choose_action(&self, index: usize, controls: Controls) -> Option<Action> {
        let officer = &self.officers[index];
        let at = officer.at;
        let prop = officer
            .prop_weapon()
            .filter(|prop| controls.uses && self.nearest_threat(at, prop.reach).is_some());
        let foam_target = if controls.uses && officer.foam.is_some() {
            self.source_in_reach(at).or_else(|| self.nearest_threat(at, FOAM_REACH))
        } else {
            None
        };

        let is_new_press = controls.uses && !officer.was_using;
        if is_new_press && let Some(door) = self.usable_door(at) {
            // With a target near, the door is chosen only if shutting it keeps an enemy out.
            let has_target = prop.is_some() || foam_target.is_some();
            let threat = self.nearest_threat(at, FOAM_REACH);
            if !has_target || threat.is_some_and(|threat| self.would_shut_out(door, at, threat)) {
                return Some(Action::SwingDoor(door));
            }
        }
        if officer.cooldown > 0 {
            None
        } else if let Some(prop) = prop {
            Some(Action::Attack(prop))
        } else if let Some(target) = foam_target
            && officer.foam.is_some_and(|pressure| pressure >= PUFF_PRESSURE)
        {
            Some(Action::Spray(target))
        } else if controls.fire {
            Some(Action::Attack(officer.weapon()))
        } else {
            None
        }
    }

    /// Attacks towards the nearest threat, or straight ahead if there is none.
    fn attack(&mut self, index: usize, weapon: Weapon, events: &mut Vec<Event>) {
        let from = self.officers[index].at;
        let direction = match self.nearest_threat(from, weapon.reach) {
            Some(target) if target != from => (target - from).with_length(1.0),
            _ => self.officers[index].facing,
        };
        let victims = self.victims(from, direction, weapon);

        let officer = &mut self.officers[index];
        officer.facing = direction;
        officer.cooldown = weapon.cooldown;
        officer.rounds -= weapon.cost;
        if !weapon.is_gun() && !victims.is_empty() {
            officer.wear_prop();
        }

        // The attack stops in the last victim that it can hit, or else at a wall or its reach.
        let length = match victims.last() {
            Some(&last) if victims.len() == weapon.max_victims => {
                (self.infected[last].at - from).length()
            }
            _ => self.open.sight_distance(from, direction, weapon.reach),
        };
        let to = from + direction * length;
        events.push(Event::Attacked { from, to, spread: weapon.spread, is_shot: weapon.is_gun() });
        for victim in victims {
            self.hit_infected(victim, direction, weapon, events);
        }
    }

    /// Returns the indices of the infected that an attack hits, nearest first. It goes along the
    /// unit vector `direction`.
    fn victims(&self, from: Vector, direction: Vector, weapon: Weapon) -> Vec<usize> {
        let is_in_path = |infected: &Infected| {
            let offset = infected.at - from;
            let along = offset.dot(direction);
            let radius = infected.breed.radius();
            (-radius..weapon.reach + radius).contains(&along)
                && direction.cross(offset).abs() <= radius + weapon.spread * along.max(0.0)
                && self.open.has_line_of_sight(from, infected.at)
        };
        let distance = |index: usize| (self.infected[index].at - from).length();
        let mut victims: Vec<usize> =
            (0..self.infected.len()).filter(|&index| is_in_path(&self.infected[index])).collect();
        victims.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        victims.truncate(weapon.max_victims);
        victims
    }

    /// Wounds the one at `index` in `State::infected`, pushes it along `direction`, and rouses it
    /// if it was idle.
    fn hit_infected(
        &mut self,
        index: usize,
        direction: Vector,
        weapon: Weapon,
        events: &mut Vec<Event>,
    ) {
        let victim = &mut self.infected[index];
        victim.health -= weapon.damage;
        victim.flash = FLASH_STEPS;
        let knockback = (weapon.knockback * victim.breed.knockback_share()).min(MAX_KNOCKBACK);
        victim.at = self.open.walk(victim.at, direction * knockback);
        if victim.activity == Activity::Idle {
            victim.activity = Activity::Hunting;
        }
        events.push(Event::Struck(victim.at));
    }

    /// Sprays a puff of foam towards `target`. Within its cone it stuns all of the infected but
    /// bosses, and counts towards putting out each source.
    fn spray(&mut self, index: usize, target: Vector, events: &mut Vec<Event>) {
        let officer = &mut self.officers[index];
        let from = officer.at;
        let direction = (target - from).with_length(1.0);
        officer.cooldown = PUFF_COOLDOWN;
        officer.foam = officer.foam.map(|pressure| pressure - PUFF_PRESSURE);
        events.push(Event::Sprayed { from, way: direction });

        let is_covered = |at: Vector| {
            at.is_within(FOAM_REACH + FOAM_OVERSHOOT, from)
                && (at - from).dot(direction) >= FOAM_CONE_COSINE * (at - from).length()
                && self.open.has_line_of_sight(from, at)
        };
        let is_boss_alive = self.boss().is_some();
        for infected in &mut self.infected {
            if !infected.is_boss() && is_covered(infected.at) {
                infected.activity = Activity::Stunned(FOAM_STUN_STEPS);
            }
        }
        for source in &mut self.sources {
            // A great source resists foam while a boss lives.
            let is_guarded = source.is_great && is_boss_alive;
            if !is_guarded && is_covered(source.at) {
                source.puffs_left -= 1;
            }
        }
    }
}
