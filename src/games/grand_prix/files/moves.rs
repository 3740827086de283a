//! The words in which one step's input is written, such as `throttle+2.left:40`.
//!
//! The words of one step are joined by `+`. That example is full throttle for the first car, and
//! 40% of left steering for the second.

use std::num::NonZeroU8;

use crate::{
    formats::ticks::Chord,
    games::grand_prix::rules::{Controls, Entry, Input, Level},
    language::Message,
};

/// The prefix of a word that is about the second car.
const SECOND_CAR: &str = "2.";
/// The word that puts both cars on one camera.
const SHARED_CAMERA: &str = "shared-camera";

impl Chord for Input {
    fn known_words() -> Message {
        message!("grand-prix-known-moves")
    }

    fn with(mut self, word: &str) -> Option<Self> {
        let (car, word) = match word.strip_prefix(SECOND_CAR) {
            Some(rest) => (1, rest),
            None => (0, word),
        };
        if word == SHARED_CAMERA {
            self.grid.get_or_insert_default().shares_camera = true;
            return Some(self);
        }
        let (name, value) = match word.split_once(':') {
            Some((name, value)) => (name, Some(value)),
            None => (word, None),
        };
        match name {
            "throttle" => self.cars[car].throttle = read_strength(value)?,
            "brake" => self.cars[car].brake = read_strength(value)?,
            "left" => self.cars[car].steer = -read_strength(value)?,
            "right" => self.cars[car].steer = read_strength(value)?,
            "car" => entry_mut(&mut self, car).chassis = value?.parse().ok()?,
            "tyres" => entry_mut(&mut self, car).tyres = value?.parse().ok()?,
            "downforce" => entry_mut(&mut self, car).downforce = value?.parse().ok()?,
            "laps" if car == 0 => self.grid.get_or_insert_default().laps = Some(read_laps(value?)?),
            _ => return None,
        }
        Some(self)
    }

    fn words(self) -> Vec<String> {
        let [first, second] = self.cars;
        let mut words = Vec::new();
        write_car(&mut words, "", self.grid.map(|grid| grid.first), first);
        write_car(&mut words, SECOND_CAR, self.grid.and_then(|grid| grid.second), second);
        if let Some(laps) = self.grid.and_then(|grid| grid.laps) {
            words.push(format!("laps:{laps}"));
        }
        if self.grid.is_some_and(|grid| grid.shares_camera) {
            words.push(SHARED_CAMERA.into());
        }
        words
    }
}

/// Reads the strength that follows a control's name. Without one, the control is at full strength.
fn read_strength(value: Option<&str>) -> Option<i8> {
    let Some(value) = value else { return Some(Controls::FULL) };
    value.parse().ok().filter(|strength| (1..=Controls::FULL).contains(strength))
}

/// Reads a number of laps that a race may have.
fn read_laps(value: &str) -> Option<NonZeroU8> {
    value.parse().ok().filter(|laps: &NonZeroU8| Level::LAPS.contains(&laps.get().into()))
}

/// Returns a car's set-up on the input's starting grid, adding the grid and the car if missing.
fn entry_mut(input: &mut Input, car: usize) -> &mut Entry {
    let grid = input.grid.get_or_insert_default();
    if car == 0 { &mut grid.first } else { grid.second.get_or_insert_default() }
}

/// Adds the words for one car's set-up, if it is given, and controls. Each begins with `prefix`.
fn write_car(words: &mut Vec<String>, prefix: &str, entry: Option<Entry>, controls: Controls) {
    if let Some(entry) = entry {
        words.push(format!("{prefix}car:{}", entry.chassis.keyword()));
        words.push(format!("{prefix}tyres:{}", entry.tyres.keyword()));
        words.push(format!("{prefix}downforce:{}", entry.downforce.keyword()));
    }
    let Controls { throttle, brake, steer } = controls;
    let strengths = [("throttle", throttle), ("brake", brake), ("left", -steer), ("right", steer)];
    for (name, strength) in strengths {
        if strength == Controls::FULL {
            words.push(format!("{prefix}{name}"));
        } else if strength > 0 {
            words.push(format!("{prefix}{name}:{strength}"));
        }
    }
}
