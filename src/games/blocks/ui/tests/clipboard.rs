//! Tests of selecting, turning, copying and pasting parts of the stack.

use egui::{Event, Modifiers, Pos2};

use crate::{
    app::tests::driver::{Driver, LEFT},
    games::blocks::{
        files::stack_text::write_cell,
        rules::{Kind, Level, Position, WIDTH},
        ui::game_ui::BlocksUi,
    },
};

/// The rows of the stack that the tests begin with, from the top.
const STACK: [&str; 2] = ["J.........", "JJ#......T"];

/// Opens a level with this stack.
fn open(stack: &[&str]) -> Driver {
    Driver::with_fields(&format!(r#"game: "blocks", sequence: "SJT", stack: {stack:?}"#))
}

fn level(app: &Driver) -> &Level {
    app.session::<BlocksUi>().history.level()
}

/// Returns the rows of the stack, from the top.
fn rows(app: &Driver) -> Vec<String> {
    let stack = &level(app).stack;
    let row = |y| (0..WIDTH).map(|x| write_cell(stack.get(Position { x, y }))).collect();
    (0..stack.height()).rev().map(row).collect()
}

/// Returns where a cell is on the screen, by its column and its row from the bottom, both from 1.
fn point_of(app: &Driver, [column, row]: [u32; 2]) -> Pos2 {
    app.rect(&format!("Column {column} row {row}")).center()
}

fn drag(app: &mut Driver, from: [u32; 2], to: [u32; 2]) {
    let points = [point_of(app, from), point_of(app, to)];
    app.gesture(&points, LEFT, Modifiers::NONE);
}

/// Opens [`STACK`], and selects the six cells at its left.
fn with_selection() -> Driver {
    let mut app = open(&STACK);
    app.click("Select");
    drag(&mut app, [1, 2], [3, 1]);
    app
}

fn paste_at(app: &mut Driver, cell: [u32; 2]) {
    app.paste_at(point_of(app, cell));
}

#[test]
fn a_cut_takes_the_cells_as_rows_and_a_paste_puts_them_at_the_pointer() {
    let mut app = with_selection();
    app.frame([Event::Cut]);
    assert_eq!(app.clipboard, "J..\nJJ#\n");
    assert_eq!(rows(&app), [".........T"]);
    paste_at(&mut app, [5, 2]);
    assert_eq!(rows(&app), ["....J.....", "....JJ#..T"]);
}

#[test]
fn the_whole_stack_is_copied_to_another_window() {
    let mut first = open(&STACK);
    first.keys("Ctrl+A");
    first.frame([Event::Copy]);
    let mut second = open(&[]);
    second.frame([Event::Paste(first.clipboard.clone())]);
    assert_eq!(rows(&second), STACK);
}

#[test]
fn a_paste_stays_in_the_well_and_counts_what_it_replaces() {
    let mut app = with_selection();
    app.frame([Event::Copy]);
    paste_at(&mut app, [10, 1]);
    assert_eq!(rows(&app), ["J......J..", "JJ#....JJ#"]);
    app.assert_shows("Replaced by the selection: 1 filled cell");
}

#[test]
fn what_a_selection_passes_over_comes_back() {
    let mut app = with_selection();
    drag(&mut app, [1, 1], [8, 1]);
    app.keys("Left");
    assert_eq!(rows(&app), ["......J...", "......JJ#T"]);
}

#[test]
fn a_duplicate_lands_beside_the_selection_as_one_undo_step() {
    let mut app = with_selection();
    app.click("Duplicate selection");
    assert_eq!(rows(&app), ["J..J......", "JJ#JJ#...T"]);
    app.keys("Ctrl+Z");
    assert_eq!(rows(&app), STACK);
}

#[test]
fn a_duplicate_of_whole_rows_lands_above_them() {
    let mut app = open(&STACK);
    app.keys("Ctrl+A Shift+D");
    assert_eq!(rows(&app), [STACK, STACK].concat());
}

#[test]
fn a_selection_is_flipped() {
    let mut app = with_selection();
    app.keys("X Y");
    assert_eq!(rows(&app), ["#JJ.......", "..J......T"]);
}

#[test]
fn a_selection_is_rotated_inside_the_well() {
    let mut app = with_selection();
    app.keys("Z");
    assert_eq!(rows(&app), ["JJ........", "J.........", "#........T"]);
}

#[test]
fn the_keys_alone_select_and_delete() {
    let mut app = open(&STACK);
    app.keys("R Shift+Right Shift+Up Delete");
    assert_eq!(rows(&app), ["..#......T"]);
}

#[test]
fn a_flip_of_the_level_mirrors_the_stack_and_the_pieces_to_come() {
    let mut app = open(&STACK);
    app.keys("X");
    assert_eq!(rows(&app), [".........J", "T......#JJ"]);
    assert_eq!(*level(&app).sequence, [Kind::Z, Kind::L, Kind::T]);
    app.assert_shows("The pieces to come were mirrored too");
}

#[test]
fn a_rotated_stack_rests_on_the_floor() {
    let mut app = open(&["..S.......", "..SS#....."]);
    app.keys("Shift+Z");
    assert_eq!(rows(&app), ["...#......", "...S......", "..SS......"]);
}

#[test]
fn a_stack_that_is_taller_than_the_well_is_wide_is_not_rotated() {
    let tower = ["#........."; 11];
    let mut app = open(&tower);
    app.keys("Z");
    assert_eq!(rows(&app), tower);
    app.assert_shows("The stack is too tall to rotate");
}

#[test]
fn the_walls_of_another_game_become_stone_and_its_things_are_warned_of() {
    let mut app = open(&[]);
    app.frame([Event::Paste("#.#\n\n(version: 1, game: \"other\")".into())]);
    app.frames(1);
    assert_eq!(rows(&app), ["#.#......."]);
    app.assert_shows("their things belong to “other”");
}

#[test]
fn a_text_that_is_no_stack_changes_nothing_and_says_why() {
    let mut app = open(&STACK);
    app.frame([Event::Paste("hello".into())]);
    app.frames(1);
    assert_eq!(rows(&app), STACK);
    app.assert_shows("The clipboard is not a stack");
}
