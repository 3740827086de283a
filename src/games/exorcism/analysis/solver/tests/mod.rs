//! Tests of the solver, mostly against slower searches that are plainly right.

mod last_chance;
mod lookahead;
mod prospects;
mod solving;
mod win_map;

use super::Solution;
use crate::{
    games::exorcism::rules::{Level, State},
    grid::{Cell, Direction, Pose, Regions, Room, Size, tests::random_room},
};

/// Returns the number of steps in the solver's win, if it finds one.
fn steps_of_win(state: &State) -> Option<usize> {
    match state.solve() {
        Solution::Solved { inputs, .. } => Some(inputs.len()),
        Solution::Impossible | Solution::Unknown => None,
    }
}

/// Returns levels whose spawn and ghost lie on either side of column 64, both ways round.
fn levels_across_a_word_boundary() -> impl Iterator<Item = Level> {
    (0..4).map(|seed| {
        let noisy = random_room(Size::new(70, 4), 8, seed);
        let room = Room::new(noisy.floor().without(&Regions::new(noisy.floor()).pocket_cells()));
        let columns = if seed % 2 == 0 { [55, 69] } else { [69, 55] };
        let [spawn, ghost] =
            columns.map(|x| Pose { at: top_free_cell(&room, x), facing: Direction::Up });
        Level {
            spawns: vec![spawn],
            ghost: Some(ghost),
            script: "left, fire, down, right, fire, fire".into(),
            ..Level::of_room("Wide", room)
        }
    })
}

fn top_free_cell(room: &Room, x: i32) -> Cell {
    let mut column = (0..room.size().height).map(|y| Cell::new(x, y));
    column.find(|&cell| room.is_free(cell)).unwrap()
}
