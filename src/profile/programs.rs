//! The interface to outside programs that talk in lines of text, such as a board game's engine.
//!
//! Only a desktop has them. No method waits for a program, so a frame may call any but `find`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use crate::language::Message;

/// The most bytes in one line from a program.
pub(crate) const MAX_LINE_BYTES: usize = 16 * 1024;

/// The host's means of finding and starting programs.
pub(crate) trait Programs: Send + Sync {
    /// Returns the program that the environment variable `variable` names, or else the first of
    /// `names` that is installed. It may be slow.
    fn find(&self, variable: &str, names: &[&str]) -> Option<PathBuf>;

    /// Starts a program. If it cannot be started, the link says so.
    fn start(&self, program: &Path) -> Box<dyn Link>;

    /// Returns how long a program may take over an answer that is due at once.
    fn patience(&self) -> Duration;
}

/// The input and the output of a running program. Dropping it ends the program.
pub(crate) trait Link: Send {
    /// Sends a line, without its line end. It is lost if the program has ended.
    fn send(&mut self, line: &str);

    /// Takes the next line that the program has printed, without its line end, or returns `None` if
    /// there is none yet. It need not be UTF-8.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, LinkError>;
}

/// The reason why a program will print no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    /// It never ran. The text is the system's reason.
    CannotStart(String),
    /// It has ended or closed its output. The text says how, such as "exit status: 1".
    Ended(Message),
    /// It printed more than [`MAX_LINE_BYTES`] without a line end.
    LineTooLong,
}
