//! How the infected hunt. Every attack is wound up first, so that it can be seen coming.

use super::{Breed, Event, State, state::Door};
use crate::{
    engine::{Vector, vector},
    grid::Cell,
};

/// The cost of the way at which one that is idle notices somebody.
const NOTICE: u32 = 11;
const CHARGE_STEPS: u32 = 42;
const CHARGE_SPEED: f32 = 0.19;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doing {
    Idle,
    Hunting,
    /// Each of these has the steps that are left of it.
    WindingUp(u32),
    /// The boss, before it charges the way that it faces.
    Aiming(u32),
    Charging(u32),
    Stunned(u32),
    Recovering(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Infected {
    pub breed: Breed,
    pub at: Vector,
    pub facing: Vector,
    pub health: i32,
    pub doing: Doing,
    /// The steps for which a hit still shows.
    pub flash: u32,
    until_charge: u32,
}

impl Breed {
    pub fn health(self, menace: u32) -> i32 {
        [6, 4, 15, 150][self as usize] * (3 + menace as i32) / 4
    }

    /// In cells a step.
    pub(crate) fn speed(self, menace: u32) -> f32 {
        [1.5, 2.8, 1.2, 1.5][self as usize] * (0.93 + 0.07 * menace as f32) / 60.0
    }

    pub fn radius(self) -> f32 {
        [0.35, 0.3, 0.48, 1.1][self as usize]
    }

    /// From its middle.
    pub fn reach(self) -> f32 {
        [1.05, 0.95, 1.4, 2.6][self as usize]
    }

    pub fn wind_up(self) -> u32 {
        [30, 22, 42, 56][self as usize]
    }

    fn damage(self) -> i32 {
        [10, 8, 20, 25][self as usize]
    }

    pub(crate) fn points(self) -> u32 {
        [50, 80, 150, 3000][self as usize]
    }
}

impl Infected {
    /// How far a charge goes.
    pub const CHARGE: f32 = CHARGE_STEPS as f32 * CHARGE_SPEED;

    pub fn new(breed: Breed, at: Vector, doing: Doing, menace: u32) -> Self {
        Self {
            breed,
            at,
            facing: vector(0.0, 1.0),
            health: breed.health(menace),
            doing,
            flash: 0,
            until_charge: 240,
        }
    }
}

impl State {
    pub(crate) fn move_infected(&mut self, events: &mut Vec<Event>) {
        let officers =
            self.officers.iter().filter(|officer| officer.is_up()).map(|officer| officer.at);
        let people: Vec<Vector> =
            officers.chain(self.quarry().map(|survivor| survivor.at)).collect();
        for index in 0..self.infected.len() {
            let mut one = self.infected[index];
            (one.flash, one.until_charge) =
                (one.flash.saturating_sub(1), one.until_charge.saturating_sub(1));
            one.doing = match one.doing {
                Doing::Idle
                    if self.scent.cost(Cell::under(one.at)).is_none_or(|cost| cost > NOTICE) =>
                {
                    Doing::Idle
                }
                Doing::Idle | Doing::Hunting | Doing::Stunned(0) | Doing::Recovering(0) => {
                    self.hunt(&mut one, &people)
                }
                Doing::WindingUp(0) => {
                    self.strike(one, one.breed.reach(), events);
                    self.batter(one, events);
                    events.push(Event::Swiped(one));
                    Doing::Recovering(36)
                }
                Doing::Aiming(0) => Doing::Charging(CHARGE_STEPS),
                Doing::Charging(0) => Doing::Recovering(70),
                Doing::Charging(left) => {
                    one.at = self.open.walk(one.at, one.facing * CHARGE_SPEED);
                    self.strike(one, one.breed.radius() + 0.2, events);
                    Doing::Charging(left - 1)
                }
                Doing::WindingUp(left) => Doing::WindingUp(left - 1),
                Doing::Aiming(left) => Doing::Aiming(left - 1),
                Doing::Stunned(left) => Doing::Stunned(left - 1),
                Doing::Recovering(left) => Doing::Recovering(left - 1),
            };
            self.infected[index] = one;
        }
        self.open.jostle(&mut self.infected, 0.6, |one| &mut one.at);
    }

    fn hunt(&self, one: &mut Infected, people: &[Vector]) -> Doing {
        let near =
            people.iter().filter(|at| at.is_within(7.0, one.at) && self.open.sees(one.at, **at));
        let prey = near.min_by(|a, b| (**a - one.at).length().total_cmp(&(**b - one.at).length()));
        let next = self.scent.next(Cell::under(one.at));
        let Some(goal) = prey.copied().or(next.map(Cell::middle)) else { return Doing::Hunting };
        one.facing = (goal - one.at).with_length(1.0);
        let is_held_up = prey.is_none() && next.is_some_and(|next| !self.open.contains(next));
        if (prey.is_some() || is_held_up)
            && goal.is_within((one.breed.reach() * 0.8).max(0.9), one.at)
        {
            return Doing::WindingUp(one.breed.wind_up());
        } else if one.breed == Breed::Boss && prey.is_some() && one.until_charge == 0 {
            one.until_charge = 330;
            return Doing::Aiming(one.breed.wind_up());
        }
        let before = one.at;
        one.at = self.open.walk(before, one.facing * one.breed.speed(self.level.menace));
        // What can be seen cannot always be walked to in a straight line.
        if let Some(next) = next.filter(|_| one.at.is_within(0.3 * one.breed.speed(1), before)) {
            one.at = self.open.walk(
                before,
                (next.middle() - before).with_length(one.breed.speed(self.level.menace)),
            );
        }
        Doing::Hunting
    }

    fn strike(&mut self, one: Infected, reach: f32, events: &mut Vec<Event>) {
        let is_hit = |at: Vector| at.is_within(reach, one.at) && self.open.sees(one.at, at);
        for officer in self
            .officers
            .iter_mut()
            .filter(|officer| officer.is_up() && officer.hurt == 0 && is_hit(officer.at))
        {
            (officer.health, officer.hurt) = ((officer.health - one.breed.damage()).max(0), 40);
            events.push(Event::Hurt(officer.at));
        }
        // They have no wish to harm the dog, and that is a clue.
        for survivor in self
            .waiting
            .iter_mut()
            .filter(|survivor| is_hit(survivor.at) && survivor.role != super::Role::Dog)
        {
            survivor.health -= one.breed.damage();
            events.push(Event::Hurt(survivor.at));
        }
    }

    fn batter(&mut self, one: Infected, events: &mut Vec<Event>) {
        let is_in_reach = |door: &&mut Door| {
            !self.open.contains(door.cell)
                && door.cell.middle().is_within(one.breed.reach() + 0.1, one.at)
        };
        if let Some(door) = self.doors.iter_mut().find(is_in_reach) {
            door.strength -= one.breed.damage();
            events.push(Event::Battered(door.cell.middle()));
            if door.strength <= 0 {
                self.open.fill([crate::grid::Area::of(door.cell)], true);
            }
        }
    }
}
