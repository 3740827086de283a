//! The red marks that show where an attack is about to land.
//!
//! A mark is opaque, so that it is the same red on every ground. It does not rely on that red: it
//! has a white rim, and arrows or a target that turn white as the time runs out. A *lane* is the
//! strip that a ram or a shot will cover, and a *volley* is a fan of shots. Lengths are in cells.

use crate::{
    engine::Vector,
    games::contagion::rules::{Activity, Attack, State},
    picture::{
        Colour, Pen, Shape,
        people::{DOWN, WHITE},
    },
};

/// The colour of a mark.
const ALARM: Colour = [0xF0, 0x1E, 0x28];
/// The colour of an arrow that has not yet turned white.
const UNLIT: Colour = [0x9A, 0x0C, 0x18];
/// The width of a mark's rim.
const RIM: f32 = 0.06;
/// How much longer the lane of a shot is than the enemy's range.
const VOLLEY_OVERSHOOT: f32 = 2.0;
/// Half the width of the lane of a shot.
const SHOT_HALF_WIDTH: f32 = 0.14;
/// The distance from one arrow in a lane to the next.
const ARROW_SPACING: f32 = 0.8;
/// The length of an arrow along its lane, at any one point.
const ARROW_THICKNESS: f32 = 0.16;

/// The shapes of all the marks, in layers, so that marks which cross merge and keep their signs.
#[derive(Default)]
struct Marks {
    rims: Vec<Shape>,
    bodies: Vec<Shape>,
    signs: Vec<Shape>,
}

/// Draws the mark of each attack that is being aimed. A lane stops at a building.
pub(crate) fn draw_warnings(state: &State) -> Vec<Shape> {
    let mut marks = Marks::default();
    for enemy in &state.enemies {
        let Activity::Aiming(steps_left) = enemy.activity else { continue };
        let kind = enemy.kind;
        let urgency = 1.0 - steps_left as f32 / kind.aiming_steps() as f32;
        let (reach, half_width) = match kind.attack() {
            Attack::Ram(distance) => (distance, kind.radius()),
            Attack::Volley { .. } => (kind.range() + VOLLEY_OVERSHOOT, SHOT_HALF_WIDTH),
            Attack::Shell(radius) => {
                marks.add_target(enemy.target, radius, urgency);
                continue;
            }
        };
        for direction in enemy.lines_of_attack() {
            let length = state.open.sight_distance(enemy.at, direction, reach);
            marks.add_lane(Pen::new(enemy.at, direction), length, half_width, urgency);
        }
    }
    [marks.rims, marks.bodies, marks.signs].concat()
}

impl Marks {
    /// Adds a lane along a pen's heading. `urgency`, from 0 to 1, is the share of it whose arrows
    /// are white.
    fn add_lane(&mut self, mut pen: Pen, length: f32, half_width: f32, urgency: f32) {
        let outer = half_width + RIM;
        pen.rectangle(-outer, 0., 2. * outer, length + RIM, WHITE);
        self.rims.append(&mut pen.shapes);
        pen.rectangle(-half_width, 0., 2. * half_width, length, ALARM);
        self.bodies.append(&mut pen.shapes);

        let wing = 0.75 * half_width;
        for arrow in 1..=(length / ARROW_SPACING) as u32 {
            let tip = arrow as f32 * ARROW_SPACING;
            let notch = tip - ARROW_THICKNESS;
            let colour = if tip <= urgency * length { WHITE } else { UNLIT };
            let half = [(0., tip), (wing, tip - wing), (wing, notch - wing), (0., notch)];
            pen.mirrored_polygons(&half, 1., colour);
        }
        self.signs.append(&mut pen.shapes);
    }

    /// Adds the circle of a shell's burst. Four arrows close in on its middle as `urgency` goes
    /// from 0 to 1.
    fn add_target(&mut self, at: Vector, radius: f32, urgency: f32) {
        self.rims.push(Shape::circle(at.into(), radius + 1.5 * RIM, WHITE));
        self.bodies.push(Shape::circle(at.into(), radius, ALARM));
        self.signs.push(Shape::circle(at.into(), 0.1 * radius, WHITE));
        let tip = (0.65 - 0.5 * urgency) * radius;
        let mut heading = DOWN;
        for _ in 0..4 {
            let mut pen = Pen::new(at, heading);
            pen.rectangle(-RIM, 0.1 * radius, 2. * RIM, 0.9 * radius, UNLIT);
            let base = tip + 0.3 * radius;
            pen.polygon(&[(0., tip), (0.14 * radius, base), (-0.14 * radius, base)], WHITE);
            self.signs.append(&mut pen.shapes);
            heading = heading.perpendicular();
        }
    }
}
