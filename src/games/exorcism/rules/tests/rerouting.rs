//! Tests of moving and adding the corners of a ghost's path.

use proptest::{prelude::*, sample::Index};

use crate::{
    games::exorcism::rules::{
        Action, Tape,
        reroute::{Grip, Reroute, RerouteError, Rerouted, corners},
        script::tests::{any_script_text, comments, script},
    },
    grid::{
        Area, Cell, Direction, Distances, Pose, Room, Size, Tile,
        tests::{random_room, seeded_config},
    },
};

/// Routes the path of a ghost at (2, 1) in an open room of 12 × 10 through a cell.
fn reroute(text: &str, grip: Grip, target: [i32; 2]) -> Result<Rerouted, RerouteError> {
    let room = Room::walled(Size::new(12, 10));
    let script = script(text);
    let tape = Tape::record(&room, Pose::new(2, 1, Direction::Right), script.actions());
    Reroute::new(&room, &script, &tape, &corners(&tape), grip).through(&room, target.into())
}

fn rerouted_text(text: &str, grip: Grip, target: [i32; 2]) -> String {
    reroute(text, grip, target).unwrap().script.text().to_string()
}

/// Returns the poses of the shots among some of a tape's actions.
fn shots(tape: &Tape, first: usize, end: usize) -> Vec<Pose> {
    let frames = tape.track()[first + 1..end + 1].iter();
    frames.filter(|frame| frame.fires).map(|frame| frame.pose).collect()
}

#[test]
fn corners_are_the_ends_the_turns_and_the_stops() {
    let room = Room::walled(Size::new(12, 10));
    let script = script("right, right 2, fire, wait, right, down 2");
    let tape = Tape::record(&room, Pose::new(2, 1, Direction::Right), script.actions());
    let found: Vec<_> = corners(&tape)
        .into_iter()
        .map(|corner| ([corner.at.x, corner.at.y], corner.stop))
        .collect();
    assert_eq!(found, [([2, 1], 0..0), ([5, 1], 3..5), ([6, 1], 6..6), ([6, 3], 8..8)]);
}

#[test]
fn the_middle_of_a_stretch_bows_out_and_does_not_double_back() {
    assert_eq!(rerouted_text("right 6", Grip::Stretch(0), [5, 3]), "down 2\nright 6\nup 2");
}

#[test]
fn the_next_corner_is_reached_facing_its_shot() {
    let text = rerouted_text("right 6, fire", Grip::Stretch(0), [5, 3]);
    assert_eq!(text, "down 2, right 3, up 2, right 3, fire");
}

#[test]
fn a_corner_takes_its_shot_and_wait_along_with_the_same_aim() {
    let text = rerouted_text("right 4, wait, fire, down 4", Grip::Corner(1), [6, 3]);
    assert_eq!(text, "down 2, right 4, wait, fire, down 2");
}

#[test]
fn a_bump_that_would_become_a_step_is_dropped() {
    let text = rerouted_text("right 4, up, fire, down 4", Grip::Corner(1), [6, 3]);
    let actions: Vec<Action> = script(&text).actions().collect();
    let expected = script("right 4, down 3, up, fire, down 2");
    assert_eq!(actions, expected.actions().collect::<Vec<_>>(), "{text}");
}

#[test]
fn moving_the_start_moves_the_ghost() {
    let moved = reroute("right 4, down", Grip::Corner(0), [4, 1]).unwrap();
    assert_eq!(moved.start, Pose::new(4, 1, Direction::Right));
    assert_eq!(&**moved.script.text(), "right 2, down");
}

#[test]
fn a_wall_is_refused() {
    assert_eq!(reroute("right 4", Grip::Stretch(0), [4, 0]).err(), Some(RerouteError::NoWay));
}

#[test]
fn a_script_past_its_limit_is_refused() {
    let refusal = reroute("right 4, wait 99996", Grip::Stretch(0), [4, 2]).err();
    assert!(matches!(refusal, Some(RerouteError::PastLimit(_))), "{refusal:?}");
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn the_path_goes_through_the_cell_and_all_else_stays(
        text in any_script_text(),
        seed in any::<u64>(),
        (held, is_corner, target) in any::<(Index, bool, Index)>(),
    ) {
        let start = Pose::new(4, 4, Direction::Up);
        let mut room = random_room(Size::new(9, 9), 20, seed);
        room.paint([Area::from_cell(start.at)], Tile::Floor);
        let script = script(&format!("{text} right 2, down"));
        let old = Tape::record(&room, start, script.actions());
        let corners = corners(&old);
        prop_assume!(corners.len() > 1);
        let index = held.index(corners.len() - usize::from(!is_corner));
        let grip = if is_corner { Grip::Corner(index) } else { Grip::Stretch(index) };
        let cells: Vec<Cell> = room.size().area().cells().collect();
        let target = *target.get(&cells);

        let result = Reroute::new(&room, &script, &old, &corners, grip).through(&room, target);
        prop_assert_eq!(result.is_ok(), Distances::route(&room, start.at, target).is_some());
        let Ok(moved) = result else { return Ok(()) };
        let new = Tape::record(&room, moved.start, moved.script.actions());
        prop_assert_eq!(new.track()[moved.arrival].pose.at, target);
        prop_assert_eq!(comments(moved.script.text()), comments(&text));

        let (old_end, new_end) = (script.len(), moved.script.len());
        let previous = index.checked_sub(usize::from(is_corner)).map(|index| &corners[index]);
        let head = previous.map_or(0, |corner| corner.stop.end);
        if previous.is_some() {
            prop_assert_eq!(&new.track()[..=head], &old.track()[..=head]);
        }
        let tail = corners.get(index + 1).map_or(0, |corner| old_end - corner.stop.start);
        if index + 1 < corners.len() {
            let cells_from = |tape: &Tape, first: usize| -> Vec<Cell> {
                tape.track()[first..].iter().map(|frame| frame.pose.at).collect()
            };
            prop_assert_eq!(cells_from(&new, new_end - tail), cells_from(&old, old_end - tail));
        }
        prop_assert_eq!(shots(&new, new_end - tail, new_end), shots(&old, old_end - tail, old_end));

        let carried = shots(&new, head, new_end - tail);
        let before = shots(&old, head, old_end - tail);
        prop_assert_eq!(carried.len(), before.len());
        for (now, was) in carried.into_iter().zip(before) {
            prop_assert_eq!(now.at, target);
            let is_free = |direction| room.is_free(target.step(direction));
            if is_free(was.facing.opposite()) || !is_free(was.facing) {
                prop_assert_eq!(now.facing, was.facing);
            }
        }
    }
}
