use std::fs;

use egui::Modifiers;

use super::QuarantineUi;
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    games::quarantine::rules::{Character, Role, Thing},
    grid::Cell,
    ui::audio::Sound,
};

const HALL: &str = r#"game: "quarantine", quota: 1, room: [".......", ".......", "......."],
    things: [(0, 1, Start), (1, 1, Extinguisher), (3, 1, Survivor(Sound, "It hums.")), (6, 1, Exit)]"#;

#[test]
fn a_floor_leads_to_the_next_and_progress_outlives_the_program() {
    let mut app = Driver::with_fields(&format!(
        "{HALL}, briefing: \"Take the keys.\", next: \"First floor\""
    ));
    app.keys("F5 Down Right Down Right Down Enter");
    app.assert_shows("Take the keys.");
    app.keys("Enter");
    app.wait(1.1);
    app.lean("W", 0.2);
    app.lean("Right", 0.7);
    let officers = &app.line::<QuarantineUi>().state().officers;
    assert!(
        (officers[0].character, officers[1].character) == (Character::Marta, Character::Lucia)
            && officers[1].at.y < officers[0].at.y
            && officers[1].at.x < 1.0
    );
    app.assert_shows("Sound teacher: It hums.");
    app.lean("Right", 1.0);
    app.lean("D", 1.2);
    app.assert_shows("a bonus of 500 points, which makes 700 in all");
    app.click("On to First floor");
    assert!(
        app.harness.state().tab().level_name() == "First floor"
            && app.shows("So far: 700 points, 1 clue and 30 spare rounds")
    );

    let mut app = app.restarted();
    app.insert("Quarantine Mission");
    app.click("Play");
    app.assert_shows("First floor go on here");
    app.keys("Enter Enter Escape");
    app.wait(1.2);
    assert_eq!(app.line::<QuarantineUi>().state().officers[0].rounds, 90);
    app.keys("C");
    app.assert_shows("Sound teacher: It hums.");
}

#[test]
fn a_campaign_goes_on_to_a_file_beside_it_or_says_that_there_is_none() {
    let mut app = Driver::with_fields(&format!("{HALL}, next: \"cellar\""));
    for is_there in [false, true] {
        app.keys(if is_there { "Enter F4 Enter" } else { "F5 Enter" });
        app.wait(1.1);
        app.lean("Right", 1.6);
        if is_there {
            fs::write(
                app.path("cellar.ron"),
                format!("(version: 1, name: \"The cellar\", {HALL})"),
            )
            .unwrap();
        }
        app.click("On to cellar");
        app.assert_shows(if is_there {
            "So far: 700 points"
        } else {
            "no built-in level and no file"
        });
    }
}

#[test]
fn walls_are_painted_and_things_placed_moved_and_inspected_with_live_problems() {
    let mut app = Driver::with_fields(HALL);
    let layout = |app: &Driver| app.session::<QuarantineUi>().history.level().layout.clone();
    let middle = app.rect("Room").center();
    let at = |x: f32, y: f32| middle + egui::vec2(x - 3.0, y - 1.0) * 64.0;
    app.gesture(&[at(2.0, 0.0), at(2.0, 2.0)], LEFT, Modifiers::NONE);
    assert!(
        app.shows("Sound teacher at (3, 1) cannot be reached")
            && app.shows("1 must be rescued, but only 0")
    );
    app.click("Door");
    app.gesture(&[at(2.0, 1.0)], LEFT, Modifiers::NONE);
    app.assert_shows("Ready to play");
    app.gesture(&[at(3.0, 1.0), at(4.0, 0.0)], LEFT, Modifiers::NONE);
    app.click("Who");
    app.click("History teacher");
    assert_eq!(
        layout(&app).get(Cell::new(4, 0)),
        Some(&Thing::Survivor(Role::History, "It hums.".into()))
    );
    app.gesture(&[at(1.0, 1.0)], RIGHT, Modifiers::NONE);
    app.assert_shows("No extinguisher can be reached");
    app.keys("Ctrl+Z X");
    assert_eq!(
        [1, 4].map(|x| layout(&app).get(Cell::new(6 - x, 1)).cloned()),
        [Some(Thing::Extinguisher), None]
    );
}

#[test]
fn each_campaign_keeps_its_own_progress_until_its_next_floor_is_played() {
    let mut app = Driver::with_fields(&format!("{HALL}, next: \"First floor\""));
    let win = |app: &mut Driver| {
        app.keys("F5 Enter");
        app.wait(1.1);
        app.lean("Right", 1.6);
        app.click("See the scores");
    };
    win(&mut app);
    app.assert_shows("On to First floor");
    fs::write(app.path("a.ron"), format!("(version: 1, name: \"Alpha\", {HALL}, next: \"b.ron\")"))
        .unwrap();
    app.drop_file("a.ron");
    app.assert_shows("no file beside this one, has that name");
    fs::write(app.path("b.ron"), format!("(version: 1, name: \"Beta\", {HALL})")).unwrap();
    win(&mut app);

    let mut app = app.restarted();
    app.drop_file("b.ron");
    app.keys("F5");
    app.assert_shows("So far: 700 points");
    app.keys("Enter");
    app.wait(1.1);
    app.lean("Right", 1.6);
    app.assert_shows("Mission complete");
    app.click("See the scores");
    app.insert("Quarantine Mission");
    app.click("Play");
    app.assert_shows("First floor go on here");
}

#[test]
fn a_next_floor_that_is_open_is_played_in_its_own_tab_with_its_edits() {
    let mut app = Driver::with_fields(&format!("{HALL}, next: \"b.ron\""));
    fs::write(app.path("b.ron"), format!("(version: 1, name: \"Beta\", {HALL})")).unwrap();
    app.drop_file("b.ron");
    app.keys("X Ctrl+PageUp F5 Enter");
    app.wait(1.1);
    app.lean("Right", 1.6);
    app.click("On to b.ron");
    assert!(app.shows("So far: 700 points") && app.harness.state().tab().is_modified());
    assert_eq!(app.line::<QuarantineUi>().state().officers[0].at.x, 6.5);
}

#[test]
fn a_shot_a_rescue_and_a_win_are_heard() {
    let mut app = Driver::with_fields(HALL);
    let heard = app.listen();
    app.keys("F5 Enter");
    app.wait(1.1);
    app.lean("Space", 0.1);
    app.lean("Right", 2.0);
    let heard: Vec<_> = heard.try_iter().collect();
    assert!([Sound::Shot, Sound::Chime, Sound::Fanfare].iter().all(|sound| heard.contains(sound)));
}
