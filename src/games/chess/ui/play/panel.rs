//! The panel beside a game: a typed move, the score sheet, and the listing.
//!
//! The score sheet is the moves so far, and the listing is each piece's letter and square. A *side
//! line* is a line of play that is tried out during a match, and is not stored. On a small or
//! touched screen, a *tray* of large buttons takes the panel's place.

use egui::{Atom, Button, Ui, vec2};

use super::{
    move_field::MoveField,
    moves::can_declare_result,
    players::{are_plates_by_board, show_plate, sides_from_top},
    question::Subject,
    score_sheet::ScoreSheet,
    variations::show_variations,
};
use crate::{
    games::chess::{
        rules::{Chess, Input},
        ui::{
            command_list::ChessCommand, computer::ComputerPlay, listing::show_folding_listing,
            settings::ChessSettings, view::BoardView,
        },
    },
    profile::Settings,
    ui::{
        board::{self, TrayButton},
        context::{AppContext, CommandSender},
        form_factor::FormFactor,
        input::commands::Command,
        playtest::Playtest,
        style::theme::ROW,
        widgets,
    },
};

/// What the player did in the panel that the screen must follow up.
pub(super) enum PanelAction {
    /// A move was typed.
    Move(Input),
    /// A button was clicked that needs this question to be asked first.
    Ask(Subject),
}

/// Shows the panel, and returns what was done in it.
pub(super) fn show_panel(
    ui: &mut Ui,
    move_field: &mut MoveField,
    sheet: &mut ScoreSheet,
    computer: &mut ComputerPlay,
    playtest: &mut Playtest<Chess>,
    app: &mut AppContext,
) -> Option<PanelAction> {
    let mut asked = None;
    if playtest.is_on_side_line() {
        asked = show_side_line_note(ui, playtest, &app.settings);
    } else if !app.workspace.is_in_pack() {
        playtest.recording.show_storage_note(ui);
    }
    computer.show_controls(ui, playtest, app);
    let typed = move_field.show(
        ui,
        playtest.state(),
        &app.settings,
        &app.input,
        &mut app.messages,
        &mut app.audio,
    );
    show_sheet_and_foot(ui, sheet, playtest, app);
    typed.map(PanelAction::Move).or(asked.map(PanelAction::Ask))
}

/// Shows the score sheet in all the height that is left, but for what the panel's foot needs.
fn show_sheet_and_foot(
    ui: &mut Ui,
    sheet: &mut ScoreSheet,
    playtest: &mut Playtest<Chess>,
    app: &mut AppContext,
) {
    // The foot's height is known only once it has been shown, so the last frame's is used.
    let id = ui.make_persistent_id("foot height");
    let foot_height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let language = app.settings.game::<ChessSettings>().letters();
    let height = ui.available_height() - foot_height;
    if let Some(step) = sheet.show(ui, height, playtest.timeline(), language) {
        playtest.seek(step, &app.settings);
    }
    let top = ui.cursor().top();
    show_foot(ui, playtest, app);
    let measured = (ui.cursor().top() - top).ceil();
    if measured != foot_height {
        ui.data_mut(|data| data.insert_temp(id, measured));
        ui.request_repaint();
    }
}

/// Shows what lies below the score sheet: the buttons, any variations, and the listing.
fn show_foot(ui: &mut Ui, playtest: &mut Playtest<Chess>, app: &mut AppContext) {
    show_buttons(ui, can_declare_result(playtest), &mut app.commands);
    let language = app.settings.game::<ChessSettings>().letters();
    if !app.workspace.is_in_pack() {
        show_variations(ui, playtest, &app.settings, language);
    }
    ui.separator();
    let settings = app.settings.game_mut();
    show_folding_listing(ui, &playtest.state().position(), settings, app.workspace.shows_editor());
}

/// Shows the tray that stands in for the panel on a handheld screen, and returns what was done in
/// it. No move is typed on a touch screen.
pub(super) fn show_tray(
    ui: &mut Ui,
    move_field: &mut MoveField,
    sheet: &mut ScoreSheet,
    computer: &mut ComputerPlay,
    view: &BoardView,
    playtest: &mut Playtest<Chess>,
    app: &mut AppContext,
) -> Option<PanelAction> {
    let can_declare = can_declare_result(playtest);
    let buttons = [
        TrayButton::new(
            tr!("chess-button-undo"),
            Command::StepBack,
            playtest.timeline().cursor() > 0,
        ),
        TrayButton::new(tr!("chess-button-turn"), ChessCommand::FlipBoard, true),
        TrayButton::new(tr!("chess-button-draw"), ChessCommand::OfferDraw, can_declare),
        TrayButton::new(tr!("chess-command-resign"), ChessCommand::Resign, can_declare),
    ];
    let mut tray = board::show_tray(ui, playtest, &buttons, &mut app.commands);
    tray.show_body("game", |ui| {
        board::show_notes(ui, playtest);
        computer.show_controls(ui, playtest, app);
        if !are_plates_by_board(ui) {
            for side in sides_from_top(view.is_turned) {
                show_plate(ui, side, playtest);
            }
        }
        let mut typed = None;
        if FormFactor::of(ui).is_touch {
            move_field.put_away();
        } else {
            let AppContext { settings, input, messages, audio, .. } = app;
            typed = move_field.show(ui, playtest.state(), settings, input, messages, audio);
        }
        let language = app.settings.game::<ChessSettings>().letters();
        if let Some(step) = sheet.show(ui, ui.available_height(), playtest.timeline(), language) {
            playtest.seek(step, &app.settings);
        }
        typed.map(PanelAction::Move)
    })
}

/// Says that the line on the board is not the match's own, with a button to leave it and one to
/// keep it. Returns the question that the second asks.
fn show_side_line_note(
    ui: &mut Ui,
    playtest: &mut Playtest<Chess>,
    settings: &Settings,
) -> Option<Subject> {
    ui.label(tr!("chess-side-line-note"));
    let mut asked = None;
    ui.horizontal_wrapped(|ui| {
        if widgets::primary_button(ui, tr!("chess-side-line-leave")).clicked() {
            playtest.return_to_match(settings);
        }
        if ui
            .button(tr!("chess-side-line-adopt"))
            .on_hover_text(tr!("chess-side-line-adopt-tip"))
            .clicked()
        {
            asked = Some(Subject::TakeBack);
        }
    });
    ui.separator();
    asked
}

/// Shows the buttons that offer a draw, resign, and turn the board round. The first two are enabled
/// only if the players `can_declare` a result.
fn show_buttons(ui: &mut Ui, can_declare: bool, commands: &mut CommandSender) {
    let buttons = [
        (tr!("chess-button-draw"), ChessCommand::OfferDraw, can_declare),
        (tr!("chess-command-resign"), ChessCommand::Resign, can_declare),
        (tr!("chess-button-turn"), ChessCommand::FlipBoard, true),
    ];
    let gaps = (buttons.len() - 1) as f32 * ui.spacing().item_spacing.x;
    let size = vec2(((ui.available_width() - gaps) / buttons.len() as f32).floor(), ROW);
    ui.horizontal_wrapped(|ui| {
        // The buttons share the row evenly, so padding would only push a long label's button out.
        ui.spacing_mut().button_padding.x = 2.0;
        for (label, command, is_enabled) in buttons {
            let button = Button::new((Atom::grow(), label, Atom::grow())).gap(0.0).min_size(size);
            commands.bind(ui.add_enabled(is_enabled, button), command);
        }
    });
}
