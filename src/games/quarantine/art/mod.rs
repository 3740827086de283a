//! The faculty's people and things, as shapes. The window draws the same ones.

use super::rules::{Breed, Doing, Infected, Prop, Role, State, Thing};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell, Direction, Room},
    picture::{
        Colour, Pen, Shape,
        people::{DOWN, GLOW, INK, Look, RED, SKINS, STEEL, WHITE, WOOD, officer, pen, person},
        shaded,
    },
};

pub(crate) const SICK: Colour = [0x93, 0xC4, 0x5E];

#[rustfmt::skip]
fn dog(pen: &mut Pen, stride: f32) {
    let fur = [0xC8, 0x92, 0x4E];
    pen.block(-6., 2., 2., 5. + stride, shaded(fur, 75));
    pen.block(2., 2., 2., 5. - stride, shaded(fur, 75));
    pen.polygon(&[(-6., -1.), (-10., -6. + stride), (-8., 0.)], fur);
    pen.block(-7., -2.5, 12., 6., fur);
    pen.block(2.4, -3., 1.6, 5., RED);
    pen.disc(6., -4., 3.6, fur);
    pen.block(7., -4., 4.4, 2.8, WHITE);
    pen.polygon(&[(3.4, -7.6), (6., -7.), (3., -2.6)], shaded(fur, 55));
    pen.disc(11.2, -3.6, 0.9, INK);
    pen.disc(7.2, -5., 0.8, GLOW);
}

#[rustfmt::skip]
fn survivor(role: Role, at: Vector, variety: usize, stride: f32) -> Vec<Shape> {
    let mut pen = pen(at, 0.95);
    if role == Role::Dog {
        dog(&mut pen, stride);
        return pen.shapes;
    }
    let coat = [[0xF2, 0xA9, 0x3B], [0x6D, 0x7A, 0x8C], [0xC9, 0x54, 0x7E], [0x9B, 0x6B, 0xD6], [0xA8, 0x62, 0x45], [0x8A, 0x7A, 0x4A], [0xE8, 0xE0, 0xD0]][role as usize];
    let hair = if role == Role::Student { [INK, [0xD8, 0x5C, 0x2E], [0x3A, 0xA0, 0xC8]][variety % 3] } else { [[0xBF, 0xBF, 0xC4], [0x54, 0x38, 0x26]][variety % 2] };
    person(&mut pen, &Look { skin: SKINS[variety / 2 % 3], hair, coat, has_long_hair: variety.is_multiple_of(2) }, DOWN, stride);
    if role == Role::Student {
        pen.pair(&[(1.8, -3.), (3., -3.), (3.4, 4.), (2.2, 4.)], 1., INK);
    } else {
        pen.block(-3.6, -8.2, 7.2, 1.5, INK);
        pen.block(1., -1., 4.6, 5., WHITE);
    }
    pen.shapes
}

#[rustfmt::skip]
fn infected(one: &Infected, ticks: u32) -> Vec<Shape> {
    let size = [1.0, 0.88, 1.4, 3.0][one.breed as usize];
    let tint = (one.flash > 0 && one.breed != Breed::Boss).then_some(WHITE);
    let (mut body, is_moving) = (Pen { tint, ..pen(one.at, size) }, matches!(one.doing, Doing::Hunting | Doing::Charging(_)));
    let skin = if matches!(one.doing, Doing::Stunned(_)) { [0xCF, 0xE8, 0xF2] } else { SICK };
    let coat = [[0x6B, 0x5A, 0x70], [0xB0, 0x45, 0x3A], [0x4C, 0x4A, 0x3E], [0x2B, 0x22, 0x3C]][one.breed as usize];
    let stride = if is_moving { (ticks as f32 * if one.breed == Breed::Runner { 0.4 } else { 0.15 }).sin() } else { 0.0 };
    if one.breed == Breed::Boss {
        [(-6., -4., 3.4), (6.5, -3., 2.6), (-4., -12., 2.2)].into_iter().for_each(|(x, y, radius)| body.disc(x, y, radius, GLOW));
    }
    person(&mut body, &Look { skin, hair: shaded(skin, 45), coat, has_long_hair: false }, vector(one.facing.x, 0.0), stride);
    body.polygon(&[(-1.2, -3.), (1.2, -3.), (0.4, 3.), (-0.8, 2.)], if one.breed == Breed::Boss { RED } else { shaded(RED, 60) });
    [-1.7, 1.7].into_iter().for_each(|x| body.disc(x + one.facing.x * 1.9, -7.4, 1.1, GLOW));
    body.block(-1.8 + one.facing.x * 1.6, -5.2, 3.6, 1.5, INK);
    let mut arms = Pen { scale: size / 20.0, tint, ..Pen::new(one.at, if one.facing == Vector::ZERO { DOWN } else { one.facing }) };
    let (reach, spread) = if matches!(one.doing, Doing::WindingUp(_)) { (4., 1.9) } else { (9., 1.) };
    arms.pair(&[(2.8, 0.), (4.8, 0.), (4.6, reach), (3., reach + 1.)], spread, shaded(skin, 85));
    [body.shapes, arms.shapes].concat()
}

#[rustfmt::skip]
fn source(at: Vector, is_great: bool, ticks: u32) -> Vec<Shape> {
    let mut pen = pen(at, if is_great { 2.4 } else { 1.1 });
    pen.disc(0., 2., 8., shaded(GLOW, 40));
    pen.polygon(&[(-8., 2.), (-1., 0.), (0., 6.), (-7., 7.)], STEEL);
    pen.polygon(&[(1., 1.), (8., 3.), (7., 7.), (1.6, 6.)], shaded(STEEL, 70));
    for (x, phase) in [(-3.6, 0.0), (3.6, 2.0), (0.0, 4.0)] {
        let height = 10. + 2.5 * (ticks as f32 * 0.2 + phase).sin() + if x == 0.0 { 4. } else { 0. };
        pen.polygon(&[(x - 3.4, 0.), (x, 3. - height), (x + 3.4, 0.), (x, 3.6)], GLOW);
        pen.polygon(&[(x - 1.4, 1.), (x, 2. - height / 2.), (x + 1.4, 1.)], WHITE);
    }
    pen.shapes
}

/// `strength` is from 0 to 1.
fn door(cell: Cell, room: &Room, is_open: bool, strength: f32) -> Vec<Shape> {
    let is_across =
        !room.is_free(cell.step(Direction::Left)) || !room.is_free(cell.step(Direction::Right));
    let mut pen = Pen {
        scale: 0.05,
        ..Pen::new(cell.middle(), if is_across { DOWN } else { vector(1.0, 0.0) })
    };
    if strength <= 0.0 {
        pen.polygon(&[(-10., -3.), (-4., 0.), (-10., 3.)], WOOD);
        pen.polygon(&[(10., -3.), (6., 1.), (10., 3.)], WOOD);
    } else if is_open {
        pen.block(-10., -10., 3., 18., WOOD);
    } else {
        pen.block(-10., -4., 20., 8., shaded(WOOD, 60));
        pen.block(-9., -3., 18. * strength, 6., WOOD);
        pen.disc(6., 0., 1.4, [0xFF, 0xD4, 0x4A]);
    }
    pen.shapes
}

#[rustfmt::skip]
fn janitor(pen: &mut Pen) {
    pen.block(-10., -10., 20., 20., [0x2E, 0x9E, 0x5B]);
    pen.block(7., -12., 1.2, 17., WOOD);
    pen.polygon(&[(6., 4.), (9.4, 4.), (11., 9.), (4.6, 9.)], WHITE);
    person(pen, &Look { skin: SKINS[1], hair: [0xD0, 0xD0, 0xD4], coat: [0x7C, 0x84, 0x6A], has_long_hair: false }, DOWN, 0.0);
    pen.block(-2.4, -5.6, 4.8, 1.3, [0xD0, 0xD0, 0xD4]);
    pen.disc(-3.6, 3., 1.4, [0xFF, 0xD4, 0x4A]);
}

#[rustfmt::skip]
fn supply(pen: &mut Pen, thing: &Thing) {
    let blocks: &[(f32, f32, f32, f32, Colour)] = match thing {
        Thing::Extinguisher => &[(-3., -4., 6., 12., RED), (-1.2, -7., 2.4, 3., STEEL), (-1., -8., 6., 1.5, INK), (4., -8., 1.3, 7., INK), (-3., 0., 6., 3., WHITE)],
        Thing::Kit => &[(-2.5, -7., 5., 2., STEEL), (-7., -5., 14., 11., [0x2E, 0x9E, 0x5B]), (-1.2, -3.4, 2.4, 7.8, WHITE), (-3.9, -0.7, 7.8, 2.4, WHITE)],
        Thing::Prop(Prop::Projector) => &[(-8., -3., 16., 8., STEEL), (1., -2., 5.6, 5.6, INK), (2.6, -0.4, 2.4, 2.4, [0x7F, 0xD4, 0xFF]), (-6., -1., 4., 1., INK), (-6., 1.4, 4., 1., INK)],
        Thing::Prop(Prop::Chair) => &[(-5., -9., 10., 6., WOOD), (-5., -3., 1.4, 11., STEEL), (3.6, -3., 1.4, 11., STEEL), (-6., 0., 12., 3., WOOD)],
        Thing::Prop(Prop::Keyboard) => &[(-9., -3., 18., 8., INK), (-7.6, -1.8, 15.2, 1.2, WHITE), (-7.6, 0.4, 15.2, 1.2, WHITE), (-4., 2.6, 8., 1.2, WHITE)],
        Thing::Prop(Prop::Loudspeaker) => &[(-5.6, -8.6, 11.2, 17.2, STEEL), (-5., -8., 10., 16., INK)],
        _ => &[(-4.6, -6., 2., 6., [0xFF, 0xD4, 0x4A]), (-1., -6., 2., 6., [0xFF, 0xD4, 0x4A]), (2.6, -6., 2., 6., [0xFF, 0xD4, 0x4A]), (-6., -1., 12., 7., [0x5E, 0x6B, 0x38])],
    };
    blocks.iter().for_each(|&(x, y, width, height, colour)| pen.block(x, y, width, height, colour));
    if *thing == Thing::Prop(Prop::Loudspeaker) {
        [(3., 3.4, STEEL), (3., 1.3, INK), (-4., 1.8, STEEL)].into_iter().for_each(|(y, radius, colour)| pen.disc(0., y, radius, colour));
    }
}

/// As it stands in a level.
pub(crate) fn placed(thing: &Thing, cell: Cell, room: &Room) -> Vec<Shape> {
    let (at, mut pen) = (cell.middle(), pen(cell.middle(), 1.0));
    match *thing {
        Thing::Start => return officer(0, at, 1.0, vector(1.0, 0.0), 0.0, None),
        Thing::Door => return door(cell, room, false, 1.0),
        Thing::Survivor(role, _) => return survivor(role, at, variety(at), 0.0),
        Thing::Infected(breed) => return infected(&Infected::new(breed, at, Doing::Idle, 1), 0),
        Thing::Source | Thing::GreatSource => return source(at, *thing == Thing::GreatSource, 0),
        Thing::Exit => janitor(&mut pen),
        _ => supply(&mut pen, thing),
    }
    pen.shapes
}

fn variety(home: Vector) -> usize {
    (home.x + 3.0 * home.y) as usize
}

/// All that is within an area, with the nearer in front.
pub(crate) fn scene(state: &State, within: Area) -> Vec<Shape> {
    let (layout, ticks, is_seen) =
        (&state.level.layout, state.ticks, |at: Vector| within.contains(Cell::under(at)));
    let lying = layout.things().iter().filter(|(cell, thing)| {
        within.contains(*cell) && (*thing == Thing::Exit || state.supplies.contains(cell))
    });
    let mut shapes: Vec<Shape> =
        lying.flat_map(|(cell, thing)| placed(thing, *cell, &layout.room)).collect();
    shapes.extend(state.doors.iter().flat_map(|one| {
        door(
            one.cell,
            &layout.room,
            state.open.contains(one.cell),
            one.strength as f32 / State::DOOR_STRENGTH as f32,
        )
    }));
    let stride = |is_walking: bool| if is_walking { (ticks as f32 * 0.35).sin() } else { 0.0 };
    let mut figures: Vec<(f32, Vec<Shape>)> = Vec::new();
    figures.extend(state.sources.iter().map(|one| (one.at.y, source(one.at, one.is_great, ticks))));
    figures.extend(
        state
            .waiting
            .iter()
            .map(|one| (one.at.y, survivor(one.role, one.at, variety(one.at), 0.0))),
    );
    let followers = state.rescued.iter().zip(state.trail.iter().skip(10).step_by(9));
    figures.extend(followers.map(|(one, &at)| {
        (
            at.y - 0.3,
            survivor(
                one.role,
                at,
                variety(one.at),
                stride(state.officers.iter().any(|one| one.is_walking)),
            ),
        )
    }));
    figures.extend(
        state
            .infected
            .iter()
            .filter(|one| is_seen(one.at))
            .map(|one| (one.at.y, infected(one, ticks))),
    );
    for one in &state.officers {
        let tint =
            if one.is_up() { (one.hurt > 32).then_some(RED) } else { Some(shaded(STEEL, 60)) };
        figures.push((
            one.at.y,
            officer(
                one.badge as usize,
                one.at,
                1.0,
                one.facing,
                stride(one.is_walking && one.is_up()),
                tint,
            ),
        ));
    }
    figures.sort_by(|a, b| a.0.total_cmp(&b.0));
    shapes.extend(figures.into_iter().flat_map(|(_, figure)| figure));
    shapes
}
