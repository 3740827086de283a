//! Cutting, copying and pasting actors with their cells.

use egui::Event;

use super::driver::{At, small_level};
use crate::{
    app::tests::driver::Driver,
    games::exorcism::rules::{Guard, Level},
    grid::{Direction, Pose},
};

fn guard(x: i32, y: i32, facing: Direction, script: &str) -> Guard {
    Guard { pose: Pose::new(x, y, facing), script: script.into() }
}

/// Starts on a level, and selects its ghost at (2, 1), a spawn at (3, 1) and a guard at (3, 2).
pub fn with_actors_selected() -> Driver {
    let mut level = small_level("right # go");
    level.spawns.push(Pose::new(3, 1, Direction::Down));
    level.guards.push(guard(3, 2, Direction::Up, "up, fire"));
    let mut app = Driver::with_level(&level, 1.0);
    app.drag(&[(2, 2)]);
    app.keys("R");
    app.drag(&[(2, 1), (3, 2)]);
    app
}

fn paste_at(app: &mut Driver, cell: At) {
    app.hover(cell);
    app.frame([Event::Paste(app.clipboard.clone())]);
    app.frames(1);
}

#[test]
fn a_text_editor_gets_the_cells_and_then_the_actors() {
    let mut app = with_actors_selected();
    app.frame([Event::Copy]);
    let (cells, actors) = app.clipboard.split_once("\n\n").unwrap();
    assert_eq!(cells, "..\n#.");
    assert!(actors.contains(r#"(at: (1, 1), facing: Up, script: "up, fire")"#), "{actors}");
}

#[test]
fn a_text_editor_gets_only_rows_for_cells_without_actors() {
    let mut app = with_actors_selected();
    app.keys("Escape");
    app.drag(&[(1, 2), (2, 2)]);
    app.frame([Event::Copy]);
    assert_eq!(app.clipboard, ".#\n");
}

#[test]
fn the_actors_reach_another_window() {
    let mut first = with_actors_selected();
    let before = first.level().clone();
    first.frame([Event::Cut]);
    let mut second = Driver::with_level(first.level(), 1.0);
    second.clipboard.clone_from(&first.clipboard);
    paste_at(&mut second, (2, 1));
    assert_eq!(second.level(), &before);
}

#[test]
fn a_duplicate_lands_beside_the_selection_with_its_actors() {
    let mut app = with_actors_selected();
    app.keys("Shift+D");
    assert_eq!(app.level().spawns.last(), Some(&Pose::new(5, 1, Direction::Down)));
    let copies =
        [guard(5, 2, Direction::Up, "up, fire"), guard(4, 1, Direction::Right, "right # go")];
    assert_eq!(app.level().guards[1..], copies);
    assert_eq!(app.clipboard, "");
}

#[test]
fn actors_that_are_moved_out_of_the_room_are_named() {
    let mut app = with_actors_selected();
    app.keys("Up Up");
    app.assert_shows("Outside the room: spawn 2 and the ghost");
}

#[test]
fn the_things_of_another_game_are_left_out_with_a_warning() {
    let mut app = with_actors_selected();
    app.clipboard = "#+\n\n(version: 1, game: \"other\", things: [(1, 0, Tree)])".into();
    paste_at(&mut app, (6, 4));
    assert_eq!(app.walls(), [(2, 2), (6, 4)]);
    app.assert_shows("their things belong to “other” · Pavement and park became plain floor");
}

#[test]
fn a_cut_takes_the_actors_and_a_paste_puts_them_back_as_they_were() {
    let mut app = with_actors_selected();
    let before = app.level().clone();
    app.frame([Event::Cut]);
    let level = app.level();
    assert_eq!((level.spawns.len(), level.ghost, level.guards.len()), (1, None, 0));
    paste_at(&mut app, (2, 1));
    assert_eq!(app.level(), &before);
}

#[test]
fn a_ghost_that_is_pasted_in_another_tab_becomes_a_guard() {
    let mut app = with_actors_selected();
    app.frame([Event::Copy]);
    app.keys("Ctrl+N");
    paste_at(&mut app, (8, 8));
    let guards =
        [guard(9, 9, Direction::Up, "up, fire"), guard(8, 8, Direction::Right, "right # go")];
    assert_eq!(app.level().guards, guards);
    assert_eq!(app.level().spawns.last(), Some(&Pose::new(9, 8, Direction::Down)));
    assert_eq!((app.level().ghost, app.history().step_count()), (Level::starter().ghost, 1));
    app.assert_shows("so the new one is guard 2");
}

#[test]
fn a_pasted_piece_turns_with_its_facings_and_scripts_and_moves_no_other_actor() {
    let mut app = with_actors_selected();
    app.frame([Event::Copy]);
    paste_at(&mut app, (2, 1));
    app.keys("Right Right Right Z");
    let guards = [
        guard(3, 2, Direction::Up, "up, fire"),
        guard(5, 2, Direction::Right, "right, fire"),
        guard(6, 1, Direction::Down, "down # go"),
    ];
    assert_eq!(app.level().guards, guards);
    let spawns = [Pose::new(3, 1, Direction::Down), Pose::new(6, 2, Direction::Left)];
    assert_eq!(app.level().spawns[1..], spawns);
}

#[test]
fn a_selection_is_copied_as_it_is_turned() {
    let mut app = with_actors_selected();
    app.keys("X");
    app.frame([Event::Copy]);
    paste_at(&mut app, (6, 4));
    assert_eq!(app.level().guards.last(), Some(&guard(7, 4, Direction::Left, "left # go")));
}

#[test]
fn deleting_a_pasted_piece_takes_its_actors_too() {
    let mut app = with_actors_selected();
    let before = app.level().clone();
    app.frame([Event::Copy]);
    paste_at(&mut app, (6, 4));
    app.keys("Delete");
    assert_eq!(app.level(), &before);
}

#[test]
fn ghosts_past_the_limit_are_left_out_with_a_warning_that_names_it() {
    let guards = vec![guard(5, 5, Direction::Up, ""); Guard::MAX_COUNT - 1];
    let mut app = Driver::with_level(&Level { guards, ..small_level("") }, 1.0);
    app.keys("Ctrl+A");
    app.frame([Event::Copy]);
    paste_at(&mut app, (0, 0));
    assert_eq!(app.level().guards.len(), Guard::MAX_COUNT);
    app.assert_shows("Left out 31 ghosts, as a level has at most 32 guards");
}

#[test]
fn a_pasted_ghost_says_that_it_replaced_a_deleted_ghosts_script() {
    let mut app = with_actors_selected();
    app.frame([Event::Copy]);
    app.keys("Ctrl+N G");
    app.right_drag(&[(5, 3)]);
    paste_at(&mut app, (8, 8));
    assert_eq!(app.script(), "right # go");
    app.assert_shows("script replaced the one that was here");
}

#[test]
fn text_that_was_copied_elsewhere_since_is_only_cells() {
    let mut app = with_actors_selected();
    app.frame([Event::Copy]);
    for text in ["#.\n..", "..\n#.\n"] {
        app.clipboard = text.into();
        paste_at(&mut app, (6, 4));
        assert_eq!((app.level().spawns.len(), app.level().guards.len()), (2, 1), "{text}");
    }
    assert_eq!(app.walls(), [(2, 2), (6, 5)]);
}

#[test]
fn the_actors_survive_a_system_that_changes_the_line_ends() {
    let mut app = with_actors_selected();
    app.frame([Event::Copy]);
    app.clipboard = app.clipboard.trim_end().replace('\n', "\r\n");
    paste_at(&mut app, (6, 4));
    assert_eq!(app.level().spawns.len(), 3);
}
