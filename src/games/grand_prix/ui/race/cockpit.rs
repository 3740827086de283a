//! The conversion of a player's keys and gamepad into pedals and a wheel.

use crate::{
    engine::TICKS_PER_SECOND,
    games::grand_prix::rules::Controls,
    grid::Direction,
    ui::{
        arcade::StepKeys,
        input::{
            Axes,
            commands::{Command, Control},
        },
    },
};

/// How quickly a key works the throttle.
const THROTTLE: Ramp = Ramp { seconds_out: 0.3, seconds_back: 0.15 };
/// How quickly a key works the brake.
const BRAKE: Ramp = Ramp { seconds_out: 0.12, seconds_back: 0.1 };
/// How quickly the keys turn the wheel.
const STEERING: Ramp = Ramp { seconds_out: 0.3, seconds_back: 0.12 };

/// The rates at which a pedal or the wheel follows its key. A key is only ever up or down, so the
/// control moves gradually.
struct Ramp {
    /// The time from rest to the end of its travel.
    seconds_out: f32,
    /// The time from there back to rest.
    seconds_back: f32,
}

impl Ramp {
    /// Returns a control's position after one step towards the position that is wanted.
    fn step(&self, position: f32, wanted: f32) -> f32 {
        let change = wanted - position;
        let is_returning = change * position < 0.0;
        let seconds = if is_returning { self.seconds_back } else { self.seconds_out };
        let most = 1.0 / TICKS_PER_SECOND as f32 / seconds;
        position + change.clamp(-most, most)
    }
}

/// The positions to which one player's keys have brought the controls. The pedals run from 0 to 1,
/// and the wheel from -1 for left to 1 for right.
#[derive(Default)]
pub(super) struct Cockpit {
    throttle: f32,
    brake: f32,
    steer: f32,
}

impl Cockpit {
    /// Returns a player's controls for the next step. It must be called once for each step.
    ///
    /// A trigger that is in use overrides the keys for both pedals. The stick overrides the keys
    /// for the wheel.
    pub fn controls(&mut self, player: usize, keys: StepKeys<'_>, axes: Axes) -> Controls {
        self.follow_keys(player, keys);
        let steer = if axes.stick_x == 0.0 { self.steer } else { axes.stick_x };
        if axes.triggers == [0.0; 2] {
            return Controls::new(self.throttle, self.brake, steer);
        }
        let [brake, throttle] = axes.triggers;
        Controls::new(throttle, brake, steer)
    }

    /// Moves each control one step towards what the keys ask. Braking lifts the throttle.
    fn follow_keys(&mut self, player: usize, keys: StepKeys<'_>) {
        let is_down = |direction| keys.is_down(Command::Player(player, Control::Move(direction)));
        let is_braking = is_down(Direction::Down);
        let is_accelerating = is_down(Direction::Up) && !is_braking;
        let turn = keys.axis(player, Direction::Left, Direction::Right);
        self.brake = BRAKE.step(self.brake, if is_braking { 1.0 } else { 0.0 });
        self.throttle = THROTTLE.step(self.throttle, if is_accelerating { 1.0 } else { 0.0 });
        self.steer = STEERING.step(self.steer, turn.into());
    }
}
