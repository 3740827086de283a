//! The drawings of the things that a player's character can pick up.

use super::{BRASS, SAFETY_GREEN};
use crate::{
    engine::Vector,
    games::quarantine::rules::Prop,
    picture::{
        Pen, Shape,
        people::{INK, RED, STEEL, WHITE, WOOD, upright_pen},
    },
};

/// Draws a fire extinguisher. `size` is 1 for one that stands on the floor.
pub(super) fn draw_extinguisher(at: Vector, size: f32) -> Vec<Shape> {
    let mut pen = upright_pen(at, size);
    pen.rectangle(-3., -4., 6., 12., RED); // Cylinder
    pen.rectangle(-1.2, -7., 2.4, 3., STEEL); // Valve
    pen.rectangle(-1., -8., 6., 1.5, INK); // Lever
    pen.rectangle(4., -8., 1.3, 7., INK); // Hose
    pen.rectangle(-3., 0., 6., 3., WHITE); // Label
    pen.shapes
}

/// Draws a first-aid kit: a green case with a handle and a white cross.
pub(super) fn draw_kit(at: Vector) -> Vec<Shape> {
    let mut pen = upright_pen(at, 1.0);
    pen.rectangle(-2.5, -7., 5., 2., STEEL);
    pen.rectangle(-7., -5., 14., 11., SAFETY_GREEN);
    pen.rectangle(-1.2, -3.4, 2.4, 7.8, WHITE);
    pen.rectangle(-3.9, -0.7, 7.8, 2.4, WHITE);
    pen.shapes
}

/// Draws three cartridges standing in a box.
pub(super) fn draw_ammunition(at: Vector) -> Vec<Shape> {
    let mut pen = upright_pen(at, 1.0);
    for x in [-4.6, -1., 2.6] {
        pen.rectangle(x, -6., 2., 6., BRASS);
    }
    pen.rectangle(-6., -1., 12., 7., [0x5E, 0x6B, 0x38]);
    pen.shapes
}

/// Draws a prop, which is a classroom object to hit with, lying on the floor.
pub(super) fn draw_prop(prop: Prop, at: Vector) -> Vec<Shape> {
    draw_prop_with(prop, upright_pen(at, 1.0))
}

/// Draws a prop at the place, size and angle of a pen.
pub(super) fn draw_prop_with(prop: Prop, mut pen: Pen) -> Vec<Shape> {
    match prop {
        Prop::Projector => {
            pen.rectangle(-8., -3., 16., 8., STEEL); // Case
            pen.rectangle(1., -2., 5.6, 5.6, INK); // Barrel
            pen.rectangle(2.6, -0.4, 2.4, 2.4, [0x7F, 0xD4, 0xFF]); // Lens
            pen.rectangle(-6., -1., 4., 1., INK); // Vents
            pen.rectangle(-6., 1.4, 4., 1., INK);
        }
        Prop::Chair => {
            pen.rectangle(-5., -9., 10., 6., WOOD); // Back
            pen.rectangle(-5., -3., 1.4, 11., STEEL); // Legs
            pen.rectangle(3.6, -3., 1.4, 11., STEEL);
            pen.rectangle(-6., 0., 12., 3., WOOD); // Seat
        }
        Prop::Keyboard => {
            pen.rectangle(-9., -3., 18., 8., INK); // Case
            pen.rectangle(-7.6, -1.8, 15.2, 1.2, WHITE); // Rows of keys
            pen.rectangle(-7.6, 0.4, 15.2, 1.2, WHITE);
            pen.rectangle(-4., 2.6, 8., 1.2, WHITE); // Space bar
        }
        Prop::Loudspeaker => {
            pen.rectangle(-5.6, -8.6, 11.2, 17.2, STEEL); // Cabinet
            pen.rectangle(-5., -8., 10., 16., INK);
            pen.disc(0., 3., 3.4, STEEL); // Woofer
            pen.disc(0., 3., 1.3, INK);
            pen.disc(0., -4., 1.8, STEEL); // Tweeter
        }
    }
    pen.shapes
}
