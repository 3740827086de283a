//! The cameras that follow the cars from above, and look further ahead the quicker they go.
//!
//! A camera's *reach* is the metres that it shows ahead. A *station* is one of the track's
//! cross-sections, which are about 4 m apart.

use egui::{Rect, Vec2, vec2};

use crate::{
    engine::Vector,
    games::grand_prix::{
        rules::{Car, State},
        ui::camera::Camera,
    },
};

/// How briskly a camera turns to a car's heading, in 1/s: the gap shrinks as exp(-rate × time).
const TURN_RATE: f32 = 4.0;
/// How briskly a camera zooms to the reach that is wanted, in 1/s.
const ZOOM_RATE: f32 = 1.3;
/// The share of the view's height that the reach fills, or of its shorter side if it does not turn.
const REACH_SHARE: f32 = 0.84;
/// The least metres across a view that turns, so that a narrow one still shows a bend.
const LEAST_BREADTH: f32 = 48.0;
/// Where the car is in a view that turns with it, in shares of the view's size.
const CAR_ANCHOR: Vec2 = vec2(0.5, 0.84);
/// How far ahead of the car a camera that does not turn is centred, as a share of its reach.
const FIXED_LEAD: f32 = 0.38;

/// The reach of a camera that follows one car at rest, in metres.
const SOLO_REACH: f32 = 40.0;
/// The seconds of the car's travel that are added to [`SOLO_REACH`].
const SOLO_LOOKAHEAD: f32 = 0.62;

/// The reach of a camera that follows two cars at rest together, in metres.
const SHARED_REACH: f32 = 54.0;
/// The seconds of the leader's travel that are added to [`SHARED_REACH`].
const SHARED_LOOKAHEAD: f32 = 0.62;
/// The number of stations ahead of two cars at which the track's direction is read.
const SHARED_LEAD: i32 = 3;
/// Where the point between two cars is in a view that turns, in shares of the view's size.
const SHARED_ANCHOR: Vec2 = vec2(0.5, 0.68);
/// The farthest that either car may be from the point between them, as a share of the view's
/// shorter side.
const SHARED_SPREAD: f32 = 0.29;

/// The timing of one frame, by which the cameras and the cars are moved smoothly.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    /// The seconds since the last frame.
    pub elapsed: f32,
    /// The seconds by which the picture is behind the latest step, so that it moves smoothly.
    pub lag: f32,
    /// Whether the user has asked for reduced motion, in which case north stays up.
    pub is_reduced: bool,
}

impl Motion {
    /// Returns where a car is drawn in this frame.
    pub fn position_of(self, car: &Car) -> Vector {
        car.at - car.velocity() * self.lag
    }
}

/// The direction and the distance in which a camera looks.
#[derive(Clone, Copy)]
struct Aim {
    /// A unit vector.
    heading: Vector,
    /// The metres that are seen ahead.
    reach: f32,
}

/// The camera of one view, which turns and zooms gradually to follow the cars.
#[derive(Default)]
pub(super) struct ChaseCamera {
    /// The aim in the last frame, or `None` before the first.
    aim: Option<Aim>,
}

impl ChaseCamera {
    /// Returns this frame's camera for the view of the car at index `car`, which fills `rect`.
    ///
    /// It follows both cars if they share a camera, and the other car once its own has finished.
    pub fn update(&mut self, state: &State, car: usize, rect: Rect, motion: Motion) -> Camera {
        if state.shares_camera && state.is_racing(0) && state.is_racing(1) {
            return self.follow_both(state, rect, motion);
        }
        let rival = 1 - car;
        let is_waiting = !state.is_racing(car) && state.is_racing(rival);
        let followed = &state.cars[if is_waiting { rival } else { car }];
        let reach = SOLO_REACH + SOLO_LOOKAHEAD * followed.speed;
        let aim = Aim { heading: followed.heading, reach };
        self.follow(motion.position_of(followed), aim, rect, motion)
    }

    /// Follows the point between the two cars. However the camera lags, both are in view.
    fn follow_both(&mut self, state: &State, rect: Rect, motion: Motion) -> Camera {
        let leader = &state.cars[state.leader()];
        let other = &state.cars[1 - state.leader()];
        let middle = motion.position_of(leader).lerp(motion.position_of(other), 0.5);
        let gap = (leader.at - other.at).length();
        let aim = Aim {
            heading: state.track.station((leader.station + other.station) / 2 + SHARED_LEAD).ahead,
            reach: SHARED_REACH + SHARED_LOOKAHEAD * leader.speed + gap,
        };
        let eased = self.follow(middle, aim, rect, motion);
        let anchor =
            if motion.is_reduced { rect.center() } else { rect.lerp_inside(SHARED_ANCHOR) };
        let most_scale = SHARED_SPREAD * rect.size().min_elem() / (gap / 2.0).max(1.0);
        Camera { focus: middle, anchor, up: eased.up, scale: eased.scale.min(most_scale) }
    }

    /// Turns and zooms part of the way towards the `wanted` aim, and returns a camera that follows
    /// the position `at`.
    fn follow(&mut self, at: Vector, wanted: Aim, rect: Rect, motion: Motion) -> Camera {
        let share = |rate: f32| 1.0 - (-motion.elapsed * rate).exp();
        let aim = self.aim.get_or_insert(wanted);
        aim.heading = aim.heading.lerp(wanted.heading, share(TURN_RATE)).with_length(1.0);
        aim.reach += (wanted.reach - aim.reach) * share(ZOOM_RATE);
        if motion.is_reduced {
            Camera {
                focus: at + aim.heading * (aim.reach * FIXED_LEAD),
                anchor: rect.center(),
                up: Camera::NORTH,
                scale: rect.size().min_elem() * REACH_SHARE / aim.reach,
            }
        } else {
            Camera {
                focus: at,
                anchor: rect.lerp_inside(CAR_ANCHOR),
                up: aim.heading,
                scale: (rect.height() * REACH_SHARE / aim.reach).min(rect.width() / LEAST_BREADTH),
            }
        }
    }
}
