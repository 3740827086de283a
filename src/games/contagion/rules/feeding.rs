//! What the food does in a step. Civilians stroll and run away, and whatever is eaten comes back.
//!
//! A *meal* is a piece of food in play. It is eaten when bites have taken all its toughness, and
//! its *home* is the cell where the level puts it. In a level with *easy prey*, civilians come to
//! greet the dog until she has eaten one.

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
/// The distance from which a civilian comes to greet a dog whom they trust, in cells.
const GREETING_DISTANCE: f32 = 5.0;
/// How near they come, in cells. It is within her bite.
const PATTING_DISTANCE: f32 = 1.0;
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
                Some(0) if self.can_come_back(&meal) => meal = Meal::new(meal.food, meal.home),
                Some(left) => meal.respawn_in = Some(left.saturating_sub(1)),
                None if meal.toughness <= 0 => {
                    meal.respawn_in = Some(RESPAWN_STEPS);
                    self.swallow(meal, events);
                }
                None if self.is_greeting(&meal) => self.walk_up_to_dog(&mut meal),
                None if meal.food == Food::Civilian => {
                    self.steer_civilian(&mut meal);
                    self.walk_civilian(&mut meal);
                }
                None => {}
            }
            self.meals[index] = meal;
        }
    }

    /// Returns whether a meal is a civilian who trusts the dog, and is near enough to come to her.
    pub fn is_greeting(&self, meal: &Meal) -> bool {
        self.is_trusted()
            && meal.food == Food::Civilian
            && meal.at.is_within(GREETING_DISTANCE, self.dog.at)
            && self.open.has_line_of_sight(meal.at, self.dog.at)
    }

    /// Returns whether the dog is away from an eaten meal's home, and there is room for it there.
    fn can_come_back(&self, meal: &Meal) -> bool {
        let home = meal.home.centre();
        let needs_room = self.level.has_solid_vehicles && meal.food.is_vehicle();
        !home.is_within(RESPAWN_DISTANCE, self.dog.at)
            && (!needs_room || self.has_room_for(Meal::CLEARANCE, home))
    }

    /// Moves a civilian towards the dog, until they can pat her.
    fn walk_up_to_dog(&self, civilian: &mut Meal) {
        civilian.velocity = if civilian.at.is_within(PATTING_DISTANCE, self.dog.at) {
            Vector::ZERO
        } else {
            (self.dog.at - civilian.at).with_length(Meal::GREETING_SPEED)
        };
        civilian.at = self.open.walk(civilian.at, civilian.velocity);
    }

    /// Gives the dog a meal's energy, growth and points.
    fn swallow(&mut self, meal: Meal, events: &mut Vec<Event>) {
        let worth = meal.food.worth();
        self.dog.energy = (self.dog.energy + worth as i32).min(self.dog.form.max_energy());
        self.dog.growth += worth;
        self.has_eaten_somebody |= meal.food == Food::Civilian;
        let points = self.award(meal.food.points());
        events.push(Event::Ate { meal, points });
    }

    /// Points a civilian away from the dog if she is near, and otherwise turns them now and then.
    fn steer_civilian(&mut self, civilian: &mut Meal) {
        let fright_distance = FRIGHT_DISTANCE + 2.0 * self.dog.form.radius();
        if civilian.at.is_within(fright_distance, self.dog.at) && !self.is_trusted() {
            let speed =
                if self.has_easy_prey() { Meal::EASY_FLEEING_SPEED } else { Meal::FLEEING_SPEED };
            civilian.velocity = (civilian.at - self.dog.at).with_length(speed);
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
        if civilian.velocity == Vector::ZERO {
            return;
        }
        let is_street = |at: Vector| self.streets.contains(Cell::containing(at + FEET_OFFSET));
        let next = self.open.walk(civilian.at, civilian.velocity);
        if is_street(next) && !is_street(civilian.at) && !civilian.is_fleeing() {
            civilian.velocity = Vector::ZERO;
        } else {
            civilian.at = next;
        }
    }
}
