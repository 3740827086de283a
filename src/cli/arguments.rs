//! The commands and their arguments. The comments on fields and variants are the text of `--help`.

use std::path::PathBuf;

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::{
    advice_arguments::{Suggest, WhatIf},
    catalogue, examples,
    game_arguments::{ForBots, ForDifficulty, ForGenerator, ForSolvers, GameArguments},
    help,
    import_options::{GameOption, ImportOptions},
};
use crate::analysis::{BotSetup, StepLimit, number_in};

/// A level editor that plays what you draw.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, name = "ghostwright")]
pub(super) struct Arguments {
    /// Levels, packs, replays or attempts to open in the editor, or a folder to make a pack of
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub import: GameOption,
    #[command(subcommand)]
    pub command: Option<Command>,
}

/// What the program is asked to do, if not to open the editor.
#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a pack or a level, or open the games console
    Play {
        /// A pack or a level to play, or the game to have in the console's slot
        #[arg(value_name = "PACK|LEVEL|GAME")]
        game: Option<PathBuf>,
        #[command(flatten)]
        import: GameOption,
    },
    /// Write a playable starting level
    New {
        /// The game
        game: String,
        /// The file to write; it is replaced without asking
        out: PathBuf,
    },
    /// List the problems of levels, packs and replays
    Check(Check),
    /// Play a moves file on a level, or verify a replay, and print the last state
    Run(Run),
    #[command(about = help::solve())]
    Solve(Solve),
    /// Say what turning each cell from wall to floor, or back, would do to a round
    WhatIf(WhatIf),
    /// Write a harder or an easier level that is a few small edits away
    Suggest(Suggest),
    /// Let a bot play a level, and print the last state
    Autoplay(Autoplay),
    /// Let bots play many games on a level, say where they fail, and rate it
    Difficulty(Difficulty),
    #[command(about = help::generate())]
    Generate(Generate),
    #[command(about = help::convert())]
    Convert(Convert),
    /// Draw a level as PNG or SVG, or a game as an animated GIF
    Render(Render),
    /// Write a level or a pack as one web page that anyone can play
    Export(Export),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// The arguments of `check`.
#[derive(Args)]
pub(super) struct Check {
    /// Files, or folders to search
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `run`.
#[derive(Args)]
pub(super) struct Run {
    /// A level, or a replay
    #[arg(value_name = "LEVEL|REPLAY")]
    pub file: PathBuf,
    /// A file of moves to play on the level, or the moves themselves
    pub moves: Option<PathBuf>,
    /// Print the first state and one after each step
    #[arg(long)]
    pub trace: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `solve`.
#[derive(Args)]
pub(super) struct Solve {
    /// The level to solve
    pub level: PathBuf,
    /// Moves to play first
    #[arg(long, value_name = "MOVES")]
    pub after: Option<PathBuf>,
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub options: GameArguments<ForSolvers>,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `autoplay`.
#[derive(Args)]
pub(super) struct Autoplay {
    /// The level to play
    pub level: PathBuf,
    /// Save the game as a replay
    #[arg(long, value_name = "OUT")]
    pub replay: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help::steps(), value_parser = parse_steps)]
    pub steps: Option<usize>,
    /// Seeds all chance, such as the bots' mistakes
    #[arg(long, value_name = "N", default_value_t = BotSetup::DEFAULT_SEED)]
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
    pub level: PathBuf,
    #[command(flatten)]
    pub options: GameArguments<ForDifficulty>,
    /// If the level can be farmed, save a replay that shows how
    #[arg(long, value_name = "OUT")]
    pub replay: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `generate`.
#[derive(Args)]
pub(super) struct Generate {
    /// The file to write; it is replaced without asking
    pub out: PathBuf,
    #[command(flatten)]
    pub options: GameArguments<ForGenerator>,
}

/// The arguments of `convert`.
#[derive(Args)]
pub(super) struct Convert {
    /// A level in any format that the editor opens, or a replay
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write, in the format of its extension; it is replaced without asking
    pub out: PathBuf,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `render`.
#[derive(Args)]
pub(super) struct Render {
    /// A level, or a replay
    pub level: PathBuf,
    /// The picture to write; it is replaced without asking
    pub out: PathBuf,
    /// The game to show; a PNG or SVG shows its end
    #[arg(long)]
    pub moves: Option<PathBuf>,
    #[command(flatten)]
    pub import: ImportOptions,
}

/// The arguments of `export`.
#[derive(Args)]
pub(super) struct Export {
    /// A level in any format that the editor opens, or a pack
    #[arg(value_name = "LEVEL|PACK")]
    pub input: PathBuf,
    /// The page to write; it is replaced without asking
    #[arg(value_name = "OUT.html")]
    pub out: PathBuf,
    #[command(flatten)]
    pub import: ImportOptions,
}

impl Arguments {
    /// Parses the program's arguments. On bad usage or `--help`, it prints and exits.
    pub fn from_command_line() -> Self {
        let program = command_with_game_arguments(|argument| {
            let help = argument.get_help().cloned().unwrap_or_default();
            argument.help(format!("{help}: {}", catalogue::ids().join(", ")))
        });
        let matches = examples::add_to(program).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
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
    Arguments::command().mut_subcommands(|command| command.mut_args(change_if_game))
}

/// Parses the value of `--steps`.
fn parse_steps(text: &str) -> Result<usize, String> {
    number_in(text, 0..=StepLimit::MAX_STEPS)
}
