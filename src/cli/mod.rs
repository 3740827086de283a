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
mod language;
mod moves;
mod progress;
mod saving;
mod source;
mod status;
#[cfg(test)]
mod tests;
mod usage;
mod window;

use std::{
    env,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use arguments::{Arguments, Command};
use status::{Failure, Status, ignore_closed_pipe};

use crate::content;

/// Runs the whole program. It is public only so that the binary can call it.
pub fn run_program() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(Failure::report) as u8)
}

/// Does what the command line asks.
fn run() -> Result<Status, Failure> {
    let mut words = env::args_os().collect();
    let language = language::take_from(&mut words)?;
    if let Some(language) = language {
        language.make_current();
    }
    let Arguments { files, import, command } = Arguments::from_words(words);
    let Some(command) = command else {
        return window::open_editor(files, import.choices(), language);
    };

    // A window's language can change while it runs, so only the other commands fix their workers'.
    if let Some(language) = language.filter(|_| !matches!(command, Command::Play { .. })) {
        content::speak_on_every_core(language);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = dispatch::execute(command, language, &mut out);
    ignore_closed_pipe(out.flush()).map_err(Failure::from).and(outcome)
}
