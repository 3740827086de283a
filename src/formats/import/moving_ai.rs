//! Import of the maps of the Moving AI Lab's pathfinding benchmarks.
//!
//! A file has the header lines `type octile`, `height 4`, `width 5` and `map`, and then a row of
//! letters for each line of the map.

use super::{
    Choices, File,
    legend::{Grid, Meaning, room_size},
    symbols::{is_free, is_wall},
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        room_text::past_limit,
        sketch::Sketch,
        text::{Line, require_equal_widths},
    },
    grid::{Cell, MAX_SIDE, Size},
    language::Message,
};

/// The letters of the terrain that can be walked on: `.` and `G` for ground, and `S` for swamp.
const PASSABLE: [char; 3] = ['.', 'G', 'S'];
/// The letters of the terrain that cannot: `@` and `O` for out of bounds, `T` for trees and `W` for
/// water.
const IMPASSABLE: [char; 4] = ['@', 'O', 'T', 'W'];
/// The most lines, not counting blank ones, that are searched for the header.
const MAX_HEADER_LINES: usize = 32;
/// The number of fields in a row of a scenario: a file of the benchmarks that lists routes to be
/// found. The second field is the name of a map.
const SCENARIO_FIELDS: usize = 9;

/// What the lines above the rows say.
#[derive(Default)]
struct Header<'a> {
    /// Whether the type is `octile`, as that of every published map is.
    is_octile: bool,
    /// Whether the header ends in the line `map`.
    has_map_line: bool,
    /// The line that gives the width, and its value.
    width: Option<(Line<'a>, &'a str)>,
    /// The line that gives the height, and its value.
    height: Option<(Line<'a>, &'a str)>,
    /// The number of the header's last line.
    last_line: usize,
}

impl<'a> Header<'a> {
    /// Reads the keys in any order and letter case, with a space, `:` or `=` before their values.
    fn of(text: &'a str) -> Self {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ':' | '=');
        let mut header = Self::default();
        for line in lines(text).take(MAX_HEADER_LINES) {
            let (key, value) = line.text.split_once(is_gap).unwrap_or((line.text, ""));
            let value = value.trim_matches(is_gap);
            match key.to_ascii_lowercase().as_str() {
                "type" => header.is_octile = value.to_ascii_lowercase().starts_with("octile"),
                "width" => header.width = Some((line, value)),
                "height" => header.height = Some((line, value)),
                "map" if value.is_empty() => header.has_map_line = true,
                _ => continue,
            }
            header.last_line = line.number;
            if header.has_map_line {
                break;
            }
        }
        header
    }

    /// Returns the lines below the header.
    fn rows(&self, text: &'a str) -> impl Iterator<Item = Line<'a>> {
        lines(text).skip_while(|line| line.number <= self.last_line)
    }
}

/// Returns the lines that are not blank, without their margins and DOS's end-of-file mark.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_margin = |letter: char| letter.is_whitespace() || letter == '\u{1a}';
    let numbered = text.lines().zip(1..);
    numbered
        .map(move |(text, number)| Line { number, text: text.trim_matches(is_margin) })
        .filter(|line| !line.text.is_empty())
}

/// Returns a row's cells in upper case, without any spaces between them.
fn cells_of(row: Line<'_>) -> impl Iterator<Item = char> {
    let letters = row.text.chars().filter(|letter| !letter.is_whitespace());
    letters.map(|letter| letter.to_ascii_uppercase())
}

/// Returns whether a text is such a map. A map that is drawn as text may state its size too, so
/// without `type octile` every cell must be one of this format's letters.
pub(super) fn recognises(file: &File<'_>, text: &str) -> bool {
    let header = Header::of(text);
    let is_terrain = |cell| PASSABLE.contains(&cell) || IMPASSABLE.contains(&cell);
    let has_size = header.width.is_some() && header.height.is_some();
    header.is_octile
        || has_size
            && (header.has_map_line || file.has_extension(&["map"]))
            && header.rows(text).flat_map(cells_of).all(is_terrain)
}

/// Refuses a scenario, which lists the routes to be found on a map and would pass for a table.
pub(super) fn refuse_scenario(text: &str) -> Result<(), FormatError> {
    let mut lines = lines(text);
    if lines.next().is_some_and(|first| first.text.starts_with("version "))
        && let Some(row) = lines.next()
        && row.text.split_whitespace().count() == SCENARIO_FIELDS
        && let Some(map) = row.text.split_whitespace().nth(1).filter(|map| map.ends_with(".map"))
    {
        let map = excerpt(map, 60);
        let cause = message!("import-scenario", map);
        return Err(FormatError::new(cause));
    }
    Ok(())
}

/// Reads a map. `choices` may name other letters as the walls.
pub(super) fn read(text: &str, choices: &Choices) -> Result<Sketch, FormatError> {
    let header = Header::of(text);
    let stated_width = stated_side(header.width, "width")?;
    let stated_height = stated_side(header.height, "height")?;
    if let (Some(width), Some(height)) = (stated_width, stated_height) {
        room_size(width, height)?;
    }

    let rows = read_rows(header.rows(text))?;
    require_equal_widths(rows.iter().map(|(line, cells)| (*line, cells.len())))?;
    let Some((_, first_row)) = rows.first() else {
        return Err(FormatError::new(message!("import-no-rows")));
    };
    let size = room_size(first_row.len(), rows.len())?;
    let notices = Vec::from_iter(compare_sizes(stated_width, stated_height, size)?);

    let letter_at = |cell: Cell| rows[cell.y as usize].1[cell.x as usize];
    let grid = Grid::new(size, letter_at, |letter| (letter.to_string(), meaning(letter)));
    grid.into_sketch(choices, notices, mention_swamp_and_water)
}

/// Returns the number of cells that a line of the header gives for a side, if there is that line.
fn stated_side(entry: Option<(Line<'_>, &str)>, key: &str) -> Result<Option<usize>, FormatError> {
    let Some((line, value)) = entry else { return Ok(None) };
    value.parse().map(Some).map_err(|_| {
        line.error(message!("import-bad-side", side = key, value = excerpt(value, 24)))
    })
}

/// Returns each line with its cells, or refuses more of either than a room can have.
fn read_rows<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<(Line<'a>, Vec<char>)>, FormatError> {
    let limit = MAX_SIDE as usize;
    let mut rows = Vec::new();
    for line in lines {
        let cells: Vec<char> = cells_of(line).take(limit + 1).collect();
        if cells.len() > limit {
            return Err(line.error(past_limit(message!("import-long-row"))));
        }
        if rows.len() == limit {
            return Err(line.error(past_limit(message!("import-many-rows"))));
        }
        rows.push((line, cells));
    }
    Ok(rows)
}

/// Refuses rows that are not of the size that the header states, unless it only has the two sides
/// the wrong way round. That gives a notice.
fn compare_sizes(
    stated_width: Option<usize>,
    stated_height: Option<usize>,
    size: Size,
) -> Result<Option<Message>, FormatError> {
    let width = size.width as usize;
    let height = size.height as usize;
    if width != height && stated_width == Some(height) && stated_height == Some(width) {
        let notice = message!("import-swapped-sides", size = size.to_string());
        return Ok(Some(notice));
    }
    if let Some(stated) = stated_width.filter(|&stated| stated != width) {
        let cause = message!("import-wrong-width", stated = stated.to_string(), cells = width);
        return Err(FormatError::new(cause));
    }
    if let Some(stated) = stated_height.filter(|&stated| stated != height) {
        let cause = message!("import-wrong-height", stated = stated.to_string(), rows = height);
        return Err(FormatError::new(cause));
    }
    Ok(None)
}

/// Returns what a letter stands for. One that the format lacks is read as in any text map.
fn meaning(letter: char) -> Meaning {
    if PASSABLE.contains(&letter) || is_free(letter) {
        Meaning::Free
    } else if IMPASSABLE.contains(&letter) || is_wall(letter) {
        Meaning::Wall
    } else {
        Meaning::Unknown
    }
}

/// Adds a notice for each of the two terrains that are neither plainly wall nor plainly floor.
fn mention_swamp_and_water(grid: &mut Grid, notices: &mut Vec<Message>) {
    for value in &grid.values {
        match value.name.as_str() {
            "S" => notices.push(message!("import-swamp")),
            "W" => notices.push(message!("import-water")),
            _ => {}
        }
    }
}
