//! Maps laid over the room, one at a time, each with its legend.

use egui::{Align2, Color32, ComboBox, Ui, vec2};

use super::{
    analysis::Analysis,
    command_list::{ExorcismCommand, Overlay},
    simulation::Simulation,
    switches::SharedView,
};
use crate::{
    engine::{
        Job,
        wording::{counted, grouped},
    },
    games::exorcism::{
        analysis::{Budget, steps_to_win},
        rules::{Beam, Level, State, Tape},
    },
    grid::{Cell, Counts},
    ui::{
        background::Background,
        canvas::{Heat, HeatLayer, Scene},
        context::Workspace,
        input::{commands::GameCommand, keymap::Keymap},
        widgets,
    },
};

/// How far ahead of the marked step the danger is shown.
const STEPS_AHEAD: usize = 5;

#[derive(Default)]
pub(super) struct Overlays {
    /// None inside if the level is too large for the map.
    maps: Background<(Overlay, Level), Option<Heat>>,
    layer: HeatLayer,
}

fn work_out(overlay: Overlay, level: &Level, job: &Job) -> Option<Counts> {
    let size = level.room.size();
    if overlay == Overlay::Chokepoints {
        return Some(Counts::of_areas(size, level.room.chokepoints().runs()));
    }
    let start = State::new(level).ok()?;
    if overlay == Overlay::StepsToWin {
        return steps_to_win(&start, Budget::FULL.until(job));
    }
    Some(Counts::of_areas(
        size,
        start.tape(0).shots().filter_map(|(_, pose)| start.beam(pose).area()),
    ))
}

pub(super) fn selector(ui: &mut Ui, keymap: &Keymap, workspace: &mut Workspace) {
    let shown = workspace
        .game_state::<SharedView>()
        .overlay
        .map_or("No overlay", |overlay| ExorcismCommand::Overlay(overlay).info().label);
    let list = ComboBox::from_id_salt("overlay").width(118.0).truncate().selected_text(shown);
    let list = list.show_ui(ui, |ui| {
        ui.set_min_width(210.0);
        if widgets::list_row(
            ui,
            "No overlay",
            "",
            workspace.game_state::<SharedView>().overlay.is_none(),
        )
        .clicked()
        {
            workspace.game_state_mut::<SharedView>().overlay = None;
        }
        for overlay in Overlay::ALL {
            let command = ExorcismCommand::Overlay(overlay);
            let is_shown = workspace.game_state::<SharedView>().overlay == Some(overlay);
            if widgets::list_row(ui, command.info().label, &keymap.hint(command), is_shown)
                .clicked()
            {
                workspace.game_state_mut::<SharedView>().overlay = Some(overlay);
            }
        }
    });
    list.response.accessible_name("Overlay");
}

impl Overlays {
    /// Draws the overlay that is chosen, and gives its legend.
    pub fn draw(
        &mut self,
        scene: &Scene,
        overlay: Option<Overlay>,
        analysis: &Analysis,
        simulation: &Simulation,
        step: usize,
    ) -> Option<Legend> {
        let (Some(overlay), colours) = (overlay, scene.colours) else {
            self.maps.pause();
            return None;
        };
        let colour = match overlay {
            Overlay::StepsToWin => colours.success,
            Overlay::Chokepoints => colours.warning,
            Overlay::Danger | Overlay::DangerNow | Overlay::Deaths => colours.error,
        };
        let plain = |text: &str| {
            Some(Legend { text: text.into(), colour: colours.muted, numbers: Vec::new() })
        };
        let level = &analysis.level;
        let (heat, is_fresh) = match (overlay, &analysis.trail) {
            (Overlay::DangerNow, Some(trail)) => {
                return Some(danger_at(scene, level, &trail.tape, step));
            }
            _ if overlay != Overlay::Chokepoints && analysis.has_errors() => {
                return plain("This overlay needs a level without errors");
            }
            (Overlay::Deaths, _) => simulation.deaths(level),
            _ => {
                let input = (overlay, level.bare());
                self.maps.want(scene.painter.ctx(), &input, |(overlay, level), job| {
                    Some(work_out(*overlay, level, job).map(Heat::new))
                });
                if let Some(None) = self.maps.answer(&input) {
                    return plain("The room and the ghost's cycle are too large for this overlay");
                }
                let latest = self.maps.latest().filter(|((about, _), _)| *about == overlay);
                (latest.and_then(|(_, heat)| heat.as_ref()), self.maps.answer(&input).is_some())
            }
        };
        let Some(heat) = heat.filter(|heat| heat.counts().size() == level.room.size()) else {
            return plain(&format!(
                "{}: working it out…",
                ExorcismCommand::Overlay(overlay).info().label
            ));
        };
        let opacity = if is_fresh { 1.0 } else { 0.55 };
        self.layer.draw(scene, heat, colour.gamma_multiply(opacity));
        Some(Legend {
            text: meaning(overlay, heat, analysis)
                + if is_fresh { "" } else { " (out of date, updating…)" },
            colour,
            numbers: if overlay == Overlay::Chokepoints { Vec::new() } else { heat.numbers(scene) },
        })
    }
}

fn meaning(overlay: Overlay, heat: &Heat, analysis: &Analysis) -> String {
    let range =
        match heat.range.map(|(least, most)| [least, most].map(|count| grouped(count as usize))) {
            None => "none".into(),
            Some([least, most]) if least == most => least,
            Some([least, most]) => format!("{least} (faint) to {most} (strong)"),
        };
    match overlay {
        Overlay::Chokepoints if heat.range.is_none() => {
            "No chokepoints: no single wall can split the room".into()
        }
        Overlay::Chokepoints => "Chokepoints: a wall on any of these would split the room".into(),
        Overlay::StepsToWin => {
            format!(
                "Steps to win, facing the best way: {range}. A spawn that faces another way may need more"
            )
        }
        Overlay::Deaths => format!("Simulated deaths of bots: {range}"),
        Overlay::Danger | Overlay::DangerNow => {
            let period = analysis.trail.as_ref().map_or(0, |trail| trail.tape.period());
            format!("Shots that hit each cell in a cycle of {}: {range}", counted(period, "step"))
        }
    }
}

fn danger_at(scene: &Scene, level: &Level, tape: &Tape, step: usize) -> Legend {
    let mut numbers = Vec::new();
    for ahead in 0..=STEPS_AHEAD {
        let beat = tape.at(step + ahead);
        let Some(beam) = Beam::cast(&level.room, beat.pose).area().filter(|_| beat.fires) else {
            continue;
        };
        let strength = Heat::opacity(1.0 / (1 + ahead) as f32);
        scene.painter.rect_filled(
            scene.view.area(beam),
            0,
            scene.colours.error.gamma_multiply(strength),
        );
        let shown =
            beam.intersection(scene.view.visible()).filter(|_| scene.has_room_for_numbers());
        for cell in shown.into_iter().flat_map(|area| area.cells()) {
            if numbers.iter().all(|&(numbered, _)| numbered != cell) {
                numbers.push((cell, ahead));
            }
        }
    }
    let text = format!(
        "At step {}: the steps until a beam comes, from 0 (now) to {STEPS_AHEAD}",
        grouped(step)
    );
    Legend { text, colour: scene.colours.error, numbers }
}

/// The part of an overlay that goes in front of the actors.
pub(super) struct Legend {
    numbers: Vec<(Cell, usize)>,
    text: String,
    colour: Color32,
}

impl Legend {
    pub fn show(&self, ui: &Ui, scene: &Scene) {
        self.numbers
            .iter()
            .for_each(|&(cell, number)| scene.number(cell, number, scene.colours.text));
        let at = scene.view.rect.center_bottom() - vec2(0.0, 4.0);
        widgets::caption(ui, &scene.painter, at, Align2::CENTER_BOTTOM, &self.text, self.colour);
    }
}
