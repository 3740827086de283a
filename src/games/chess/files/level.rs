//! The level file, the built-in levels, and the formats that a level is exported to.

use serde::Deserialize;

use super::pgn;
use crate::{
    engine::{Game, Pins, wording::UNTITLED},
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, PinField,
        export::{Format, Holds},
        file_text::{Added, Fields, quoted},
        pins::{version_for_pins, write_pins},
    },
    games::chess::rules::{Chess, Input, Level, Position, State},
};

/// The newest version of the level file.
const VERSION: u64 = 2;
/// Forsyth–Edwards Notation, which holds one position.
const FEN: Format = Format::Own { extension: "fen", holds: Holds::Position };
/// Portable Game Notation, which holds a game's moves and tags.
const PGN: Format = Format::Own { extension: "pgn", holds: Holds::WholeGame };

/// The fields of a level file, after its header.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    notes: String,
    /// The starting position, as [`FEN`].
    fen: String,
    /// The name and value of each PGN tag, which is a fact about a game such as a player's name.
    #[serde(default)]
    tags: Vec<(String, String)>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

impl BuiltInLevels for Chess {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/chess/standard.ron"),
        include_str!("../../../../levels/chess/shuffled.ron"),
        include_str!("../../../../levels/chess/pawns-only.ron"),
        include_str!("../../../../levels/chess/rook-and-king.ron"),
    ];

    fn starter() -> Level {
        Level::new(UNTITLED, Position::standard())
    }
}

/// Reads a level, with or without the pins that version 2 of the file adds.
fn read<const IS_VERSION_2: bool>(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) = text.read_level::<LevelFile<IS_VERSION_2>>(
        Chess::ID,
        VERSION,
        &["name", "notes", "fen", "tags", "pins"],
    )?;
    leftovers.extend(file.pins.warning("pins"));
    let position = Position::from_fen(&file.fen).map_err(|cause| text.error_at("fen", cause))?;
    let level = Level {
        notes: file.notes.into(),
        tags: file.tags.into(),
        pins: file.pins.value().unwrap_or_default(),
        ..Level::new(&file.name, position)
    };
    Ok(Loaded { level, leftovers })
}

impl LevelInfo for Chess {
    const PINS: Option<PinField<Level>> =
        Some(PinField { get: |level| &level.pins, get_mut: |level| &mut level.pins });

    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        Level::new("", level.position.clone())
    }

    /// The pins and the tags are left out. The tags tell who played a game and when, and may hold a
    /// player's number.
    fn for_players(level: &Level) -> Level {
        Level { tags: [].into(), pins: Pins::default(), ..level.clone() }
    }
}

impl LevelFormat for Chess {
    const VERSION: u64 = VERSION;
    const FORMATS: &'static [Format] = &[Format::Ron, FEN, PGN];

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        if text.header.version == 1 { read::<false>(text) } else { read::<true>(text) }
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(version_for_pins(&level.pins), Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("fen", quoted(&level.position.to_string()));
        if !level.tags.is_empty() {
            let pair =
                |(name, value): &(String, String)| format!("({}, {})", quoted(name), quoted(value));
            fields.list("tags", level.tags.iter().map(pair));
        }
        fields.list_if_any("pins", write_pins(&level.pins));
        fields.finish()
    }

    /// Writes the game as PGN, or the position that it has reached as FEN.
    fn write_own(level: &Level, inputs: &[Input], format: Format) -> Option<String> {
        match format {
            PGN => Some(pgn::write(level, inputs)),
            FEN => Some(format!("{}\n", position_after(level, inputs))),
            _ => None,
        }
    }
}

/// Returns the position after the legal ones among some inputs, or the level's if it is unplayable.
fn position_after(level: &Level, inputs: &[Input]) -> Position {
    let Ok(mut state) = State::new(&level.position) else { return level.position.clone() };
    for &input in inputs {
        _ = state.step(input);
    }
    state.position()
}
