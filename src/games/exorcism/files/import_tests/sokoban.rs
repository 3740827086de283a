//! Sokoban levels and collections, read as levels.

use proptest::prelude::*;

use super::*;
use crate::{formats::FormatError, grid::tests::seeded_config};

/// A board whose top left corner is outside its walls.
const OUTSIDE: &str = include_str!("../../../../../tests/cases/faults/outside.xsb");
/// Its room.
const OUTSIDE_ROOM: &str = "###### ###..# #....# ######";
/// Two boards with titles.
const COLLECTION: &str = include_str!("../../../../../tests/cases/faults/collection.xsb");
/// The smallest puzzle.
const TINY: &str = "#####\n#@$.#\n#####\n";

/// Reads a file that is named as Sokoban's are.
fn read_sok(text: &str, choices: &Choices) -> Result<Level, FormatError> {
    let neighbours = |_: &str| Err("".into());
    let file =
        File { bytes: text.as_bytes(), stem: "Room", extension: "SOK", neighbours: &neighbours };
    Ok(file_table().open(&file, choices)?.contents()?.level::<Exorcism>()?.level)
}

/// Reads such a file with nothing chosen, and returns its room or the error's message.
fn sok_rows(text: &str) -> Result<String, String> {
    let level = read_sok(text, &Choices::default()).map_err(|error| error.to_string())?;
    Ok(rows(&level))
}

/// Returns the levels that a collection offers. Each `BOARD` line in it stands for [`TINY`].
fn titles(text: &str) -> Vec<String> {
    let error = read_sok(&text.replace("BOARD\n", TINY), &Choices::default()).unwrap_err();
    error.question.unwrap().candidates
}

#[test]
fn a_board_gives_its_room_whatever_the_extension() {
    for (text, room) in [
        (
            include_str!("../../../../../tests/cases/faults/goal-row.xsb"),
            "########### ###.....### ###.....### #.........# #.........# ###########",
        ),
        (
            include_str!("../../../../../tests/cases/faults/spaced.xsb"),
            "####### #.....# #.....# #.....# #######",
        ),
        (OUTSIDE, OUTSIDE_ROOM),
    ] {
        assert_eq!(sok_rows(text).as_deref(), Ok(room));
        assert_eq!(read_rows(text).as_deref(), Ok(room));
    }
}

#[test]
fn a_board_may_be_written_in_many_ways() {
    for text in [
        OUTSIDE.replace(' ', "-"),
        OUTSIDE.replace(' ', "_"),
        OUTSIDE.replace(' ', "\u{a0}"),
        OUTSIDE.replace('@', "p").replace('$', "b"),
        OUTSIDE.replace("@$ .", "Pb B"),
        OUTSIDE.replace('\n', "  \r\n"),
        OUTSIDE.replace('\n', "\r\r\n"),
        OUTSIDE.replace('\n', " ; a note\n"),
        format!("   {}", OUTSIDE.replace('\n', "\n   ")),
        format!("\u{feff}Level 1 of my game: x y\n-------\n{OUTSIDE}\nSolution\nRR\n\u{1a}"),
        format!("###########\n# My best #\n###########\n\n#1\n{OUTSIDE}"),
        "2-4#\n3#2-#\n#@$-.#\n6#\n".into(),
        "--4#|3#--#|#pb-.#|2(3(#))|".into(),
    ] {
        assert_eq!(read_rows(&text).as_deref(), Ok(OUTSIDE_ROOM), "{text}");
    }
}

#[test]
fn the_pusher_is_the_spawn_on_a_goal_or_off_it() {
    for row in ["#$.@#", "#$ +#", "#b.p#", "#b P#"] {
        let level = read(format!("#####\n{row}\n#####")).unwrap().level;
        assert_eq!(
            level.spawns.iter().map(|spawn| spawn.at).collect::<Vec<_>>(),
            [Cell::new(3, 1)]
        );
    }
}

#[test]
fn boxes_and_goals_are_mentioned() {
    assert_notice("#######\n#@$*..#\n#     #\n#######", "2 boxes and 3 goals were left out");
}

#[test]
fn a_sealed_pocket_becomes_wall_with_a_notice() {
    let text = "#######\n#@$.# #\n#######";
    assert_eq!(read_rows(text).unwrap(), "####### #...### #######");
    assert_notice(text, "1 cell that the player cannot reach became wall");
}

#[test]
fn a_board_with_a_gap_in_its_wall_keeps_its_floor() {
    assert_eq!(sok_rows(" ## ##\n#@$ .#\n#####").unwrap(), "###.## #....# ######");
}

#[test]
fn an_empty_row_does_not_end_a_board() {
    assert_eq!(sok_rows(&format!("{TINY}-\n###")).unwrap(), "##### #...# ##### ##### #####");
}

#[test]
fn a_collection_asks_for_a_level_whatever_the_extension() {
    assert_refused(COLLECTION, "it has 2 levels; choose with --level: `Level 1`, `Level 2`");
}

#[test]
fn a_level_is_chosen_by_number_or_by_title() {
    for answer in ["2", "level 2"] {
        let choices = Choices::default().with(Topic::Level, answer);
        let chosen = read_with(COLLECTION.as_bytes(), &choices, &[]).unwrap();
        assert_eq!(rows(&chosen.level), "###### #....# ######");
        assert_eq!(&*chosen.level.name, "Level 2");
        assert!(!chosen.notices.contains("no levels"), "{}", chosen.notices);
    }
}

#[test]
fn titles_are_found_above_or_below_their_boards() {
    for text in [
        ":: Format ::\nCollection: Mine\n\nOne\n\nBOARD\nAuthor: Ana\n\nSolution\nR\n\nTwo\n\nBOARD\n",
        "; One\n\nBOARD\n\n; Two\n\nBOARD\n",
        "BOARD\n; One\n\nBOARD\n; Two\n",
        "'One'\nBOARD\n'Two'\nBOARD\n",
        "1\nBOARD\nTitle: One\n\n2\nBOARD\nTitle: Two\n",
        "BOARD\nTitle: One\nBOARD\nTitle: Two\n",
        "Title: One\nBOARD\nTitle: Two\nBOARD\n",
    ] {
        assert_eq!(titles(text), ["One", "Two"], "{text}");
    }
}

#[test]
fn boards_without_titles_are_numbered() {
    for text in ["BOARD\n\nSolution\nR\n\nBOARD\n", "5#|#@$.#|5#\n5#|#.$@#|5#\n"] {
        assert_eq!(titles(text), ["Level 1", "Level 2"], "{text}");
    }
}

#[test]
fn boards_with_no_line_between_them_are_separate_levels() {
    for gap in ["\n", "\r\n", "\n\n"] {
        let text = format!("{TINY}{}\n{TINY}", OUTSIDE.trim_end()).replace('\n', gap);
        let room =
            |level| rows(&read_sok(&text, &Choices::default().with(Topic::Level, level)).unwrap());
        assert_eq!(
            ["1", "2", "3"].map(room),
            ["##### #...# #####", OUTSIDE_ROOM, "##### #...# #####"]
        );
    }
}

#[test]
fn two_pushers_rooms_that_share_a_wall_are_one_board() {
    let room = sok_rows(&format!("{TINY}#.$@#\n#####")).unwrap();
    assert_eq!(room, "##### #...# ##### #...# #####");
}

#[test]
fn the_author_is_the_level_s_own_or_else_the_collection_s() {
    let text = format!("Author: Ana\n\nOne\n{TINY}Author: Bo\n\nTwo\n{TINY}");
    let authors = ["1", "2"].map(|level| {
        read_sok(&text, &Choices::default().with(Topic::Level, level)).unwrap().author.to_string()
    });
    assert_eq!(authors, ["Bo", "Ana"]);
}

#[test]
fn a_faulty_board_is_refused_with_its_line_and_cause() {
    for (row, cause) in [
        ("#@Q.#", "3:1: `Q` is not a symbol of a Sokoban board"),
        ("#\t.#", "3:1: this row has a tab"),
        ("#2($.#", "3:1: this row has a `(` with no `)`"),
        ("#$.)#", "3:1: this row has a `)` with no `(`"),
        ("#0$.#", "3:1: this row repeats something 0 times"),
        ("#2000-#", "2002 × 4, past the limit"),
        ("99999(99999(99999999999999999999#))", "3:1: the board is too large, past the limit"),
    ] {
        assert_says(&sok_rows(&format!("#####\n#@$.#\n{row}\n#####")).unwrap_err(), cause);
    }
}

#[test]
fn a_file_with_no_board_is_refused() {
    assert_says(&sok_rows("Title: None\n").unwrap_err(), "there is no Sokoban board in it");
}

#[test]
fn too_many_levels_are_refused() {
    assert_says(&sok_rows(&"#|@|#\n".repeat(100_001)).unwrap_err(), "limit of 100,000 levels");
}

#[test]
fn text_maps_with_some_of_its_symbols_are_still_text_maps() {
    assert_eq!(read_rows("*****\n*.@.*\n*****").unwrap(), "##### #...# #####");
    assert_refused("######\n# @ *#\n######", "`*`, first at cell (4, 1), is a wall");
    assert_notice("#####\n#*@*#\n#####", "`*` was read as free");
    assert_eq!(read_rows("  ###\n###@#\n#   #\n#####").unwrap(), "..### ###.# #...# #####");
    assert_refused("######\n#.@..#\n#..$.#\n######", "`$`, first at cell (3, 2), is a wall");
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn any_jumble_of_its_symbols_is_read_or_refused(text in "[###  @$.*+pb2()|;:é\t\n\n-]{0,60}") {
        match read_sok(&text, &Choices::default().with(Topic::Level, "1")) {
            Ok(level) => prop_assert_eq!(Level::from_ron(&level.to_ron()), Ok(level)),
            Err(error) => prop_assert!(error.to_string().len() > 8, "{}", error),
        }
    }
}

#[test]
fn the_open_dialog_offers_the_extensions() {
    let offered = file_table().import_extensions();
    for extension in ["xsb", "sok", "map"] {
        assert!(offered.contains(&extension), "{extension} is not in {offered:?}");
    }
}
