//! A racing car from above.
//!
//! Its parts are measured in metres from its middle, with x forwards and y to the driver's right.
//! `Block::new` takes a part's distance ahead, half its length and half its width.

use egui::{Color32, Painter, Shape, Stroke};

use crate::{
    engine::{Vector, vector},
    games::grand_prix::ui::{
        camera::Camera,
        palette::{PAINT, YELLOW},
    },
    ui::style::theme::INK,
};

/// The camera's scale, in points to a metre, below which a car is enlarged to stay visible.
const TRUE_SIZE_SCALE: f32 = 14.0;
/// The most that a car is magnified by.
const MOST_MAGNIFICATION: f32 = 1.7;
/// The angle of the front wheels at full lock, which is the most steering, in radians.
const FULL_LOCK: f32 = 0.4;
/// The share of full braking above which the brake light is lit.
const BRAKE_LIGHT_THRESHOLD: f32 = 0.2;
/// The colour of the brake light.
const BRAKE_LIGHT: Color32 = Color32::from_rgb(0xFF, 0x20, 0x20);

/// The outline of the nose.
const NOSE: [Vector; 4] =
    [vector(2.7, -0.1), vector(2.7, 0.1), vector(0.4, 0.36), vector(0.4, -0.36)];
/// The outline of the body behind the nose.
const BODY: [Vector; 8] = [
    vector(0.7, -0.4),
    vector(0.7, 0.4),
    vector(0.3, 0.78),
    vector(-0.8, 0.7),
    vector(-2.2, 0.2),
    vector(-2.2, -0.2),
    vector(-0.8, -0.7),
    vector(0.3, -0.78),
];
/// The dark floor beneath the body.
const FLOOR: Block = Block::new(-0.55, 1.5, 0.9);
/// The stripe along the top of the body.
const STRIPE: Block = Block::new(0.0, 2.1, 0.06);
/// The bar between the front wheels.
const FRONT_AXLE: Block = Block::new(1.5, 0.06, 0.8);
/// A front wheel, before it is moved out to its side and steered.
const FRONT_WHEEL: Block = Block::new(1.5, 0.38, 0.19);
/// A rear wheel, before it is moved out to its side.
const REAR_WHEEL: Block = Block::new(-1.65, 0.42, 0.24);
/// The metres from the car's centre line to the middle of a wheel.
const WHEEL_OFFSET: f32 = 0.82;
/// The wing across the nose.
const FRONT_WING: Block = Block::new(2.45, 0.2, 0.95);
/// The wing across the tail.
const REAR_WING: Block = Block::new(-2.35, 0.22, 0.62);
/// The opening where the driver sits.
const COCKPIT: Block = Block::new(0.2, 0.45, 0.24);
/// The driver's helmet.
const HELMET: Block = Block::new(0.1, 0.17, 0.15);
/// The brake light, behind the rear wing.
const TAIL_LAMP: Block = Block::new(-2.75, 0.2, 0.35);

/// What is needed to draw a car at one moment.
pub(crate) struct CarPose {
    /// The position of its middle, in metres.
    pub at: Vector,
    /// The unit vector along which it points.
    pub heading: Vector,
    /// The steering, from -1 for full left lock to 1 for full right lock.
    pub steer: f32,
    /// The braking, from 0 to 1.
    pub brake: f32,
}

/// Paints a car whose body has the colour `livery`. `opacity` is from 0 to 1.
pub(crate) fn paint_car(
    painter: &Painter,
    camera: Camera,
    pose: &CarPose,
    livery: Color32,
    opacity: f32,
) {
    let magnification = (TRUE_SIZE_SCALE / camera.scale).clamp(1.0, MOST_MAGNIFICATION);
    let paint = |outline: &[Vector], colour: Color32| {
        let points = outline.iter().map(|&point| {
            camera.to_screen(pose.at + (point * magnification).rotated(pose.heading))
        });
        let fill = colour.gamma_multiply(opacity);
        painter.add(Shape::convex_polygon(points.collect(), fill, Stroke::NONE));
    };
    paint(&FLOOR.outline(), Color32::from_black_alpha(70));
    paint(&FRONT_AXLE.outline(), INK);
    for side in [-WHEEL_OFFSET, WHEEL_OFFSET] {
        paint(&FRONT_WHEEL.outline_at(side, pose.steer * FULL_LOCK), INK);
        paint(&REAR_WHEEL.outline_at(side, 0.0), INK);
    }
    paint(&FRONT_WING.outline(), PAINT);
    paint(&NOSE, livery);
    paint(&BODY, livery);
    paint(&STRIPE.outline(), PAINT);
    paint(&REAR_WING.outline(), PAINT);
    paint(&COCKPIT.outline(), INK);
    paint(&HELMET.outline(), YELLOW);
    if pose.brake > BRAKE_LIGHT_THRESHOLD {
        paint(&TAIL_LAMP.outline(), BRAKE_LIGHT);
    }
}

/// A rectangular part of the car.
struct Block {
    /// The metres from the car's middle forwards to its own.
    ahead: f32,
    half_length: f32,
    half_width: f32,
}

impl Block {
    const fn new(ahead: f32, half_length: f32, half_width: f32) -> Self {
        Self { ahead, half_length, half_width }
    }

    /// Returns its corners when it lies straight, on the car's centre line.
    fn outline(&self) -> [Vector; 4] {
        self.outline_at(0.0, 0.0)
    }

    /// Returns its corners when it is `side` metres to the right, and turned by `angle` radians.
    fn outline_at(&self, side: f32, angle: f32) -> [Vector; 4] {
        let Self { ahead, half_length, half_width } = *self;
        let corners = [
            vector(-half_length, -half_width),
            vector(half_length, -half_width),
            vector(half_length, half_width),
            vector(-half_length, half_width),
        ];
        let direction = vector(angle.cos(), angle.sin());
        corners.map(|corner| corner.rotated(direction) + vector(ahead, side))
    }
}
