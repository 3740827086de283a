//! Tells apart Sokoban boards that follow one another with no line between them.
//!
//! A *board* is the drawing of one level, and the *pusher* is its player. A *floor* here is the
//! range of rows that one pusher can reach.

use std::ops::RangeInclusive;

use super::rows::{BOXES, FLOOR, PUSHERS, WALL, symbol_of, without_comment};

/// Returns the index of the first line of each board after the first. Two parts count as separate
/// boards if each has a pusher who can reach a box, and at least two rows lie between their floors.
/// Lines in run-length encoding are never split.
pub(super) fn later_starts(lines: &[&str]) -> Vec<usize> {
    let lines: Vec<&str> = lines.iter().map(|line| without_comment(line)).collect();
    let is_encoding = |letter: char| letter.is_ascii_digit() || letter == '|';
    if lines.iter().any(|line| line.contains(is_encoding)) {
        return Vec::new();
    }
    let mut floors = floors(&lines);
    floors.sort_by_key(|floor| *floor.start());
    let mut starts = Vec::new();
    let mut lowest: Option<usize> = None;
    for floor in floors {
        if let Some(earliest) = lowest.map(|row| row + 2).filter(|row| row < floor.start()) {
            // A thick wall repeats its row.
            let change = (earliest..*floor.start()).find(|&row| lines[row] != lines[row - 1]);
            starts.push(change.unwrap_or(earliest));
        }
        lowest = lowest.max(Some(*floor.end()));
    }
    starts
}

/// Returns the rows that each pusher can reach, for those who can reach a box.
fn floors(lines: &[&str]) -> Vec<RangeInclusive<usize>> {
    let symbols = |line: &&str| line.chars().map(|one| symbol_of(one).unwrap_or(FLOOR)).collect();
    let mut rows: Vec<Vec<u8>> = lines.iter().map(symbols).collect();
    let mut floors = Vec::new();
    for y in 0..rows.len() {
        for x in 0..rows[y].len() {
            if PUSHERS.contains(&rows[y][x]) {
                floors.extend(wall_up(&mut rows, x, y));
            }
        }
    }
    floors
}

/// Flood-fills with wall all that can be reached from a cell. Returns the range of rows that were
/// filled, if there was a box among the cells.
fn wall_up(rows: &mut [Vec<u8>], x: usize, y: usize) -> Option<RangeInclusive<usize>> {
    let mut top = y;
    let mut bottom = y;
    let mut has_box = false;
    let mut pending = vec![(x, y)];
    while let Some((x, y)) = pending.pop() {
        let symbol = rows.get_mut(y).and_then(|row| row.get_mut(x));
        let Some(symbol) = symbol.filter(|symbol| **symbol != WALL) else { continue };
        has_box |= BOXES.contains(symbol);
        *symbol = WALL;
        top = top.min(y);
        bottom = bottom.max(y);
        pending.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
    }
    has_box.then_some(top..=bottom)
}
