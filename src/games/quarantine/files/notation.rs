//! The moves as text, such as `officer:marta, right+fire+2.up 30`.
//!
//! The words of one step are joined by `+`, and a number repeats the step. `2.` makes a word the
//! second player's. `officer:` chooses a player's character, and `rounds:` the extra ammunition
//! that each starts with.

use serde::Serialize;

use super::state_json::StateJson;
use crate::{
    formats::{
        FormatError, Notation,
        ticks::{self, Chord},
    },
    games::quarantine::rules::{Input, Quarantine, State},
    language::Message,
};

/// The prefix that makes a word the second player's.
const SECOND_PLAYER: &str = "2.";
/// The words for a player's keys, in the order in which they are written.
const KEY_WORDS: [&str; 6] = ["left", "right", "up", "down", "fire", "use"];

impl Notation for Quarantine {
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

impl Chord for Input {
    fn known_words() -> Message {
        message!("quarantine-known-moves")
    }

    fn with(mut self, word: &str) -> Option<Self> {
        let (player, word) = match word.strip_prefix(SECOND_PLAYER) {
            Some(rest) => (1, rest),
            None => (0, word),
        };
        let controls = &mut self.officers[player];
        match word.split_once(':').unwrap_or((word, "")) {
            ("left", "") => controls.x = -1,
            ("right", "") => controls.x = 1,
            ("up", "") => controls.y = -1,
            ("down", "") => controls.y = 1,
            ("fire", "") => controls.fire = true,
            ("use", "") => controls.uses = true,
            ("rounds", rounds) if player == 0 => {
                self.squad.get_or_insert_default().spare_rounds = rounds.parse().ok()?;
            }
            ("officer", name) if player == 0 => {
                self.squad.get_or_insert_default().first = name.parse().ok()?;
            }
            ("officer", name) => {
                self.squad.get_or_insert_default().second = Some(name.parse().ok()?);
            }
            _ => return None,
        }
        Some(self)
    }

    fn words(self) -> Vec<String> {
        // A key is held if adding its word changes nothing.
        let mut words: Vec<String> = ["", SECOND_PLAYER]
            .into_iter()
            .flat_map(|prefix| KEY_WORDS.map(|word| format!("{prefix}{word}")))
            .filter(|word| self.with(word) == Some(self))
            .collect();
        if let Some(squad) = self.squad {
            words.push(format!("officer:{}", <&str>::from(squad.first)));
            words.push(format!("rounds:{}", squad.spare_rounds));
            if let Some(second) = squad.second {
                words.push(format!("{SECOND_PLAYER}officer:{}", <&str>::from(second)));
            }
        }
        words
    }
}
