//! What a gamepad reports, in the program's own terms.

use egui::Key;

use crate::{
    grid::Direction,
    ui::input::{
        Axes,
        commands::{Control, ExtraButton},
    },
};

/// The part of a gamepad that an event is about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(has_gamepads), allow(dead_code, reason = "only a device presses them"))]
pub(crate) enum PadButton {
    /// A direction or a button that controls a player.
    Control(Control),
    /// A further button, to which each game gives its own meaning.
    Extra(ExtraButton),
    /// The button that opens the pause menu in a game, and elsewhere the console, from which games
    /// are chosen.
    Start,
    /// The stick or the triggers have moved to these positions, which is not a press.
    Axes(Axes),
}

impl PadButton {
    /// Returns the key that it stands for in a menu or a dialog.
    pub fn menu_key(self) -> Option<Key> {
        match self {
            Self::Control(Control::Move(Direction::Up)) => Some(Key::ArrowUp),
            Self::Control(Control::Move(Direction::Down)) => Some(Key::ArrowDown),
            Self::Control(Control::Move(Direction::Left)) => Some(Key::ArrowLeft),
            Self::Control(Control::Move(Direction::Right)) => Some(Key::ArrowRight),
            Self::Control(Control::Fire) | Self::Extra(_) => Some(Key::Enter),
            Self::Control(Control::Wait) | Self::Start => Some(Key::Escape),
            Self::Axes(_) => None,
        }
    }
}

/// A gamepad's button going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PadEvent {
    /// The gamepad's number, from 0, in the order in which they were first used.
    pub pad: usize,
    pub button: PadButton,
    /// Whether the button went down, and not up. It is always true for [`PadButton::Axes`].
    pub pressed: bool,
}
