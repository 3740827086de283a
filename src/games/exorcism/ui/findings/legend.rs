//! The words and numbers that explain an overlay, which is a map laid over the room.

use std::collections::HashSet;

use egui::{Align2, Color32, Ui, vec2};

use crate::{
    engine::wording::group_digits,
    games::exorcism::ui::command_list::Overlay,
    grid::Cell,
    ui::{
        canvas::{HeatMap, Scene},
        widgets,
    },
};

/// The part of an overlay that goes in front of the actors.
pub(crate) struct Legend {
    /// The caption at the foot of the canvas.
    pub(super) text: String,
    pub(super) colour: Color32,
    /// The numbers that are written on cells.
    pub(super) labels: Vec<(Cell, String)>,
}

impl Legend {
    /// Returns a legend that says why there is no map.
    pub fn notice(scene: &Scene, text: impl Into<String>) -> Self {
        Self { text: text.into(), colour: scene.colours.muted, labels: Vec::new() }
    }

    /// Writes the numbers and the caption. A number on the cell of one of the `actors` gets a
    /// background, so that it can be read.
    pub fn show(&self, ui: &Ui, scene: &Scene, actors: &[(Cell, Color32)]) {
        if scene.has_room_for_numbers() {
            let occupied: HashSet<Cell> = actors.iter().map(|&(cell, _)| cell).collect();
            for (cell, label) in &self.labels {
                let plate = occupied.contains(cell).then_some(scene.colours.panel);
                scene.draw_number(*cell, label, plate);
            }
        }
        let at = scene.view.rect.center_bottom() - vec2(0.0, 4.0);
        widgets::caption(ui, &scene.painter, at, Align2::CENTER_BOTTOM, &self.text, self.colour);
    }
}

/// Says what an overlay's map means. `period` is the steps in the cycle of a round's only ghost, or
/// `None` if it has several.
pub(super) fn describe_map(overlay: Overlay, heat: &HeatMap, period: Option<usize>) -> String {
    let range = match heat.range {
        None => tr!("exorcism-map-range-none").into(),
        Some((least, most)) if least == most => group_digits(least as usize),
        Some((least, most)) => tr!("exorcism-map-range", least, most),
    };
    match overlay {
        Overlay::Chokepoints if heat.range.is_none() => tr!("exorcism-map-no-chokepoints").into(),
        Overlay::Chokepoints => tr!("exorcism-map-chokepoints-caption").into(),
        Overlay::StepsToWin => tr!("exorcism-map-steps-to-win-caption", range),
        Overlay::Deaths => tr!("exorcism-map-deaths-caption", range),
        Overlay::PlayersWalked => tr!("exorcism-map-players-walked-caption", range),
        Overlay::PlayersDied => tr!("exorcism-map-players-died-caption", range),
        Overlay::PlayersGaveUp => tr!("exorcism-map-players-gave-up-caption", range),
        Overlay::Danger | Overlay::DangerNow | Overlay::WhatIf => match period {
            Some(count) => tr!("exorcism-map-danger-caption", count, range),
            None => tr!("exorcism-map-danger-of-several-caption", range),
        },
    }
}
