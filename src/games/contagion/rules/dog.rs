//! The dog: her forms, and what each lets her do.

use super::{Doing, Event, State};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell},
};

const STEPS_TO_A_BITE: u32 = 18;
const POUNCE_SPEED: f32 = 0.3;
const STUN: u32 = 150;
const RUBBLE_POINTS: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// Each is -1, 0 or 1.
    pub x: i8,
    pub y: i8,
    pub bite: bool,
    pub pounce: bool,
    pub howl: bool,
}

impl Input {
    pub const WAIT: Self = Self { x: 0, y: 0, bite: false, pounce: false, howl: false };

    pub(crate) fn way(self) -> Vector {
        vector(self.x.into(), self.y.into()).with_length(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    Stray,
    Hound,
    Beast,
    Behemoth,
    Colossus,
}

impl Form {
    pub const ALL: [Self; 5] =
        [Self::Stray, Self::Hound, Self::Beast, Self::Behemoth, Self::Colossus];

    pub fn name(self) -> &'static str {
        ["Stray", "Hound", "Beast", "Behemoth", "Colossus"][self as usize]
    }

    /// In cells.
    pub fn radius(self) -> f32 {
        [0.4, 0.6, 0.9, 1.4, 2.4][self as usize]
    }

    /// Of a bite, from her middle.
    pub fn reach(self) -> f32 {
        self.radius() * 1.3 + 0.6
    }

    pub fn strength(self) -> i32 {
        [2, 4, 8, 14, 40][self as usize]
    }

    pub fn most_energy(self) -> i32 {
        [100, 130, 170, 220, 300][self as usize]
    }

    /// In cells a step.
    pub(crate) fn speed(self) -> f32 {
        [4.2, 4.7, 5.2, 5.6, 6.5][self as usize] / 60.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dog {
    pub at: Vector,
    /// A unit vector.
    pub facing: Vector,
    /// Whether she last went to the left.
    pub looks_left: bool,
    pub is_walking: bool,
    pub form: Form,
    pub energy: i32,
    /// Within this form.
    pub growth: u32,
    /// Each is the steps that are left of it: until she can bite, pounce or howl again, or be hurt again.
    pub chewing: u32,
    pub winded: u32,
    pub hoarse: u32,
    pub hurt: u32,
}

impl Dog {
    pub const POUNCE_REST: u32 = 90;
    pub const HOWL_REST: u32 = 480;
    pub const HOWL_REACH: f32 = 8.0;
    const POUNCE_STEPS: u32 = 14;

    pub fn new(at: Vector) -> Self {
        Self {
            at,
            facing: vector(1.0, 0.0),
            looks_left: false,
            is_walking: false,
            form: Form::Stray,
            energy: Form::Stray.most_energy(),
            growth: 0,
            chewing: 0,
            winded: 0,
            hoarse: 0,
            hurt: 0,
        }
    }

    /// Nothing can hurt her in the air.
    pub fn is_pouncing(&self) -> bool {
        self.winded > Self::POUNCE_REST - Self::POUNCE_STEPS
    }

    pub fn is_biting(&self) -> bool {
        self.chewing > STEPS_TO_A_BITE / 2
    }
}

impl State {
    pub(crate) fn move_dog(&mut self, input: Input, events: &mut Vec<Event>) {
        let (dog, way) = (&mut self.dog, input.way());
        for left in [&mut dog.chewing, &mut dog.winded, &mut dog.hoarse, &mut dog.hurt] {
            *left = left.saturating_sub(1);
        }
        dog.is_walking = way != Vector::ZERO;
        if dog.is_walking && !dog.is_pouncing() {
            (dog.facing, dog.looks_left) =
                (way, if input.x == 0 { dog.looks_left } else { input.x < 0 });
        }
        if input.pounce && dog.form >= Form::Hound && dog.winded == 0 {
            dog.winded = Dog::POUNCE_REST;
            events.push(Event::Pounced);
        }
        if dog.form >= Form::Behemoth {
            self.trample(events);
        }
        let dog = &mut self.dog;
        let stride =
            if dog.is_pouncing() { dog.facing * POUNCE_SPEED } else { way * dog.form.speed() };
        dog.at = self.open.walk(dog.at, stride);

        let Dog { form, at, .. } = *dog;
        if dog.is_pouncing() {
            // Three times in a leap, so that nothing on its way is missed.
            if dog.winded.is_multiple_of(5) {
                self.maul(form.reach(), form.strength(), events);
            }
        } else if input.bite && dog.chewing == 0 {
            dog.chewing = STEPS_TO_A_BITE;
            events.push(Event::Bit);
            self.maul(form.reach(), form.strength(), events);
        }
        if input.howl && form >= Form::Beast && self.dog.hoarse == 0 {
            self.dog.hoarse = Dog::HOWL_REST;
            self.shots.retain(|shot| !shot.at.is_within(Dog::HOWL_REACH, at));
            for one in self.enemies.iter_mut().filter(|one| one.at.is_within(Dog::HOWL_REACH, at)) {
                one.doing =
                    Doing::Stunned(if one.kind.officer().is_some() { STUN / 2 } else { STUN });
            }
            events.push(Event::Howled);
        }
    }

    fn maul(&mut self, reach: f32, damage: i32, events: &mut Vec<Event>) {
        let (from, open) = (self.dog.at, &self.open);
        let is_hit =
            |at: Vector, radius: f32| at.is_within(reach + radius, from) && open.sees(from, at);
        for meal in self.meals.iter_mut().filter(|meal| meal.is_there() && is_hit(meal.at, 0.3)) {
            meal.toughness -= damage;
            events.extend((meal.toughness > 0).then_some(Event::Struck(meal.at)));
        }
        for one in self.enemies.iter_mut().filter(|one| is_hit(one.at, one.kind.radius())) {
            events.extend(one.suffer(damage, from).then_some(Event::Struck(one.at)));
        }
    }

    /// Buildings fall under her, and she swallows whatever food she treads on.
    fn trample(&mut self, events: &mut Vec<Event>) {
        let (at, radius) = (self.dog.at, self.dog.form.radius());
        let around = Area::of(Cell::under(at))
            .grown(3)
            .and_then(|area| area.intersection(self.open.size().area()));
        for cell in around.into_iter().flat_map(Area::cells) {
            if !self.open.contains(cell) && cell.middle().is_within(radius + 0.1, at) {
                self.open.fill([Area::of(cell)], true);
                self.score = self.score.saturating_add(RUBBLE_POINTS);
                events.push(Event::Toppled(cell.middle()));
            }
        }
        self.meals
            .iter_mut()
            .filter(|meal| meal.is_there() && meal.at.is_within(radius, at))
            .for_each(|meal| meal.toughness = 0);
    }

    /// Gives whether it landed.
    pub(crate) fn wound_dog(&mut self, damage: i32, events: &mut Vec<Event>) -> bool {
        let dog = &mut self.dog;
        let lands = dog.hurt == 0 && !dog.is_pouncing() && dog.form != Form::Colossus;
        if lands {
            (dog.energy, dog.hurt) = ((dog.energy - damage).max(0), 12);
            events.push(Event::Hurt);
        }
        lands
    }
}
