//! A city in play, and what can be asked about it.
//!
//! A *city* is a level. A *form* is one of the five sizes that the dog grows through. The
//! *officers* are the four enemies whom she must beat to reach the last, in which a deadly *plague*
//! spreads from her.

use std::sync::Arc;

use super::{
    Dog, Enemy, Form, Level, Meal, Thing,
    enemy::{Arrival, Shot},
    streak::Streak,
};
use crate::{
    engine::{Checksum, Digest, Rng, TICKS_PER_SECOND, Unplayable},
    grid::{Cell, FlowField, Mask},
};

/// How fast the last form's plague spreads, in cells a step.
const PLAGUE_SPEED: f32 = 0.12;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The dog reached her last form, and won.
    CityFell,
    /// The dog ran out of energy.
    Exhausted,
}

/// A city in play.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub level: Arc<Level>,
    /// The cells that can be walked and seen through: the free ones, and buildings that have fallen.
    pub open: Mask,
    pub dog: Dog,
    /// All of the level's food, eaten or not.
    pub meals: Vec<Meal>,
    pub enemies: Vec<Enemy>,
    /// The enemies' bullets in flight.
    pub shots: Vec<Shot>,
    pub score: u32,
    /// The run of things eaten or destroyed without a pause, which multiplies points.
    streak: Streak,
    /// The number of steps played.
    pub ticks: u32,
    /// The step at which the dog took her form or the officers came, whichever was later.
    pub form_began: u32,
    /// The energy that she had left when she last took a new form, which filled it.
    pub energy_before_growing: i32,
    /// Whether the officers have come. No other enemies arrive after them.
    pub officers_came: bool,
    /// How the game ended, or `None` while it goes on.
    pub ending: Option<Ending>,
    /// Whether she has eaten a civilian.
    pub(super) has_eaten_somebody: bool,
    /// The solid vehicles that wait outside the city for their turn and for room, in order.
    pub(super) arrivals: Vec<Arrival>,
    /// The level's streets, which enemies prefer.
    pub(super) streets: Mask,
    /// The shortest way from each cell to the dog, which enemies follow.
    pub(super) scent: Arc<FlowField>,
    /// The cell that the scent leads to, or `None` before the first step.
    pub(super) scent_goal: Option<Cell>,
    pub(super) rng: Rng,
}

impl State {
    /// Starts a city, unless it has errors.
    pub fn new(level: &Level, seed: u64) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;
        let layout = &level.layout;
        let start = layout.cells_with(|&thing| thing == Thing::Start).next().unwrap_or_default();
        let meals = layout.things().iter().filter_map(|&(cell, thing)| match thing {
            Thing::Food(food) => Some(Meal::new(food, cell)),
            Thing::Start | Thing::Entry(_) => None,
        });
        Ok(Self {
            level: Arc::new(level.clone()),
            open: layout.room.floor().clone(),
            dog: Dog::new(start.centre()),
            meals: meals.collect(),
            enemies: Vec::new(),
            shots: Vec::new(),
            score: 0,
            streak: Streak::default(),
            ticks: 0,
            form_began: 0,
            energy_before_growing: 0,
            officers_came: false,
            ending: None,
            has_eaten_somebody: false,
            arrivals: Vec::new(),
            streets: level.streets(),
            scent: Arc::default(),
            scent_goal: None,
            rng: Rng::new(seed),
        })
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::CityFell)
    }

    /// Returns the dog's growth as a share of what completes her form, from 0 to 1.
    pub fn growth_share(&self) -> f32 {
        self.growth_target().map_or(1.0, |target| (self.dog.growth as f32 / target as f32).min(1.0))
    }

    /// Returns the growth that completes the dog's form, or `None` in her last form.
    pub(super) fn growth_target(&self) -> Option<u32> {
        self.level.growth.get(self.dog.form.index()).copied()
    }

    /// Returns the steps since the dog took her form or the officers came.
    pub fn steps_in_form(&self) -> u32 {
        self.ticks - self.form_began
    }

    /// Returns the steps that are left of her head start, which ends early if she grows.
    pub fn head_start_left(&self) -> u32 {
        self.head_start_steps().saturating_sub(self.steps_in_form())
    }

    /// Returns the steps for which no enemy comes at the beginning of her present form.
    pub(super) fn head_start_steps(&self) -> u32 {
        if self.dog.form == Form::Stray { self.level.head_start * TICKS_PER_SECOND } else { 0 }
    }

    /// Returns whether civilians take her for a harmless stray.
    pub fn is_trusted(&self) -> bool {
        self.has_easy_prey() && !self.has_eaten_somebody
    }

    /// Returns whether the level makes civilians easy to catch in her present form.
    pub(super) fn has_easy_prey(&self) -> bool {
        self.level.has_easy_prey && self.dog.form == Form::Stray
    }

    /// Returns what the streak multiplies points by in this step.
    pub fn multiplier(&self) -> u32 {
        self.streak.multiplier(self.ticks)
    }

    /// Returns how far the plague has spread from the dog in cells, or `None` before her last form.
    pub fn plague_radius(&self) -> Option<f32> {
        (self.dog.form == Form::Colossus).then(|| self.steps_in_form() as f32 * PLAGUE_SPEED)
    }

    /// Returns the officers who are in the city.
    pub fn officers(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.kind.is_officer())
    }

    /// Scores something that was eaten or destroyed, and extends the streak. Returns the points
    /// with the multiplier applied.
    pub(super) fn award(&mut self, base_points: u32) -> u32 {
        let points = base_points * self.multiplier();
        self.streak.extend(self.ticks);
        self.score = self.score.saturating_add(points);
        points
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.score.into());
        sum.add(self.ticks.into());
        sum.add(self.dog.form.index() as u64);
        sum.add(self.dog.growth.into());
        sum.add(self.shots.len() as u64);
        for meal in &self.meals {
            meal.at.digest(sum);
            sum.add(meal.toughness as u64);
        }
        for enemy in &self.enemies {
            enemy.at.digest(sum);
            sum.add(enemy.health as u64);
        }
        self.dog.at.digest(sum);
        sum.add(self.dog.energy as u64);
    }
}
