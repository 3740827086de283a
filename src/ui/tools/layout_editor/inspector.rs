//! The inspector's section about the selected thing.
//!
//! The inspector is the side panel, and a thing is an object that stands on a cell.

use egui::Ui;

use super::level::LayoutLevel;
use crate::{
    engine::{History, history::MergeKey},
    grid::Cell,
    ui::{context::CommandSender, input::commands::Command, style::icons::Icon, widgets::section},
};

/// Shows the properties of the thing on a cell, if there is one, with a button that removes it.
///
/// A run of changes to one thing is one undo step.
pub(super) fn show_thing<L: LayoutLevel>(
    ui: &mut Ui,
    cell: Cell,
    history: &mut History<L>,
    commands: &mut CommandSender,
) {
    let Some(original) = history.level().layout().get(cell) else { return };
    let heading =
        tr!("editing-thing-heading", thing = L::thing_name(original), cell = cell.to_string());
    // `true` enables the button.
    section(ui, &heading, |ui| commands.icon_button(ui, Icon::Trash, Command::Delete, true));

    let mut edited = original.clone();
    L::show_thing_properties(ui, &mut edited);
    if edited != *original {
        let key = MergeKey::new("thing").of_item(cell);
        let step_name = message!("editing-change-thing", cell = cell.to_string());
        history.edit_merging(key, step_name, |level| {
            level.layout_mut().replace(cell, Some(edited));
        });
    }
    ui.separator();
}
