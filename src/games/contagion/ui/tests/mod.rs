use egui::Modifiers;

use super::ContagionUi;
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    games::contagion::rules::{Food, Form, Thing},
    grid::Cell,
    ui::audio::Sound,
};

const LANE: &str = r#"game: "contagion", growth: [6, 500, 500, 500], room: [".......", ".......", "......."],
    things: [(0, 1, Start), (1, 1, Food(Scooter)), (6, 1, Entry(Students))]"#;

#[test]
fn she_is_told_her_story_eats_grows_and_pounces_by_the_keys() {
    let mut app = Driver::with_fields(&format!("{LANE}, briefing: \"She has slipped her lead.\""));
    let heard = app.listen();
    app.keys("F5");
    app.wait(1.5);
    assert!(app.shows("She has slipped her lead.") && app.line::<ContagionUi>().state().ticks == 0);
    app.keys("Enter");
    app.wait(1.1);
    app.lean("Space", 0.5);
    assert!(
        app.line::<ContagionUi>().state().dog.form == Form::Hound
            && app.shows("Score 60")
            && app.shows("X pounces")
    );
    app.lean("X", 0.3);
    assert!(app.line::<ContagionUi>().state().dog.at.x > 4.0);
    app.wait(100.0);
    app.assert_shows("Out of energy");
    let heard: Vec<_> = heard.try_iter().collect();
    assert!(
        [Sound::Chime, Sound::Fanfare, Sound::Pew, Sound::Hit, Sound::Death]
            .iter()
            .all(|sound| heard.contains(sound))
    );
    app.keys("Right Enter");
    app.frames(2);
    app.assert_shows("Canine Contagion records");
}

#[test]
fn every_tile_is_painted_filled_moved_and_undone_with_the_streets_checked_live() {
    let mut app = Driver::with_fields(LANE);
    let layout = |app: &Driver| app.session::<ContagionUi>().history.level().layout.clone();
    let top = |app: &Driver| layout(app).room.rows().next().unwrap();
    let middle = app.rect("Room").center();
    let at = |x: f32, y: f32| middle + egui::vec2(x - 3.0, y - 1.0) * 64.0;
    app.click("Pavement");
    app.gesture(&[at(3.0, 0.0), at(3.0, 2.0)], LEFT, Modifiers::NONE);
    app.assert_shows("The streets do not connect");
    app.click("Park");
    app.keys("F");
    app.gesture(&[at(0.0, 0.0)], LEFT, Modifiers::NONE);
    assert!(top(&app) == "***+..." && !app.shows("The streets do not connect"));
    app.click("Buildings");
    app.keys("B");
    app.gesture(&[at(1.0, 0.0)], LEFT, Modifiers::NONE);
    app.gesture(&[at(0.0, 0.0)], RIGHT, Modifiers::NONE);
    assert_eq!(top(&app), ".#*+...");
    app.keys("R");
    app.gesture(&[at(1.0, 0.0), at(3.0, 0.0)], LEFT, Modifiers::NONE);
    app.keys("Right X");
    assert_eq!(top(&app), "..+*#..");
    app.keys("Ctrl+Z Ctrl+Z X");
    assert_eq!(top(&app), "...+*#.");
    app.click("Traffic light");
    app.gesture(&[at(3.0, 2.0)], LEFT, Modifiers::NONE);
    let placed = layout(&app);
    assert!(
        placed.get(Cell::new(3, 2)) == Some(&Thing::Food(Food::TrafficLight))
            && placed.room.rows().last().unwrap() == "...+***"
    );
}

#[test]
fn the_growth_of_each_form_is_tuned_in_the_panel() {
    let mut app = Driver::with_fields(LANE);
    let growth = |app: &Driver| app.session::<ContagionUi>().history.level().growth;
    app.click("Growth of the beast");
    app.answer("75");
    assert_eq!(growth(&app), [6, 500, 75, 500]);
    app.keys("Ctrl+Z");
    assert_eq!(growth(&app), [6, 500, 500, 500]);
}
