//! Tests that what the first release stored still leads to the same floors. It counted them from
//! the ground floor, so its "First floor" is the second.

use std::fs;

use super::campaign::{list_floors, open_hall_before, play_hall, write_hall};
use crate::app::tests::driver::Driver;

const RELEASED_SETTINGS: &str = include_str!("../../../../../tests/frozen/settings-v1-games.ron");
/// Each floor's name in the first release, and now.
const NAMES: [(&str, &str); 4] = [
    ("Ground floor", "The first floor"),
    ("First floor", "The second floor"),
    ("Second floor", "The third floor"),
    ("The roof", "The roof"),
];
const CARRIED: &str = "So far: 700 points, 1 clue and 30 spare rounds";

/// Starts the program again, with a file in its home folder.
fn restarted_with(app: Driver, file: &str, text: &str) -> Driver {
    let path = app.path("home").join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    app.restarted()
}

/// Starts the program again with the released settings, whose campaign has reached a floor.
fn with_released_campaign(app: Driver, floor: &str) -> Driver {
    let settings = RELEASED_SETTINGS.replace("\"First floor\"", &ron::to_string(floor).unwrap());
    restarted_with(app, "settings.ron", &settings)
}

/// Opens the title screen of the built-in pack.
fn open_pack(app: &mut Driver) {
    list_floors(app);
    app.click("Quarantine Mission pack");
}

#[test]
fn a_released_campaign_continues_on_the_same_floor_with_what_it_carried() {
    for (former, present) in &NAMES[1..] {
        let mut app = with_released_campaign(Driver::start(), former);
        open_pack(&mut app);
        app.click(&format!("Continue {present}"));
        assert_eq!(app.level_in_play(), *present);
        app.assert_shows(CARRIED);
    }
}

#[test]
fn a_released_campaign_keeps_its_notebook() {
    let mut app = restarted_with(Driver::start(), "settings.ron", RELEASED_SETTINGS);
    open_pack(&mut app);
    app.click("Continue The second floor");
    app.keys("Enter Escape");
    app.wait(1.2);
    app.keys("C");
    app.assert_shows("Sound teacher: It hums.");
}

#[test]
fn a_released_campaign_has_the_earlier_floors_unlocked_and_the_later_ones_not() {
    let mut app = with_released_campaign(Driver::start(), "Second floor");
    open_pack(&mut app);
    app.click_containing("Levels");
    let is_locked = |(_, name): (&str, &str)| app.shows(&format!("{name}: locked"));
    assert_eq!(NAMES.map(is_locked), [false, false, false, true]);
}

#[test]
fn a_campaign_that_the_release_stored_for_a_file_continues_in_its_playtest() {
    let app = Driver::start();
    write_hall(&app, "b.ron", "Beta", "");
    let path = dunce::canonicalize(app.path("b.ron")).unwrap().display().to_string();
    let mut app = with_released_campaign(app, &path);
    app.drop_file("b.ron");
    app.keys("F5");
    app.assert_shows(CARRIED);
}

#[test]
fn stored_progress_continues_on_the_same_floor() {
    let stored = include_str!("../../../../../tests/frozen/progress-v1.ron");
    let mut app = restarted_with(Driver::start(), "progress/guest.ron", stored);
    open_pack(&mut app);
    app.click("Continue The second floor");
    app.assert_shows(CARRIED);
}

#[test]
fn a_floor_that_names_a_released_one_leads_to_the_same_place() {
    for (former, present) in NAMES {
        let mut app = open_hall_before(former);
        play_hall(&mut app);
        app.click(&format!("On to {former}"));
        assert_eq!(app.level_in_play(), present);
        app.assert_shows(CARRIED);
    }
}

#[test]
fn a_win_that_leads_to_a_released_name_is_kept_for_the_same_floor() {
    let mut app = open_hall_before("First floor");
    play_hall(&mut app);
    let mut app = app.restarted();
    list_floors(&mut app);
    app.assert_shows("The second floor go on here");
}

#[test]
fn the_editor_says_where_a_released_name_leads() {
    open_hall_before("First floor").assert_shows("It leads to “The second floor”");
}

#[test]
fn a_released_floor_that_was_left_open_is_opened_again() {
    for (former, present) in NAMES {
        let tabs = format!(r#"tabs: [Shipped(game: "quarantine", name: "{former}")]"#);
        let settings = RELEASED_SETTINGS.replace("tabs: []", &tabs);
        let app = restarted_with(Driver::start(), "settings.ron", &settings);
        assert_eq!(app.tab_names().last().map(String::as_str), Some(present));
    }
}
