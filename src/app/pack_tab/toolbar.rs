//! The bar above a pack's grid, and what stands in for the grid while the pack is empty.

use std::path::{Path, PathBuf};

use egui::{Button, Label, Popup, Response, RichText, Ui};

use super::{cards, grid::Scene};
use crate::{
    language::Phrase,
    storage::{self, LEVEL_EXTENSION},
    ui::{
        context::CommandSender,
        input::commands::{Command, PackCommand},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The height of the bar, in points.
const HEIGHT: f32 = 42.0;
/// The commands that add levels, each after the words on its button.
const WAYS_TO_ADD: [(Phrase, PackCommand); 3] = [
    (phrase!("pack-editor-way-new"), PackCommand::NewLevel),
    (phrase!("pack-editor-way-file"), PackCommand::AddFile),
    (phrase!("pack-editor-way-folder"), PackCommand::AddFolder),
];

/// Shows the buttons that add to the pack, and the verdict on it. Returns the one of the `recent`
/// files that is to be added, if any.
pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene<'_>,
    recent: &[PathBuf],
    commands: &mut CommandSender,
) -> Option<PathBuf> {
    let mut chosen = None;
    widgets::canvas_bar(ui, "pack", HEIGHT, |ui| {
        if scene.is_editable {
            let button = add_button(ui, tr!("pack-editor-add-level"), tr!("pack-editor-level"));
            Popup::menu(&button).show(|ui| chosen = show_add_menu(ui, scene, recent, commands));
            commands.bind(
                add_button(ui, tr!("pack-editor-add-chapter"), tr!("pack-editor-chapter")),
                PackCommand::AddChapter,
            );
            commands.bind(
                add_button(ui, tr!("pack-editor-add-card"), tr!("pack-editor-story")),
                PackCommand::AddCard,
            );
        } else {
            commands.bind(ui.button(tr!("pack-editor-save-copy")), Command::SaveAs);
        }
        if !scene.overview.levels.is_empty() {
            let (winnability, verdict) = scene.overview.verdict();
            let (icon, colour) = cards::mark_of(winnability, colours(ui));
            widgets::at_right(ui, |ui| {
                ui.add(Label::new(verdict).truncate());
                if ui.available_width() > theme::ROW {
                    widgets::icon(ui, icon, colour);
                }
            });
        }
    });
    chosen
}

/// Shows a button with a plus. `name` is its accessible name.
fn add_button(ui: &mut Ui, name: &str, text: &str) -> Response {
    let (colour, fill) = (colours(ui).text, ui.visuals().widgets.inactive.weak_bg_fill);
    widgets::icon_text_button(ui, name, (Icon::Plus, colour), RichText::new(text), fill)
}

/// Shows the ways of adding a level, and then the recent levels that the pack lacks. Returns the
/// one of those that is clicked.
fn show_add_menu(
    ui: &mut Ui,
    scene: &Scene<'_>,
    recent: &[PathBuf],
    commands: &mut CommandSender,
) -> Option<PathBuf> {
    for (words, command) in WAYS_TO_ADD {
        commands.bind(ui.button(words.text()), command);
    }
    let is_listed = |file: &Path| scene.draft.files().any(|listed| **listed == *file);
    let is_offered =
        |file: &&PathBuf| storage::has_extension(file, LEVEL_EXTENSION) && !is_listed(file);
    let mut chosen = None;
    for (index, file) in recent.iter().filter(is_offered).enumerate() {
        if index == 0 {
            ui.separator();
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let button = Button::new(name.as_ref()).shortcut_text(tr!("pack-editor-recent"));
        if ui.add(button).on_hover_text(file.display().to_string()).clicked() {
            chosen = Some(file.clone());
        }
    }
    chosen
}

/// Shows how to begin, in a pack that has nothing in it.
pub(super) fn show_invitation(ui: &mut Ui, commands: &mut CommandSender) {
    theme::stand_out_from_canvas(ui);
    ui.add_space((ui.available_height() / 2.0 - 110.0).max(0.0));
    ui.vertical_centered(|ui| {
        ui.heading(tr!("pack-editor-invitation"));
        ui.weak(tr!("pack-editor-invitation-how"));
        ui.add_space(6.0);
        for (words, command) in WAYS_TO_ADD {
            commands.bind(ui.add_sized([220.0, 28.0], Button::new(words.text())), command);
        }
    });
}
