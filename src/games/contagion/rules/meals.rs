//! What there is to eat. Civilians stroll and run away, and whatever is eaten comes back.

use super::{Event, Food, State};
use crate::{
    engine::{Vector, vector},
    grid::{Cell, Direction, Tile},
};

const STEPS_AWAY: u32 = 1500;
/// Food comes back only this far from her.
const OUT_OF_REACH: f32 = 4.0;
const STROLL: f32 = 0.9 / 60.0;
const FLIGHT: f32 = 2.9 / 60.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Meal {
    pub food: Food,
    pub at: Vector,
    pub home: Cell,
    /// In cells a step.
    pub stride: Vector,
    pub toughness: i32,
    /// The steps until it may come back, once it is eaten.
    away: Option<u32>,
}

impl Meal {
    pub(crate) fn new(food: Food, home: Cell) -> Self {
        Self {
            food,
            at: home.middle(),
            home,
            stride: Vector::ZERO,
            toughness: food.toughness(),
            away: None,
        }
    }

    pub fn is_there(&self) -> bool {
        self.away.is_none()
    }

    pub fn is_fleeing(&self) -> bool {
        self.stride.length() > 2.0 * STROLL
    }
}

impl State {
    pub(crate) fn move_meals(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.meals.len() {
            let mut meal = self.meals[index];
            match meal.away {
                Some(0) if !meal.home.middle().is_within(OUT_OF_REACH, self.dog.at) => {
                    meal = Meal::new(meal.food, meal.home)
                }
                Some(left) => meal.away = Some(left.saturating_sub(1)),
                None if meal.toughness <= 0 => {
                    meal.away = Some(STEPS_AWAY);
                    self.swallow(meal, events);
                }
                None if meal.food == Food::Civilian => self.wander(&mut meal),
                None => {}
            }
            self.meals[index] = meal;
        }
    }

    fn swallow(&mut self, meal: Meal, events: &mut Vec<Event>) {
        let (dog, worth) = (&mut self.dog, meal.food.worth());
        dog.energy = (dog.energy + worth as i32).min(dog.form.most_energy());
        dog.growth += worth;
        let points = self.award(10 * worth);
        events.push(Event::Ate { meal, points });
    }

    /// They keep off the street, unless they are running or are already on it.
    fn wander(&mut self, meal: &mut Meal) {
        let room = &self.level.layout.room;
        if meal.at.is_within(2.5 + 2.0 * self.dog.form.radius(), self.dog.at) {
            meal.stride = (meal.at - self.dog.at).with_length(FLIGHT);
        } else if self.rng.below(if meal.is_fleeing() { 20 } else { 100 }) == 0 {
            let (here, way) = (Cell::under(meal.at), Direction::ALL[self.rng.below(4)]);
            let goal = if here.steps_to(meal.home) > 4 { meal.home } else { here.step(way) };
            meal.stride = (goal.middle() - here.middle()).with_length(STROLL);
        }
        let next = self.open.walk(meal.at, meal.stride);
        let is_street = |at: Vector| room.tile(Cell::under(at + vector(0.0, 0.2))) == Tile::Floor;
        if !meal.is_fleeing() && is_street(next) && !is_street(meal.at) {
            meal.stride = Vector::ZERO;
        } else {
            meal.at = next;
        }
    }
}
