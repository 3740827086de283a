//! The drawings of the officers, the survivors, the janitor and his dog.
//!
//! An *officer* is a player's character, and a *survivor* is a student or a teacher to rescue. The
//! *janitor* is the building's caretaker, who waits at the exit. A `stride` is the swing of the
//! legs, from -1 to 1.

use super::{
    BRASS, SAFETY_GREEN,
    supplies::{draw_extinguisher, draw_prop_with},
};
use crate::{
    engine::{Vector, vector},
    games::quarantine::rules::{Officer, Prop, Role},
    picture::{
        Colour, Pen, Shape,
        people::{
            self, Appearance, DOWN, GLOW, INK, RED, SKINS, STEEL, WHITE, WOOD, draw_person,
            upright_pen,
        },
        shaded,
    },
};

/// The colours of the students' hair.
const STUDENT_HAIR: [Colour; 3] = [INK, [0xD8, 0x5C, 0x2E], [0x3A, 0xA0, 0xC8]];
/// The colours of the teachers' hair.
const TEACHER_HAIR: [Colour; 2] = [[0xBF, 0xBF, 0xC4], [0x54, 0x38, 0x26]];
/// An officer is drawn red while their `immunity`, the steps for which they are safe after a hit,
/// is above this. That is just after the hit.
const FRESH_HIT_IMMUNITY: u32 = 32;
/// The size of a prop in the hand, where that of one on the floor is 1.
const CARRIED_SIZE: f32 = 0.7;
/// The angle through which a prop is swung, in radians.
const SWING_ANGLE: f32 = 2.2;

/// Draws an officer with what they carry, in red if just hit and in grey if fallen.
pub(super) fn draw_officer(officer: &Officer, stride: f32) -> Vec<Shape> {
    let tint = if !officer.is_standing() {
        Some(shaded(STEEL, 60))
    } else if officer.immunity > FRESH_HIT_IMMUNITY {
        Some(RED)
    } else {
        None
    };
    let Officer { character, at, facing, .. } = *officer;
    // The extinguisher hangs on the gun's side, and the free hand is on the other.
    let side = if facing.x < 0.0 { -1.0 } else { 1.0 };
    let mut shapes = match officer.foam {
        Some(_) => draw_extinguisher(at + vector(0.3 * side, -0.04), 0.55),
        None => Vec::new(),
    };
    shapes.extend(people::officer_shapes(character.index(), at, 1.0, facing, stride, tint));
    if let Some(prop) = officer.prop {
        shapes.extend(draw_carried_prop(officer, prop.kind, -side));
    }
    shapes
}

/// Draws a prop and the hand that holds it: raised on one `side` of an officer, -1 or 1, or else
/// sweeping across in front of them.
fn draw_carried_prop(officer: &Officer, prop: Prop, side: f32) -> Vec<Shape> {
    let (arm, length) = if officer.swing > 0 {
        let progress = officer.swing as f32 / Officer::SWING_STEPS as f32;
        let (sine, cosine) = (SWING_ANGLE * (progress - 0.5)).sin_cos();
        (officer.facing.rotated(vector(cosine, sine)), 0.55)
    } else {
        (vector(0.96 * side, -0.28), 0.3)
    };
    let hand = officer.at + arm * length;
    let lean = vector(0.92, 0.4 * arm.x).with_length(1.0);
    let pen = Pen { rotation: lean, ..upright_pen(hand + arm * 0.2, CARRIED_SIZE) };
    let mut shapes = draw_prop_with(prop, pen);
    shapes.push(Shape::circle(hand.into(), 0.085, SKINS[1]));
    shapes
}

/// Draws a survivor at `at`. Their skin and hair are picked by `home`, the position where the level
/// puts them, so that they keep their looks as they move.
pub(super) fn draw_survivor(role: Role, at: Vector, home: Vector, stride: f32) -> Vec<Shape> {
    let mut pen = upright_pen(at, 0.95);
    let coat = coat_colour(role);
    let variety = (home.x + 3.0 * home.y) as usize;
    let look = |hair: &[Colour]| Appearance {
        skin: SKINS[variety / 2 % SKINS.len()],
        hair: hair[variety % hair.len()],
        coat,
        has_long_hair: variety.is_multiple_of(2),
    };
    match role {
        Role::Dog => draw_dog(&mut pen, coat, stride),
        Role::Student => {
            draw_person(&mut pen, &look(&STUDENT_HAIR), DOWN, stride);
            let rucksack_strap = [(1.8, -3.), (3., -3.), (3.4, 4.), (2.2, 4.)];
            pen.mirrored_polygons(&rucksack_strap, 1., INK);
        }
        _ => {
            draw_person(&mut pen, &look(&TEACHER_HAIR), DOWN, stride);
            pen.rectangle(-3.6, -8.2, 7.2, 1.5, INK); // Glasses
            pen.rectangle(1., -1., 4.6, 5., WHITE); // Papers
        }
    }
    pen.shapes
}

/// Returns the colour of a survivor's clothes, or of the dog's fur.
fn coat_colour(role: Role) -> Colour {
    match role {
        Role::Student => [0xF2, 0xA9, 0x3B],
        Role::Computing => [0x6D, 0x7A, 0x8C],
        Role::Sound => [0xC9, 0x54, 0x7E],
        Role::Multimedia => [0x9B, 0x6B, 0xD6],
        Role::Semiology => [0xA8, 0x62, 0x45],
        Role::History => [0x8A, 0x7A, 0x4A],
        Role::VisualProject => [0xE8, 0xE0, 0xD0],
        Role::Dog => [0xC8, 0x92, 0x4E],
    }
}

/// Draws the janitor's dog from the side.
fn draw_dog(pen: &mut Pen, fur: Colour, stride: f32) {
    pen.rectangle(-6., 2., 2., 5. + stride, shaded(fur, 75)); // Hind leg
    pen.rectangle(2., 2., 2., 5. - stride, shaded(fur, 75)); // Foreleg
    pen.polygon(&[(-6., -1.), (-10., -6. + stride), (-8., 0.)], fur); // Tail
    pen.rectangle(-7., -2.5, 12., 6., fur); // Body
    pen.rectangle(2.4, -3., 1.6, 5., RED); // Collar
    pen.disc(6., -4., 3.6, fur); // Head
    pen.rectangle(7., -4., 4.4, 2.8, WHITE); // Muzzle
    pen.polygon(&[(3.4, -7.6), (6., -7.), (3., -2.6)], shaded(fur, 55)); // Ear
    pen.disc(11.2, -3.6, 0.9, INK); // Nose
    pen.disc(7.2, -5., 0.8, GLOW); // Eye
}

/// Draws the janitor on the green square that marks the exit.
pub(super) fn draw_janitor(at: Vector) -> Vec<Shape> {
    let hair = [0xD0, 0xD0, 0xD4];
    let look = Appearance { skin: SKINS[1], hair, coat: [0x7C, 0x84, 0x6A], has_long_hair: false };
    let mut pen = upright_pen(at, 1.0);
    pen.rectangle(-10., -10., 20., 20., SAFETY_GREEN);
    pen.rectangle(7., -12., 1.2, 17., WOOD); // Mop handle
    pen.polygon(&[(6., 4.), (9.4, 4.), (11., 9.), (4.6, 9.)], WHITE); // Mop head
    draw_person(&mut pen, &look, DOWN, 0.0);
    pen.rectangle(-2.4, -5.6, 4.8, 1.3, hair); // Moustache
    pen.disc(-3.6, 3., 1.4, BRASS); // Keys
    pen.shapes
}
