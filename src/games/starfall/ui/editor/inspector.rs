//! The side panel's fields for the level and the selected wave, and its list of problems.
//!
//! A *wave* is a group of enemies. Its *gift* is the power-up that it leaves, and it *waits* if it
//! is held back until the sky is clear. The sky, or field of play, is *clear* when no enemy is
//! left.

use std::iter;

use egui::{Button, DragValue, Ui};
use strum::VariantArray;

use super::{selection::Selection, waves};
use crate::{
    engine::{History, Place, TICKS_PER_SECOND, history::MergeKey},
    games::starfall::rules::{Gift, Kind, Level, Starfall, Wave},
    ui::{
        context::{CommandSender, Workspace},
        document::session::Session,
        input::commands::Command,
        side_panel::{name_property, problems_section, text_property},
        style::icons::Icon,
        widgets::{self, property, section},
    },
};

/// Shows the level's name, its notes, its number of lives and whether it is endless.
pub(super) fn show_level(ui: &mut Ui, history: &mut History<Level>, workspace: &mut Workspace) {
    name_property(ui, history, workspace, |level| &mut level.name);
    // The notes have a field of one line.
    text_property(ui, "Notes", false, history, |level| &mut level.notes);
    let old = history.level();
    let mut lives = old.lives;
    let mut is_endless = old.is_endless;
    property(ui, "Ships", |ui| {
        widgets::stepper(ui, "ships", &mut lives, Level::LIVES);
        toggle(ui, "Endless", "After the last wave it begins again", &mut is_endless);
    });
    if lives != old.lives || is_endless != old.is_endless {
        history.edit("Change the rules", |level| {
            level.lives = lives;
            level.is_endless = is_endless;
        });
    }
}

/// Shows the fields of the selected wave, if there is one, and records any change in the history.
pub(super) fn show_wave(
    ui: &mut Ui,
    history: &mut History<Level>,
    selection: &mut Selection,
    commands: &mut CommandSender,
) {
    let Some(old) = history.level().waves.get(selection.wave).cloned() else { return };
    let mut wave = old.clone();
    section(ui, &format!("Wave {}", selection.wave + 1), |ui| {
        commands.icon_button(ui, Icon::Trash, Command::Delete, true);
    });
    edit_kind_and_gift(ui, &mut wave);
    property(ui, "Time", |ui| edit_launch(ui, &mut wave));
    ui.horizontal_wrapped(|ui| {
        if ui.button("Mirror").clicked() {
            waves::mirror(&mut wave);
        }
        let has_room = history.level().waves.len() < Level::MOST_WAVES;
        if ui.add_enabled(has_room, Button::new("Add its mirror image")).clicked() {
            let mut image = Wave { waits: false, gift: None, ..old.clone() };
            waves::mirror(&mut image);
            history.edit("Add a wave", |level| selection.wave = waves::insert(level, image));
        }
    });

    // The waves are kept in order of time, so a new time may give this one a new index.
    if wave.launch_step != old.launch_step {
        selection.playhead.go_to(wave.launch_step);
        history.edit_merging(MergeKey::new("move-wave"), "Move a wave", |level| {
            level.waves.remove(selection.wave);
            selection.wave = waves::insert(level, wave);
        });
    } else if wave != old {
        history.edit("Change a wave", |level| level.waves[selection.wave] = wave);
    }
    ui.separator();
}

/// Lists the level's problems. A click on one about a wave selects that wave.
pub(super) fn show_problems(ui: &mut Ui, session: &Session<Starfall>, selection: &mut Selection) {
    let level = session.history.level();
    if let Some(Place::Item(wave)) = problems_section(ui, &session.provenance, level.check()) {
        selection.select(wave, level);
    }
}

/// Shows a wave's kind of enemy, and what it leaves behind.
fn edit_kind_and_gift(ui: &mut Ui, wave: &mut Wave) {
    let kinds = Kind::VARIANTS.iter().copied();
    drop_down(ui, "Kind", &mut wave.kind, kinds, |kind| kind.to_string());
    let gifts = iter::once(None).chain(Gift::VARIANTS.iter().copied().map(Some));
    drop_down(ui, "Leaves", &mut wave.gift, gifts, |gift| match gift {
        Some(gift) => gift.to_string(),
        None => "Nothing".into(),
    });
}

/// Shows the time of a wave's launch in seconds, and whether it waits.
fn edit_launch(ui: &mut Ui, wave: &mut Wave) {
    let mut seconds = f64::from(wave.launch_step) / f64::from(TICKS_PER_SECOND);
    let field = DragValue::new(&mut seconds)
        .range(0..=Level::LATEST_LAUNCH / TICKS_PER_SECOND)
        .speed(0.1)
        .max_decimals(2)
        .suffix(" s");
    if ui.add(field).changed() {
        wave.launch_step = (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
    }
    toggle(ui, "Waits", "The clock stops before this wave until the sky is clear", &mut wave.waits);
}

/// Shows a chip that a click switches on or off.
fn toggle(ui: &mut Ui, label: &str, tooltip: &str, is_on: &mut bool) {
    if widgets::chip(ui, label, *is_on).on_hover_text(tooltip).clicked() {
        *is_on = !*is_on;
    }
}

/// Shows a labelled drop-down list that takes the rest of its row. It sets `value` to one of
/// `choices`, and `name` gives the text of each.
fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    property(ui, label, |ui| {
        ui.spacing_mut().combo_width = ui.available_width();
        widgets::drop_down(ui, label, value, choices, name);
    });
}
