//! From keys and triggers to pedals and a wheel.

use crate::{
    engine::TICKS_PER_SECOND,
    games::grand_prix::rules::Controls,
    grid::Direction,
    ui::{
        arcade::Sample,
        input::{
            Axes,
            commands::{Command, Control},
        },
    },
};

/// The seconds that a key takes to get all the way, and to come back.
const THROTTLE: [f32; 2] = [0.3, 0.15];
const BRAKE: [f32; 2] = [0.12, 0.1];
const STEERING: [f32; 2] = [0.3, 0.12];

#[derive(Default)]
pub(super) struct Cockpit {
    throttle: f32,
    brake: f32,
    steer: f32,
}

fn ramp(value: &mut f32, wanted: f32, [out, back]: [f32; 2]) -> f32 {
    let most =
        1.0 / TICKS_PER_SECOND as f32 / if (wanted - *value) * *value < 0.0 { back } else { out };
    *value += (wanted - *value).clamp(-most, most);
    *value
}

impl Cockpit {
    /// While a trigger or the stick is in use it is taken as it is, and the keys are not.
    pub fn controls(&mut self, player: usize, keys: Sample<'_>, axes: Axes) -> Controls {
        let key =
            |way| f32::from(u8::from(keys.is_down(Command::Player(player, Control::Move(way)))));
        let brake = ramp(&mut self.brake, key(Direction::Down), BRAKE);
        let throttle =
            ramp(&mut self.throttle, key(Direction::Up) * (1.0 - key(Direction::Down)), THROTTLE);
        let steer = ramp(
            &mut self.steer,
            keys.axis(player, Direction::Left, Direction::Right).into(),
            STEERING,
        );
        let [throttle, brake] = if axes.triggers == [0.0; 2] {
            [throttle, brake]
        } else {
            [axes.triggers[1], axes.triggers[0]]
        };
        Controls::new(throttle, brake, if axes.across == 0.0 { steer } else { axes.across })
    }
}
