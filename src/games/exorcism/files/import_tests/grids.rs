//! Maps in plain text and spreadsheets, read as levels.

use super::*;
use crate::games::exorcism::{analysis::Solution, rules::State};

/// Returns [`ROOM`] as lines of text, with the given words for its cells.
fn grid(wall: &str, free: &str, separator: &str) -> String {
    let mut text = String::new();
    for row in ROOM.split(' ') {
        let cells: Vec<&str> =
            row.chars().map(|cell| if cell == '#' { wall } else { free }).collect();
        text += &cells.join(separator);
        text.push('\n');
    }
    text
}

/// Asserts that a grid gives [`ROOM`], however it is padded, titled and encoded.
fn assert_read_however_saved(wall: &str, free: &str, separator: &str) {
    let clean = grid(wall, free, separator);
    let trailing = if separator.is_empty() { "," } else { separator };
    let empty_row = separator.repeat(2);
    for text in [
        clean.clone(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.trim_end_matches('\n').into(),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', "  \n"),
        clean.replace('\n', &format!("{trailing}\n")),
        format!("My first room\n\n{clean}"),
        format!("# Level 3: the café{empty_row}\n{empty_row}\n{clean}\nDrawn by me\n"),
    ] {
        let marked = format!("\u{feff}{text}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_eq!(read_rows(bytes).as_deref(), Ok(ROOM), "{text}");
        }
    }
}

#[test]
fn maps_of_characters_give_the_same_room() {
    for (wall, free) in [("#", "."), ("X", " "), ("1", "0"), ("█", "·"), ("O", "."), ("#", "-")]
    {
        assert_read_however_saved(wall, free, "");
    }
}

#[test]
fn tables_of_values_give_the_same_room() {
    let values = [
        ("1", "0"),
        ("0", "-1"),
        ("x", ""),
        ("X", ""),
        ("1.0", "0.0"),
        ("\"1\"", "\"0\""),
        ("TRUE", "FALSE"),
        ("#", "."),
    ];
    for (wall, free) in values {
        for separator in [",", ";", "\t", ", "] {
            assert_read_however_saved(wall, free, separator);
        }
    }
}

#[test]
fn cells_may_be_separated_by_spaces() {
    assert_read_however_saved("1", "0", " ");
    assert_read_however_saved("#", ".", " ");
}

#[test]
fn a_spreadsheet_s_own_labels_are_not_cells() {
    let numbered: String =
        grid("1", "0", ",").lines().enumerate().map(|(y, row)| format!("{y},{row}\n")).collect();
    assert_eq!(read_rows(format!(",0,1,2,3,4\n{numbered}")).unwrap(), ROOM);
}

#[test]
fn an_underlined_title_is_not_cells() {
    assert_eq!(read_rows(format!("Title\n=====\n{}", grid("#", ".", ""))).unwrap(), ROOM);
}

#[test]
fn a_line_that_gives_the_size_is_not_cells() {
    assert_eq!(read_rows(format!("5,4\n{}", grid("1", "0", ","))).unwrap(), ROOM);
}

#[test]
fn zeros_among_empty_cells_are_walls() {
    assert_eq!(read_rows(grid("0", "", ",")).unwrap(), ROOM);
}

#[test]
fn an_unknown_symbol_is_asked_about() {
    assert_refused(
        "#####\n#.T.#\n#...#\n#####",
        "`T`, first at cell (2, 1), is a wall; choose with --wall: `#`, `.`, `T`",
    );
}

#[test]
fn unclear_walls_are_asked_about() {
    for text in ["0,1,2,2\n2,1,0,0", "##### north\n#...#\n#...#\n#####", "2,2,2\n2,1,2\n2,2,2"] {
        assert_refused(text, "choose with --wall");
    }
}

#[test]
fn the_walls_may_be_chosen() {
    let choices = Choices::default().with(Topic::Wall, "#,T");
    let chosen = read_with(b"#T#\n#..\n#..", &choices, &[]).unwrap();
    assert_eq!(rows(&chosen.level), "### #.. #..");
}

#[test]
fn a_short_row_is_refused() {
    assert_refused("#####\n#..#\n#####", "2:1: this row has 4 cells, but others have 5");
}

#[test]
fn an_empty_cell_among_numbers_is_refused() {
    assert_refused("1,1,1\n1,0,1\n1,,1\n1,1,1", "3:1: cell 2 of this row is empty");
}

#[test]
fn a_tab_in_a_map_is_refused() {
    assert_refused("#########\n#\t#\n#########", "2:1: this row has a tab");
}

#[test]
fn prose_is_refused() {
    assert_refused(
        "Dear reader,\nthis is a letter and holds no map.",
        "there is no map in this text",
    );
}

#[test]
fn a_room_that_may_be_inverted_gets_a_notice() {
    assert_notice("0,0,0,0\n0,1,1,0\n0,1,1,0\n0,0,0,0", "the other way round");
}

#[test]
fn several_symbols_for_walls_get_a_notice() {
    assert_notice("####\n#1.#\n####", "`#` and `1` were all read as walls");
}

#[test]
fn a_second_map_gets_a_notice() {
    assert_notice("###\n#.#\n###\n\n###\n#.#\n###", "A second map may begin at line 5");
}

#[test]
fn actors_are_read_from_their_symbols() {
    let level = read("#####\n#@.G#\n#####").unwrap().level;
    assert_eq!(level.spawns[0], Pose::new(1, 1, Direction::Right));
    assert_eq!(level.ghost.unwrap().at, Cell::new(3, 1));
}

#[test]
fn missing_actors_are_placed_with_a_notice() {
    let notices = read(grid("#", ".", "")).unwrap().notices;
    assert_says(&notices, "no ghost, so one was placed");
    assert_says(&notices, "no spawn, so one was placed");
}

#[test]
fn placed_actors_make_a_level_that_can_be_won() {
    let level = read(grid("#", ".", "")).unwrap().level;
    let solution = State::new(&level).unwrap().solve();
    assert!(matches!(solution, Solution::Solved { .. }), "{solution:?}");
}
