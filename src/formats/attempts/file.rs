//! Reading and writing an `.attempts` file, which holds one player's games as RON.

use std::fmt::Write as _;

use serde::Deserialize;

use super::{Attempt, Attempts, Ending, PlayedLevel};
use crate::{
    engine::Checksum,
    formats::{
        FormatError,
        error::Slip,
        file_text::{RawFields, quoted, read_without_game, replace_no_break_spaces},
        text,
        versions::ATTEMPTS_VERSION,
    },
    language::Message,
};

/// How far into a text its fields are looked for, to tell whether it holds attempts, in bytes.
const HEADER_BYTES: usize = 4096;

/// The fields of the file, after its version.
#[derive(Deserialize)]
struct AttemptsFile {
    /// The number of older attempts that were dropped to make room.
    #[serde(default)]
    dropped: usize,
    attempts: Vec<AttemptFields>,
    /// The levels that the attempts are on, as they were when played.
    played: Vec<PlayedLevel>,
}

/// One attempt as the file has it. A field with no comment is as in [`Attempt`].
#[derive(Deserialize)]
struct AttemptFields {
    id: u32,
    /// An index in `played`.
    level: usize,
    ending: Ending,
    seed: u64,
    steps: usize,
    #[serde(default)]
    shared: usize,
    /// The checksum, in hexadecimal.
    checksum: String,
    inputs: String,
}

impl AttemptFields {
    /// Validates the fields, and returns the index of the attempt's level with the attempt.
    /// `levels` is the number of levels in the file.
    fn checked(self, levels: usize) -> Result<(usize, Attempt), Message> {
        let Self { id, level, ending, seed, steps, shared, checksum, inputs } = self;
        if level >= levels {
            return Err(message!("files-attempt-no-level"));
        }
        if shared > steps {
            return Err(message!("files-attempt-shares-too-much"));
        }
        let checksum = u64::from_str_radix(&checksum, 16)
            .map(Checksum)
            .map_err(|_| message!("files-bad-checksum"))?;
        Ok((level, Attempt { id, ending, seed, steps, shared, checksum, inputs }))
    }
}

impl Attempts {
    /// The extension of the file.
    pub const EXTENSION: &str = "attempts";

    /// Returns whether a text looks like a file of attempts, of any version. It may still be
    /// invalid.
    pub fn is_in(text: &str) -> bool {
        let fields = RawFields::of(&text[..text.floor_char_boundary(HEADER_BYTES)]);
        !fields.is_json && fields.value("game").is_none() && fields.value("attempts").is_some()
    }

    /// Returns whether a text is that of attempts in a newer format, which must not be overwritten.
    pub fn is_newer(text: &str) -> bool {
        let fields = RawFields::of(text);
        // Levels, replays and packs have versions of their own.
        let is_other_kind = ["game", "levels"].iter().any(|key| fields.value(key).is_some());
        !is_other_kind && fields.number("version").is_some_and(|version| version > ATTEMPTS_VERSION)
    }

    /// Refuses a file that has too many bytes.
    pub fn check_size(bytes: u64) -> Result<(), FormatError> {
        if bytes <= Self::MAX_BYTES as u64 {
            return Ok(());
        }
        let limit = Self::MAX_BYTES >> 20;
        Err(FormatError::new(message!("files-attempts-too-large", limit)))
    }

    /// Reads the text of a file. It neither reads the levels nor plays the attempts.
    pub fn from_ron(text: &str) -> Result<Self, FormatError> {
        Self::check_size(text.len() as u64)?;
        let text = text::normalised(text);
        let text = replace_no_break_spaces(&text);
        let (file, _) = read_without_game::<AttemptsFile>(&text, ATTEMPTS_VERSION, &[])
            .map_err(|error| explain(error, &text))?;
        check_count(file.attempts.len(), Self::MAX_ATTEMPTS, |limit| {
            message!("files-past-most-attempts", limit)
        })?;
        check_count(file.played.len(), Self::MAX_ATTEMPTS, |limit| {
            message!("files-past-most-levels", limit)
        })?;
        let mut attempts = Vec::new();
        for (number, fields) in (1_usize..).zip(file.attempts) {
            let located = |cause: Message| {
                FormatError::new(message!("files-in-attempt", number = number.to_string(), cause))
            };
            attempts.push(fields.checked(file.played.len()).map_err(located)?);
        }
        let read = Self { levels: file.played, attempts, dropped: file.dropped };
        check_count(read.steps(), Self::MAX_STEPS, |limit| {
            message!("files-past-most-steps", limit)
        })?;
        Ok(read)
    }

    /// Returns the text of the file.
    pub fn to_ron(&self) -> String {
        let mut text = format!("(\n    version: {},\n", ATTEMPTS_VERSION);
        // Writing to a `String` cannot fail.
        _ = writeln!(text, "    dropped: {},\n    attempts: [", self.dropped);
        for (level, attempt) in &self.attempts {
            let Attempt { id, ending, seed, steps, shared, checksum, inputs } = attempt;
            _ = writeln!(
                text,
                "        (id: {id}, level: {level}, ending: {}, seed: {seed}, steps: {steps}, \
                 shared: {shared}, checksum: \"{:016x}\", inputs: {}),",
                ending.file_name(),
                checksum.0,
                quoted(inputs)
            );
        }
        text += "    ],\n    played: [\n";
        for level in &self.levels {
            let game = quoted(&level.game);
            let file = quoted(&level.text);
            _ = writeln!(text, "        (game: {game}, rules: {}, text: {file}),", level.rules);
        }
        text + "    ],\n)\n"
    }
}

/// Returns a parser's error about a text, in plainer words where the cause is a common one.
fn explain(error: FormatError, text: &str) -> FormatError {
    if text.trim().is_empty() || Attempts::is_newer(text) {
        error
    } else if !Attempts::is_in(text) {
        FormatError::new(message!("files-not-attempts"))
    } else if error.slip == Some(Slip::OpenString) {
        FormatError { cause: message!("files-ends-too-soon"), ..error }
    } else if error.slip == Some(Slip::WrongOpening) {
        FormatError { cause: message!("files-attempts-wrong-opening"), ..error }
    } else {
        error
    }
}

/// Refuses a file that has more than `limit` of something.
fn check_count(count: usize, limit: usize, cause: fn(usize) -> Message) -> Result<(), FormatError> {
    if count <= limit {
        return Ok(());
    }
    Err(FormatError::new(cause(limit)))
}
