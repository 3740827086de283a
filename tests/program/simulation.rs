//! `difficulty`, and what `check` learns from bots, in the real-time games.

use serde_json::json;

use crate::Folder;

const UNWINNABLE: &str = include_str!("../cases/faults/unwinnable-floor.ron");
const EXCAVATION: &str = include_str!("../../levels/blocks/excavation.ron");

#[test]
fn every_real_time_game_has_a_difficulty() {
    let folder = Folder::new();
    for game in ["blocks", "starfall", "grand-prix", "quarantine", "contagion"] {
        folder.run(&format!("new {game} {game}.ron"));
        let report =
            folder.run(&format!("difficulty {game}.ron --games 1 --json")).json().remove(0);
        assert_eq!((&report["simulated"], &report["games"]), (&json!(true), &json!(1)), "{game}");
        assert!(report["won"].as_u64().is_some_and(|won| won <= 1), "{report}");
        let skills = report["skills"].as_array().unwrap().iter().map(|row| &row["skill"]);
        assert_eq!(skills.collect::<Vec<_>>(), ["beginner", "average", "expert"]);
    }
}

#[test]
fn an_endless_level_is_never_won() {
    let text = r#"(version: 1, game: "blocks", name: "A", speed: 20)"#;
    let report =
        Folder::with("a.ron", text).run("difficulty a.ron --games 2 --json").json().remove(0);
    assert_eq!((&report["won"], &report["endless"]), (&json!(0), &json!(true)));
}

#[test]
fn the_report_is_the_same_on_one_thread_and_differs_with_the_seed() {
    let folder = Folder::with("a.ron", EXCAVATION);
    let usual = folder.run("difficulty a.ron --json").out;
    let mut alone = folder.command("difficulty a.ron --json");
    assert_eq!(alone.env("RAYON_NUM_THREADS", "1").output().unwrap().stdout, usual.as_bytes());
    let other = folder.run("difficulty a.ron --json --seed 2").out;
    assert_ne!(other.replace("\"seed\":2", "\"seed\":1"), usual);
}

#[test]
fn the_skill_chooses_whose_games_are_at_the_top() {
    let folder = Folder::with("a.ron", EXCAVATION);
    let report = folder.run("difficulty a.ron --skill Expert --json").json().remove(0);
    assert_eq!(report["skill"], "expert");
    assert_eq!(report["verdict"], report["skills"][2]["verdict"]);
}

#[test]
fn a_skill_is_refused_for_a_game_by_turns() {
    let folder = Folder::new();
    folder.run("new exorcism a.ron");
    folder
        .run("difficulty a.ron --skill expert")
        .assert_fails(2, "--skill is for blocks, starfall");
}

#[test]
fn check_warns_of_a_floor_that_the_bot_never_wins() {
    let checked = Folder::with("a.ron", UNWINNABLE).run("check a.ron --json");
    assert_eq!(checked.status, 0);
    let problem = &checked.json()[0]["problems"][0];
    assert_eq!(
        (&problem["code"], &problem["severity"]),
        (&json!("bot-never-wins"), &json!("warning"))
    );
}

#[test]
fn difficulty_says_where_that_floor_is_lost() {
    let report = Folder::with("a.ron", UNWINNABLE).run("difficulty a.ron --json").json().remove(0);
    assert_eq!((&report["won"], &report["rating"]), (&json!(0), &json!(10.0)));
    let losses = report["losses"].as_array().unwrap();
    assert_eq!(losses.len(), 10);
    // That is the survivor's cell, and the officer is in another room.
    assert!(losses.iter().all(|loss| loss["at"] == json!([3, 2])), "{report}");
}

#[test]
fn a_pack_has_the_rating_that_difficulty_prints() {
    let folder = Folder::with("a.ron", EXCAVATION);
    folder.write("a.pack", r#"(version: 1, name: "A", levels: ["a.ron"])"#);
    let level = folder.run("check a.pack --json").json()[0]["levels"][0].clone();
    let report = folder.run("difficulty a.ron --json").json().remove(0);
    assert!(report["rating"].is_number(), "{report}");
    assert_eq!((&level["rating"], &level["message"]), (&report["rating"], &report["verdict"]));
}
