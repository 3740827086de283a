//! The window among the system's parts: its screen, its file dialogs and the keys of macOS.

use egui::{Event, Key, Modifiers, Vec2, ViewportCommand, ViewportId, vec2};

use super::driver::Driver;
use crate::{app::file_picker::Answer, ui::context::Page};

/// Puts the window on a screen, and returns the changes that it asks for. All sizes are in the
/// system's points.
fn move_to_screen(app: &mut Driver, size: Vec2) -> Vec<ViewportCommand> {
    let mut commands = Vec::new();
    for _ in 0..5 {
        let measured = size / app.harness.ctx.zoom_factor();
        let viewport = app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.monitor_size = Some(measured);
        app.window_commands.clear();
        app.frames(1);
        let in_points = |size: Vec2| (size * app.harness.ctx.zoom_factor()).round();
        commands.extend(app.window_commands.iter().map(|command| match *command {
            ViewportCommand::InnerSize(size) => ViewportCommand::InnerSize(in_points(size)),
            ViewportCommand::MinInnerSize(size) => ViewportCommand::MinInnerSize(in_points(size)),
            _ => command.clone(),
        }));
    }
    commands
}

/// A screen of 1366 × 768 pixels at scale 2.
const TINY_SCREEN: Vec2 = vec2(683.0, 384.0);

#[test]
fn a_window_that_learns_late_of_a_small_screen_shrinks_to_it() {
    let expected = [
        ViewportCommand::MinInnerSize(vec2(720.0, 480.0)),
        ViewportCommand::InnerSize(vec2(1384.0, 780.0)),
        ViewportCommand::Maximized(true),
    ];
    assert_eq!(move_to_screen(&mut Driver::start(), vec2(1400.0, 860.0)), expected);
}

#[test]
fn a_window_that_is_moved_to_a_tiny_screen_can_be_made_to_fit() {
    let mut app = Driver::start();
    let usual = move_to_screen(&mut app, vec2(1920.0, 1080.0));
    assert_eq!(usual, [ViewportCommand::MinInnerSize(vec2(720.0, 480.0))]);
    let tiny = move_to_screen(&mut app, TINY_SCREEN);
    assert_eq!(tiny, [ViewportCommand::MinInnerSize(vec2(667.0, 304.0))]);
}

#[test]
fn the_interface_shrinks_only_while_the_screen_is_tiny() {
    let mut app = Driver::start();
    move_to_screen(&mut app, TINY_SCREEN);
    assert_eq!(app.harness.ctx.zoom_factor(), 304.0 / 480.0);
    move_to_screen(&mut app, vec2(1366.0, 768.0));
    assert_eq!(app.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_remembered_size_of_the_interface_does_not_enlarge_the_window() {
    let mut app = Driver::start();
    app.harness.state_mut().context.settings.scale = 2.0;
    app.frames(1);
    let expected = [
        ViewportCommand::MinInnerSize(vec2(667.0, 304.0)),
        ViewportCommand::InnerSize(vec2(667.0, 304.0)),
        ViewportCommand::Maximized(true),
    ];
    assert_eq!(move_to_screen(&mut app.restarted(), TINY_SCREEN), expected);
}

#[test]
fn after_a_dialog_that_fails_like_cancel_a_new_level_is_saved_through_the_path_box() {
    let mut app = Driver::start();
    app.keys("Ctrl+N");
    app.pick("Ctrl+S", Some(Answer::Cancelled));
    app.assert_shows("turn on File > Type file paths");
    app.click("File");
    app.click("Type file paths");
    app.pick("Ctrl+S", Some(Answer::Cancelled));
    app.assert_shows("Save the level");
    let path = app.path("new.ron");
    app.answer(path.to_str().unwrap());
    assert!(path.exists());
}

#[test]
fn the_choice_of_the_path_box_is_remembered() {
    let mut app = Driver::start();
    app.command("Type file paths");
    let mut app = app.restarted();
    app.pick("Ctrl+O", Some(Answer::Cancelled));
    app.assert_shows("Open a level, a pack, a map or a replay");
}

#[test]
fn the_file_menu_fits_the_smallest_window() {
    let mut app = Driver::start();
    app.harness.set_size(vec2(720.0, 480.0));
    app.frames(3);
    app.click("File");
    let bottom = app.rect("Quit").bottom();
    assert!(bottom <= 480.0, "the menu ends at {bottom}");
}

/// Presses a key with Cmd, as macOS sends it.
fn press_with_cmd(app: &mut Driver, key: Key) {
    let modifiers = Modifiers::MAC_CMD | Modifiers::COMMAND;
    app.frame([Event::Key {
        key,
        physical_key: Some(key),
        pressed: true,
        repeat: false,
        modifiers,
    }]);
    app.frames(2);
}

#[test]
fn cmd_q_asks_about_unsaved_work() {
    let mut app = Driver::start();
    app.keys("X");
    press_with_cmd(&mut app, Key::Q);
    app.assert_shows("Save your changes?");
    assert!(!app.window_commands.contains(&ViewportCommand::Close));
}

#[test]
fn cmd_h_shows_the_undo_history() {
    let mut app = Driver::start();
    press_with_cmd(&mut app, Key::H);
    assert!(app.harness.state().context.workspace.page == Page::History);
}
