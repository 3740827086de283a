//! How a command ends, and what it then says on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use crate::storage::{FileError, system_error};

/// The program's exit status. Of several, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    /// The command succeeded.
    Yes = 0,
    /// The input was read, and has problems, an illegal move or no solution.
    No = 1,
    /// The arguments, a file or the output cannot be used.
    Unusable = 2,
    /// The status that a shell gives to a program that Ctrl+C ended.
    Interrupted = 130,
}

/// Why a command stopped early.
pub(super) enum Failure {
    /// The input was read, and the answer is no.
    No(String),
    /// The arguments or a file cannot be used.
    Unusable(String),
    /// Standard output cannot be written.
    Output(io::Error),
    /// The user pressed Ctrl+C.
    Interrupted,
}

impl Failure {
    /// Returns a [`Failure::No`] whose message is the file's path and the cause.
    pub fn no(path: &Path, cause: impl Display) -> Self {
        Self::No(format!("{}: {cause}", path.display()))
    }

    /// Prints the failure, and returns the status to exit with.
    pub fn report(self) -> Status {
        let (status, message) = match self {
            Self::No(message) => (Status::No, message),
            Self::Unusable(message) => (Status::Unusable, message),
            Self::Interrupted => (Status::Interrupted, tr!("cli-interrupted").into()),
            // The reader has seen enough, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Yes,
            Self::Output(error) => {
                (Status::Unusable, tr!("cli-cannot-print", cause = system_error::describe(&error)))
            }
        };
        print_error(&message);
        status
    }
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

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn print_error(message: &str) {
    _ = writeln!(io::stderr(), "ghostwright: {message}");
}

/// Treats a write to a closed pipe as done, since a reader that has seen enough changes no answer.
pub(super) fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
