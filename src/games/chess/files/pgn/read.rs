//! Splitting the text of a PGN file into games, and each game into its tags, moves and result.
//!
//! A *tag* is a fact about a game, written as `[Name "value"]`. The *main line* is the moves that
//! were played, and a *variation* is an alternative in `( )`. A *half move*, or ply, is one side's
//! move. A *part* is one space, tag, comment, bracket or word.
//!
//! A *fault* is an error in one game's text, and the reading goes on at the next game. The time
//! taken is linear in the length of the text, however many faults it has.

use super::{
    record::{Fault, Record, Word},
    score::Score,
    tag::Tag,
    words::{bare_move, first_word, is_blank},
};
use crate::{
    formats::{FormatError, file_text::MAX_NESTING},
    games::chess::rules::{Input, Language},
    language::Message,
};

/// The most half moves in a game. No legal one is longer, given the seventy-five-move rule.
const MAX_PLIES: usize = 20_000;
/// The most tags that are kept of one game.
const MAX_TAGS: usize = 200;

/// Returns the games in a text, as they are written.
pub(crate) fn records(text: &str) -> impl Iterator<Item = Record<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let mut reader = GameReader::new(text, offset);
        while reader.read_part() == Progress::WithinGame {}
        offset = reader.offset;
        (!reader.record.is_empty()).then_some(reader.record)
    })
}

/// Returns the moves of the first game, followed by the resignation or agreed draw that its result
/// implies. Its starting position is ignored. `language` is that of the pieces' letters.
pub(crate) fn read_moves(text: &str, language: Language) -> Result<Vec<Input>, FormatError> {
    let Some(record) = records(text).next() else { return Ok(Vec::new()) };
    let locate = |fault: Fault| fault.located(text);
    record.check_syntax().map_err(locate)?;
    let moves = record.moves.iter().map(|word| word.parse(language).map_err(locate));
    moves.chain(record.stated_score().and_then(Score::declaration).map(Ok)).collect()
}

/// Where the reader stands after one part of a game.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    /// The game may have more parts.
    WithinGame,
    /// The game has met its result, the next game's tags or first move, or the end of the text.
    GameEnded,
}

/// The reader of one game in a text.
struct GameReader<'a> {
    text: &'a str,
    /// Where the next part begins, in bytes.
    offset: usize,
    /// Where each open variation begins, in bytes. It is empty in the main line.
    variations: Vec<usize>,
    /// Whether the game's tags are over, so that another one belongs to the next game.
    is_past_tags: bool,
    /// What has been read so far.
    record: Record<'a>,
}

impl<'a> GameReader<'a> {
    /// Returns a reader of the first game from a byte offset on.
    fn new(text: &'a str, from: usize) -> Self {
        let offset = text.len() - text[from..].trim_start_matches(is_blank).len();
        let record = Record { offset, ..Record::default() };
        Self { text, offset, variations: Vec::new(), is_past_tags: false, record }
    }

    /// Returns the text that is yet to be read.
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Reads one space, tag, comment, bracket or word.
    fn read_part(&mut self) -> Progress {
        let rest = self.rest();
        let Some(first) = rest.chars().next() else { return self.end_without_result() };
        if matches!(first, '{' | '(' | ';') {
            self.record.has_notes = true;
        }
        match first {
            '[' => return self.read_tag(),
            '{' => return self.read_comment(),
            '(' => return self.open_variation(),
            ')' => self.close_variation(),
            // `;` begins a comment and `%` a note for other programs. Both run to the line's end.
            ';' | '%' => self.offset += first_line(rest).len(),
            _ if is_blank(first) => self.offset += first.len_utf8(),
            _ => return self.read_word(),
        }
        Progress::WithinGame
    }

    /// Notes a fault at a byte offset, unless the game has one already.
    fn note_fault(&mut self, offset: usize, cause: Message) {
        self.record.fault.get_or_insert_with(|| Fault { offset, cause });
    }

    /// Notes a fault in the next part, and skips the rest of the game unread.
    fn abandon_game(&mut self, cause: Message) -> Progress {
        self.note_fault(self.offset, cause);
        let rest = self.rest();
        self.offset += find_tag_line(rest).unwrap_or(rest.len());
        Progress::GameEnded
    }

    /// Ends the game at the next one's tags or at the end of the text.
    fn end_without_result(&mut self) -> Progress {
        if let Some(&start) = self.variations.first() {
            self.note_fault(start, message!("chess-pgn-open-variation"));
        }
        Progress::GameEnded
    }

    /// Returns the number of line breaks between the next part and the one before it.
    fn line_breaks_before(&self) -> usize {
        let blanks = self.text[..self.offset].chars().rev().take_while(|&letter| is_blank(letter));
        blanks.filter(|&letter| letter == '\n').count()
    }

    /// Reads a tag, and keeps it unless the game has [`MAX_TAGS`] already. If the tag belongs to
    /// the next game, it ends this one instead.
    fn read_tag(&mut self) -> Progress {
        let Some((tag, length)) = Tag::parse(self.rest()) else { return self.skip_faulty_tag() };
        // A game may have neither moves nor a result. Then its first tag comes again after a gap.
        let begins_again = self.record.tags.first().is_some_and(|first| first.name == tag.name)
            && self.line_breaks_before() > 1;
        if self.is_past_tags || !self.variations.is_empty() || begins_again {
            return self.end_without_result();
        }
        if self.record.tags.len() < MAX_TAGS {
            self.record.tags.push(tag);
        }
        self.offset += length;
        Progress::WithinGame
    }

    /// Notes a fault at a `[` that begins no valid tag, and skips its line. If it comes after the
    /// moves and an empty line, it belongs to the next game, so this one ends instead.
    fn skip_faulty_tag(&mut self) -> Progress {
        if self.is_past_tags && self.line_breaks_before() > 1 {
            return self.end_without_result();
        }
        let line = first_line(self.rest());
        self.note_fault(self.offset, Tag::fault_in(line));
        self.offset += line.len();
        Progress::WithinGame
    }

    /// Reads a comment in `{ }`.
    fn read_comment(&mut self) -> Progress {
        let Some(length) = comment_length(self.rest()) else {
            return self.abandon_game(message!("chess-pgn-open-comment"));
        };
        self.offset += length;
        Progress::WithinGame
    }

    /// Reads a `(`.
    fn open_variation(&mut self) -> Progress {
        if self.variations.len() == MAX_NESTING {
            return self.abandon_game(message!("chess-pgn-deep-variations", limit = MAX_NESTING));
        }
        self.variations.push(self.offset);
        self.offset += 1;
        Progress::WithinGame
    }

    /// Reads a `)`.
    fn close_variation(&mut self) {
        if self.variations.pop().is_none() {
            self.note_fault(self.offset, message!("chess-pgn-stray-bracket"));
            self.is_past_tags = true;
        }
        self.offset += 1;
    }

    /// Returns whether the next word takes the move number back to 1, and so begins another game.
    fn is_at_another_first_move(&self) -> bool {
        let Some(after) = self.rest().strip_prefix('1') else { return false };
        let is_number = after.starts_with(|next: char| next == '.' || is_blank(next));
        let moves = after.strip_prefix('.').unwrap_or(after).trim_start_matches(is_blank);
        // `1...` numbers Black's move, and `1 - 0` is no move at all.
        let is_first_move = is_number
            && moves
                .starts_with(|first: char| first.is_alphabetic() || ('♔'..='♟').contains(&first));
        match self.record.moves.len() {
            0 => false,
            // Some people number Black's first move just as White's.
            1 => is_first_move && self.line_breaks_before() > 1,
            _ => is_first_move,
        }
    }

    /// Reads a word, and keeps it if it is a move or the result of the main line.
    fn read_word(&mut self) -> Progress {
        let word = first_word(self.rest());
        let end = self.offset + word.len();
        if self.variations.is_empty() {
            if let Some(score) = Score::parse(word) {
                self.record.final_score = Some(score);
                self.offset = end;
                return Progress::GameEnded;
            }
            if self.is_at_another_first_move() {
                return Progress::GameEnded;
            }
            if let Some(text) = bare_move(word) {
                if self.record.moves.len() == MAX_PLIES {
                    return self.abandon_game(message!("chess-pgn-long-game", limit = MAX_PLIES));
                }
                self.is_past_tags = true;
                self.record.moves.push(Word { offset: end - text.len(), text });
            }
        }
        self.offset = end;
        Progress::WithinGame
    }
}

/// Returns the length in bytes of the comment that a text begins with, or `None` if it is not
/// closed. A `}` does not close it if a line of tags and then another `{` come first, since that is
/// a later game's comment.
fn comment_length(text: &str) -> Option<usize> {
    let mut previous = 0;
    for (offset, brace) in text.match_indices(['{', '}']) {
        if brace == "}" {
            return Some(offset + 1);
        }
        if find_tag_line(&text[previous..offset]).is_some() {
            return None;
        }
        previous = offset;
    }
    None
}

/// Returns the byte offset of the first line that begins with a tag, other than the text's first.
fn find_tag_line(text: &str) -> Option<usize> {
    let is_indent = |letter: char| letter != '\n' && is_blank(letter);
    let mut line_starts = text.match_indices('\n').map(|(offset, _)| offset + 1);
    line_starts.find(|&start| Tag::parse(text[start..].trim_start_matches(is_indent)).is_some())
}

/// Returns a text up to its first line feed.
fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}
