//! The panel at the right: the level's properties, the script and the problems.

use egui::{Button, ComboBox, DragValue, RichText, Ui, vec2};

use super::{ExorcismUi, command_list::ExorcismCommand, play, script_view::ScriptView};
use crate::{
    engine::{History, history::MergeKey, wording::counted},
    games::exorcism::rules::{Exorcism, Level, MAX_PLAYERS, Placement, PlayerCount},
    ui::{
        context::{AppContext, CommandSender, Page, Workspace},
        document::session::Session,
        input::commands::Command,
        side_panel::{name_property, side_panel, text_property},
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets::{self, property},
    },
};

/// Kept free under the script for the first problems.
const PROBLEMS_HEIGHT: f32 = 170.0;
const REPAIRS_HEIGHT: f32 = 80.0;

#[derive(Default)]
pub(super) struct Inspector {
    pub script: ScriptView,

    problems_visited: usize,
}

impl Inspector {
    pub fn next_problem(&mut self, count: usize) -> usize {
        self.problems_visited += 1;
        (self.problems_visited - 1) % count
    }
}

impl ExorcismUi {
    pub(super) fn side_panel(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let extra =
            if session.playtest.is_none() { &[("Analysis", Page::Analysis)][..] } else { &[] };
        let bottom = ui.available_rect_before_wrap().max.y - 8.0;
        side_panel(ui, session, app, extra, |ui, page, session, app| {
            if page == Page::Analysis {
                return self.analysis_page(ui, session, app);
            }
            let scrolled = ui.clip_rect().min.y - ui.max_rect().min.y;
            if session.playtest.is_none() {
                self.room_section(ui, &mut session.history, &mut app.commands, &mut app.workspace);
                ui.separator();
                self.ghost_section(
                    ui,
                    bottom - scrolled.max(0.0),
                    &mut session.history,
                    &mut app.commands,
                );
                ui.separator();
            }
            if session.playtest.is_none() || self.analysis.has_errors() {
                self.problems_section(ui, session, app);
            }
            play::side_panel(ui, &self.play, session, app);
        });
    }

    fn analysis_page(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        if self.analysis.has_errors() {
            ui.weak("A level is analysed once it has no errors.");
            return self.problems_section(ui, session, app);
        }
        let level = session.history.level();
        self.verdict.show(ui, level, &mut app.commands);
        if let Some(cell) = self.verdict.show_fairness(ui, level) {
            self.room.canvas.jump_to(cell);
        }
        ui.separator();
        self.simulation.show(ui, level, &mut app.commands, &app.workspace);
        ui.separator();
        let can_pin = self.allows_own(ExorcismCommand::Pin, session);
        if let Some((index, step)) =
            self.pins.show(ui, &mut session.history, can_pin, &mut app.commands)
        {
            self.watch_pin(index, step, session, &mut app.messages, &app.settings);
        }
    }

    fn room_section(
        &mut self,
        ui: &mut Ui,
        history: &mut History<Level>,
        commands: &mut CommandSender,
        workspace: &mut Workspace,
    ) {
        name_property(ui, history, workspace, |level| &mut level.name);
        let wide = |ui: &Ui| vec2(ui.available_width(), ROW);
        property(ui, "Size", |ui| {
            let size = Button::new(history.level().room.size().to_string())
                .right_text(RichText::new("Resize…").weak());
            commands.bind(ui.add(size.min_size(wide(ui))).accessible_name("Size"), Command::Resize);
        });
        property(ui, "Players", |ui| {
            let current = history.level().players;
            ComboBox::from_id_salt("players")
                .width(wide(ui).x)
                .height(400.0)
                .selected_text(current.get().to_string())
                .show_ui(ui, |ui| {
                    for players in (1..=MAX_PLAYERS).filter_map(PlayerCount::new) {
                        if ui
                            .selectable_label(players == current, counted(players.get(), "player"))
                            .clicked()
                        {
                            history.edit("Change the players", |level| level.players = players);
                        }
                    }
                });
        });
        placement_property(ui, history);
        ui.collapsing(RichText::new("Author and notes").weak(), |ui| {
            text_property(ui, "Author", false, history, |level| &mut level.author);
            text_property(ui, "Notes", true, history, |level| &mut level.notes);
        });
    }

    fn ghost_section(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        history: &mut History<Level>,
        commands: &mut CommandSender,
    ) {
        widgets::section(ui, "First ghost", |ui| {
            let (icon, name) = if self.playhead.is_recording() {
                (Icon::Stop, "Stop recording")
            } else {
                (Icon::Record, "Record")
            };
            let button = |ui: &mut Ui| {
                widgets::captioned(
                    ui,
                    name,
                    (icon, colours(ui).error),
                    name.into(),
                    colours(ui).raised,
                )
            };
            commands.bind(
                ui.add_enabled(self.analysis.editable().is_some(), button),
                ExorcismCommand::Record,
            );
        });
        let repairs = if self.analysis.regions.count() > 1 { REPAIRS_HEIGHT } else { 0.0 };
        let height = (bottom - ui.cursor().min.y - PROBLEMS_HEIGHT - repairs - 40.0)
            .clamp(100.0, 420.0)
            .round();
        self.inspector.script.show(ui, height, &mut self.analysis, &mut self.playhead, history);
        ui.weak(match self.analysis.editable() {
            Some((script, trail)) => {
                let bumps = !trail.bumps.is_empty();
                let bumps = if bumps { "\nA dotted move hits a wall, and only turns" } else { "" };
                format!(
                    "{}, repeats every {}{bumps}",
                    counted(script.len(), "action"),
                    counted(trail.tape.period(), "step")
                )
            }
            None if self.analysis.script_error.is_some() => {
                "The room shows the last script without errors".into()
            }
            None => counted(self.analysis.script.len(), "action"),
        });
    }
}

fn placement_property(ui: &mut Ui, history: &mut History<Level>) {
    let describe = |placement| match placement {
        Placement::InOrder => ("In order", "The spawns are dealt out in turn, round after round"),
        Placement::Random { .. } => ("Random", "Random free cells, the same for the same seed"),
        Placement::Safest => ("Safest", "The cells that stay out of every beam longest"),
    };
    let current = history.level().placement;
    let seed = if let Placement::Random { seed } = current { Some(seed) } else { None };
    property(ui, "Placement", |ui| {
        ComboBox::from_id_salt("placement")
            .width(ui.available_width())
            .selected_text(describe(current).0)
            .show_ui(ui, |ui| {
                for choice in [
                    Placement::InOrder,
                    Placement::Random { seed: seed.unwrap_or(1) },
                    Placement::Safest,
                ] {
                    let (name, meaning) = describe(choice);
                    if ui.selectable_label(choice == current, name).on_hover_text(meaning).clicked()
                    {
                        history.edit("Change the placement", |level| level.placement = choice);
                    }
                }
            });
    });
    let Some(mut seed) = seed else { return };
    if property(ui, "Seed", |ui| ui.add(DragValue::new(&mut seed).speed(0.1))).changed() {
        history.edit_more(MergeKey::new("seed"), "Change the seed", |level| {
            level.placement = Placement::Random { seed }
        });
    }
}
