//! The `export` command.

use std::fs;

use crate::{Folder, Outcome};

/// Returns a room of one row with a goal, in which the ghost has a script.
fn corridor(script: &str) -> String {
    format!(
        r#"(version: 2, game: "exorcism", name: "Corridor", room: ["...."], goal: 1,
        spawns: [(at: (0, 0), facing: Left)], ghost: (at: (3, 0), facing: Left, script: "{script}"))"#
    )
}

/// Returns a level with two errors: it has no spawn, and its script does not parse.
fn level_with_two_errors() -> String {
    corridor("dance").replace("[(at: (0, 0), facing: Left)]", "[]")
}

/// Returns a level of Blocks that the bot does not win, and that no search rules out.
fn undecided_level() -> String {
    let stack = serde_json::json!(["IIIIIIIII.", ".IIIIIIIII"].repeat(9));
    format!(
        r#"(version: 1, game: "blocks", name: "Full", rules: Classic, speed: 19, goal: Lines(40),
        stack: {stack})"#
    )
}

/// Returns a folder with a sound `a.ron`, and `a.pack`, which lists some paths.
fn with_pack(paths: &[&str]) -> Folder {
    let folder = Folder::with("a.ron", &corridor("wait"));
    let paths = serde_json::json!(paths);
    folder.write("a.pack", &format!("(version: 1, name: \"Night\", levels: {paths})"));
    folder
}

/// Exports a file of the repository to `out.html`.
fn export_own(folder: &Folder, path: &str) -> Outcome {
    let input = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    let output = folder.command("export").args([&input, "out.html"]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Fails unless a run succeeded and printed nothing.
#[track_caller]
fn assert_quiet(outcome: &Outcome) {
    assert_eq!((outcome.status, &*outcome.out, &*outcome.err), (0, "", ""));
}

#[test]
fn a_new_level_of_each_game_is_exported_without_a_warning() {
    for game in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap() {
        let game = game.unwrap().file_name().into_string().unwrap();
        let folder = Folder::new();
        folder.run(&format!("new {game} a.ron"));
        let outcome = folder.run("export a.ron a.html");
        assert_eq!((outcome.status, &*outcome.err), (0, ""), "{game}");
        assert!(folder.read("a.html").contains("</html>"), "{game}");
    }
}

#[test]
fn the_shipped_campaign_is_one_file_under_4_mb_with_no_warning() {
    let folder = Folder::new();
    assert_quiet(&export_own(&folder, "levels/exorcism/the-long-night.pack"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    let bytes = folder.read("out.html").len();
    assert!(bytes < 4_000_000, "{bytes}");
}

#[test]
fn other_editors_files_are_exported() {
    for name in ["exorcism-v2.tmx", "exorcism-v2.json", "chess-v1.fen", "grand-prix-v1.csv"] {
        let outcome = export_own(&Folder::new(), &format!("tests/frozen/{name}"));
        assert_eq!(outcome.status, 0, "{name}: {}", outcome.err);
    }
}

#[test]
fn the_options_for_importing_choose_the_level() {
    let folder = Folder::with(
        "two.epd",
        "4k3/8/8/8/8/8/8/R3K3 w - - id \"Rook\";\n4k3/8/8/8/8/8/8/Q3K3 w - - id \"Queen\";\n",
    );
    folder.run("export two.epd a.html").assert_fails(2, "choose with --level");
    assert_eq!(folder.run("export two.epd a.html --level 2").status, 0);
    folder.run("convert two.epd queen.ron --level 2");
    folder.run("export queen.ron b.html");
    assert!(folder.read("a.html") == folder.read("b.html"), "the pages differ");
}

#[test]
fn a_level_with_errors_is_refused_with_every_error_that_check_lists() {
    let folder = Folder::with("a.ron", &level_with_two_errors());
    let problems = folder.run("check a.ron --json").json()[0]["problems"].clone();
    assert_eq!(problems.as_array().unwrap().len(), 2, "{problems}");
    let outcome = folder.run("export a.ron a.html");
    for problem in problems.as_array().unwrap() {
        outcome.assert_fails(1, &format!("a.ron: error: {}", problem["message"].as_str().unwrap()));
    }
    assert!(!folder.path().join("a.html").exists());
}

#[test]
fn each_missing_broken_or_faulty_level_of_a_pack_is_named() {
    let folder = with_pack(&["gone.ron", "a.ron", "cut.ron", "rooms/bad.ron"]);
    folder.write("cut.ron", "(version: 1,");
    folder.write("rooms/bad.ron", &level_with_two_errors());
    let outcome = folder.run("export a.pack a.html");
    outcome.assert_fails(1, "a.pack: error: gone.ron: The file is missing");
    outcome.assert_fails(1, "a.pack: error: cut.ron: The file ");
    assert_eq!(outcome.err.matches("a.pack: error: rooms/bad.ron: ").count(), 2, "{}", outcome.err);
}

#[test]
fn a_refusal_leaves_an_earlier_page_as_it_is() {
    let folder = with_pack(&["gone.ron"]);
    folder.write("a.html", "earlier");
    folder.run("export a.pack a.html").assert_fails(1, "a.html: no page was written");
    assert_eq!(folder.read("a.html"), "earlier");
}

#[test]
fn an_earlier_page_is_replaced() {
    let folder = with_pack(&["a.ron"]);
    assert_quiet(&folder.run("export a.ron a.html"));
    let earlier = folder.read("a.html");
    assert_quiet(&folder.run("export a.pack a.html"));
    assert!(folder.read("a.html") != earlier, "the page is as it was");
}

#[test]
fn an_empty_pack_is_refused() {
    with_pack(&[]).run("export a.pack a.html").assert_fails(1, "The pack has no levels");
}

#[test]
fn a_chain_that_breaks_is_refused_with_the_name_that_leads_nowhere() {
    let floor = include_str!("../../levels/quarantine/1-first-floor.ron");
    let folder =
        Folder::with("a.ron", &floor.replace("next: \"The second floor\"", "next: \"attic\""));
    folder.run("export a.ron a.html").assert_fails(1, "a.ron: error: attic: There is no built-in");
}

#[test]
fn a_level_that_cannot_be_won_is_exported_with_a_warning() {
    let folder = with_pack(&["a.ron", "b.ron"]);
    folder.write("b.ron", &corridor("fire"));
    let outcome = folder.run("export a.pack a.html");
    let warning = "ghostwright: a.pack: warning: b.ron: It cannot be won. No line wins round 1\n";
    assert_eq!((outcome.status, &*outcome.err), (0, warning));
    assert!(folder.path().join("a.html").exists());
}

#[test]
fn an_endless_room_is_warned_of_only_if_its_first_round_cannot_be_won() {
    let folder = Folder::with("a.ron", &corridor("wait").replace("goal: 1,", ""));
    assert_quiet(&folder.run("export a.ron a.html"));
    folder.write("b.ron", &corridor("fire").replace("goal: 1,", ""));
    folder.run("export b.ron b.html").assert_fails(0, "warning: It cannot be won. Round 1 cannot");
}

#[test]
fn a_board_on_which_nobody_can_win_is_warned_of() {
    let folder = Folder::with("kings.fen", "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    folder.run("export kings.fen a.html").assert_fails(0, "It cannot be won. The game is over");
    let board = r#"(version: 1, game: "four-in-a-row", name: "Small", line: 5,
        board: ["....", "....", "....", "...."])"#;
    folder.write("small.ron", board);
    folder.run("export small.ron a.html").assert_fails(0, "It cannot be won. No line of 5");
}

#[test]
fn a_level_with_no_known_win_is_not_called_unwinnable() {
    let outcome = Folder::with("a.ron", &undecided_level()).run("export a.ron a.html");
    outcome.assert_fails(0, "a.ron: warning: It is not known to be winnable. The bot never wins");
}

#[test]
fn searching_stops_after_eight_levels_without_an_answer_and_says_so() {
    let names: Vec<String> = (1..=10).map(|number| format!("{number}.ron")).collect();
    let folder = with_pack(&names.iter().map(String::as_str).collect::<Vec<_>>());
    for name in &names {
        folder.write(name, &undecided_level());
    }
    let outcome = folder.run("export a.pack a.html");
    outcome.assert_fails(0, "8.ron: It is not known to be winnable");
    outcome.assert_fails(0, "9.ron: It was not searched for a win");
    assert_eq!(outcome.err.lines().count(), 10, "{}", outcome.err);
}

#[test]
fn a_misspelt_field_of_a_pack_is_warned_of() {
    let folder = with_pack(&[]);
    folder.write("a.pack", r#"(version: 1, name: "A", autor: "Me", levels: ["a.ron"])"#);
    folder.run("export a.pack a.html").assert_fails(0, "autor");
}

#[test]
fn a_replay_is_refused() {
    for name in ["exorcism-v1.replay", "chess-v1.pgn"] {
        let outcome = export_own(&Folder::new(), &format!("tests/frozen/{name}"));
        outcome.assert_fails(2, "this is a replay, not a level");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause() {
    let folder = Folder::with("new.pack", "(version: 99, levels: Many)");
    folder.write("other.ron", r#"(version: 1, game: "golf", name: "A")"#);
    folder.run("export gone.ron a.html").assert_fails(2, "gone.ron: cannot be read");
    folder.run("export new.pack a.html").assert_fails(2, "a newer Ghostwright");
    folder.run("export other.ron a.html").assert_fails(2, "there is no game `golf`");
}

#[test]
fn the_page_must_have_the_extension_of_one() {
    let folder = with_pack(&["a.ron"]);
    folder.run("export a.pack a.ron").assert_fails(2, "must end in one of .html, .htm");
    assert_quiet(&folder.run("export a.pack A.HTM"));
}

#[test]
fn a_page_that_cannot_be_written_says_so() {
    with_pack(&[]).run("export a.ron nowhere/a.html").assert_fails(2, "cannot be written");
}

#[cfg(unix)]
#[test]
fn no_file_that_the_page_is_made_of_is_overwritten() {
    for (input, target) in [("a.ron", "a.ron"), ("a.pack", "a.pack"), ("a.pack", "a.ron")] {
        let folder = with_pack(&["a.ron"]);
        let before = folder.read(target);
        std::os::unix::fs::symlink(target, folder.path().join("a.html")).unwrap();
        let outcome = folder.run(&format!("export {input} a.html"));
        outcome.assert_fails(2, "the page is made of this file");
        assert_eq!(folder.read(target), before);
    }
}

#[test]
fn a_page_is_the_same_whatever_its_files_are_called_and_wherever_they_are() {
    let plain = with_pack(&["a.ron"]);
    assert_quiet(&plain.run("export a.pack a.html"));
    let other = Folder::with("private/diary.ron", &format!("// mine\n{}", corridor("wait")));
    let whole_path = serde_json::json!([other.path().join("private/diary.ron")]);
    other.write("b.pack", &format!("(version: 1, name: \"Night\", levels: {whole_path})"));
    assert_quiet(&other.run("export b.pack b.html"));
    assert!(other.read("b.html") == plain.read("a.html"), "the pages differ");
}
