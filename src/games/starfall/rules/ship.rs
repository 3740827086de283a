//! The player's ship.

use super::{FIELD, Gift, Level};
use crate::engine::{Checksum, Digest, Vector, vector};

const RELOAD: u32 = 11;
const SHOT_SPEED: f32 = 7.5;
/// In steps: how long a lost ship is gone, and for how long the next cannot be hurt.
const ABSENCE: u32 = 80;
const GRACE: u32 = 130;

/// One step's steering, from `-MOST` to `MOST` to the right and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub x: i8,
    pub y: i8,
    pub fire: bool,
}

impl Input {
    pub const WAIT: Self = Self { x: 0, y: 0, fire: false };
    pub const KEY: i8 = 4;
    /// A mouse can ask for this.
    pub const MOST: i8 = 6;
    /// The distance that each unit of steering moves the ship.
    pub const UNIT: f32 = 0.75;
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(u64::from_le_bytes([self.x as u8, self.y as u8, self.fire.into(), 0, 0, 0, 0, 0]));
    }
}

/// Anything small that flies straight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub at: Vector,
    pub speed: Vector,
}

impl Shot {
    /// Gives whether it is still near the sky.
    pub(crate) fn fly(&mut self) -> bool {
        self.at += self.speed;
        (-10.0..FIELD.x + 10.0).contains(&self.at.x) && (-10.0..FIELD.y + 10.0).contains(&self.at.y)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ship {
    pub at: Vector,
    pub speed: Vector,
    /// With the one that is flying.
    pub lives: u32,
    /// From 1 to 3.
    pub guns: usize,
    pub has_shield: bool,
    /// Steps until it is back, and then until it can be hurt.
    pub absent: u32,
    pub grace: u32,
    reload: u32,
}

impl Ship {
    pub const START: Vector = vector(FIELD.x / 2.0, FIELD.y - 28.0);
    /// Smaller than it looks, so that a near miss is a miss.
    pub const RADIUS: f32 = 4.5;

    pub(crate) fn new(lives: u32) -> Self {
        Self {
            at: Self::START,
            speed: Vector::ZERO,
            lives,
            guns: 1,
            has_shield: false,
            absent: 0,
            grace: 0,
            reload: 0,
        }
    }

    /// It keeps to the lower half of the sky.
    pub fn confined(at: Vector) -> Vector {
        vector(at.x.clamp(10.0, FIELD.x - 10.0), at.y.clamp(FIELD.y * 0.55, FIELD.y - 14.0))
    }

    pub fn is_present(&self) -> bool {
        self.absent == 0 && self.lives > 0
    }

    /// Gives the shots that it fires.
    pub(crate) fn steer(&mut self, input: Input) -> impl Iterator<Item = Shot> + use<> {
        self.absent = self.absent.saturating_sub(1);
        let input = if self.is_present() { input } else { Input::WAIT };
        let [x, y] = [input.x, input.y]
            .map(|along| f32::from(along.clamp(-Input::MOST, Input::MOST)) * Input::UNIT);
        let at = Self::confined(self.at + vector(x, y));
        (self.speed, self.at) = (at - self.at, at);
        (self.grace, self.reload) = (self.grace.saturating_sub(1), self.reload.saturating_sub(1));
        let fires = input.fire && self.reload == 0;
        self.reload += RELOAD * u32::from(fires);
        // Each gun's place along the wing, and its slant.
        let guns: &[(f32, f32)] = [
            &[][..],
            &[(0.0, 0.0)],
            &[(-5.0, 0.0), (5.0, 0.0)],
            &[(-7.0, -0.8), (0.0, 0.0), (7.0, 0.8)],
        ][self.guns * usize::from(fires)];
        guns.iter().map(move |&(wing, slant)| Shot {
            at: at + vector(wing, -8.0),
            speed: vector(slant, -SHOT_SPEED),
        })
    }

    pub(crate) fn can_be_hurt(&self) -> bool {
        self.is_present() && self.grace == 0
    }

    /// Gives whether that cost a life.
    pub(crate) fn hurt(&mut self) -> bool {
        if std::mem::take(&mut self.has_shield) {
            self.grace = GRACE / 2;
            return false;
        }
        *self = Self {
            guns: (self.guns - 1).max(1),
            absent: ABSENCE,
            grace: ABSENCE + GRACE,
            ..Self::new(self.lives - 1)
        };
        true
    }

    pub(crate) fn take(&mut self, gift: Gift) {
        match gift {
            Gift::Gun => self.guns = (self.guns + 1).min(3),
            Gift::Shield => self.has_shield = true,
            Gift::Life => self.lives = (self.lives + 1).min(*Level::LIVES.end()),
        }
    }
}
