//! The dog, whom the player controls, and the numbers that describe each of her forms.
//!
//! A *form* is one of the five sizes that she grows through. A *pounce* is a leap that hits what it
//! passes, and a *howl* stuns the enemies near her.

use strum::{IntoStaticStr, VariantArray};

use super::{Input, STEPS_PER_SECOND};
use crate::{
    engine::{Vector, vector},
    language::Phrase,
};

/// One of the dog's five forms, from the smallest. Each keeps the abilities of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub(crate) enum Form {
    /// She can only run and bite.
    Stray,
    /// She can pounce.
    Hound,
    /// She can howl.
    Beast,
    /// She tramples buildings and food.
    Behemoth,
    /// Nothing can hurt her, and a plague spreads from her until the city falls.
    Colossus,
}

/// The numbers that set a form apart. The methods of [`Form`] give their meanings and units.
struct Stats {
    radius: f32,
    damage: i32,
    max_energy: i32,
    cells_per_second: f32,
}

impl Form {
    /// The reach of a bite for each cell of her radius.
    const REACH_PER_RADIUS: f32 = 1.3;
    /// The reach that a bite has on top of that, in cells.
    const BASE_REACH: f32 = 0.6;

    fn stats(self) -> Stats {
        match self {
            Self::Stray => Stats { radius: 0.4, damage: 2, max_energy: 100, cells_per_second: 4.2 },
            Self::Hound => Stats { radius: 0.6, damage: 4, max_energy: 130, cells_per_second: 4.7 },
            Self::Beast => Stats { radius: 0.9, damage: 8, max_energy: 170, cells_per_second: 5.2 },
            Self::Behemoth => {
                Stats { radius: 1.4, damage: 14, max_energy: 220, cells_per_second: 5.6 }
            }
            Self::Colossus => {
                Stats { radius: 2.4, damage: 40, max_energy: 300, cells_per_second: 6.5 }
            }
        }
    }

    /// Returns the name that the player sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Stray => phrase!("contagion-form-stray"),
            Self::Hound => phrase!("contagion-form-hound"),
            Self::Beast => phrase!("contagion-form-beast"),
            Self::Behemoth => phrase!("contagion-form-behemoth"),
            Self::Colossus => phrase!("contagion-form-colossus"),
        }
    }

    /// Returns the number of forms that come before this one.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Returns the form that she grows into. The last form stays as it is.
    pub(super) fn next(self) -> Self {
        match self {
            Self::Stray => Self::Hound,
            Self::Hound => Self::Beast,
            Self::Beast => Self::Behemoth,
            Self::Behemoth | Self::Colossus => Self::Colossus,
        }
    }

    /// Returns the radius of her body, in cells.
    pub fn radius(self) -> f32 {
        self.stats().radius
    }

    /// Returns how far a bite reaches from her middle, in cells.
    pub fn reach(self) -> f32 {
        self.radius() * Self::REACH_PER_RADIUS + Self::BASE_REACH
    }

    /// Returns what one bite takes from an enemy's health, or from the toughness of a piece of
    /// food.
    pub(super) fn damage(self) -> i32 {
        self.stats().damage
    }

    /// Returns the energy that she starts the form with, and cannot exceed.
    pub fn max_energy(self) -> i32 {
        self.stats().max_energy
    }

    /// Returns her running speed, in cells a step.
    pub(super) fn speed(self) -> f32 {
        self.stats().cells_per_second / STEPS_PER_SECOND
    }
}

/// The dog in play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dog {
    /// The position of her middle, in cells.
    pub at: Vector,
    /// The unit vector along which she last ran, and will pounce.
    pub facing: Vector,
    /// Whether she last went to the left rather than the right.
    pub looks_left: bool,
    pub is_walking: bool,
    pub form: Form,
    /// Her energy, which hunger and hits take and food restores. She loses at 0.
    pub energy: i32,
    /// The growth that food and time have given her in this form. Enough brings the next form.
    pub growth: u32,
    /// The steps until she can bite again.
    pub bite_cooldown: u32,
    /// The steps until she can pounce again.
    pub pounce_cooldown: u32,
    /// The steps until she can howl again.
    pub howl_cooldown: u32,
    /// The steps until she can be hurt again.
    pub immunity: u32,
}

impl Dog {
    /// The steps from one bite to the next.
    pub(super) const BITE_COOLDOWN: u32 = 18;
    /// The steps from the start of one pounce to the next.
    pub const POUNCE_COOLDOWN: u32 = 90;
    /// The steps from one howl to the next.
    pub const HOWL_COOLDOWN: u32 = 480;
    /// How far a howl carries, in cells.
    pub const HOWL_REACH: f32 = 8.0;
    /// The steps that a pounce lasts.
    const POUNCE_STEPS: u32 = 14;
    /// The speed of a pounce, in cells a step.
    const POUNCE_SPEED: f32 = 0.3;

    /// Returns a stray with all her energy.
    pub fn new(at: Vector) -> Self {
        Self {
            at,
            facing: vector(1.0, 0.0),
            looks_left: false,
            is_walking: false,
            form: Form::Stray,
            energy: Form::Stray.max_energy(),
            growth: 0,
            bite_cooldown: 0,
            pounce_cooldown: 0,
            howl_cooldown: 0,
            immunity: 0,
        }
    }

    /// Returns whether she is in the air, where nothing can hurt her.
    pub fn is_pouncing(&self) -> bool {
        self.pounce_cooldown > Self::POUNCE_COOLDOWN - Self::POUNCE_STEPS
    }

    /// Returns whether she is in the first half of a bite.
    pub fn is_biting(&self) -> bool {
        self.bite_cooldown > Self::BITE_COOLDOWN / 2
    }

    /// Runs her timers down by one step.
    pub(super) fn recover(&mut self) {
        self.bite_cooldown = self.bite_cooldown.saturating_sub(1);
        self.pounce_cooldown = self.pounce_cooldown.saturating_sub(1);
        self.howl_cooldown = self.howl_cooldown.saturating_sub(1);
        self.immunity = self.immunity.saturating_sub(1);
    }

    /// Turns her the way that the keys point, unless she is in the air.
    pub(super) fn steer(&mut self, input: Input) {
        let direction = input.direction();
        self.is_walking = direction != Vector::ZERO;
        if self.is_walking && !self.is_pouncing() {
            self.facing = direction;
            if input.x != 0 {
                self.looks_left = input.x < 0;
            }
        }
    }

    /// Returns how far she would move in this step if nothing were in her way.
    pub(super) fn velocity(&self, input: Input) -> Vector {
        if self.is_pouncing() {
            self.facing * Self::POUNCE_SPEED
        } else {
            input.direction() * self.form.speed()
        }
    }
}
