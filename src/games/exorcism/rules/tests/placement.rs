//! Tests of where the players begin.

use proptest::prelude::*;

use super::games::{any_game, hall};
use crate::{
    games::exorcism::rules::{Level, Placement, State},
    grid::{Cell, Direction, Pose, tests::seeded_config},
};

/// Returns the safest pose in the hall, when its ghost has `script`.
fn safest_pose(script: &str) -> Pose {
    let level = Level { placement: Placement::Safest, script: script.into(), ..hall() };
    State::new(&level).unwrap().players().next().unwrap().pose
}

#[test]
fn the_safest_cell_is_the_farthest_from_a_harmless_ghost() {
    assert_eq!(safest_pose(""), Pose::new(1, 1, Direction::Right));
}

#[test]
fn safest_avoids_the_beam_before_it_avoids_the_ghost() {
    assert_eq!(safest_pose("up 2, left, fire").at, Cell::new(1, 2));
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn placed_players_get_distinct_cells((level, _) in any_game()) {
        let state = State::new(&level).unwrap();
        let cells: Vec<Cell> = state.players().map(|player| player.pose.at).collect();
        if level.placement != Placement::InOrder {
            for (index, cell) in cells.iter().enumerate() {
                prop_assert!(!cells[..index].contains(cell), "two players begin on {}", cell);
            }
        }
    }
}
