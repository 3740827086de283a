//! One car's race, as the records keep it.
//!
//! The records keep a game's [`Outcome`], whose *figures* are named whole numbers such as `car 1
//! lap 2 ms`.

use strum::VariantArray;

use super::{
    entry::{Chassis, Downforce, Entry, Tyres},
    timing::Lap,
};
use crate::engine::Outcome;

/// One car's set-up and laps. They are stored among the named figures of an [`Outcome`].
#[derive(Debug, PartialEq)]
pub(crate) struct Attempt {
    /// The car's model, tyres and downforce.
    pub entry: Entry,
    pub laps: Vec<Lap>,
}

impl Attempt {
    /// Returns the names and values of the figures that store this attempt, for the car at index
    /// `car`.
    pub(super) fn figures(&self, car: usize) -> Vec<(String, i64)> {
        let mut figures = Vec::new();
        let mut add = |name: &str, value: i64| figures.push((figure_name(car, name), value));
        add("chassis", self.entry.chassis as i64);
        add("tyres", self.entry.tyres as i64);
        add("downforce", self.entry.downforce as i64);
        for (lap, number) in self.laps.iter().zip(1..) {
            add(&format!("lap {number} ms"), lap.milliseconds.into());
            add(&format!("lap {number} wear"), lap.wear.into());
            add(&format!("lap {number} driven"), lap.is_driven.into());
        }
        figures
    }

    /// Reads a car's attempt from an outcome. Returns `None` if that car did not race.
    pub fn from_outcome(outcome: &Outcome, car: usize) -> Option<Self> {
        let figure = |name: &str| u32::try_from(outcome.figure(&figure_name(car, name))?).ok();
        let entry = Entry {
            chassis: *Chassis::VARIANTS.get(figure("chassis")? as usize)?,
            tyres: *Tyres::VARIANTS.get(figure("tyres")? as usize)?,
            downforce: *Downforce::VARIANTS.get(figure("downforce")? as usize)?,
        };
        let lap = |number: u32| {
            Some(Lap {
                milliseconds: figure(&format!("lap {number} ms"))?,
                wear: figure(&format!("lap {number} wear"))?,
                is_driven: figure(&format!("lap {number} driven"))? == 1,
            })
        };
        Some(Self { entry, laps: (1..).map_while(lap).collect() })
    }
}

/// Returns the name under which one of a car's figures is stored. It numbers the cars from 1.
fn figure_name(car: usize, name: &str) -> String {
    format!("car {} {name}", car + 1)
}
