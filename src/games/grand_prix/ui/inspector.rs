//! The panel: the track, the selected point and the problems.

use egui::{Button, DragValue, Ui};

use super::editor::{Editor, MARKS, widen};
use crate::{
    engine::{Place, history::MergeKey, vector},
    games::grand_prix::rules::{GrandPrix, Level},
    ui::{
        arcade,
        context::{CommandSender, Workspace},
        document::session::Session,
        input::commands::Command,
        side_panel::{name_property, problems_section, text_property},
        widgets::{self, property, section},
    },
};

impl Editor {
    pub(super) fn inspector(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<GrandPrix>,
        commands: &mut CommandSender,
        workspace: &mut Workspace,
    ) {
        let history = &mut session.history;
        name_property(ui, history, workspace, |level| &mut level.name);
        text_property(ui, "Notes", true, history, |level| &mut level.notes);
        let mut laps = history.level().laps;
        property(ui, "Laps", |ui| widgets::stepper(ui, "laps", &mut laps, Level::LAPS));
        if laps != history.level().laps {
            history.edit_more(MergeKey::new("laps"), "Change the laps", |level| level.laps = laps);
        }
        let count = history.level().knots.len();
        for (index, name) in MARKS.into_iter().enumerate().filter(|_| count > 2) {
            // People count points from 1.
            let mut mark = f64::from(history.level().marks[index]) + 1.0;
            let field = DragValue::new(&mut mark)
                .range(1.0..=count as f64 + 1.0)
                .speed(0.02)
                .max_decimals(2)
                .prefix("at point ");
            if property(ui, name, |ui| ui.add(field)).changed() {
                history.edit_more(MergeKey::new("move-line"), "Move a line", |level| {
                    level.marks[index] = (mark - 1.0) as f32
                });
            }
        }
        if property(ui, "", |ui| ui.add_enabled(count > 2, Button::new("Reverse the direction")))
            .clicked()
        {
            history.edit("Reverse the track", Level::reverse);
        }
        ui.separator();
        if let Some(mut width) = history.level().knots.get(self.selected).map(|knot| knot.width) {
            section(ui, &format!("Point {}", self.selected + 1), |ui| {
                commands.icon_button(
                    ui,
                    crate::ui::style::icons::Icon::Trash,
                    Command::Delete,
                    count > 3,
                )
            });
            property(ui, "Width", |ui| {
                if ui
                    .add(
                        DragValue::new(&mut width)
                            .range(Level::WIDTHS)
                            .speed(0.1)
                            .max_decimals(1)
                            .suffix(" m"),
                    )
                    .changed()
                {
                    history.edit_more(MergeKey::new("width"), "Change the width", |level| {
                        widen(level, Some(self.selected), width)
                    });
                }
                if ui.button("Everywhere").on_hover_text("Give every point this width").clicked() {
                    history.edit("Change every width", |level| widen(level, None, width));
                }
            });
            ui.separator();
        }
        let problems = self.survey(session.history.level()).1.to_vec();
        if let (Some(Place::Cell([x, y])), Some(camera)) =
            (problems_section(ui, &session.provenance, problems), &mut self.camera)
        {
            (camera.focus, camera.scale) = (vector(x as f32, y as f32), camera.scale.max(2.5));
        }
        arcade::watch_button(ui, commands);
    }
}
