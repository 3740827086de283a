//! The keys and gamepad buttons that are down, and the commands that they ran.

use egui::Key;

use crate::ui::input::commands::{Command, Control};

/// The seconds before a press counts as held, so that a tap is one move.
const HOLD_DELAY_SECONDS: f64 = 0.22;

/// A key or a gamepad's button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PhysicalButton {
    /// A key, named by its position on the keyboard.
    Key(Key),
    /// A control on the gamepad whose number, from 0, is `pad`.
    Pad { pad: usize, control: Control },
}

/// A press that ran a command.
struct Press {
    button: PhysicalButton,
    command: Command,
    /// When the button went down, in seconds on egui's clock.
    time: f64,
}

/// Each button that ran a command and has not come up.
#[derive(Default)]
pub(crate) struct HeldButtons {
    /// The presses, oldest first, with at most one for each button.
    presses: Vec<Press>,
}

impl HeldButtons {
    /// Notes that a button went down at `time`, in seconds, and ran a command.
    pub fn press(&mut self, button: PhysicalButton, command: Command, time: f64) {
        self.release(button);
        self.presses.push(Press { button, command, time });
    }

    pub fn release(&mut self, button: PhysicalButton) {
        self.presses.retain(|press| press.button != button);
    }

    pub fn release_all(&mut self) {
        self.presses.clear();
    }

    pub fn is_down(&self, button: PhysicalButton) -> bool {
        self.presses.iter().any(|press| press.button == button)
    }

    /// Returns the commands of all the buttons that are down, oldest first.
    pub fn commands_down(&self) -> impl Iterator<Item = Command> {
        self.presses.iter().map(|press| press.command)
    }

    /// Returns the commands of the buttons that have been down for longer than a tap, newest first.
    /// `now` is in seconds on egui's clock.
    pub fn commands_held(&self, now: f64) -> impl Iterator<Item = Command> {
        let newest_first = self.presses.iter().rev();
        newest_first
            .filter(move |press| now - press.time >= HOLD_DELAY_SECONDS)
            .map(|press| press.command)
    }
}
