//! Reading a game: coming shots, the ghosts' numbers and paths, and why a player died.

use egui::{Color32, Event, Pos2, Shape, epaint::ColorMode};

use super::driver::{At, small_level};
use crate::{
    app::tests::driver::Driver,
    games::exorcism::{
        rules::{Goal, Guard, Level, PlayerCount},
        ui::drawing::{ALARM, ALARM_TINT, GhostStyle},
    },
    grid::{Direction, Pose},
};

/// Wins round 1 of the small level when its ghost stands still.
const WIN: &str = "Right Up Space";

/// Starts the program on a level, presses some keys, and lets the animation end.
pub(super) fn play(level: &Level, keys: &str) -> Driver {
    let mut app = Driver::with_level(level, 1.0);
    app.keys(keys);
    app.wait(0.6);
    app
}

/// Returns the small level with a still ghost, and some still guards on one cell.
pub(super) fn with_guards(count: usize, (x, y): At) -> Level {
    let guard = Guard { pose: Pose::new(x, y, Direction::Left), script: "".into() };
    Level { guards: vec![guard; count], ..small_level("") }
}

/// Returns the cells that are marked as about to be shot, in reading order.
fn warned_cells(app: &Driver) -> Vec<At> {
    let cells = app.level().room.size().area().cells().map(|cell| (cell.x, cell.y));
    cells.filter(|&cell| app.is_tinted(app.at(cell), ALARM_TINT)).collect()
}

/// Returns each text that is painted on a cell, with its middle.
fn labels_on(app: &Driver, cell: At) -> Vec<(String, Pos2)> {
    let texts = app.shapes().filter_map(|shape| match shape {
        Shape::Text(text) => {
            Some((text.galley.text().to_owned(), text.visual_bounding_rect().center()))
        }
        _ => None,
    });
    let is_on_cell = |at: Pos2| (at - app.at(cell)).abs().max_elem() < app.view().cell_size / 2.0;
    texts.filter(|&(_, at)| is_on_cell(at)).collect()
}

/// Returns the texts that are painted on a cell.
fn texts_on(app: &Driver, cell: At) -> Vec<String> {
    labels_on(app, cell).into_iter().map(|(text, _)| text).collect()
}

/// Counts the open lines of a colour that begin near the middle of a cell.
fn lines_round(app: &Driver, cell: At, colour: Color32) -> usize {
    let is_near = |at: Pos2| at.distance(app.at(cell)) < 0.7 * app.view().cell_size;
    let lines = app.shapes().filter_map(|shape| match shape {
        Shape::Path(path) if !path.closed && path.stroke.color == ColorMode::Solid(colour) => {
            path.points.first().copied()
        }
        _ => None,
    });
    lines.filter(|&start| is_near(start)).count()
}

/// Returns whether the path of a ghost is drawn through a cell.
fn has_path_on(app: &Driver, ghost: usize, cell: At) -> bool {
    let colour = GhostStyle::of(app.game(), ghost).colour();
    app.shapes().any(|shape| matches!(shape, Shape::Rect(line) if line.fill == colour && line.rect.contains(app.at(cell))))
}

#[test]
fn a_ghost_shows_its_line_one_step_before_it_fires_and_no_sooner() {
    let mut app = play(&small_level("down, fire"), "F5");
    assert_eq!(warned_cells(&app), []);
    app.keys("Period");
    assert_eq!(warned_cells(&app), [(2, 3), (2, 4), (2, 5), (2, 6)]);
    app.keys("Period");
    assert_eq!(warned_cells(&app), []);
}

#[test]
fn a_ghost_that_turns_back_shows_the_line_behind_it() {
    let app = play(&small_level("down, fire"), &format!("F5{}", " Period".repeat(7)));
    assert_eq!(warned_cells(&app), [(2, 1)]);
}

#[test]
fn seeing_a_line_does_not_make_a_game_assisted() {
    let app = play(&small_level("down, fire"), "F5 Period Period");
    assert!(!app.playtest().unwrap().recording.is_assisted);
}

#[test]
fn a_player_in_a_line_is_told_who_is_aiming() {
    let app = play(&small_level("down, fire"), "F5 Right");
    app.assert_shows("Ghost 1 is aiming at you, and fires on the next step");
}

#[test]
fn ghosts_and_guards_carry_their_numbers() {
    let app = play(&with_guards(1, (7, 3)), &format!("F5 {WIN} Up"));
    assert_eq!([(2, 1), (2, 6), (7, 3)].map(|cell| texts_on(&app, cell)), [["1"], ["2"], ["G1"]]);
}

#[test]
fn ghosts_on_one_cell_stand_apart() {
    let app = play(&with_guards(3, (2, 1)), "F5");
    let labels = labels_on(&app, (2, 1));
    assert_eq!(texts_on(&app, (2, 1)), ["G1", "G2", "G3", "1"]);
    for (index, (text, at)) in labels.iter().enumerate() {
        for (other, other_at) in &labels[..index] {
            let gap = at.distance(*other_at) / app.view().cell_size;
            assert!(gap > 0.4, "{text} is {gap} of a cell from {other}");
        }
    }
}

#[test]
fn a_full_cell_shows_the_crowned_ghost_and_counts_the_rest() {
    let app = play(&with_guards(20, (2, 1)), "F11");
    assert_eq!(texts_on(&app, (2, 1))[7..], ["1", "+13"]);
}

#[test]
fn pointing_at_a_count_names_its_ghosts() {
    let mut app = play(&with_guards(9, (2, 1)), "F11");
    let (_, count) = labels_on(&app, (2, 1)).pop().unwrap();
    app.frame([Event::PointerMoved(count)]);
    app.frames(1);
    app.assert_shows("Also on this cell: G1 and G2");
}

#[test]
fn a_crowd_on_one_cell_takes_no_more_shapes_than_a_full_cell() {
    let [full, crowd] =
        [9, 32].map(|guards| play(&with_guards(guards, (2, 1)), "F11").shapes().count());
    assert!(crowd <= full + 10, "{crowd} shapes against {full}");
}

#[test]
fn pointing_at_a_ghost_shows_its_path_and_says_what_it_is() {
    let mut app = play(&small_level("right 4, down 2"), "F5");
    assert!(!has_path_on(&app, 0, (5, 1)));
    app.hover((2, 1));
    assert_eq!(
        [(5, 1), (6, 2), (5, 2)].map(|cell| has_path_on(&app, 0, cell)),
        [true, true, false]
    );
    app.assert_shows("Ghost 1 is the room's first ghost. Shoot it");
}

#[test]
fn a_path_stays_as_its_ghost_walks_on_until_the_pointer_moves() {
    let mut app = play(&small_level("right 4"), "F5");
    app.hover((2, 1));
    app.keys("Period");
    assert!(has_path_on(&app, 0, (5, 1)));
    app.hover((5, 5));
    assert!(!has_path_on(&app, 0, (5, 1)));
}

#[test]
fn pointing_at_a_lane_picks_its_ghost() {
    let mut app = play(&small_level(""), &format!("F5 {WIN}"));
    app.frame([Event::PointerMoved(app.rect("Ghost 2 lane").center())]);
    app.assert_shows("Ghost 2 is your own round 1, replayed. Shoot it");
}

#[test]
fn shooting_a_guard_says_why_the_round_goes_on() {
    let app = play(&with_guards(1, (7, 6)), "F5 Space");
    app.assert_shows("Guard 1 is out for this round. Only the crowned ghost ends it");
}

#[test]
fn a_quiet_step_says_which_ghost_ends_the_round() {
    let app = play(&small_level(""), &format!("F5 {WIN} Up"));
    app.assert_shows("Shoot ghost 2, the crowned one, to end the round");
}

#[test]
fn the_killer_is_marked_and_no_other_ghost() {
    let level = Level { script: "down, fire".into(), ..with_guards(1, (7, 3)) };
    let mut app = play(&level, "F5 Right Period");
    app.wait(2.0);
    // The killer has four corners, and the start of its beam, which stays.
    assert_eq!([(2, 2), (7, 3)].map(|cell| lines_round(&app, cell, ALARM)), [5, 0]);
}

#[test]
fn a_gravestone_bears_no_number_in_a_game_for_one() {
    let app = play(&small_level("down, fire"), "F5 Right Period");
    assert_eq!(texts_on(&app, (2, 6)), [""; 0]);
}

#[test]
fn a_death_on_the_way_back_names_the_round_that_was_replayed() {
    // Round 1 fires upwards from (2, 5), so its ghost fires downwards in step 9.
    let app = play(&small_level(""), &format!("F5 {WIN}{} Right", " Period".repeat(8)));
    app.assert_shows("Ghost 2 shot you at step 9 of round 2");
    app.assert_shows(
        "It is your own round 1, replayed, on its way back, when it fires each shot the opposite \
         way. You ended a move in its line.",
    );
}

/// Returns a level for two, whose ghost shoots player 2 in the second step.
fn fatal_for_player_2() -> Level {
    let spawns = vec![Pose::new(7, 6, Direction::Up), Pose::new(2, 6, Direction::Up)];
    Level { players: PlayerCount::new(2).unwrap(), spawns, ..small_level("down, fire") }
}

#[test]
fn a_death_is_explained_while_another_player_plays_on() {
    let app = play(&fatal_for_player_2(), "F5 Up Up");
    app.assert_shows("Ghost 1 shot player 2. It is the room's first ghost, on its way out");
}

#[test]
fn the_full_window_keeps_the_explanation_for_the_rest_of_the_round() {
    let app = play(&fatal_for_player_2(), "F11 Up Up Up");
    app.assert_shows("Ghost 1 shot player 2 at step 2 of round 1");
    app.assert_shows("Player 2 stood in its line");
}

#[test]
fn the_next_round_s_spawn_is_ringed_until_the_last_round() {
    let mut level = Level { goal: Some(Goal::of_rounds(2)), ..small_level("") };
    level.spawns.push(Pose::new(7, 5, Direction::Up));
    let ringed = |app: &Driver| {
        [(1, 6), (7, 5)].map(|cell| {
            let is_ring = |shape: &Shape| matches!(shape, Shape::Circle(ring) if ring.center == app.at(cell) && ring.fill == Color32::TRANSPARENT);
            app.shapes().any(is_ring)
        })
    };
    assert_eq!(ringed(&play(&level, "F5")), [false, true]);
    assert_eq!(ringed(&play(&level, &format!("F5 {WIN}"))), [false, false]);
}

#[test]
fn a_player_on_the_crowned_ghost_s_cell_is_told_why_a_shot_misses() {
    let app = play(&small_level(""), "F5 Right Up Up Up Up Up Space");
    app.assert_shows("A shot misses a ghost on your own cell");
}
