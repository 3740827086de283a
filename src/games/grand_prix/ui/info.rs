//! How Grand Prix is described on the console and in the pause menu.

use super::{garage::RACING_LINE, palette::ACCENT, statistics::TyreStatistics};
use crate::{
    engine::Game,
    games::grand_prix::rules::GrandPrix,
    ui::{
        cartridge::{Cartridge, Contest},
        input::commands::Command,
    },
};

/// The game's title, goal, controls and options.
pub(super) const GAME_INFO: &Cartridge = &Cartridge {
    id: GrandPrix::ID,
    title: "Grand Prix",
    tagline: "Brake in a straight line. The track is unforgiving.",
    colour: ACCENT,
    cover: "Sierra",
    contest: Contest::Scores,
    goal: "Set the track's best lap. The tyres have one store of grip for turning, braking and \
           driving: brake before a corner, where the line has bars, and feed the throttle in as it \
           opens.",
    controls: |keymap| {
        vec![
            (keymap.moves(0), "Throttle, steer, brake"),
            (keymap.moves(1), "The second player"),
            (keymap.hint(Command::StepBack), "Rewind"),
        ]
    },
    dials: &[RACING_LINE],
    statistics: Some(|track| Box::new(TyreStatistics::new(track))),
};
