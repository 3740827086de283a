//! Moves as text, such as `left 2, cw+drop, wait 18`.
//!
//! `cw` and `ccw` turn the piece clockwise and anticlockwise, and `half` turns it upside down.
//! `far-left` and `far-right` move it as far as it goes. `soft` makes it fall 20 times as fast,
//! `soft5` and the like at other rates, and `sink` takes it to the ground. `drop` also locks it
//! there, and `hold` puts it aside for later. `speed9` begins the game at speed 9.

use serde::Serialize;

use super::state_json::StateJson;
use crate::{
    formats::{
        FormatError, Notation,
        ticks::{self, Chord},
    },
    games::blocks::rules::{Blocks, Input, SoftDrop, State},
    language::Message,
};

/// The words that have no number to choose, in the order in which they are written.
const FIXED_WORDS: [&str; 14] = [
    "left",
    "right",
    "far-left",
    "far-right",
    "cw",
    "ccw",
    "half",
    "soft",
    "soft5",
    "soft10",
    "soft40",
    "sink",
    "drop",
    "hold",
];
/// The start of the word that chooses the starting speed, which a number follows.
const SPEED: &str = "speed";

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
    fn known_words() -> Message {
        message!("blocks-known-moves")
    }

    fn with(self, word: &str) -> Option<Self> {
        let soft = |rate| Self { soft_drop: Some(rate), ..self };
        Some(match word {
            "left" => Self { shift: -1, ..self },
            "right" => Self { shift: 1, ..self },
            "far-left" => Self { shift: -Self::TO_WALL, ..self },
            "far-right" => Self { shift: Self::TO_WALL, ..self },
            "cw" => Self { turn: 1, ..self },
            "ccw" => Self { turn: -1, ..self },
            "half" => Self { turn: Self::HALF_TURN, ..self },
            "soft5" => soft(SoftDrop::Times5),
            "soft10" => soft(SoftDrop::Times10),
            "soft" | "soft20" => soft(SoftDrop::Times20),
            "soft40" => soft(SoftDrop::Times40),
            "sink" => soft(SoftDrop::Instant),
            "drop" => Self { hard_drop: true, ..self },
            "hold" => Self { hold: true, ..self },
            _ => Self { start_speed: Some(word.strip_prefix(SPEED)?.parse().ok()?), ..self },
        })
    }

    fn words(self) -> Vec<String> {
        // A word is part of the input exactly if adding it changes nothing.
        let is_part = |word: &&str| self.with(word) == Some(self);
        let speed = self.start_speed.map(|speed| format!("{SPEED}{speed}"));
        speed.into_iter().chain(FIXED_WORDS.into_iter().filter(is_part).map(String::from)).collect()
    }
}
