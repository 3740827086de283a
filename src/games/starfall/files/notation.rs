//! Moves as text, such as `left+fire 10, up:2, wait 5`.
//!
//! A *strength*, the number after a colon, is how hard the ship is steered.

use serde::Serialize;

use super::state_json::StateJson;
use crate::{
    formats::{
        FormatError, Notation,
        ticks::{self, Chord},
    },
    games::starfall::rules::{Input, Starfall, State},
    language::Message,
};

impl Notation for Starfall {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson::from(state)
    }
}

impl Chord for Input {
    fn known_words() -> Message {
        message!("starfall-known-moves")
    }

    fn with(self, word: &str) -> Option<Self> {
        if word == "fire" {
            return Some(Self { fire: true, ..self });
        }
        let (direction, strength) = match word.split_once(':') {
            Some((direction, strength)) => (direction, strength.parse().ok()?),
            None => (word, Self::KEY_STRENGTH),
        };
        if !(1..=Self::MAX_STRENGTH).contains(&strength) {
            return None;
        }
        match direction {
            "left" => Some(Self { x: -strength, ..self }),
            "right" => Some(Self { x: strength, ..self }),
            "up" => Some(Self { y: -strength, ..self }),
            "down" => Some(Self { y: strength, ..self }),
            _ => None,
        }
    }

    fn words(self) -> Vec<String> {
        let mut words = Vec::new();
        words.extend(steering_word(self.x, "left", "right"));
        words.extend(steering_word(self.y, "up", "down"));
        if self.fire {
            words.push("fire".into());
        }
        words
    }
}

/// Returns the word for the steering along one axis, or `None` if there is none. `negative` and
/// `positive` name its two directions. The strength is left out if it is that of an arrow key.
fn steering_word(steering: i8, negative: &str, positive: &str) -> Option<String> {
    let direction = if steering > 0 { positive } else { negative };
    match steering.abs() {
        0 => None,
        Input::KEY_STRENGTH => Some(direction.to_owned()),
        strength => Some(format!("{direction}:{strength}")),
    }
}
