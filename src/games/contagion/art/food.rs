//! The people, parked vehicles and street furniture that the dog eats.

use super::{
    AMBER,
    vehicles::{draw_car, draw_two_wheeler},
};
use crate::{
    engine::{Vector, vector},
    games::contagion::rules::{Food, Meal},
    picture::{
        Colour, Pen, Shape,
        people::{Appearance, INK, RED, SKINS, WHITE, draw_person, upright_pen},
        shaded,
    },
};

/// The colours of civilians' coats and of parked vehicles.
const COATS: [Colour; 5] = [
    [0xF2, 0xA9, 0x3B],
    [0xE8, 0x6A, 0x92],
    [0x5C, 0xC8, 0xB4],
    [0xE8, 0xE0, 0xD0],
    [0x9B, 0x7B, 0xE6],
];
/// The colours of civilians' hair.
const HAIR: [Colour; 3] = [INK, [0x7A, 0x3B, 0x1E], [0xBF, 0xBF, 0xC4]];
/// The colours of a traffic light's lamps, from the top.
const LAMPS: [Colour; 3] = [RED, AMBER, [0x4C, 0xE0, 0x7A]];
/// The steps for which each of those lamps is lit.
const LAMP_STEPS: usize = 150;
/// The cells in one of the pen's units for a parked vehicle, at which it fits in its cell.
const PARKED_SCALE: f32 = 0.043;
/// The colour of the heart over a civilian who greets the dog.
const HEART: Colour = [0xFF, 0x8F, 0xC0];

/// Draws a *meal*, which is a piece of food, as it looks after `ticks` steps. Its colours and the
/// way that it is parked are picked by its home, the cell where the level puts it.
pub(super) fn draw_meal(meal: &Meal, ticks: u32) -> Vec<Shape> {
    // The factors are arbitrary, and make neighbours differ.
    let variety = (meal.home.x * 7 + meal.home.y * 3).unsigned_abs() as usize;
    let coat = COATS[variety % COATS.len()];
    let mut pen = if meal.food.is_vehicle() {
        let heading = vector(if variety.is_multiple_of(2) { 1.0 } else { -1.0 }, 0.0);
        Pen { scale: PARKED_SCALE, ..Pen::new(meal.at, heading) }
    } else {
        upright_pen(meal.at, 0.85)
    };
    match meal.food {
        Food::Civilian => {
            let look = Appearance {
                skin: SKINS[variety % SKINS.len()],
                hair: HAIR[variety / SKINS.len() % HAIR.len()],
                coat,
                has_long_hair: variety.is_multiple_of(2),
            };
            draw_civilian(&mut pen, meal, &look, ticks);
        }
        Food::Scooter => draw_two_wheeler(&mut pen, coat, 4.6, None),
        Food::Hatchback => draw_car(&mut pen, shaded(coat, 88)),
        Food::TrafficLight => {
            let lit = (ticks as usize / LAMP_STEPS + variety) % LAMPS.len();
            draw_traffic_light(&mut pen, lit);
        }
        Food::RoadSign => draw_road_sign(&mut pen),
    }
    pen.shapes
}

/// Draws a heart over the head of a civilian who stands at a position.
pub(super) fn draw_heart(at: Vector) -> Vec<Shape> {
    let mut pen = upright_pen(at - vector(0.0, 0.85), 0.85);
    for (size, colour) in [(1.3, INK), (1., HEART)] {
        pen.eyes(1.5, -1., 0.2 + 1.7 * size, colour);
        pen.polygon(&[(-3. * size, 0.1), (3. * size, 0.1), (0., 3.4 * size)], colour);
    }
    pen.shapes
}

/// Draws a civilian, with their arms in the air if they are fleeing.
fn draw_civilian(pen: &mut Pen, civilian: &Meal, look: &Appearance, ticks: u32) {
    // The pace is in radians a step.
    let pace = if civilian.is_fleeing() { 0.6 } else { 0.2 };
    let stride = if civilian.velocity == Vector::ZERO { 0.0 } else { (ticks as f32 * pace).sin() };
    if civilian.is_fleeing() {
        pen.mirrored_polygons(
            &[(3.6, -3.), (5., -2.), (8., -10. + stride), (6.4, -10.6 + stride)],
            1.,
            look.skin,
        );
    }
    draw_person(pen, look, civilian.velocity.with_length(1.0), stride);
}

/// Draws a traffic light on its pole. `lit` is an index into [`LAMPS`].
fn draw_traffic_light(pen: &mut Pen, lit: usize) {
    pen.rectangle(-0.9, -4., 1.8, 13., INK);
    pen.rectangle(-3.4, -18., 6.8, 15.6, AMBER);
    pen.rectangle(-2.6, -17.2, 5.2, 14., INK);
    for (index, lamp) in LAMPS.into_iter().enumerate() {
        let brightness = if index == lit { 100 } else { 45 };
        pen.disc(0., -14.6 + 4.4 * index as f32, 1.8, shaded(lamp, brightness));
    }
}

/// Draws a no-entry sign on its pole.
fn draw_road_sign(pen: &mut Pen) {
    pen.rectangle(-0.8, -4., 1.6, 13., INK);
    pen.disc(0., -8., 5.6, WHITE);
    pen.disc(0., -8., 4.8, RED);
    pen.rectangle(-3.4, -9., 6.8, 2., WHITE);
}
