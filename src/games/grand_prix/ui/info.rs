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
    title: "Grand Prix",
    tagline: "Brake in a straight line. The track is unforgiving.",
    colour: ACCENT,
    skin: SKIN,
    cover_level: "Sierra",
    ranking: Ranking::Scores,
    goal: "Lap the track within a medal time. The tyres have one store of grip for turning, braking and \
           driving: brake before a corner, where the line has bars, and feed the throttle in as it \
           opens.",
    controls: |keymap| {
        vec![
            (keymap.movement_hint(0), "Throttle, steer, brake"),
            (keymap.movement_hint(1), "The second player"),
            (keymap.hint(Command::StepBack), "Rewind"),
        ]
    },
    touch_controls: &[],
    options: &[RACING_LINE],
    statistics: if HAS_EDITOR { Some(|track| Box::new(TyreStatistics::new(track))) } else { None },
};
