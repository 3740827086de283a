//! Tests of the problems that are found in a floor.

use super::*;

fn codes(level: &Level) -> Vec<&'static str> {
    level.check().iter().map(|problem| problem.code).collect()
}

fn floor_with_a_door() -> Level {
    Level { quota: 1, ..corridor(&[(9, Thing::Door), (12, student()), (14, Thing::Source)]) }
}

#[test]
fn a_door_is_no_obstacle() {
    assert_eq!(codes(&floor_with_a_door()), [""; 0]);
}

#[test]
fn what_is_walled_off_is_reported() {
    let mut level = floor_with_a_door();
    level.layout.room.paint([2, 9].map(|x| Area::from_cell(Cell::new(x, 1))), Tile::Wall);
    assert_eq!(
        codes(&level),
        ["thing-in-wall", "unreachable", "unreachable", "unreachable", "quota", "no-extinguisher"]
    );
}

#[test]
fn a_floor_needs_one_start_and_an_exit() {
    assert_eq!(codes(&corridor(&[(3, Thing::Kit)])), ["no-start"]);
    assert_eq!(codes(&corridor(&[(38, Thing::Start)])), ["two-starts", "no-exit"]);
}
