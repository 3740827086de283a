//! Choosing among the scripted ghosts: on the canvas, by key, and from the list above the script.
//!
//! A level's scripted ghosts are its first ghost and its guards. One of them is *selected*: its
//! script is the one that the editor shows. The *path tool* edits a script by drawing on the room.

use egui::{ComboBox, RichText, Ui};

use super::state::ExorcismUi;
use crate::{
    engine::History,
    games::exorcism::{
        rules::{Actor, GhostId, GhostNumber, Guard, Level},
        ui::{
            command_list::ExorcismCommand,
            names::ghost_label,
            script::ScriptEditor,
            tools::{GUARD, PathTool, delete_actor},
        },
    },
    ui::{
        canvas::Gesture,
        context::{CommandSender, Messages},
        input::tool::Toolbox,
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets,
    },
};

/// The greatest height of the open list of ghosts, in points.
const LIST_HEIGHT: f32 = 400.0;

impl ExorcismUi {
    /// Selects a ghost, and pans to its start if that is out of view.
    pub(super) fn select_ghost(&mut self, ghost: GhostId) {
        self.cache.select(ghost);
        if let Some(start) = self.cache.selected_ghost().start
            && self.cache.level.room.size().contains(start.at)
            && !self.room.canvas.view().visible_cells().contains(start.at)
        {
            self.room.canvas.reveal(start.at);
        }
    }

    /// Selects the ghost that is `places` later in the list, or earlier if that is negative. The
    /// list wraps round.
    pub(super) fn select_ghost_by(&mut self, places: isize) {
        let count = self.cache.ghosts().count() as isize;
        let number = (self.cache.selected().text_number() as isize + places).rem_euclid(count);
        self.select_ghost(GhostId::of_text(number as usize));
    }

    /// Gives a gesture to the spawn, ghost or guard tool, and selects a ghost that it picks up.
    pub(super) fn use_actor_tool(
        &mut self,
        toolbox: Toolbox,
        gesture: Gesture,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let level = history.level();
        if let (GUARD, Gesture::Press { spot, secondary: false, .. }) = (toolbox.tool, gesture)
            && level.guards.len() >= Guard::MAX_COUNT
            && level.actors().all(|(_, pose)| pose.at != spot.cell)
        {
            messages.warn(message!("exorcism-tool-too-many-guards", most = Guard::MAX_COUNT));
            return;
        }
        self.playhead.go_to(0);
        self.actor_tool.handle(gesture, toolbox, history);
        self.cache.refresh(history.level());
        if let Some(ghost) = self.actor_tool.ghost_to_select(self.cache.selected()) {
            self.cache.select(ghost);
        }
    }

    /// Gives a gesture to the path tool, unless it is a plain click that selects another ghost.
    pub(super) fn use_path_tool(
        &mut self,
        gesture: Gesture,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        self.cache.refresh(history.level());
        if let Gesture::Press { spot, secondary: false, modifiers } = gesture
            && modifiers.is_none()
            && let Some(ghost) = PathTool::ghost_to_select(&self.cache, &self.playhead, spot.cell)
        {
            self.cache.select(ghost);
            return;
        }
        let mut editor =
            ScriptEditor { cache: &self.cache, playhead: &mut self.playhead, history, messages };
        self.path_tool.handle(gesture, &mut editor);
    }

    /// Shows the row above the script. Its title is a list of the ghosts if the level has guards.
    pub(super) fn show_ghost_heading(
        &mut self,
        ui: &mut Ui,
        history: &mut History<Level>,
        commands: &mut CommandSender,
    ) {
        if self.cache.level.guards.is_empty() {
            widgets::section(ui, &title_of(GhostId::First), |ui| {
                self.show_record_button(ui, commands);
            });
            return;
        }
        ui.horizontal(|ui| {
            if let Some(ghost) = self.show_ghost_list(ui, commands) {
                self.select_ghost(ghost);
                ui.request_repaint();
            }
            let selected = self.cache.selected();
            let name = tr!("exorcism-tool-delete", actor = selected.name());
            if selected != GhostId::First
                && widgets::icon_button(ui, Icon::Trash, &name, ROW, None)
                    .on_hover_text(&name)
                    .clicked()
            {
                delete_actor(Actor::Ghost(selected), history);
                ui.request_repaint();
            }
            widgets::at_right(ui, |ui| self.show_record_button(ui, commands));
        });
    }

    /// Shows the drop-down list of the ghosts, and returns one that is picked.
    fn show_ghost_list(&self, ui: &mut Ui, commands: &CommandSender) -> Option<GhostId> {
        let selected = self.cache.selected();
        let mut picked = None;
        let list =
            ComboBox::from_id_salt("ghosts").height(LIST_HEIGHT).selected_text(title_of(selected));
        let shown = list.show_ui(ui, |ui| {
            for (id, ghost) in self.cache.ghosts() {
                let text = match ghost.error {
                    Some(_) => {
                        RichText::new(tr!("exorcism-editor-ghost-with-error", ghost = title_of(id)))
                            .color(colours(ui).error)
                    }
                    None => RichText::new(title_of(id)),
                };
                if ui.selectable_label(id == selected, text).clicked() {
                    picked = Some(id);
                }
            }
        });
        let next = commands.keymap.hint(ExorcismCommand::NextGhost);
        let previous = commands.keymap.hint(ExorcismCommand::PreviousGhost);
        let tooltip = format!("{}  {next}  {previous}", tr!("exorcism-editor-selected-ghost"));
        shown
            .response
            .accessible_name(tr!("exorcism-editor-selected-ghost"))
            .on_hover_text(tooltip);
        picked
    }

    /// Shows the button that starts or stops recording the selected ghost's script from the keys.
    fn show_record_button(&self, ui: &mut Ui, commands: &mut CommandSender) {
        let colours = colours(ui);
        let is_recording = self.playhead.is_recording();
        let icon = if is_recording { Icon::Stop } else { Icon::Record };
        let name = if is_recording {
            tr!("exorcism-editor-stop-recording")
        } else {
            tr!("exorcism-editor-record")
        };
        let button = |ui: &mut Ui| {
            widgets::icon_text_button(ui, name, (icon, colours.error), name.into(), colours.raised)
        };
        let response = ui.add_enabled(self.cache.is_script_editable(), button);
        commands.bind(response, ExorcismCommand::Record);
    }
}

/// Returns a ghost's name in the list.
fn title_of(ghost: GhostId) -> String {
    match ghost {
        GhostId::First => tr!("exorcism-editor-first-ghost").to_owned(),
        GhostId::Guard(index) => ghost_label(GhostNumber::Guard(index + 1)),
    }
}
