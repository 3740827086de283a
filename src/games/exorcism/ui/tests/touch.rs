//! Playing a room by touch: the pad, swipes, taps and pinches.

use std::any::Any;

use egui::{Pos2, Vec2, vec2};

use super::driver::{At, small_level};
use crate::{
    app::tests::driver::{Driver, PHONE, SCREENS},
    games::exorcism::{
        rules::{Goal, Guard, Level, PlayerCount, State},
        ui::ExorcismUi,
    },
    grid::{Cell, Direction, Pose, Room, Size},
    ui::{canvas::View, document::Document},
};

/// Wins [`room`] in three steps, which is par.
pub(super) const WIN: [&str; 3] = ["Move right", "Move up", "Fire"];
/// Walks into its guard's beam.
const DIE: [&str; 2] = ["Move up", "Move up"];
/// The buttons that a lone player has.
const BUTTONS: [&str; 9] =
    ["Move up", "Move down", "Move left", "Move right", "Wait", "Fire", "Undo", "Restart", "Pause"];

/// Returns a room of one round. Its guard fires along row 4.
pub(super) fn room() -> Level {
    let guard = Guard { pose: Pose::new(8, 4, Direction::Left), script: "fire 20".into() };
    let goal = Some(Goal { rounds: 1, par: Some(3) });
    Level { goal, guards: vec![guard], notes: "Mind the guard.".into(), ..small_level("") }
}

/// Returns the same room with a second player, at (5, 6).
fn room_for_two() -> Level {
    let spawns = vec![Pose::new(1, 6, Direction::Right), Pose::new(5, 6, Direction::Right)];
    Level { players: PlayerCount::new(2).unwrap(), spawns, ..room() }
}

/// Returns a room that is too large to be shown whole on a phone.
fn large_room() -> Level {
    let spawns = vec![Pose::new(40, 40, Direction::Right)];
    Level { room: Room::walled(Size::new(80, 80)), spawns, ..small_level("") }
}

/// Begins a level on a touch screen.
fn play_on(level: &Level, size: Vec2) -> Driver {
    let mut app = Driver::playing(&[("a.ron", level.to_ron())]).on_screen(size, true);
    app.tap("Play");
    app
}

fn play(level: &Level) -> Driver {
    play_on(level, PHONE)
}

fn state(app: &Driver) -> &State {
    app.timeline::<ExorcismUi>().state()
}

/// Returns the cell of each player.
fn places(app: &Driver) -> Vec<At> {
    state(app).players().map(|player| (player.pose.at.x, player.pose.at.y)).collect()
}

fn view(app: &Driver) -> View {
    let tab = app.harness.state().tab_in_play() as &dyn Any;
    tab.downcast_ref::<Document<ExorcismUi>>().unwrap().editor.room.canvas.view()
}

/// Returns the middle of a cell on the screen.
fn middle_of(app: &Driver, (x, y): At) -> Pos2 {
    view(app).centre(Cell::new(x, y))
}

#[test]
fn the_pad_wins_a_room_on_every_screen() {
    for size in SCREENS {
        let mut app = play_on(&room(), size);
        app.taps(&WIN);
        app.assert_shows("Gold medal");
    }
}

#[test]
fn each_arrow_moves_its_own_way() {
    let mut app = play(&room());
    let walk = ["Move right", "Move up", "Move left", "Move down"].map(|name| {
        app.tap(name);
        places(&app)[0]
    });
    assert_eq!(walk, [(2, 6), (2, 5), (1, 5), (1, 6)]);
}

#[test]
fn wait_takes_a_step_on_the_spot() {
    let mut app = play(&room());
    app.tap("Wait");
    assert_eq!((state(&app).steps(), places(&app)[0]), (1, (1, 6)));
}

#[test]
fn undo_takes_one_step_back() {
    let mut app = play(&room());
    app.taps(&["Move right", "Move right", "Undo"]);
    assert_eq!(places(&app), [(2, 6)]);
}

#[test]
fn restart_begins_again() {
    let mut app = play(&room());
    app.taps(&["Move right", "Move right", "Restart"]);
    assert_eq!(state(&app).steps(), 0);
}

#[test]
fn the_pad_does_nothing_behind_the_pause_menu() {
    let mut app = play(&room());
    app.taps(&["Pause", "Move down"]);
    assert_eq!(state(&app).steps(), 0);
}

#[test]
fn a_tap_that_one_frame_holds_is_one_step() {
    let mut app = play(&room());
    app.tap_within_a_frame("Move right");
    assert_eq!(state(&app).steps(), 1);
}

#[test]
fn the_first_touch_brings_up_the_pad() {
    let mut app = Driver::playing(&[("a.ron", room().to_ron())]).on_screen(PHONE, false);
    app.tap("Play");
    app.assert_shows("Move up");
}

#[test]
fn a_small_screen_that_is_never_touched_has_no_pad() {
    let mut app = Driver::playing(&[("a.ron", room().to_ron())]).on_screen(PHONE, false);
    app.click("Play");
    app.assert_shows("Mind the guard.");
    assert!(!app.shows("Move up"));
}

#[test]
fn the_buttons_are_on_the_screen_and_clear_of_the_room_and_of_each_other() {
    for size in SCREENS.into_iter().chain([vec2(320.0, 540.0), vec2(540.0, 320.0)]) {
        let app = play_on(&room_for_two(), size);
        let names = [&BUTTONS[..], &["Switch player", "Room"]].concat();
        app.assert_on_screen(&names);
        for (index, name) in names.iter().enumerate() {
            for other in &names[..index] {
                let overlaps = app.rect(name).shrink(0.5).intersects(app.rect(other));
                assert!(!overlaps, "{name} lies over {other} on {size}");
            }
        }
    }
}

#[test]
fn the_buttons_lie_where_the_size_of_the_screen_alone_says() {
    for size in SCREENS {
        let [small, large] = [room(), large_room()].map(|level| play_on(&level, size));
        assert_eq!(BUTTONS.map(|name| small.rect(name)), BUTTONS.map(|name| large.rect(name)));
    }
}

#[test]
fn the_buttons_on_a_phone_lie_where_the_manual_says() {
    let app = play(&room());
    let middles = BUTTONS.map(|name| app.rect(name).center().round()).map(|at| (at.x, at.y));
    let expected = [
        (183.0, 686.0),
        (183.0, 806.0),
        (123.0, 746.0),
        (243.0, 746.0),
        (183.0, 746.0),
        (340.0, 746.0),
        (38.0, 686.0),
        (322.0, 24.0),
        (366.0, 24.0),
    ];
    assert_eq!(middles, expected);
}

#[test]
fn the_room_has_about_half_of_a_phones_screen_or_more() {
    for size in &SCREENS[..4] {
        let share = play_on(&room(), *size).rect("Room").area() / (size.x * size.y);
        assert!(share > 0.49, "the room has {share} of {size}");
    }
}

#[test]
fn the_cards_at_the_end_fit_every_screen_and_leave_the_room_where_it_is() {
    for size in SCREENS {
        for (taps, first_button) in [(&WIN[..], "Next"), (&DIE[..], "Take it back")] {
            let mut app = play_on(&room(), size);
            let canvas = app.rect("Room");
            app.taps(taps);
            app.assert_fits();
            app.assert_on_screen(&[first_button, "Play again", "Title"]);
            assert_eq!(app.rect("Room"), canvas);
        }
    }
}

#[test]
fn a_death_is_taken_back_by_a_tap_and_the_pad_works_again() {
    let mut app = play(&room());
    app.taps(&DIE);
    app.wait(0.7);
    app.taps(&["Take it back", "Move down"]);
    assert_eq!(places(&app), [(1, 6)]);
}

#[test]
fn a_tap_that_runs_on_past_a_death_does_not_work_the_card() {
    let mut app = play(&room());
    app.taps(&DIE);
    app.tap("Play again");
    app.assert_shows("Game over");
}

#[test]
fn a_swipe_across_the_room_is_one_step_that_way() {
    let mut app = play(&room());
    let from = app.rect("Room").center();
    let swipes = [vec2(90.0, 20.0), vec2(-10.0, -60.0), vec2(-40.0, 0.0), vec2(5.0, 150.0)];
    let walk = swipes.map(|by| {
        app.swipe(from, by);
        places(&app)[0]
    });
    assert_eq!(walk, [(2, 6), (2, 5), (1, 5), (1, 6)]);
}

#[test]
fn a_tap_on_a_ghost_describes_it_and_takes_no_step() {
    let mut app = play(&room());
    app.tap_at(middle_of(&app, (8, 4)));
    app.assert_shows("one of the room's guards");
    assert_eq!(state(&app).steps(), 0);
}

#[test]
fn switch_hands_the_pad_to_the_other_player_and_back() {
    let mut app = play(&room_for_two());
    app.taps(&["Switch player", "Move right", "Switch player", "Move up"]);
    assert_eq!(places(&app), [(1, 5), (6, 6)]);
}

#[test]
fn a_tap_on_a_player_hands_them_the_pad() {
    let mut app = play(&room_for_two());
    app.tap_at(middle_of(&app, (5, 6)));
    app.tap("Move left");
    assert_eq!(places(&app), [(1, 6), (4, 6)]);
}

#[test]
fn the_pad_passes_to_the_player_who_is_left() {
    let mut app = play(&room_for_two());
    app.taps(&DIE);
    app.tap("Move right");
    assert_eq!(places(&app)[1], (6, 6));
}

#[test]
fn a_large_room_opens_close_to_the_player() {
    let app = play(&large_room());
    assert_eq!(view(&app).cell_size, 16.0);
    assert!(app.rect("Room").contains(middle_of(&app, (40, 40))));
}

#[test]
fn a_drag_pans_a_large_room_and_takes_no_step() {
    let mut app = play(&large_room());
    let before = middle_of(&app, (40, 40));
    app.swipe(before, vec2(-64.0, 0.0));
    assert_eq!(middle_of(&app, (40, 40)) - before, vec2(-64.0, 0.0));
    assert_eq!(state(&app).steps(), 0);
}

#[test]
fn the_view_of_a_large_room_follows_the_player() {
    let mut app = play(&large_room());
    app.taps(&["Move left"; 20]);
    assert!(app.rect("Room").contains(middle_of(&app, (20, 40))));
}

#[test]
fn a_pinch_zooms_in_and_takes_no_step() {
    let mut app = play(&room());
    let before = view(&app).cell_size;
    app.pinch(app.rect("Room").center(), 2.0);
    assert_eq!((view(&app).cell_size / before).round(), 2.0);
    assert_eq!(state(&app).steps(), 0);
}

#[test]
fn swipes_move_again_once_a_pinch_has_shown_the_whole_room() {
    let mut app = play(&room());
    let middle = app.rect("Room").center();
    app.pinch(middle, 2.0);
    app.pinch(middle, 0.3);
    app.swipe(middle, vec2(60.0, 0.0));
    assert_eq!(places(&app), [(2, 6)]);
}

#[test]
fn no_frames_are_asked_for_after_a_step_a_death_or_a_win() {
    for taps in [&WIN[..1], &DIE[..], &WIN[..]] {
        let mut app = play(&room());
        app.taps(taps);
        app.assert_comes_to_rest();
    }
}
