//! A rampage, a sixtieth of a second at a time.

use std::sync::Arc;

use super::{Dog, Enemy, Form, Input, Level, Meal, Thing, enemy::Shot};
use crate::{
    engine::{Checksum, Digest, GameOver, Rng, Unplayable, Vector},
    grid::{Cell, Mask, Scent},
};

/// For a point of growth, and for a point of energy lost to hunger.
const STEPS_TO_GROW: u32 = 120;
const STEPS_TO_HUNGER: u32 = 75;
const STEPS_TO_A_SNIFF: u32 = 15;
/// To her hunters, a cell that is not street is as bad as this many more.
const OFF_ROAD_TOLL: u32 = 3;
const STREAK_STEPS: u32 = 120;
/// From the fifth form to the end, and how far the plague spreads in each.
const FINALE_STEPS: u32 = 300;
const PLAGUE_SPEED: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Bit,
    Pounced,
    Howled,
    Struck(Vector),
    Ate { meal: Meal, points: u32 },
    Destroyed { enemy: Enemy, points: u32 },
    Toppled(Vector),
    Fired,
    Burst { at: Vector, radius: f32 },
    Hurt,
    Grew,
    OfficersCame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    CityFell,
    Exhausted,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub level: Arc<Level>,
    /// The free cells, and the buildings that have fallen.
    pub open: Mask,
    pub dog: Dog,
    pub meals: Vec<Meal>,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub score: u32,
    /// How many things she has eaten or destroyed without a pause, and the step of the last.
    streak: (u32, u32),
    pub ticks: u32,
    /// The step at which she took her form, or at which the officers came.
    pub form_began: u32,
    pub officers_came: bool,
    pub ending: Option<Ending>,
    streets: Mask,
    /// The way to her.
    pub(crate) scent: Arc<Scent>,
    /// The cell that it leads to.
    sniffed: Option<Cell>,
    pub(crate) rng: Rng,
}

impl State {
    pub fn new(level: &Level, seed: u64) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;
        let layout = &level.layout;
        let meal = |&(cell, thing): &(Cell, Thing)| {
            if let Thing::Food(food) = thing { Some(Meal::new(food, cell)) } else { None }
        };
        Ok(Self {
            level: Arc::new(level.clone()),
            open: layout.room.floor().clone(),
            dog: Dog::new(
                layout
                    .cells_with(|&thing| thing == Thing::Start)
                    .next()
                    .unwrap_or_default()
                    .middle(),
            ),
            meals: layout.things().iter().filter_map(meal).collect(),
            enemies: Vec::new(),
            shots: Vec::new(),
            score: 0,
            streak: (0, 0),
            ticks: 0,
            form_began: 0,
            officers_came: false,
            ending: None,
            streets: level.streets(),
            scent: Arc::default(),
            sniffed: None,
            rng: Rng::new(seed),
        })
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::CityFell)
    }

    /// How full her form is, from 0 to 1.
    pub fn fullness(&self) -> f32 {
        self.level
            .growth
            .get(self.dog.form as usize)
            .map_or(1.0, |&full| (self.dog.growth as f32 / full as f32).min(1.0))
    }

    /// What points are multiplied by for now: one more for every four things in a streak, up to 5.
    pub fn multiplier(&self) -> u32 {
        if self.ticks - self.streak.1 > STREAK_STEPS { 1 } else { (1 + self.streak.0 / 4).min(5) }
    }

    /// How far from her the fifth form's plague has spread.
    pub fn plague(&self) -> Option<f32> {
        (self.dog.form == Form::Colossus)
            .then(|| (self.ticks - self.form_began) as f32 * PLAGUE_SPEED)
    }

    pub fn officers(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|one| one.kind.officer().is_some())
    }

    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.ending.is_some() {
            return Err(GameOver);
        }
        let mut events = Vec::new();
        self.move_dog(input, &mut events);
        if let Some(reach) = self.plague() {
            let is_caught = |at: Vector| at.is_within(reach, self.dog.at);
            self.enemies.iter_mut().filter(|one| is_caught(one.at)).for_each(|one| one.health = 0);
            self.meals
                .iter_mut()
                .filter(|meal| is_caught(meal.at))
                .for_each(|meal| meal.toughness = 0);
        }
        self.move_meals(&mut events);
        for enemy in self.enemies.extract_if(.., |one| one.health <= 0).collect::<Vec<_>>() {
            events.push(Event::Destroyed { enemy, points: self.award(enemy.kind.points()) });
        }
        if !self.officers_came {
            self.send_waves();
        }
        self.sniff();
        self.move_enemies(&mut events);
        self.ticks = self.ticks.saturating_add(1);
        self.age(&mut events);
        Ok(events)
    }

    /// Gives the points with the streak's multiplier.
    pub(crate) fn award(&mut self, points: u32) -> u32 {
        let (points, goes_on) =
            (points * self.multiplier(), self.ticks - self.streak.1 <= STREAK_STEPS);
        self.streak = (if goes_on { self.streak.0 + 1 } else { 1 }, self.ticks);
        self.score = self.score.saturating_add(points);
        points
    }

    fn sniff(&mut self) {
        let cell = Cell::under(self.dog.at);
        if self.ticks.is_multiple_of(STEPS_TO_A_SNIFF) && self.sniffed.replace(cell) != Some(cell) {
            self.scent = Arc::new(Scent::new(
                &self.open,
                &self.streets,
                OFF_ROAD_TOLL,
                [(cell, 0)].into_iter(),
            ));
        }
    }

    fn age(&mut self, events: &mut Vec<Event>) {
        if self.dog.form == Form::Colossus {
            self.ending =
                (self.ticks - self.form_began >= FINALE_STEPS).then_some(Ending::CityFell);
            return;
        }
        self.dog.growth += u32::from(self.ticks.is_multiple_of(STEPS_TO_GROW));
        self.dog.energy =
            (self.dog.energy - i32::from(self.ticks.is_multiple_of(STEPS_TO_HUNGER))).max(0);
        let full = self.level.growth[self.dog.form as usize];
        if self.officers_came && self.officers().next().is_none() {
            self.grow(0, events);
        } else if self.dog.energy == 0 {
            self.ending = Some(Ending::Exhausted);
        } else if self.dog.growth >= full && self.dog.form < Form::Behemoth {
            self.grow(self.dog.growth - full, events);
        } else if self.dog.growth >= full && !self.officers_came {
            self.form_began = self.ticks;
            self.send_officers(events);
        }
    }

    fn grow(&mut self, left_over: u32, events: &mut Vec<Event>) {
        let (form, dog) = (Form::ALL[self.dog.form as usize + 1], &mut self.dog);
        (dog.form, dog.energy, dog.growth) = (form, form.most_energy(), left_over);
        self.form_began = self.ticks;
        events.push(Event::Grew);
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        let Self { x, y, bite, pounce, howl } = *self;
        sum.add(u64::from_le_bytes([
            x as u8,
            y as u8,
            bite.into(),
            pounce.into(),
            howl.into(),
            0,
            0,
            0,
        ]));
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        let dog = &self.dog;
        [self.score, self.ticks, dog.form as u32, dog.growth, self.shots.len() as u32]
            .into_iter()
            .for_each(|number| sum.add(number.into()));
        let enemies = self.enemies.iter().map(|one| (one.at, one.health));
        for (at, figure) in self
            .meals
            .iter()
            .map(|meal| (meal.at, meal.toughness))
            .chain(enemies)
            .chain([(dog.at, dog.energy)])
        {
            at.digest(sum);
            sum.add(figure as u64);
        }
    }
}
