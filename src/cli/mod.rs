//! The command line: arguments and printing, and nothing else.

mod advice_arguments;
mod arguments;
mod catalogue;
mod check;
mod check_collection;
mod check_pack;
mod dispatch;
mod examples;
mod export;
mod game_arguments;
mod game_commands;
mod help;
mod import_options;
mod moves;
mod progress;
mod saving;
mod source;
mod status;
mod window;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use arguments::Arguments;
use status::{Failure, ignore_closed_pipe};

/// Runs the whole program. It is public only so that the binary can call it.
pub fn run_program() -> ExitCode {
    let Arguments { files, import, command } = Arguments::from_command_line();
    let outcome = match command {
        None => window::open_editor(files, import.choices()),
        Some(command) => {
            let mut out = BufWriter::new(io::stdout().lock());
            let outcome = dispatch::execute(command, &mut out);
            ignore_closed_pipe(out.flush()).map_err(Failure::from).and(outcome)
        }
    };
    ExitCode::from(outcome.unwrap_or_else(Failure::report) as u8)
}
