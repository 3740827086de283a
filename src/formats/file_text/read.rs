//! Reading of a level or a replay: first its header, and then the type that the header calls for.

use ron::extensions::Extensions;
use serde::{Deserialize, de::IgnoredAny};
use serde_ignored::Path;

use super::{
    errors,
    outline::{MAX_NESTING, Outline, check_structure},
    raw_fields::RawFields,
};
use crate::{
    engine::{
        Place, Problem,
        wording::{closest_word, excerpt, line_and_column},
    },
    formats::{
        FormatError,
        error::{from_json, unknown_version},
    },
    language::Message,
};

/// The most unknown fields that one file is warned about.
const MAX_UNKNOWN_FIELDS: usize = 20;
/// The recursion limit for ron, which counts several levels for each of [`MAX_NESTING`].
const RON_RECURSION_LIMIT: usize = 8 * MAX_NESTING;

/// A notation that our own files are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Ron,
    Json,
}

/// The fields that say what a file is.
#[derive(Deserialize)]
pub(crate) struct Header {
    /// The version of the file's format, from 1.
    pub version: u64,
    /// The id of the game that the file is for.
    pub game: String,
    /// The recorded inputs, which only a replay has.
    #[serde(default)]
    inputs: Option<IgnoredAny>,
}

impl Header {
    pub fn is_replay(&self) -> bool {
        self.inputs.is_some()
    }

    /// Reads the header of a RON text. `outline` says where the bracketed values are, which can be
    /// left out.
    fn from_ron(text: &str, outline: &Outline) -> Result<Self, FormatError> {
        // ron is slow to skip values. Only an error needs the whole text, for its position.
        if let Ok(header) = ron_options().from_str(&outline.without_field_bodies(text)) {
            return Ok(header);
        }
        ron_options().from_str(text).map_err(errors::from_ron)
    }
}

/// The text of a level or a replay, which is within the limits and whose header has been read.
pub(crate) struct FileText<'a> {
    text: &'a str,
    syntax: Syntax,
    /// The byte offset of the first comment.
    first_comment: Option<usize>,
    pub header: Header,
}

impl<'a> FileText<'a> {
    /// Checks the limits of a RON text, and reads its header.
    pub fn new(text: &'a str) -> Result<Self, FormatError> {
        Self::in_syntax(text, Syntax::Ron)
    }

    /// Checks the limits of a text, and reads its header.
    pub fn in_syntax(text: &'a str, syntax: Syntax) -> Result<Self, FormatError> {
        if text.trim().is_empty() {
            return Err(FormatError::at((1, 1), message!("files-empty")));
        }
        let outline = check_structure(text)?;
        let header = match syntax {
            Syntax::Ron => Header::from_ron(text, &outline)?,
            Syntax::Json => serde_json::from_str(text).map_err(from_json)?,
        };
        Ok(Self { text, syntax, first_comment: outline.first_comment, header })
    }

    /// Refuses a file that is not for `game`, or whose version is not from 1 to `newest`.
    pub fn check_header(&self, game: &str, newest: u64) -> Result<(), FormatError> {
        if self.header.game != game {
            let found = excerpt(&self.header.game, 32);
            let cause = message!("files-other-game", found, game);
            return Err(self.error_at("game", cause));
        }
        let version = self.header.version;
        if !(1..=newest).contains(&version) {
            let mut cause = unknown_version(version, newest);
            if version > newest {
                cause = message!("files-from-newer", cause);
            }
            return Err(self.error_at("version", cause));
        }
        Ok(())
    }

    /// Returns the outermost fields, with their values unparsed.
    pub fn raw_fields(&self) -> RawFields<'a> {
        RawFields::of(self.text)
    }

    /// Returns an error at the first line that sets `field`.
    pub fn error_at(&self, field: &str, cause: impl Into<Message>) -> FormatError {
        errors::at_field(self.text, field, cause.into())
    }

    /// Reads a level as [`Self::read`] does, after checking that it is for `game` and that its
    /// version is no greater than `newest`.
    pub fn read_level<T: Deserialize<'a>>(
        &self,
        game: &str,
        newest: u64,
        known_fields: &[&str],
    ) -> Result<(T, Vec<Problem>), FormatError> {
        if self.header.is_replay() {
            return Err(FormatError::new(message!("files-replay-not-level")));
        }
        self.check_header(game, newest)?;
        self.read(known_fields)
    }

    /// Reads the text as a `T`, with a warning for each part of it that a save would drop.
    ///
    /// `known_fields` are offered as corrections for misspelt ones. Neither they nor `T` need have
    /// `version` and `game`.
    pub fn read<T: Deserialize<'a>>(
        &self,
        known_fields: &[&str],
    ) -> Result<(T, Vec<Problem>), FormatError> {
        let mut warnings = Vec::new();
        let on_ignored = |path: Path<'_>| {
            if warnings.len() < MAX_UNKNOWN_FIELDS
                && let Some(key) = unknown_key(&path)
            {
                warnings.push(unknown_field_warning(key, known_fields));
            }
        };
        let value = match self.syntax {
            // This keeps a second reader of every game's levels out of a web page.
            Syntax::Json if cfg!(target_arch = "wasm32") => {
                return Err(FormatError::new(message!("files-only-ron")));
            }
            Syntax::Json => {
                let mut parser = serde_json::Deserializer::from_str(self.text);
                serde_ignored::deserialize(&mut parser, on_ignored).map_err(from_json)?
            }
            Syntax::Ron => {
                let mut parser =
                    ron::Deserializer::from_str_with_options(self.text, &ron_options())
                        .map_err(errors::from_ron)?;
                serde_ignored::deserialize(&mut parser, on_ignored).map_err(|error| {
                    errors::locate(parser.span_error(error), self.text, known_fields)
                })?
            }
        };
        warnings.extend(self.comment_warning());
        Ok((value, warnings))
    }

    /// Returns the warning that a save drops comments, if the text has any.
    fn comment_warning(&self) -> Option<Problem> {
        let (line, _) = line_and_column(self.text, self.first_comment?);
        let message = message!("files-comments-not-kept", line = line.to_string());
        Some(Problem::warning("file-comment", message, Place::Level))
    }
}

/// Reads RON that names no game, such as a pack, as [`FileText::read`] reads a level. It is refused
/// unless its version is from 1 to `newest`.
pub(crate) fn read_without_game<'a, T: Deserialize<'a>>(
    text: &'a str,
    newest: u64,
    known_fields: &[&str],
) -> Result<(T, Vec<Problem>), FormatError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    if text.trim().is_empty() {
        return Err(FormatError::at((1, 1), message!("files-empty")));
    }
    let first_comment = check_structure(text)?.first_comment;
    let Versioned { version } = ron_options().from_str(text).map_err(errors::from_ron)?;
    let header = Header { version, game: String::new(), inputs: None };
    let file = FileText { text, syntax: Syntax::Ron, first_comment, header };
    file.check_header("", newest)?;
    file.read(known_fields)
}

/// Returns the options that all our RON is parsed with.
fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(RON_RECURSION_LIMIT)
}

/// Returns the key of a value that serde has ignored, unless it has none or is one of the header's.
fn unknown_key<'a>(path: &'a Path<'_>) -> Option<&'a str> {
    match path {
        Path::Map { parent: Path::Root, key } if key == "version" || key == "game" => None,
        Path::Map { key, .. } => Some(key),
        _ => None,
    }
}

/// Returns the warning about an unknown field, which suggests a known one that is spelt like it.
fn unknown_field_warning(key: &str, known_fields: &[&str]) -> Problem {
    let others = known_fields.iter().copied().filter(|&field| field != key);
    let field = excerpt(key, 32);
    let message = match closest_word(key, others) {
        Some(likely) => message!("files-misspelt-field", field, likely),
        None => message!("files-unknown-field", field),
    };
    Problem::warning("unknown-field", message, Place::Level)
}
