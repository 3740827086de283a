//! The moves as text, such as `right+bite 30, howl`.
//!
//! The words of one step are joined by `+`, and a number repeats the step.

use serde::Serialize;

use super::state_json::StateJson;
use crate::{
    formats::{
        FormatError, Notation,
        ticks::{self, Chord},
    },
    games::contagion::rules::{Contagion, Input, State},
    language::Message,
};

impl Notation for Contagion {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson::new(state)
    }
}

/// The word for each button.
const WORDS: &str = "left, right, up, down, bite, pounce, howl";

impl Chord for Input {
    fn known_words() -> Message {
        Message::verbatim(WORDS)
    }

    fn with(mut self, word: &str) -> Option<Self> {
        match word {
            "left" => self.x = -1,
            "right" => self.x = 1,
            "up" => self.y = -1,
            "down" => self.y = 1,
            "bite" => self.bite = true,
            "pounce" => self.pounce = true,
            "howl" => self.howl = true,
            _ => return None,
        }
        Some(self)
    }

    fn words(self) -> Vec<String> {
        // A key is held if adding its word changes nothing.
        WORDS.split(", ").filter(|word| self.with(word) == Some(self)).map(Into::into).collect()
    }
}
