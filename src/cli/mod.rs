//! The command line.

mod bots;
mod check;
mod difficulty;
mod examples;
mod game_commands;
mod generate;
mod pgn;
mod progress;
mod saving;
mod solve;
mod source;

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use game_commands::{game_ids, game_named};
use source::ImportOptions;

use crate::{
    formats::export::Format,
    picture::PictureFormat,
    storage::{self, FileError},
};

/// A level editor that plays what you draw.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, name = "ghostwright")]
struct Arguments {
    /// Levels or replays to open in the editor
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the games console
    Play {
        /// The game to have in the slot
        game: Option<String>,
    },
    /// Write a playable starting level
    New {
        /// The game
        game: String,
        /// The file to write; it is replaced without asking
        out: PathBuf,
    },
    /// List the problems of levels and replays
    Check {
        /// Files, or folders to search
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Print a line of JSON for each file
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        import: ImportOptions,
    },
    /// Play a moves file on a level, or verify a replay, and print the last state
    Run {
        /// A level, or a replay
        #[arg(value_name = "LEVEL|REPLAY")]
        file: PathBuf,
        /// A file of moves to play on the level, or the moves themselves
        moves: Option<PathBuf>,
        /// Print the first state and one after each step
        #[arg(long)]
        trace: bool,
        #[command(flatten)]
        import: ImportOptions,
    },
    /// Find the shortest way to end a round of Exorcism, who wins at Four in a Row, or a track's ideal lap
    Solve {
        /// The level to solve
        level: PathBuf,
        /// Moves to play first
        #[arg(long, value_name = "MOVES")]
        after: Option<PathBuf>,
        /// Print the answer as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        car: solve::CarOptions,
        #[command(flatten)]
        import: ImportOptions,
    },
    /// Let a bot play a level, and print the last state
    Autoplay(bots::Autoplay),
    /// Let bots play many games, and look for a trick that wins for ever
    Difficulty(difficulty::Difficulty),
    /// Write a new Exorcism level that is connected and can be won
    Generate(generate::Generate),
    /// Write a level in another format: ron, tmx, tmj, json, csv, tsv, txt, png, fen or pgn; or a game as a replay
    Convert {
        /// A level in any format that the editor opens, or a replay
        #[arg(value_name = "IN")]
        input: PathBuf,
        /// The file to write, in the format of its extension; it is replaced without asking
        out: PathBuf,
        #[command(flatten)]
        import: ImportOptions,
    },
    /// Draw a level as PNG or SVG, or a game as an animated GIF
    Render {
        /// A level, or a replay
        level: PathBuf,
        /// The picture to write; it is replaced without asking
        out: PathBuf,
        /// The game to show; a PNG or SVG shows its end
        #[arg(long)]
        moves: Option<PathBuf>,
        #[command(flatten)]
        import: ImportOptions,
    },
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// How a command ends; the worst of several counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Yes = 0,
    No = 1,
    Unusable = 2,
    /// As a shell reports a program that Ctrl+C ended.
    Interrupted = 130,
}

enum Failure {
    /// The input was read, and the answer is no.
    No(String),
    Unusable(String),
    Output(io::Error),
    Interrupted,
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// `eprintln!` would panic if standard error were closed.
fn complain(message: &str) {
    _ = writeln!(io::stderr(), "ghostwright: {message}");
}

/// A reader that has seen enough, as `head` does, changes no answer.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// With each argument that names a game changed, given the games.
fn with_games(
    program: clap::Command,
    change: impl Fn(clap::Arg, Vec<&'static str>) -> clap::Arg,
) -> clap::Command {
    let changed = |argument: clap::Arg| {
        if argument.get_id() == "game" { change(argument, game_ids()) } else { argument }
    };
    program.mut_subcommands(|command| command.mut_args(changed))
}

/// The whole program. It is public only so that the binary can call it.
pub fn run_program() -> ExitCode {
    let matches = examples::added_to(with_games(Arguments::command(), |argument, games| {
        let help =
            format!("{}: {}", argument.get_help().cloned().unwrap_or_default(), games.join(", "));
        argument.help(help)
    }))
    .get_matches();
    let Arguments { files, command } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match command {
        None => open_editor(files),
        Some(command) => {
            let mut out = BufWriter::new(io::stdout().lock());
            let outcome = execute(command, &mut out);
            unless_closed(out.flush()).map_err(Failure::from).and(outcome)
        }
    };
    let (status, message) = match outcome {
        Ok(status) => (status, None),
        Err(Failure::No(message)) => (Status::No, Some(message)),
        Err(Failure::Unusable(message)) => (Status::Unusable, Some(message)),
        Err(Failure::Interrupted) => {
            (Status::Interrupted, Some("interrupted; no file was changed".into()))
        }
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            (Status::Yes, None)
        }
        Err(Failure::Output(error)) => {
            (Status::Unusable, Some(format!("cannot write the output: {error}")))
        }
    };
    message.as_deref().map(complain);
    ExitCode::from(status as u8)
}

fn execute(command: Command, out: &mut dyn Write) -> Result<Status, Failure> {
    match command {
        Command::Check { paths, json, import } => return check::check(&paths, json, &import, out),
        Command::Solve { level, after, json, car, import } => {
            let verdict =
                import.open(&level, |game, source| game.solve(source, after.as_deref(), car))??;
            writeln!(out, "{}", if json { verdict.json.to_string() } else { verdict.text })?;
            return Ok(if verdict.is_solved { Status::Yes } else { Status::No });
        }
        Command::Play { game } => {
            let game = game
                .map(|game| game_named(&game.to_lowercase()))
                .transpose()
                .map_err(Failure::Unusable)?;
            return open_console(game.map(|game| game.id()));
        }
        Command::New { game, out: path } => {
            game_named(&game.to_lowercase()).map_err(Failure::Unusable)?.write_starter(&path)?
        }
        Command::Run { file, moves, trace, import } => {
            import.open(&file, |game, source| game.run(source, moves.as_deref(), trace, out))??
        }
        Command::Autoplay(options) => options
            .import
            .open(&options.level, |game, source| game.autoplay(source, &options, out))??,
        Command::Difficulty(options) => options.run(out)?,
        Command::Completions { shell } => {
            // Its generators panic if a write fails, as one to a closed pipe does.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut with_games(Arguments::command(), |argument, games| {
                    argument.value_parser(games)
                }),
                "ghostwright",
                &mut script,
            );
            out.write_all(&script)?
        }
        Command::Generate(options) => options.run()?,
        Command::Convert { input, out: path, import } => {
            if Format::of(&path).is_none()
                && !storage::has_extension(&path, storage::REPLAY_EXTENSION)
            {
                return Err(wrong_extension(&path, &Format::ALL.map(Format::extension)));
            }
            import.open(&input, |game, source| game.convert(source, &path))??
        }
        Command::Render { level, out: path, moves, import } => {
            let extensions = PictureFormat::ALL.map(PictureFormat::extension);
            let format =
                PictureFormat::of(&path).ok_or_else(|| wrong_extension(&path, &extensions))?;
            let bytes = import
                .open(&level, |game, source| game.render(source, moves.as_deref(), format))??;
            storage::write_atomically(&path, bytes)?
        }
    }
    Ok(Status::Yes)
}

fn wrong_extension(path: &Path, known: &[&str]) -> Failure {
    Failure::Unusable(format!(
        "{}: the name must end in one of .{}",
        path.display(),
        known.join(", .")
    ))
}

#[cfg(feature = "editor")]
fn open_editor(files: Vec<PathBuf>) -> Result<Status, Failure> {
    // A misspelt command would otherwise open a window to say that it is not a file.
    if let Some(word) = files.first().filter(|file| !file.exists()).and_then(|file| file.to_str()) {
        let program = Arguments::command();
        let commands = program.get_subcommands().map(clap::Command::get_name);
        if let Some(command) = crate::engine::wording::closest(word, commands) {
            return Err(Failure::Unusable(format!(
                "`{word}` is no file or command; did you mean `{command}`?"
            )));
        }
    }
    crate::app::launch(crate::app::Start::Editor(files))
        .map(|()| Status::Yes)
        .map_err(Failure::Unusable)
}

#[cfg(feature = "editor")]
fn open_console(game: Option<&'static str>) -> Result<Status, Failure> {
    crate::app::launch(crate::app::Start::Console(game))
        .map(|()| Status::Yes)
        .map_err(Failure::Unusable)
}

#[cfg(not(feature = "editor"))]
fn open_console(_game: Option<&'static str>) -> Result<Status, Failure> {
    open_editor(Vec::new())
}

#[cfg(not(feature = "editor"))]
fn open_editor(_files: Vec<PathBuf>) -> Result<Status, Failure> {
    Err(Failure::Unusable(
        "this build has no editor; see `ghostwright --help` for its commands".into(),
    ))
}
