//! The dog, her food and her hunters, as shapes. The window draws the same ones.

pub(crate) mod streets;
use super::rules::{Dog, Doing, Enemy, Food, Force, Form, Kind, Meal, State, Thing};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell},
    picture::{
        Colour, Pen, Shape,
        people::{DOWN, GLOW, INK, Look, RED, SKINS, STEEL, WHITE, officer, pen, person},
        shaded,
    },
};

const OLIVE: Colour = [0x6B, 0x78, 0x42];
const NAVY: Colour = [0x24, 0x4A, 0xA8];
const GLASS: Colour = [0x9C, 0xCB, 0xE0];
const AMBER: Colour = [0xFF, 0xC2, 0x3A];
const COATS: [Colour; 5] = [
    [0xF2, 0xA9, 0x3B],
    [0xE8, 0x6A, 0x92],
    [0x5C, 0xC8, 0xB4],
    [0xE8, 0xE0, 0xD0],
    [0x9B, 0x7B, 0xE6],
];

/// From the side. `stride` swings from -1 to 1.
#[rustfmt::skip]
pub(crate) fn dog(dog: &Dog, stride: f32) -> Vec<Shape> {
    let (form, side) = (dog.form, if dog.looks_left { -1.0 } else { 1.0 });
    let fur = [[0xD8, 0xA0, 0x56], [0xB8, 0x74, 0x48], [0x94, 0x52, 0x62], [0x74, 0x3E, 0x86], [0x52, 0x2C, 0x86]][form as usize];
    let (dark, jaw) = (shaded(fur, 62), if dog.is_biting() || dog.is_pouncing() { 3.6 } else { 0.4 });
    let (lift, stride) = if dog.is_pouncing() { (0.8 * form.radius(), 1.8) } else { (0.0, stride) };
    let mut pen = Pen { tint: (dog.hurt > 6).then_some(RED), ..pen(dog.at - vector(0.0, lift), 2.6 * form.radius()) };
    let mut part = |points: &[(f32, f32)], colour| pen.polygon(&points.iter().map(|&(x, y)| (x * side, y)).collect::<Vec<_>>(), colour);
    let mut leg = |x: f32, swing: f32, colour| part(&[(x - 1.6, 0.), (x + 1.6, 0.), (x + swing + 1.2, 6.5), (x + swing - 0.7, 6.5)], colour);
    leg(-4., 2. * stride, dark);
    leg(4., -2. * stride, dark);
    leg(-5.4, -2. * stride, fur);
    leg(2.6, 2. * stride, fur);
    part(&[(-6., -2.6), (-11., -7.5 + stride), (-7.4, 0.4)], fur);
    if form >= Form::Behemoth {
        part(&[(-6., -2.), (-13., -2.5 - stride), (-7., 1.)], GLOW);
    }
    for nth in 0..[0, 2, 3, 4, 4][form as usize] {
        let (x, height) = (0.5 - 2.2 * nth as f32, 2. + form as u8 as f32 - 0.5 * nth as f32);
        part(&[(x - 1.4, -2.6), (x - 1.2, -3.4 - height), (x + 1.4, -3.4)], if form == Form::Hound { dark } else { GLOW });
    }
    part(&[(-7.4, -2.), (-5.6, -3.2), (2., -4.2), (5.6, -2.), (5., 2.6), (1., 3.2), (-6.8, 1.8)], fur);
    if form >= Form::Beast {
        [-4., -1.4].into_iter().for_each(|x| part(&[(x, -3.2), (x + 1.2, -3.4), (x - 0.4, 1.)], GLOW));
    }
    part(&[(2., -4.6), (3.4, -5.), (5.6, 0.), (4.2, 0.6)], RED);
    part(&[(5., -3.6), (10.6, -3.2), (10.2, -2.8 + jaw)], [0x5A, 0x12, 0x22]);
    part(&[(5., -3.4), (10.4, -3. + jaw), (10., -1.8 + jaw), (5., -1.)], dark);
    for x in [7.4, 9.4].into_iter().filter(|_| form > Form::Stray || jaw > 1.0) {
        part(&[(x, -3.4), (x + 1.3, -3.4), (x + 0.6, -1.2)], WHITE);
    }
    part(&[(3., -6.6), (6., -8.), (8., -6.2), (11.2, -5.2), (11.2, -3.2), (4.4, -2.4)], fur);
    if form >= Form::Behemoth {
        part(&[(5.4, -7.4), (7.6 + form as u8 as f32 / 2., -9. - form as u8 as f32), (7.2, -6.6)], WHITE);
    }
    part(&[(3., -6.4), (if form == Form::Stray { 2.4 } else { 2.8 }, if form == Form::Stray { -3.4 } else { -10.6 }), (5.4, -7.6)], dark);
    pen.disc(11. * side, -4.7, 0.85, INK);
    pen.disc(7. * side, -5.7, 0.95, GLOW);
    pen.disc(7.2 * side, -5.7, 0.4, WHITE);
    pen.shapes
}

/// From above, with its nose towards the pen's y.
#[rustfmt::skip]
fn car(pen: &mut Pen, paint: Colour) {
    [-8., 4.].into_iter().for_each(|y| pen.block(-6.4, y, 12.8, 4., INK));
    pen.polygon(&[(-4.6, -11.), (4.6, -11.), (5.6, -9.), (5.6, 9.), (4., 11.), (-4., 11.), (-5.6, 9.), (-5.6, -9.)], paint);
    pen.polygon(&[(-4., -8.6), (4., -8.6), (4.6, 5.), (-4.6, 5.)], GLASS);
    pen.block(-4.2, -6.4, 8.4, 8., shaded(paint, 88));
    pen.eyes(3.2, 10., 1., AMBER);
}

#[rustfmt::skip]
fn two_wheeler(pen: &mut Pen, frame: Colour, width: f32, rider: Option<[Colour; 2]>) {
    [-10., 3.].into_iter().for_each(|y| pen.block(-0.4 - width / 4., y, 0.8 + width / 2., 7., INK));
    pen.block(-width / 2., -6., width, 12., frame);
    pen.block(-4.4, 4., 8.8, 1.2, WHITE);
    match rider {
        Some([coat, head]) => {
            pen.pair(&[(2.4, -1.6), (4.4, -1.6), (4.4, 4.4), (3., 4.4)], 1., coat);
            pen.polygon(&[(-2.6, -5.6), (2.6, -5.6), (4.4, 0.), (-4.4, 0.)], coat);
            pen.disc(0., 0.4, 2.8, head);
        }
        None => pen.block(-1.4, -5., 2.8, 5., INK),
    }
}

#[rustfmt::skip]
fn meal(food: Food, at: Vector, home: Cell, stride: Vector, is_fleeing: bool, ticks: u32) -> Vec<Shape> {
    let variety = (home.x * 7 + home.y * 3).unsigned_abs() as usize;
    let (mut upright, coat) = (pen(at, 0.85), COATS[variety % COATS.len()]);
    let mut parked = Pen { scale: 0.05, ..Pen::new(at, vector(if variety.is_multiple_of(2) { 1.0 } else { -1.0 }, 0.0)) };
    match food {
        Food::Civilian => {
            let swing = if stride == Vector::ZERO { 0.0 } else { (ticks as f32 * if is_fleeing { 0.6 } else { 0.2 }).sin() };
            let look = Look { skin: SKINS[variety % 3], hair: [INK, [0x7A, 0x3B, 0x1E], [0xBF, 0xBF, 0xC4]][variety / 3 % 3], coat, has_long_hair: variety.is_multiple_of(2) };
            if is_fleeing {
                upright.pair(&[(3.6, -3.), (5., -2.), (8., -10. + swing), (6.4, -10.6 + swing)], 1., look.skin);
            }
            person(&mut upright, &look, stride.with_length(1.0), swing);
        }
        Food::Scooter => two_wheeler(&mut parked, coat, 4.6, None),
        Food::Hatchback => car(&mut parked, shaded(coat, 88)),
        Food::TrafficLight => {
            upright.block(-0.9, -4., 1.8, 13., INK);
            upright.block(-3.4, -18., 6.8, 15.6, AMBER);
            upright.block(-2.6, -17.2, 5.2, 14., INK);
            for (nth, lamp) in [RED, AMBER, [0x4C, 0xE0, 0x7A]].into_iter().enumerate() {
                upright.disc(0., -14.6 + 4.4 * nth as f32, 1.8, shaded(lamp, if (ticks as usize / 150 + variety) % 3 == nth { 100 } else { 45 }));
            }
        }
        Food::RoadSign => {
            upright.block(-0.8, -4., 1.6, 13., INK);
            upright.disc(0., -8., 5.6, WHITE);
            upright.disc(0., -8., 4.8, RED);
            upright.block(-3.4, -9., 6.8, 2., WHITE);
        }
    }
    [upright.shapes, parked.shapes].concat()
}

#[rustfmt::skip]
fn enemy(one: &Enemy, ticks: u32) -> Vec<Shape> {
    let (tint, is_moving) = ((one.flash > 0).then_some(WHITE), matches!(one.doing, Doing::Chasing | Doing::Diving(_)));
    let mut pen = Pen { scale: [1.15, 1.25, 1.3, 1.35, 1.35].get(one.kind as usize).unwrap_or(&1.0) / 20.0, tint, ..Pen::new(one.at, one.facing) };
    let lamps = if (ticks / 12).is_multiple_of(2) { [RED, [0x4A, 0xA8, 0xFF]] } else { [[0x4A, 0xA8, 0xFF], RED] };
    match one.kind {
        Kind::Cyclist => {
            two_wheeler(&mut pen, WHITE, 1.4, Some([[0xF2, 0x6B, 0x2E], [0x54, 0x38, 0x26]]));
            pen.block(-2.2, -6.4, 4.4, 4., [0x2E, 0x9E, 0x5B]);
        }
        Kind::Motorbike => {
            two_wheeler(&mut pen, WHITE, 4.6, Some([NAVY, WHITE]));
            pen.disc(0., -8., 1.9, lamps[0]);
        }
        Kind::PatrolCar => {
            car(&mut pen, WHITE);
            pen.block(-4.4, 5.6, 8.8, 3.4, NAVY);
            [(-4.2, lamps[0]), (0., lamps[1])].into_iter().for_each(|(x, lamp)| pen.block(x, -3.4, 4.2, 2.8, lamp));
        }
        Kind::Lorry => {
            [-11., -5.6, 6.].into_iter().for_each(|y| pen.block(-7.2, y, 14.4, 4., INK));
            pen.block(-5.4, 3., 10.8, 10., shaded(OLIVE, 85));
            pen.block(-4.6, 8., 9.2, 2.4, GLASS);
            pen.block(-6.4, -13., 12.8, 16.4, [0x9A, 0x96, 0x62]);
            [-9.4, -5.2, -1.].into_iter().for_each(|y| pen.block(-6.4, y, 12.8, 0.8, OLIVE));
        }
        Kind::Tank => {
            pen.pair(&[(5.4, -12.), (9.4, -12.), (9.4, 12.), (5.4, 12.)], 1., INK);
            pen.polygon(&[(-6.6, -11.), (6.6, -11.), (6.6, 8.), (4.6, 11.), (-4.6, 11.), (-6.6, 8.)], OLIVE);
            pen.block(-1.1, 0., 2.2, 18., shaded(OLIVE, 55));
            pen.disc(0., -1., 5.2, shaded(OLIVE, 135));
            pen.disc(1.4, -2.2, 1.8, shaded(OLIVE, 70));
        }
        Kind::Lucia | Kind::Marta | Kind::Bruno | Kind::Tomas => {
            let stride = if is_moving { (ticks as f32 * 0.35).sin() } else { 0.0 };
            // Larger than life, or the camera would lose them.
            pen.shapes = officer(one.kind.officer().unwrap_or(0), one.at, 1.7, one.facing, stride, tint);
        }
    }
    if matches!(one.doing, Doing::Stunned(_)) {
        let star = |nth: u32| {
            let angle = ticks as f32 * 0.12 + nth as f32 * 2.1;
            Shape::circle((one.at + vector(0.45 * angle.cos(), 0.15 * angle.sin() - 0.8)).into(), 0.12, AMBER)
        };
        pen.shapes.extend((0..3).map(star));
    }
    pen.shapes
}

/// As it stands in a level. An entry is the first of those who use it, on a disc.
pub(crate) fn placed(thing: Thing, cell: Cell) -> Vec<Shape> {
    let at = cell.middle();
    match thing {
        Thing::Start => dog(&Dog::new(at), 0.0),
        Thing::Food(food) => meal(food, at, cell, Vector::ZERO, false, 0),
        Thing::Entry(force) => {
            let kind = match force {
                Force::Students => Kind::Cyclist,
                Force::Police => Kind::PatrolCar,
                Force::Army => Kind::Tank,
            };
            let disc = vec![
                Shape::circle(at.into(), 0.95, RED),
                Shape::circle(at.into(), 0.85, shaded(STEEL, 60)),
            ];
            [
                disc,
                enemy(
                    &Enemy { facing: DOWN.right() * -1.0, ..Enemy::new(kind, at, Doing::Chasing) },
                    0,
                ),
            ]
            .concat()
        }
    }
}

/// All that is within an area, with the dog in front.
pub(crate) fn scene(state: &State, within: Area) -> Vec<Shape> {
    let (ticks, is_seen) = (state.ticks, |at: Vector| within.contains(Cell::under(at)));
    let served = |one: &Meal| {
        (one.at.y, meal(one.food, one.at, one.home, one.stride, one.is_fleeing(), ticks))
    };
    let mut figures: Vec<_> =
        state.meals.iter().filter(|one| one.is_there() && is_seen(one.at)).map(served).collect();
    figures.extend(
        state.enemies.iter().filter(|one| is_seen(one.at)).map(|one| (one.at.y, enemy(one, ticks))),
    );
    let pace = 0.4 / (1.0 + state.dog.form as u8 as f32 / 3.0);
    figures.push((
        state.dog.at.y + 0.3,
        dog(&state.dog, if state.dog.is_walking { (ticks as f32 * pace).sin() } else { 0.0 }),
    ));
    figures.sort_by(|a, b| a.0.total_cmp(&b.0));
    let shots = state.shots.iter().flat_map(|shot| {
        [(0.2, RED), (0.12, [0xFF, 0xF0, 0xB0])]
            .map(|(radius, colour)| Shape::circle(shot.at.into(), radius, colour))
    });
    figures.into_iter().flat_map(|(_, figure)| figure).chain(shots).collect()
}
