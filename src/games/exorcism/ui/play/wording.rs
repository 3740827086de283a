//! The phrases that several of a playtest's views use.

use crate::{
    engine::wording::group_digits,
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

/// A ghost's number as the user sees it. Guards and the other ghosts each count from 1.
#[derive(Clone, Copy)]
pub(super) enum GhostNumber {
    Guard(usize),
    /// The ghost that is hunted in this round.
    OfRound(usize),
}

impl GhostNumber {
    /// Returns the number of the ghost that has an index in a state.
    pub fn of(state: &State, ghost: usize) -> Self {
        match ghost.checked_sub(state.level().guards.len()) {
            Some(earlier_rounds) => Self::OfRound(earlier_rounds + 1),
            None => Self::Guard(ghost + 1),
        }
    }
}

/// Names a ghost by where it came from, in lower case.
pub(super) fn ghost_name(state: &State, ghost: usize) -> String {
    match (GhostNumber::of(state, ghost), state.replayed_player(ghost)) {
        (GhostNumber::Guard(number), _) => format!("guard {number}"),
        (GhostNumber::OfRound(_), None) => "the first ghost".into(),
        (GhostNumber::OfRound(number), Some(player)) => {
            format!("ghost {number} (player {}'s round {})", player + 1, number - 1)
        }
    }
}

/// Names the round, with the goal if there is one. A game that is won stays in its last round.
pub(super) fn round_title(state: &State) -> String {
    match state.level().goal {
        Some(goal) => {
            let round = group_digits(state.round().min(goal.rounds));
            format!("Round {round} of {}", group_digits(goal.rounds))
        }
        None => format!("Round {}", group_digits(state.round())),
    }
}
