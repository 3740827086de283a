//! The commands for each player's buttons.

use crate::ui::input::{
    command_info::Group,
    commands::{Command, CommandEntry, Control, KEYBOARD_PLAYERS},
};

/// Each player's default keys, in the order of [`Control::ALL`].
const PLAYER_KEYS: [[&str; Control::ALL.len()]; KEYBOARD_PLAYERS] = [
    ["Up", "Left", "Down", "Right", "Space", "Period"],
    ["W", "A", "S", "D", "E", "Q"],
    ["I", "J", "K", "L", "O", "U"],
    ["T", "F", "G", "H", "Y", "R"],
];

/// Returns an entry for each button of each player who has keys.
pub(super) fn entries() -> Vec<CommandEntry> {
    let mut entries = Vec::new();
    for (player, keys) in PLAYER_KEYS.into_iter().enumerate() {
        let number = player + 1;
        for (control, key) in Control::ALL.into_iter().zip(keys) {
            let name = control.name();
            entries.push(CommandEntry {
                command: Command::Player(player, control),
                id: format!("player-{number}-{name}"),
                group: Group::Players,
                label: message!("command-player-button", number, button = name),
                default_keys: key.into(),
            });
        }
    }
    entries
}
