//! The ways in which attempts and replays arrive, and the files that are refused.

use std::{fs, sync::Arc};

use super::{ANA, BEN, WIN, attic, belfry, beside_files, editing, studying};
use crate::{
    app::{file_picker::Answer, tests::driver::Driver},
    formats::attempts::Attempts,
    games::exorcism::rules::Level,
};

/// Drops `bad.attempts` and Ben's file on Attic, and checks that only the first is refused, and why.
#[track_caller]
fn assert_refused(content: impl AsRef<[u8]>, cause: &str) {
    let mut app = editing(&attic(), "a.ron");
    fs::write(app.path("bad.attempts"), content).unwrap();
    app.drop_files(&["bad.attempts", "ben.attempts"]);
    let alert = &app.harness.state().context.messages.alert.as_ref().unwrap().body;
    assert!(alert.text().starts_with("bad.attempts:"), "{alert}");
    assert!(alert.contains(cause), "{alert}");
    app.click("OK");
    app.await_text("3 (0 won, 2 given up)");
}

/// Opens Attic in the editor, beside `game.replay`, which is a playtest of some level by some keys.
fn beside_replay(level: &Level, keys: &str) -> Driver {
    let mut player = Driver::with_level(level, 1.0);
    player.keys(&format!("F5 {keys}"));
    let app = editing(&attic(), "a.ron");
    fs::write(app.path("game.replay"), player.harness.state().tab().replay_text().unwrap())
        .unwrap();
    app
}

/// Drops two texts on Attic, as files of one name in the folders `one` and `two`.
fn drop_namesakes(texts: [&str; 2]) -> Driver {
    let mut app = editing(&attic(), "a.ron");
    for (folder, text) in ["one", "two"].into_iter().zip(texts) {
        fs::create_dir(app.path(folder)).unwrap();
        fs::write(app.path(folder).join("night.attempts"), text).unwrap();
    }
    app.drop_files(&["one/night.attempts", "two/night.attempts"]);
    app
}

#[test]
fn players_whose_files_have_one_name_are_numbered() {
    let mut app = drop_namesakes([&ANA, &BEN]);
    app.await_text("night #1");
    app.assert_shows("night (2) #1");
}

#[test]
fn refused_files_of_one_name_go_by_their_paths() {
    let app = drop_namesakes(["", ""]);
    let alert = &app.harness.state().context.messages.alert.as_ref().unwrap().body;
    for folder in ["one", "two"] {
        let path = app.path(folder).join("night.attempts");
        assert!(
            alert.text().replace('\\', "/").contains(&path.to_string_lossy().replace('\\', "/")),
            "{alert}"
        );
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    assert_refused(&ANA[..ANA.len() / 2], "the file ends");
}

#[test]
fn a_file_with_a_changed_move_is_refused() {
    assert_refused(ANA.replacen("right, up", "right, down", 1), "attempt 2: the replay's checksum");
}

#[test]
fn a_death_that_is_passed_off_as_a_win_is_refused() {
    assert_refused(ANA.replacen("Lost", "Won", 1), "attempt 1: it does not end as its file says");
}

#[test]
fn more_inputs_than_steps_are_refused_without_being_played() {
    assert_refused(ANA.replacen("up 2", "wait 9000000", 1), "not as many as its steps");
}

#[test]
fn an_oversized_file_is_refused() {
    assert_refused(vec![b' '; 3 * Attempts::MAX_BYTES], "past the limit of 4 MiB");
}

#[test]
fn a_newer_file_is_refused() {
    assert_refused(ANA.replacen("version: 1", "version: 2", 1), "a newer Ghostwright wrote it");
}

#[test]
fn a_file_with_a_newer_level_is_refused() {
    assert_refused(ANA.replacen("version: 2", "version: 9", 1), "a newer Ghostwright wrote it");
}

#[test]
fn another_kind_of_file_is_refused() {
    assert_refused(attic().to_ron(), "not a file of attempts");
}

#[test]
fn a_file_with_no_attempts_is_refused() {
    assert_refused(Attempts::default().to_ron(), "it has no attempts");
}

#[test]
fn attempts_on_other_levels_are_refused_with_the_name_of_one() {
    let mut app = editing(&attic(), "b.ron");
    app.drop_file("ben.attempts");
    app.assert_shows("ben.attempts: its attempts are on “Attic”");
}

#[test]
fn a_file_in_utf_16_with_windows_line_ends_and_a_capital_extension_loads() {
    let mut app = editing(&attic(), "a.ron");
    let text = format!("\u{feff}{}", ANA.replace('\n', "\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(app.path("MAIL.ATTEMPTS"), bytes).unwrap();
    app.drop_file("MAIL.ATTEMPTS");
    app.await_text("2 (1 won, 0 given up)");
    assert!(!app.shows("earlier version"));
}

#[test]
fn a_copy_of_a_file_counts_once() {
    let mut app = studying(&attic(), "a.ron");
    fs::write(app.path("ana (1).attempts"), &*ANA).unwrap();
    app.drop_file("ana (1).attempts");
    app.assert_shows("Loaded 0 attempts, and passed over 3 repeats");
    app.assert_shows("2 (1 won, 1 gave up)");
}

#[test]
fn the_files_are_read_in_the_background() {
    let mut app = editing(&attic(), "a.ron");
    app.hold_work();
    app.drop_files(&["ana.attempts", "ben.attempts"]);
    app.do_held_work();
    app.await_text("Opening 2 files");
    app.release_work();
    app.await_text("Real players");
}

#[test]
fn a_replay_of_the_room_is_an_attempt() {
    let mut app = beside_replay(&attic(), &format!("Period {WIN}"));
    app.drop_files(&["game.replay", "ana.attempts"]);
    app.await_text("best 3, median 3.5, par 3");
    assert_eq!(app.tab_names(), ["a.ron"]);
}

#[test]
fn a_replay_of_another_level_opens_in_its_own_tab() {
    let mut app = beside_replay(&belfry(), WIN);
    app.drop_file("game.replay");
    assert_eq!(app.tab_names(), ["a.ron", "game.replay"]);
    assert!(!app.shows("Attempts"));
}

#[test]
fn a_replay_of_the_room_that_is_opened_and_not_dropped_has_its_own_tab() {
    let mut app = beside_replay(&attic(), WIN);
    app.pick_file("Ctrl+O", "game.replay");
    assert_eq!(app.tab_names(), ["a.ron", "game.replay"]);
}

#[test]
fn a_changed_replay_of_the_room_is_refused_by_name() {
    let mut app = beside_replay(&attic(), WIN);
    let text = fs::read_to_string(app.path("game.replay")).unwrap();
    fs::write(app.path("game.replay"), text.replacen("right, up", "right, down", 1)).unwrap();
    app.drop_file("game.replay");
    app.assert_shows("game.replay: the replay's checksum does not match");
}

#[test]
fn the_command_asks_for_several_files_at_once() {
    let mut app = editing(&attic(), "a.ron");
    let paths = vec![app.path("ana.attempts"), app.path("ben.attempts")];
    app.keys("Ctrl+K");
    app.type_text("Load players");
    app.pick("Enter", Some(Answer::PickedSeveral(paths)));
    app.await_text("2 (1 won, 1 gave up)");
}

#[test]
fn the_menus_command_takes_a_typed_path() {
    let mut app = editing(&attic(), "a.ron");
    app.open_menu("Play");
    app.click("Load players' attempts…");
    app.await_text("ben.attempts");
    app.answer("ben.attempts");
    app.await_text("ben #1");
}

#[test]
fn opening_attempts_by_themselves_shows_the_first_level_as_it_was_played() {
    let mut app = beside_files(&attic());
    app.pick_file("Ctrl+O", "ana.attempts");
    app.await_text("ana #2");
    assert_eq!(app.level(), &attic());
    app.assert_shows("the first of 2 levels");
}

#[test]
fn attempts_that_follow_a_pack_on_the_command_line_show_on_it() {
    let files = beside_files(&attic());
    let paths = ["night.pack", "ana.attempts", "ben.attempts"].map(|name| files.path(name));
    let folder = Arc::clone(&files.folder);
    drop(files);
    let mut app = Driver::launch(folder, &paths, 1.0);
    app.await_text("Attic: 2 reached it");
    assert_eq!(app.tab_names(), ["night.pack"]);
}
