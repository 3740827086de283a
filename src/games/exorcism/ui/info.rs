//! How the console, the pause menu and the end card describe Exorcism.

use egui::Color32;

use super::command_list::ExorcismCommand;
use crate::{
    engine::Game,
    games::exorcism::rules::Exorcism,
    ui::{
        game_info::{GameInfo, GameOption, Ranking},
        input::{
            commands::{Command, Control},
            keymap::Keymap,
        },
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The game's own colour.
const ACCENT: Color32 = Color32::from_rgb(0xB7, 0x9C, 0xFF);

/// The option that chooses between playing by turn and in real time.
const PACE_OPTION: GameOption = GameOption {
    name: phrase!("exorcism-info-pace"),
    value: |settings| {
        if settings.real_time {
            tr!("exorcism-info-real-time")
        } else {
            tr!("exorcism-info-by-turn")
        }
        .into()
    },
    adjust: |settings, _| settings.real_time = !settings.real_time,
};

/// The game's title, goal, controls and options.
pub(super) const GAME_INFO: &GameInfo = &GameInfo {
    id: Exorcism::ID,
    title: phrase!("exorcism-info-title"),
    tagline: phrase!("exorcism-info-tagline"),
    colour: ACCENT,
    skin: &Skin::new(ACCENT, rgb(0x1C1633), Trim::Ghosts),
    cover_level: "Cloister",
    ranking: Ranking::Scores,
    options: &[PACE_OPTION],
    statistics: None,
    goal: phrase!("exorcism-info-goal"),
    controls: list_controls,
    touch_controls: &[
        (phrase!("exorcism-info-arrows"), phrase!("exorcism-info-arrows-use")),
        (phrase!("exorcism-info-fire"), phrase!("exorcism-info-fire-use")),
        (phrase!("exorcism-info-wait"), phrase!("exorcism-info-wait-use")),
        (phrase!("exorcism-info-undo"), phrase!("exorcism-info-undo-use")),
        (phrase!("exorcism-info-tap"), phrase!("exorcism-info-tap-use")),
        (phrase!("exorcism-info-pinch"), phrase!("exorcism-info-pinch-use")),
    ],
};

/// Returns player 1's keys, each with what it does.
fn list_controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    vec![
        (keymap.movement_hint(0), tr!("exorcism-info-move")),
        (keymap.hint(Command::Player(0, Control::Fire)), tr!("exorcism-info-fire")),
        (keymap.hint(Command::Player(0, Control::Wait)), tr!("exorcism-info-wait-a-step")),
        (keymap.hint(Command::StepBack), tr!("exorcism-info-undo-use")),
        (keymap.hint(ExorcismCommand::Hint), tr!("exorcism-menu-hint")),
    ]
}
