//! The figures of the dog's enemies.
//!
//! `ticks` is the number of steps played, which drives the animation. A vehicle is seen from above,
//! with y towards its nose. The *officers* are the four final enemies, who go on foot.

use super::{
    AMBER,
    vehicles::{GLASS, Rider, draw_car, draw_two_wheeler},
};
use crate::{
    engine::{Vector, vector},
    games::contagion::rules::{Activity, Enemy, EnemyKind},
    picture::{
        Colour, Pen, Shape,
        people::{INK, RED, WHITE, officer_shapes},
        shaded,
    },
};

/// The army's colour.
const OLIVE: Colour = [0x6B, 0x78, 0x42];
/// The police's colour.
const NAVY: Colour = [0x24, 0x4A, 0xA8];
/// The colour that alternates with red in a police beacon.
const BEACON_BLUE: Colour = [0x4A, 0xA8, 0xFF];
/// The steps for which a beacon shows each colour.
const BEACON_STEPS: u32 = 12;
/// The size of an officer, where a usual person's is 1. Any smaller, they would be lost in the wide
/// view.
const OFFICER_SIZE: f32 = 1.7;
/// How fast an officer's legs swing, in radians a step.
const OFFICER_PACE: f32 = 0.35;

/// Draws an enemy, in white if it has just been hit, and with stars over it if it is stunned.
pub(super) fn draw_enemy(enemy: &Enemy, ticks: u32) -> Vec<Shape> {
    let tint = (enemy.flash > 0).then_some(WHITE);
    // At size 1, 20 of the pen's units make a cell.
    let pen = |size: f32| Pen { scale: size / 20.0, tint, ..Pen::new(enemy.at, enemy.facing) };
    let mut shapes = match enemy.kind {
        EnemyKind::Cyclist => draw_cyclist(pen(1.15)),
        EnemyKind::Motorbike => draw_motorbike(pen(1.25), ticks),
        EnemyKind::PatrolCar => draw_patrol_car(pen(1.3), ticks),
        EnemyKind::Lorry => draw_lorry(pen(1.35)),
        EnemyKind::Tank => draw_tank(pen(1.35)),
        EnemyKind::Lucia | EnemyKind::Marta | EnemyKind::Bruno | EnemyKind::Tomas => {
            draw_officer(enemy, ticks, tint)
        }
    };
    if enemy.is_stunned() {
        shapes.extend(draw_stars(enemy.at, ticks));
    }
    shapes
}

/// Returns the colours of the two halves of a police beacon, which keep changing places.
fn beacon_colours(ticks: u32) -> [Colour; 2] {
    if (ticks / BEACON_STEPS).is_multiple_of(2) { [RED, BEACON_BLUE] } else { [BEACON_BLUE, RED] }
}

/// Draws a student with a rucksack on a bicycle.
fn draw_cyclist(mut pen: Pen) -> Vec<Shape> {
    let rider = Rider { coat: [0xF2, 0x6B, 0x2E], head: [0x54, 0x38, 0x26] };
    draw_two_wheeler(&mut pen, WHITE, 1.4, Some(rider));
    pen.rectangle(-2.2, -6.4, 4.4, 4., [0x2E, 0x9E, 0x5B]);
    pen.shapes
}

/// Draws a police motorbike, with a beacon at its tail.
fn draw_motorbike(mut pen: Pen, ticks: u32) -> Vec<Shape> {
    let [beacon, _] = beacon_colours(ticks);
    draw_two_wheeler(&mut pen, WHITE, 4.6, Some(Rider { coat: NAVY, head: WHITE }));
    pen.disc(0., -8., 1.9, beacon);
    pen.shapes
}

/// Draws a police car, with a dark bonnet and a beacon on its roof.
fn draw_patrol_car(mut pen: Pen, ticks: u32) -> Vec<Shape> {
    let [first, second] = beacon_colours(ticks);
    draw_car(&mut pen, WHITE);
    pen.rectangle(-4.4, 5.6, 8.8, 3.4, NAVY);
    pen.rectangle(-4.2, -3.4, 4.2, 2.8, first);
    pen.rectangle(0., -3.4, 4.2, 2.8, second);
    pen.shapes
}

/// Draws an army lorry.
fn draw_lorry(mut pen: Pen) -> Vec<Shape> {
    for axle in [-11., -5.6, 6.] {
        pen.rectangle(-7.2, axle, 14.4, 4., INK);
    }
    pen.rectangle(-5.4, 3., 10.8, 10., shaded(OLIVE, 85)); // Cab
    pen.rectangle(-4.6, 8., 9.2, 2.4, GLASS);
    pen.rectangle(-6.4, -13., 12.8, 16.4, [0x9A, 0x96, 0x62]); // Canvas
    for rib in [-9.4, -5.2, -1.] {
        pen.rectangle(-6.4, rib, 12.8, 0.8, OLIVE);
    }
    pen.shapes
}

/// Draws a tank.
fn draw_tank(mut pen: Pen) -> Vec<Shape> {
    let track = [(5.4, -12.), (9.4, -12.), (9.4, 12.), (5.4, 12.)];
    let hull = [(-6.6, -11.), (6.6, -11.), (6.6, 8.), (4.6, 11.), (-4.6, 11.), (-6.6, 8.)];
    pen.mirrored_polygons(&track, 1., INK);
    pen.polygon(&hull, OLIVE);
    pen.rectangle(-1.1, 0., 2.2, 15.4, shaded(OLIVE, 55)); // Barrel
    pen.disc(0., -1., 5.2, shaded(OLIVE, 135)); // Turret
    pen.disc(1.4, -2.2, 1.8, shaded(OLIVE, 70)); // Hatch
    pen.shapes
}

/// Draws one of the four officers.
fn draw_officer(enemy: &Enemy, ticks: u32, tint: Option<Colour>) -> Vec<Shape> {
    let is_moving = matches!(enemy.activity, Activity::Chasing | Activity::Diving(_));
    let stride = if is_moving { (ticks as f32 * OFFICER_PACE).sin() } else { 0.0 };
    let index = enemy.kind.officer_index().unwrap_or(0);
    officer_shapes(index, enemy.at, OFFICER_SIZE, enemy.facing, stride, tint)
}

/// Draws the three stars that circle over a stunned enemy.
fn draw_stars(at: Vector, ticks: u32) -> impl Iterator<Item = Shape> {
    (0..3).map(move |star| {
        let angle = ticks as f32 * 0.12 + star as f32 * 2.1;
        let offset = vector(0.45 * angle.cos(), 0.15 * angle.sin() - 0.8);
        Shape::circle((at + offset).into(), 0.12, AMBER)
    })
}
