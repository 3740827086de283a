//! One step of a game: waves are launched and everything moves. `collision.rs` does the rest.
//!
//! A *wave* is a group of enemies. They line up in a grid, the *formation*, and leave it to *dive*
//! at the ship.

use super::{
    enemy::{Conditions, Enemy},
    event::Event,
    falling_star::FallingStar,
    field::FIELD,
    input::Input,
    shot::Shot,
    state::{DIVE_INTERVAL, State},
    wave::Kind,
};
use crate::engine::GameOver;

/// The most enemies that dive together. A dive that begins with a [`Kind::Leader`] always has this
/// many if it can.
const MOST_DIVERS: usize = 3;
/// The number of enemies in formation below which they dive more often, so a wave does not drag.
const FEW_ENEMIES: usize = 4;
/// How many times more often those last few dive.
const LAST_FEW_DIVE_RATE: f32 = 1.5;

impl State {
    /// Plays one step and returns what happened in it, unless the game is over.
    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        let mut events = Vec::new();
        self.ticks = self.ticks.wrapping_add(1);
        self.move_ship(input, &mut events);

        let conditions = Conditions {
            ticks: self.ticks,
            difficulty: self.difficulty(),
            target: self.ship.is_present().then_some(self.ship.position),
        };
        self.launch_waves(&conditions, &mut events);
        if self.run_dive_timer(&conditions) {
            self.send_divers(conditions.difficulty);
            events.push(Event::Dived);
        }
        self.move_enemies(&conditions, &mut events);
        self.shots.retain_mut(Shot::fly);
        self.enemy_shots.retain_mut(Shot::fly);
        self.gifts.retain_mut(|falling| falling.motion.fly());
        if self.level.has_falling_stars {
            self.move_star(conditions.difficulty, &mut events);
        }

        self.resolve_collisions(&mut events);
        Ok(events)
    }

    fn move_ship(&mut self, input: Input, events: &mut Vec<Event>) {
        let shots_before = self.shots.len();
        self.ship.step(input, &mut self.shots);
        let new_shots = self.shots.len() - shots_before;
        if new_shots > 0 {
            self.shots_fired += new_shots as u64;
            events.push(Event::Fired);
        }
    }

    fn launch_waves(&mut self, conditions: &Conditions, events: &mut Vec<Event>) {
        let first_number = self.schedule.launched + 1;
        let due = self.schedule.advance(&self.level, self.enemies.is_empty());
        for (index, number) in due.zip(first_number..) {
            let wave = &self.level.waves[index];
            self.enemies.extend(Enemy::launch_wave(index, wave, conditions, &mut self.rng));
            events.push(Event::WaveLaunched {
                number,
                kind: wave.kind,
                waited: wave.waits || index == 0,
            });
        }
    }

    /// Counts down to the next dive, and returns whether it is due. The timer stops while there is
    /// no enemy to dive or no ship to dive at.
    fn run_dive_timer(&mut self, conditions: &Conditions) -> bool {
        let ready = self.enemies.iter().filter(|enemy| enemy.can_dive()).count();
        if ready == 0 || conditions.target.is_none() {
            return false;
        }
        let rate = if ready < FEW_ENEMIES { LAST_FEW_DIVE_RATE } else { 1.0 };
        self.until_dive -= conditions.difficulty * rate;
        if self.until_dive > 0.0 {
            return false;
        }
        self.until_dive = DIVE_INTERVAL;
        true
    }

    /// Sends a random enemy, and perhaps its nearest neighbours, into a dive. At least one enemy
    /// must be able to dive.
    fn send_divers(&mut self, difficulty: f32) {
        let mut ready: Vec<&mut Enemy> =
            self.enemies.iter_mut().filter(|enemy| enemy.can_dive()).collect();
        let first = *ready[self.rng.below(ready.len())];
        let divers = if first.kind == Kind::Leader {
            MOST_DIVERS
        } else {
            // A difficulty of 2 allows two divers, and one of 3 allows three.
            1 + self.rng.below((difficulty as usize).clamp(1, MOST_DIVERS))
        };
        let nearer_side = if first.position.x < FIELD.x / 2.0 { -1.0 } else { 1.0 };
        let distance = |enemy: &Enemy| (enemy.position - first.position).length();
        ready.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        for enemy in ready.into_iter().take(divers) {
            enemy.start_dive(nearer_side);
        }
    }

    /// Moves the star on, or else counts towards the next. The count stops while no enemy is left.
    fn move_star(&mut self, difficulty: f32, events: &mut Vec<Event>) {
        if let Some(star) = &mut self.star {
            if star.age == FallingStar::WARNING_STEPS {
                events.push(Event::StarFell);
            }
            if !star.fly() {
                self.star = None;
            }
        } else if !self.enemies.is_empty() {
            self.star = self.lingering.count_step(&self.ship, difficulty);
            events.extend(self.star.map(|_| Event::StarSighted));
        }
    }

    /// Lets each enemy move and fire, and drops those that have left for good.
    fn move_enemies(&mut self, conditions: &Conditions, events: &mut Vec<Event>) {
        let shots_before = self.enemy_shots.len();
        self.enemies.retain_mut(|enemy| {
            enemy.fly(conditions, &self.tracks[enemy.wave]);
            enemy.fire(conditions, &mut self.enemy_shots);
            !enemy.has_left()
        });
        if self.enemy_shots.len() > shots_before {
            events.push(Event::EnemyFired);
        }
    }
}
