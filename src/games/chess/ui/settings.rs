//! What the game remembers between runs.

use std::{ops::Not, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::rival::Rival;
use crate::{games::chess::rules::Language, profile::GameSettings, ui::programs::ProgramKind};

/// The UCI engine, and where it is looked for. The names are those that Debian's packages install.
pub(super) const ENGINE: ProgramKind = ProgramKind {
    names: &["stockfish", "ethereal-chess", "toga2", "glaurung"],
    variable: "GHOSTWRIGHT_CHESS_ENGINE",
    chosen: |settings| settings.game::<ChessSettings>().engine.clone(),
    choose: |settings, program| settings.game_mut::<ChessSettings>().engine = program,
};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChessSettings {
    /// The language of the pieces' letters, in listed and typed moves.
    #[serde(rename = "chess_letters")]
    pub language: Language,
    /// The opponent in the editor's playtest and in packs, or `None` for another person.
    #[serde(rename = "chess_opponent", skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<Rival>,
    /// Whether that opponent has the side that moves first in the level.
    #[serde(rename = "chess_computer_begins", skip_serializing_if = "Not::not")]
    pub(super) computer_begins: bool,
    /// The file of the UCI engine that the user has chosen, if any.
    #[serde(rename = "chess_engine", skip_serializing_if = "Option::is_none")]
    pub(super) engine: Option<PathBuf>,
}

impl GameSettings for ChessSettings {}
