//! The queue of clues. A *clue* is what a rescued survivor says, and each has its turn on the screen.
//!
//! The turns follow from the steps of the rescues, so they stay right when a game is rewound.

use strum::VariantArray;

use crate::{
    engine::wording::excerpt,
    games::quarantine::rules::{Role, State},
    language::Message,
};

/// The steps for which a clue shows, before its length is counted.
const BASE_STEPS: u32 = 110;
/// The steps that each character adds.
const STEPS_PER_CHARACTER: u32 = 3;
/// The most characters of a clue that are shown during play.
const MAX_LENGTH: usize = 200;

/// The clue whose turn it is.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub speaker: Role,
    pub words: String,
    /// The number of clues that wait behind it.
    pub queued: usize,
}

/// Returns the clue to show in a state, if any. Each begins with its rescue, or when the one before
/// it ends.
pub(super) fn current(state: &State) -> Option<Turn> {
    let mut clues = state.clues();
    let mut end = 0_u32;
    for (survivor, clue) in clues.by_ref() {
        // The turns are as long in every language, so that changing it skips no clue.
        let length = clue.chars().take(MAX_LENGTH).count() as u32;
        end =
            end.max(survivor.rescue_step).saturating_add(BASE_STEPS + STEPS_PER_CHARACTER * length);
        if state.ticks <= end {
            let words = excerpt(&Message::of_level_words(clue).text(), MAX_LENGTH);
            return Some(Turn { speaker: survivor.role, words, queued: clues.count() });
        }
    }
    None
}

/// Returns a clue with its speaker as the notebook keeps it. That is saved, so it is in English.
pub(super) fn write_entry(speaker: Role, clue: &str) -> String {
    format!("{}: {clue}", speaker.name().english())
}

/// Returns an entry of the notebook in the current language.
pub(super) fn read_entry(entry: &str) -> String {
    let translated = entry.split_once(": ").and_then(|(speaker, clue)| {
        let role = Role::VARIANTS.iter().find(|role| role.name().english() == speaker)?;
        Some(format!("{}: {}", role.name(), Message::of_level_words(clue)))
    });
    translated.unwrap_or_else(|| entry.into())
}
