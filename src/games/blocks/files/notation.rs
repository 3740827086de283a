//! Moves as text, such as `left 2, cw+drop, wait 18`.
//!
//! `cw` and `ccw` turn the piece clockwise and anticlockwise. `soft` makes it fall faster, `drop`
//! drops it all the way, and `hold` puts it aside for later.

use serde::Serialize;

use super::state_json::StateJson;
use crate::{
    formats::{
        FormatError, Notation,
        ticks::{self, Chord},
    },
    games::blocks::rules::{Blocks, Input, State},
};

impl Notation for Blocks {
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
    const WORDS: &'static str = "left, right, cw, ccw, soft, drop, hold";

    fn with(self, word: &str) -> Option<Self> {
        match word {
            "left" => Some(Self { shift: -1, ..self }),
            "right" => Some(Self { shift: 1, ..self }),
            "cw" => Some(Self { turn: 1, ..self }),
            "ccw" => Some(Self { turn: -1, ..self }),
            "soft" => Some(Self { soft_drop: true, ..self }),
            "drop" => Some(Self { hard_drop: true, ..self }),
            "hold" => Some(Self { hold: true, ..self }),
            _ => None,
        }
    }

    fn words(self) -> Vec<String> {
        // A word is part of the input exactly if adding it changes nothing.
        let is_part = |word: &&str| self.with(word) == Some(self);
        Self::WORDS.split(", ").filter(is_part).map(String::from).collect()
    }
}
