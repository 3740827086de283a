//! Reading real gamepads, through gilrs.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use egui::Context;
use gilrs::{Axis, EventType, Gamepad, GamepadId, Gilrs};

use super::event::{PadButton, PadEvent};
use crate::{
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

/// Whether each of [`Control::ALL`] is down.
type ControlsDown = [bool; Control::ALL.len()];

/// A gamepad that has been used. Its index in the list of these is its number in events.
struct UsedPad {
    id: GamepadId,
    down: ControlsDown,
}

/// Listens on a thread, so that an idle window need not poll, and returns the channel of events.
pub(super) fn listen_in_background(ctx: &Context) -> Receiver<PadEvent> {
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    thread::spawn(move || {
        listen(|event| {
            // Nobody is listening once the window has closed.
            _ = sender.send(event);
            ctx.request_repaint();
        });
    });
    receiver
}

/// Sends every gamepad's events for ever, or returns at once if the system cannot read gamepads.
fn listen(mut send: impl FnMut(PadEvent)) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut used_pads: Vec<UsedPad> = Vec::new();
    loop {
        // `None` waits with no time limit.
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let number = used_pads.iter().position(|pad| pad.id == event.id);
        if let Some(button) = tapped_button(event.event) {
            send(PadEvent { pad: number.unwrap_or(0), button, pressed: true });
        }

        let was_down = number.map(|pad| used_pads[pad].down).unwrap_or_default();
        let mut down = ControlsDown::default();
        let mut axes = Axes::default();
        if event.event != EventType::Disconnected {
            let device = gilrs.gamepad(event.id);
            down = controls_down(device, was_down);
            axes = read_axes(device);
        }

        let pad = match number {
            Some(pad) => pad,
            // A gamepad gets no number until it is touched.
            None if down == was_down && axes == Axes::default() => continue,
            None => {
                used_pads.push(UsedPad { id: event.id, down });
                used_pads.len() - 1
            }
        };
        used_pads[pad].down = down;
        send(PadEvent { pad, button: PadButton::Axes(axes), pressed: true });
        for (index, control) in Control::ALL.into_iter().enumerate() {
            if down[index] != was_down[index] {
                send(PadEvent { pad, button: PadButton::Control(control), pressed: down[index] });
            }
        }
    }
}

/// Returns the button that an event presses, if it is one of those whose release does not matter.
fn tapped_button(event: EventType) -> Option<PadButton> {
    let EventType::ButtonPressed(button, _) = event else { return None };
    match button {
        gilrs::Button::Start => Some(PadButton::Start),
        gilrs::Button::West => Some(PadButton::Extra(ExtraButton::TurnLeft)),
        gilrs::Button::North => Some(PadButton::Extra(ExtraButton::TurnRight)),
        gilrs::Button::RightTrigger => Some(PadButton::Extra(ExtraButton::HalfTurn)),
        _ => None,
    }
}

/// Returns which controls are down, given which were at the last event.
fn controls_down(device: Gamepad<'_>, was_down: ControlsDown) -> ControlsDown {
    std::array::from_fn(|index| {
        let control = Control::ALL[index];
        let threshold = if was_down[index] { RELEASE_TILT } else { PRESS_TILT };
        device.is_pressed(button_for(control)) || tilt_towards(device, control) > threshold
    })
}

/// Returns the button that works a control.
fn button_for(control: Control) -> gilrs::Button {
    match control {
        Control::Move(Direction::Up) => gilrs::Button::DPadUp,
        Control::Move(Direction::Down) => gilrs::Button::DPadDown,
        Control::Move(Direction::Left) => gilrs::Button::DPadLeft,
        Control::Move(Direction::Right) => gilrs::Button::DPadRight,
        Control::Fire => gilrs::Button::South,
        Control::Wait => gilrs::Button::East,
    }
}

/// Returns how far the left stick leans in a control's direction, from -1 to 1, or 0 for a control
/// that is not a direction.
fn tilt_towards(device: Gamepad<'_>, control: Control) -> f32 {
    match control {
        Control::Move(Direction::Up) => device.value(Axis::LeftStickY),
        Control::Move(Direction::Down) => -device.value(Axis::LeftStickY),
        Control::Move(Direction::Left) => -device.value(Axis::LeftStickX),
        Control::Move(Direction::Right) => device.value(Axis::LeftStickX),
        Control::Fire | Control::Wait => 0.0,
    }
}

/// Returns the positions of the left stick and the triggers, with 0 for any in the dead zone.
fn read_axes(device: Gamepad<'_>) -> Axes {
    let past_dead_zone = |value: f32| if value.abs() > DEAD_ZONE { value } else { 0.0 };
    let pull = |trigger| device.button_data(trigger).map_or(0.0, |data| data.value());
    let triggers = [gilrs::Button::LeftTrigger2, gilrs::Button::RightTrigger2];
    Axes {
        stick_x: past_dead_zone(device.value(Axis::LeftStickX)),
        triggers: triggers.map(pull).map(past_dead_zone),
    }
}
