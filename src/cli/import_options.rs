//! The options for importing.

use std::num::NonZeroUsize;

use clap::{Args, builder::PossibleValuesParser};

use super::{
    catalogue,
    game_arguments::{ForNotation, GameArguments},
    help,
};
use crate::{
    analysis::whole_number,
    formats::import::{Choices, GameChoice},
};

/// The option that says which game a map is for.
#[derive(Args)]
pub(super) struct GameOption {
    #[arg(
        long = "game",
        value_name = tr!("cli-value-game"),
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
#[command(next_help_heading = tr!("cli-heading-importing"))]
pub(super) struct ImportOptions {
    #[command(flatten)]
    game: GameOption,
    #[arg(long = "level", value_name = tr!("cli-value-name"), help = help::chosen_level())]
    chosen_level: Option<String>,
    #[arg(long, value_name = tr!("cli-value-names"))]
    #[arg(help = tr!("cli-help-layer"))]
    layer: Vec<String>,
    #[arg(long, value_name = tr!("cli-value-values"), allow_hyphen_values = true)]
    #[arg(help = tr!("cli-help-wall"))]
    wall: Vec<String>,
    #[arg(long, value_name = tr!("cli-value-pixels"))]
    #[arg(help = tr!("cli-help-cell-size"), value_parser = whole_number::<NonZeroUsize>)]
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
