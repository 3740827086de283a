//! What the kernel's codes mean on a gamepad.
//!
//! Most drivers follow the kernel's own [gamepad layout](https://docs.kernel.org/input/gamepad.html).
//! Plain USB pads have the codes of a joystick instead.

use std::{collections::HashMap, ops::RangeInclusive};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::{
    app::gamepad::device::pads::{Button, Change},
    grid::Direction,
};

/// The USB ids of Sony and Nintendo. Their drivers name the four buttons by where they lie, while
/// the others follow the Xbox's, whose left button has the code of the upper one.
const VENDORS_BY_COMPASS: [u16; 2] = [0x054c, 0x057e];

/// How to read one gamepad.
pub(super) struct Layout {
    /// The least and the greatest reading of each axis that it has.
    pub ranges: HashMap<Axis, RangeInclusive<i32>>,
    /// Whether it has a joystick's codes. Its further axes are then no triggers.
    pub is_joystick: bool,
    /// The USB id of its maker.
    pub vendor: u16,
}

impl Layout {
    /// Returns a device's layout, or `None` if it is no gamepad.
    pub fn of(device: &Device) -> Option<Self> {
        let keys = device.supported_keys()?;
        let is_joystick = !keys.contains(KeyCode::BTN_SOUTH);
        if is_joystick && !keys.contains(KeyCode::BTN_TRIGGER) {
            return None;
        }
        let axes = device.get_absinfo().into_iter().flatten();
        let ranges = axes.map(|(axis, info)| (axis, info.minimum()..=info.maximum())).collect();
        Some(Self { ranges, is_joystick, vendor: device.input_id().vendor() })
    }

    /// Returns what an event changes.
    pub fn changes_of(&self, event: InputEvent) -> Vec<Change> {
        match event.destructure() {
            // 2 is the repeat of a key that is held.
            EventSummary::Key(_, key, value @ (0 | 1)) => Vec::from_iter(self.key(key, value == 1)),
            EventSummary::AbsoluteAxis(_, axis, value) => self.axis(axis, value),
            _ => Vec::new(),
        }
    }

    /// Returns what a key changes as it goes down or comes up.
    fn key(&self, key: KeyCode, is_down: bool) -> Option<Change> {
        let is_by_compass = VENDORS_BY_COMPASS.contains(&self.vendor);
        let has_analogue_triggers =
            self.ranges.contains_key(&Axis::ABS_Z) || self.ranges.contains_key(&Axis::ABS_BRAKE);
        let button = match key {
            KeyCode::BTN_TL2 if !has_analogue_triggers => {
                return Some(Change::LeftTrigger(is_down.into()));
            }
            KeyCode::BTN_TR2 if !has_analogue_triggers => {
                return Some(Change::RightTrigger(is_down.into()));
            }
            KeyCode::BTN_DPAD_UP => Button::Arrow(Direction::Up),
            KeyCode::BTN_DPAD_DOWN => Button::Arrow(Direction::Down),
            KeyCode::BTN_DPAD_LEFT => Button::Arrow(Direction::Left),
            KeyCode::BTN_DPAD_RIGHT => Button::Arrow(Direction::Right),
            KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB2 => Button::South,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => Button::East,
            KeyCode::BTN_NORTH if is_by_compass => Button::North,
            KeyCode::BTN_WEST if is_by_compass => Button::West,
            KeyCode::BTN_NORTH | KeyCode::BTN_TOP => Button::West,
            KeyCode::BTN_WEST | KeyCode::BTN_TRIGGER => Button::North,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => Button::RightShoulder,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => Button::Start,
            _ => return None,
        };
        Some(Change::Button(button, is_down))
    }

    /// Returns what an axis changes as it takes a value.
    fn axis(&self, axis: Axis, value: i32) -> Vec<Change> {
        let Some(range) = self.ranges.get(&axis).filter(|range| range.start() < range.end()) else {
            return Vec::new();
        };
        let (least, greatest) = (*range.start() as f32, *range.end() as f32);
        let share = ((value as f32 - least) / (greatest - least)).clamp(0.0, 1.0);
        let tilt = 2.0 * share - 1.0;
        let arrows = |back, forth| {
            let arrow = |direction, is_down| Change::Button(Button::Arrow(direction), is_down);
            vec![arrow(back, tilt < -0.5), arrow(forth, tilt > 0.5)]
        };
        // A pad with pedals' codes for its triggers has its right stick on Z.
        let has_triggers_on_z = !self.is_joystick && !self.ranges.contains_key(&Axis::ABS_BRAKE);
        match axis {
            Axis::ABS_X => vec![Change::StickX(tilt)],
            Axis::ABS_Y => vec![Change::StickY(tilt)],
            Axis::ABS_HAT0X => arrows(Direction::Left, Direction::Right),
            Axis::ABS_HAT0Y => arrows(Direction::Up, Direction::Down),
            Axis::ABS_BRAKE => vec![Change::LeftTrigger(share)],
            Axis::ABS_GAS => vec![Change::RightTrigger(share)],
            Axis::ABS_Z if has_triggers_on_z => vec![Change::LeftTrigger(share)],
            Axis::ABS_RZ if has_triggers_on_z => vec![Change::RightTrigger(share)],
            _ => Vec::new(),
        }
    }
}
