//! The panel beside a game: the players, a typed move, the score sheet, and the listing.
//!
//! The score sheet is the moves so far, and the listing is each piece's letter and square.

use egui::{Button, Ui};

use super::{
    move_field::MoveField, moves::can_declare_result, players::show_player, score_sheet::ScoreSheet,
};
use crate::{
    games::chess::{
        rules::{Chess, Color, Input},
        ui::{command_list::ChessCommand, listing::show_listing, settings::ChessSettings},
    },
    ui::{
        context::{AppContext, CommandSender},
        playtest::Playtest,
        side_panel::branches_section,
    },
};

/// Shows the panel, and returns a move that was typed.
pub(super) fn show_panel(
    ui: &mut Ui,
    move_field: &mut MoveField,
    sheet: &mut ScoreSheet,
    playtest: &mut Playtest<Chess>,
    app: &mut AppContext,
) -> Option<Input> {
    playtest.recording.show_storage_note(ui);
    for side in Color::ALL {
        show_player(ui, side, playtest);
    }
    ui.separator();
    let typed = move_field.show(
        ui,
        playtest.state(),
        &app.settings,
        &app.input,
        &mut app.messages,
        &mut app.audio,
    );
    let language = app.settings.game::<ChessSettings>().language;
    if let Some(step) = sheet.show(ui, playtest.timeline(), language) {
        playtest.seek(step, &app.settings);
    }
    show_buttons(ui, can_declare_result(playtest), &mut app.commands);
    ui.separator();
    let language = &mut app.settings.game_mut::<ChessSettings>().language;
    show_listing(ui, &playtest.state().position(), language);
    if !playtest.timeline().branches().is_empty() {
        ui.separator();
        branches_section(ui, playtest, &app.settings);
    }
    typed
}

/// Shows the buttons that offer a draw, resign, and turn the board round. The first two are enabled
/// only if the players `can_declare` a result.
fn show_buttons(ui: &mut Ui, can_declare: bool, commands: &mut CommandSender) {
    ui.horizontal_wrapped(|ui| {
        commands.bind(ui.add_enabled(can_declare, Button::new("Draw…")), ChessCommand::OfferDraw);
        commands.bind(ui.add_enabled(can_declare, Button::new("Resign…")), ChessCommand::Resign);
        commands.bind(ui.button("Turn round"), ChessCommand::FlipBoard);
    });
}
