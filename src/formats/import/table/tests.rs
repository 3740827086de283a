//! Tests of quotes in tables.

use super::{detect_separator, read};
use crate::formats::{import::Choices, sketch::Vocabulary, text::Line};

const ROOM: [&str; 3] = ["###", "#.#", "###"];

fn room_of(table: &[&str]) -> Vec<String> {
    let lines: Vec<Line<'_>> =
        table.iter().zip(1..).map(|(text, number)| Line { number, text }).collect();
    let separator = detect_separator(&lines, Vocabulary::EMPTY).unwrap();
    read(&lines, separator, &Choices::default(), Vocabulary::EMPTY).unwrap().room.rows().collect()
}

#[test]
fn a_quoted_decimal_comma_is_not_a_separator() {
    let wall = r#""1,0","1,0","1,0""#;
    assert_eq!(room_of(&[wall, r#""1,0","0,0","1,0""#, wall]), ROOM);
}

#[test]
fn a_quoted_title_may_hold_separators() {
    assert_eq!(room_of(&[r#""Rooms 1,2,3,4",draft,"#, "1,1,1", "1,0,1", "1,1,1"]), ROOM);
}

#[test]
fn rows_that_are_quoted_whole_are_split() {
    assert_eq!(room_of(&[r#""1,1,1""#, r#""1,0,1""#, r#""1,1,1""#]), ROOM);
}

#[test]
fn an_unclosed_quote_in_a_title_does_not_swallow_the_grid() {
    assert_eq!(room_of(&["\"My room", "1,1,1", "1,0,1", "1,1,1"]), ROOM);
}
