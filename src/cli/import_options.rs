//! The options for importing. The comments on fields are the text of `--help`.

use std::num::NonZeroUsize;

use clap::{Args, builder::PossibleValuesParser};

use super::{
    catalogue,
    game_arguments::{ForNotation, GameArguments},
    help,
};
use crate::formats::import::{Choices, GameChoice};

/// The option that says which game a map is for.
#[derive(Args)]
pub(super) struct GameOption {
    #[arg(
        long = "game",
        value_name = "GAME",
        help = help::chosen_game(),
        value_parser = PossibleValuesParser::new(catalogue::ids()),
        ignore_case = true,
        hide_possible_values = true
    )]
    chosen_game: Option<String>,
}

impl GameOption {
    /// Returns the option as the importers take it, with nothing else chosen.
    pub fn choices(&self) -> Choices {
        let named = self.chosen_game.as_ref().map(|id| GameChoice::Named(id.to_lowercase()));
        Choices { game: named.unwrap_or_default(), ..Choices::default() }
    }
}

/// The options of every command that reads a level.
#[derive(Args)]
#[command(next_help_heading = "Importing")]
pub(super) struct ImportOptions {
    #[command(flatten)]
    game: GameOption,
    #[arg(long = "level", value_name = "NAME", help = help::chosen_level())]
    chosen_level: Option<String>,
    /// The layers of tiles or objects that hold the walls, by name or number, with commas between
    #[arg(long, value_name = "NAMES")]
    layer: Vec<String>,
    /// The characters, numbers or tiles that are walls, with commas between
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The pixels along one cell of a PNG picture
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<NonZeroUsize>,
    #[command(flatten)]
    notation: GameArguments<ForNotation>,
}

impl ImportOptions {
    /// Returns the options as the importers take them.
    pub fn choices(&self) -> Choices {
        Choices {
            level: self.chosen_level.clone(),
            layers: self.layer.clone(),
            walls: self.wall.clone(),
            cell_size: self.cell_size.map(NonZeroUsize::get),
            notation: self.notation.values.clone(),
            ..self.game.choices()
        }
    }
}
