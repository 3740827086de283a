//! The pointer, the camera, and what interrupts a stroke.

use egui::{Event, Modifiers, PointerButton, vec2};

use super::driver::small_level;
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    games::exorcism::rules::Level,
    grid::{Area, Cell, Room, Size},
    ui::style::theme::colours,
};

#[test]
fn a_whole_drag_within_one_frame_paints_without_a_gap_as_one_step() {
    let mut app = Driver::with_script("");
    let press = |at, pressed| Driver::button(at, LEFT, pressed, Modifiers::NONE);
    let from = app.at((3, 2));
    let to = app.at((8, 5));
    app.frame([press(from, true), press(from, false)]);
    assert_eq!(app.walls(), [(3, 2)]);
    app.frame([press(from, true), Event::PointerMoved(to), press(to, false)]);
    assert_eq!((app.walls().len(), app.history().step_count()), (9, 2));
    assert_eq!(
        app.level().room.flood_from(Cell::new(3, 2)),
        app.level().room.flood_from(Cell::new(8, 5))
    );
}

#[test]
fn an_interrupted_stroke_is_one_step_or_none() {
    type Interruption = fn(&mut Driver);
    let interruptions: [(Interruption, usize); 5] = [
        (|app| app.keys("Escape"), 0),
        (
            |app| {
                app.frame(
                    [true, false]
                        .map(|down| Driver::button(app.at((5, 3)), RIGHT, down, Modifiers::NONE)),
                );
            },
            0,
        ),
        (|app| app.frame([Event::WindowFocused(false)]), 1),
        (|app| app.keys("Ctrl+S"), 1),
        (|app| app.keys("F5"), 1),
    ];
    for (tool, from) in [("B", (3, 3)), ("P", (3, 3)), ("G", (2, 1)), ("D", (3, 3))] {
        for (index, (interrupt, steps)) in interruptions.into_iter().enumerate() {
            let mut app = Driver::with_script("");
            app.keys(tool);
            app.hold(from, (5, 3));
            let drawn = app.level().clone();
            assert_ne!(drawn, small_level(""));
            interrupt(&mut app);
            let end = app.at((7, 5));
            app.frame([
                Event::PointerMoved(end),
                Driver::button(end, LEFT, false, Modifiers::NONE),
            ]);
            assert_eq!(app.history().step_count(), steps, "tool {tool}, interruption {index}");
            assert_eq!(app.level(), &if steps == 1 { drawn.clone() } else { small_level("") });
            let saved =
                Level::from_ron(&std::fs::read_to_string(app.path("level.ron")).unwrap()).unwrap();
            assert_eq!(saved == drawn, index == 3);
        }
    }
}

#[test]
fn clicks_hit_the_drawn_cell_at_every_scale() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let mut app = Driver::with_level(&small_level(""), scale);
        for zoom in [1.0, 0.83] {
            app.frame([Event::PointerMoved(app.at((4, 4))), Event::Zoom(zoom)]);
            let floor = colours(&app.harness.ctx).floor;
            let rect = app.view().screen_rect(Area::from_cell(Cell::new(5, 3)));
            let pixel = 0.5 / scale;
            for corner in [rect.shrink(pixel).min, rect.shrink(pixel).max] {
                assert!(app.is_tinted(corner, floor));
                app.gesture(&[corner], LEFT, Modifiers::NONE);
                assert_eq!(app.walls(), [(5, 3)], "at scale {scale}");
                let beyond = corner + (corner - rect.center()).normalized() * 4.0 * pixel;
                assert!(!app.is_tinted(corner, floor), "the wall is drawn under the click");
                assert!(app.is_tinted(beyond, floor), "the wall is drawn under the click");
                app.keys("Ctrl+Z");
            }
        }
    }
}

#[test]
fn zoom_keeps_the_pointed_place() {
    let mut app = Driver::with_script("");
    let fitted = app.view().cell_size;
    let pointer = app.at((7, 2));
    app.frame([Event::PointerMoved(pointer), Event::Zoom(1.7)]);
    assert!(app.view().cell_size > fitted * 1.6);
    assert!(app.at((7, 2)).distance(pointer) < 1.5);
}

#[test]
fn panning_paints_nothing_and_home_fits_the_room_again() {
    let mut app = Driver::with_script("");
    let pointer = app.at((7, 2));
    app.frame([Event::PointerMoved(pointer), Event::Zoom(1.7)]);
    app.gesture(&[pointer, pointer + vec2(-60.0, 30.0)], PointerButton::Middle, Modifiers::NONE);
    app.frame([Driver::key_event("Space", true)]);
    app.gesture(&[pointer, pointer + vec2(-40.0, 0.0)], LEFT, Modifiers::NONE);
    app.frame([Driver::key_event("Space", false)]);
    assert!(app.at((7, 2)).distance(pointer + vec2(-100.0, 30.0)) < 2.0);
    app.keys("Home");
    assert_eq!((app.at((7, 2)), app.history().step_count()), (pointer, 0));
}

#[test]
fn the_status_bar_names_the_cell_pointed_at() {
    let mut app = Driver::with_script("");
    app.hover((7, 2));
    app.assert_shows("(7, 2)");
}

#[test]
fn the_wheel_zooms() {
    let mut app = Driver::with_script("");
    let fitted = app.view().cell_size;
    app.hover((4, 4));
    app.frame([Event::MouseWheel {
        unit: egui::MouseWheelUnit::Line,
        delta: vec2(0.0, -1.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    }]);
    assert!((app.view().cell_size - fitted / 1.25).abs() <= 1.0);
}

#[test]
fn hovering_previews_the_cells_that_a_click_would_cover() {
    let mut app = Driver::with_script("");
    app.keys("M");
    app.hover((3, 4));
    let tint = colours(&app.harness.ctx).wall_edge.gamma_multiply(0.45);
    assert_eq!(
        [(3, 4), (6, 4), (4, 4)].map(|cell| app.is_tinted(app.at(cell), tint)),
        [true, true, false]
    );
    app.keys("F");
    assert!(app.is_tinted(app.at((8, 1)), tint));
    assert!(app.walls().is_empty());
}

#[test]
fn cut_off_cells_are_counted_during_the_stroke_and_their_problem_leads_to_them() {
    let large = Level { room: Room::walled(Size::new(200, 200)), ..small_level("") };
    let mut app = Driver::with_level(&large, 1.0);
    app.hold((190, 198), (198, 190));
    app.frames(1);
    app.assert_shows("2 regions");
    app.keys("Ctrl+S");
    app.frame([Driver::button(app.at((198, 190)), LEFT, false, Modifiers::NONE)]);
    app.click_containing("cut off at");
    let tint = colours(&app.harness.ctx).error.gamma_multiply(0.2);
    assert!(app.view().cell_size >= 16.0);
    assert!(app.is_tinted(app.at((198, 198)), tint));
    assert!(!app.is_tinted(app.at((190, 190)), tint));
}

#[test]
fn the_minimap_moves_the_view_and_paints_nothing() {
    let large = Level { room: Room::walled(Size::new(200, 200)), ..small_level("") };
    let mut app = Driver::with_level(&large, 1.0);
    app.frame([Event::PointerMoved(app.at((190, 190))), Event::Zoom(8.0)]);
    app.frames(2);
    app.click("Minimap");
    let middle = app.view().spot(app.view().rect.center()).cell;
    assert!((middle.x - 100).abs() <= 2, "the view is at {middle}");
    assert_eq!(app.history().step_count(), 0);
}
