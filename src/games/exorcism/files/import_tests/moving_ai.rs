//! Moving AI maps, read as levels.

use super::*;

/// A map of 5 × 4 cells.
const OCTILE: &str = include_str!("../../../../../tests/cases/faults/octile.map");
/// Its room.
const OCTILE_ROOM: &str = "..... .##.. ...#. #....";

#[test]
fn out_of_bounds_is_wall_and_not_a_spawn() {
    let level = read(OCTILE).unwrap().level;
    assert_eq!(rows(&level), OCTILE_ROOM);
    assert_eq!(level.spawns.len(), 1);
}

#[test]
fn every_terrain_is_known() {
    let text = "type octile\nheight 2\nwidth 7\nmap\n.GS@OTW\n.......\n";
    assert_eq!(read_rows(text).unwrap(), "...#### .......");
    assert_notice(text, "Swamp, `S`, was read as free\nWater, `W`, was read as wall");
}

#[test]
fn the_header_may_vary() {
    let body = OCTILE.split_once("map\n").unwrap().1;
    for header in [
        "type octile\nwidth 5\nheight 4\nmap\n",
        "TYPE OCTILE\nHeight:\t4\nWidth = 5 \n\nMAP\n",
        "// An arena\nheight 4\nwidth 5\nmap\n",
        "type tile\nheight 4\nwidth 5\nmap\n",
        "type octile\nheight 4\nwidth 5\n",
        "type octile\nmap\n",
    ] {
        let text = format!("\u{feff}{header}{body}\n\u{1a}").replace('\n', " \r\n");
        assert_eq!(read_rows(text).as_deref(), Ok(OCTILE_ROOM), "{header}");
    }
}

#[test]
fn a_size_that_differs_from_the_header_is_named() {
    assert_refused(OCTILE.replace("height 4", "height 6"), "height of 6, but the map has 4 rows");
    assert_refused(OCTILE.replace("width 5", "width 3"), "width of 3, but each row has 5 cells");
    assert_refused(OCTILE.replace(".@@..", ".@@."), "6:1: this row has 4 cells, but others have 5");
    assert_refused(OCTILE.replace("width 5", "width -5"), "3:1: the width is `-5`");
    assert_refused("type octile\nheight 4\nwidth 5\nmap\n", "no rows below its header");
}

#[test]
fn swapped_sides_give_a_notice() {
    let swapped = OCTILE.replace("height 4\nwidth 5", "height 5\nwidth 4");
    assert_notice(swapped, "width and height are swapped: the map is 5 × 4");
}

#[test]
fn too_large_a_map_is_refused() {
    assert_refused(OCTILE.replace("width 5", "width 1491"), "1491 × 4, past the limit");
    assert_refused(OCTILE.to_owned() + &".....\n".repeat(1024), "too many rows, past the limit");
}

#[test]
fn an_unknown_letter_is_asked_about() {
    assert_refused(OCTILE.replace(".@@..", ".@@Q."), "`Q`, first at cell (3, 1), is a wall");
}

#[test]
fn other_letters_may_be_chosen_as_the_walls() {
    let choices = Choices::default().with(Topic::Wall, "@");
    let chosen = read_with(b"type octile\nmap\n@TW.\n", &choices, &[]).unwrap();
    assert_eq!(rows(&chosen.level), "#...");
}

#[test]
fn a_text_map_that_states_its_size_is_still_a_text_map() {
    let level = read("Width: 5\nHeight: 3\nMap:\n#####\n#@.G#\n#####\n").unwrap().level;
    assert_eq!(rows(&level), "##### #...# #####");
    assert_eq!(level.spawns[0].at, Cell::new(1, 1));
}

#[test]
fn a_scenario_is_refused_with_the_name_of_its_map() {
    let scenario = "version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n";
    assert_refused(scenario, "Moving AI scenario, which has no walls; open `arena.map`");
}
