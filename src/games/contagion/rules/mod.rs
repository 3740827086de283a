//! The rules of Canine Contagion: an infected dog eats her way through a city, and grows.
//!
//! Distances are in cells and times are in steps, of which there are sixty to a second. `state`
//! holds a city in play, and `step` advances it by calling on `abilities`, `feeding`, `waves`,
//! `hunting` and `traffic`.

mod abilities;
mod check;
mod dog;
mod enemy;
mod event;
mod feeding;
mod game;
mod hunting;
mod input;
mod level;
mod meal;
mod state;
mod step;
mod streak;
#[cfg(test)]
mod tests;
mod traffic;
mod waves;

pub(crate) use dog::{Dog, Form};
pub(crate) use enemy::{Activity, Attack, Enemy, EnemyKind};
pub(crate) use event::Event;
pub(crate) use game::Contagion;
pub(crate) use input::Input;
pub(crate) use level::{Food, Force, Level, Thing};
pub(crate) use meal::Meal;
pub(crate) use state::{Ending, State};

/// The divisor that turns a speed in cells a second into cells a step.
const STEPS_PER_SECOND: f32 = 60.0;
