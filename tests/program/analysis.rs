//! Bots, the generator and pinned games.

use std::fs;

use serde_json::json;

use crate::Folder;

/// A level of Exorcism that has pinned games.
const PINNED: &str = include_str!("../frozen/exorcism-v1-pins.ron");

#[test]
fn autoplay_prints_what_its_replay_does() {
    let folder = Folder::with("a.ron", PINNED);
    let played = folder.run("autoplay a.ron --seed 4 --replay a.replay");
    assert_eq!((played.status, &played.json()[0]["over"]), (0, &json!(true)));
    assert_eq!(played.out, folder.run("run a.replay").out);
}

#[test]
fn autoplay_follows_its_seed() {
    let folder = Folder::with("a.ron", PINNED);
    let played = folder.run("autoplay a.ron --seed 4 --replay a.replay");
    assert_eq!(played.out, folder.run("autoplay a.ron --seed 4").out);
    assert_ne!(played.out, folder.run("autoplay a.ron --seed 5").out);
}

#[test]
fn autoplay_says_when_it_stops_at_its_limit() {
    let folder = Folder::with("a.ron", PINNED);
    let stopped = folder.run("autoplay a.ron --steps 1 --mistakes 0");
    stopped.assert_fails(0, "stopped at the limit of 1 step");
}

#[test]
fn autoplay_refuses_a_share_of_mistakes_over_100() {
    let folder = Folder::with("a.ron", PINNED);
    folder.run("autoplay a.ron --mistakes 101").assert_fails(2, "from 0 to 100");
}

#[test]
fn difficulty_reports_every_game_and_saves_the_trick() {
    let folder = Folder::with("a.ron", PINNED);
    let report = &folder.run("difficulty a.ron --games 9 --json --replay trick.replay").json()[0];
    let games = report["histogram"].as_array().unwrap().iter().map(|games| games.as_u64().unwrap());
    assert_eq!((games.sum::<u64>(), &report["simulated"]), (9, &json!(true)));
    let figure = |name: &str| report["farm"][name].as_u64().unwrap();
    let last = &folder.run("run trick.replay").json()[0];
    assert_eq!(last["round"], figure("from_round") + 3 * figure("rounds"));
}

#[test]
fn difficulty_says_that_its_games_are_simulated() {
    let report = Folder::with("a.ron", PINNED).run("difficulty a.ron --games 2").out;
    assert!(report.starts_with("Simulated: 2 games"), "{report}");
}

#[test]
fn generate_makes_the_same_winnable_level_for_the_same_seed() {
    let folder = Folder::new();
    let made = |name: &str, seed: u32| {
        assert_eq!(
            folder.run(&format!("generate {name} --style halls --size 70x41 --seed {seed}")).status,
            0
        );
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let first = made("a.ron", 3);
    assert_eq!(first, made("b.ron", 3));
    assert_ne!(first, made("c.ron", 4));
    assert_eq!(
        (folder.run("check a.ron").out.as_str(), folder.run("solve a.ron").status),
        ("a.ron: ok\n", 0)
    );
}

#[test]
fn generate_refuses_a_size_by_its_limit() {
    let folder = Folder::new();
    folder.run("generate d.ron --size 1025").assert_fails(2, "limit of 1024");
    assert!(!folder.path().join("d.ron").exists());
}

#[test]
fn a_broken_pin_fails_a_check_and_names_its_step() {
    let folder = Folder::new();
    folder.write("levels/good.ron", PINNED);
    assert_eq!(folder.run("check levels").status, 0);
    folder.write("levels/bad.ron", &PINNED.replace("moves: \"", "moves: \"p2: up "));
    let checked = folder.run("check levels --json");
    let bad = &checked.json()[0];
    assert_eq!((checked.status, &bad["ok"]), (1, &json!(true)));
    assert_eq!(
        (&bad["problems"][0]["code"], &bad["problems"][0]["step"]),
        (&json!("broken-pin"), &json!(1))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_stops_a_long_command_and_leaves_its_file_alone() {
    use std::process::{Command, Stdio};
    let folder = Folder::with("a.ron", PINNED);
    folder.write("old.replay", "old");
    let mut command = folder.command("difficulty a.ron --games 100000 --replay old.replay");
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let catches_it = |id: u32| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while child.try_wait().unwrap().is_none() && !catches_it(child.id()) {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_to_string(folder.path().join("old.replay")).unwrap(), "old");
}
