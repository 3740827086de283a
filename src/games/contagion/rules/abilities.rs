//! What the dog does in a step: she runs, bites, pounces, howls and tramples, and at last spreads
//! the plague.
//!
//! A *form* is one of the five sizes that the dog grows through, and the later ones add abilities.
//! A *pounce* is a leap that hits what it passes. A *howl* stuns enemies. To *trample* is to knock
//! down buildings and eat food by walking over them. The *plague* is a deadly circle that widens
//! round her last form. A *meal* is a piece of food, eaten once bites have taken all its
//! *toughness*. The *officers* are the four final enemies.

use super::{Activity, Dog, Event, Form, Input, Meal, State};
use crate::{
    engine::Vector,
    grid::{Area, Cell},
};

/// The steps between the hits that a pounce deals. It then hits three times, so nothing on its way
/// is missed.
const POUNCE_HIT_INTERVAL: u32 = 5;
/// The steps for which a howl stuns an enemy.
const HOWL_STUN_STEPS: u32 = 150;
/// The steps for which a howl stuns an officer.
const OFFICER_STUN_STEPS: u32 = HOWL_STUN_STEPS / 2;
/// How far beyond her body buildings fall, in cells.
const TRAMPLE_MARGIN: f32 = 0.1;
/// The cells to each side of her that are searched for buildings to trample. It is enough for her
/// largest form.
const TRAMPLE_SEARCH: i32 = 3;
/// The points for each cell of a building that falls.
const RUBBLE_POINTS: u32 = 5;

impl State {
    /// Plays the dog's part of a step.
    pub(super) fn move_dog(&mut self, input: Input, events: &mut Vec<Event>) {
        let form = self.dog.form;
        self.dog.recover();
        self.dog.steer(input);
        if input.pounce && form >= Form::Hound && self.dog.pounce_cooldown == 0 {
            self.dog.pounce_cooldown = Dog::POUNCE_COOLDOWN;
            events.push(Event::Pounced);
        }
        if form >= Form::Behemoth {
            self.topple_buildings(events);
            self.finish_meals_within(form.radius());
        }
        self.dog.at = self.open.walk(self.dog.at, self.dog.velocity(input));

        if self.dog.is_pouncing() {
            if self.dog.pounce_cooldown.is_multiple_of(POUNCE_HIT_INTERVAL) {
                self.hit_all_in_reach(events);
            }
        } else if input.bite && self.dog.bite_cooldown == 0 {
            self.dog.bite_cooldown = Dog::BITE_COOLDOWN;
            events.push(Event::Bit);
            self.hit_all_in_reach(events);
        }
        if input.howl && form >= Form::Beast && self.dog.howl_cooldown == 0 {
            self.howl(events);
        }
    }

    /// Destroys every enemy and meal that the plague has reached, if it has begun.
    pub(super) fn spread_plague(&mut self) {
        let Some(radius) = self.plague_radius() else { return };
        for enemy in &mut self.enemies {
            if enemy.at.is_within(radius, self.dog.at) {
                enemy.health = 0;
            }
        }
        for meal in &mut self.meals {
            if meal.at.is_within(radius, self.dog.at) {
                meal.toughness = 0;
            }
        }
    }

    /// Damages every meal and enemy that is in her sight and within reach of a bite.
    fn hit_all_in_reach(&mut self, events: &mut Vec<Event>) {
        let Dog { at: from, form, .. } = self.dog;
        let is_hit = |at: Vector, radius: f32| {
            at.is_within(form.reach() + radius, from) && self.open.has_line_of_sight(from, at)
        };
        for meal in &mut self.meals {
            if meal.is_there() && is_hit(meal.at, Meal::RADIUS) {
                meal.toughness -= form.damage();
                if meal.toughness > 0 {
                    events.push(Event::Struck(meal.at));
                }
            }
        }
        for enemy in &mut self.enemies {
            if !enemy.is_diving() && is_hit(enemy.at, enemy.kind.radius()) {
                enemy.take_hit(form.damage(), from);
                events.push(Event::Struck(enemy.at));
            }
        }
    }

    /// Blows away the shots, and stuns the enemies, that are within reach of a howl.
    fn howl(&mut self, events: &mut Vec<Event>) {
        self.dog.howl_cooldown = Dog::HOWL_COOLDOWN;
        let is_reached = |at: Vector| at.is_within(Dog::HOWL_REACH, self.dog.at);
        self.shots.retain(|shot| !is_reached(shot.at));
        for enemy in &mut self.enemies {
            if is_reached(enemy.at) {
                let steps =
                    if enemy.kind.is_officer() { OFFICER_STUN_STEPS } else { HOWL_STUN_STEPS };
                enemy.activity = Activity::Stunned(steps);
            }
        }
        events.push(Event::Howled);
    }

    /// Knocks down the cells of buildings that she touches.
    fn topple_buildings(&mut self, events: &mut Vec<Event>) {
        let reach = self.dog.form.radius() + TRAMPLE_MARGIN;
        let around = Area::from_cell(Cell::containing(self.dog.at)).grown(TRAMPLE_SEARCH);
        let Some(around) = around.and_then(|area| area.intersection(self.open.size().area()))
        else {
            return;
        };
        for cell in around.cells() {
            if !self.open.contains(cell) && cell.centre().is_within(reach, self.dog.at) {
                self.open.fill([Area::from_cell(cell)], true);
                self.score = self.score.saturating_add(RUBBLE_POINTS);
                events.push(Event::Toppled(cell.centre()));
            }
        }
    }

    /// Takes all the toughness from the meals near her, so that she swallows them in this step.
    fn finish_meals_within(&mut self, radius: f32) {
        for meal in &mut self.meals {
            if meal.is_there() && meal.at.is_within(radius, self.dog.at) {
                meal.toughness = 0;
            }
        }
    }
}
