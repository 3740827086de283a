//! Recording a player's attempts, and studying them in the editor.

mod recording;

use super::driver::small_level;
use crate::{
    app::tests::driver::Driver,
    games::exorcism::rules::{Goal, Guard, Level},
    grid::{Direction, Pose},
};

/// Wins any of the rooms in three steps, which is par.
const WIN: &str = "Right Up Space";
/// Walks into the guard's beam, at (1, 4).
const DIE: &str = "Up Up";
/// A pack of the rooms Attic and Belfry.
const PACK: &str = r#"(version: 1, name: "Night", levels: ["a.ron", "b.ron"])"#;

/// Returns a room of one round. Its guard stands in the column `x`, and fires along row 4.
fn room(name: &str, x: i32) -> Level {
    let guard = Guard { pose: Pose::new(x, 4, Direction::Left), script: "fire 20".into() };
    let goal = Some(Goal { rounds: 1, par: Some(3) });
    Level { name: name.into(), goal, guards: vec![guard], ..small_level("") }
}

fn attic() -> Level {
    room("Attic", 8)
}

fn belfry() -> Level {
    room("Belfry", 7)
}

/// Plays a pack of some room and Belfry by some keys, from the start of the first.
fn played(first: &Level, keys: &str) -> Driver {
    let files =
        [("night.pack", PACK.into()), ("a.ron", first.to_ron()), ("b.ron", belfry().to_ron())];
    let mut app = Driver::recording(&files);
    app.keys("Enter");
    app.keys(keys);
    app
}
