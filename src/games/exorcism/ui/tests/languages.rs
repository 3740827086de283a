//! The editor and the playtest in other languages.

use egui::vec2;

use super::{
    attempts::{attic, studying},
    clipboard::with_actors_selected,
    driver::small_level,
    reading::play,
    touch,
};
use crate::{
    app::tests::driver::{Driver, PHONE},
    games::exorcism::rules::{Goal, Level, Placement, PlayerCount},
    grid::{Direction, Pose},
};

/// The words of these tests' levels, players, keys, scripts and stamps.
const OWN_WORDS: &str = "Small Attic Nook ana ben WASD Mind the guard up down left right fire wait";
/// Wins round 1 of the small level when its ghost stands still.
const WIN: &str = "Right Up Space";

/// What is wrong with the screens that a test has visited, so that one run names it all.
#[derive(Default)]
struct Tour(Vec<String>);

impl Tour {
    /// Checks the screen that is on show.
    fn visit(&mut self, app: &mut Driver, screen: &str) {
        let is_new = |fault: &String| !self.0.iter().any(|known| known.ends_with(fault));
        let faults: Vec<_> =
            app.faults_of_translation(OWN_WORDS).into_iter().filter(is_new).collect();
        self.0.extend(faults.iter().map(|fault| format!("{screen}: {fault}")));
    }

    /// Fails if any screen had a fault.
    #[track_caller]
    fn end(self) {
        assert!(self.0.is_empty(), "\n{}\n", self.0.join("\n"));
    }
}

/// Returns a guarded level of two rounds, with a par.
fn two_rounds() -> Level {
    let mut level = Level { goal: Some(Goal { rounds: 2, par: Some(4) }), ..touch::room() };
    level.spawns.push(Pose::new(7, 6, Direction::Left));
    level
}

/// Returns the small level with a second player, at (5, 6).
fn for_two(script: &str) -> Level {
    let mut level = Level { players: PlayerCount::new(2).unwrap(), ..small_level(script) };
    level.spawns.push(Pose::new(5, 6, Direction::Right));
    level
}

#[test]
fn the_editor_and_its_tools_are_translated() {
    let mut tour = Tour::default();
    let mut app = Driver::with_script("up, right, fire");
    app.await_text("Round 1 can be won");
    for tool in ["G", "Shift+G", "D", "H", "S"] {
        app.keys(tool);
        tour.visit(&mut app, tool);
    }
    app.keys("F9");
    tour.visit(&mut app, "recording");
    app.keys("Escape B");
    app.drag(&[(7, 1), (7, 6)]);
    tour.visit(&mut app, "a split room");

    let level = Level { placement: Placement::Random { seed: 1 }, ..two_rounds() };
    let mut app = Driver::with_level(&level, 1.0);
    app.click("Selected ghost");
    tour.visit(&mut app, "the ghosts");
    app.click("Guard 1");
    app.click("More properties");
    app.wait(0.5);
    tour.visit(&mut app, "more properties");
    tour.end();
}

#[test]
fn the_findings_are_translated() {
    let mut tour = Tour::default();
    let mut app = play(&two_rounds(), &format!("F5 {WIN}"));
    app.click("Pin");
    app.keys("F5 Ctrl+D");
    app.await_text("Bots win");
    app.await_text("Each round");
    app.click("Each round");
    app.wait(0.5);
    tour.visit(&mut app, "the analysis");
    for (key, caption) in [
        ("1", "Shots that hit"),
        ("2", "At step 0"),
        ("3", "Steps to win, facing"),
        ("4", "No chokepoints"),
        ("5", "Simulated deaths"),
        ("6", "Each mark is"),
    ] {
        app.keys(key);
        app.await_text(caption);
        tour.visit(&mut app, caption);
    }
    app.keys("6 N");
    for list in ["Overlay", "Followed line"] {
        app.click(list);
        tour.visit(&mut app, list);
        app.keys("Escape");
    }
    tour.end();
}

#[test]
fn the_maps_of_attempts_are_translated() {
    let mut tour = Tour::default();
    let mut app = studying(&attic(), "a.ron");
    app.await_text("Bots win");
    for (chip, caption) in [("Died", "Deaths of real"), ("Gave up", "Attempts that real")] {
        app.click(chip);
        app.await_text(caption);
        tour.visit(&mut app, chip);
    }
    tour.end();
}

#[test]
fn the_dialogs_are_translated() {
    let mut tour = Tour::default();
    let mut app = with_actors_selected();
    app.click("Keep as a stamp…");
    app.type_text("Nook");
    tour.visit(&mut app, "naming a stamp");
    app.click("Keep");
    app.keys("Shift+T");
    app.frames(2);
    tour.visit(&mut app, "the stamps");
    app.click("Delete Nook");
    tour.visit(&mut app, "deleting a stamp");
    app.click("Cancel");
    app.click("Place Nook");
    tour.visit(&mut app, "a stamp in hand");

    let mut app = Driver::with_script("");
    app.keys("R");
    app.drag(&[(2, 3), (3, 3)]);
    app.command("Make it harder");
    app.await_text("3 → 10 steps");
    tour.visit(&mut app, "the suggestions");
    tour.end();
}

#[test]
fn the_gallery_is_translated() {
    let mut app = Driver::start();
    app.keys("Ctrl+Shift+N");
    for side in ["Width", "Height"] {
        app.click(side);
        app.type_text("7\n");
    }
    app.click("Maze");
    app.await_text("Open Maze 1");
    app.assert_translated(OWN_WORDS);
}

#[test]
fn a_playtest_is_translated() {
    let mut tour = Tour::default();
    let mut app = play(&two_rounds(), "F5");
    tour.visit(&mut app, "the start");
    app.keys("F3");
    app.await_text("The round can be won");
    tour.visit(&mut app, "a hint");
    for (keys, screen) in [(WIN, "round 2"), ("B", "a pause"), ("Space", "a win")] {
        app.keys(keys);
        app.wait(1.0);
        tour.visit(&mut app, screen);
    }
    let mut app = play(&for_two("left, down, fire"), "F5 Down Down Down");
    tour.visit(&mut app, "a player down");
    let mut app = play(&small_level("left, down, fire"), "F5 Down Down Down");
    app.await_text("It could still be won");
    tour.visit(&mut app, "a loss");
    tour.end();
}

#[test]
fn a_game_without_the_editor_is_translated_on_a_desk_and_on_a_phone() {
    let mut tour = Tour::default();
    for (size, is_touch) in [(vec2(1366.0, 768.0), false), (PHONE, true)] {
        let mut app =
            Driver::playing(&[("a.ron", two_rounds().to_ron())]).on_screen(size, is_touch);
        app.click("Play");
        for (keys, screen) in [("Up Up", "a loss"), ("F4", "the start"), (WIN, "round 2")] {
            app.keys(keys);
            app.wait(1.0);
            tour.visit(&mut app, &format!("{screen} at {size}"));
        }
    }
    tour.end();
}

#[test]
fn a_death_is_told_to_a_lone_player_and_about_one_of_several() {
    let mut app = play(&small_level("left, down, fire"), "F5 Down Down Down");
    app.speak("es");
    app.assert_shows("El fantasma 1 te disparó en el paso 3 de la ronda 1");
    let mut app = play(&for_two("left, down, fire"), "F5 Down Down Down");
    app.speak("es");
    app.assert_shows("El fantasma 1 le disparó al jugador 1");
}

#[test]
fn the_steps_to_the_next_medal_are_counted_in_spanish() {
    for (waits, medal, advice) in [
        (1, "Medalla de plata", "Con 1 paso menos ganarías la medalla de oro"),
        (3, "Medalla de bronce", "Con 2 pasos menos ganarías la medalla de plata"),
    ] {
        let level = Level { goal: Some(Goal { rounds: 1, par: Some(3) }), ..small_level("") };
        let mut app = play(&level, &format!("F5 {}{WIN}", "Period ".repeat(waits)));
        app.speak("es");
        app.assert_shows(medal);
        app.assert_shows(advice);
    }
}

#[test]
fn a_pin_is_named_in_english_in_its_level_and_shown_in_spanish() {
    let mut app = play(&small_level(""), &format!("F5 {WIN}"));
    app.speak("es");
    app.click("Fijar");
    assert_eq!(app.level().pins[0].name, "1 round in 3 steps");
    app.keys("F5");
    app.click("Línea que se sigue");
    app.assert_shows("Fijada: 1 ronda en 3 pasos");
}
