//! Our own ships, insects and rocks, as shapes in the sky's units. The window draws the same ones.

use super::rules::{Enemy, FIELD, Flight, Gift, Kind, Level, SLOTS, Ship, State, slot_place};
use crate::{
    engine::{Rng, Vector, vector},
    grid::Size,
    picture::{Colour, Outline, Pen, Picture, Shape, shaded},
};

/// The sky's units to one of a picture's cells.
const CELL: f32 = 20.0;
pub(crate) const NIGHT: Colour = [0x08, 0x0A, 0x1C];
const WHITE: Colour = [0xF4, 0xF7, 0xFF];
const INK: Colour = [0x1A, 0x14, 0x2C];
const FLAME: Colour = [0xFF, 0xB3, 0x47];
pub(crate) const OWN: Colour = [0x62, 0xE6, 0xFF];
pub(crate) const DANGER: Colour = [0xFF, 0x5C, 0x7A];
const DOWN: Vector = vector(0.0, 1.0);

pub(crate) fn colour_of(kind: Kind) -> Colour {
    [
        [0x6F, 0xE3, 0xA5],
        [0xFF, 0xD0, 0x4D],
        [0xC0, 0x8C, 0xFF],
        [0xFF, 0x7A, 0x59],
        [0xA3, 0x98, 0x8E],
    ][kind as usize]
}

pub(crate) fn gift_colour(gift: Gift) -> Colour {
    [FLAME, OWN, [0xFF, 0x8F, 0xC7]][gift as usize]
}

#[rustfmt::skip]
fn insect(pen: &mut Pen, kind: Kind, colour: Colour, beat: f32) {
    let (dark, flap) = (shaded(colour, 62), 0.82 + 0.18 * beat);
    match kind {
        Kind::Moth => {
            pen.pair(&[(1., -1.), (8., -3.), (9., -8.), (4., -8.)], flap, dark);
            pen.pair(&[(1., 2.), (9., 7.), (12., 3.), (10., -2.), (1., -2.)], flap, colour);
            pen.eyes(7.5 * flap, 2., 1.5, INK);
            pen.pair(&[(0.6, 6.), (4., 10.5), (1.6, 5.5)], 1., WHITE);
            pen.polygon(&[(0., -8.), (2.4, -2.), (2.4, 5.), (0., 7.), (-2.4, 5.), (-2.4, -2.)], WHITE);
            pen.eyes(1.3, 4.5, 0.9, INK);
        }
        Kind::Wasp => {
            pen.pair(&[(1., 2.), (8., 1.), (12., -5.), (9., -6.5), (2., -1.)], flap, [0xB9, 0xD4, 0xF2]);
            pen.polygon(&[(0., -12.), (3.6, -6.), (3.8, -1.), (0., 2.), (-3.8, -1.), (-3.6, -6.)], colour);
            pen.polygon(&[(3.6, -6.), (3.7, -4.4), (-3.7, -4.4), (-3.6, -6.)], INK);
            pen.polygon(&[(3.8, -2.6), (3.7, -1.), (-3.7, -1.), (-3.8, -2.6)], INK);
            pen.pair(&[(1., 7.), (2., 11.), (3.6, 6.)], 1., dark);
            pen.disc(0., 4.4, 3.8, colour);
            pen.eyes(2., 5.2, 1.4, DANGER);
        }
        Kind::Leader => {
            pen.pair(&[(3., 3.), (13., 5.), (14., -3.), (10., -11.), (3., -4.)], flap, dark);
            pen.pair(&[(2., 6.), (4., 13.), (6.5, 9.), (5., 4.)], 1., WHITE);
            pen.pair(&[(0.3, 4.), (6., 3.), (7., -3.), (4., -9.), (0.3, -10.)], 1., colour);
            pen.eyes(3.4, -3., 1.3, dark);
            pen.disc(0., 5., 4.2, dark);
            pen.eyes(2., 6., 1.4, FLAME);
        }
        Kind::Boss | Kind::Asteroid => {
            for (y, reach) in [(-14., 38.), (-2., 42.), (9., 36.)] {
                pen.pair(&[(14., y - 4.), (reach - 8., y - 6.), (reach, y + 10. + 3. * beat), (14., y + 4.)], 1., shaded(colour, 45));
            }
            pen.pair(&[(7., 18.), (9., 33.), (16., 25.), (16., 13.)], flap, WHITE);
            pen.polygon(&[(0., -27.), (18., -21.), (27., -4.), (21., 15.), (0., 24.), (-21., 15.), (-27., -4.), (-18., -21.)], dark);
            pen.pair(&[(1., -24.), (16., -19.), (23., -4.), (18., 6.), (1., -4.)], 1., colour);
            pen.eyes(15., 11., 2.6, FLAME);
            pen.disc(0., 7., 9.5, INK);
            pen.disc(0., 7., 7., WHITE);
            pen.disc(0., 9., 3.4 + beat, DANGER);
        }
    }
}

fn rock(pen: &mut Pen, radius: f32) {
    let colour = colour_of(Kind::Asteroid);
    let outline = [
        (1.05, 0.1),
        (0.7, 0.8),
        (-0.1, 1.05),
        (-0.85, 0.65),
        (-1.05, -0.15),
        (-0.55, -0.9),
        (0.25, -1.0),
        (0.85, -0.6),
    ];
    for (scale, shift, percent) in [(1.0, 0.0, 62), (0.84, -0.08, 100)] {
        pen.polygon(
            &outline.map(|(x, y)| ((x * scale + shift) * radius, (y * scale + shift) * radius)),
            shaded(colour, percent),
        );
    }
    for (x, y, size) in [(-0.35, -0.25, 0.24), (0.3, 0.25, 0.17), (0.2, -0.5, 0.1)] {
        pen.disc(x * radius, y * radius, size * radius, shaded(colour, 68));
    }
}

/// At rest, and facing down.
pub(crate) fn portrait(kind: Kind, at: Vector) -> Vec<Shape> {
    let mut pen = Pen::new(at, DOWN);
    if kind == Kind::Asteroid {
        rock(&mut pen, 11.0)
    } else {
        insect(&mut pen, kind, colour_of(kind), 1.0)
    }
    pen.shapes
}

fn enemy(enemy: &Enemy, at: Vector, ticks: u32) -> Vec<Shape> {
    let spin = enemy.age as f32 * 0.03 * enemy.speed.x.signum();
    let heading = match enemy.flight {
        Flight::Falling(_) => vector(spin.cos(), spin.sin()),
        _ if enemy.kind == Kind::Boss
            || enemy.flight == Flight::Formed
            || enemy.speed == Vector::ZERO =>
        {
            DOWN
        }
        _ => enemy.speed,
    };
    let mut pen = Pen {
        tint: (enemy.flash > 0 && enemy.kind != Kind::Boss).then_some(WHITE),
        ..Pen::new(at, heading)
    };
    // Under steady fire, a flash of that size would strobe.
    pen.at.y -= if enemy.kind == Kind::Boss { f32::from(enemy.flash) * 0.6 } else { 0.0 };
    let is_cracked = enemy.kind == Kind::Leader && enemy.health == 1;
    if enemy.kind == Kind::Asteroid {
        rock(&mut pen, enemy.radius());
    } else {
        let beat = (ticks as f32 * if enemy.flight == Flight::Formed { 0.12 } else { 0.5 }).sin();
        insect(&mut pen, enemy.kind, if is_cracked { DANGER } else { colour_of(enemy.kind) }, beat);
    }
    if is_cracked {
        pen.polygon(&[(-5.0, 2.0), (1.0, -2.0), (5.0, -8.0), (-1.0, -4.0)], INK);
    }
    pen.shapes
}

#[rustfmt::skip]
pub(crate) fn ship(at: Vector, bank: f32, flame: f32) -> Vec<Shape> {
    let mut pen = Pen::new(at, vector(bank * 0.05, -1.0));
    pen.polygon(&[(-2.6, -7.), (2.6, -7.), (0., -11. - 5. * flame)], FLAME);
    pen.pair(&[(2., 4.), (11., -4.), (11., -8.), (2., -6.)], 1., [0x4A, 0x7B, 0xD8]);
    pen.pair(&[(8., 3.), (9.8, 3.), (11., -8.), (8., -7.)], 1., WHITE);
    pen.polygon(&[(0., 12.), (3.6, 3.), (3.6, -7.5), (-3.6, -7.5), (-3.6, 3.)], WHITE);
    pen.polygon(&[(0., 6.), (2., 1.), (0., -2.), (-2., 1.)], [0x1F, 0x9C, 0xC4]);
    pen.shapes
}

#[rustfmt::skip]
pub(crate) fn gift(gift: Gift, at: Vector) -> Vec<Shape> {
    let (mut pen, colour) = (Pen::new(at, DOWN), gift_colour(gift));
    pen.disc(0., 0., 9., colour);
    pen.disc(0., 0., 7.5, INK);
    match gift {
        Gift::Gun => pen.pair(&[(2.4, -5.5), (4., -2.), (4., 4.5), (0.8, 4.5), (0.8, -2.)], 1., colour),
        Gift::Shield => pen.polygon(&[(0., -5.), (4.4, -3.5), (4., 2.), (0., 5.6), (-4., 2.), (-4.4, -3.5)], colour),
        Gift::Life => {
            pen.eyes(2.2, -1.6, 2.7, colour);
            pen.polygon(&[(-4.6, -0.3), (4.6, -0.3), (0., 5.)], colour);
        }
    }
    pen.shapes
}

/// Everything as it was `lag` steps ago, which is less than one.
pub(crate) fn scene(state: &State, lag: f32) -> Vec<Shape> {
    let (mut shapes, own) = (Vec::new(), &state.ship);
    let seen = |at: Vector, speed: Vector| at - speed * lag;
    for shot in &state.shots {
        let mut pen = Pen::new(seen(shot.at, shot.speed), shot.speed);
        pen.polygon(&[(0.0, 5.0), (1.5, 2.0), (0.0, -8.0), (-1.5, 2.0)], OWN);
        shapes.append(&mut pen.shapes);
    }
    shapes.extend(
        state
            .enemies
            .iter()
            .filter(|one| one.is_in_sight())
            .flat_map(|one| enemy(one, seen(one.at, one.speed), state.ticks)),
    );
    shapes
        .extend(state.gifts.iter().flat_map(|&(kind, fall)| gift(kind, seen(fall.at, fall.speed))));
    if own.is_present() && own.grace % 12 < 8 {
        shapes.extend(ship(
            seen(own.at, own.speed),
            own.speed.x,
            (state.ticks % 3) as f32 / 3.0 - own.speed.y * 0.2,
        ));
    }
    let bullet =
        |at: Vector| [Shape::circle(at.into(), 3.0, DANGER), Shape::circle(at.into(), 1.5, WHITE)];
    shapes.extend(state.enemy_shots.iter().flat_map(|shot| bullet(seen(shot.at, shot.speed))));
    shapes
}

/// The waves up to the first that waits, in formation.
pub(crate) fn parade(level: &Level) -> Vec<Shape> {
    let stage =
        level.waves.iter().enumerate().take_while(|&(index, wave)| index == 0 || !wave.waits);
    let slots = stage.flat_map(|(_, wave)| {
        wave.slots
            .iter()
            .filter(|&&slot| SLOTS.contains(slot))
            .map(|&slot| (wave.kind, slot_place(slot)))
    });
    let below = |kind| vector(0.0, if kind == Kind::Asteroid { 130.0 } else { 0.0 });
    slots
        .flat_map(|(kind, at)| portrait(kind, at + below(kind)))
        .chain(ship(Ship::START, 0.0, 0.5))
        .collect()
}

/// Where each star is at the start, and how near it is from 1 to 3.
pub(crate) fn stars() -> impl Iterator<Item = (Vector, f32)> {
    let mut rng = Rng::new(7);
    (0..110).map(move |index| {
        (
            vector(rng.below(FIELD.x as usize) as f32, rng.below(FIELD.y as usize) as f32),
            [1.0, 1.0, 1.0, 2.0, 2.0, 3.0][index % 6],
        )
    })
}

pub(crate) fn sky() -> Picture {
    let star = |(at, nearness): (Vector, f32)| {
        Shape::circle(at.into(), 0.3 + 0.2 * nearness, shaded(WHITE, 25 * nearness as u16))
    };
    let shapes = [Shape::rectangle([0.0; 2], FIELD.into(), NIGHT)]
        .into_iter()
        .chain(stars().map(star))
        .collect();
    Picture {
        size: Size::new((FIELD.x / CELL) as i32, (FIELD.y / CELL) as i32),
        shapes: in_cells(shapes),
        ..Picture::default()
    }
}

pub(crate) fn in_cells(mut shapes: Vec<Shape>) -> Vec<Shape> {
    let shrink = |point: &mut [f32; 2]| *point = point.map(|along| along / CELL);
    for shape in &mut shapes {
        match &mut shape.outline {
            Outline::Rectangle(min, max) => [min, max].into_iter().for_each(shrink),
            Outline::Polygon(points) => points.iter_mut().for_each(shrink),
            Outline::Circle(middle, radius) => {
                shrink(middle);
                *radius /= CELL;
            }
        }
    }
    shapes
}
