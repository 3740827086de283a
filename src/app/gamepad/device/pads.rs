//! Turning what changes on each gamepad into presses and releases, on any system.

use std::collections::HashMap;

use crate::{
    app::gamepad::event::{PadButton, PadEvent},
    grid::Direction,
    ui::input::{
        Axes,
        commands::{Control, ExtraButton},
    },
};

/// The tilt, from 0 to 1, past which a stick presses a direction.
const PRESS_TILT: f32 = 0.6;
/// The tilt, from 0 to 1, at which a stick releases a direction. It is well below [`PRESS_TILT`],
/// so that a trembling stick does not press it over and over.
const RELEASE_TILT: f32 = 0.35;
/// The largest reading of a stick or a trigger, from 0 to 1, that counts as being at rest.
const DEAD_ZONE: f32 = 0.06;

/// The number by which the system's reader tells one device from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DeviceId(pub usize);

/// A button that the games use. The four under the right thumb are named by where they lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    /// An arm of the directional pad.
    Arrow(Direction),
    South,
    East,
    West,
    North,
    RightShoulder,
    Start,
}

/// One thing that has happened to a device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    /// A button has gone down, or for `false` has come up.
    Button(Button, bool),
    /// The left stick is here, from -1 at the left to 1 at the right.
    StickX(f32),
    /// The left stick is here, from -1 at the top to 1 at the bottom.
    StickY(f32),
    /// The left trigger is pulled this far, from 0 to 1.
    LeftTrigger(f32),
    /// The right trigger is pulled this far, from 0 to 1.
    RightTrigger(f32),
    Unplugged,
}

/// What one device is doing.
#[derive(Default)]
struct Pad {
    /// Its number in events, which it gets when it is first pressed.
    number: Option<usize>,
    buttons_down: Vec<Button>,
    stick_y: f32,
    axes: Axes,
    /// The controls that were last reported as down.
    controls_down: Vec<Control>,
}

impl Pad {
    /// Notes a change.
    fn note(&mut self, change: Change) {
        let past_dead_zone = |value: f32| if value.abs() > DEAD_ZONE { value } else { 0.0 };
        match change {
            Change::Button(button, is_down) => {
                self.buttons_down.retain(|&other| other != button);
                self.buttons_down.extend(is_down.then_some(button));
            }
            Change::StickX(tilt) => self.axes.stick_x = past_dead_zone(tilt),
            Change::StickY(tilt) => self.stick_y = tilt,
            Change::LeftTrigger(pull) => self.axes.triggers[0] = past_dead_zone(pull),
            Change::RightTrigger(pull) => self.axes.triggers[1] = past_dead_zone(pull),
            Change::Unplugged => {
                self.buttons_down.clear();
                self.stick_y = 0.0;
                self.axes = Axes::default();
            }
        }
    }

    /// Returns whether a control is down, by its button or by the stick.
    fn holds(&self, control: Control) -> bool {
        let (button, tilt) = match control {
            Control::Move(direction) => (Button::Arrow(direction), self.tilt_towards(direction)),
            Control::Fire => (Button::South, 0.0),
            Control::Wait => (Button::East, 0.0),
        };
        let was_down = self.controls_down.contains(&control);
        self.buttons_down.contains(&button)
            || tilt > if was_down { RELEASE_TILT } else { PRESS_TILT }
    }

    /// Returns how far the stick leans in a direction, from -1 to 1.
    fn tilt_towards(&self, direction: Direction) -> f32 {
        match direction {
            Direction::Up => -self.stick_y,
            Direction::Down => self.stick_y,
            Direction::Left => -self.axes.stick_x,
            Direction::Right => self.axes.stick_x,
        }
    }

    /// Applies a change. Returns each part that it has affected, with whether that is now down.
    fn apply(&mut self, change: Change) -> Vec<(PadButton, bool)> {
        let axes_before = self.axes;
        self.note(change);
        let mut affected = Vec::from_iter(tapped_button(change).map(|button| (button, true)));
        if self.axes != axes_before {
            affected.push((PadButton::Axes(self.axes), true));
        }
        let down: Vec<_> = Control::ALL.into_iter().filter(|&it| self.holds(it)).collect();
        for control in Control::ALL {
            if down.contains(&control) != self.controls_down.contains(&control) {
                affected.push((PadButton::Control(control), down.contains(&control)));
            }
        }
        self.controls_down = down;
        affected
    }
}

/// Returns the button that a change presses, if it is one of those whose release does not matter.
fn tapped_button(change: Change) -> Option<PadButton> {
    let Change::Button(button, true) = change else { return None };
    match button {
        Button::Start => Some(PadButton::Start),
        Button::West => Some(PadButton::Extra(ExtraButton::TurnLeft)),
        Button::North => Some(PadButton::Extra(ExtraButton::TurnRight)),
        Button::RightShoulder => Some(PadButton::Extra(ExtraButton::HalfTurn)),
        Button::Arrow(_) | Button::South | Button::East => None,
    }
}

/// The devices that are plugged in.
#[derive(Default)]
pub(super) struct Pads(HashMap<DeviceId, Pad>);

impl Pads {
    /// Applies a change to a device, and returns the events that it causes.
    ///
    /// A device takes the lowest free number when it is first used, and frees it when it is
    /// unplugged. So one that is plugged in again controls the same player.
    pub fn apply(&mut self, device: DeviceId, change: Change) -> Vec<PadEvent> {
        let mut pad = self.0.remove(&device).unwrap_or_default();
        let affected = pad.apply(change);
        if pad.number.is_none() && !affected.is_empty() {
            pad.number = (0..).find(|&free| self.0.values().all(|it| it.number != Some(free)));
        }
        let number = pad.number.unwrap_or_default();
        if change != Change::Unplugged {
            self.0.insert(device, pad);
        }
        affected
            .into_iter()
            .map(|(button, pressed)| PadEvent { pad: number, button, pressed })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Applies a change to the first device, and returns the controls that go down or come up.
    fn controls(pads: &mut Pads, change: Change) -> Vec<(Control, bool)> {
        let of_control = |event: PadEvent| match event.button {
            PadButton::Control(control) => Some((control, event.pressed)),
            _ => None,
        };
        pads.apply(DeviceId(0), change).into_iter().filter_map(of_control).collect()
    }

    /// Presses Start on a device, and returns the number that the device has.
    fn number_of(pads: &mut Pads, device: usize) -> usize {
        pads.apply(DeviceId(device), Change::Button(Button::Start, true))[0].pad
    }

    #[test]
    fn a_trembling_stick_presses_its_direction_once() {
        let mut pads = Pads::default();
        let up = Control::Move(Direction::Up);
        let presses =
            [-0.5, -0.7, -0.5, -0.7, -0.2].map(|y| controls(&mut pads, Change::StickY(y)));
        assert_eq!(presses, [vec![], vec![(up, true)], vec![], vec![], vec![(up, false)]]);
    }

    #[test]
    fn a_stick_at_rest_causes_no_event() {
        assert_eq!(Pads::default().apply(DeviceId(0), Change::StickX(0.05)), []);
    }

    #[test]
    fn unplugging_releases_what_was_held() {
        let mut pads = Pads::default();
        assert_eq!(
            controls(&mut pads, Change::Button(Button::South, true)),
            [(Control::Fire, true)]
        );
        pads.apply(DeviceId(0), Change::RightTrigger(1.0));
        let events = pads.apply(DeviceId(0), Change::Unplugged);
        let released: Vec<_> = events.iter().map(|event| (event.button, event.pressed)).collect();
        let at_rest = PadButton::Axes(Axes::default());
        assert_eq!(released, [(at_rest, true), (PadButton::Control(Control::Fire), false)]);
    }

    #[test]
    fn devices_are_numbered_as_they_are_used_and_a_replugged_one_gets_its_number_back() {
        let mut pads = Pads::default();
        pads.apply(DeviceId(5), Change::StickX(0.01));
        assert_eq!([7, 5, 7].map(|device| number_of(&mut pads, device)), [0, 1, 0]);
        pads.apply(DeviceId(7), Change::Unplugged);
        assert_eq!([8, 5].map(|device| number_of(&mut pads, device)), [0, 1]);
    }
}
