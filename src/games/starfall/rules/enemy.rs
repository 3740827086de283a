//! How each kind of enemy flies and fires.

use super::{FIELD, Kind, Track, Wave, ship::Shot, slot_place};
use crate::engine::{Rng, Vector, vector};

/// The distance between two of a wave as they fly in.
const GAP: f32 = 24.0;
const BOSS_HEALTH: f32 = 70.0;
/// A twentieth of a full turn.
const SPOKE: Vector = vector(0.951_056_5, 0.309_017);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flight {
    /// The distance along its wave's track, which is negative while it waits its turn.
    Entering(f32),
    Homing,
    Formed,
    Diving,
    /// An asteroid of a size from 1 to 3.
    Falling(u8),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub kind: Kind,
    pub flight: Flight,
    pub at: Vector,
    pub speed: Vector,
    pub health: u32,
    pub full_health: u32,
    /// Steps in its present flight, and for which it still shows a hit.
    pub age: u32,
    pub flash: u8,
    pub wave: usize,
    home: Vector,
}

/// What an enemy knows of the step that it is flying.
pub(crate) struct Sky {
    pub ticks: u32,
    pub difficulty: f32,
    /// The ship, unless it is gone.
    pub target: Option<Vector>,
}

impl Sky {
    /// Speeds rise more gently than the difficulty, or nothing could be dodged.
    fn pace(&self) -> f32 {
        self.difficulty.sqrt().sqrt() * (0.9 + 0.1 * self.difficulty)
    }
}

/// From -1 to 1 and back, smoothly.
fn sway(ticks: u32, period: u32) -> f32 {
    let share = (2.0 * (ticks % period) as f32 / period as f32 - 1.0).abs();
    share * share * (6.0 - 4.0 * share) - 1.0
}

impl Enemy {
    pub(crate) fn squad(index: usize, wave: &Wave, sky: &Sky, rng: &mut Rng) -> Vec<Self> {
        let recruit = |(place, &slot)| {
            let home = slot_place(slot);
            let (health, flight, at, speed) = match wave.kind {
                Kind::Asteroid => {
                    let speed = vector(rng.below(41) as f32 / 100.0 - 0.2, 0.9 * sky.pace());
                    (3, Flight::Falling(3), vector(home.x, (home.y - 148.0) * 2.5 - 20.0), speed)
                }
                kind => {
                    let health = if kind == Kind::Boss {
                        (BOSS_HEALTH * sky.difficulty.sqrt()) as u32
                    } else {
                        1 + u32::from(kind == Kind::Leader)
                    };
                    (
                        health,
                        Flight::Entering(-GAP * place as f32),
                        vector(home.x, -40.0),
                        Vector::ZERO,
                    )
                }
            };
            Self {
                kind: wave.kind,
                flight,
                at,
                speed,
                health,
                full_health: health,
                age: 0,
                flash: 0,
                wave: index,
                home,
            }
        };
        wave.slots.iter().enumerate().map(recruit).collect()
    }

    pub fn radius(&self) -> f32 {
        match (self.kind, self.flight) {
            (_, Flight::Falling(size)) => 1.0 + 5.0 * f32::from(size),
            (Kind::Boss, _) => 27.0,
            (Kind::Leader, _) => 11.0,
            _ => 9.0,
        }
    }

    pub fn is_in_sight(&self) -> bool {
        let reach = self.radius() / 2.0;
        !matches!(self.flight, Flight::Entering(..0.0))
            && self.at.y > -reach
            && (-reach..FIELD.x + reach).contains(&self.at.x)
    }

    pub fn points(&self) -> u64 {
        let [formed, diving] = match (self.kind, self.flight) {
            (_, Flight::Falling(size)) => return [100, 50, 20][usize::from(size) - 1],
            (Kind::Moth, _) => [50, 100],
            (Kind::Wasp, _) => [80, 160],
            (Kind::Leader, _) => [150, 400],
            (Kind::Boss | Kind::Asteroid, _) => return 5000,
        };
        if self.flight == Flight::Diving { diving } else { formed }
    }

    /// The two halves of an asteroid, unless it is of the smallest size.
    pub(crate) fn fragments(&self) -> impl Iterator<Item = Self> + use<> {
        let (whole, size) =
            (*self, if let Flight::Falling(size) = self.flight { size - 1 } else { 0 });
        let half = move |side: f32| Self {
            flight: Flight::Falling(size),
            at: whole.at + vector(side * 5.0, 0.0),
            speed: vector(whole.speed.x * 0.5 + side * 0.55, whole.speed.y * 1.15),
            health: 1,
            ..whole
        };
        [-1.0, 1.0].into_iter().filter(move |_| size > 0).map(half)
    }

    pub(crate) fn can_dive(&self) -> bool {
        self.flight == Flight::Formed && self.kind != Kind::Boss
    }

    /// It peels off upwards, to one side.
    pub(crate) fn dive(&mut self, side: f32) {
        (self.flight, self.age, self.speed) = (Flight::Diving, 0, vector(side * 0.8, -1.5));
    }

    /// Gives whether it is still in the game.
    pub(crate) fn fly(&mut self, sky: &Sky, track: &Track, shots: &mut Vec<Shot>) -> bool {
        let (before, pace) = (self.at, sky.pace());
        let is_boss = self.kind == Kind::Boss;
        let home = self.home
            + vector(
                if is_boss { self.home.x.min(FIELD.x - self.home.x) - 36.0 } else { 18.0 }
                    * sway(sky.ticks, 420),
                0.0,
            );
        (self.age, self.flash) = (self.age + 1, self.flash.saturating_sub(1));
        match self.flight {
            Flight::Entering(distance) => {
                let distance = distance + if is_boss { 1.4 } else { 2.5 } * pace;
                self.flight = Flight::Entering(distance);
                match track.at(distance) {
                    Some(at) => self.at = at,
                    None if distance >= 0.0 => {
                        (self.flight, self.at) =
                            (Flight::Homing, track.points().last().copied().unwrap_or(before))
                    }
                    None => {}
                }
            }
            Flight::Homing if self.at.is_within(3.0 * pace, home) => {
                (self.flight, self.age, self.at) = (Flight::Formed, 0, home)
            }
            Flight::Homing => {
                // Nearer its slot it turns harder, or it would circle for ever.
                let turn = (6.0 / (home - self.at).length()).clamp(0.12, 1.0);
                self.at += self.speed.towards((home - self.at).with_length(2.5 * pace), turn);
            }
            Flight::Formed => self.at = home,
            Flight::Diving => self.swoop(sky),
            Flight::Falling(_) => self.at += self.speed,
        }
        // A jump, as on to its track or back to the top, is no speed.
        self.speed =
            Some(self.at - before).filter(|speed| speed.length() < 30.0).unwrap_or(Vector::ZERO);
        sky.target.into_iter().for_each(|target| self.fire(sky, target, shots));
        !matches!(self.flight, Flight::Falling(_))
            || self.at.y < FIELD.y + 20.0
                && (self.at.y < 0.0 || (-20.0..FIELD.x + 20.0).contains(&self.at.x))
    }

    fn swoop(&mut self, sky: &Sky) {
        let (cruise, weave) = match self.kind {
            Kind::Wasp => (2.3, 70.0 * sway(self.age, 90)),
            _ => (1.9, 0.0),
        };
        // Near the ship it is committed, so that it can be sidestepped.
        let aim = match sky.target.filter(|target| self.at.y < target.y - 80.0) {
            Some(target) => target + vector(weave, 0.0) - self.at,
            None => vector(self.speed.x, self.speed.y.max(1.5)),
        };
        let cruise = cruise * sky.pace();
        self.at += self
            .speed
            .towards(aim.with_length(cruise), 0.045)
            .with_length(cruise.min(self.speed.length() + 0.04));
        if self.at.y > FIELD.y + 20.0 {
            (self.flight, self.at) = (Flight::Homing, vector(self.home.x, -20.0));
        }
    }

    fn fire(&self, sky: &Sky, target: Vector, shots: &mut Vec<Shot>) {
        let aim = (target - self.at).with_length(2.1 * sky.pace());
        let mut fan = |first: Vector, count: usize| {
            let ways = std::iter::successors(Some(first), |way| Some(way.turned(SPOKE)));
            shots.extend(ways.take(count).map(|speed| Shot { at: self.at, speed }));
        };
        match self.flight {
            Flight::Diving if self.at.y < target.y - 70.0 => {
                let volleys = sky.difficulty as u32 + u32::from(self.kind != Kind::Moth);
                fan(
                    aim,
                    usize::from(
                        self.age.is_multiple_of(14)
                            && (3..3 + volleys.max(1)).contains(&(self.age / 14)),
                    ),
                );
            }
            Flight::Formed if self.kind == Kind::Boss => {
                let back = vector(SPOKE.x, -SPOKE.y);
                match self.age % if 2 * self.health < self.full_health { 190 } else { 260 } {
                    30 | 40 | 50 => fan(aim * 1.2, 1),
                    95 => fan(aim.turned(back).turned(back) * 0.8, 5),
                    160 => fan(vector(0.0, 1.4 * sky.pace()), 20),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
