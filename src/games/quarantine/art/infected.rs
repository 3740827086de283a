//! The drawings of the *infected*, who are the enemies.
//!
//! A *breed* is a kind of them. `ticks` is the number of steps played, and a `stride` is the swing
//! of the legs, from -1 to 1.

use crate::{
    engine::{Vector, vector},
    games::quarantine::rules::{Activity, Breed, Infected},
    picture::{
        Colour, Pen, Shape,
        people::{Appearance, DOWN, GLOW, INK, RED, WHITE, draw_person, upright_pen},
        shaded,
    },
};

/// The colour of the infected's skin.
pub(crate) const INFECTED_SKIN: Colour = [0x93, 0xC4, 0x5E];
/// The colour of their skin while they are stunned, as by an extinguisher's foam.
const STUNNED_SKIN: Colour = [0xCF, 0xE8, 0xF2];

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
            Breed::Boss => Self { size: 3.0, coat: [0x2B, 0x22, 0x3C], pace: 0.15 },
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
    draw_body(&mut body, infected, &look, stride);

    let heading = if infected.facing == Vector::ZERO { DOWN } else { infected.facing };
    let mut arms = Pen { scale: body.scale, tint, ..Pen::new(infected.at, heading) };
    draw_arms(&mut arms, infected, shaded(skin, 85));
    [body.shapes, arms.shapes].concat()
}

/// Draws all but the arms, upright, with the face turned a little to the side that it looks to.
fn draw_body(pen: &mut Pen, infected: &Infected, look: &Appearance, stride: f32) {
    let turn = infected.facing.x;
    if infected.is_boss() {
        // Glowing growths show behind it.
        pen.disc(-6., -4., 3.4, GLOW);
        pen.disc(6.5, -3., 2.6, GLOW);
        pen.disc(-4., -12., 2.2, GLOW);
    }
    draw_person(pen, look, vector(turn, 0.0), stride);
    let tie = if infected.is_boss() { RED } else { shaded(RED, 60) };
    pen.polygon(&[(-1.2, -3.), (1.2, -3.), (0.4, 3.), (-0.8, 2.)], tie);
    for eye in [-1.7, 1.7] {
        pen.disc(eye + turn * 1.9, -7.4, 1.1, GLOW);
    }
    pen.rectangle(-1.8 + turn * 1.6, -5.2, 3.6, 1.5, INK); // Mouth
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
