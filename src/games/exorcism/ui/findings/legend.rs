//! The words and numbers that explain an overlay, which is a map laid over the room.

use egui::{Align2, Color32, Ui, vec2};

use crate::{
    engine::wording::{group_digits, pluralise},
    games::exorcism::ui::{command_list::Overlay, level_cache::LevelCache},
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
    pub(super) numbers: Vec<(Cell, usize)>,
}

impl Legend {
    /// Returns a legend that says why there is no map.
    pub(super) fn notice(scene: &Scene, text: impl Into<String>) -> Self {
        Self { text: text.into(), colour: scene.colours.muted, numbers: Vec::new() }
    }

    pub fn show(&self, ui: &Ui, scene: &Scene) {
        for &(cell, number) in &self.numbers {
            scene.draw_number(cell, number, scene.colours.text);
        }
        let at = scene.view.rect.center_bottom() - vec2(0.0, 4.0);
        widgets::caption(ui, &scene.painter, at, Align2::CENTER_BOTTOM, &self.text, self.colour);
    }
}

/// Says what an overlay's map means.
pub(super) fn describe_map(overlay: Overlay, heat: &HeatMap, cache: &LevelCache) -> String {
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
        Overlay::Danger | Overlay::DangerNow => {
            let period = cache.trail.as_ref().map_or(0, |trail| trail.tape.period());
            format!("Shots that hit each cell in a cycle of {}: {range}", pluralise(period, "step"))
        }
    }
}
