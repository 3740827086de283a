//! Reads any file that may hold a level: our own, those in one game's format, and the maps of other
//! programs.

mod choices;
mod detection;
mod figures;
mod geometry;
mod grid_text;
mod ground;
mod image;
mod importer;
mod layer_data;
mod layer_reader;
mod ldtk;
mod legend;
mod lenient_json;
mod map_games;
mod moving_ai;
mod raw_json;
mod sokoban;
mod symbols;
mod table;
mod tiled;
mod type_names;
mod wall_layers;
mod wall_words;

pub(crate) use choices::{Choices, GameChoice};
pub(super) use detection::{SHARED_EXTENSIONS, open};
pub(crate) use importer::{
    Collection, File, Findings, Importer, Imports, MapImporter, Neighbours, Precedence, Summary,
};
pub(super) use map_games::MapGames;
pub(crate) use sokoban::{Excerpt, levels_of_collection};

pub(crate) use super::error::{Question, Topic};
