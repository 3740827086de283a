//! The longest frame of the whole app, while it does the slowest things that it can be asked to.
//!
//! Each case is run once in a new window, since the worst frame matters and not the usual one.

#![allow(clippy::unwrap_used, reason = "a broken benchmark should panic")]

#[allow(dead_code, reason = "this benchmark takes no samples")]
#[path = "../common/mod.rs"]
mod common;
mod user;
mod verdicts;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
};

use common::Targets;
use egui::{Event, Key, Modifiers, Pos2, pos2, vec2};
use ghostwright::bench::{Window, blocks, exorcism::bench};
use user::User;

/// The longest that a frame may take.
const LIMIT_MS: f64 = 50.0;
/// The size of the largest file that opens, less some room for what an edit adds.
const LARGEST_FILE_BYTES: usize = (64 << 20) - 1024;
/// The most points that a track may have.
const TRACK_POINTS: usize = 30_000;

/// The number of levels in the large pack.
const PACK_LEVELS: usize = 500;

/// Something that a user does. It is given an empty folder, and returns the user when done.
type Case = fn(&Path) -> User;

/// Every case, with its name.
const CASES: &[(&str, Case)] = &[
    ("replay of a large city", open_and_seek_in_replay),
    ("level of 64 MiB, in its notes", |folder| edit_largest_level(folder, "notes: \"")),
    ("level of 64 MiB, in its script", |folder| edit_largest_level(folder, "script: \"")),
    ("track of 30,000 tangled points", open_tangled_track),
    ("script of 100,000 words on one line", type_in_long_script),
    ("50,000 records", browse_many_records),
    ("pack of 500 levels", scroll_through_large_pack),
];

/// Writes a file in a folder, and returns its path.
fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, text).unwrap();
    path
}

/// Starts the app with new settings, and opens a file.
fn start_and_open(folder: &Path, file: &Path) -> User {
    let mut user = User::start(&folder.join("home"));
    user.open(file);
    user
}

/// Opens the bot's replay of a city with 200 civilians, drags its slider to the end, and watches.
fn open_and_seek_in_replay(folder: &Path) -> User {
    let replay = folder.join("city.replay");
    let mut autoplay = Command::new(env!("CARGO_BIN_EXE_ghostwright"));
    autoplay.current_dir(env!("CARGO_MANIFEST_DIR")).stdout(Stdio::null());
    autoplay.args(["autoplay", "tests/cases/faults/city-200.ron", "--replay"]).arg(&replay);
    assert!(autoplay.status().unwrap().success());

    let mut user = start_and_open(folder, &replay);
    user.wait_for_text("0:00.00 of ");
    let time = user.window.find_text("0:00.00 of ").unwrap();
    let along_slider = |step: u16| time.right_center() + vec2(40.0 + 7.0 * f32::from(step), 0.0);
    let points: Vec<Pos2> = (0..110).map(along_slider).collect();
    user.drag(&points);
    assert!(user.window.find_text("10:00.00 of 10:00.00").is_some(), "the slider is at its end");
    user.wait(1.0);
    user
}

/// Returns a level of the largest room, with lines of comment after the first `opening` in its
/// text, so that the file is as large as a file may be.
fn largest_level(opening: &str) -> String {
    let level = bench::noisy_level(1024, 25, "right 3, fire").to_ron();
    let level = level.replacen("room:", "notes: \"\",\n    room:", 1);
    let line = "# The ghost walks here at night, and nobody knows why.\n";
    let padding = line.repeat((LARGEST_FILE_BYTES - level.len()) / line.len());
    assert!(level.contains(opening), "the level has no {opening}");
    level.replacen(opening, &format!("{opening}{padding}"), 1)
}

/// Opens the largest level, has another program change it, and paints until it is copied for
/// recovery.
fn edit_largest_level(folder: &Path, padded_field: &str) -> User {
    let text = largest_level(padded_field);
    let mut user = start_and_open(folder, &write(folder, "large.ron", &text));
    user.wait(2.0);
    write(folder, "large.ron", &text.replacen("Benchmark", "Changed", 1));
    user.wait_for_text("was reloaded");
    user.drag(&[pos2(500.0, 300.0), pos2(560.0, 320.0), pos2(620.0, 380.0)]);
    assert!(user.window.is_modified(), "the stroke has painted");
    user.wait(4.0);
    user
}

/// Opens a track whose points are scattered over a square, so that it crosses itself everywhere.
fn open_tangled_track(folder: &Path) -> User {
    let point = |n: usize| format!("({}.0, {}.0, 12.0),", n * 7919 % 2003, n * n % 1999);
    let points: String = (0..TRACK_POINTS).map(point).collect();
    let text = format!("(version: 1, game: \"grand-prix\", name: \"Tangle\", points: [{points}])");
    let mut user = start_and_open(folder, &write(folder, "tangle.ron", &text));
    user.wait(3.0);
    user
}

/// Types some words into a script of nearly 100,000, which is the most that one may have.
fn type_in_long_script(folder: &Path) -> User {
    let script = "right, down, left, up, fire, ".repeat(19_990);
    let text = bench::noisy_level(64, 0, &script).to_ron();
    let mut user = start_and_open(folder, &write(folder, "script.ron", &text));
    user.wait_for_text("right, down");
    let field = user.window.find_text("right, down").unwrap();
    user.drag(&[field.left_top() + vec2(20.0, 8.0)]);
    user.press(Modifiers::COMMAND, Key::Home);
    for letter in "wait, left 2, fire, ".chars() {
        user.send([Event::Text(letter.into())]);
        user.wait(0.1);
    }
    assert!(user.window.is_modified(), "the words have been typed");
    user.wait(2.0);
    user
}

/// Opens a pack of the campaign's rooms, copied many times over, and scrolls through it while they are
/// solved and rated. It then drags the last level up by two rows, and undoes that.
fn scroll_through_large_pack(folder: &Path) -> User {
    let campaign = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/exorcism/the-long-night");
    let rooms = fs::read_dir(campaign).unwrap();
    let mut rooms: Vec<PathBuf> = rooms.map(|entry| entry.unwrap().path()).collect();
    rooms.sort();
    let mut paths = String::new();
    for (number, room) in (1..=PACK_LEVELS).zip(rooms.iter().cycle()) {
        let text = fs::read_to_string(room).unwrap();
        let named = text.replacen("name: \"", &format!("name: \"No. {number} "), 1);
        write(folder, &format!("{number}.ron"), &named);
        paths += &format!("\"{number}.ron\",");
    }
    let pack = format!("(version: 1, name: \"Large\", levels: [{paths}])");
    let mut user = start_and_open(folder, &write(folder, "large.pack", &pack));
    user.wait_for_text("No. 1 ");
    let last = format!("No. {PACK_LEVELS} ");
    // The name is painted as soon as the top of its card is in view, and must get above the curve.
    let is_in_view =
        |window: &Window| window.find_text(&last).is_some_and(|name| name.top() < 670.0);
    user.scroll_until(pos2(500.0, 400.0), is_in_view);
    user.wait(2.0);
    let card = user.window.find_text(&last).unwrap().center() - vec2(0.0, 80.0);
    user.drag(&[card, card - vec2(0.0, 40.0), card - vec2(0.0, 380.0)]);
    assert!(user.window.is_modified(), "the level has moved");
    user.press(Modifiers::COMMAND, Key::Z);
    user.wait(2.0);
    user
}

/// Runs a command from the palette.
fn run_command(user: &mut User, name: &str) {
    user.press(Modifiers::COMMAND, Key::K);
    user.wait(0.1);
    user.send([Event::Text(name.into())]);
    user.wait(0.1);
    user.press(Modifiers::NONE, Key::Enter);
}

/// Goes through the records and the statistics of 50,000 games with the arrow keys, and then
/// finishes another game, which is ranked among them.
fn browse_many_records(folder: &Path) -> User {
    blocks::bench::store_many_games(&folder.join("home"), 50_000);
    let level = write(folder, "blocks.ron", &blocks::bench::starting_level());
    let mut user = start_and_open(folder, &level);
    for (page, words) in [("records…", "First: 45,000 games"), ("statistics…", "Last game: ")] {
        run_command(&mut user, page);
        user.wait_for_text(words);
        for key in [Key::ArrowRight, Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown] {
            for _ in 0..6 {
                user.press(Modifiers::NONE, key);
            }
        }
        user.wait_for_text(words);
        user.press(Modifiers::NONE, Key::Escape);
    }
    user.press(Modifiers::NONE, Key::F5);
    for _ in 0..40 {
        if user.window.find_text("Topped out").is_none() {
            user.press(Modifiers::NONE, Key::Space);
            user.wait(0.3);
        }
    }
    user.wait_for_text("Stored as game 50001");
    user.wait_for_text("High scores");
    user.wait(1.0);
    user
}

/// Runs the cases whose names contain the first argument that is no flag, or else all of them.
fn main() -> ExitCode {
    let filter = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let filter = filter.unwrap_or_default();
    let mut targets = Targets::default();
    for (name, case) in CASES.iter().filter(|(name, _)| name.contains(&filter)) {
        let folder = tempfile::tempdir().unwrap();
        let longest = case(folder.path()).longest_frame_ms();
        targets.compare(&format!("{name}, longest frame, ms"), Some(longest), Some(LIMIT_MS), 1.0);
    }
    if "verdicts".contains(&filter) {
        verdicts::measure(&mut targets);
    }
    targets.report()
}
