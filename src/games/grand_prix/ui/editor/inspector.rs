//! The side panel's properties of the track and of its selected knots.
//!
//! A *knot* is a point that the track's centre line passes through. A *mark* is the start line or a
//! line between sectors.

use egui::{Button, Ui};

use super::{
    edits,
    marks::{MARK_NAMES, has_marks},
    selection::Selection,
};
use crate::{
    engine::{History, history::MergeKey},
    games::grand_prix::rules::{Level, RuleSet},
    ui::{
        context::{CommandSender, Workspace},
        input::commands::Command,
        side_panel::{name_property, text_property},
        style::icons::Icon,
        widgets::{self, property, section},
    },
};

/// Shows the properties of the whole track.
pub(super) fn track_properties(
    ui: &mut Ui,
    history: &mut History<Level>,
    workspace: &mut Workspace,
) {
    name_property(ui, history, workspace, |level| &mut level.name);
    // The notes may have several lines.
    text_property(ui, phrase!("grand-prix-editor-notes"), true, history, |level| &mut level.notes);
    laps_property(ui, history);
    rules_property(ui, history);
    let is_loop = has_marks(history.level());
    if is_loop {
        for (index, name) in MARK_NAMES.into_iter().enumerate() {
            mark_property(ui, history, index, name.text());
        }
    }
    let reverse = Button::new(tr!("grand-prix-editor-reverse"));
    if property(ui, "", |ui| ui.add_enabled(is_loop, reverse)).clicked() {
        history.edit(phrase!("grand-prix-undo-reverse"), Level::reverse);
    }
    ui.separator();
}

/// Shows the number of laps in a race.
fn laps_property(ui: &mut Ui, history: &mut History<Level>) {
    let mut laps = history.level().laps;
    property(ui, tr!("grand-prix-editor-laps"), |ui| {
        widgets::stepper(ui, tr!("grand-prix-editor-laps-noun"), &mut laps, Level::LAPS);
    });
    if laps != history.level().laps {
        history.edit_merging(MergeKey::new("laps"), phrase!("grand-prix-undo-laps"), |level| {
            level.laps = laps;
        });
    }
}

/// Shows the switch for the modern rules.
fn rules_property(ui: &mut Ui, history: &mut History<Level>) {
    let mut is_modern = history.level().rules == RuleSet::Modern;
    let switch =
        property(ui, "", |ui| ui.checkbox(&mut is_modern, tr!("grand-prix-editor-modern")))
            .on_hover_text(tr!("grand-prix-editor-modern-help"));
    if switch.changed() {
        let rules = if is_modern { RuleSet::Modern } else { RuleSet::Classic };
        history.edit(phrase!("grand-prix-undo-rules"), |level| level.rules = rules);
    }
}

/// Shows a field for the position of the mark at `index`, counted in knots from 1.
fn mark_property(ui: &mut Ui, history: &mut History<Level>, index: usize, name: &str) {
    let level = history.level();
    let mut number = f64::from(level.marks[index]) + 1.0;
    let field = widgets::decimal_field(&mut number, 2)
        .range(1.0..=level.knots.len() as f64 + 1.0)
        .speed(0.02)
        .prefix(format!("{} ", tr!("grand-prix-editor-at-point")));
    if property(ui, name, |ui| ui.add(field)).changed() {
        history.edit_merging(MergeKey::new("move-line"), edits::MOVE_MARK, |level| {
            level.marks[index] = (number - 1.0) as f32;
        });
    }
}

/// Shows the properties of the selected knots, if there are any.
pub(super) fn knot_properties(
    ui: &mut Ui,
    history: &mut History<Level>,
    selection: &Selection,
    commands: &mut CommandSender,
) {
    let Some(index) = selection.latest() else { return };
    let Some(knot) = history.level().knots.get(index) else { return };
    let mut width = knot.width;
    let can_remove = edits::can_remove_knot(history.level());
    let title = match selection.indices().len() {
        1 => tr!("grand-prix-editor-point", number = (index + 1).to_string()),
        count => tr!("grand-prix-count-points", count),
    };
    section(ui, &title, |ui| {
        commands.icon_button(ui, Icon::Trash, Command::Delete, can_remove);
    });
    property(ui, tr!("grand-prix-editor-width"), |ui| {
        let field =
            widgets::decimal_field(&mut width, 1).range(Level::WIDTHS).speed(0.1).suffix(" m");
        if ui.add(field).accessible_name(tr!("grand-prix-editor-width")).changed() {
            edits::change_widths(history, selection.indices(), |_| width);
        }
        if ui
            .button(tr!("grand-prix-editor-everywhere"))
            .on_hover_text(tr!("grand-prix-editor-everywhere-help"))
            .clicked()
        {
            edits::set_every_width(history, width);
        }
    });
    ui.separator();
}
