//! The game's keys, and how they become an officer's controls.
//!
//! An *officer* is a player's character, and a *prop* is a classroom object to hit with. The
//! *notebook* lists what the rescued have said. The game's commands reuse shared buttons, whose
//! names (`TurnRight`, `Hold`) do not describe what they do here.

use crate::{
    games::quarantine::rules::Controls,
    grid::Direction,
    ui::{
        arcade::StepKeys,
        input::commands::{Command, Control, ExtraButton},
    },
};

/// The first player's command to use a door, a prop or the extinguisher. Each player's key for
/// waiting does the same.
pub(super) const USE: Command = Command::ExtraButton(ExtraButton::TurnRight);
/// The command that opens the notebook.
pub(super) const OPEN_NOTEBOOK: Command = Command::ExtraButton(ExtraButton::Hold);

/// Returns the command by which a player, counted from 0, is told to use something.
pub(super) fn use_command(player: usize) -> Command {
    if player == 0 { USE } else { Command::Player(player, Control::Wait) }
}

/// Returns the controls that a player, counted from 0, holds down.
pub(super) fn read_controls(player: usize, keys: StepKeys<'_>) -> Controls {
    let is_down = |control| keys.is_down(Command::Player(player, control));
    Controls {
        x: keys.axis(player, Direction::Left, Direction::Right),
        y: keys.axis(player, Direction::Up, Direction::Down),
        fire: is_down(Control::Fire),
        uses: is_down(Control::Wait) || (player == 0 && keys.is_down(USE)),
    }
}
