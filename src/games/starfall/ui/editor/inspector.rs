//! The side panel's fields for the level and the selected waves, and its findings.
//!
//! A *wave* is a group of enemies. Its *gift* is the power-up that it leaves, and it *waits* if it
//! is held back until the sky is clear. The sky, or field of play, is *clear* when no enemy is
//! left.

use std::iter;

use egui::Ui;
use strum::VariantArray;

use super::{selection::Selection, wave_commands::WaveCommands, waves};
use crate::{
    engine::{History, Place, TICKS_PER_SECOND, history::MergeKey},
    games::starfall::rules::{Backdrop, Gift, Kind, Level, Starfall, Wave},
    grid::Orientation,
    ui::{
        context::{AppContext, CommandSender, Workspace},
        document::session::Session,
        input::commands::Command,
        side_panel::{findings, name_property, text_property},
        style::icons::Icon,
        widgets::{self, property, section},
    },
};

/// Shows the level's name, its notes, its backdrop and its rules.
pub(super) fn show_level(ui: &mut Ui, history: &mut History<Level>, workspace: &mut Workspace) {
    name_property(ui, history, workspace, |level| &mut level.name);
    // The notes have a field of one line.
    text_property(ui, phrase!("starfall-field-notes"), false, history, |level| &mut level.notes);
    let mut backdrop = history.level().backdrop;
    let backdrops = Backdrop::VARIANTS.iter().copied();
    drop_down(ui, tr!("starfall-field-backdrop"), &mut backdrop, backdrops, |backdrop| {
        backdrop.name().into()
    });
    if backdrop != history.level().backdrop {
        history.edit(phrase!("starfall-undo-backdrop"), |level| level.backdrop = backdrop);
    }
    show_rules(ui, history);
}

/// Shows the level's number of lives, whether it is endless and whether stars fall.
fn show_rules(ui: &mut Ui, history: &mut History<Level>) {
    let Level { mut lives, mut is_endless, mut has_falling_stars, .. } = *history.level();
    let old = (lives, is_endless, has_falling_stars);
    property(ui, tr!("starfall-field-ships"), |ui| {
        widgets::stepper(ui, tr!("starfall-field-ships-noun"), &mut lives, Level::LIVES);
    });
    property(ui, tr!("starfall-field-rules"), |ui| {
        ui.horizontal_wrapped(|ui| {
            toggle(
                ui,
                tr!("starfall-field-stars"),
                tr!("starfall-field-stars-tip"),
                &mut has_falling_stars,
            );
            toggle(ui, tr!("starfall-endless"), tr!("starfall-field-endless-tip"), &mut is_endless);
        });
    });
    if old != (lives, is_endless, has_falling_stars) {
        history.edit(phrase!("starfall-undo-rules"), |level| {
            level.lives = lives;
            level.is_endless = is_endless;
            level.has_falling_stars = has_falling_stars;
        });
    }
}

/// Shows the fields of the current wave, if there is one. A change goes to every selected wave.
pub(super) fn show_waves(
    ui: &mut Ui,
    history: &mut History<Level>,
    selection: &mut Selection,
    app: &mut AppContext,
) {
    let Some(old) = history.level().waves.get(selection.current()).cloned() else { return };
    let selected = selection.waves();
    let mut wave = old.clone();
    let title = match selected.len() {
        0 | 1 => tr!("starfall-wave", number = selection.current() + 1),
        count => tr!("starfall-count-waves", count),
    };
    section(ui, &title, |ui| show_wave_buttons(ui, &mut app.commands));
    edit_kind_and_gift(ui, &mut wave);
    property(ui, tr!("starfall-field-time"), |ui| edit_launch(ui, &mut wave));
    let label = if selected.len() > 1 {
        tr!("starfall-add-mirror-images")
    } else {
        tr!("starfall-add-mirror-image")
    };

    if ui.button(label).clicked() {
        WaveCommands { history, selection, messages: &mut app.messages }.add_mirror_images();
    } else if wave.launch_step != old.launch_step {
        let name = message!("starfall-undo-move", count = selected.len());
        history.edit_merging(MergeKey::new("move-wave"), name, |level| {
            waves::reschedule(level, selection, wave.launch_step);
        });
    } else if wave != old {
        history.edit(message!("starfall-undo-change", count = selected.len()), |level| {
            for index in selected {
                copy_change(&old, &wave, &mut level.waves[index]);
            }
        });
    }
    ui.separator();
}

/// Shows the buttons that flip, turn, duplicate and delete the selected waves, from the right.
fn show_wave_buttons(ui: &mut Ui, commands: &mut CommandSender) {
    ui.spacing_mut().item_spacing.x = 2.0;
    // The buttons are always enabled.
    commands.icon_button(ui, Icon::Trash, Command::Delete, true);
    commands.icon_button(ui, Icon::Duplicate, Command::DuplicateSelection, true);
    commands.icon_button(ui, Icon::Rotate, Command::Reorient(Orientation::CLOCKWISE), true);
    commands.icon_button(ui, Icon::FlipY, Command::Reorient(Orientation::FLIP_Y), true);
    commands.icon_button(ui, Icon::FlipX, Command::Reorient(Orientation::FLIP_X), true);
}

/// Gives `target` whichever of its kind, its gift and its waiting differ from `old` to `new`.
fn copy_change(old: &Wave, new: &Wave, target: &mut Wave) {
    if new.kind != old.kind {
        target.kind = new.kind;
    }
    if new.gift != old.gift {
        target.gift = new.gift;
    }
    if new.waits != old.waits {
        target.waits = new.waits;
    }
}

/// Shows the level's problems, its verdict and its pins. A click on a problem about a wave selects
/// that wave.
pub(super) fn show_findings(
    ui: &mut Ui,
    session: &mut Session<Starfall>,
    selection: &mut Selection,
    app: &mut AppContext,
) {
    let problems = session.history.level().check();
    if let Some(Place::Item(wave)) = findings(ui, session, app, problems) {
        selection.select(wave, session.history.level());
    }
}

/// Shows a wave's kind of enemy, and what it leaves behind.
fn edit_kind_and_gift(ui: &mut Ui, wave: &mut Wave) {
    let kinds = Kind::VARIANTS.iter().copied();
    drop_down(ui, tr!("starfall-field-kind"), &mut wave.kind, kinds, |kind| kind.name().into());
    let gifts = iter::once(None).chain(Gift::VARIANTS.iter().copied().map(Some));
    drop_down(ui, tr!("starfall-field-gift"), &mut wave.gift, gifts, |gift| match gift {
        Some(gift) => gift.name().into(),
        None => tr!("starfall-field-no-gift").into(),
    });
}

/// Shows the time of a wave's launch in seconds, and whether it waits.
fn edit_launch(ui: &mut Ui, wave: &mut Wave) {
    let mut seconds = f64::from(wave.launch_step) / f64::from(TICKS_PER_SECOND);
    let field = widgets::decimal_field(&mut seconds, 2)
        .range(0..=Level::LATEST_LAUNCH / TICKS_PER_SECOND)
        .speed(0.1)
        .suffix(tr!("starfall-field-seconds"));
    if ui.add(field).changed() {
        wave.launch_step = (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
    }
    toggle(ui, tr!("starfall-field-waits"), tr!("starfall-field-waits-tip"), &mut wave.waits);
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
