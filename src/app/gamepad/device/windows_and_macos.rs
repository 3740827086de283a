//! Reading gamepads on Windows and macOS, through gilrs.

use std::sync::mpsc::Sender;

use gilrs::{Axis, EventType, Gilrs};

use super::pads::{Button, Change, DeviceId};
use crate::grid::Direction;

/// Reports every gamepad's changes for ever, or returns at once if the system cannot read any.
pub(super) fn listen(report: &Sender<(DeviceId, Change)>) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    loop {
        // `None` waits with no time limit.
        if let Some(event) = gilrs.next_event_blocking(None)
            && let Some(change) = change_of(event.event)
        {
            _ = report.send((DeviceId(event.id.into()), change));
        }
    }
}

/// Returns what an event changes, if it is about anything that the games use.
fn change_of(event: EventType) -> Option<Change> {
    Some(match event {
        EventType::ButtonPressed(button, _) => Change::Button(button_of(button)?, true),
        EventType::ButtonReleased(button, _) => Change::Button(button_of(button)?, false),
        EventType::ButtonChanged(gilrs::Button::LeftTrigger2, pull, _) => Change::LeftTrigger(pull),
        EventType::ButtonChanged(gilrs::Button::RightTrigger2, pull, _) => {
            Change::RightTrigger(pull)
        }
        EventType::AxisChanged(Axis::LeftStickX, right, _) => Change::StickX(right),
        EventType::AxisChanged(Axis::LeftStickY, up, _) => Change::StickY(-up),
        EventType::Disconnected => Change::Unplugged,
        _ => return None,
    })
}

/// Returns our name for a button, if the games use it.
fn button_of(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadUp => Button::Arrow(Direction::Up),
        gilrs::Button::DPadDown => Button::Arrow(Direction::Down),
        gilrs::Button::DPadLeft => Button::Arrow(Direction::Left),
        gilrs::Button::DPadRight => Button::Arrow(Direction::Right),
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::RightTrigger => Button::RightShoulder,
        gilrs::Button::Start => Button::Start,
        _ => return None,
    })
}
