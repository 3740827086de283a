//! Chess's levels, moves and states as text and pictures.

mod import;
mod letters;
mod pgn;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{
    art,
    rules::{Chess, Color, Input, Language, LastMove, Level, Position, State},
};
use crate::{
    analysis::{GameOption, OptionValues},
    engine::Game,
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        export::{Format, Holds},
        file_text::{Fields, quoted},
    },
    picture::{Art, Picture, Shape, Tempo},
};

/// The newest version of the level file.
const VERSION: u64 = 1;
/// Forsyth–Edwards Notation, which holds one position.
const FEN: Format = Format::Own { extension: "fen", holds: Holds::Position };
/// Portable Game Notation, which holds a game's moves and tags.
const PGN: Format = Format::Own { extension: "pgn", holds: Holds::WholeGame };

/// The fields of a level file, after its header.
#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    fen: String,
    #[serde(default)]
    tags: Vec<(String, String)>,
}

/// The pieces of each side, each with its square.
#[derive(Serialize)]
struct Sides {
    white: Vec<String>,
    black: Vec<String>,
}

/// A state, as the commands print it.
#[derive(Serialize)]
struct StateJson {
    fen: String,
    result: &'static str,
    score: i64,
    over: bool,
    ending: Option<String>,
    pieces: Sides,
}

impl BuiltInLevels for Chess {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/chess/standard.ron"),
        include_str!("../../../../levels/chess/shuffled.ron"),
        include_str!("../../../../levels/chess/pawns-only.ron"),
        include_str!("../../../../levels/chess/rook-and-king.ron"),
    ];

    fn starter() -> Level {
        Level::new("Untitled", Position::standard())
    }
}

impl LevelInfo for Chess {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        Level::new("", level.position.clone())
    }
}

impl LevelFormat for Chess {
    const VERSION: u64 = VERSION;
    const FORMATS: &'static [Format] = &[Format::Ron, FEN, PGN];

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, leftovers) =
            text.read_level::<LevelFile>(Self::ID, VERSION, &["name", "notes", "fen", "tags"])?;
        let position =
            Position::from_fen(&file.fen).map_err(|cause| text.error_at("fen", cause))?;
        let level = Level {
            notes: file.notes.into(),
            tags: file.tags.into(),
            ..Level::new(&file.name, position)
        };
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("fen", quoted(&level.position.to_string()));
        if !level.tags.is_empty() {
            fields.list(
                "tags",
                level
                    .tags
                    .iter()
                    .map(|(name, value)| format!("({}, {})", quoted(name), quoted(value))),
            );
        }
        fields.finish()
    }

    /// A FEN holds where the game has got to.
    fn write_own(level: &Level, inputs: &[Input], format: Format) -> Option<String> {
        match format {
            PGN => Some(pgn::write(level, inputs)),
            FEN => {
                let played = State::new(&level.position).map(|mut state| {
                    for &input in inputs {
                        _ = state.step(input);
                    }
                    state.position()
                });
                Some(format!("{}\n", played.as_ref().unwrap_or(&level.position)))
            }
            _ => None,
        }
    }
}

impl Notation for Chess {
    fn notation_options() -> Vec<GameOption> {
        vec![letters::option()]
    }

    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        pgn::read_moves(text, Language::English).map(Vec::into_iter)
    }

    fn read_inputs_with(
        text: &str,
        options: &OptionValues,
    ) -> Result<impl Iterator<Item = Input>, FormatError> {
        pgn::read_moves(text, letters::chosen(options)).map(Vec::into_iter)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        pgn::wrapped(inputs.iter().map(|input| input.to_text(Language::English)))
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson::new(state, Language::English)
    }

    fn state_json_with(state: &State, options: &OptionValues) -> impl Serialize {
        StateJson::new(state, letters::chosen(options))
    }
}

impl StateJson {
    fn new(state: &State, language: Language) -> Self {
        let position = state.position();
        let [white, black] = Color::ALL.map(|side| position.listing(side, language));
        Self {
            fen: position.to_string(),
            result: state.result(),
            score: Chess::outcome(state).score,
            over: Chess::is_over(state),
            ending: state.ending().map(|ending| ending.to_string()),
            pieces: Sides { white, black },
        }
    }
}

impl Art for Chess {
    const TEMPO: Tempo = Tempo::TURNS;

    fn scenery(level: &Level) -> Picture {
        Picture {
            title: level.name.to_string(),
            description: level.position.to_string(),
            ..art::board()
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        art::pieces(&level.position)
    }

    fn draw_state(state: &State, _: &[Self::Event]) -> Vec<Shape> {
        let marks =
            state.last_move().into_iter().flat_map(LastMove::squares).map(art::marked_square);
        marks.chain(art::pieces(&state.position())).collect()
    }
}
