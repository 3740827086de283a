//! Files as bytes in and bytes out. Pure.

pub(crate) mod error;
pub(crate) mod export;
pub(crate) mod file_text;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
pub(crate) mod import;
pub(crate) mod layout;
pub(crate) mod render;
pub(crate) mod replay;
pub(crate) mod room_text;
pub(crate) mod sketch;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod ticks;

pub use error::FormatError;

use crate::{
    engine::{Game, Job, Problem, wording::Language},
    picture::{Picture, Shape, Tempo},
};
use export::Format;
pub(crate) use file_text::{FileText, Syntax};
use sketch::Sketch;

/// Of any file, and of any layer or picture once it is decompressed.
pub(crate) const MAX_BYTES: usize = 64 << 20;

pub(crate) fn past_byte_limit(what: &str) -> FormatError {
    FormatError::new(format!("{what} is past the limit of {} MiB", MAX_BYTES >> 20))
}

/// The version of a level or replay that a later release wrote, if the text is one.
pub(crate) fn newer_version(text: &str) -> Option<u64> {
    let syntax = if text.trim_start().starts_with('{') { Syntax::Json } else { Syntax::Ron };
    let header = FileText::in_syntax(text, syntax).ok()?.header;
    let newest =
        if header.is_replay() { replay::VERSION } else { crate::games::exorcism::files::VERSION };
    Some(header.version).filter(|&version| version > newest)
}

/// Each of a game's built-in levels with its name, which is found without reading the rest.
pub(crate) fn built_in_names(
    shipped: &'static [&'static str],
) -> impl Iterator<Item = (String, &'static str)> {
    shipped.iter().filter_map(|&text| {
        let name = text.lines().find_map(|line| line.trim().strip_prefix("name: "))?;
        Some((ron::from_str(name.trim_end_matches(',')).ok()?, text))
    })
}

/// A level read from a file.
pub(crate) struct Loaded<L> {
    pub level: L,
    /// Warnings about parts of the file that are not in the level, which a save would drop.
    pub leftovers: Vec<Problem>,
}

/// How a game's levels, inputs and states are written down.
pub(crate) trait GameFiles: Game {
    /// The level files that come with the program, in the order to play them.
    const SHIPPED: &'static [&'static str];

    /// Those that its levels can be written in.
    const FORMATS: &'static [Format] = &[Format::Ron];
    const TEMPO: Tempo = Tempo::STEPS;

    /// A playable level to start from.
    fn starter() -> Self::Level;

    fn level_name(level: &Self::Level) -> &str;

    fn level_notes(level: &Self::Level) -> &str;

    /// The level that follows a win, in a campaign: a built-in one's name, or a file's.
    fn next_level(_level: &Self::Level) -> Option<&str> {
        None
    }

    /// Without its name and whatever else makes no difference to a game. Records are kept by this.
    fn essence(level: &Self::Level) -> Self::Level;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Self::Level>, FormatError>;

    fn write_level(level: &Self::Level) -> String;

    /// In a format that only this game has, with a game's legal inputs if it can hold them.
    fn write_own(_level: &Self::Level, _inputs: &[Self::Input], _format: Format) -> Option<String> {
        None
    }

    /// For a level that is a room.
    fn sketch(_level: &Self::Level) -> Option<Sketch> {
        None
    }

    /// What stands still in every picture of a level.
    fn scenery(level: &Self::Level) -> Picture;

    fn draw_level(level: &Self::Level) -> Vec<Shape>;

    /// With the events of a step from it, or of the one that led to it.
    fn draw_state(state: &Self::State, events: &[Self::Event]) -> Vec<Shape>;

    /// A short game that shows a level off.
    fn demonstration(start: &Self::State, job: &Job) -> Vec<Self::Input>;

    fn read_inputs(
        text: &str,
        language: Language,
    ) -> Result<impl Iterator<Item = Self::Input>, FormatError>;

    fn write_inputs(inputs: &[Self::Input]) -> String;

    /// A state as commands print it.
    fn state_json(state: &Self::State, language: Language) -> impl serde::Serialize;

    /// Figures about a level that `check --json` prints beside its problems.
    fn figures(_level: &Self::Level) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }
}

/// The inputs of a bot that plays until the game ends, or for some steps.
pub(crate) fn played_by<G: Game>(
    start: &G::State,
    steps: usize,
    mut bot: impl FnMut(&G::State) -> G::Input,
) -> Vec<G::Input> {
    let mut state = start.clone();
    let play = |_| {
        let input = (!G::is_over(&state)).then(|| bot(&state))?;
        G::step(&mut state, input).ok().map(|_| input)
    };
    (0..steps).map_while(play).collect()
}
