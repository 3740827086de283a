//! The rows of the panel that choose the opponent of a game that is not a match.

use std::path::Path;

use egui::{ComboBox, Ui};

use crate::{
    games::chess::{
        rules::{Color, side_name},
        ui::{rival::Rival, settings::ChessSettings},
    },
    ui::{form_factor::FormFactor, widgets},
};

/// The height beyond which the list of opponents scrolls, in points.
const LIST_HEIGHT: f32 = 360.0;

/// Shows the list of opponents, and against the computer the person's side.
///
/// `first` is the side that moves first in the level, and `engine` the engine's file, if there is one.
pub(super) fn choose_opponent(
    ui: &mut Ui,
    settings: &mut ChessSettings,
    first: Color,
    engine: Option<&Path>,
) {
    let name = |rival: &Option<Rival>| {
        rival.as_ref().map_or(message!("chess-opponent-person"), Rival::name).text()
    };
    row(ui, tr!("chess-opponent"), |ui| {
        let list = ComboBox::from_id_salt("opponent")
            .width(ui.available_width())
            .height(LIST_HEIGHT)
            .truncate()
            .selected_text(match &settings.opponent {
                chosen if !FormFactor::of(ui).is_handheld() => name(chosen),
                Some(rival) => tr!("chess-against-computer", name = rival.name()),
                None => tr!("chess-against-person").into(),
            });
        let shown = list.show_ui(ui, |ui| {
            FormFactor::of(ui).size_controls(ui);
            let rivals = Rival::bots().chain(engine.into_iter().flat_map(Rival::engines));
            for choice in [None].into_iter().chain(rivals.map(Some)) {
                let label = name(&choice);
                ui.selectable_value(&mut settings.opponent, choice, label);
            }
        });
        shown.response.accessible_name(tr!("chess-opponent"));
    });
    if settings.opponent.is_none() {
        return;
    }
    row(ui, tr!("chess-own-side"), |ui| {
        for side in Color::ALL {
            let label = tr!("chess-own-side-choice", side = side_name(side));
            ui.selectable_value(&mut settings.computer_begins, side != first, label);
        }
    });
}

/// Shows a control after its label, or alone in a handheld screen's tray, which has no room for both.
fn row(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui)) {
    if FormFactor::of(ui).is_handheld() {
        ui.horizontal(control);
    } else {
        widgets::property(ui, label, control);
    }
}
