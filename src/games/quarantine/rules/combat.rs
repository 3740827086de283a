//! What an officer's fire and use keys do. Each aims by itself, at the nearest target in sight.
//!
//! An *officer* is a player's character, and an `index` is into `State::officers` unless it says
//! otherwise. The *infected* are the enemies. A *source* is a burning light that spawns them until
//! foam puts it out. *Foam* comes from an extinguisher in *puffs*, each of which uses some of its
//! *pressure*. A *prop* is a classroom object to hit with, and *rounds* are ammunition.

use super::{Activity, Controls, Event, Infected, Officer, State, weapon::Weapon};
use crate::{engine::Vector, grid::Cell};

/// How far away a target for foam may be, in cells.
const FOAM_REACH: f32 = 2.8;
/// How far a puff of foam carries beyond that, in cells.
const FOAM_OVERSHOOT: f32 = 0.4;
/// The cosine of the angle between a puff's direction and its edge.
const FOAM_CONE_COSINE: f32 = 0.6;
/// The pressure that a puff at a source takes, out of `Officer::MAX_FOAM`.
const PUFF_PRESSURE: u32 = 36;
/// The steps from one puff to the next.
const PUFF_COOLDOWN: u32 = 10;
/// The steps for which a shot is heard from afar.
const ECHO_STEPS: u32 = 20;
/// The steps, beyond a weapon's cooldown, for which an officer keeps their torch on its target.
const AIM_STEPS: u32 = 30;
/// The steps for which a hit shows on one of the infected.
const FLASH_STEPS: u32 = 5;
/// The farthest that one hit pushes its victim, in cells.
const MAX_KNOCKBACK: f32 = 0.55;

/// What an officer does with their hands in one step.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// They open the door in this cell.
    OpenDoor(Cell),
    /// They shut the door in this cell.
    ShutDoor(Cell),
    Attack(Weapon),
    /// They spray foam at the source in this position.
    PutOut(Vector),
    /// They spray foam at the enemy in this position.
    Stun(Vector),
}

impl State {
    /// Returns the position of the nearest of the infected that is visible and in sight of `from`,
    /// and whose body comes within `reach` cells of it.
    pub fn nearest_threat(&self, from: Vector, reach: f32) -> Option<Vector> {
        self.nearest_threat_where(from, reach, |_| true)
    }

    /// Returns the same as [`Self::nearest_threat`], among those that pass a test.
    fn nearest_threat_where(
        &self,
        from: Vector,
        reach: f32,
        is_wanted: fn(&Infected) -> bool,
    ) -> Option<Vector> {
        self.infected
            .iter()
            .filter(|infected| infected.at.is_within(reach + infected.breed.radius(), from))
            .filter(|infected| is_wanted(infected) && self.is_visible(infected))
            .map(|infected| infected.at)
            .filter(|&at| self.open.has_line_of_sight(from, at))
            .min_by(|a, b| (*a - from).length().total_cmp(&(*b - from).length()))
    }

    /// Returns the position of the first source that is in sight and within reach of foam. In a
    /// blackout, one that resists foam is passed over.
    pub fn source_in_reach(&self, from: Vector) -> Option<Vector> {
        self.sources
            .iter()
            .filter(|source| source.at.is_within(FOAM_REACH, from))
            .filter(|source| !(self.is_blackout() && self.is_guarded(source)))
            .map(|source| source.at)
            .find(|&at| self.open.has_line_of_sight(from, at))
    }

    /// Returns what a new press of an officer's use key would do, once their hands are free.
    pub fn use_on_offer(&self, officer: &Officer) -> Option<Action> {
        self.choose_use(officer, true)
    }

    /// Carries out what an officer's fire and use keys ask for.
    pub(super) fn act(&mut self, index: usize, controls: Controls, events: &mut Vec<Event>) {
        let action = self.choose_action(&self.officers[index], controls);
        self.officers[index].was_using = controls.uses;
        match action {
            Some(Action::OpenDoor(door)) => self.open_door(door, events),
            Some(Action::ShutDoor(door)) => self.shut_door(door, events),
            Some(Action::Attack(weapon)) => self.attack(index, weapon, events),
            Some(puff @ (Action::PutOut(target) | Action::Stun(target))) => {
                self.spray(index, target, self.pressure_for(puff), events);
            }
            None => {}
        }
    }

    /// Returns the action that an officer's keys ask for, if any is possible. The use key comes
    /// before the fire key, and only a door can be worked while they recover from an attack.
    fn choose_action(&self, officer: &Officer, controls: Controls) -> Option<Action> {
        let used = if controls.uses { self.choose_use(officer, !officer.was_using) } else { None };
        match used {
            Some(Action::OpenDoor(_) | Action::ShutDoor(_)) => used,
            _ if officer.cooldown > 0 => None,
            Some(_) => used,
            None => controls.fire.then(|| Action::Attack(officer.weapon())),
        }
    }

    /// Returns what the use key does: it tries a door, then a prop, then the extinguisher. Only a
    /// new press works a door.
    fn choose_use(&self, officer: &Officer, is_new_press: bool) -> Option<Action> {
        let at = officer.at;
        let prop =
            officer.prop_weapon().filter(|prop| self.nearest_threat(at, prop.reach).is_some());
        let puff = officer.foam.and_then(|_| self.choose_puff(at));
        if is_new_press && let Some(door) = self.usable_door(at) {
            // With a target near, the door is chosen only if shutting it keeps an enemy out.
            let has_target = prop.is_some() || puff.is_some();
            let threat = self.nearest_threat(at, FOAM_REACH);
            if !has_target || threat.is_some_and(|threat| self.would_shut_out(door, at, threat)) {
                let is_open = self.open.contains(door);
                return Some(if is_open { Action::ShutDoor(door) } else { Action::OpenDoor(door) });
            }
        }
        let affordable = puff.filter(|&puff| officer.foam >= Some(self.pressure_for(puff)));
        prop.map(Action::Attack).or(affordable)
    }

    /// Returns the puff of foam that an officer at `at` would spray: at a source, or else at an
    /// enemy. In a blackout none is wasted on an enemy that it would not stun.
    fn choose_puff(&self, at: Vector) -> Option<Action> {
        let is_worth_foam: fn(&Infected) -> bool = if self.is_blackout() {
            |infected| !infected.is_boss() && !infected.is_stunned()
        } else {
            |_| true
        };
        let stun = || self.nearest_threat_where(at, FOAM_REACH, is_worth_foam).map(Action::Stun);
        self.source_in_reach(at).map(Action::PutOut).or_else(stun)
    }

    /// Returns the pressure that a puff of foam takes.
    fn pressure_for(&self, puff: Action) -> u32 {
        match puff {
            Action::Stun(_) => self.balance().stunning_pressure,
            _ => PUFF_PRESSURE,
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
        officer.aim_steps = weapon.cooldown + AIM_STEPS;
        officer.swing = if weapon.is_gun() { 0 } else { Officer::SWING_STEPS };
        officer.rounds -= weapon.cost;
        if weapon.is_gun() {
            self.echo_steps = ECHO_STEPS;
        } else if !victims.is_empty() {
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
        let is_helpless = !weapon.is_gun() && self.infected[index].is_stunned();
        let factor = if is_helpless { self.balance().stunned_damage_factor } else { 1 };
        let victim = &mut self.infected[index];
        victim.health -= weapon.damage * factor;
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
    fn spray(&mut self, index: usize, target: Vector, pressure: u32, events: &mut Vec<Event>) {
        let stun_steps = self.balance().stun_steps;
        let officer = &mut self.officers[index];
        let from = officer.at;
        let direction = (target - from).with_length(1.0);
        officer.cooldown = PUFF_COOLDOWN;
        officer.foam = officer.foam.map(|left| left - pressure);
        events.push(Event::Sprayed { from, way: direction });

        let is_covered = |at: Vector| {
            at.is_within(FOAM_REACH + FOAM_OVERSHOOT, from)
                && (at - from).dot(direction) >= FOAM_CONE_COSINE * (at - from).length()
                && self.open.has_line_of_sight(from, at)
        };
        let is_boss_alive = self.boss().is_some();
        for infected in &mut self.infected {
            if !infected.is_boss() && is_covered(infected.at) {
                infected.activity = Activity::Stunned(stun_steps);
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
