//! One step of play: the order in which things happen, how the dog grows, and how a game ends.
//!
//! A *form* is one of the five sizes that the dog grows through. The behemoth is the fourth, and
//! the *officers* are the four final enemies.

use super::{Ending, Enemy, Event, Form, Input, State};
use crate::engine::GameOver;

/// The steps in which the dog grows by one without eating.
const GROWTH_INTERVAL: u32 = 120;
/// The steps in which she loses one energy to hunger.
const HUNGER_INTERVAL: u32 = 75;
/// The steps from her taking her last form until the game is won.
const FINALE_STEPS: u32 = 300;

impl State {
    /// Plays one step and returns what happened in it, unless the game has ended.
    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.ending.is_some() {
            return Err(GameOver);
        }
        let mut events = Vec::new();
        self.move_dog(input, &mut events);
        self.spread_plague();
        self.move_meals(&mut events);
        self.remove_destroyed_enemies(&mut events);
        if !self.officers_came {
            self.send_waves();
        }
        self.refresh_scent();
        self.move_enemies(&mut events);
        self.move_shots(&mut events);
        self.ticks = self.ticks.saturating_add(1);
        // Only her last form has no target of growth. In that form she just waits for the win.
        if let Some(target) = self.growth_target() {
            self.age_dog();
            self.advance_story(target, &mut events);
        } else if self.steps_in_form() >= FINALE_STEPS {
            self.ending = Some(Ending::CityFell);
        }
        Ok(events)
    }

    /// Removes and scores the enemies that have no health left.
    fn remove_destroyed_enemies(&mut self, events: &mut Vec<Event>) {
        let destroyed: Vec<Enemy> =
            self.enemies.extract_if(.., |enemy| enemy.health <= 0).collect();
        for enemy in destroyed {
            let points = self.award(enemy.kind.points());
            events.push(Event::Destroyed { enemy, points });
        }
    }

    /// Applies the slow growth and the hunger that come with time.
    fn age_dog(&mut self) {
        if self.ticks.is_multiple_of(GROWTH_INTERVAL) {
            self.dog.growth += 1;
        }
        if self.ticks.is_multiple_of(HUNGER_INTERVAL) {
            self.dog.energy = (self.dog.energy - 1).max(0);
        }
    }

    /// Gives the dog her next form, ends the game or sends the officers, as her energy and growth
    /// call for. `growth_target` is the growth that completes her form. Food takes her as far as a
    /// behemoth; only beating the officers takes her further.
    fn advance_story(&mut self, growth_target: u32, events: &mut Vec<Event>) {
        let is_full = self.dog.growth >= growth_target;
        if self.officers_came && self.officers().next().is_none() {
            self.take_next_form(0, events);
        } else if self.dog.energy == 0 {
            self.ending = Some(Ending::Exhausted);
        } else if is_full && self.dog.form < Form::Behemoth {
            self.take_next_form(self.dog.growth - growth_target, events);
        } else if is_full && !self.officers_came {
            self.send_officers(events);
        }
    }

    /// Gives the dog her next form, with full energy and the growth that she carries over.
    fn take_next_form(&mut self, carried_growth: u32, events: &mut Vec<Event>) {
        self.energy_before_growing = self.dog.energy;
        self.dog.form = self.dog.form.next();
        self.dog.energy = self.dog.form.max_energy();
        self.dog.growth = carried_growth;
        self.form_began = self.ticks;
        events.push(Event::Grew);
    }
}
