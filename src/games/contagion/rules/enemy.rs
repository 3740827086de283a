//! Those who hunt her. Each takes aim before it attacks, so that she can get out of the way.

use super::{Event, State};
use crate::{
    engine::{Vector, vector},
    grid::Cell,
};

const RAM_SPEED: f32 = 0.17;
const SHOT_SPEED: f32 = 0.16;
const DIVE_STEPS: u32 = 26;
const DIVE_SPEED: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Cyclist,
    Motorbike,
    PatrolCar,
    Lorry,
    Tank,
    Lucia,
    Marta,
    Bruno,
    Tomas,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attack {
    /// It drives straight on for some cells.
    Ram(f32),
    /// Shots side by side, each turned by `spread` from the next.
    Volley { shots: u32, spread: f32, pace: f32 },
    /// It bursts where she stood, with some radius.
    Shell(f32),
}

impl Kind {
    pub const OFFICERS: [Self; 4] = [Self::Lucia, Self::Marta, Self::Bruno, Self::Tomas];

    /// Which of the four it is.
    pub fn officer(self) -> Option<usize> {
        Self::OFFICERS.iter().position(|&kind| kind == self)
    }

    pub fn health(self) -> i32 {
        [2, 6, 16, 32, 64, 140, 140, 140, 140][self as usize]
    }

    pub fn radius(self) -> f32 {
        [0.35, 0.4, 0.6, 0.75, 0.85, 0.45, 0.45, 0.45, 0.45][self as usize]
    }

    pub fn attack(self) -> Attack {
        let volley = |shots, spread, pace| Attack::Volley { shots, spread, pace };
        match self {
            Self::Cyclist => Attack::Ram(5.0),
            Self::PatrolCar => Attack::Ram(8.0),
            Self::Tank => Attack::Shell(1.9),
            Self::Motorbike => volley(1, 0.0, 1.0),
            Self::Lorry => volley(3, 0.2, 0.9),
            Self::Lucia => volley(1, 0.0, 1.4),
            Self::Marta => volley(1, 0.0, 3.0),
            Self::Bruno => volley(5, 0.2, 1.0),
            Self::Tomas => volley(3, 0.08, 1.2),
        }
    }

    /// How near it comes before it takes aim.
    pub fn range(self) -> f32 {
        [3.6, 5.5, 6.0, 7.0, 9.0, 9.0, 13.0, 6.5, 8.0][self as usize]
    }

    /// In steps.
    pub fn aiming(self) -> u32 {
        [34, 36, 42, 44, 70, 26, 56, 42, 30][self as usize]
    }

    fn recovery(self) -> u32 {
        [60, 90, 70, 120, 130, 36, 80, 70, 40][self as usize]
    }

    fn damage(self) -> i32 {
        [12, 9, 20, 10, 32, 12, 30, 20, 10][self as usize]
    }

    /// In cells a step.
    fn speed(self) -> f32 {
        [3.4, 5.0, 4.2, 3.0, 1.9, 4.0, 3.6, 4.2, 4.4][self as usize] / 60.0
    }

    pub(crate) fn points(self) -> u32 {
        [50, 120, 200, 300, 600, 2500, 2500, 2500, 2500][self as usize]
    }
}

/// All but the first have the steps that are left of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doing {
    Chasing,
    Aiming(u32),
    Ramming(u32),
    /// An officer who is bitten leaps away, and cannot be bitten meanwhile.
    Diving(u32),
    Recovering(u32),
    Stunned(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub kind: Kind,
    pub at: Vector,
    /// A unit vector.
    pub facing: Vector,
    /// Where she was when it last took aim.
    pub target: Vector,
    pub health: i32,
    pub doing: Doing,
    /// The steps for which a hit still shows.
    pub flash: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub at: Vector,
    /// In cells a step.
    pub stride: Vector,
    damage: i32,
    steps_left: u32,
}

impl Enemy {
    pub fn new(kind: Kind, at: Vector, doing: Doing) -> Self {
        Self {
            kind,
            at,
            facing: vector(0.0, 1.0),
            target: at,
            health: kind.health(),
            doing,
            flash: 0,
        }
    }

    /// Gives whether it was hurt.
    pub(crate) fn suffer(&mut self, damage: i32, from: Vector) -> bool {
        match self.doing {
            Doing::Diving(_) => return false,
            Doing::Stunned(_) => {}
            _ if self.kind.officer().is_some() => {
                (self.doing, self.facing) = (
                    Doing::Diving(DIVE_STEPS),
                    (self.at - from + vector(0.01, 0.0)).with_length(1.0),
                );
            }
            _ => {}
        }
        (self.health, self.flash) = (self.health - damage, 6);
        true
    }

    /// The unit vectors along which it will ram or shoot.
    pub fn lines_of_attack(&self) -> impl Iterator<Item = Vector> {
        let (shots, spread) = match self.kind.attack() {
            Attack::Ram(_) => (1, 0.0),
            Attack::Volley { shots, spread, .. } => (shots, spread),
            Attack::Shell(_) => (0, 0.0),
        };
        let turn = move |nth: u32| vector(1.0, spread * (nth as f32 - (shots - 1) as f32 / 2.0));
        (0..shots).map(move |nth| self.facing.turned(turn(nth)).with_length(1.0))
    }
}

impl State {
    pub(crate) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let mut one = self.enemies[index];
            one.flash = one.flash.saturating_sub(1);
            one.doing = match one.doing {
                Doing::Chasing | Doing::Stunned(0) | Doing::Recovering(0) | Doing::Diving(0) => {
                    self.chase(&mut one)
                }
                Doing::Aiming(0) => self.attack(&one, events),
                Doing::Ramming(left) => {
                    one.at = self.open.walk(one.at, one.facing * RAM_SPEED);
                    let has_met =
                        one.at.is_within(one.kind.radius() + self.dog.form.radius(), self.dog.at);
                    let is_spent =
                        has_met && self.wound_dog(one.kind.damage(), events) || left == 0;
                    if is_spent {
                        Doing::Recovering(one.kind.recovery())
                    } else {
                        Doing::Ramming(left - 1)
                    }
                }
                Doing::Diving(left) => {
                    one.at = self.open.walk(one.at, one.facing * DIVE_SPEED);
                    Doing::Diving(left - 1)
                }
                Doing::Aiming(left) => Doing::Aiming(left - 1),
                Doing::Stunned(left) => Doing::Stunned(left - 1),
                Doing::Recovering(left) => Doing::Recovering(left - 1),
            };
            self.enemies[index] = one;
        }
        self.open.jostle(&mut self.enemies, 1.1, |one| &mut one.at);
        for mut shot in std::mem::take(&mut self.shots) {
            (shot.at, shot.steps_left) = (shot.at + shot.stride, shot.steps_left - 1);
            let has_hit = shot.at.is_within(self.dog.form.radius(), self.dog.at)
                && self.wound_dog(shot.damage, events);
            if !has_hit && shot.steps_left > 0 && self.open.contains(Cell::under(shot.at)) {
                self.shots.push(shot);
            }
        }
    }

    fn chase(&self, one: &mut Enemy) -> Doing {
        let prey = self.dog.at;
        let is_clear = || one.kind == Kind::Tank || self.open.sees(one.at, prey);
        if prey.is_within(one.kind.range() + self.dog.form.radius(), one.at) && is_clear() {
            (one.facing, one.target) =
                ((prey - one.at + vector(0.001, 0.0)).with_length(1.0), prey);
            return Doing::Aiming(one.kind.aiming());
        }
        let goal = self.scent.next(Cell::under(one.at)).map_or(prey, Cell::middle);
        let way = (goal - one.at).with_length(1.0);
        one.facing = (one.facing + way * 0.3 + way.right() * 0.001).with_length(1.0);
        one.at = self.open.walk(one.at, way * one.kind.speed());
        Doing::Chasing
    }

    fn attack(&mut self, one: &Enemy, events: &mut Vec<Event>) -> Doing {
        let damage = one.kind.damage();
        match one.kind.attack() {
            Attack::Ram(cells) => return Doing::Ramming((cells / RAM_SPEED) as u32),
            Attack::Volley { pace, .. } => {
                let (speed, range) = (pace * SHOT_SPEED, 1.6 * one.kind.range());
                let shot = |way| Shot {
                    at: one.at,
                    stride: way * speed,
                    damage,
                    steps_left: (range / speed) as u32,
                };
                self.shots.extend(one.lines_of_attack().map(shot));
                events.push(Event::Fired);
            }
            Attack::Shell(radius) => {
                if one.target.is_within(radius + self.dog.form.radius() / 2.0, self.dog.at) {
                    self.wound_dog(damage, events);
                }
                events.push(Event::Burst { at: one.target, radius });
            }
        }
        Doing::Recovering(one.kind.recovery())
    }
}
