//! Gamepads as players. Without the `gamepad` feature there are never any.

use std::sync::mpsc::Receiver;

use egui::Key;

use crate::{
    grid::Direction,
    ui::input::{
        Axes,
        commands::{Control, KEYBOARD_PLAYERS, Spare},
    },
};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "gamepad"), allow(dead_code, reason = "only a device presses them"))]
pub(crate) enum PadButton {
    Control(Control),
    Spare(Spare),
    Start,
    /// They have moved, which is no press.
    Axes(Axes),
}

impl PadButton {
    /// The key that it stands for in a menu or a dialog.
    pub fn menu_key(self) -> Option<Key> {
        Some(match self {
            Self::Axes(_) => return None,
            Self::Control(Control::Move(Direction::Up)) => Key::ArrowUp,
            Self::Control(Control::Move(Direction::Down)) => Key::ArrowDown,
            Self::Control(Control::Move(Direction::Left)) => Key::ArrowLeft,
            Self::Control(Control::Move(Direction::Right)) => Key::ArrowRight,
            Self::Control(Control::Fire) | Self::Spare(_) => Key::Enter,
            Self::Control(Control::Wait) | Self::Start => Key::Escape,
        })
    }
}

/// A button of the `pad`th gamepad to be used going down or up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PadEvent {
    pub pad: usize,
    pub button: PadButton,
    pub pressed: bool,
}

#[derive(Default)]
pub(crate) struct Gamepads(pub Option<Receiver<PadEvent>>);

/// Gamepads go first to the players who have no keys, and then to players 1, 2 and so on.
pub(crate) fn player_of(pad: usize, players: usize) -> usize {
    let first = if players > KEYBOARD_PLAYERS { KEYBOARD_PLAYERS } else { 0 };
    (first + pad) % players.max(1)
}

impl Gamepads {
    pub fn events(&self) -> Vec<PadEvent> {
        self.0.iter().flat_map(Receiver::try_iter).collect()
    }

    #[cfg(not(feature = "gamepad"))]
    pub fn system(_ctx: &egui::Context) -> Self {
        Self(None)
    }

    /// Listens on a thread, so that an idle window need not poll.
    #[cfg(feature = "gamepad")]
    pub fn system(ctx: &egui::Context) -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            device::listen(|event| {
                _ = sender.send(event);
                ctx.request_repaint();
            });
        });
        Self(Some(receiver))
    }
}

#[cfg(feature = "gamepad")]
mod device {
    use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs};

    use super::{Axes, Control, PadButton, PadEvent, Spare};
    use crate::grid::Direction;

    /// A stick must come well back before it can press again, or it would chatter.
    const PRESS_AT: f32 = 0.6;
    const RELEASE_AT: f32 = 0.35;
    const DEAD_ZONE: f32 = 0.06;

    fn is_down(pad: Gamepad<'_>, control: Control, was_down: bool) -> bool {
        let (button, tilt) = match control {
            Control::Move(Direction::Up) => (Button::DPadUp, pad.value(Axis::LeftStickY)),
            Control::Move(Direction::Down) => (Button::DPadDown, -pad.value(Axis::LeftStickY)),
            Control::Move(Direction::Left) => (Button::DPadLeft, -pad.value(Axis::LeftStickX)),
            Control::Move(Direction::Right) => (Button::DPadRight, pad.value(Axis::LeftStickX)),
            Control::Fire => (Button::South, 0.0),
            Control::Wait => (Button::East, 0.0),
        };
        pad.is_pressed(button) || tilt > if was_down { RELEASE_AT } else { PRESS_AT }
    }

    pub(super) fn listen(mut send: impl FnMut(PadEvent)) {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut pads: Vec<(GamepadId, [bool; 6])> = Vec::new();
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            let known = pads.iter().position(|&(id, _)| id == event.id);
            let tapped = match event.event {
                EventType::ButtonPressed(Button::Start, _) => Some(PadButton::Start),
                EventType::ButtonPressed(Button::West, _) => {
                    Some(PadButton::Spare(Spare::TurnLeft))
                }
                EventType::ButtonPressed(Button::North, _) => {
                    Some(PadButton::Spare(Spare::TurnRight))
                }
                _ => None,
            };
            tapped.into_iter().for_each(|button| {
                send(PadEvent { pad: known.unwrap_or(0), button, pressed: true })
            });
            let was = known.map_or([false; 6], |pad| pads[pad].1);
            let connected = event.event != EventType::Disconnected;
            let now = std::array::from_fn(|i| {
                connected && is_down(gilrs.gamepad(event.id), Control::ALL[i], was[i])
            });
            let device = gilrs.gamepad(event.id);
            let live = |value: f32| if connected && value.abs() > DEAD_ZONE { value } else { 0.0 };
            let triggers = [Button::LeftTrigger2, Button::RightTrigger2]
                .map(|trigger| live(device.button_data(trigger).map_or(0.0, |data| data.value())));
            let axes = Axes { across: live(device.value(Axis::LeftStickX)), triggers };
            if now == was && known.is_none() && axes == Axes::default() {
                continue;
            }
            let pad = known.unwrap_or(pads.len());
            pads.resize(pads.len().max(pad + 1), (event.id, was));
            pads[pad].1 = now;
            send(PadEvent { pad, button: PadButton::Axes(axes), pressed: true });
            for index in (0..6).filter(|&index| now[index] != was[index]) {
                send(PadEvent {
                    pad,
                    button: PadButton::Control(Control::ALL[index]),
                    pressed: now[index],
                });
            }
        }
    }
}
