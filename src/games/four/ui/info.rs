//! What the console and the pause menu know of Four in a Row.

use egui::Color32;

use super::{command_list::FourCommand, opponents::OPPONENT_OPTION};
use crate::{
    engine::Game,
    games::four::rules::Four,
    ui::{
        game_info::{GameInfo, Ranking},
        input::{
            commands::{Command, Control},
            keymap::Keymap,
        },
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The game's own colour.
const ACCENT: Color32 = Color32::from_rgb(0x6F, 0xA8, 0xFF);

/// The game's title, goal and controls.
pub(super) const GAME_INFO: GameInfo = GameInfo {
    id: Four::ID,
    title: phrase!("four-title"),
    tagline: phrase!("four-tagline"),
    colour: ACCENT,
    skin: &Skin::new(ACCENT, rgb(0x101E42), Trim::Discs([rgb(0xFF6B5E), rgb(0xFFD24D)])),
    cover_level: "One way to win",
    options: &[OPPONENT_OPTION],
    statistics: None,
    ranking: Ranking::Wins,
    goal: phrase!("four-goal"),
    controls,
    touch_controls: &[
        (phrase!("four-control-tap"), phrase!("four-control-drop")),
        (phrase!("four-button-undo"), phrase!("four-control-take-back")),
    ],
};

/// Returns each key or gesture, with what it does.
fn controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let drop = keymap.hint(Command::Player(0, Control::Fire));
    vec![
        (tr!("four-control-pointer").into(), tr!("four-control-drop")),
        (format!("{} {drop}", keymap.movement_hint(0)), tr!("four-control-aim")),
        (keymap.hint(FourCommand::Hint), tr!("four-control-values")),
        (keymap.hint(Command::StepBack), tr!("four-control-look-back")),
    ]
}
