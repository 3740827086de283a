//! What a game must provide for its levels and moves to be read and written.

use serde::Serialize;

use super::{
    FileText, FormatError,
    format::Format,
    sketch::{Sketch, Vocabulary},
};
use crate::{
    analysis::{CommandLineOption, OptionValues},
    engine::{Game, Pins, Problem},
    language::Message,
};

/// A game with all of its file traits. It is implemented for every game that has them.
pub(crate) trait GameFiles: BuiltInLevels + LevelInfo + LevelFormat + Notation {}

impl<G: BuiltInLevels + LevelInfo + LevelFormat + Notation> GameFiles for G {}

/// The levels that come with the program.
pub(crate) trait BuiltInLevels: Game {
    /// The text of each built-in level's file, in the order to play them.
    const SHIPPED: &'static [&'static str];
    /// The built-in levels that had other names in an earlier release.
    const RENAMED: &'static [Renamed] = &[];

    /// Returns the playable level that a new document starts from.
    fn starter() -> Self::Level;
}

/// The two names of a built-in level that was renamed. Stored files may still use the former one,
/// so no built-in level may take it.
pub(crate) struct Renamed {
    pub former: &'static str,
    pub present: &'static str,
}

/// Returns the name that a built-in level has now, given any that it has had. `renamed` is a game's
/// [`BuiltInLevels::RENAMED`].
pub(crate) fn present_name<'a>(renamed: &[Renamed], name: &'a str) -> &'a str {
    renamed.iter().find(|level| level.former == name).map_or(name, |level| level.present)
}

/// Returns the name and the text of each built-in level, without parsing the rest of its file.
/// `shipped` is a game's [`BuiltInLevels::SHIPPED`].
pub(crate) fn built_in_names(
    shipped: &'static [&'static str],
) -> impl Iterator<Item = (String, &'static str)> {
    shipped.iter().filter_map(|&text| {
        let name = text.lines().find_map(|line| line.trim().strip_prefix("name: "))?;
        Some((ron::from_str(name.trim_end_matches(',')).ok()?, text))
    })
}

/// The way to the field in which a level of type `L` keeps its pinned games.
pub(crate) struct PinField<L> {
    pub get: fn(&L) -> &Pins,
    pub get_mut: fn(&mut L) -> &mut Pins,
}

/// What shared code may ask about a level.
pub(crate) trait LevelInfo: Game {
    /// Where a level keeps its pinned games, unless the game has pins of its own kind.
    const PINS: Option<PinField<Self::Level>> = None;

    /// Returns the name that the designer gave the level.
    fn level_name(level: &Self::Level) -> &str;

    /// Gives the level another name.
    fn set_level_name(level: &mut Self::Level, name: &str);

    /// Returns the designer's notes, which may be empty.
    fn level_notes(level: &Self::Level) -> &str;

    /// Returns the level that follows a win in a chain: a built-in level's name, or a file's.
    fn next_level(_level: &Self::Level) -> Option<&str> {
        None
    }

    /// Returns the level without its name, its notes and whatever else does not affect play.
    fn without_metadata(level: &Self::Level) -> Self::Level;

    /// Returns the level that records are filed under, which must stay the same for a released
    /// level. By default it is the level [`Self::without_metadata`].
    fn for_records(level: &Self::Level) -> Self::Level {
        Self::without_metadata(level)
    }

    /// Returns the level that a game's record is filed under, with its name, if a player's choice
    /// has made the game unlike others on its own level.
    fn variant_played(_state: &Self::State) -> Option<Self::Level> {
        None
    }

    /// Returns the level as it is handed to players, without what is its author's own: paths,
    /// solutions and records of games. It must play as before, and be the same
    /// [`Self::without_metadata`].
    fn for_players(level: &Self::Level) -> Self::Level {
        let mut level = level.clone();
        if let Some(field) = Self::PINS {
            *(field.get_mut)(&mut level) = Pins::default();
        }
        level
    }

    /// Returns the names and values of the statistics that `check --json` prints beside the level's
    /// problems.
    fn figures(_level: &Self::Level) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }
}

/// A level, or a pack, as it was read from a file.
pub(crate) struct Loaded<L> {
    pub level: L,
    /// Warnings about parts of the file that are not in the level, which a save would drop.
    pub leftovers: Vec<Problem>,
}

/// How a game's levels are read from files and written to them.
pub(crate) trait LevelFormat: Game {
    /// The newest version of the game's level file. A level that needs less is written in an older
    /// one.
    const VERSION: u64 = 1;
    /// The formats that its levels can be written in.
    const FORMATS: &'static [Format] = &[Format::Ron];
    /// The types of object in the game's sketches.
    const VOCABULARY: Vocabulary = Vocabulary::EMPTY;

    /// Reads a level from the game's own file.
    fn read_level(text: &FileText<'_>) -> Result<Loaded<Self::Level>, FormatError>;

    /// Writes a level as the game's own RON file.
    fn write_level(level: &Self::Level) -> String;

    /// Writes a level in a format that only this game has, with the inputs if it can hold them. It
    /// returns `None` for any other format.
    fn write_own(_level: &Self::Level, _inputs: &[Self::Input], _format: Format) -> Option<String> {
        None
    }

    /// Returns a warning about what a format would leave out of a level, if there is anything to
    /// say.
    fn export_warning(_level: &Self::Level, _format: Format) -> Option<Message> {
        None
    }

    /// Returns the level as cells and objects, if it is a room.
    fn sketch(_level: &Self::Level) -> Option<Sketch> {
        None
    }
}

/// How a game's moves and states are written down.
pub(crate) trait Notation: Game {
    /// Returns the options that choose a notation, for a game that has several.
    fn notation_options() -> Vec<CommandLineOption> {
        Vec::new()
    }

    /// Reads moves, as a moves file or a replay holds them.
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Self::Input>, FormatError>;

    /// Reads moves in the notation that the options choose.
    fn read_inputs_with(
        text: &str,
        _options: &OptionValues,
    ) -> Result<impl Iterator<Item = Self::Input>, FormatError> {
        Self::read_inputs(text)
    }

    /// Writes moves so that [`Notation::read_inputs`] reads them back.
    fn write_inputs(inputs: &[Self::Input]) -> String;

    /// Returns a state as the commands print it.
    fn state_json(state: &Self::State) -> impl Serialize;

    /// Returns a state in the notation that the options choose.
    fn state_json_with(state: &Self::State, _options: &OptionValues) -> impl Serialize {
        Self::state_json(state)
    }
}
