//! The drop-down list from which an overlay, a map to lay over the room, is chosen.

use egui::{ComboBox, Ui};
use strum::VariantArray;

use crate::{
    games::exorcism::ui::{
        command_list::{ExorcismCommand, Overlay},
        fitting::list_width,
    },
    language::Phrase,
    ui::{input::keymap::Keymap, widgets},
};

/// The label of the choice that shows the plain room.
const NO_OVERLAY: Phrase = phrase!("exorcism-map-none");

/// Shows the list of overlays, each with its key. Those of players are listed if the level
/// `has_attempts`.
pub(crate) fn show_overlay_selector(
    ui: &mut Ui,
    keymap: &Keymap,
    has_attempts: bool,
    chosen: &mut Option<Overlay>,
) {
    let label = chosen.map_or(NO_OVERLAY.text(), Overlay::label);
    let width = list_width(ui, label, (118.0..=ui.available_width().max(118.0)).into());
    let list = ComboBox::from_id_salt("overlay").width(width).truncate().selected_text(label);
    let list = list.show_ui(ui, |ui| {
        ui.set_min_width(210.0);
        if widgets::list_row(ui, NO_OVERLAY, "", chosen.is_none()).clicked() {
            *chosen = None;
        }
        for &overlay in Overlay::VARIANTS.iter().filter(|it| has_attempts || !it.is_of_players()) {
            let key = keymap.hint(ExorcismCommand::Overlay(overlay));
            if widgets::list_row(ui, overlay.label(), &key, *chosen == Some(overlay)).clicked() {
                *chosen = Some(overlay);
            }
        }
    });
    list.response.accessible_name(tr!("exorcism-map-list"));
}
