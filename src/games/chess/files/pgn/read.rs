//! Splitting a text into games, and each game into its tags and words.
//!
//! A tag is a fact about a game, written as `[Name "value"]`. The main line is the moves that were
//! played, and a variation is an alternative in `( )`. A half move, or ply, is one side's move, and
//! a null move passes the turn.

use super::record::{Fault, Record, Tag, UNFINISHED, Word};
use crate::{
    engine::wording::group_digits,
    formats::{FormatError, file_text::MAX_NESTING},
    games::chess::rules::{Input, Language},
};

/// The most half moves in a game. No legal one is longer, given the seventy-five-move rule.
const MAX_PLIES: usize = 20_000;
/// The most tags that are kept of one game.
const MAX_TAGS: usize = 200;
/// The greatest length of a tag, in bytes.
const MAX_TAG_BYTES: usize = 4096;
/// The words that end a game.
const RESULTS: [&str; 5] = [UNFINISHED, "1-0", "0-1", "1/2-1/2", "½-½"];
/// The mark that begins some files, and so may lie between the games of joined ones.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The character that ends a file from DOS.
const END_OF_FILE: char = '\u{1a}';

/// Returns the games in a text, as they are written.
pub(crate) fn records(text: &str) -> impl Iterator<Item = Result<Record<'_>, Fault>> {
    Reader { text, offset: 0, depth: 0 }
}

/// Returns the moves of the first game, whatever its tags say. `language` is that of the pieces'
/// letters.
pub(crate) fn read_moves(text: &str, language: Language) -> Result<Vec<Input>, FormatError> {
    let Some(first) = records(text).next() else { return Ok(Vec::new()) };
    let locate = |fault: Fault| fault.located(text);
    let record = first.map_err(locate)?;
    record.input_words().map(|word| word.parse(language).map_err(locate)).collect()
}

/// Where the reader stands after one part of a game.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    /// The game may have more parts.
    WithinGame,
    /// The game has met its result, the next game's tags or the end of the text.
    GameEnded,
}

/// An iterator over the games in a text.
struct Reader<'a> {
    text: &'a str,
    /// Where the next part begins, in bytes. It stays at the start of a part that has a fault.
    offset: usize,
    /// The number of open variations, which is 0 in the main line.
    depth: usize,
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<Record<'a>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.read_record() {
            Ok(record) if record.tags.is_empty() && record.words.is_empty() => None,
            Ok(record) => Some(Ok(record)),
            Err(cause) => {
                let fault = Fault { offset: self.offset, cause };
                // Nothing after a fault in the syntax can be trusted.
                self.offset = self.text.len();
                Some(Err(fault))
            }
        }
    }
}

impl<'a> Reader<'a> {
    /// Returns the text that is yet to be read.
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Reads the next game, which is empty if the text has no more.
    fn read_record(&mut self) -> Result<Record<'a>, String> {
        self.offset = self.text.len() - self.rest().trim_start().len();
        self.depth = 0;
        let mut record = Record { offset: self.offset, ..Record::default() };
        loop {
            if self.read_part(&mut record)? == Progress::GameEnded {
                return Ok(record);
            }
        }
    }

    /// Reads one space, tag, comment, bracket or word.
    fn read_part(&mut self, record: &mut Record<'a>) -> Result<Progress, String> {
        let rest = self.rest();
        let Some(first) = rest.chars().next() else {
            if self.depth > 0 {
                return Err("a variation has no `)`".into());
            }
            return Ok(Progress::GameEnded);
        };
        if matches!(first, '{' | '(' | ';') {
            record.has_notes = true;
        }
        match first {
            '[' if !record.words.is_empty() && self.depth == 0 => return Ok(Progress::GameEnded),
            '[' => self.read_tag(record)?,
            // `;` begins a comment and `%` a note for other programs. Both run to the line's end.
            ';' | '%' => self.offset += first_line(rest).len(),
            '{' => self.offset += rest.find('}').ok_or("this comment has no `}`")? + 1,
            '(' => self.open_variation()?,
            ')' => self.close_variation()?,
            _ if is_blank(first) => self.offset += first.len_utf8(),
            _ => return self.read_word(record),
        }
        Ok(Progress::WithinGame)
    }

    /// Reads a tag, and keeps it if the record has room.
    fn read_tag(&mut self, record: &mut Record<'a>) -> Result<(), String> {
        let rest = self.rest();
        let line = first_line(&rest[..rest.floor_char_boundary(MAX_TAG_BYTES)]);
        let parsed = parse_tag(line).ok_or("this tag is not written as [Name \"value\"]")?;
        if record.tags.len() < MAX_TAGS {
            record.tags.push(parsed.tag);
        }
        self.offset += parsed.length;
        Ok(())
    }

    /// Reads a `(`.
    fn open_variation(&mut self) -> Result<(), String> {
        if self.depth == MAX_NESTING {
            return Err(format!("past the limit of {MAX_NESTING} nested variations"));
        }
        self.depth += 1;
        self.offset += 1;
        Ok(())
    }

    /// Reads a `)`.
    fn close_variation(&mut self) -> Result<(), String> {
        self.depth = self.depth.checked_sub(1).ok_or("this `)` ends no variation")?;
        self.offset += 1;
        Ok(())
    }

    /// Reads a word, and keeps it if it is a move or the result of the main line.
    fn read_word(&mut self, record: &mut Record<'a>) -> Result<Progress, String> {
        let word = first_word(self.rest());
        let end = self.offset + word.len();
        let mut progress = Progress::WithinGame;
        if self.depth == 0
            && let Some(text) = move_or_result(word)
        {
            record.words.push(Word { offset: end - text.len(), text });
            if RESULTS.contains(&text) {
                progress = Progress::GameEnded;
            }
        }
        if record.words.len() > MAX_PLIES {
            let limit = group_digits(MAX_PLIES);
            return Err(format!("past the limit of {limit} half moves in a game"));
        }
        self.offset = end;
        Ok(progress)
    }
}

/// A tag that was found at the start of a line.
struct ParsedTag {
    tag: Tag,
    /// Its length as written, with its brackets, in bytes.
    length: usize,
}

/// Parses the tag that a line begins with.
fn parse_tag(line: &str) -> Option<ParsedTag> {
    let (name, rest) = line.strip_prefix('[')?.split_once('"')?;
    // Quotes in a value are often not escaped, so it ends at a quote before a bracket.
    rest.match_indices('"').find_map(|(quote, _)| {
        let after_tag = rest[quote + 1..].trim_start().strip_prefix(']')?;
        let tag = Tag { name: name.trim().into(), value: unescape(&rest[..quote]) };
        Some(ParsedTag { tag, length: line.len() - after_tag.len() })
    })
}

/// Returns a tag's value with `\\` and `\"` replaced by the characters that they stand for.
fn unescape(value: &str) -> String {
    let parts: Vec<String> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    parts.join("\\")
}

/// Returns whether a character means nothing between the parts of a game.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == BYTE_ORDER_MARK || letter == END_OF_FILE
}

/// Returns a text up to its first line feed.
fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// Returns the word that a text begins with, which has at least its first character.
fn first_word(text: &str) -> &str {
    let is_break = |letter: char| letter.is_whitespace() || "{();[$,".contains(letter);
    match text.char_indices().skip(1).find(|&(_, letter)| is_break(letter)) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// Returns a word without its move number, or `None` if it is only a number or a remark. A remark
/// is a code such as `$1`, a judgement such as `!?` or `+-`, or `e.p.` for en passant.
fn move_or_result(word: &str) -> Option<&str> {
    let bare = without_move_number(word);
    let is_annotation_code = word.starts_with('$');
    // `--` is a null move. A number alone leaves nothing, which passes as a judgement.
    let is_judgement = bare != "--" && bare.chars().all(|letter| "!?+-=/±∓∞#".contains(letter));
    if is_annotation_code || is_judgement || bare == "e.p." {
        return None;
    }
    Some(bare)
}

/// Returns a word without the move number, dots and commas that it begins with.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // `0000` is a null move.
    let is_only_number = after_digits.is_empty() && word != "0000";
    let is_numbered = is_only_number || after_digits.starts_with(['.', '…']);
    let unnumbered = if is_numbered { after_digits } else { word };
    unnumbered.trim_start_matches(['.', '…', ','])
}
