//! How the *infected*, who are the enemies, move and attack. Every attack is *wound up* first: the
//! attacker slows or stops for a moment, so that it can be seen coming.
//!
//! Their *prey* is the players' officers and the survivors who are waiting to be rescued. The
//! *scent* is a map of the shortest way from every cell to the nearest prey. A *hunter* is any one
//! of the infected. A *charge* is a boss's rush in a straight line. The *menace* is the level's
//! difficulty, from 1 to 9.

use std::{mem, sync::Arc};

use super::{Activity, Event, Infected, Ruleset, State, scent::Scent};
use crate::{engine::Vector, grid::Cell};

/// The steps from one search for the way to the prey to the next.
pub(super) const SCENT_INTERVAL: u32 = 12;
/// The cells that are added to the way to a survivor, so that the infected prefer an officer.
const SURVIVOR_COST: u32 = 7;
/// An idle hunter wakes when its way to some prey is no longer than this, in cells.
const NOTICE_COST: u32 = 11;
/// The same in a blackout, while all is quiet.
const QUIET_NOTICE_COST: u32 = 6;
/// The same in a blackout, just after a shot, and always for a boss.
const SHOT_NOTICE_COST: u32 = 22;
/// How far the infected see, in cells.
const SIGHT: f32 = 7.0;
/// A hunter is stuck if a step moves it less than this share of its speed at the lowest menace.
const STUCK_SPEED_SHARE: f32 = 0.3;

/// The share of its reach at which one of the infected starts to wind up a blow.
const WIND_UP_REACH_SHARE: f32 = 0.8;
/// The distance at which any breed starts to wind up, however short its reach, in cells.
const MIN_WIND_UP_DISTANCE: f32 = 0.9;
/// The steps of rest after a blow.
const BLOW_RECOVERY_STEPS: u32 = 36;
/// The steps of rest after a charge.
const CHARGE_RECOVERY_STEPS: u32 = 70;
/// The steps from taking aim for one charge until the next may begin.
const CHARGE_COOLDOWN: u32 = 330;
/// How far beyond the boss's body a charge hurts, in cells.
const CHARGE_MARGIN: f32 = 0.2;
/// The steps after a hit in which an officer cannot be hit again.
const IMMUNITY_STEPS: u32 = 40;

impl State {
    /// Finds the way from every cell to the nearest prey, if it is time to and it has changed.
    pub(super) fn refresh_scent(&mut self) {
        if !self.ticks.is_multiple_of(SCENT_INTERVAL) {
            return;
        }
        let officers = self.standing_positions().map(|at| (Cell::containing(at), 0));
        let survivors =
            self.hunted_survivor_positions().map(|at| (Cell::containing(at), SURVIVOR_COST));
        let goals: Vec<_> = officers.chain(survivors).collect();
        if self.scent.is_fresh(&self.open, &goals) {
            return;
        }
        self.scent = Arc::new(Scent::new(self.level.layout.room.floor(), &self.open, goals));
        for infected in &mut self.infected {
            infected.lead = None;
        }
    }

    /// Plays one step for each of the infected, and then pushes apart those that overlap.
    pub(super) fn move_infected(&mut self, events: &mut Vec<Event>) {
        let prey: Vec<Vector> =
            self.standing_positions().chain(self.hunted_survivor_positions()).collect();
        // They are out of the state while they move, which is quicker than copying each in turn.
        let mut infected = mem::take(&mut self.infected);
        for index in 0..infected.len() {
            let hunter = &mut infected[index];
            hunter.flash = hunter.flash.saturating_sub(1);
            hunter.charge_cooldown = hunter.charge_cooldown.saturating_sub(1);
            let attacker = match hunter.activity {
                Activity::WindingUp(0) => Some(*hunter),
                _ => None,
            };
            hunter.activity = self.continue_activity(hunter, &prey, events);
            if let Some(attacker) = attacker {
                // A door that the blow breaks wakes those behind it, so they must be back.
                self.infected = infected;
                self.strike(&attacker, events);
                infected = mem::take(&mut self.infected);
            }
        }
        self.infected = infected;
        self.crowd.push_apart(&mut self.infected, &self.open, &self.clearance);
    }

    /// Lands the blow that a hunter has wound up.
    fn strike(&mut self, attacker: &Infected, events: &mut Vec<Event>) {
        self.hurt_people(attacker, attacker.breed.reach(), events);
        self.batter_door(attacker, events);
        events.push(Event::Swiped(*attacker));
    }

    /// Plays one step of a hunter's activity, but for a blow, and returns its activity for the next.
    /// `prey` is the position of everyone who is hunted.
    fn continue_activity(
        &mut self,
        hunter: &mut Infected,
        prey: &[Vector],
        events: &mut Vec<Event>,
    ) -> Activity {
        match hunter.activity {
            Activity::Idle if !self.notices_prey(hunter) => Activity::Idle,
            Activity::Idle | Activity::Hunting | Activity::Stunned(0) | Activity::Recovering(0) => {
                self.hunt(hunter, prey)
            }
            Activity::WindingUp(0) => Activity::Recovering(BLOW_RECOVERY_STEPS),
            Activity::Aiming(0) => Activity::Charging(Infected::CHARGE_STEPS),
            Activity::Charging(0) => Activity::Recovering(CHARGE_RECOVERY_STEPS),
            Activity::Charging(left) => {
                hunter.at = self.open.walk(hunter.at, hunter.facing * Infected::CHARGE_SPEED);
                self.hurt_people(hunter, hunter.breed.radius() + CHARGE_MARGIN, events);
                Activity::Charging(left - 1)
            }
            Activity::WindingUp(left) => {
                self.lurch(hunter);
                Activity::WindingUp(left - 1)
            }
            Activity::Aiming(left) => Activity::Aiming(left - 1),
            Activity::Stunned(left) => Activity::Stunned(left - 1),
            Activity::Recovering(left) => Activity::Recovering(left - 1),
        }
    }

    /// Returns a hunter's walking speed, in cells a step.
    fn speed_of(&self, hunter: &Infected) -> f32 {
        let factor = if hunter.is_boss() { 1.0 } else { self.balance().enemy_speed_factor };
        hunter.breed.speed(self.level.menace) * factor
    }

    /// Moves a hunter on as it winds up a blow, if the rules have it do so. A boss stands still.
    fn lurch(&self, hunter: &mut Infected) {
        let share = self.balance().lurch_share;
        if share > 0.0 && !hunter.is_boss() {
            hunter.at = self.open.walk(hunter.at, hunter.facing * (self.speed_of(hunter) * share));
        }
    }

    /// Returns whether the way to some prey is short enough to wake an idle hunter. One in an
    /// unopened room sleeps on.
    fn notices_prey(&self, hunter: &Infected) -> bool {
        let limit = match (self.level.rules, self.echo_steps) {
            (Ruleset::Classic, _) => NOTICE_COST,
            (Ruleset::Blackout, 0) if !hunter.is_boss() => QUIET_NOTICE_COST,
            (Ruleset::Blackout, _) => SHOT_NOTICE_COST,
        };
        self.scent.field.cost(Cell::containing(hunter.at)).is_some_and(|cost| cost <= limit)
            && !self.is_hidden(hunter.at)
    }

    /// Turns a hunter towards the nearest prey in sight, or else along the scent, and starts an
    /// attack or walks on. Returns its activity for the next step.
    fn hunt(&self, hunter: &mut Infected, prey: &[Vector]) -> Activity {
        let seen = self.nearest_in_sight(hunter.at, prey);
        let cell = Cell::containing(hunter.at);
        let next_cell = self.scent.next_cell(cell, &mut hunter.lead);
        let Some(goal) = seen.or(next_cell.map(Cell::centre)) else { return Activity::Hunting };
        hunter.facing = (goal - hunter.at).with_length(1.0);

        // The goal is worth a blow if it is a person or a closed door.
        let is_target = seen.is_some() || next_cell.is_some_and(|cell| !self.open.contains(cell));
        let distance = (hunter.breed.reach() * WIND_UP_REACH_SHARE).max(MIN_WIND_UP_DISTANCE);
        if is_target && goal.is_within(distance, hunter.at) {
            return Activity::WindingUp(hunter.breed.wind_up_steps());
        }
        if hunter.is_boss() && seen.is_some() && hunter.charge_cooldown == 0 {
            let is_enraged = 2 * hunter.health <= hunter.breed.health(self.level.menace);
            hunter.charge_cooldown =
                if is_enraged { self.balance().enraged_charge_cooldown } else { CHARGE_COOLDOWN };
            return Activity::Aiming(hunter.breed.wind_up_steps());
        }
        hunter.at = self.next_position(hunter, cell, next_cell);
        Activity::Hunting
    }

    /// Returns the nearest of the prey's positions that can be seen from `from`.
    fn nearest_in_sight(&self, from: Vector, prey: &[Vector]) -> Option<Vector> {
        let mut nearest: Option<Vector> = None;
        for &at in prey {
            if at.is_within(SIGHT, from)
                && nearest.is_none_or(|other| (at - from).length() < (other - from).length())
                && (self.clearance.is_in_plain_view(from, at)
                    || self.open.has_line_of_sight(from, at))
            {
                nearest = Some(at);
            }
        }
        nearest
    }

    /// Returns a hunter's position after one step in the direction that it faces. Prey that is in
    /// sight cannot always be reached in a straight line, so a hunter that would be stuck heads for
    /// `next_cell` instead, which follows its own `cell` on the scent.
    fn next_position(&self, hunter: &Infected, cell: Cell, next_cell: Option<Cell>) -> Vector {
        let speed = self.speed_of(hunter);
        let step = hunter.facing * speed;
        let is_roomy = self.clearance.is_roomy(cell);
        let ahead = if is_roomy { hunter.at + step } else { self.open.walk(hunter.at, step) };
        let is_stuck = ahead.is_within(STUCK_SPEED_SHARE * hunter.breed.speed(1), hunter.at);
        match next_cell {
            Some(next) if is_stuck => {
                self.open.walk(hunter.at, (next.centre() - hunter.at).with_length(speed))
            }
            _ => ahead,
        }
    }

    /// Hurts the officers and survivors who are in an attacker's sight and within `reach`.
    fn hurt_people(&mut self, attacker: &Infected, reach: f32, events: &mut Vec<Event>) {
        let damage = attacker.breed.damage();
        let is_hit = |at: Vector| {
            at.is_within(reach, attacker.at) && self.open.has_line_of_sight(attacker.at, at)
        };
        for (player, officer) in self.officers.iter_mut().enumerate() {
            if officer.is_standing() && officer.immunity == 0 && is_hit(officer.at) {
                officer.health = (officer.health - damage).max(0);
                officer.immunity = IMMUNITY_STEPS;
                events.push(Event::Wounded { player, at: officer.at });
            }
        }
        for survivor in &mut self.waiting {
            if survivor.is_prey() && is_hit(survivor.at) {
                survivor.health -= damage;
                events.push(Event::Hurt(survivor.at));
            }
        }
    }
}
