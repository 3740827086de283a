//! Gamepads as players. Without the `gamepad` feature there are never any.

#[cfg(has_gamepads)]
mod device;
mod event;

use std::sync::mpsc::Receiver;

use egui::Context;
pub(crate) use event::{PadButton, PadEvent};

use crate::ui::input::commands::KEYBOARD_PLAYERS;

/// The channel on which every gamepad's events arrive, or `None` if nothing listens for them.
#[derive(Default)]
pub(crate) struct Gamepads(pub Option<Receiver<PadEvent>>);

impl Gamepads {
    /// Returns no gamepads, since this build cannot read any.
    #[cfg(not(has_gamepads))]
    pub fn system(_ctx: &Context) -> Self {
        Self(None)
    }

    /// Starts listening to the system's gamepads.
    #[cfg(has_gamepads)]
    pub fn system(ctx: &Context) -> Self {
        Self(Some(device::listen_in_background(ctx)))
    }

    /// Takes the events that have arrived since the last call, oldest first.
    pub fn take_events(&self) -> Vec<PadEvent> {
        match self {
            Self(Some(receiver)) => receiver.try_iter().collect(),
            Self(None) => Vec::new(),
        }
    }
}

/// Returns the index of the player whom gamepad number `pad` controls, both counted from 0, in a
/// game with this many players.
///
/// Gamepads go first to the players who have no keys, and then to players 1, 2 and so on.
pub(super) fn player_of(pad: usize, players: usize) -> usize {
    let first = if players > KEYBOARD_PLAYERS { KEYBOARD_PLAYERS } else { 0 };
    (first + pad) % players.max(1)
}
