//! The phrases that several of a playtest's views use.

use crate::{
    games::exorcism::rules::State,
    ui::input::{
        commands::{Command, Control, KEYBOARD_PLAYERS},
        keymap::Keymap,
    },
};

/// Lists a player's keys, or names the player's gamepad.
pub(crate) fn describe_controls(player: usize, keymap: &Keymap) -> String {
    if player < KEYBOARD_PLAYERS {
        let moves = keymap.movement_hint(player);
        let fire = keymap.hint(Command::Player(player, Control::Fire));
        let wait = keymap.hint(Command::Player(player, Control::Wait));
        format!("{moves} move · {fire} fires · {wait} waits")
    } else if cfg!(feature = "gamepad") {
        format!("Gamepad {}", player - KEYBOARD_PLAYERS + 1)
    } else {
        "No keys, and this build has no gamepads".into()
    }
}

/// Names a ghost by where it came from, in lower case.
pub(super) fn ghost_name(state: &State, ghost: usize) -> String {
    match state.replayed_player(ghost) {
        None => "the first ghost".into(),
        Some(player) => format!("ghost {} (player {}'s round {ghost})", ghost + 1, player + 1),
    }
}
