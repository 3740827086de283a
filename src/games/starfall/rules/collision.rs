//! What happens when things touch: hits, gifts, lost lives and points.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. Distances are in those
//! units, and velocities are per step. A *gift* is a falling power-up. An enemy *rams* the ship by
//! flying into it.

use super::{
    enemy::Enemy,
    event::Event,
    falling_star::FallingStar,
    field::FIELD,
    ship::Ship,
    shot::{FallingGift, Shot},
    state::State,
    wave::Gift,
};
use crate::engine::{Vector, vector};

/// The radius of the ship's shots.
const SHOT_RADIUS: f32 = 2.5;
/// The radius of an enemy's shots.
const ENEMY_SHOT_RADIUS: f32 = 1.5;
/// The share of an enemy's radius that can ram the ship.
const RAMMING_RADIUS_SHARE: f32 = 0.8;
/// The health that an enemy loses by ramming the ship.
const RAMMING_DAMAGE: u32 = 3;
/// The health that an enemy loses to a falling star. Only a boss outlives that.
const STAR_DAMAGE: u32 = 15;
/// How many times its usual points an enemy is worth when a falling star destroys it.
const STAR_POINTS_FACTOR: u64 = 2;
/// The steps for which an enemy shows a hit.
const FLASH_STEPS: u8 = 4;

/// The distance within which the ship catches a gift.
const GIFT_REACH: f32 = 18.0;
/// The velocity of a falling gift.
const GIFT_VELOCITY: Vector = vector(0.0, 1.3);
/// How near the side of the sky a gift may fall.
const GIFT_MARGIN: f32 = 14.0;
/// The points for catching a gift.
const GIFT_POINTS: u64 = 200;

/// The score that earns the first extra life.
const FIRST_EXTRA_LIFE: u64 = 20_000;
/// Every multiple of this score earns another extra life.
const EXTRA_LIFE_INTERVAL: u64 = 70_000;

impl State {
    /// Applies the effects of everything that touches, after everything has moved in a step.
    pub(super) fn resolve_collisions(&mut self, events: &mut Vec<Event>) {
        self.hit_enemies(events);
        if self.ship.is_present() {
            self.catch_gifts(events);
        }
        if self.ship.can_be_hurt() && self.strike_ship() {
            self.hurt_ship(events);
        }
        self.remove_destroyed_enemies(1, events);
        if let Some(star) = self.star {
            self.strike_with_star(star, events);
        }
    }

    /// Hurts the ship and every enemy that a falling star has just passed through.
    fn strike_with_star(&mut self, star: FallingStar, events: &mut Vec<Event>) {
        let ship = &self.ship;
        if ship.can_be_hurt() && star.strikes(ship.position, ship.velocity, Ship::RADIUS) {
            self.hurt_ship(events);
        }
        for enemy in &mut self.enemies {
            if is_solid(enemy) && star.strikes(enemy.position, enemy.velocity, enemy.radius()) {
                enemy.health = enemy.health.saturating_sub(STAR_DAMAGE);
                enemy.flash_steps = FLASH_STEPS;
                if enemy.health > 0 {
                    events.push(Event::Hit(enemy.position));
                }
            }
        }
        self.remove_destroyed_enemies(STAR_POINTS_FACTOR, events);
    }

    /// Removes each of the ship's shots that touches an enemy, and takes 1 health from the first
    /// enemy that it touches.
    fn hit_enemies(&mut self, events: &mut Vec<Event>) {
        self.shots.retain(|shot| {
            let struck = self.enemies.iter_mut().find(|enemy| {
                shot.position.is_within(enemy.radius() + SHOT_RADIUS, enemy.position)
                    && is_solid(enemy)
            });
            let Some(enemy) = struck else { return true };
            enemy.health -= 1;
            enemy.flash_steps = FLASH_STEPS;
            self.hits += 1;
            if enemy.health > 0 {
                events.push(Event::Hit(shot.position));
            }
            false
        });
    }

    /// Gives the ship each falling gift that is within reach, with its points.
    fn catch_gifts(&mut self, events: &mut Vec<Event>) {
        let ship = self.ship.position;
        let is_in_reach =
            |falling: &FallingGift| falling.motion.position.is_within(GIFT_REACH, ship);
        while let Some(index) = self.gifts.iter().position(is_in_reach) {
            let gift = self.gifts.remove(index).gift;
            self.give(gift, events);
            self.add_points(GIFT_POINTS, events);
        }
    }

    /// Returns whether an enemy or an enemy's shot touches the ship. An enemy that does is damaged.
    /// If none does, the shots that touch it are removed.
    fn strike_ship(&mut self) -> bool {
        let ship = self.ship.position;
        let rammer = self.enemies.iter_mut().find(|enemy| {
            let reach = enemy.radius() * RAMMING_RADIUS_SHARE + Ship::RADIUS;
            enemy.position.is_within(reach, ship) && is_solid(enemy)
        });
        if let Some(enemy) = rammer {
            enemy.health = enemy.health.saturating_sub(RAMMING_DAMAGE);
            return true;
        }
        let shots_before = self.enemy_shots.len();
        self.enemy_shots
            .retain(|shot| !shot.position.is_within(Ship::RADIUS + ENEMY_SHOT_RADIUS, ship));
        self.enemy_shots.len() < shots_before
    }

    /// Takes the ship's shield, or else a life. A lost life clears the sky of enemy shots.
    fn hurt_ship(&mut self, events: &mut Vec<Event>) {
        if self.ship.has_shield {
            events.push(Event::ShieldLost);
            self.ship.lose_shield();
        } else {
            events.push(Event::ShipLost(self.ship.position));
            self.ship.lose_life();
            self.enemy_shots.clear();
        }
    }

    /// Removes the enemies that have no health left, and scores `factor` times their points. An
    /// asteroid leaves its fragments, and the last enemy of a wave leaves the wave's gift.
    fn remove_destroyed_enemies(&mut self, factor: u64, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let enemy = self.enemies.remove(index);
            if let Some(fragments) = enemy.fragments() {
                self.enemies.extend(fragments);
            }
            let points = factor * enemy.points();
            events.push(Event::Destroyed { enemy, points });
            self.add_points(points, events);
            self.drop_gift(&enemy);
        }
    }

    /// Drops the gift of a destroyed enemy's wave, if it has one and the enemy was its last.
    fn drop_gift(&mut self, enemy: &Enemy) {
        if let Some(gift) = self.level.waves[enemy.wave].gift
            && self.enemies.iter().all(|other| other.wave != enemy.wave)
        {
            let x = enemy.position.x.clamp(GIFT_MARGIN, FIELD.x - GIFT_MARGIN);
            let motion = Shot { position: vector(x, enemy.position.y), velocity: GIFT_VELOCITY };
            self.gifts.push(FallingGift { gift, motion });
        }
    }

    /// Adds to the score, and gives a life if that earns one and the game is not already lost.
    fn add_points(&mut self, points: u64, events: &mut Vec<Event>) {
        let earned_before = extra_lives_at(self.score);
        self.score += points;
        if extra_lives_at(self.score) > earned_before && self.ship.lives > 0 {
            self.give(Gift::Life, events);
        }
    }

    /// Applies a gift to the ship, and reports it.
    fn give(&mut self, gift: Gift, events: &mut Vec<Event>) {
        self.ship.collect(gift);
        events.push(Event::Collected(gift));
    }
}

/// Returns whether an enemy can hit or be hit.
fn is_solid(enemy: &Enemy) -> bool {
    enemy.health > 0 && enemy.is_in_sight()
}

/// Returns the number of extra lives that a score has earned.
fn extra_lives_at(score: u64) -> u64 {
    if score < FIRST_EXTRA_LIFE { 0 } else { 1 + score / EXTRA_LIFE_INTERVAL }
}
