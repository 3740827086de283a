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
    name: phrase!("exorcism-pace"),
    value: |settings| if settings.real_time { "real time" } else { "by turn" }.into(),
    adjust: |settings, _| settings.real_time = !settings.real_time,
};

/// The game's title, goal, controls and options.
pub(super) const GAME_INFO: &GameInfo = &GameInfo {
    id: Exorcism::ID,
    title: phrase!("exorcism-title-2"),
    tagline: phrase!("exorcism-tagline"),
    colour: ACCENT,
    skin: &Skin::new(ACCENT, rgb(0x1C1633), Trim::Ghosts),
    cover_level: "Cloister",
    ranking: Ranking::Scores,
    options: &[PACE_OPTION],
    statistics: None,
    goal: phrase!("exorcism-goal"),
    controls: list_controls,
    touch_controls: &[
        (phrase!("exorcism-arrows"), phrase!("exorcism-move-or-swipe-across-the")),
        (phrase!("exorcism-fire"), phrase!("exorcism-shoot-the-way-that-you")),
        (phrase!("exorcism-wait"), phrase!("exorcism-let-a-step-pass")),
        (phrase!("exorcism-undo"), phrase!("exorcism-take-a-step-back")),
        (phrase!("exorcism-tap"), phrase!("exorcism-see-a-ghosts-path-or")),
        (phrase!("exorcism-pinch"), phrase!("exorcism-zoom-and-then-drag-to")),
    ],
};

/// Returns player 1's keys, each with what it does.
fn list_controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    vec![
        (keymap.movement_hint(0), "Move"),
        (keymap.hint(Command::Player(0, Control::Fire)), "Fire"),
        (keymap.hint(Command::Player(0, Control::Wait)), "Wait a step"),
        (keymap.hint(Command::StepBack), "Take a step back"),
        (keymap.hint(ExorcismCommand::Hint), "Hint"),
    ]
}
