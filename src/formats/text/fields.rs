//! Splitting of a table's line into fields, where a field in quotes may hold the separator.

use std::{
    collections::BTreeMap,
    io::{Cursor, SeekFrom},
};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

/// The longest line whose quotes are read, in bytes. A `csv` record takes up to 16 times its line's
/// memory.
const MAX_QUOTED_LINE_BYTES: usize = 1 << 20;

/// The fields of one line.
pub(crate) enum Fields<'a> {
    /// A line in which every separator ends a field, so that the fields can be borrowed from it.
    Plain { line: &'a str, separator: u8 },
    /// A line with a separator inside a quoted field, as `csv` has read it.
    Quoted(StringRecord),
}

impl Fields<'_> {
    /// Returns the fields in order, of which there is at least one.
    ///
    /// Spaces and quotes round a field may be left, for the caller to trim.
    pub fn iter(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Plain { line, separator } => Box::new(line.split(char::from(*separator))),
            Self::Quoted(record) => Box::new(record.iter()),
        }
    }
}

/// Splits lines into fields.
///
/// Each line is read apart from the others, so that an unclosed quote in a title cannot swallow
/// the rows below it.
#[derive(Default)]
pub(crate) struct FieldSplitter {
    /// A reader for each separator met so far, since building one costs more than reading a line.
    readers: BTreeMap<u8, Reader<Cursor<Vec<u8>>>>,
}

impl FieldSplitter {
    /// Splits a line at `separator`, which must be an ASCII character.
    pub fn split<'a>(&mut self, line: &'a str, separator: u8) -> Fields<'a> {
        if line.len() <= MAX_QUOTED_LINE_BYTES
            && has_separator_in_quotes(line, separator)
            && has_sound_quotes(line, separator)
            && let Ok(record) = self.read_record(without_padding(line, separator), separator)
            && !is_one_field(&record)
        {
            Fields::Quoted(record)
        } else {
            Fields::Plain { line, separator }
        }
    }

    /// Reads one line with the `csv` crate, reusing the reader for its separator.
    fn read_record(&mut self, line: String, separator: u8) -> csv::Result<StringRecord> {
        let reader = self.readers.entry(separator).or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(separator).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        *reader.get_mut() = Cursor::new(line.into_bytes());
        // Seeking makes the reader forget that it has reached the end of its input.
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        let mut record = StringRecord::new();
        reader.read_record(&mut record)?;
        Ok(record)
    }
}

/// Returns whether a separator follows an opening quote before the closing one does.
fn has_separator_in_quotes(line: &str, separator: u8) -> bool {
    let Some(first_quote) = line.find('"') else { return false };
    let mut is_quoted = false;
    for byte in line[first_quote..].bytes() {
        if byte == b'"' {
            is_quoted = !is_quoted;
        } else if is_quoted && byte == separator {
            return true;
        }
    }
    false
}

/// Returns whether a line's quotes come in pairs, each of which closes at the end of a field.
///
/// `csv` never refuses a line: it would read `1,"0,1` as two fields, and `"1,"5` as `1,5`.
pub(crate) fn has_sound_quotes(line: &str, separator: u8) -> bool {
    let quotes = line.bytes().filter(|&byte| byte == b'"').count();
    let mut after_closing_quotes = line.split('"').step_by(2).skip(1);
    let ends_field = |after: &str| {
        let rest_of_field = after.split(char::from(separator)).next().unwrap_or_default();
        rest_of_field.trim().is_empty()
    };
    quotes.is_multiple_of(2) && after_closing_quotes.all(ends_field)
}

/// Returns a line without spaces before its quoted fields.
///
/// `csv` would take the quotes in `1, "0,5"` for text.
fn without_padding(line: &str, separator: u8) -> String {
    let mut pieces: Vec<&str> = line.split('"').collect();
    for outside_quotes in pieces.iter_mut().step_by(2) {
        let trimmed = outside_quotes.trim_end_matches(' ');
        if separator != b' ' && (trimmed.is_empty() || trimmed.ends_with(char::from(separator))) {
            *outside_quotes = trimmed;
        }
    }
    pieces.join("\"")
}

/// Returns whether at most one field holds anything.
///
/// A spreadsheet that expects another separator keeps each row in one cell, and saves it as
/// `"1,0,1"`. Such a row is still to be split.
fn is_one_field(record: &StringRecord) -> bool {
    record.iter().filter(|field| !field.trim().is_empty()).nth(1).is_none()
}
