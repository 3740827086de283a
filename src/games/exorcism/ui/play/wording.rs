//! The phrases that several of a playtest's views use.

use crate::{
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
        tr!("exorcism-play-controls", moves, fire, wait)
    } else if cfg!(has_gamepads) {
        tr!("exorcism-play-gamepad", number = player - KEYBOARD_PLAYERS + 1)
    } else {
        tr!("exorcism-play-no-controls").into()
    }
}

/// Names the round that a ghost replays, such as "your own round 2", if it replays one.
pub(super) fn replayed_round(state: &State, ghost: usize) -> Option<String> {
    let GhostNumber::OfRound(number) = GhostNumber::of(state, ghost) else { return None };
    let player = state.replayed_player(ghost)?;
    let alone = state.players().len() == 1;
    Some(tr!("exorcism-ghost-is-round", alone, player = player + 1, round = number - 1))
}

/// Says what a ghost is and what it does at a step, to follow the words "it is".
pub(super) fn describe_ghost(state: &State, ghost: usize, step: usize) -> String {
    let origin = match (replayed_round(state, ghost), GhostNumber::of(state, ghost)) {
        (Some(replayed), _) => tr!("exorcism-ghost-is-replay", replayed),
        (None, GhostNumber::Guard(_)) => tr!("exorcism-ghost-is-guard").into(),
        (None, GhostNumber::OfRound(_)) => tr!("exorcism-ghost-is-first").into(),
    };
    let tape = state.tape(ghost);
    match tape.locate(step).leg {
        Leg::Out if tape.at(step).pose.at == tape.home() => origin,
        Leg::Out => tr!("exorcism-ghost-is-going-out", origin),
        Leg::FarRest => tr!("exorcism-ghost-is-resting-afar", origin),
        Leg::Back => tr!("exorcism-ghost-is-going-back", origin),
        Leg::HomeRest => tr!("exorcism-ghost-is-resting-at-home", origin),
    }
}

/// Names the round, with the goal if there is one. A game that is won stays in its last round.
pub(super) fn round_title(state: &State) -> String {
    match state.level().goal {
        Some(goal) => {
            tr!(
                "exorcism-play-round-of",
                round = state.round().min(goal.rounds),
                rounds = goal.rounds
            )
        }
        None => tr!("exorcism-name-round", round = state.round()),
    }
}
