//! How the game presents itself on the console.

use egui::Color32;

use super::keys::{OPEN_NOTEBOOK, USE};
use crate::{
    engine::Game,
    games::quarantine::rules::Quarantine,
    ui::{
        game_info::{GameInfo, Ranking},
        input::{
            commands::{Command, Control},
            keymap::Keymap,
        },
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The game's own colour, a pale green.
pub(super) const ACCENT: Color32 = Color32::from_rgb(0xA8, 0xDC, 0x6E);

/// The game's title, goal and controls.
pub(super) const GAME_INFO: &GameInfo = &GameInfo {
    id: Quarantine::ID,
    title: phrase!("quarantine-title"),
    tagline: phrase!("quarantine-tagline"),
    colour: ACCENT,
    skin: &Skin::new(ACCENT, rgb(0x17220F), Trim::Stripes),
    cover_level: "The first floor",
    ranking: Ranking::Scores,
    goal: phrase!("quarantine-goal"),
    controls: describe_controls,
    touch_controls: &[],
    options: &[],
    statistics: None,
};

/// Returns the keys of each control, with what it does.
fn describe_controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let key = |player, control| keymap.hint(Command::Player(player, control));
    let second_players_keys = format!("{}, {}", key(1, Control::Fire), key(1, Control::Wait));
    vec![
        (keymap.movement_hint(0), tr!("quarantine-control-walk")),
        (key(0, Control::Fire), tr!("quarantine-control-fire")),
        (keymap.hint(USE), tr!("quarantine-control-use")),
        (keymap.hint(OPEN_NOTEBOOK), tr!("quarantine-control-notebook")),
        (keymap.movement_hint(1), tr!("quarantine-control-second-walks")),
        (second_players_keys, tr!("quarantine-control-second-fires")),
    ]
}
