//! Whole jobs, from start to finish.

use crate::{
    app::tests::driver::Driver,
    engine::Rng,
    games::exorcism::rules::Level,
    grid::{Direction, Pose},
};

#[test]
fn paint_script_play_to_round_three_save_and_reopen() {
    let mut app = Driver::start();
    app.await_text("Connected and ready to play");
    app.keys("Ctrl+N");
    app.drag(&[(7, 6), (12, 6), (12, 9)]);
    app.click("Spawn");
    app.drag(&[(3, 10), (3, 4)]);
    app.drag(&[(12, 12), (12, 2)]);
    app.click("Ghost script");
    app.keys("Ctrl+A");
    app.type_text("down\nwait 9");
    let drawn = app.level().clone();
    assert_eq!((app.walls().len(), app.script()), (9, "down\nwait 9"));

    app.click("Playtest");
    app.keys("Right Space");
    app.assert_shows("Round 2: the crowned ghost replays your own round 1");
    app.keys("Left Left Left Left Left Left Left Left Down Period Period Period Period Period Period Period Period Space");
    assert_eq!(app.game().round(), 3, "{:?}", app.game().ghosts().collect::<Vec<_>>());
    app.assert_shows("Score 2");
    app.keys("Escape");
    assert_eq!(app.level(), &drawn, "playing leaves the level alone");

    app.pick_file("Ctrl+S", "mine");
    app.keys("Ctrl+W");
    assert_ne!(app.level(), &drawn);
    app.pick_file("Ctrl+O", "mine.ron");
    assert_eq!(app.level(), &drawn);
}

#[test]
fn a_room_that_takes_sixty_steps_in_tiled_takes_twenty_or_fewer() {
    let mut app = Driver::start();
    app.keys("Ctrl+N Ctrl+R");
    app.type_text("12");
    app.keys("Enter");
    app.drag(&[(1, 4), (4, 4)]);
    app.drag(&[(3, 7), (3, 9), (4, 9)]);
    app.drag(&[(7, 6), (7, 8), (8, 8), (8, 6)]);
    app.keys("S");
    app.drag(&[(3, 10), (2, 2)]);
    app.drag(&[(2, 2)]);
    app.drag(&[(2, 6), (9, 10)]);
    app.drag(&[(5, 3), (6, 2)]);
    app.click("Ghost script");
    app.keys("Ctrl+A");
    app.type_text("right 3, fire, wait 2");

    let rows = "############ #..........# #..........# #..........# #####......# #..........# \
                #......##..# #..#...##..# #..#...##..# #..##......# #..........# ############";
    assert_eq!(app.rows(), rows);
    assert_eq!(
        app.level().spawns,
        [Pose::new(2, 2, Direction::Right), Pose::new(9, 10, Direction::Right)]
    );
    assert_eq!(
        (app.level().ghost, app.script()),
        (Some(Pose::new(6, 2, Direction::Right)), "right 3, fire, wait 2")
    );
    assert_eq!(app.user_steps, 15);
}

#[test]
fn a_level_can_be_made_from_the_keyboard_alone() {
    let mut app = Driver::with_script("");
    app.keys("Ctrl+Up Ctrl+Left Down Down Right Right Shift+Right Shift+Down");
    assert_eq!(app.walls(), [(2, 2), (3, 2), (3, 3)]);
    app.keys("Shift+Enter P Right Right Enter Right Down Enter");
    assert_eq!(app.walls(), [(2, 2), (3, 2), (5, 3), (6, 3), (5, 4), (6, 4)]);
    app.keys("R Enter Up Enter Right Escape");
    assert_eq!(app.walls(), [(2, 2), (3, 2), (5, 3), (7, 3), (5, 4), (7, 4)]);
    app.keys("S Up Enter Down Enter D Enter Alt+F F2");
    app.type_text("Typed");
    app.keys("Enter Ctrl+E");
    app.type_text("\nwait");
    assert_eq!(app.level().spawns[1], Pose::new(6, 2, Direction::Down));
    assert_eq!((app.level().name(), app.script()), ("Typed", "right 4\ndown 2\nfire\nwait\n"));
}

#[test]
fn two_hundred_mixed_edits_undo_and_redo_to_exact_snapshots() {
    let mut app = Driver::with_script("# keep\nright 2, fire\n");
    let mut rng = Rng::new(7);
    let mut snapshots: Vec<Level> = vec![app.level().clone()];
    while snapshots.len() <= 200 {
        let size = app.level().room.size();
        let mut cell =
            || (rng.below(size.width as usize) as i32, rng.below(size.height as usize) as i32);
        let cells = [cell(), cell()];
        match rng.below(16) {
            tool @ 0..=8 => {
                app.keys(["B", "E", "L", "P", "C", "F", "S", "G", "D"][tool]);
                if rng.below(2) == 0 { app.drag(&cells) } else { app.right_drag(&cells) }
            }
            9 => app.keys(["X", "Y", "Z", "M"][rng.below(4)]),
            10 => app.keys(["Alt+Up", "Alt+F", "Ctrl+Delete", "Shift+PageUp"][rng.below(4)]),
            11 | 12 => {
                app.keys("R");
                app.drag(&cells);
                if app.history().step_count() < snapshots.len() {
                    app.keys(["Left", "Z", "Delete"][rng.below(3)]);
                }
            }
            13 => app.frame([egui::Event::Paste("#.#\n.#.".into())]),
            14 => {
                app.keys("Ctrl+E");
                app.type_text(" wait");
                app.keys("Escape");
            }
            _ => {
                app.keys("Ctrl+R");
                app.type_text(&(6 + rng.below(8)).to_string());
                app.keys("Enter");
            }
        }
        if app.level() != &snapshots[snapshots.len() - 1] {
            snapshots.push(app.level().clone());
        }
        assert_eq!(app.history().step_count() + 1, snapshots.len(), "each edit is one step");
    }
    for (chord, order) in [
        ("Ctrl+Z", snapshots.iter().rev().collect::<Vec<_>>()),
        ("Ctrl+Shift+Z", snapshots.iter().collect()),
    ] {
        for snapshot in &order[1..] {
            app.frame([Driver::key_event(chord, true), Driver::key_event(chord, false)]);
            assert_eq!(&app.level(), snapshot);
        }
    }
}
