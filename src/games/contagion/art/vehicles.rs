//! The vehicles that both food and enemies are made from. Each is seen from above, with its nose
//! along the pen's heading.

use super::AMBER;
use crate::picture::{
    Colour, Pen,
    people::{INK, WHITE},
    shaded,
};

/// The colour of a vehicle's windows.
pub(super) const GLASS: Colour = [0x9C, 0xCB, 0xE0];

/// The colours of somebody on a two-wheeler.
#[derive(Clone, Copy)]
pub(super) struct Rider {
    pub coat: Colour,
    pub head: Colour,
}

/// Draws a car.
pub(super) fn draw_car(pen: &mut Pen, paint: Colour) {
    for axle in [-8., 4.] {
        pen.rectangle(-6.4, axle, 12.8, 4., INK);
    }
    let body = [
        (-4.6, -11.),
        (4.6, -11.),
        (5.6, -9.),
        (5.6, 9.),
        (4., 11.),
        (-4., 11.),
        (-5.6, 9.),
        (-5.6, -9.),
    ];
    pen.polygon(&body, paint);
    pen.polygon(&[(-4., -8.6), (4., -8.6), (4.6, 5.), (-4.6, 5.)], GLASS);
    pen.rectangle(-4.2, -6.4, 8.4, 8., shaded(paint, 88)); // Roof
    pen.eyes(3.2, 10., 1., AMBER); // Headlamps
}

/// Draws a bicycle, a scooter or a motorbike, whose frame is `width` of the pen's units wide.
/// Without a rider it is parked.
pub(super) fn draw_two_wheeler(pen: &mut Pen, frame: Colour, width: f32, rider: Option<Rider>) {
    for wheel in [-10., 3.] {
        pen.rectangle(-0.4 - width / 4., wheel, 0.8 + width / 2., 7., INK);
    }
    pen.rectangle(-width / 2., -6., width, 12., frame);
    pen.rectangle(-4.4, 4., 8.8, 1.2, WHITE); // Handlebar
    if let Some(Rider { coat, head }) = rider {
        pen.mirrored_polygons(&[(2.4, -1.6), (4.4, -1.6), (4.4, 4.4), (3., 4.4)], 1., coat); // Arms
        pen.polygon(&[(-2.6, -5.6), (2.6, -5.6), (4.4, 0.), (-4.4, 0.)], coat); // Back
        pen.disc(0., 0.4, 2.8, head);
    } else {
        pen.rectangle(-1.4, -5., 2.8, 5., INK); // Saddle
    }
}
