//! What the food does in a step. Civilians stroll and run away, and whatever is eaten comes back.
//!
//! A *meal* is a piece of food in play. It is eaten when bites have taken all its toughness, and
//! its *home* is the cell where the level puts it.

use super::{Event, Food, Meal, State};
use crate::{
    engine::{Vector, vector},
    grid::{Cell, Direction},
};

/// The steps from being eaten until a meal may come back.
const RESPAWN_STEPS: u32 = 1500;
/// How far from a meal's home the dog must be for it to come back, in cells.
const RESPAWN_DISTANCE: f32 = 4.0;
/// The distance at which a civilian runs from the dog, in cells. Her width is added to it.
const FRIGHT_DISTANCE: f32 = 2.5;
/// The mean steps before a fleeing civilian who is clear of the dog calms down.
const MEAN_STEPS_TO_CALM: usize = 20;
/// The mean steps before a strolling civilian picks another direction.
const MEAN_STEPS_TO_TURN: usize = 100;
/// The cells from home beyond which a civilian heads back.
const MAX_STRAYING: u32 = 4;
/// Where a civilian's feet are, from their middle.
const FEET_OFFSET: Vector = vector(0.0, 0.2);

impl State {
    /// Plays one step for each meal.
    pub(super) fn move_meals(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.meals.len() {
            let mut meal = self.meals[index];
            match meal.respawn_in {
                Some(0) if !meal.home.centre().is_within(RESPAWN_DISTANCE, self.dog.at) => {
                    meal = Meal::new(meal.food, meal.home);
                }
                Some(left) => meal.respawn_in = Some(left.saturating_sub(1)),
                None if meal.toughness <= 0 => {
                    meal.respawn_in = Some(RESPAWN_STEPS);
                    self.swallow(meal, events);
                }
                None if meal.food == Food::Civilian => {
                    self.steer_civilian(&mut meal);
                    self.walk_civilian(&mut meal);
                }
                None => {}
            }
            self.meals[index] = meal;
        }
    }

    /// Gives the dog a meal's energy, growth and points.
    fn swallow(&mut self, meal: Meal, events: &mut Vec<Event>) {
        let worth = meal.food.worth();
        self.dog.energy = (self.dog.energy + worth as i32).min(self.dog.form.max_energy());
        self.dog.growth += worth;
        let points = self.award(meal.food.points());
        events.push(Event::Ate { meal, points });
    }

    /// Points a civilian away from the dog if she is near, and otherwise turns them now and then.
    fn steer_civilian(&mut self, civilian: &mut Meal) {
        if civilian.at.is_within(FRIGHT_DISTANCE + 2.0 * self.dog.form.radius(), self.dog.at) {
            civilian.velocity = (civilian.at - self.dog.at).with_length(Meal::FLEEING_SPEED);
            return;
        }
        let mean_steps =
            if civilian.is_fleeing() { MEAN_STEPS_TO_CALM } else { MEAN_STEPS_TO_TURN };
        if self.rng.below(mean_steps) != 0 {
            return;
        }
        // The direction is drawn even for one who heads home: replays depend on every draw.
        let direction = Direction::ALL[self.rng.below(Direction::ALL.len())];
        let here = Cell::containing(civilian.at);
        let has_strayed = here.manhattan_distance(civilian.home) > MAX_STRAYING;
        let goal = if has_strayed { civilian.home } else { here.step(direction) };
        civilian.velocity = (goal.centre() - here.centre()).with_length(Meal::STROLLING_SPEED);
    }

    /// Moves a civilian, who keeps off the street unless fleeing or already on it.
    fn walk_civilian(&self, civilian: &mut Meal) {
        let is_street = |at: Vector| self.streets.contains(Cell::containing(at + FEET_OFFSET));
        let next = self.open.walk(civilian.at, civilian.velocity);
        if !civilian.is_fleeing() && is_street(next) && !is_street(civilian.at) {
            civilian.velocity = Vector::ZERO;
        } else {
            civilian.at = next;
        }
    }
}
