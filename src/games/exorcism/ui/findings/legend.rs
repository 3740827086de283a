//! The words and numbers that explain an overlay, which is a map laid over the room.

use std::collections::HashSet;

use egui::{Align2, Color32, Ui, vec2};

use crate::{
    engine::wording::{group_digits, pluralise},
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
        None => "none".into(),
        Some((least, most)) if least == most => group_digits(least as usize),
        Some((least, most)) => {
            format!(
                "{} (faint) to {} (strong)",
                group_digits(least as usize),
                group_digits(most as usize)
            )
        }
    };
    match overlay {
        Overlay::Chokepoints if heat.range.is_none() => {
            "No chokepoints: no single wall can split the room".into()
        }
        Overlay::Chokepoints => "Chokepoints: a wall on any of these would split the room".into(),
        Overlay::StepsToWin => format!(
            "Steps to win, facing the best way: {range}. \
             A spawn that faces another way may need more"
        ),
        Overlay::Deaths => format!("Simulated deaths of bots: {range}"),
        Overlay::PlayersWalked => format!("Times that real players stepped on each cell: {range}"),
        Overlay::PlayersDied => format!("Deaths of real players on each cell: {range}"),
        Overlay::PlayersGaveUp => {
            format!("Attempts that real players gave up on each cell: {range}")
        }
        Overlay::Danger | Overlay::DangerNow | Overlay::WhatIf => {
            let cycle = period.map_or("each ghost".into(), |steps| pluralise(steps, "step"));
            format!("Shots that hit each cell in a cycle of {cycle}: {range}")
        }
    }
}
