//! The `generate` command.

use std::path::PathBuf;

use clap::{Args, ValueEnum, builder::PossibleValue};

use super::{Failure, progress, saving::save_level};
use crate::{
    games::exorcism::{
        analysis::{Difficulty, Recipe, Style},
        rules::{Exorcism, MAX_PLAYERS, PlayerCount},
    },
    grid::Size,
};

#[derive(Args)]
pub(super) struct Generate {
    /// The file to write; it is replaced without asking
    out: PathBuf,
    /// The kind of room
    #[arg(long, ignore_case = true, default_value = Recipe::USUAL.style.name())]
    style: Style,
    /// Cells along each side, or WIDTHxHEIGHT
    #[arg(long, value_name = "N", default_value = "17", value_parser = size)]
    size: Size,
    /// How hard the ghost and the spawns make it
    #[arg(long, ignore_case = true, default_value = Recipe::USUAL.difficulty.name())]
    difficulty: Difficulty,
    /// From 1 to 8
    #[arg(long, value_name = "N", default_value = "1", value_parser = players)]
    players: PlayerCount,
    /// The same seed and options give the same level
    #[arg(long, value_name = "N", default_value_t = Recipe::USUAL.seed)]
    seed: u64,
}

impl ValueEnum for Style {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

fn size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| Recipe::SIDES.contains(side));
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    side(width).zip(side(height)).map(|(width, height)| Size::new(width, height)).ok_or_else(|| {
        format!(
            "each side must be a number from {} to the limit of {}",
            Recipe::SIDES.start(),
            Recipe::SIDES.end()
        )
    })
}

fn players(text: &str) -> Result<PlayerCount, String> {
    text.parse()
        .ok()
        .and_then(PlayerCount::new)
        .ok_or(format!("it must be from 1 to {MAX_PLAYERS}"))
}

impl Generate {
    pub fn run(self) -> Result<(), Failure> {
        let Self { out, style, size, difficulty, players, seed } = self;
        let recipe = Recipe { style, size, difficulty, players, seed };
        let level = progress::watch("Generating", |job| recipe.generate(job))?;
        Ok(save_level::<Exorcism>(&out, &level, &[])?)
    }
}
