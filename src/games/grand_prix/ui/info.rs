//! How Grand Prix is described on the console and in the pause menu.

use super::{
    garage::RACING_LINE,
    palette::{ACCENT, SKIN},
    statistics::TyreStatistics,
};
use crate::{
    engine::Game,
    games::grand_prix::rules::GrandPrix,
    ui::{
        HAS_EDITOR,
        game_info::{GameInfo, Ranking},
        input::commands::Command,
    },
};

/// The game's title, goal, controls and options.
pub(super) const GAME_INFO: &GameInfo = &GameInfo {
    id: GrandPrix::ID,
    title: phrase!("grand-prix-title"),
    tagline: phrase!("grand-prix-tagline"),
    colour: ACCENT,
    skin: SKIN,
    cover_level: "Sierra",
    ranking: Ranking::Scores,
    goal: phrase!("grand-prix-goal"),
    controls: |keymap| {
        vec![
            (keymap.movement_hint(0), tr!("grand-prix-control-drive")),
            (keymap.movement_hint(1), tr!("grand-prix-control-second")),
            (keymap.hint(Command::StepBack), tr!("grand-prix-control-rewind")),
        ]
    },
    touch_controls: &[],
    options: &[RACING_LINE],
    statistics: if HAS_EDITOR { Some(|track| Box::new(TyreStatistics::new(track))) } else { None },
};
