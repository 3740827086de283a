//! The dog in each of her forms. All but the last are seen from the side.
//!
//! A *form* is one of the five sizes that the dog grows through: stray, hound, beast, behemoth and
//! colossus. Coordinates are in the pen's units, from her middle, with y downwards.

use super::{MOUTH, colossus::draw_colossus};
use crate::{
    engine::vector,
    games::contagion::rules::{Dog, Form},
    picture::{
        Colour, Pen, Shape,
        people::{GLOW, INK, RED, WHITE, upright_pen},
        shaded,
    },
};

/// She is drawn red while her `immunity`, the steps for which she is safe after a hit, is above
/// this. That is just after the hit.
const FRESH_HIT_IMMUNITY: u32 = 6;
/// The `stride` with which her legs are drawn stretched out, when she leaps to attack.
const POUNCE_STRIDE: f32 = 1.8;

/// Draws the dog. `stride` is the swing of her legs, from -1 to 1.
pub(crate) fn draw_dog(dog: &Dog, stride: f32) -> Vec<Shape> {
    let radius = dog.form.radius();
    let lift = if dog.is_pouncing() { 0.8 * radius } else { 0.0 };
    let stride = if dog.is_pouncing() { POUNCE_STRIDE } else { stride };
    let tint = (dog.immunity > FRESH_HIT_IMMUNITY).then_some(RED);
    let pen = Pen { tint, ..upright_pen(dog.at - vector(0.0, lift), 2.6 * radius) };
    let side = if dog.looks_left { -1.0 } else { 1.0 };
    let is_mouth_open = dog.is_biting() || dog.is_pouncing();
    let Some(fur) = fur_colour(dog.form) else {
        return draw_colossus(pen, side, stride, is_mouth_open);
    };
    let mut painter = DogPainter { pen, side, form: dog.form, fur, dark_fur: shaded(fur, 62) };
    painter.draw_legs(stride);
    painter.draw_tails(stride);
    painter.draw_spines();
    painter.draw_body();
    painter.draw_jaws(is_mouth_open);
    painter.draw_head();
    painter.pen.shapes
}

/// Returns the colour of her fur, which turns from tan to purple as she grows. Her last form has
/// none.
fn fur_colour(form: Form) -> Option<Colour> {
    match form {
        Form::Stray => Some([0xD8, 0xA0, 0x56]),
        Form::Hound => Some([0xB8, 0x74, 0x48]),
        Form::Beast => Some([0x94, 0x52, 0x62]),
        Form::Behemoth => Some([0x74, 0x3E, 0x86]),
        Form::Colossus => None,
    }
}

/// A pen that draws the parts of the dog. Their coordinates are those of a dog who looks right.
struct DogPainter {
    pen: Pen,
    /// The factor for each x: 1 if she looks right, or -1 to mirror her.
    side: f32,
    form: Form,
    fur: Colour,
    dark_fur: Colour,
}

impl DogPainter {
    fn polygon(&mut self, points: &[(f32, f32)], colour: Colour) {
        let mirrored: Vec<_> = points.iter().map(|&(x, y)| (x * self.side, y)).collect();
        self.pen.polygon(&mirrored, colour);
    }

    fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        self.pen.disc(x * self.side, y, radius, colour);
    }

    /// Draws the two far legs in shadow, and then the two near ones.
    fn draw_legs(&mut self, stride: f32) {
        self.draw_leg(-4., 2. * stride, self.dark_fur);
        self.draw_leg(4., -2. * stride, self.dark_fur);
        self.draw_leg(-5.4, -2. * stride, self.fur);
        self.draw_leg(2.6, 2. * stride, self.fur);
    }

    /// Draws a leg from a hip at `x`, with its paw `swing` units farther forward.
    fn draw_leg(&mut self, x: f32, swing: f32, colour: Colour) {
        let paw = x + swing;
        self.polygon(&[(x - 1.6, 0.), (x + 1.6, 0.), (paw + 1.2, 6.5), (paw - 0.7, 6.5)], colour);
    }

    /// Draws her tail, and the second one that a behemoth grows.
    fn draw_tails(&mut self, stride: f32) {
        self.polygon(&[(-6., -2.6), (-11., -7.5 + stride), (-7.4, 0.4)], self.fur);
        if self.form >= Form::Behemoth {
            self.polygon(&[(-6., -2.), (-13., -2.5 - stride), (-7., 1.)], GLOW);
        }
    }

    /// Draws the spines along her back, which shorten towards the tail.
    fn draw_spines(&mut self) {
        let count = match self.form {
            Form::Stray => 0,
            Form::Hound => 2,
            Form::Beast => 3,
            Form::Behemoth | Form::Colossus => 4,
        };
        let colour = if self.form == Form::Hound { self.dark_fur } else { GLOW };
        for spine in 0..count {
            let x = 0.5 - 2.2 * spine as f32;
            let height = 2. + self.form.index() as f32 - 0.5 * spine as f32;
            self.polygon(&[(x - 1.4, -2.6), (x - 1.2, -3.4 - height), (x + 1.4, -3.4)], colour);
        }
    }

    /// Draws her trunk and collar, and the glowing stripes of a beast.
    fn draw_body(&mut self) {
        let trunk =
            [(-7.4, -2.), (-5.6, -3.2), (2., -4.2), (5.6, -2.), (5., 2.6), (1., 3.2), (-6.8, 1.8)];
        self.polygon(&trunk, self.fur);
        if self.form >= Form::Beast {
            for x in [-4., -1.4] {
                self.polygon(&[(x, -3.2), (x + 1.2, -3.4), (x - 0.4, 1.)], GLOW);
            }
        }
        self.polygon(&[(2., -4.6), (3.4, -5.), (5.6, 0.), (4.2, 0.6)], RED);
    }

    /// Draws her mouth, lower jaw and fangs. A stray shows her fangs only with her mouth open.
    fn draw_jaws(&mut self, is_open: bool) {
        let gape = if is_open { 3.6 } else { 0.4 };
        self.polygon(&[(5., -3.6), (10.6, -3.2), (10.2, -2.8 + gape)], MOUTH);
        let lower_jaw = [(5., -3.4), (10.4, -3. + gape), (10., -1.8 + gape), (5., -1.)];
        self.polygon(&lower_jaw, self.dark_fur);
        if is_open || self.form > Form::Stray {
            for x in [7.4, 9.4] {
                self.polygon(&[(x, -3.4), (x + 1.3, -3.4), (x + 0.6, -1.2)], WHITE);
            }
        }
    }

    /// Draws her head. A stray's ear droops, and a behemoth has a horn.
    fn draw_head(&mut self) {
        let skull = [(3., -6.6), (6., -8.), (8., -6.2), (11.2, -5.2), (11.2, -3.2), (4.4, -2.4)];
        self.polygon(&skull, self.fur);
        if self.form >= Form::Behemoth {
            self.polygon(&[(5.4, -7.4), (9.1, -12.), (7.2, -6.6)], WHITE);
        }
        let ear_tip = if self.form == Form::Stray { (2.4, -3.4) } else { (2.8, -10.6) };
        self.polygon(&[(3., -6.4), ear_tip, (5.4, -7.6)], self.dark_fur);
        self.disc(11., -4.7, 0.85, INK); // Nose
        self.disc(7., -5.7, 0.95, GLOW); // Eye
        self.disc(7.2, -5.7, 0.4, WHITE);
    }
}
