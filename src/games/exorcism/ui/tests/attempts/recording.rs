//! What counts as an attempt, and how it ends.

use super::{DIE, WIN, attic, played};
use crate::{
    app::tests::driver::Driver,
    formats::attempts::{Attempts, Ending},
    games::exorcism::rules::Level,
    grid::{Direction, Pose},
};

/// Returns each attempt's ending, its steps, and how many of those it shares with the one before.
fn endings(app: &mut Driver) -> Vec<(Ending, usize, usize)> {
    let attempts = app.pack_game().attempts();
    attempts.all().iter().map(|(_, it)| (it.ending, it.steps, it.shared)).collect()
}

fn endings_after(keys: &str) -> Vec<(Ending, usize, usize)> {
    endings(&mut played(&attic(), keys))
}

/// Leaves the level through the pause menu's item with some name.
fn leave(app: &mut Driver, item: &str) {
    app.keys("Escape");
    app.frames(2);
    app.click(item);
}

fn endless() -> Level {
    Level { goal: None, ..attic() }
}

#[test]
fn nothing_is_recorded_unless_the_host_asks() {
    let mut app = Driver::playing(&[("a.ron", attic().to_ron())]);
    app.keys(&format!("Enter {WIN}"));
    assert!(app.pack_game().attempts().is_empty());
}

#[test]
fn a_win_counts_once_though_the_player_goes_on() {
    assert_eq!(endings_after(&format!("{WIN} Enter")), [(Ending::Won, 3, 0)]);
}

#[test]
fn a_death_counts_once_though_the_player_restarts() {
    assert_eq!(endings_after(&format!("{DIE} F4")), [(Ending::Lost, 2, 0)]);
}

#[test]
fn the_same_death_in_two_games_counts_twice() {
    assert_eq!(endings_after(&format!("{DIE} F4 {DIE}")), [(Ending::Lost, 2, 0); 2]);
}

#[test]
fn a_death_that_is_taken_back_counts_and_shares_its_walk_with_what_follows() {
    let endings = endings_after(&format!("{DIE} Backspace Down {WIN}"));
    assert_eq!(endings, [(Ending::Lost, 2, 0), (Ending::Won, 5, 1)]);
}

#[test]
fn taking_a_death_back_is_no_attempt_by_itself() {
    assert_eq!(endings_after(&format!("{DIE} Ctrl+Z F4")), [(Ending::Lost, 2, 0)]);
}

#[test]
fn the_death_of_one_of_two_players_counts_though_it_is_taken_back() {
    let mut level = attic();
    level.spawns.push(Pose::new(8, 6, Direction::Up));
    let text = level.to_ron().replace("players: 1", "players: 2");
    let mut app = played(&Level::from_ron(&text).unwrap(), &format!("{DIE} Backspace Backspace"));
    assert_eq!(endings(&mut app), [(Ending::TakenBack, 2, 0)]);
}

#[test]
fn harmless_steps_that_are_taken_back_make_no_attempts() {
    let endings = endings_after(&format!("Up Backspace Period Backspace {WIN}"));
    assert_eq!(endings, [(Ending::Won, 3, 0)]);
}

#[test]
fn a_restart_ends_the_attempt_where_the_player_stands() {
    assert_eq!(endings_after("Right Right Right Backspace F4"), [(Ending::Restarted, 2, 0)]);
}

#[test]
fn leaving_a_level_ends_the_attempt() {
    let mut app = played(&attic(), "Right");
    leave(&mut app, "Levels");
    assert_eq!(endings(&mut app), [(Ending::Left, 1, 0)]);
}

#[test]
fn the_game_under_way_is_unfinished() {
    assert_eq!(endings_after("Right Right"), [(Ending::Unfinished, 2, 0)]);
}

#[test]
fn an_unfinished_attempt_keeps_its_id_when_it_ends() {
    let mut app = played(&attic(), "Up");
    let id = |app: &mut Driver| app.pack_game().attempts().all()[0].1.id;
    let unfinished = id(&mut app);
    app.keys("Up");
    assert_eq!(id(&mut app), unfinished);
}

#[test]
fn the_next_round_of_an_endless_room_is_the_same_attempt() {
    let mut app = played(&endless(), &format!("{WIN} Period"));
    assert_eq!(endings(&mut app), [(Ending::Unfinished, 4, 0)]);
}

#[test]
fn leaving_an_endless_room_between_rounds_is_not_giving_up() {
    let mut app = played(&endless(), WIN);
    leave(&mut app, "Levels");
    assert_eq!(endings(&mut app), [(Ending::Stopped, 3, 0)]);
}

#[test]
fn going_on_from_an_endless_room_is_not_giving_up() {
    let mut app = played(&endless(), "Right");
    leave(&mut app, "Next");
    assert_eq!(endings(&mut app), [(Ending::Stopped, 1, 0)]);
}

#[test]
fn the_version_changes_when_an_attempt_ends_and_not_with_a_step() {
    let mut app = played(&attic(), "Up");
    assert_eq!(app.pack_game().attempts_version(), 0);
    app.keys("Up");
    assert_eq!(app.pack_game().attempts_version(), 1);
}

#[test]
fn earlier_attempts_are_added_to() {
    let earlier = played(&attic(), DIE).pack_game().attempts().to_ron();
    let mut app = Driver::playing(&[("a.ron", attic().to_ron())]);
    app.pack_game().record_attempts(Attempts::from_ron(&earlier).unwrap());
    app.keys(&format!("Enter {WIN}"));
    assert_eq!(endings(&mut app), [(Ending::Lost, 2, 0), (Ending::Won, 3, 0)]);
}
