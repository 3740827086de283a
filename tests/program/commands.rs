//! Output, messages and exit status.

use std::fs;

use serde_json::json;

use crate::Folder;

/// A small, valid level of Exorcism.
const CORNER: &str = include_str!("../frozen/exorcism-v1.ron");

#[test]
fn new_replaces_a_file_with_a_playable_level() {
    let folder = Folder::new();
    folder.write("a.ron", "old");
    folder.write("none.moves", "");
    assert_eq!(folder.run("new exorcism a.ron").status, 0);
    assert_eq!(folder.run("check a.ron").out, "a.ron: ok\n");
    assert_eq!(folder.run("run a.ron none.moves").json()[0]["step"], 0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "no temporary file is left");
}

#[test]
fn new_names_a_game_or_a_folder_that_does_not_exist() {
    let folder = Folder::new();
    folder.run("new pong a.ron").assert_fails(2, "the games are: exorcism");
    folder.run("new exorcism missing/a.ron").assert_fails(2, "missing/a.ron: cannot be written");
}

#[cfg(unix)]
#[test]
fn writing_keeps_a_link_and_its_target_s_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let (link, target) = (folder.path().join("link.ron"), folder.path().join("real.ron"));
    folder.write("real.ron", "old");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.ron", &link).unwrap();
    assert_eq!(folder.run("new exorcism link.ron").status, 0);
    assert!(link.is_symlink());
    assert_eq!(folder.run("check real.ron").status, 0);
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn check_walks_folders_and_ends_with_the_worst_status() {
    let folder = Folder::new();
    folder.write("levels/a.ron", CORNER);
    folder.write("levels/notes.md", "not a level");
    folder.write("levels/deep/b.RON", &CORNER.replace("#...#", "#.#.#").replace("fire", "fier"));
    let outcome = folder.run("check levels --json");
    let files = outcome.json();
    assert_eq!((outcome.status, files.len()), (1, 2));
    assert_eq!(
        (&files[0]["ok"], &files[1]["ok"], &files[1]["regions"]),
        (&json!(true), &json!(false), &json!(2))
    );
    let problems = &files[1]["problems"];
    assert_eq!(
        (&problems[0]["code"], &problems[0]["at"]),
        (&json!("disconnected"), &json!([3, 1]))
    );
    assert_eq!((&problems[1]["code"], &problems[1]["column"]), (&json!("script"), &json!(9)));

    folder.write("levels/c.ron", &CORNER.replace("Up", "Upp"));
    let outcome = folder.run("check levels --json");
    outcome.assert_fails(2, "c.ron:14:30: `Upp`");
    assert_eq!(outcome.json().len(), 3);
}

#[test]
fn run_names_what_it_refuses() {
    let folder = Folder::with("a.ron", CORNER);
    folder.write("missing.moves", "wait\np2: wait, up");
    folder.run("run a.ron missing.moves").assert_fails(1, "step 3: the level has no player 2");
    folder.write("typo.moves", "up\n  rigth");
    folder
        .run("run a.ron typo.moves")
        .assert_fails(2, "typo.moves:2:3: unknown word `rigth`; did you mean `right`?");
    folder.write("b.ron", &CORNER.replace("(1, 3)", "(2, 2)"));
    folder.run("run b.ron missing.moves").assert_fails(1, "Spawn 1 is in a wall at (2, 2)");
    folder.run("run a.ron").assert_fails(2, "give a moves file");
}

/// They also pin `Random`, `Safest` and the checksum, which must never change.
#[test]
fn frozen_replays_verify_and_changed_ones_do_not() {
    let folder = Folder::new();
    for replay in [
        include_str!("../frozen/exorcism-v1.replay"),
        include_str!("../frozen/exorcism-v1-safest.replay"),
    ] {
        folder.write("a.replay", replay);
        assert_eq!(folder.run("run a.replay").json()[0]["round"], 4);
        assert_eq!(folder.run("check a.replay").status, 0);
        folder.write("a.replay", &replay.replace("p1: ", "p1: wait, "));
        assert_eq!(folder.run("run a.replay").status, 1);
        folder.write("a.replay", &replay.replace("rules: 1", "rules: 2"));
        folder.run("run a.replay").assert_fails(2, "version 2 of the rules");
    }
}

#[test]
fn an_oversized_file_is_refused_by_its_limit() {
    let folder = Folder::new();
    fs::File::create(folder.path().join("big.ron")).unwrap().set_len((64 << 20) + 1).unwrap();
    folder
        .run("check big.ron")
        .assert_fails(2, "big.ron: cannot be read: it is past the limit of 64 MiB");
}

#[cfg(all(feature = "editor", target_os = "linux"))]
#[test]
fn without_a_display_the_editor_says_so() {
    let folder = Folder::new();
    folder.run("").assert_fails(2, "no display");
    folder.run("chek").assert_fails(2, "did you mean `check`?");
}

#[test]
fn every_command_has_examples_in_its_help_and_they_run() {
    let folder = Folder::new();
    let examples = |help: &str| -> Vec<String> {
        let lines =
            help.lines().filter_map(|line| line.strip_prefix("  ghostwright ")?.split(" #").next());
        lines.map(|words| words.trim().to_owned()).collect()
    };
    let overview = examples(&folder.run("--help").out);
    let names: Vec<_> = overview
        .iter()
        .filter_map(|words| words.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert_eq!(names.len(), 14);
    let all = names.iter().flat_map(|name| examples(&folder.run(&format!("{name} --help")).out));
    // The replay must be made before it is run, and `play` needs a display.
    let (last, first): (Vec<_>, Vec<_>) = all
        .filter(|words| !words.starts_with("play"))
        .partition(|words| words.starts_with("run a."));
    for words in first.into_iter().chain(last) {
        let (plain, quoted) = words.split_once('"').unwrap_or((&words, ""));
        let output = folder.command(plain).args(quoted.strip_suffix('"')).output().unwrap();
        assert!(output.status.success(), "{words}: {output:?}");
    }
}

#[test]
fn it_gives_its_version() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("--version").out.trim(),
        concat!("ghostwright ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn it_gives_completions_for_each_shell() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = folder.run(&format!("completions {shell}")).out;
        for word in ["autoplay", "downforce"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn difficulty_names_the_games_that_it_is_for() {
    let folder = Folder::new();
    folder.run("new chess a.ron");
    folder.run("difficulty a.ron").assert_fails(
        2,
        "is for levels of exorcism, blocks, starfall, grand-prix, quarantine and contagion, and \
         this is one of chess",
    );
}

#[test]
fn a_reader_that_stops_early_does_not_turn_a_failed_check_into_a_pass() {
    let folder = Folder::new();
    for nth in 0..900 {
        folder.write(&format!("many/{nth}.ron"), &CORNER.replace("(1, 3)", "(0, 0)"));
    }
    let mut child =
        folder.command("check many --json").stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_flag_a_name_or_a_word_that_does_not_fit_is_refused_with_its_cause() {
    let folder = Folder::with("a.ron", CORNER);
    folder.run("new grand-prix t.ron");
    for (words, cause) in [
        ("solve a.ron --tyres hard", "are for grand-prix"),
        ("autoplay a.ron --downforce low", "are for grand-prix"),
        ("solve t.ron --after tyres:hard", "takes no --after"),
        ("new exorcism a.svg", "not a level's"),
        ("generate a.replay", "not a level's"),
        ("run a.ron rigth", "no such file, and as moves: unknown word `rigth`"),
    ] {
        folder.run(words).assert_fails(2, cause);
    }
}

#[test]
fn help_and_completions_list_the_games() {
    let folder = Folder::new();
    for words in ["play --help", "new --help", "completions bash"] {
        assert!(folder.run(words).out.contains("four-in-a-row"), "{words}");
    }
}

#[test]
fn every_game_ships_several_levels_but_the_one_with_a_single_city() {
    for game in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap() {
        let game = game.unwrap().path();
        let expected = if game.ends_with("contagion") { 1..=1 } else { 3..=99 };
        let count = fs::read_dir(&game).unwrap().count();
        assert!(expected.contains(&count), "{} has {count}", game.display());
    }
}
