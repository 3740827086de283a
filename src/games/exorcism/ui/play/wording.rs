//! The phrases that several of a playtest's views use.

use crate::{
    engine::wording::group_digits,
    games::exorcism::rules::{GhostNumber, Leg, State},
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

/// Names a player in lower case. The only player of a game is "you".
pub(super) fn player_name(state: &State, player: usize) -> String {
    if state.players().len() == 1 { "you".into() } else { format!("player {}", player + 1) }
}

/// Names the round that a ghost replays, such as "your own round 2", if it replays one.
pub(super) fn replayed_round(state: &State, ghost: usize) -> Option<String> {
    let GhostNumber::OfRound(number) = GhostNumber::of(state, ghost) else { return None };
    let player = state.replayed_player(ghost)?;
    let round = group_digits(number - 1);
    Some(if state.players().len() == 1 {
        format!("your own round {round}")
    } else {
        format!("player {}'s round {round}", player + 1)
    })
}

/// Says what a ghost is and what it does at a step, to follow the words "it is".
pub(super) fn describe_ghost(state: &State, ghost: usize, step: usize) -> String {
    let origin = match (replayed_round(state, ghost), GhostNumber::of(state, ghost)) {
        (Some(round), _) => format!("{round}, replayed"),
        (None, GhostNumber::Guard(_)) => "one of the room's guards".into(),
        (None, GhostNumber::OfRound(_)) => "the room's first ghost".into(),
    };
    let tape = state.tape(ghost);
    let leg = match tape.locate(step).leg {
        // The way out is worth naming only for a ghost that has gone somewhere.
        Leg::Out if tape.at(step).pose.at == tape.home() => return origin,
        Leg::Out => "on its way out",
        Leg::FarRest => "resting before it turns back",
        Leg::Back => "on its way back",
        Leg::HomeRest => "resting before it sets out again",
    };
    format!("{origin}, {leg}")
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
