//! The controls for a script that is too long for the text field to hold at once.
//!
//! Such a script is edited one *part* of a few thousand bytes at a time.

use std::sync::Arc;

use egui::Ui;

use super::part::ScriptPart;
use crate::{
    engine::History,
    games::exorcism::{rules::Level, ui::level_cache::LevelCache},
    ui::{
        style::{icons::Icon, theme::ROW},
        widgets,
    },
};

/// Shows which part is in the field, with controls that choose another, and copy or clear them all.
pub(super) fn show_part_bar(
    ui: &mut Ui,
    part: &mut ScriptPart,
    cache: &LevelCache,
    history: &mut History<Level>,
) {
    let count = part.count();
    let mut number = part.index() + 1;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if arrow_button(ui, Icon::Previous, tr!("exorcism-part-earlier"), number > 1) {
            number -= 1;
        }
        let field = widgets::number_field(&mut number).range(1..=count).speed(0.1);
        let prefix = format!("{} ", tr!("exorcism-part-before-number"));
        let suffix = format!(" {}", tr!("exorcism-part-after-number", count));
        ui.add(field.prefix(prefix).suffix(suffix)).accessible_name(tr!("exorcism-part-field"));
        if arrow_button(ui, Icon::Next, tr!("exorcism-part-later"), number < count) {
            number += 1;
        }
        whole_script_buttons(ui, cache, history);
    });
    if number != part.index() + 1 {
        *part = ScriptPart::nth(part.script(), number - 1);
    }
}

/// Says that the script is too long to edit at all, and offers to copy or clear it.
pub(super) fn show_too_long(ui: &mut Ui, cache: &LevelCache, history: &mut History<Level>) {
    let length = cache.selected_ghost().text.len();
    ui.weak(tr!("exorcism-script-too-long", length));
    ui.horizontal(|ui| whole_script_buttons(ui, cache, history));
}

/// Shows a button that goes to another part, and returns whether it was clicked.
fn arrow_button(ui: &mut Ui, icon: Icon, name: &str, is_enabled: bool) -> bool {
    let button = |ui: &mut Ui| widgets::icon_button(ui, icon, name, ROW, None);
    ui.add_enabled(is_enabled, button).on_hover_text(name).clicked()
}

/// Shows the buttons that copy and clear the selected ghost's whole script.
fn whole_script_buttons(ui: &mut Ui, cache: &LevelCache, history: &mut History<Level>) {
    if ui
        .button(tr!("exorcism-script-copy"))
        .on_hover_text(tr!("exorcism-script-copy-tip"))
        .clicked()
    {
        ui.copy_text(cache.selected_ghost().text.to_string());
    }
    if ui
        .button(tr!("exorcism-script-clear"))
        .on_hover_text(tr!("exorcism-script-clear-tip"))
        .clicked()
    {
        history.edit(message!("exorcism-undo-clear"), |level| {
            level.set_script(cache.selected(), Arc::default());
        });
    }
}
