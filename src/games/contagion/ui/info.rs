//! How the game presents itself on the console.

use egui::Color32;

use super::keys::{BITE, HOWL, POUNCE};
use crate::{
    engine::Game,
    games::contagion::rules::Contagion,
    ui::{
        game_info::{GameInfo, Ranking},
        input::keymap::Keymap,
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The game's own colour, a purple.
pub(super) const ACCENT: Color32 = Color32::from_rgb(0xE8, 0x7C, 0xFF);

/// The game's title, goal and controls.
pub(super) const GAME_INFO: &GameInfo = &GameInfo {
    id: Contagion::ID,
    title: phrase!("contagion-title"),
    tagline: phrase!("contagion-tagline"),
    colour: ACCENT,
    skin: &Skin::new(ACCENT, rgb(0x2A1030), Trim::Paws),
    cover_level: "La Boca",
    ranking: Ranking::Scores,
    goal: phrase!("contagion-goal"),
    controls: describe_controls,
    touch_controls: &[],
    options: &[],
    statistics: None,
};

/// Returns the keys of each control, with what it does.
fn describe_controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    vec![
        (keymap.movement_hint(0), tr!("contagion-control-run")),
        (keymap.hint(BITE), tr!("contagion-control-bite")),
        (keymap.hint(POUNCE), tr!("contagion-control-pounce")),
        (keymap.hint(HOWL), tr!("contagion-control-howl")),
    ]
}
