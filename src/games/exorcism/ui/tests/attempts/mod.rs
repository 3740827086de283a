//! Recording a player's attempts, and studying them in the editor.

mod files;
mod on_pack;
mod on_room;
mod recording;

use std::{fs, sync::LazyLock};

use super::driver::small_level;
use crate::{
    app::tests::driver::Driver,
    games::exorcism::rules::{Goal, Guard, Level},
    grid::{Area, Cell, Direction, Pose, Tile},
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

pub(super) fn attic() -> Level {
    room("Attic", 8)
}

fn belfry() -> Level {
    room("Belfry", 7)
}

/// Ana dies in Attic, restarts, wins at par, and takes a step in Belfry.
static ANA: LazyLock<String> = LazyLock::new(|| saved(&format!("{DIE} F4 {WIN} Enter Right"), 0.0));
/// Ben dies in Attic, takes that back, restarts at (2, 5), and saves his attempts at (3, 6).
static BEN: LazyLock<String> =
    LazyLock::new(|| saved(&format!("{DIE} Backspace Right F4 Right Right"), 0.1));

/// Returns the files of a pack of some room and Belfry.
fn pack_files(first: &Level) -> [(&'static str, String); 3] {
    [("night.pack", PACK.into()), ("a.ron", first.to_ron()), ("b.ron", belfry().to_ron())]
}

/// Plays a pack of some room and Belfry by some keys, from the start of the first.
fn played(first: &Level, keys: &str) -> Driver {
    let mut app = Driver::recording(&pack_files(first));
    app.keys(&format!("Enter {keys}"));
    app
}

/// Returns the file of a player who looks at the title for some seconds, and then presses some keys.
fn saved(keys: &str, seconds: f64) -> String {
    let mut app = Driver::recording(&pack_files(&attic()));
    app.wait(seconds);
    app.keys(&format!("Enter {keys}"));
    app.pack_game().attempts().to_ron()
}

/// Starts the editor beside the pack, whose first room is given, and `ana.attempts` and
/// `ben.attempts`.
fn beside_files(first: &Level) -> Driver {
    let app = Driver::start();
    let attempts = [("ana.attempts", ANA.clone()), ("ben.attempts", BEN.clone())];
    for (name, text) in pack_files(first).into_iter().chain(attempts) {
        fs::write(app.path(name), text).unwrap();
    }
    app
}

/// Starts the editor as [`beside_files`] does, and opens one of them.
fn editing(first: &Level, file: &str) -> Driver {
    let mut app = beside_files(first);
    app.drop_file(file);
    app
}

/// Does what [`editing`] does, and drops Ana's and Ben's attempts on the tab.
pub(super) fn studying(first: &Level, file: &str) -> Driver {
    let mut app = editing(first, file);
    app.drop_files(&["ana.attempts", "ben.attempts"]);
    app.await_text("Real players");
    app
}

/// Returns Attic with a wall at (3, 6), where Ben stood last, and a par of 9.
fn edited_attic() -> Level {
    let mut level = Level { goal: Some(Goal { rounds: 1, par: Some(9) }), ..attic() };
    level.room.paint([Area::from_cell(Cell::new(3, 6))], Tile::Wall);
    level
}
