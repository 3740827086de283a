//! Tests of the problems that are found in a city.

use super::*;

/// One of each thing that a city needs, in columns 0, 1 and 3.
const THINGS: &str = "(0, 0, Entry(Army)), (1, 0, Start), (3, 0, Food(Scooter))";

/// Returns the codes of the problems in a city of one row, without those about shared entries.
fn codes(row: &str, things: &str) -> Vec<&'static str> {
    let text = format!(
        r#"(version: 1, game: "contagion", name: "", room: ["{row}"], things: [{things}])"#
    );
    let level = Contagion::read_level(&FileText::new(&text).unwrap()).unwrap().level;
    level
        .check()
        .iter()
        .map(|problem| problem.code)
        .filter(|&code| code != "shared-entry")
        .collect()
}

#[test]
fn food_may_stand_off_the_street() {
    assert_eq!(codes("..+*", THINGS), [""; 0]);
}

#[test]
fn the_streets_must_connect() {
    assert_eq!(codes("..+.", THINGS), ["disconnected"]);
}

#[test]
fn things_must_stand_where_they_can_be_used() {
    assert_eq!(codes("..#+", THINGS), ["unreachable"]);
    assert_eq!(codes("+...", THINGS), ["entry-off-street"]);
    assert_eq!(codes("...#", THINGS), ["thing-in-wall"]);
}

#[test]
fn a_city_needs_a_start_an_entry_and_food() {
    assert_eq!(codes("....", "(1, 0, Start)"), ["no-entry", "no-food"]);
    assert_eq!(codes("....", ""), ["no-start"]);
}
