//! The arguments of `what-if` and `suggest`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::import_options::ImportOptions;
use crate::analysis::{Aim, SuggestionRequest, number_in, whole_number};

/// The last round that `what-if` can be asked about, which is the most rounds that a level's goal
/// can have.
const MAX_ROUND: usize = 1000;

/// The arguments of `what-if`.
#[derive(Args)]
pub(super) struct WhatIf {
    #[arg(value_name = tr!("cli-value-level"), help = tr!("cli-help-what-if-level"))]
    pub level: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_round)]
    #[arg(help = tr!("cli-help-what-if-round"))]
    pub round: usize,
    #[arg(long)]
    #[arg(help = tr!("cli-help-answer-json"))]
    pub json: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `suggest`.
#[derive(Args)]
#[command(group = ArgGroup::new("aim").args(["harder", "easier"]).required(true))]
pub(super) struct Suggest {
    #[arg(value_name = tr!("cli-value-level"), help = tr!("cli-help-suggest-level"))]
    pub level: PathBuf,
    #[arg(value_name = tr!("cli-value-out"), help = tr!("cli-help-out"))]
    pub out: PathBuf,
    #[arg(long)]
    #[arg(help = tr!("cli-help-suggest-harder"))]
    harder: bool,
    #[arg(long)]
    #[arg(help = tr!("cli-help-suggest-easier"))]
    easier: bool,
    #[arg(long, value_name = "N", value_parser = parse_edits)]
    #[arg(default_value_t = SuggestionRequest::USUAL_EDITS)]
    #[arg(help = tr!("cli-help-suggest-edits"))]
    edits: usize,
    #[arg(long, value_name = "N", default_value_t = SuggestionRequest::USUAL_SEED)]
    #[arg(help = tr!("cli-help-suggest-seed"), value_parser = whole_number::<u64>)]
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
