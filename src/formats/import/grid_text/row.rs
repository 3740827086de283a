//! A drawn map's rows, and the removal of the titles and notes round them.
//!
//! *Prose* means those titles and notes. A character is *unknown* if it stands for no wall, no
//! floor and no object in the game's `Vocabulary`, which lists its types of object.

use std::collections::{BTreeSet, HashMap};

use crate::{
    formats::{
        import::{
            legend::Meaning,
            symbols::{is_wall, meaning_of},
        },
        sketch::Vocabulary,
        text::Line,
    },
    language::Message,
};

/// The most lines of titles and notes round a map.
pub(super) const MAX_PROSE_LINES: usize = 32;
/// The most kinds of unknown lower-case letter in a row of a map. A line with more is words.
const MAX_UNKNOWN_LETTERS: usize = 3;

/// One line of a drawn map, with a character for each cell.
pub(super) struct Row<'a> {
    /// The line of the file that it came from, for messages.
    pub line: Line<'a>,
    /// The cells, of which there is at least one.
    pub cells: Vec<char>,
}

impl Row<'_> {
    /// Returns the number of spaces that the row begins with.
    pub fn indent(&self) -> usize {
        self.cells.iter().take_while(|&&cell| cell == ' ').count()
    }

    /// Returns whether the row could be the top or the bottom of a map: all walls and spaces.
    pub fn is_outer_wall(&self) -> bool {
        self.cells.iter().all(|&cell| cell == ' ' || is_wall(cell))
    }

    /// Returns whether the row is a line such as `=====`, which may underline a title.
    fn is_underline(&self) -> bool {
        let first = self.cells[0];
        matches!(first, '=' | '-' | '~') && self.cells.iter().all(|&cell| cell == first)
    }

    fn distinct_symbols(&self) -> BTreeSet<char> {
        self.cells.iter().copied().collect()
    }
}

/// Returns a row for each line that has any cells.
///
/// Lines may still be in the quotes and commas of a level file, or of a spreadsheet's one column.
pub(super) fn rows_of<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    // A comma within a line that has no spaces, as in `#,,#`, is drawn and is not punctuation.
    let commas_are_cells = lines.iter().any(|line| {
        line.text.trim_end().trim_end_matches(',').contains(',') && !line.text.contains(' ')
    });
    let is_margin = |letter: char| match letter {
        '"' | ';' | '\u{1a}' => true,
        ',' => !commas_are_cells,
        _ => letter.is_whitespace(),
    };
    let to_cell = |letter: char| if letter.is_whitespace() || letter == '"' { ' ' } else { letter };
    let to_row = |&line: &Line<'a>| {
        let cells = line.text.trim_end_matches(is_margin).chars().map(to_cell).collect();
        Row { line, cells }
    };
    lines.iter().map(to_row).filter(|row| !row.cells.is_empty()).collect()
}

/// Returns the rows without the prose above and below the map, with a notice for each line of it.
///
/// At least one row is always kept, even if it looks like prose.
pub(super) fn without_prose<'a, 'b>(
    mut rows: &'b [Row<'a>],
    notices: &mut Vec<Message>,
    vocabulary: Vocabulary,
) -> &'b [Row<'a>] {
    let statistics = Statistics::of(rows);
    while let [first, rest @ ..] = rows
        && !rest.is_empty()
        && statistics.is_prose(first, vocabulary)
    {
        notices.push(first.line.left_out_notice());
        rows = rest;
    }
    while let [rest @ .., last] = rows
        && !rest.is_empty()
        && statistics.is_prose(last, vocabulary)
    {
        notices.push(last.line.left_out_notice());
        rows = rest;
    }
    rows
}

/// Counts over all the rows, by which a row of prose is told from the map's.
struct Statistics {
    /// The number of rows that each character occurs in.
    rows_with_symbol: HashMap<char, usize>,
    /// The commonest width of a row.
    usual_width: usize,
}

impl Statistics {
    fn of(rows: &[Row<'_>]) -> Self {
        let mut rows_with_symbol = HashMap::new();
        let mut rows_with_width = HashMap::<usize, usize>::new();
        for row in rows {
            for symbol in row.distinct_symbols() {
                *rows_with_symbol.entry(symbol).or_default() += 1;
            }
            *rows_with_width.entry(row.cells.len()).or_default() += 1;
        }
        let widths = rows.iter().map(|row| row.cells.len());
        let usual_width = widths.max_by_key(|width| rows_with_width[width]).unwrap_or(0);
        Self { rows_with_symbol, usual_width }
    }

    /// Returns whether a row is a title, an underline or a note, judging by characters that no
    /// other row has and by unknown letters.
    fn is_prose(&self, row: &Row<'_>, vocabulary: Vocabulary) -> bool {
        if self.is_wall_with_note(row) {
            // Only the user can tell where the row ends.
            return false;
        }
        let is_in_one_row = |symbol: &char| self.rows_with_symbol[symbol] == 1;
        let has_usual_width = row.cells.len() == self.usual_width;
        if row.is_underline() && (!has_usual_width || is_in_one_row(&row.cells[0])) {
            return true;
        }
        let mut unknown = row.distinct_symbols();
        unknown.retain(|&symbol| meaning_of(symbol, vocabulary) == Meaning::Unknown);
        let unique = unknown.iter().copied().filter(is_in_one_row).count();
        let letters = unknown.iter().filter(|symbol| symbol.is_lowercase()).count();
        // A row of the usual width may have one character of its own, such as a lone marker.
        let has_unique_symbols = if has_usual_width { unique > 1 } else { unique > 0 };
        has_unique_symbols || letters > MAX_UNKNOWN_LETTERS
    }

    /// Returns whether a row is a whole wall with something written beside it.
    fn is_wall_with_note(&self, row: &Row<'_>) -> bool {
        self.usual_width > 2
            && row.cells.len() > self.usual_width
            && row.cells[..self.usual_width].iter().all(|&cell| is_wall(cell))
    }
}
