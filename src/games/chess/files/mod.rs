//! Chess's levels, moves and states as text and pictures.

pub(crate) mod import;
pub(crate) mod pgn;
#[cfg(test)]
mod tests;

pub(crate) use super::art::{cell_of, piece_shapes, square_colour};
use serde::{Deserialize, Serialize};

use super::{
    art,
    rules::{Chess, Color, Input, Language, Level, Position, State},
};
use crate::{
    engine::Game,
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        export::Format,
        file_text::{Fields, quoted},
    },
    picture::{Art, Picture, Shape, Tempo},
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    fen: String,
    #[serde(default)]
    tags: Vec<(String, String)>,
}

#[derive(Serialize)]
struct Sides {
    white: Vec<String>,
    black: Vec<String>,
}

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
    const FORMATS: &'static [Format] = &[Format::Ron, Format::Fen, Format::Pgn];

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
            Format::Pgn => Some(pgn::write(level, inputs)),
            Format::Fen => {
                let played = State::new(&level.position).map(|mut state| {
                    inputs.iter().for_each(|&input| _ = state.step(input));
                    state.position()
                });
                Some(format!("{}\n", played.as_ref().unwrap_or(&level.position)))
            }
            _ => None,
        }
    }
}

impl Notation for Chess {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        Self::read_inputs_with(text, Language::English)
    }

    fn read_inputs_with(
        text: &str,
        language: Language,
    ) -> Result<impl Iterator<Item = Input>, FormatError> {
        pgn::read_moves(text, language).map(Vec::into_iter)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        pgn::wrapped(inputs.iter().map(|input| input.written(Language::English)))
    }

    fn state_json(state: &State) -> impl Serialize {
        Self::state_json_with(state, Language::English)
    }

    fn state_json_with(state: &State, language: Language) -> impl Serialize {
        let position = state.position();
        let [white, black] = Color::ALL.map(|side| position.listing(side, language));
        StateJson {
            fen: position.to_string(),
            result: state.result(),
            score: Self::outcome(state).score,
            over: Self::is_over(state),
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
        let marks = state.last_move().into_iter().flatten().map(art::mark);
        marks.chain(art::pieces(&state.position())).collect()
    }
}
