//! The strip of rounds, goals, the what-if map, the rating and the suggestions.

use super::driver::small_level;
use crate::{
    app::tests::driver::Driver,
    engine::Job,
    games::exorcism::{
        analysis::Rating,
        rules::{Goal, Guard, Level},
    },
    grid::{Cell, Direction, Pose},
};

/// Returns a level of three rounds whose second spawn faces its first, which gives round 2 away.
fn facing_spawns() -> Level {
    let mut level = small_level("");
    level.spawns.extend([Pose::new(5, 6, Direction::Left), Pose::new(8, 2, Direction::Up)]);
    Level { goal: Some(Goal::of_rounds(3)), ..level }
}

fn open(level: &Level) -> Driver {
    Driver::with_level(level, 1.0)
}

fn confessional() -> Level {
    Level::from_ron(include_str!("../../../../../levels/exorcism/confessional.ron")).unwrap()
}

/// Opens a level, and chooses a line to follow.
fn following(level: &Level, line: &str) -> Driver {
    let mut app = open(level);
    app.click("Followed line");
    app.click(line);
    app
}

#[test]
fn the_strip_has_a_card_for_each_round_up_to_the_goal() {
    let mut app = open(&facing_spawns());
    app.await_text("Round 3: ");
    assert!(!app.shows("Round 4: "));
}

#[test]
fn a_level_that_gives_a_round_away_is_not_called_ready() {
    let mut app = open(&facing_spawns());
    app.await_text("Round 2: 1 step. It is given away");
    app.assert_shows("Round 2 is given away: the first shot from (5, 6) wins it");
    assert!(!app.shows("ready to play"));
}

#[test]
fn a_free_round_is_mended_from_the_what_if_overlay() {
    let mut app = open(&facing_spawns());
    app.await_text("It is given away");
    app.click_containing("It is given away");
    app.keys("6");
    app.await_text("Round 2 can be won in 1 step");
    app.hover((3, 6));
    assert!(app.paints_text("Round 2: 1 → "), "the pointer does not say what a wall would do");
    app.drag(&[(3, 6)]);
    app.await_text("Connected and ready to play. The goal can be won in");
}

#[test]
fn the_pointer_says_what_a_click_would_do_with_the_overlay_off() {
    let mut app = Driver::with_script("");
    app.hover((2, 3));
    app.await_that(|app| app.paints_text("3 → 10 steps"));
}

#[test]
fn the_quickest_wins_are_seen_to_swell() {
    let mut app = following(&confessional(), "Quickest wins");
    app.await_text(
        "Round 5: 68 steps. The rounds swell: the quickest wins take 4, 5, 14, 32, 68, 140",
    );
}

#[test]
fn swelling_is_warned_of_though_the_best_line_avoids_it() {
    let mut app = open(&confessional());
    app.await_that(|app| app.paints_text(" or 68"));
    assert!(app.paints_text("The rounds swell"), "the list of problems does not have it");
    assert!(!app.shows("ready to play"));
}

#[test]
fn what_if_is_about_the_round_that_the_followed_line_reaches() {
    let mut app = following(&confessional(), "Pin: The first three rounds");
    app.keys("N N N 6");
    app.await_text("Round 4 can be won in 32 steps");
}

#[test]
fn the_strip_can_follow_a_pinned_game() {
    let mut app = following(&confessional(), "Pin: The first three rounds");
    app.await_text("Round 4: past the line's end, and 32 steps at the quickest");
    app.assert_shows("Round 3: 14 steps");
}

#[test]
fn a_route_shows_its_waits() {
    let mut app = following(&confessional(), "Pin: The first three rounds");
    app.await_text("Round 3: 14 steps");
    let nines = |app: &Driver| {
        let is_nine = |shape: &&egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text() == "9");
        app.shapes().filter(is_nine).count()
    };
    let before = nines(&app);
    app.keys("N N");
    assert_eq!(nines(&app), before + 1, "the route of round 3 waits 9 steps");
}

#[test]
fn a_round_that_needs_a_guard_killed_first_says_so() {
    let guard = Guard { pose: Pose::new(4, 6, Direction::Left), script: "fire 9".into() };
    let in_a_nook = small_level("").with_cell_changed(Cell::new(1, 5));
    let mut app = open(&Level { guards: vec![guard], ..in_a_nook });
    app.await_text("It cannot be won without first killing an ordinary ghost");
}

#[test]
fn a_round_that_cannot_be_won_is_a_warning() {
    let mut level = small_level("");
    level.spawns.push(Pose::new(8, 1, Direction::Up));
    level.room = level.with_cell_changed(Cell::new(8, 2)).room;
    level.guards = vec![Guard { pose: Pose::new(5, 1, Direction::Right), script: "fire".into() }];
    let mut app = open(&level);
    app.await_text("Round 2 cannot be won, whatever is done before it");
    app.await_text("Round 2: no win is known. It cannot be won on this line");
}

#[test]
fn play_starts_from_the_chosen_round() {
    let mut app = open(&facing_spawns());
    app.await_text("It is given away");
    app.keys("N Shift+F6");
    assert_eq!((app.game().round(), app.game().steps()), (2, 0));
    app.keys("Space");
    assert_eq!(app.game().round(), 3);
}

#[test]
fn an_overlay_is_about_the_chosen_round() {
    let mut app = Driver::with_script("right, fire");
    app.await_text("Round 1 can be won");
    app.keys("N 1");
    app.await_text("Shots that hit each cell in a cycle of each ghost");
}

#[test]
fn a_goal_is_typed_and_its_par_is_proposed() {
    let mut app = Driver::with_script("");
    app.click("Goal");
    app.type_text("1\n");
    app.await_text("Use 3");
    app.click("Use 3");
    assert_eq!(app.level().goal, Some(Goal { rounds: 1, par: Some(3) }));
}

#[test]
fn a_par_that_no_line_meets_is_a_warning() {
    let mut app = open(&Level { goal: Some(Goal { rounds: 1, par: Some(2) }), ..small_level("") });
    app.await_text("The par of 2 cannot be met: the shortest line takes 3 steps");
}

#[test]
fn the_rating_shows_what_the_last_edit_did() {
    let mut app = open(&Level { goal: Some(Goal::of_rounds(1)), ..small_level("") });
    let rate = |app: &Driver| Rating::of(app.level(), &Job::default()).unwrap().unwrap();
    let before = rate(&app);
    app.await_text(&format!("Rating {before}"));
    app.drag(&[(2, 3)]);
    let after = rate(&app);
    let change = format!("{:.1} by the last edit", (after.value() - before.value()).abs());
    assert_ne!(after.value(), before.value());
    app.await_text(&format!("Rating {after}, "));
    app.assert_shows(&change);
}

#[test]
fn a_suggestion_is_applied_as_one_undo_step() {
    let mut app = open(&confessional());
    app.command("Make it harder");
    app.await_text(": 4 → 29 steps");
    app.click_containing(": 4 → 29 steps");
    app.await_text("Round 1 can be won in 29 steps");
    app.keys("Ctrl+Z");
    assert_eq!(app.level(), &confessional());
}

#[test]
fn a_selection_confines_the_suggestions() {
    let mut app = Driver::with_script("");
    app.keys("R");
    app.drag(&[(2, 3), (3, 3)]);
    app.command("Make it harder");
    app.await_text("Add a wall at (2, 3): 3 → 10 steps");
    assert!(!app.shows("at (2, 4)"), "a cell outside the selection is suggested");
}
