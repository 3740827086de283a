//! Opening, saving and closing.

use std::fs;

use egui::{ViewportCommand, ViewportEvent, ViewportId};

use super::driver::small_level;
use crate::{
    app::{file_picker::Answer, tests::driver::Driver},
    games::exorcism::rules::Level,
};

/// Returns the level in one of the test's files.
fn saved(app: &Driver, name: &str) -> Level {
    Level::from_ron(&fs::read_to_string(app.path(name)).unwrap()).unwrap()
}

/// Returns the title that the window was given last.
fn title(app: &Driver) -> Option<&str> {
    app.window_commands.iter().rev().find_map(|command| match command {
        ViewportCommand::Title(title) => Some(title.as_str()),
        _ => None,
    })
}

#[test]
fn the_title_has_a_dot_until_the_level_is_as_saved() {
    let mut app = Driver::with_script("");
    app.drag(&[(4, 4)]);
    assert_eq!(title(&app), Some("level.ron • — Ghostwright"));
    app.keys("Ctrl+Z");
    assert_eq!(title(&app), Some("level.ron — Ghostwright"));
}

#[test]
fn without_a_system_dialog_a_path_is_typed_and_replacing_asks() {
    let mut app = Driver::with_script("");
    fs::write(app.path("other.ron"), "precious").unwrap();
    app.pick("Ctrl+Shift+S", Some(Answer::Cancelled));
    assert!(!app.shows("Save the level"));
    app.pick("Ctrl+Shift+S", None);
    app.type_text("other");
    app.keys("Enter");
    app.assert_shows("other.ron already exists");
    assert_eq!(fs::read_to_string(app.path("other.ron")).unwrap(), "precious");
    app.click("Replace");
    assert_eq!(saved(&app, "other.ron"), small_level(""));
}

#[test]
fn a_bad_file_says_where_and_leaves_the_open_level() {
    let mut app = Driver::with_script("");
    app.drag(&[(4, 4)]);
    fs::write(app.path("bad.ron"), small_level("").to_ron().replace("players: 1", "players: 12"))
        .unwrap();
    app.pick_file("Ctrl+O", "bad.ron");
    app.assert_shows("bad.ron:15:14: “players” is 12");
    app.keys("X Ctrl+Z Ctrl+N");
    app.drag(&[(1, 1)]);
    app.keys("Escape");
    assert_eq!(
        (app.walls(), app.history().step_count()),
        (vec![(4, 4)], 1),
        "nothing works under a dialog"
    );
}

#[test]
fn a_failed_save_keeps_the_work_and_cancels_the_quit() {
    let mut app = Driver::start();
    app.drag(&[(1, 1)]);
    app.keys("Ctrl+Q");
    app.pick_file("Enter", "missing/a.ron");
    app.assert_shows("a.ron: cannot be written");
    assert!(app.history().is_modified());
    assert!(!app.window_commands.contains(&ViewportCommand::Close));
}

#[test]
fn closing_a_minimised_window_asks_about_every_unsaved_tab() {
    let mut app = Driver::with_script("");
    app.drag(&[(4, 4)]);
    app.keys("Ctrl+N");
    app.drag(&[(5, 5)]);

    // A minimised window runs only `logic`.
    let mut input = app.harness.input().clone();
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    let ctx = app.harness.ctx.clone();
    let output = ctx.run_logic(&input, |ctx| {
        eframe::App::logic(app.harness.state_mut(), ctx, &mut eframe::Frame::_new_kittest());
    });
    assert!(
        output
            .viewport_commands
            .values()
            .flatten()
            .any(|command| *command == ViewportCommand::CancelClose)
    );

    app.frames(3);
    app.assert_shows("level.ron has changes");
    app.click("Save");
    app.assert_shows("Untitled has changes");
    assert_ne!(saved(&app, "level.ron"), small_level(""));
    assert!(!app.window_commands.contains(&ViewportCommand::Close));
    app.click("Don't save");
    assert!(app.window_commands.contains(&ViewportCommand::Close));
}

#[test]
fn a_save_over_another_program_s_change_asks_first() {
    let mut app = Driver::with_script("");
    app.keys("X Ctrl+S");
    fs::write(app.path("level.ron"), small_level("fire").to_ron()).unwrap();
    app.keys("Y Ctrl+S");
    app.assert_shows("Another program has changed the file");
    assert_eq!(saved(&app, "level.ron"), small_level("fire"));
}

#[test]
fn a_save_that_would_drop_a_comment_asks_first() {
    let mut app = Driver::start();
    let text = format!("// mine\n{}", small_level("").to_ron());
    fs::write(app.path("a.ron"), &text).unwrap();
    app.pick_file("Ctrl+O", "a.ron");
    app.keys("Ctrl+S");
    app.assert_shows("Saving would drop");
    assert_eq!(fs::read_to_string(app.path("a.ron")).unwrap(), text);
    app.click("Save without them");
    assert_eq!(fs::read_to_string(app.path("a.ron")).unwrap(), small_level("").to_ron());
}
