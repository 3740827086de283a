//! A game in progress, and what can be asked about it. `step.rs` moves it on.
//!
//! A *wave* is a group of enemies, and the *formation* is the grid in which they line up.

use std::sync::Arc;

use super::{
    enemy::{Conditions, Enemy},
    falling_star::{FallingStar, Lingering},
    level::Level,
    schedule::Schedule,
    ship::Ship,
    shot::{FallingGift, Shot},
    track::Track,
};
use crate::engine::{Checksum, Digest, Rng, Unplayable, Vector};

/// The steps between dives, in which enemies leave the formation to attack, at the usual
/// difficulty.
pub(super) const DIVE_INTERVAL: f32 = 130.0;

/// A game of Starfall in progress.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(super) level: Arc<Level>,
    /// The line that each of the level's waves flies in along, by the wave's index.
    pub(super) tracks: Arc<[Track]>,
    /// How far the game has come through the level's waves.
    pub schedule: Schedule,
    pub ship: Ship,
    pub enemies: Vec<Enemy>,
    /// The ship's shots.
    pub shots: Vec<Shot>,
    pub enemy_shots: Vec<Shot>,
    /// The power-ups that are falling.
    pub gifts: Vec<FallingGift>,
    /// The star that is falling, or whose warning is shown. There is one at a time.
    pub star: Option<FallingStar>,
    /// The count towards the next star.
    pub(super) lingering: Lingering,
    pub score: u64,
    /// The number of shots that the ship has fired.
    pub(super) shots_fired: u64,
    /// The number of those that struck an enemy.
    pub(super) hits: u64,
    /// The number of steps played.
    pub ticks: u32,
    /// The time until the next dive, in steps at the usual difficulty.
    pub(super) until_dive: f32,
    pub(super) rng: Rng,
}

impl State {
    /// Starts a game at the wave with this index, unless the level has errors.
    ///
    /// The game is given the points for the waves that it skips, so that a later wave is met at
    /// the difficulty that they would have brought.
    pub fn new(level: &Level, seed: u64, first_wave: usize) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;
        let ship = Ship::new(level.lives);
        Ok(Self {
            level: Arc::new(level.clone()),
            tracks: level.waves.iter().map(|wave| Track::through(&wave.path)).collect(),
            schedule: Schedule::starting_at(first_wave, level),
            star: None,
            lingering: Lingering::of(&ship),
            ship,
            enemies: Vec::new(),
            shots: Vec::new(),
            enemy_shots: Vec::new(),
            gifts: Vec::new(),
            score: points_before(level, first_wave),
            shots_fired: 0,
            hits: 0,
            ticks: 0,
            until_dive: DIVE_INTERVAL,
            rng: Rng::new(seed),
        })
    }

    /// Starts a game for the editor's preview. The wave at index `first_wave` is launched at once,
    /// and there is no ship to shoot or be shot.
    pub fn preview(level: &Level, first_wave: usize) -> Result<Self, Unplayable> {
        let mut state = Self::new(level, 0, first_wave)?;
        state.schedule.skip_pause();
        state.ship.absent_steps = u32::MAX;
        Ok(state)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Returns the difficulty that the score has brought, where 1 is the usual.
    pub fn difficulty(&self) -> f32 {
        self.level.difficulty.difficulty_at(self.score)
    }

    /// Returns whether the ship has outlived every wave.
    pub fn is_won(&self) -> bool {
        self.schedule.is_done(&self.level) && self.enemies.is_empty() && self.ship.lives > 0
    }

    /// Returns whether the game has ended. A lost game runs on a little, so that the last ship's
    /// end is seen.
    pub fn is_over(&self) -> bool {
        self.is_won() || (self.ship.lives == 0 && self.ship.absent_steps == 0)
    }

    pub(super) fn enemy_positions(&self) -> impl Iterator<Item = Vector> {
        self.enemies.iter().map(|enemy| enemy.position)
    }
}

/// Returns the points for destroying every enemy of the waves before the one at index `first_wave`,
/// at what each is worth when it is launched.
fn points_before(level: &Level, first_wave: usize) -> u64 {
    // The points depend on neither these conditions, the wave's index nor chance.
    let conditions = Conditions { ticks: 0, difficulty: 1.0, target: None };
    let skipped_waves = level.waves.iter().take(first_wave);
    skipped_waves
        .flat_map(|wave| Enemy::launch_wave(0, wave, &conditions, &mut Rng::new(0)))
        .map(|enemy| enemy.points())
        .sum()
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.score);
        sum.add(self.ticks.into());
        sum.add(self.ship.lives.into());
        sum.add(self.ship.guns as u64);
        sum.add(self.schedule.launched as u64);
        for enemy in &self.enemies {
            sum.add(enemy.health.into());
        }
        for position in self.enemy_positions() {
            position.digest(sum);
        }
        for shot in self.shots.iter().chain(&self.enemy_shots) {
            shot.position.digest(sum);
        }
        self.ship.position.digest(sum);
        if let Some(star) = self.star {
            star.digest(sum);
        }
    }
}
