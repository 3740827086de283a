//! A game in progress, a sixtieth of a second at a time.

use std::sync::Arc;

use super::{
    Enemy, FIELD, Gift, Input, Kind, Level, Ship, Track, enemy::Sky, schedule::Schedule, ship::Shot,
};
use crate::engine::{Checksum, Digest, GameOver, Rng, Unplayable, Vector, vector};

/// The steps between dives at the usual difficulty.
const DIVE_INTERVAL: f32 = 130.0;
const FIRST_EXTRA_LIFE: u64 = 20_000;
const LATER_EXTRA_LIVES: u64 = 70_000;
const GIFT_POINTS: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Fired,
    EnemyFired,
    Wave { number: usize, kind: Kind, waited: bool },
    Dived,
    Hit(Vector),
    Destroyed { enemy: Enemy, points: u64 },
    Collected(Gift),
    ShieldLost,
    ShipLost(Vector),
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    level: Arc<Level>,
    tracks: Arc<[Track]>,
    pub schedule: Schedule,
    pub ship: Ship,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub enemy_shots: Vec<Shot>,
    pub gifts: Vec<(Gift, Shot)>,
    pub score: u64,
    pub fired: u64,
    pub hits: u64,
    pub ticks: u32,
    until_dive: f32,
    rng: Rng,
}

impl State {
    pub fn new(level: &Level, seed: u64, first_wave: usize) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;
        // A later wave is met at the difficulty that those before it would have brought.
        let sky = Sky { ticks: 0, difficulty: 1.0, target: None };
        let skipped = level
            .waves
            .iter()
            .take(first_wave)
            .flat_map(|wave| Enemy::squad(0, wave, &sky, &mut Rng::new(0)));
        let score = skipped.map(|enemy| enemy.points()).sum();
        Ok(Self {
            level: Arc::new(level.clone()),
            tracks: level.waves.iter().map(|wave| Track::through(&wave.path)).collect(),
            schedule: Schedule::from(first_wave, level),
            ship: Ship::new(level.lives),
            enemies: Vec::new(),
            shots: Vec::new(),
            enemy_shots: Vec::new(),
            gifts: Vec::new(),
            score,
            fired: 0,
            hits: 0,
            ticks: 0,
            until_dive: DIVE_INTERVAL,
            rng: Rng::new(seed),
        })
    }

    /// The level from a wave's own moment, with no ship to shoot or be shot.
    pub fn rehearsal(level: &Level, first_wave: usize) -> Result<Self, Unplayable> {
        let mut state = Self::new(level, 0, first_wave)?;
        state.schedule = state.schedule.at_once();
        state.ship.absent = u32::MAX;
        Ok(state)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn difficulty(&self) -> f32 {
        self.level.difficulty.at(self.score)
    }

    pub fn is_won(&self) -> bool {
        self.schedule.is_done(&self.level) && self.enemies.is_empty() && self.ship.lives > 0
    }

    /// The last ship's end is seen before the game's.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.ship.lives == 0 && self.ship.absent == 0
    }

    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        let mut events = Vec::new();
        self.ticks = self.ticks.wrapping_add(1);
        let before = self.shots.len();
        self.shots.extend(self.ship.steer(input));
        self.fired += (self.shots.len() - before) as u64;
        events.extend((self.shots.len() > before).then_some(Event::Fired));

        let sky = Sky {
            ticks: self.ticks,
            difficulty: self.difficulty(),
            target: self.ship.is_present().then_some(self.ship.at),
        };
        let waves = self.schedule.advance(&self.level, self.enemies.is_empty());
        for (index, later) in waves.clone().zip((0..waves.len()).rev()) {
            let wave = &self.level.waves[index];
            self.enemies.extend(Enemy::squad(index, wave, &sky, &mut self.rng));
            events.push(Event::Wave {
                number: self.schedule.launched - later,
                kind: wave.kind,
                waited: wave.waits || index == 0,
            });
        }
        self.send_divers(&sky, &mut events);
        let before = self.enemy_shots.len();
        self.enemies
            .retain_mut(|enemy| enemy.fly(&sky, &self.tracks[enemy.wave], &mut self.enemy_shots));
        events.extend((self.enemy_shots.len() > before).then_some(Event::EnemyFired));
        self.shots.retain_mut(Shot::fly);
        self.enemy_shots.retain_mut(Shot::fly);
        self.gifts.retain_mut(|(_, gift)| gift.fly());

        self.land_shots(&mut events);
        self.touch_ship(&mut events);
        self.sweep(&mut events);
        Ok(events)
    }

    fn send_divers(&mut self, sky: &Sky, events: &mut Vec<Event>) {
        let ready = self.enemies.iter().filter(|enemy| enemy.can_dive()).count();
        if ready == 0 || sky.target.is_none() {
            return;
        }
        // The last few are bolder, so that a wave does not drag.
        self.until_dive -= sky.difficulty * if ready < 4 { 1.5 } else { 1.0 };
        if self.until_dive > 0.0 {
            return;
        }
        self.until_dive = DIVE_INTERVAL;
        let mut ready: Vec<&mut Enemy> =
            self.enemies.iter_mut().filter(|enemy| enemy.can_dive()).collect();
        let first = *ready[self.rng.below(ready.len())];
        let flock = if first.kind == Kind::Leader {
            3
        } else {
            1 + self.rng.below((sky.difficulty as usize).clamp(1, 3))
        };
        ready.sort_by(|a, b| (a.at - first.at).length().total_cmp(&(b.at - first.at).length()));
        ready
            .into_iter()
            .take(flock)
            .for_each(|enemy| enemy.dive(if first.at.x < FIELD.x / 2.0 { -1.0 } else { 1.0 }));
        events.push(Event::Dived);
    }

    fn land_shots(&mut self, events: &mut Vec<Event>) {
        self.shots.retain(|shot| {
            let is_struck = |enemy: &&mut Enemy| {
                shot.at.is_within(enemy.radius() + 2.5, enemy.at)
                    && enemy.health > 0
                    && enemy.is_in_sight()
            };
            let Some(enemy) = self.enemies.iter_mut().find(is_struck) else { return true };
            (enemy.health, enemy.flash, self.hits) = (enemy.health - 1, 4, self.hits + 1);
            events.extend((enemy.health > 0).then_some(Event::Hit(shot.at)));
            false
        });
    }

    fn touch_ship(&mut self, events: &mut Vec<Event>) {
        let at = self.ship.at;
        let is_caught =
            |gift: &mut (Gift, Shot)| self.ship.is_present() && gift.1.at.is_within(18.0, at);
        for (gift, _) in self.gifts.extract_if(.., is_caught).collect::<Vec<_>>() {
            self.ship.take(gift);
            events.push(Event::Collected(gift));
            self.earn(GIFT_POINTS, events);
        }
        if !self.ship.can_be_hurt() {
            return;
        }
        let rams = |enemy: &&mut Enemy| {
            enemy.at.is_within(enemy.radius() * 0.8 + Ship::RADIUS, at)
                && enemy.health > 0
                && enemy.is_in_sight()
        };
        if let Some(enemy) = self.enemies.iter_mut().find(rams) {
            enemy.health = enemy.health.saturating_sub(3);
        } else if self
            .enemy_shots
            .extract_if(.., |shot| shot.at.is_within(Ship::RADIUS + 1.5, at))
            .count()
            == 0
        {
            return;
        }
        if self.ship.hurt() {
            self.enemy_shots.clear();
            events.push(Event::ShipLost(at));
        } else {
            events.push(Event::ShieldLost);
        }
    }

    /// Pays for the dead, and leaves their fragments and gifts.
    fn sweep(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let enemy = self.enemies.remove(index);
            self.enemies.extend(enemy.fragments());
            events.push(Event::Destroyed { enemy, points: enemy.points() });
            self.earn(enemy.points(), events);
            let gift = self.level.waves[enemy.wave]
                .gift
                .filter(|_| self.enemies.iter().all(|other| other.wave != enemy.wave));
            let at = vector(enemy.at.x.clamp(14.0, FIELD.x - 14.0), enemy.at.y);
            self.gifts.extend(gift.map(|gift| (gift, Shot { at, speed: vector(0.0, 1.3) })));
        }
    }

    fn earn(&mut self, points: u64, events: &mut Vec<Event>) {
        let lives_earned =
            |score: u64| u64::from(score >= FIRST_EXTRA_LIFE) + score / LATER_EXTRA_LIVES;
        if lives_earned(self.score + points) > lives_earned(self.score) && self.ship.lives > 0 {
            self.ship.take(Gift::Life);
            events.push(Event::Collected(Gift::Life));
        }
        self.score += points;
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        let figures = [
            self.score,
            self.ticks.into(),
            self.ship.lives.into(),
            self.ship.guns as u64,
            self.schedule.launched as u64,
        ];
        figures
            .into_iter()
            .chain(self.enemies.iter().map(|enemy| enemy.health.into()))
            .for_each(|number| sum.add(number));
        let shots = self.shots.iter().chain(&self.enemy_shots).map(|shot| shot.at);
        self.enemies
            .iter()
            .map(|enemy| enemy.at)
            .chain(shots)
            .chain([self.ship.at])
            .for_each(|at| at.digest(sum));
    }
}
