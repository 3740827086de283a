//! What all our own files share: the header, the nesting limit, and errors that say where.

use std::{fmt::Write as _, ops::Range};

use ron::{error::SpannedError, extensions::Extensions};
use serde::{Deserialize, de::IgnoredAny};

use super::{FormatError, error::from_json};
use crate::engine::{
    Place, Problem,
    wording::{closest, excerpt, grouped, line_and_column},
};

pub(crate) const MAX_NESTING: usize = 64;
/// Each takes far more memory than the two bytes that it can be written in.
const MOST_OBJECTS: usize = 2_000_000;
const MOST_UNKNOWN_FIELDS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Ron,
    Json,
}

/// The fields that say what a file is.
#[derive(Deserialize)]
pub(crate) struct Header {
    pub version: u64,
    pub game: String,
    /// Only replays have it.
    #[serde(default)]
    inputs: Option<IgnoredAny>,
}

impl Header {
    pub fn is_replay(&self) -> bool {
        self.inputs.is_some()
    }
}

/// The text of a level or a replay, with its header read.
pub(crate) struct FileText<'a> {
    text: &'a str,
    syntax: Syntax,
    first_comment: Option<usize>,
    pub header: Header,
}

fn options() -> ron::Options {
    // `FileText::new` has enforced our own limit, and ron counts several levels for each of ours.
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(8 * MAX_NESTING)
}

impl<'a> FileText<'a> {
    pub fn new(text: &'a str) -> Result<Self, FormatError> {
        Self::in_syntax(text, Syntax::Ron)
    }

    pub fn in_syntax(text: &'a str, syntax: Syntax) -> Result<Self, FormatError> {
        if text.trim().is_empty() {
            return Err(FormatError::at((1, 1), "the file is empty"));
        }
        let Survey { first_comment, nested } = survey(text)?;
        let header = match syntax {
            // ron is slow to skip over things. Only an error needs the whole text, for its position.
            Syntax::Ron => (options().from_str(&without(text, &nested)))
                .or_else(|_| options().from_str(text))
                .map_err(explain)?,
            Syntax::Json => serde_json::from_str(text).map_err(from_json)?,
        };
        Ok(Self { text, syntax, first_comment, header })
    }

    /// Refuses another game's file, and any version that this program does not know.
    pub fn expect(&self, game: &str, newest: u64) -> Result<(), FormatError> {
        let Header { version, game: found, .. } = &self.header;
        if found != game {
            Err(self.error_at(
                "game",
                format!("this is a file for `{}`, not `{game}`", excerpt(found, 32)),
            ))
        } else if (1..=newest).contains(version) {
            Ok(())
        } else {
            let advice = if *version > newest { "; a newer Ghostwright wrote it" } else { "" };
            let cause =
                format!("format version {version} is not known, as the newest is {newest}{advice}");
            Err(self.error_at("version", cause))
        }
    }

    /// An error at the first line that sets a field.
    pub fn error_at(&self, field: &str, cause: String) -> FormatError {
        let is_key = |&at: &usize| {
            self.text[at + field.len()..].trim_start_matches(['"', ' ']).starts_with(':')
        };
        let key = self.text.match_indices(field).map(|(at, _)| at).find(is_key);
        FormatError {
            position: key.map(|at| line_and_column(self.text, at)),
            ..FormatError::new(cause)
        }
    }

    /// ron places our own errors about a string after it and its comma.
    fn locate(&self, error: SpannedError, fields: &[&str]) -> FormatError {
        if let ron::Error::MissingStructField { field, .. } = error.code {
            let keys = self.text.split(':').filter_map(|before| {
                before.trim_end().rsplit(|letter: char| !letter.is_alphabetic()).next()
            });
            let slip = keys.take(10_000).find(|&key| {
                key != field
                    && key.len() > 3
                    && !fields.contains(&key)
                    && closest(key, [field]).is_some()
                    && key != "game"
            });
            if let Some(slip) = slip {
                return self.error_at(
                    slip,
                    format!("the field `{field}` is missing; is `{slip}` a slip for it?"),
                );
            }
        }
        let is_ours = matches!(error.code, ron::Error::Message(_));
        let error = explain(error);
        let start = error.position.filter(|_| is_ours).and_then(|(line, column)| {
            let before: String =
                self.text.lines().nth(line - 1)?.chars().take(column - 1).collect();
            let quote = before.trim_end_matches([',', ' ']).strip_suffix('"')?.rfind('"')?;
            Some((line, before[..quote].chars().count() + 1))
        });
        FormatError { position: start.or(error.position), ..error }
    }

    /// Reads one game's level file, which need not have `version` and `game` among its `fields`.
    pub fn read_level<T: Deserialize<'a>>(
        &self,
        game: &str,
        newest: u64,
        fields: &[&str],
    ) -> Result<(T, Vec<Problem>), FormatError> {
        if self.header.is_replay() {
            return Err(FormatError::new("this is a replay, not a level"));
        }
        self.expect(game, newest)?;
        self.read(fields)
    }

    /// Also gives a warning for each part of the text that `T` has no place for.
    pub fn read<T: Deserialize<'a>>(
        &self,
        fields: &[&str],
    ) -> Result<(T, Vec<Problem>), FormatError> {
        let mut leftovers = Vec::new();
        let note = |path: serde_ignored::Path<'_>| {
            if let (serde_ignored::Path::Map { key, parent }, true) =
                (&path, leftovers.len() < MOST_UNKNOWN_FIELDS)
                && !(matches!(parent, serde_ignored::Path::Root)
                    && matches!(key.as_str(), "version" | "game"))
            {
                let advice = closest(key, fields.iter().copied().filter(|field| field != key));
                let advice =
                    advice.map(|field| format!("; did you mean `{field}`?")).unwrap_or_default();
                let message = format!("The field `{}` is not known{advice}", excerpt(key, 32));
                leftovers.push(Problem::warning("unknown-field", message, Place::Level));
            }
        };
        let value = if self.syntax == Syntax::Json {
            serde_ignored::deserialize(&mut serde_json::Deserializer::from_str(self.text), note)
                .map_err(from_json)?
        } else {
            let mut parser =
                ron::Deserializer::from_str_with_options(self.text, &options()).map_err(explain)?;
            serde_ignored::deserialize(&mut parser, note)
                .map_err(|error| self.locate(parser.span_error(error), fields))?
        };
        leftovers.extend(self.first_comment.map(|at| {
            let line = line_and_column(self.text, at).0;
            let message = format!(
                "The editor does not keep the file's comments (from line {line}) when it saves"
            );
            Problem::warning("file-comment", message, Place::Level)
        }));
        Ok((value, leftovers))
    }
}

fn explain(error: SpannedError) -> FormatError {
    use ron::Error as E;
    let cause = match &error.code {
        E::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        E::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        E::Eof => "the file ends too soon".into(),
        E::ExpectedNamedStructLike(_) | E::ExpectedDifferentStructName { .. } => {
            "expected `(`, as in a Ghostwright level or replay".into()
        }
        other => excerpt(&other.to_string(), 200),
    };
    let at = match error.code {
        // The span of these starts at the token before.
        E::ExpectedComma | E::ExpectedMapColon | E::Eof | E::MissingStructField { .. } => {
            error.span.end
        }
        _ => error.span.start,
    };
    FormatError::at((at.line, at.col), cause)
}

pub(crate) struct Survey {
    first_comment: Option<usize>,
    /// What is inside the brackets of the first few fields.
    nested: Vec<Range<usize>>,
}

fn without(text: &str, parts: &[Range<usize>]) -> String {
    let starts = [0].into_iter().chain(parts.iter().map(|part| part.end));
    starts
        .zip(parts.iter().map(|part| part.start).chain([text.len()]))
        .map(|(start, end)| &text[start..end])
        .collect()
}

/// Enforces the limits on the structure of RON or JSON.
pub(crate) fn survey(text: &str) -> Result<Survey, FormatError> {
    let bytes = text.as_bytes();
    let past = |from: usize, end: &str| {
        text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
    };
    let (mut at, mut depth, mut first_comment) = (0, 0usize, None);
    let (mut objects, mut nested, mut opened_at) = (0, Vec::new(), 0);
    while at < bytes.len() {
        at = match bytes[at..] {
            [b'/', kind @ (b'/' | b'*'), ..] => {
                first_comment.get_or_insert(at);
                past(at + 2, if kind == b'/' { "\n" } else { "*/" })
            }
            [b'r', b'"' | b'#', ..] => {
                let hashes = bytes[at + 1..].iter().take_while(|&&byte| byte == b'#').count();
                let body = at + 1 + hashes;
                let is_raw = bytes.get(body) == Some(&b'"');
                if is_raw { past(body + 1, &format!("\"{}", "#".repeat(hashes))) } else { body }
            }
            [b'"', ..] => {
                let mut end = at + 1;
                while end < bytes.len() && bytes[end] != b'"' {
                    end += if bytes[end] == b'\\' { 2 } else { 1 };
                }
                end + 1
            }
            [b'(' | b'[' | b'{', ..] if depth == MAX_NESTING => {
                let cause = format!("past the limit of {MAX_NESTING} levels of nesting");
                return Err(FormatError::at(line_and_column(text, at), cause));
            }
            [b'{', ..] if objects == MOST_OBJECTS => {
                let cause = format!("past the limit of {} objects", grouped(MOST_OBJECTS));
                return Err(FormatError::at(line_and_column(text, at), cause));
            }
            [byte, ..] => {
                objects += usize::from(byte == b'{');
                match (byte, depth) {
                    (b'(' | b'[' | b'{', 1) => opened_at = at + 1,
                    (b')' | b']' | b'}', 2) if nested.len() < MOST_UNKNOWN_FIELDS => {
                        nested.push(opened_at..at)
                    }
                    _ => {}
                }
                depth += usize::from(matches!(byte, b'(' | b'[' | b'{'));
                depth = depth.saturating_sub(matches!(byte, b')' | b']' | b'}').into());
                at + 1
            }
            [] => break,
        };
    }
    Ok(Survey { first_comment, nested })
}

/// A RON string. Line breaks stay real, so that a changed line of script is one line in a diff.
pub(crate) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' | '\t' => quoted.push(letter),
            _ if letter.is_control() => _ = write!(quoted, "\\u{{{:x}}}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// A level file being written. It is laid out by hand, so that an item of a list is a line of a
/// diff, and a level has one spelling on every platform.
pub(crate) struct Fields(String);

impl Fields {
    pub fn new(version: u64, game: &str, name: &str) -> Self {
        let mut fields = Self("(\n".into());
        fields.add("version", version);
        fields.add("game", quoted(game));
        fields.add("name", quoted(name));
        fields
    }

    pub fn add(&mut self, name: &str, value: impl std::fmt::Display) {
        _ = writeln!(self.0, "    {name}: {value},");
    }

    pub fn text_if_any(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.add(name, quoted(text));
        }
    }

    pub fn list(&mut self, name: &str, items: impl Iterator<Item = String>) {
        let lines: String = items.map(|item| format!("        {item},\n")).collect();
        self.add(name, format!("[\n{lines}    ]"));
    }

    pub fn finish(self) -> String {
        self.0 + ")\n"
    }
}
