//! Tests of what a race looks like.

use egui::{Color32, Rect, Shape};

use super::{open, open_circle};
use crate::{
    app::tests::driver::Driver,
    games::grand_prix::{
        art::{CONCRETE, LIVERIES},
        rules::{
            Level,
            test_support::{assert_in, bridged_eight, runway},
        },
        ui::game_ui::GrandPrixUi,
    },
    picture::Colour,
    ui::shapes::to_color32,
};

/// Returns whether a shape is a polygon or a disc that is filled with a colour.
fn is_filled_with(shape: &Shape, colour: Colour) -> bool {
    let fill = match shape {
        Shape::Path(path) => path.fill,
        Shape::Circle(circle) if colour == CONCRETE => circle.fill,
        _ => Color32::TRANSPARENT,
    };
    fill == to_color32(colour)
}

/// Starts a race, and holds the throttle for some seconds from when the lights go out.
fn flat_out(level: &Level, seconds: f64) -> Driver {
    let mut app = open(level);
    app.keys("F5 Enter");
    app.wait(4.0);
    app.hold_key("Up", seconds);
    app
}

#[test]
fn the_car_is_large_on_the_screen_even_at_speed() {
    let app = flat_out(&runway(), 12.0);
    assert_in(app.timeline::<GrandPrixUi>().state().cars[0].speed, 80.0.., "m/s");
    let body = app.shapes().filter(|shape| is_filled_with(shape, LIVERIES[0]));
    let bounds =
        body.fold(Rect::NOTHING, |bounds, shape| bounds.union(shape.visual_bounding_rect()));
    assert_in(bounds.height(), 45.0.., "the length of the car's body in points");
}

/// Returns whether the car is painted after the bridge, when the start is at a place by the crossing.
fn is_car_over_bridge(start: f32) -> bool {
    let app = flat_out(&Level { marks: [start, 1.5, 3.5], ..bridged_eight() }, 0.1);
    let last =
        |colour| app.shapes().enumerate().filter(|(_, it)| is_filled_with(it, colour)).last();
    last(LIVERIES[0]).unwrap().0 > last(CONCRETE).unwrap().0
}

#[test]
fn a_car_is_drawn_beneath_a_bridge_or_on_it() {
    assert_eq!([0.51, 2.51].map(is_car_over_bridge), [false, true]);
}

#[test]
fn a_split_screens_banners_are_outside_the_views_of_the_road() {
    let mut app = open_circle(1);
    app.keys("F5 Up Left");
    app.click("Start the race");
    app.wait(4.0);
    let shapes = &app.harness.output().shapes;
    let cars = shapes.iter().filter(|clipped| is_filled_with(&clipped.shape, LIVERIES[0]));
    let bottom_of_views = cars.map(|car| car.clip_rect.max.y).reduce(f32::max).unwrap();
    app.hold_key("Up", 3.5);
    assert_in(app.rect("Left the track: +1.0 s").min.y, bottom_of_views.., "the banner's top");
}
