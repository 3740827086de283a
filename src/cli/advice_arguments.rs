//! The arguments of `what-if` and `suggest`. The comments on fields are the text of `--help`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::import_options::ImportOptions;
use crate::analysis::{Aim, SuggestionRequest, number_in};

/// The last round that `what-if` can be asked about, which is the most rounds that a level's goal
/// can have.
const MAX_ROUND: usize = 1000;

/// The arguments of `what-if`.
#[derive(Args)]
pub(super) struct WhatIf {
    /// The level to ask about
    pub level: PathBuf,
    /// The round to ask about, which is reached by the quickest wins
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_round)]
    pub round: usize,
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `suggest`.
#[derive(Args)]
#[command(group = ArgGroup::new("aim").args(["harder", "easier"]).required(true))]
pub(super) struct Suggest {
    /// The level to start from
    pub level: PathBuf,
    /// The file to write; it is replaced without asking
    pub out: PathBuf,
    /// Make the goal, or round 1 of an endless level, take more steps
    #[arg(long)]
    harder: bool,
    /// Make it take fewer
    #[arg(long)]
    easier: bool,
    /// The most edits: each is a cell, a spawn moved or turned, or a word of a script
    #[arg(long, value_name = "N", value_parser = parse_edits)]
    #[arg(default_value_t = SuggestionRequest::USUAL_EDITS)]
    edits: usize,
    /// Seeds the choice among edits that are too many to try
    #[arg(long, value_name = "N", default_value_t = SuggestionRequest::USUAL_SEED)]
    seed: u64,
    #[command(flatten)]
    pub import: ImportOptions,
}

impl Suggest {
    /// Returns what the arguments ask a game for.
    pub fn request(&self) -> SuggestionRequest {
        let aim = if self.harder { Aim::Harder } else { Aim::Easier };
        SuggestionRequest { aim, edits: self.edits, seed: self.seed }
    }
}

/// Parses the value of `--round`.
fn parse_round(text: &str) -> Result<usize, String> {
    number_in(text, 1..=MAX_ROUND)
}

/// Parses the value of `--edits`.
fn parse_edits(text: &str) -> Result<usize, String> {
    number_in(text, 1..=SuggestionRequest::MAX_EDITS)
}
