//! How the console and the pause menu describe Starfall.

use egui::Color32;

use crate::{
    engine::Game,
    games::starfall::rules::Starfall,
    ui::{
        game_info::{GameInfo, Ranking},
        input::{
            commands::{Command, Control},
            keymap::Keymap,
        },
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The game's own colour, for its headings and its place on the console.
pub(super) const ACCENT: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x6B);

/// The description of Starfall.
pub(super) const INFO: &GameInfo = &GameInfo {
    id: Starfall::ID,
    title: phrase!("starfall-title"),
    tagline: phrase!("starfall-tagline"),
    colour: ACCENT,
    skin: &Skin::new(ACCENT, rgb(0x1A1236), Trim::Stars),
    cover_level: "Hive",
    ranking: Ranking::Scores,
    goal: phrase!("starfall-goal"),
    controls,
    touch_controls: &[],
    options: &[],
    statistics: None,
};

/// Returns the game's keys, each with what it does.
fn controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    vec![
        (keymap.movement_hint(0), tr!("starfall-key-fly")),
        (keymap.hint(Command::Player(0, Control::Fire)), tr!("starfall-key-fire")),
        (keymap.hint(Command::StepBack), tr!("starfall-key-rewind")),
    ]
}
