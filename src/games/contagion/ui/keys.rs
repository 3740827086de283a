//! The game's keys, and how they become an input.
//!
//! The only player is number 0. The commands to pounce and to howl reuse the shared buttons
//! `TurnRight` and `TurnLeft`, which turn nothing here.

use crate::{
    games::contagion::rules::Input,
    grid::Direction,
    ui::{
        arcade::StepKeys,
        input::commands::{Command, Control, ExtraButton},
    },
};

/// The command that makes the dog bite.
pub(super) const BITE: Command = Command::Player(0, Control::Fire);
/// The command that makes her pounce.
pub(super) const POUNCE: Command = Command::ExtraButton(ExtraButton::TurnRight);
/// The command that makes her howl.
pub(super) const HOWL: Command = Command::ExtraButton(ExtraButton::TurnLeft);

/// Returns the input that the player holds down.
pub(super) fn read_input(keys: StepKeys<'_>) -> Input {
    Input {
        x: keys.axis(0, Direction::Left, Direction::Right),
        y: keys.axis(0, Direction::Up, Direction::Down),
        bite: keys.is_down(BITE),
        pounce: keys.is_down(POUNCE),
        howl: keys.is_down(HOWL),
    }
}
