//! How the enemies hunt the dog. Each takes aim before it attacks, so that she can get out of the
//! way.
//!
//! Her *scent* is a map of the shortest way from every cell to her. A *ram* is an enemy's rush in a
//! straight line. An *officer* is one of the four final enemies, who *dives*, or leaps away, when
//! bitten.

use std::{mem, sync::Arc};

use super::{Activity, Attack, Enemy, EnemyKind, Event, Form, State, enemy::Shot};
use crate::{
    engine::{Vector, vector},
    grid::{Cell, FlowField},
};

/// The steps from one search for the way to the dog to the next.
const SCENT_INTERVAL: u32 = 15;
/// The cells that each cell off the streets adds to the length of a way.
const OFF_ROAD_COST: u32 = 3;
/// How far apart enemies keep in a level whose vehicles are not solid, in cells.
const CROWD_SPACING: f32 = 1.1;
/// How strongly an enemy's facing is pulled towards its direction of travel in each step.
const STEERING: f32 = 0.3;
/// The sideways pull that lets an enemy turn round when it faces exactly the wrong way.
const STEERING_NUDGE: f32 = 0.001;
/// The nudge that gives an aim a direction when an enemy stands exactly where the dog does.
const AIM_NUDGE: Vector = vector(0.001, 0.0);

/// The speed of a ram, in cells a step.
const RAM_SPEED: f32 = 0.17;
/// The speed of an officer's dive, in cells a step.
const DIVE_SPEED: f32 = 0.2;
/// The usual speed of a shot, in cells a step.
const SHOT_SPEED: f32 = 0.16;
/// How far a shot flies, as a multiple of the shooter's range.
const SHOT_RANGE_FACTOR: f32 = 1.6;
/// The steps after a hit in which the dog cannot be hit again.
const IMMUNITY_STEPS: u32 = 12;

impl State {
    /// Finds the way from every cell to the dog, if it is time to and she has changed cell.
    pub(super) fn refresh_scent(&mut self) {
        let cell = Cell::containing(self.dog.at);
        if self.ticks.is_multiple_of(SCENT_INTERVAL) && self.scent_goal != Some(cell) {
            let goals = [(cell, 0)].into_iter();
            self.scent =
                Arc::new(FlowField::new(&self.open, &self.clear_streets(), OFF_ROAD_COST, goals));
            self.scent_goal = Some(cell);
        }
    }

    /// Plays one step for each enemy, and then pushes apart those that overlap.
    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let before: Vec<Vector> = self.enemies.iter().map(|enemy| enemy.at).collect();
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            enemy.flash = enemy.flash.saturating_sub(1);
            enemy.activity = self.continue_activity(&mut enemy, events);
            self.enemies[index] = enemy;
        }
        if self.level.has_solid_vehicles {
            self.keep_vehicles_apart(&before);
        } else {
            self.open.push_apart(&mut self.enemies, CROWD_SPACING, |enemy| &mut enemy.at);
        }
    }

    /// Moves each shot, and removes those that hurt the dog, meet a building or are spent.
    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        for mut shot in mem::take(&mut self.shots) {
            shot.at += shot.velocity;
            shot.steps_left -= 1;
            if shot.at.is_within(self.dog.form.radius(), self.dog.at) && self.can_hurt_dog() {
                self.hurt_dog(shot.damage, events);
            } else if shot.steps_left > 0 && self.open.contains(Cell::containing(shot.at)) {
                self.shots.push(shot);
            }
        }
    }

    /// Plays one step of an enemy's activity, and returns its activity for the next.
    fn continue_activity(&mut self, enemy: &mut Enemy, events: &mut Vec<Event>) -> Activity {
        match enemy.activity {
            Activity::Chasing
            | Activity::Stunned(0)
            | Activity::Recovering(0)
            | Activity::Diving(0) => self.chase(enemy),
            Activity::Aiming(0) => self.attack(enemy, events),
            Activity::Ramming(left) => self.ram(enemy, left, events),
            Activity::Diving(left) => {
                enemy.at = self.open.walk(enemy.at, enemy.facing * DIVE_SPEED);
                Activity::Diving(left - 1)
            }
            Activity::Aiming(left) => Activity::Aiming(left - 1),
            Activity::Stunned(left) => Activity::Stunned(left - 1),
            Activity::Recovering(left) => Activity::Recovering(left - 1),
        }
    }

    /// Takes aim if the dog is in range, or else follows her scent. Returns the next activity.
    fn chase(&self, enemy: &mut Enemy) -> Activity {
        let dog = self.dog.at;
        let is_in_range = dog.is_within(enemy.kind.range() + self.dog.form.radius(), enemy.at);
        // A tank's shell flies over buildings.
        if is_in_range
            && (enemy.kind == EnemyKind::Tank || self.open.has_line_of_sight(enemy.at, dog))
        {
            enemy.facing = (dog - enemy.at + AIM_NUDGE).with_length(1.0);
            enemy.target = dog;
            return Activity::Aiming(enemy.kind.aiming_steps());
        }
        let goal = self.scent.next_cell(Cell::containing(enemy.at)).map_or(dog, Cell::centre);
        let direction = (goal - enemy.at).with_length(1.0);
        let steered =
            enemy.facing + direction * STEERING + direction.perpendicular() * STEERING_NUDGE;
        enemy.facing = steered.with_length(1.0);
        enemy.at = self.open.walk(enemy.at, direction * enemy.kind.speed());
        Activity::Chasing
    }

    /// Makes the attack that an enemy has aimed, and returns its next activity.
    fn attack(&mut self, enemy: &Enemy, events: &mut Vec<Event>) -> Activity {
        let damage = enemy.kind.damage();
        match enemy.kind.attack() {
            Attack::Ram(distance) => return Activity::Ramming((distance / RAM_SPEED) as u32),
            Attack::Volley { speed_factor, .. } => {
                let speed = speed_factor * SHOT_SPEED;
                let steps_left = (SHOT_RANGE_FACTOR * enemy.kind.range() / speed) as u32;
                for direction in enemy.lines_of_attack() {
                    let velocity = direction * speed;
                    self.shots.push(Shot { at: enemy.at, velocity, damage, steps_left });
                }
                events.push(Event::Fired);
            }
            Attack::Shell(radius) => {
                // A burst must reach halfway into her body, so a graze does no harm.
                let reach = radius + self.dog.form.radius() / 2.0;
                if enemy.target.is_within(reach, self.dog.at) && self.can_hurt_dog() {
                    self.hurt_dog(damage, events);
                }
                events.push(Event::Burst { at: enemy.target, radius });
            }
        }
        Activity::Recovering(enemy.kind.recovery_steps())
    }

    /// Drives on until the ram hurts the dog or runs out. Returns the next activity.
    fn ram(&mut self, enemy: &mut Enemy, steps_left: u32, events: &mut Vec<Event>) -> Activity {
        enemy.at = self.open.walk(enemy.at, enemy.facing * RAM_SPEED);
        let reach = enemy.kind.radius() + self.dog.form.radius();
        if enemy.at.is_within(reach, self.dog.at) && self.can_hurt_dog() {
            self.hurt_dog(enemy.kind.damage(), events);
        } else if steps_left > 0 {
            return Activity::Ramming(steps_left - 1);
        }
        Activity::Recovering(enemy.kind.recovery_steps())
    }

    /// Returns whether an attack can hurt the dog. It cannot just after another has, while she is
    /// leaping, or once she has grown to her last form.
    fn can_hurt_dog(&self) -> bool {
        self.dog.immunity == 0 && !self.dog.is_pouncing() && self.dog.form != Form::Colossus
    }

    /// Takes energy from the dog, and makes her safe for a moment.
    fn hurt_dog(&mut self, damage: i32, events: &mut Vec<Event>) {
        self.dog.energy = (self.dog.energy - damage).max(0);
        self.dog.immunity = IMMUNITY_STEPS;
        events.push(Event::Hurt);
    }
}
