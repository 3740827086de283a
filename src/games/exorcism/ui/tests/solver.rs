//! The solver in the editor and in a playtest.

use crate::{app::tests::driver::Driver, grid::Cell, ui::style::theme::colours};

#[test]
fn the_verdict_follows_each_edit_and_can_be_watched() {
    let mut app = Driver::with_script("");
    app.await_text("Round 1 can be won in 3 steps");
    app.hold((2, 2), (2, 3));
    app.assert_shows("Solving round 1");
    assert!(!app.shows("can be won"), "an old answer is never shown");
    app.keys("Ctrl+S");
    app.await_text("Round 1 can be won in 10 steps");
    app.click("Watch");
    app.wait(4.5);
    assert_eq!((app.game().round(), app.playtest().unwrap().timeline().cursor()), (2, 10));
}

#[test]
fn a_hint_gives_the_next_move() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right");
    app.click("Hint");
    app.await_text("Player 1: go up. The round can be won in 2 steps");
}

#[test]
fn the_solver_finishes_the_round_and_the_game_goes_on() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right");
    app.click("Finish this round for me");
    app.await_text("Round 2: the crowned ghost");
    app.drag(&[(5, 5)]);
    assert_eq!(app.walls(), [], "the game goes on, and the pencil is not in hand");
}

#[test]
fn a_lost_round_says_where_it_could_still_be_won() {
    let mut app = Driver::with_script("left, down, fire");
    app.keys("F5 Down Down Down");
    app.await_text("It could still be won at step 2");
    assert!(app.game().is_over());
    app.click("Go there");
    assert_eq!((app.game().steps(), app.game().is_over()), (2, false));
}

#[test]
fn spawns_are_compared_in_the_rounds_that_they_are_dealt_for() {
    let mut app = Driver::with_script("");
    app.keys("S");
    app.drag(&[(6, 1), (5, 1)]);
    app.click("Followed line");
    app.click("Quickest wins");
    app.click("Analysis");
    app.await_text("the quickest wins take");
    app.click("Each round");
    // Against the first ghost, this spawn would win with its first shot.
    app.await_text("Round 2, spawn 2: 6");
    app.assert_shows("Round 1, spawn 1: 3");
}

#[test]
fn a_free_win_is_flagged() {
    let mut app = Driver::with_script("");
    app.keys("S");
    app.drag(&[(6, 1), (5, 1)]);

    app.right_drag(&[(1, 6)]);
    app.await_text("Spawn 1 at (6, 1) wins with its first shot");
}

#[test]
fn each_overlay_has_its_legend_and_follows_an_edit() {
    let mut app = Driver::with_script("right, fire");
    for (key, legend) in [
        ("1", "Shots that hit each cell in a cycle of 16 steps: 1"),
        ("2", "At step 0: the steps until a beam comes"),
        ("3", "Steps to win, facing the best way: 1 (faint) to"),
        ("4", "No chokepoints"),
    ] {
        app.keys(key);
        app.await_text(legend);
    }
    app.drag(&[(5, 2), (5, 6)]);
    app.await_text("a wall on any of these would split the room");
    app.click("Overlay");
    app.click("No overlay");
    assert!(!app.shows("would split the room"));
}

#[test]
fn the_pointer_warns_of_a_split() {
    let mut app = Driver::with_script("");
    app.drag(&[(7, 1), (7, 5)]);
    app.hover((7, 6));
    app.await_that(|app| app.paints_text("This would cut off 6 cells"));
}

#[test]
fn either_repair_is_one_step_and_is_previewed() {
    let mut app = Driver::with_script("");
    app.drag(&[(7, 1), (7, 5)]);
    app.drag(&[(7, 6)]);
    app.keys("S");
    app.drag(&[(8, 3)]);
    app.await_text("No fewer walls would connect it");
    let broken = app.level().clone();
    let steps = app.history().step_count();
    app.frame([egui::Event::PointerMoved(app.rect("Fill 6 cells").center())]);
    app.frames(2);
    assert!(app.is_tinted(app.at((8, 5)), colours(&app.harness.ctx).wall), "a preview");
    assert_eq!(app.level(), &broken);
    app.click("Open 1 wall");
    assert_eq!((app.walls().len(), app.history().step_count()), (5, steps + 1));
    app.keys("Ctrl+Z");
    app.click("Fill 6 cells");
    assert_eq!((app.walls().len(), app.level().spawns[1].at), (12, Cell::new(6, 3)));
    app.await_text("Round 1 can be won");
    app.keys("Ctrl+Z");
    assert_eq!(app.level(), &broken);
}

#[test]
fn a_pinned_game_flags_the_edit_that_breaks_it() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right Up Space");
    app.click("Pin");
    app.keys("F5");
    assert_eq!(app.level().pins[0].name, "1 round in 3 steps");
    app.drag(&[(6, 4)]);
    app.await_text("The pinned game still plays");
    app.drag(&[(2, 3)]);
    app.await_text(
        "breaks at step 3: the shot no longer ends the round. First broken by edit 3, “Pencil: paint walls”",
    );
    app.drag(&[(6, 2)]);
    app.right_drag(&[(2, 3)]);
    app.await_text("The pinned game still plays");
    app.keys("Ctrl+Z");
    app.await_text("breaks at step 3");
    assert!(!app.shows("First broken by edit 4"), "an undo blames no innocent edit");
    app.click_containing("breaks at step 3");
    assert_eq!((app.game().round(), app.game().steps()), (1, 3));
    app.keys("F5");
    app.click("Analysis");
    app.click("Unpin 1 round in 3 steps");
    assert!(app.level().pins.is_empty());
}

#[test]
fn bots_measure_the_level_and_show_its_trick() {
    let mut app = Driver::with_script("right, fire");
    app.keys("Ctrl+D");
    app.click("Games");
    app.type_text("20\n");
    app.await_text("rounds on average");
    app.click("Deaths");
    app.await_text("Simulated deaths of bots: 1");
    app.click("Watch the trick");
    app.keys("Ctrl+End");
    assert!(app.game().round() > 4);
    assert!(!app.game().is_over());
}

#[test]
fn a_level_from_the_gallery_opens_unsaved_in_a_new_tab() {
    let mut app = Driver::start();
    app.keys("Ctrl+Shift+N");
    for side in ["Width", "Height"] {
        app.click(side);
        app.type_text("7\n");
    }
    app.click("Maze");
    app.await_text("Open Maze 1");
    app.click("Open Maze 1");
    assert_eq!((app.level().room.size().width, app.history().is_modified()), (7, true));
    app.await_text("The goal can be won");
}
