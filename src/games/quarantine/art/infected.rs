//! The drawings of the *infected*, who are the enemies.
//!
//! A *breed* is a kind of them. `ticks` is the number of steps played, and a `stride` is the swing
//! of the legs, from -1 to 1.

use super::BRASS;
use crate::{
    engine::{Vector, vector},
    games::quarantine::rules::{Activity, Breed, Infected},
    picture::{
        Colour, Pen, Shape,
        people::{Appearance, DOWN, GLOW, INK, RED, SKINS, WHITE, draw_person, upright_pen},
        shaded,
    },
};

/// The colour of the infected's skin.
pub(crate) const INFECTED_SKIN: Colour = [0x93, 0xC4, 0x5E];
/// The colour of their skin while they are stunned, as by an extinguisher's foam.
const STUNNED_SKIN: Colour = [0xCF, 0xE8, 0xF2];
/// The colour of the stage curtain that hides who a boss is.
const CURTAIN: Colour = [0x7E, 0x1C, 0x34];

/// How a breed looks.
struct Style {
    /// Its size, where a usual person's is 1.
    size: f32,
    coat: Colour,
    /// How fast its legs swing, in radians a step.
    pace: f32,
}

impl Style {
    fn of(breed: Breed) -> Self {
        match breed {
            Breed::Shambler => Self { size: 1.0, coat: [0x6B, 0x5A, 0x70], pace: 0.15 },
            Breed::Runner => Self { size: 0.88, coat: [0xB0, 0x45, 0x3A], pace: 0.4 },
            Breed::Brute => Self { size: 1.4, coat: [0x4C, 0x4A, 0x3E], pace: 0.15 },
            Breed::Boss => Self { size: 3.0, coat: CURTAIN, pace: 0.15 },
        }
    }
}

/// Draws one of the infected. Any but a boss flashes white when it is hit.
pub(super) fn draw_infected(infected: &Infected, ticks: u32) -> Vec<Shape> {
    let style = Style::of(infected.breed);
    let skin = if infected.is_stunned() { STUNNED_SKIN } else { INFECTED_SKIN };
    let is_moving = matches!(infected.activity, Activity::Hunting | Activity::Charging(_));
    let stride = if is_moving { (ticks as f32 * style.pace).sin() } else { 0.0 };
    let tint = (infected.flash > 0 && !infected.is_boss()).then_some(WHITE);

    let mut body = Pen { tint, ..upright_pen(infected.at, style.size) };
    let look = Appearance { skin, hair: shaded(skin, 45), coat: style.coat, has_long_hair: false };
    if infected.is_boss() {
        draw_shroud(&mut body, infected.facing.x, stride);
    } else {
        draw_body(&mut body, infected, &look, stride);
    }

    let heading = if infected.facing == Vector::ZERO { DOWN } else { infected.facing };
    let scale = if infected.is_boss() { 0.7 * body.scale } else { body.scale };
    let mut arms = Pen { scale, tint, ..Pen::new(infected.at, heading) };
    draw_arms(&mut arms, infected, shaded(skin, 85));
    [body.shapes, arms.shapes].concat()
}

/// Draws all but the arms, upright, with the face turned a little to the side that it looks to.
fn draw_body(pen: &mut Pen, infected: &Infected, look: &Appearance, stride: f32) {
    let turn = infected.facing.x;
    draw_person(pen, look, vector(turn, 0.0), stride);
    pen.polygon(&[(-1.2, -3.), (1.2, -3.), (0.4, 3.), (-0.8, 2.)], shaded(RED, 60)); // Stain
    add_eyes(pen, turn);
    pen.rectangle(-1.8 + turn * 1.6, -5.2, 3.6, 1.5, INK); // Mouth
}

/// Draws two glowing eyes, turned to one side by up to 1.
fn add_eyes(pen: &mut Pen, turn: f32) {
    for eye in [-1.7, 1.7] {
        pen.disc(eye + turn * 1.9, -7.4, 1.1, GLOW);
    }
}

/// Draws only the eyes of one of the infected, which is all that shows of it in the dark.
pub(crate) fn draw_eyes(infected: &Infected) -> Vec<Shape> {
    let mut pen = upright_pen(infected.at, Style::of(infected.breed).size);
    add_eyes(&mut pen, infected.facing.x);
    pen.shapes
}

/// Draws a boss, of whom nothing shows but two eyes through a tear in a stage curtain.
fn draw_shroud(pen: &mut Pen, turn: f32, stride: f32) {
    let hem = 0.8 * stride;
    pen.disc(0., -8., 5.4, CURTAIN);
    pen.polygon(&[(-5.4, -8.), (5.4, -8.), (8. + hem, 7.), (hem - 8., 7.)], CURTAIN);
    for fold in [-4.6, -1., 3.] {
        let foot = 1.4 * fold + hem;
        pen.polygon(&[(fold * 0.8, -4.6), (foot + 1.6, 7.), (foot, 7.)], shaded(CURTAIN, 60));
    }
    for tassel in -4..4 {
        let x = 2. * tassel as f32 + hem;
        pen.polygon(&[(x, 6.6), (x + 2., 6.6), (x + 1., 8.8)], shaded(BRASS, 80));
    }
    let x = turn * 1.4;
    pen.polygon(&[(x - 4., -8.2), (x, -9.8), (x + 4., -8.2), (x + 2., -5.4), (x - 2., -5.4)], INK);
    add_eyes(pen, turn * 0.75);
}

/// Draws a boss who has been beaten: a man in a suit and a red tie, lying on the fallen curtain.
pub(super) fn draw_unmasked(at: Vector) -> Vec<Shape> {
    let mut curtain = upright_pen(at, 1.0);
    let heap = [(-24., 2.), (-16., -11.), (12., -13.), (25., -2.), (18., 12.), (-14., 13.)];
    curtain.polygon(&heap, CURTAIN);
    curtain.polygon(&[(-20., 4.), (16., 7.), (-10., 10.)], shaded(CURTAIN, 60));

    let mut man = Pen { rotation: vector(0.2, -0.98), ..upright_pen(at, 1.3) };
    let look =
        Appearance { skin: SKINS[0], hair: WHITE, coat: [0x2B, 0x30, 0x48], has_long_hair: false };
    draw_person(&mut man, &look, DOWN, 0.5);
    man.polygon(&[(-2.2, -3.4), (2.2, -3.4), (0., 3.)], WHITE); // Shirt
    man.polygon(&[(0., -3.4), (1.1, 1.6), (0., 3.4), (-1.1, 1.6)], RED); // Tie
    [curtain.shapes, man.shapes].concat()
}

/// Draws the arms along the pen's heading: stretched out, or drawn back and wide before a blow.
fn draw_arms(pen: &mut Pen, infected: &Infected, colour: Colour) {
    let is_winding_up = matches!(infected.activity, Activity::WindingUp(_));
    let length = if is_winding_up { 4. } else { 9. };
    let spread = if is_winding_up { 1.9 } else { 1. };
    pen.mirrored_polygons(
        &[(2.8, 0.), (4.8, 0.), (4.6, length), (3., length + 1.)],
        spread,
        colour,
    );
}
