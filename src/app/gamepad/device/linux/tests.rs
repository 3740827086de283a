//! Tests of reading the kernel's events.

use std::{sync::mpsc::Receiver, thread, time::Duration};

use evdev::{
    AbsInfo, AbsoluteAxisCode as Axis, AbsoluteAxisEvent, AttributeSet, InputEvent, KeyCode,
    KeyEvent, UinputAbsSetup, uinput::VirtualDevice,
};

use super::layout::Layout;
use crate::{
    app::gamepad::{
        PadButton, PadEvent,
        device::{
            listen_in_background,
            pads::{Button, Change},
        },
    },
    grid::Direction,
    ui::input::{Axes, commands::Control},
};

const MICROSOFT: u16 = 0x045e;
const SONY: u16 = 0x054c;

/// Returns the layout of a pad whose axes all run from 0 to 200.
fn pad(vendor: u16, axes: &[Axis]) -> Layout {
    let ranges = axes.iter().map(|&axis| (axis, 0..=200)).collect();
    Layout { ranges, is_joystick: false, vendor }
}

fn press(key: KeyCode) -> InputEvent {
    *KeyEvent::new(key, 1)
}

fn movement(axis: Axis, value: i32) -> InputEvent {
    *AbsoluteAxisEvent::new(axis, value)
}

#[test]
fn the_left_button_is_west_whoever_made_the_pad() {
    let west = [Change::Button(Button::West, true)];
    assert_eq!(pad(MICROSOFT, &[]).changes_of(press(KeyCode::BTN_NORTH)), west);
    assert_eq!(pad(SONY, &[]).changes_of(press(KeyCode::BTN_WEST)), west);
}

#[test]
fn a_stick_and_a_trigger_are_scaled_to_their_ranges() {
    let layout = pad(SONY, &[Axis::ABS_X, Axis::ABS_RZ]);
    assert_eq!(layout.changes_of(movement(Axis::ABS_X, 50)), [Change::StickX(-0.5)]);
    assert_eq!(layout.changes_of(movement(Axis::ABS_RZ, 50)), [Change::RightTrigger(0.25)]);
}

#[test]
fn a_hat_presses_one_arrow_and_releases_the_opposite() {
    let changes = pad(SONY, &[Axis::ABS_HAT0Y]).changes_of(movement(Axis::ABS_HAT0Y, 0));
    let arrow = |direction, is_down| Change::Button(Button::Arrow(direction), is_down);
    assert_eq!(changes, [arrow(Direction::Up, true), arrow(Direction::Down, false)]);
}

#[test]
fn a_right_stick_on_z_is_no_trigger() {
    let with_pedals = pad(MICROSOFT, &[Axis::ABS_Z, Axis::ABS_BRAKE]);
    let joystick = Layout { is_joystick: true, ..pad(0, &[Axis::ABS_Z]) };
    assert_eq!(with_pedals.changes_of(movement(Axis::ABS_Z, 100)), []);
    assert_eq!(joystick.changes_of(movement(Axis::ABS_Z, 100)), []);
}

#[test]
fn a_trigger_that_is_only_a_button_is_pulled_all_the_way() {
    let pull = press(KeyCode::BTN_TR2);
    assert_eq!(pad(SONY, &[]).changes_of(pull), [Change::RightTrigger(1.0)]);
    assert_eq!(pad(SONY, &[Axis::ABS_Z]).changes_of(pull), []);
}

/// Has the kernel make a gamepad with one button and a stick that moves sideways.
fn plug_in() -> VirtualDevice {
    let stick = UinputAbsSetup::new(Axis::ABS_X, AbsInfo::new(0, -100, 100, 0, 0, 0));
    let builder = VirtualDevice::builder().unwrap().name("Test pad");
    let builder = builder.with_keys(&AttributeSet::from_iter([KeyCode::BTN_SOUTH])).unwrap();
    builder.with_absolute_axis(&stick).unwrap().build().unwrap()
}

/// Returns the next event's gamepad and part, and whether that went down.
fn next(events: &Receiver<PadEvent>) -> (usize, PadButton, bool) {
    let event = events.recv_timeout(Duration::from_secs(30)).unwrap();
    (event.pad, event.button, event.pressed)
}

#[test]
#[ignore = "needs permission to write to /dev/uinput"]
fn uinput_pads_are_read_as_they_are_plugged_in_and_released_when_unplugged() {
    let mut first = plug_in();
    let events = listen_in_background(&egui::Context::default());
    thread::sleep(Duration::from_secs(2));
    let mut second = plug_in();
    thread::sleep(Duration::from_secs(2));

    let fire = PadButton::Control(Control::Fire);
    first.emit(&[press(KeyCode::BTN_SOUTH)]).unwrap();
    assert_eq!(next(&events), (0, fire, true));
    second.emit(&[movement(Axis::ABS_X, 100)]).unwrap();
    assert_eq!(next(&events), (1, PadButton::Axes(Axes { stick_x: 1.0, ..Axes::default() }), true));
    assert_eq!(next(&events), (1, PadButton::Control(Control::Move(Direction::Right)), true));
    drop(first);
    assert_eq!(next(&events), (0, fire, false));
}
