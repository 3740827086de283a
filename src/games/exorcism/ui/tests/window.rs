//! Tabs, settings, the palette and the other parts of the window.

use std::fs;

use egui::Theme;

use crate::{
    app::{
        catalogue::listings,
        tests::driver::{Driver, LEFT},
    },
    games::exorcism::rules::Placement,
};

#[test]
fn tabs_theme_scale_and_keys_survive_a_restart() {
    let mut app = Driver::with_script("");
    app.keys("Ctrl+L");
    app.click("Open Twin chapels");
    app.click("Tab level.ron");
    app.command("light theme");
    app.click("Dismiss the guide");
    app.keys("F1");
    app.click("Filter");
    app.type_text("eraser");
    app.click("Rebind Eraser");
    app.keys("X");
    app.assert_shows("X no longer runs “Flip left to right”");
    app.keys("Escape Ctrl+Minus");

    let mut app = app.restarted();
    app.assert_shows("Tab Twin chapels");
    assert_eq!(app.level().name(), "Small");
    assert!(!app.shows("Dismiss the guide"));
    assert_eq!((app.harness.ctx.theme(), app.harness.ctx.zoom_factor()), (Theme::Light, 0.9));
    app.keys("X");
    app.assert_shows("Drag to clear walls");
    assert_eq!(app.history().step_count(), 0);
    app.keys("Ctrl+0 Ctrl+W");
    app.click("File");
    app.click_containing("Open recent");
    app.click("level.ron");
    assert_eq!(app.level().name(), "Small");
}

#[test]
fn damaged_settings_are_set_aside() {
    let app = Driver::with_script("");
    fs::write(app.path("home/settings.ron"), "(scale: ").unwrap();
    let app = app.restarted();
    app.assert_shows("The settings were reset");
    assert_eq!(fs::read_to_string(app.path("home/settings.damaged")).unwrap(), "(scale: ");
}

#[test]
fn frozen_settings_bring_back_their_tabs_and_keys() {
    let app = Driver::with_script("");
    fs::write(
        app.path("home/settings.ron"),
        include_str!("../../../../../tests/frozen/settings-v1.ron"),
    )
    .unwrap();
    let mut app = app.restarted();
    app.assert_shows("A tab was not reopened: room.ron");
    app.keys("N");
    assert_eq!(app.level().name(), "Catacombs");
    app.assert_shows("Drag to clear walls");
}

#[test]
fn the_history_names_its_steps_and_jumps_to_them() {
    let mut app = Driver::with_script("");
    app.drag(&[(4, 4)]);
    app.click("More properties");
    app.click("Placement");
    app.click("Safest");
    app.click("Players");
    app.click("3 players");
    app.click("History");
    app.click_containing("Pencil: paint walls");
    assert_eq!((app.walls(), app.level().placement), (vec![(4, 4)], Placement::InOrder));
    app.click_containing("Change the players");
    assert_eq!((app.level().placement, app.level().players.get()), (Placement::Safest, 3));
}

#[test]
fn problems_that_are_pushed_out_of_the_panel_are_counted_and_a_click_away() {
    let mut app = Driver::start();
    app.click("More properties");
    app.wait(1.0);
    assert!(!app.shows("problem below"));
    // These wall in the corner at (1, 1).
    app.drag(&[(2, 1)]);
    app.drag(&[(1, 2)]);
    let is_in_view =
        |app: &Driver| app.harness.ctx.content_rect().contains_rect(app.rect("Problems"));
    assert!(!is_in_view(&app));

    app.click("Author");
    assert!(!app.shows("problem below"), "it would be in the way of typing");
    app.keys("Escape");

    app.click_containing("1 problem below");
    app.wait(1.0);
    assert!(is_in_view(&app));
    assert!(!app.shows("problem below"));
}

#[test]
fn a_key_that_comes_up_under_another_name_works_again() {
    let mut app = Driver::with_script("");
    let event = |key, pressed| egui::Event::Key {
        key,
        physical_key: Some(egui::Key::Equals),
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    };
    for _ in 0..2 {
        app.frame([event(egui::Key::Plus, true), event(egui::Key::Equals, false)]);
    }
    assert_eq!(app.harness.state().context.settings.scale, 1.25);
}

#[test]
fn a_click_that_closes_a_menu_paints_nothing() {
    let mut app = Driver::with_script("");
    app.click("Help");
    app.keys("X");
    app.drag(&[(7, 5)]);
    assert_eq!(app.history().step_count(), 0);
}

#[test]
fn the_guide_follows_the_work_and_stays_off_the_room() {
    let mut app = Driver::with_script("");
    assert!(!app.rect("Dismiss the guide").intersects(app.rect("Room")));
    app.drag(&[(7, 4)]);
    app.assert_shows("Type the ghost's moves");
    app.keys("Alt+W");
    app.assert_shows("Press F5 to hunt your ghost");
    app.keys("F5 Right Up Space");
    app.assert_shows("That is the whole loop");
}

#[test]
fn an_idle_window_requests_no_repaints() {
    // Work on another thread would ask for a frame whenever it happened to end.
    let mut app = Driver::holding_work(|| Driver::with_script("right, fire"));
    app.finish_held_work();
    app.assert_shows("can be won");
    for keys in ["B", "Ctrl+E", "F5 Right Space", "Escape Ctrl+K"] {
        app.keys(keys);
        app.finish_held_work();
        for _ in 0..5 {
            app.wait(0.05);
            let delay = app.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
            assert_eq!(
                delay,
                std::time::Duration::MAX,
                "after {keys}: {:?}",
                app.harness.ctx.repaint_causes()
            );
        }
    }
}

#[test]
fn the_palette_makes_a_level_of_any_game() {
    let mut app = Driver::start();
    for game in listings().iter().map(|listing| listing.info).skip(1) {
        app.command(&format!("new {}", game.title));
        assert_eq!(app.harness.state().tab().info().id, game.id);
        app.assert_shows(&format!("Tab Untitled {}", game.title));
    }
}

#[test]
fn a_click_outside_closes_the_palette_and_does_nothing_else() {
    let mut app = Driver::start();
    app.keys("Ctrl+K");
    app.assert_shows("Commands");
    app.gesture(&[egui::pos2(70.0, 500.0)], LEFT, egui::Modifiers::NONE);
    assert!(!app.shows("Commands"));
    assert!(app.harness.state().tab().is_untouched());
}
