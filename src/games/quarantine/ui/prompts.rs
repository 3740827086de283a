//! The prompt under each officer, which says what the use key would do.
//!
//! An *officer* is a player's character.

use egui::{Align2, Ui};

use super::keys::use_command;
use crate::{
    engine::vector,
    games::quarantine::rules::{Action, State},
    ui::{
        arcade::{camera::Framing, hud::note},
        input::keymap::Keymap,
        retro::BRIGHT,
    },
};

/// How far below an officer's middle the prompt begins, in cells.
const DROP: f32 = 0.65;
/// The width at which a prompt wraps, in points.
const WIDTH: f32 = 260.0;

/// Shows the prompt of each standing officer who has something to use.
pub(super) fn show(ui: &Ui, state: &State, framing: Framing, keymap: &Keymap) {
    if state.ending.is_some() {
        return;
    }
    for (player, officer) in state.officers.iter().enumerate() {
        if officer.is_standing()
            && let Some(action) = state.use_on_offer(officer)
        {
            let text = format!("{}: {}", keymap.hint(use_command(player)), describe(action));
            let at = framing.to_screen(officer.at + vector(0.0, DROP));
            note(ui, at, Align2::CENTER_TOP, text, BRIGHT, WIDTH);
        }
    }
}

/// Returns an action as the words that follow its key.
fn describe(action: Action) -> String {
    match action {
        Action::OpenDoor(_) => tr!("quarantine-prompt-open").into(),
        Action::ShutDoor(_) => tr!("quarantine-prompt-shut").into(),
        Action::Attack(prop) => tr!("quarantine-prompt-swing", prop = prop.name),
        Action::PutOut(_) => tr!("quarantine-prompt-put-out").into(),
        Action::Stun(_) => tr!("quarantine-prompt-spray").into(),
    }
}
