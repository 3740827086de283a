//! The panel of a level's properties, beside the board in the editor.

use egui::Ui;

use crate::{
    engine::History,
    games::four::rules::{Board, Detector, Level},
    ui::{
        context::Workspace,
        side_panel::{name_property, text_property},
        widgets::{property, stepper},
    },
};

/// Shows the level's name and notes, the size of its board, and the settings of its rules.
pub(super) fn show_properties(
    ui: &mut Ui,
    history: &mut History<Level>,
    workspace: &mut Workspace,
) {
    name_property(ui, history, workspace, |level| &mut level.name);
    // The notes may have several lines.
    text_property(ui, phrase!("four-property-notes"), true, history, |level| &mut level.notes);

    let mut edited = history.level().clone();
    let mut size = edited.board.size();
    property(ui, tr!("four-property-columns"), |ui| {
        stepper(ui, tr!("four-stepper-columns"), &mut size.width, Board::SIDE_LENGTHS);
    });
    property(ui, tr!("four-property-rows"), |ui| {
        stepper(ui, tr!("four-stepper-rows"), &mut size.height, Board::SIDE_LENGTHS);
    });
    edited.board = edited.board.resized(size);
    property(ui, tr!("four-property-line"), |ui| {
        stepper(ui, tr!("four-stepper-line"), &mut edited.line_length, Level::LINE_LENGTHS);
    });
    property(ui, tr!("four-property-players"), |ui| choose_player_count(ui, &mut edited));
    property(ui, tr!("four-property-first"), |ui| choose_first_player(ui, &mut edited));
    property(ui, tr!("four-property-detector"), |ui| choose_detector(ui, &mut edited.detector));

    if edited != *history.level() {
        let is_resized = edited.board != history.level().board;
        let name =
            if is_resized { phrase!("four-edit-resize") } else { phrase!("four-edit-rules") };
        history.edit(name, |level| *level = edited);
    }
}

/// Shows a button for each number of players. If the player who moves first is no longer in the
/// game, the first move wraps round to one who is.
fn choose_player_count(ui: &mut Ui, level: &mut Level) {
    for count in Level::PLAYER_COUNTS {
        let button = ui.selectable_value(&mut level.players, count, count.to_string());
        if button.accessible_name(tr!("four-count-players", count)).changed() {
            level.first_player %= count;
        }
    }
}

/// Shows a button for each player who could move first.
fn choose_first_player(ui: &mut Ui, level: &mut Level) {
    for player in 0..level.players {
        let number = player + 1;
        ui.selectable_value(&mut level.first_player, player, number.to_string())
            .accessible_name(tr!("four-first-player", player = number));
    }
}

/// Shows a button for each way of finding a winning line.
fn choose_detector(ui: &mut Ui, detector: &mut Detector) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.selectable_value(detector, Detector::Modular, tr!("four-detector-modular"))
        .on_hover_text(tr!("four-detector-modular-tip"));
    ui.selectable_value(detector, Detector::Matrix, tr!("four-detector-matrix"))
        .on_hover_text(tr!("four-detector-matrix-tip"));
}
