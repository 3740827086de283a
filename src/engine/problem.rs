//! What is wrong with a level, and where.

use std::{fmt, ops::Range};

use crate::language::{Message, Phrase};

/// How much a [`Problem`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// The level can be played, but perhaps not as its designer meant.
    Warning,
}

impl Severity {
    /// Returns what people call it. What it displays is for programs, and is always English.
    pub(crate) fn label(self) -> Phrase {
        match self {
            Self::Error => phrase!("engine-error"),
            Self::Warning => phrase!("engine-warning"),
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// The part of a level in which a problem lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The level as a whole.
    Level,
    /// One cell, as x and y.
    Cell([i32; 2]),
    /// A range of a text that the level holds, such as a script. `text` says which of its texts,
    /// counting from 0. The line and the column of the range's start count from 1.
    Text { text: usize, bytes: Range<usize>, line: usize, column: usize },
    /// A step of a game that is recorded in the level. `index` says which game, counting from 0.
    RecordedGame { index: usize, step: usize },
    /// An entry, counting from 0, in a level that is a list of entries.
    Item(usize),
}

/// One fault in a level. It displays as a sentence for the designer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) severity: Severity,
    /// The kind of problem, as a name that never changes.
    pub(crate) code: &'static str,
    pub(crate) message: Message,
    pub(crate) place: Place,
    /// Whether the `check` command fails for it. It does for every error, and for a few warnings.
    pub(crate) fails_check: bool,
}

impl Problem {
    /// Returns a problem that stops the level from being played.
    pub(crate) fn error(code: &'static str, message: impl Into<Message>, place: Place) -> Self {
        Self { severity: Severity::Error, code, message: message.into(), place, fails_check: true }
    }

    /// Returns a problem that neither stops the level from being played nor fails a check.
    pub(crate) fn warning(code: &'static str, message: impl Into<Message>, place: Place) -> Self {
        Self {
            severity: Severity::Warning,
            fails_check: false,
            ..Self::error(code, message, place)
        }
    }

    /// Returns a warning that fails a check, though the level can be played.
    pub(crate) fn failing_warning(
        code: &'static str,
        message: impl Into<Message>,
        place: Place,
    ) -> Self {
        Self { fails_check: true, ..Self::warning(code, message, place) }
    }

    /// Returns how much the problem matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// Returns the kind of problem, such as `disconnected`. Unlike messages, codes never change.
    pub fn code(&self) -> &str {
        self.code
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// The error for a level that cannot start, with the problems that stop it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplayable(Vec<Problem>);

impl Unplayable {
    /// Fails with the errors among `problems`, if there are any. Warnings are ignored.
    pub(crate) fn check(mut problems: Vec<Problem>) -> Result<(), Self> {
        problems.retain(Problem::is_error);
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }

    /// Returns the errors, of which there is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl From<Problem> for Unplayable {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(tr!("engine-unplayable"))?;
        for problem in &self.0 {
            write!(f, "\n  {problem}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Unplayable {}
