//! The commands and their arguments.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::{
    advice_arguments::{Suggest, WhatIf},
    catalogue, examples,
    game_arguments::{ForBots, ForDifficulty, ForGenerator, ForSolvers, GameArguments},
    help,
    import_options::{GameOption, ImportOptions},
    language, usage,
};
use crate::analysis::{BotSetup, StepLimit, number_in, whole_number};

/// The whole command line, but for `--language`.
#[derive(Parser)]
#[command(about = tr!("cli-help-program"))]
#[command(version, args_conflicts_with_subcommands = true, name = "ghostwright")]
// Otherwise it is the file's name, which ends in `.exe` on Windows.
#[command(bin_name = "ghostwright")]
pub(super) struct Arguments {
    #[arg(value_name = tr!("cli-value-file"))]
    #[arg(help = tr!("cli-help-files"))]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub import: GameOption,
    #[command(subcommand)]
    pub command: Option<Command>,
}

/// What the program is asked to do, if not to open the editor.
#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("cli-help-play"))]
    Play {
        #[arg(value_name = tr!("cli-value-pack-or-level-or-game"))]
        #[arg(help = tr!("cli-help-play-what"))]
        game: Option<PathBuf>,
        #[command(flatten)]
        import: GameOption,
    },
    #[command(about = tr!("cli-help-new"))]
    New {
        #[arg(value_name = tr!("cli-value-game"), help = tr!("cli-help-new-game"))]
        game: String,
        #[arg(value_name = tr!("cli-value-out"), help = tr!("cli-help-out"))]
        out: PathBuf,
    },
    #[command(about = tr!("cli-help-check"))]
    Check(Check),
    #[command(about = tr!("cli-help-run"))]
    Run(Run),
    #[command(about = help::solve())]
    Solve(Solve),
    #[command(about = tr!("cli-help-what-if"))]
    WhatIf(WhatIf),
    #[command(about = tr!("cli-help-suggest"))]
    Suggest(Suggest),
    #[command(about = tr!("cli-help-autoplay"))]
    Autoplay(Autoplay),
    #[command(about = tr!("cli-help-difficulty"))]
    Difficulty(Difficulty),
    #[command(about = help::generate())]
    Generate(Generate),
    #[command(about = help::convert())]
    Convert(Convert),
    #[command(about = tr!("cli-help-render"))]
    Render(Render),
    #[command(about = tr!("cli-help-export"))]
    Export(Export),
    #[command(about = tr!("cli-help-completions"))]
    Completions {
        #[arg(value_name = tr!("cli-value-shell"), help = tr!("cli-help-shell"))]
        shell: clap_complete::Shell,
    },
}

/// The arguments of `check`.
#[derive(Args)]
pub(super) struct Check {
    #[arg(required = true, value_name = tr!("cli-value-path"))]
    #[arg(help = tr!("cli-help-check-paths"))]
    pub paths: Vec<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!("cli-help-check-json"))]
    pub json: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `run`.
#[derive(Args)]
pub(super) struct Run {
    #[arg(value_name = tr!("cli-value-level-or-replay"))]
    #[arg(help = tr!("cli-help-level-or-replay"))]
    pub file: PathBuf,
    #[arg(value_name = tr!("cli-value-moves"), help = tr!("cli-help-run-moves"))]
    pub moves: Option<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!("cli-help-run-trace"))]
    pub trace: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `solve`.
#[derive(Args)]
pub(super) struct Solve {
    #[arg(value_name = tr!("cli-value-level"), help = tr!("cli-help-solve-level"))]
    pub level: PathBuf,
    #[arg(long, value_name = tr!("cli-value-moves"))]
    #[arg(help = tr!("cli-help-solve-after"))]
    pub after: Option<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!("cli-help-answer-json"))]
    pub json: bool,
    #[command(flatten)]
    pub options: GameArguments<ForSolvers>,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `autoplay`.
#[derive(Args)]
pub(super) struct Autoplay {
    #[arg(value_name = tr!("cli-value-level"), help = tr!("cli-help-autoplay-level"))]
    pub level: PathBuf,
    #[arg(long, value_name = tr!("cli-value-out"))]
    #[arg(help = tr!("cli-help-autoplay-replay"))]
    pub replay: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help::steps(), value_parser = parse_steps)]
    pub steps: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = BotSetup::DEFAULT_SEED)]
    #[arg(help = tr!("analysis-option-seed"), value_parser = whole_number::<u64>)]
    pub seed: u64,
    #[command(flatten)]
    pub options: GameArguments<ForBots>,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `difficulty`.
#[derive(Args)]
pub(super) struct Difficulty {
    #[arg(help = help::measured_level())]
    #[arg(value_name = tr!("cli-value-level"))]
    pub level: PathBuf,
    #[command(flatten)]
    pub options: GameArguments<ForDifficulty>,
    #[arg(long, value_name = tr!("cli-value-out"))]
    #[arg(help = tr!("cli-help-difficulty-replay"))]
    pub replay: Option<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!("cli-help-report-json"))]
    pub json: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `generate`.
#[derive(Args)]
pub(super) struct Generate {
    #[arg(value_name = tr!("cli-value-out"), help = tr!("cli-help-out"))]
    pub out: PathBuf,
    #[command(flatten)]
    pub options: GameArguments<ForGenerator>,
}

/// The arguments of `convert`.
#[derive(Args)]
pub(super) struct Convert {
    #[arg(value_name = tr!("cli-value-in"))]
    #[arg(help = tr!("cli-help-convert-in"))]
    pub input: PathBuf,
    #[arg(value_name = tr!("cli-value-out"), help = tr!("cli-help-convert-out"))]
    pub out: PathBuf,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `render`.
#[derive(Args)]
pub(super) struct Render {
    #[arg(value_name = tr!("cli-value-level"), help = tr!("cli-help-level-or-replay"))]
    pub level: PathBuf,
    #[arg(value_name = tr!("cli-value-out"), help = tr!("cli-help-render-out"))]
    pub out: PathBuf,
    #[arg(long)]
    #[arg(value_name = tr!("cli-value-moves"), help = tr!("cli-help-render-moves"))]
    pub moves: Option<PathBuf>,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `export`.
#[derive(Args)]
pub(super) struct Export {
    #[arg(value_name = tr!("cli-value-level-or-pack"))]
    #[arg(help = tr!("cli-help-export-in"))]
    pub input: PathBuf,
    #[arg(value_name = tr!("cli-value-out-html"))]
    #[arg(help = tr!("cli-help-export-out"))]
    pub out: PathBuf,
    #[command(flatten)]
    pub import: ImportOptions,
}

impl Arguments {
    /// Parses the program's arguments. On bad usage or `--help`, it prints and exits.
    pub fn from_words(words: Vec<OsString>) -> Self {
        let matches = Self::program().try_get_matches_from(words);
        matches
            .and_then(|matches| Self::from_arg_matches(&matches))
            .unwrap_or_else(|error| usage::exit(&error))
    }

    /// Returns the program's definition, with all of its help.
    pub fn program() -> clap::Command {
        let program = command_with_game_arguments(|argument| {
            let help = argument.get_help().cloned().unwrap_or_default();
            argument.help(format!("{help}: {}", catalogue::ids().join(", ")))
        });
        examples::add_to(program)
    }

    /// Returns the script that completes the commands in a shell.
    pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
        let mut program =
            command_with_game_arguments(|argument| argument.value_parser(catalogue::ids()));
        // The generators panic if a write fails, as one to a closed pipe does.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program, "ghostwright", &mut script);
        script
    }
}

/// Returns the program's definition, with a change made to each argument that names a game.
fn command_with_game_arguments(change: impl Fn(Arg) -> Arg) -> clap::Command {
    let change_if_game =
        |argument: Arg| if argument.get_id() == "game" { change(argument) } else { argument };
    Arguments::command()
        .arg(language::argument())
        .mut_subcommands(|command| command.mut_args(change_if_game))
}

/// Parses the value of `--steps`.
fn parse_steps(text: &str) -> Result<usize, String> {
    number_in(text, 0..=StepLimit::MAX_STEPS)
}
