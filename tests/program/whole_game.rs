//! Several rounds at once: the best line, the what-if map and suggestions.

use serde_json::{Value, json};

use crate::Folder;

/// A room in which the second spawn faces the first, which gives round 2 away.
const FACING_SPAWNS: &str = r#"(version: 2, game: "exorcism", name: "Facing",
    room: ["......", "......", "......", "......"],
    spawns: [(at: (0, 3), facing: Up), (at: (4, 3), facing: Left)],
    ghost: (at: (5, 0), facing: Left, script: ""), goal: 2, par: 6)"#;

/// Returns each case of a file, with a folder that holds its level as `a.ron`.
fn cases(text: &str, count: usize) -> impl Iterator<Item = (Value, Folder)> {
    assert_eq!(text.lines().count(), count);
    text.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let folder = Folder::with("a.ron", case["level"].as_str().unwrap());
        (case, folder)
    })
}

/// Returns the codes of the problems that `check` finds in a level.
fn problem_codes(level: &str) -> Vec<String> {
    let report = Folder::with("a.ron", level).run("check a.ron --json").json().remove(0);
    let problems = report["problems"].as_array().unwrap().iter();
    problems.map(|problem| problem["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_best_line_is_exact_and_proved_and_its_moves_win() {
    for (case, folder) in cases(include_str!("../cases/rounds.jsonl"), 20) {
        let answer =
            folder.run(&format!("solve a.ron --rounds {} --json", case["rounds"])).json().remove(0);
        assert_eq!(
            (&answer["steps"], &answer["optimal"]),
            (&case["steps"], &json!(true)),
            "{case}"
        );
        folder.write("a.moves", answer["moves"].as_str().unwrap());
        let end = folder.run("run a.ron a.moves").json().remove(0);
        assert_eq!((&end["score"], &end["step"]), (&case["rounds"], &json!(0)), "{case}");
    }
}

#[test]
fn every_what_if_map_is_exact() {
    for (case, folder) in cases(include_str!("../cases/what-if.jsonl"), 12) {
        let answer = folder.run("what-if a.ron --json").json().remove(0);
        assert_eq!(answer["steps"], case["steps"]);
        assert_eq!(answer["changes"], case["changes"]);
        assert_eq!(answer["unknown"], json!([]));
    }
}

#[test]
fn rounds_past_the_goal_are_impossible() {
    let outcome = Folder::with("a.ron", FACING_SPAWNS).run("solve a.ron --rounds 3");
    assert_eq!(outcome.status, 1);
    assert_eq!(outcome.out, "3 rounds cannot be won: the game ends with its goal, after round 2\n");
}

#[test]
fn what_if_shows_the_cells_that_mend_a_free_round() {
    let answer =
        Folder::with("a.ron", FACING_SPAWNS).run("what-if a.ron --round 2 --json").json().remove(0);
    let cells: Vec<&Value> =
        answer["changes"].as_array().unwrap().iter().map(|change| &change["at"]).collect();
    assert_eq!(answer["steps"], 1);
    assert_eq!(cells, [&json!([1, 3]), &json!([2, 3]), &json!([3, 3])]);
}

#[test]
fn what_if_refuses_a_round_past_the_goal() {
    let outcome = Folder::with("a.ron", FACING_SPAWNS).run("what-if a.ron --round 3");
    outcome.assert_fails(2, "round 3 is past the last, which is 2");
}

#[test]
fn check_warns_of_a_free_round_and_of_a_par_that_is_not_met() {
    assert_eq!(problem_codes(FACING_SPAWNS), ["free-round"]);
    assert_eq!(
        problem_codes(&FACING_SPAWNS.replace("par: 6", "par: 5")),
        ["free-round", "par-unmet"]
    );
}

#[test]
fn check_warns_of_a_goal_that_is_not_met() {
    let guarded = r#"(version: 2, game: "exorcism", name: "Trap", room: ["........"],
        spawns: [(at: (0, 0), facing: Up), (at: (6, 0), facing: Up)],
        ghost: (at: (3, 0), facing: Up, script: ""),
        others: [(at: (4, 0), facing: Right, script: "fire")], goal: 2)"#;
    assert_eq!(problem_codes(guarded), ["doomed-spawn", "goal-unmet"]);
}

#[test]
fn a_suggestion_is_a_harder_level_with_no_problems() {
    let folder = Folder::with("a.ron", FACING_SPAWNS);
    assert_eq!(folder.run("suggest a.ron b.ron --harder --edits 1").status, 0);
    let steps = folder.run("solve b.ron --rounds 2 --json").json()[0]["steps"].as_u64().unwrap();
    assert!(steps > 6, "it takes {steps} steps");
    assert_eq!(problem_codes(&folder.read("b.ron")), [""; 0]);
}

#[test]
fn nothing_is_written_if_nothing_is_better() {
    let two_steps = r#"(version: 1, game: "exorcism", name: "Near", room: ["...."],
        spawns: [(at: (0, 0), facing: Up)], ghost: (at: (3, 0), facing: Up, script: ""))"#;
    let folder = Folder::with("a.ron", two_steps);
    folder
        .run("suggest a.ron b.ron --easier")
        .assert_fails(1, "nothing easier was found within 3 edits");
    assert!(!folder.path().join("b.ron").exists());
}

#[test]
fn advice_is_refused_for_another_game() {
    let folder = Folder::new();
    folder.run("new chess a.ron");
    folder.run("what-if a.ron").assert_fails(2, "`what-if` does not apply to chess");
    folder.run("suggest a.ron b.ron --harder").assert_fails(2, "`suggest` does not apply to chess");
}

#[test]
fn difficulty_counts_the_games_that_reach_the_goal() {
    let folder = Folder::with("a.ron", FACING_SPAWNS);
    let report =
        folder.run("difficulty a.ron --games 10 --mistakes 0 --delay 0 --json").json().remove(0);
    assert_eq!((&report["games"], &report["won"]), (&json!(10), &json!(10)));
    assert_eq!(report["rating_figures"]["word"], "easy");
}
