//! The properties of a level, beside the editor's board.
//!
//! A FEN is a position as one line of text. En passant is the capture of a pawn on the square that
//! its double step has just passed over.

use egui::{ComboBox, FontId, Key, KeyboardShortcut, Modifiers, TextEdit, Ui};

use crate::{
    engine::History,
    games::chess::rules::{Color, Input, Language, Level, Position, Square, Wing, side_name},
    ui::{
        board,
        context::{Messages, Workspace},
        side_panel::{name_property, text_property},
        widgets::{self, property},
    },
};

/// Replaces the position with a FEN's, or warns of what is wrong with that. Returns whether the FEN
/// could be read.
pub(in crate::games::chess::ui) fn set_fen(
    text: &str,
    history: &mut History<Level>,
    messages: &mut Messages,
) -> bool {
    match Position::from_fen(text) {
        Ok(position) => {
            history.edit(phrase!("chess-edit-fen"), |level| level.position = position);
            true
        }
        Err(cause) => {
            messages.warn(board::as_sentence(cause));
            false
        }
    }
}

/// The field that shows the position as a FEN, and takes another.
#[derive(Default)]
pub(super) struct FenField {
    /// The text while it is being typed.
    typed: Option<String>,
}

impl FenField {
    /// Shows the field. A FEN takes effect on Enter, or when the field is left. After Enter, a
    /// faulty one stays in the field to be corrected.
    pub fn show(&mut self, ui: &mut Ui, history: &mut History<Level>, messages: &mut Messages) {
        let mut text = self.typed.clone().unwrap_or_else(|| history.level().position.to_string());
        let editor = TextEdit::multiline(&mut text)
            .font(FontId::monospace(11.0))
            .desired_rows(2)
            // Only Shift+Enter breaks the line, which leaves Enter to apply the FEN.
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .desired_width(f32::INFINITY);
        let field = property(ui, tr!("chess-property-fen"), |ui| ui.add(editor));
        if field.changed() {
            self.typed = Some(text);
        }
        let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !is_entered && !field.lost_focus() {
            return;
        }
        if let Some(typed) = self.typed.take() {
            let was_read = set_fen(&typed, history, messages);
            if is_entered && !was_read {
                self.typed = Some(typed);
            }
        }
        ui.request_repaint();
    }
}

/// Shows the level's name and notes, and the parts of its position that the board does not show.
pub(super) fn show_properties(
    ui: &mut Ui,
    history: &mut History<Level>,
    workspace: &mut Workspace,
) {
    name_property(ui, history, workspace, |level| &mut level.name);
    // `true` gives the field several lines.
    text_property(ui, phrase!("chess-property-notes"), true, history, |level| &mut level.notes);
    let mut position = history.level().position.clone();
    property(ui, tr!("chess-property-turn"), |ui| choose_side_to_move(ui, &mut position));
    for side in Color::ALL {
        property(ui, side_name(side).text(), |ui| choose_castling_rights(ui, &mut position, side));
    }
    en_passant_property(ui, &mut position);
    property(ui, tr!("chess-property-preset"), |ui| choose_preset(ui, &mut position));
    if position != history.level().position {
        history.edit(phrase!("chess-edit-position"), |level| level.position = position);
    }
}

/// Shows a button for each side that could be to move. Changing the side clears en passant.
fn choose_side_to_move(ui: &mut Ui, position: &mut Position) {
    let builder = &mut position.builder;
    for side in Color::ALL {
        if ui.selectable_value(&mut builder.side_to_move, side, side_name(side).text()).changed() {
            builder.en_passant = None;
        }
    }
}

/// Shows a switch for each of a side's rights to castle.
fn choose_castling_rights(ui: &mut Ui, position: &mut Position, side: Color) {
    for wing in Wing::BOTH {
        let is_allowed = position.may_castle(side, wing);
        let notation = Input::Castle(wing).to_text(Language::English);
        let name = tr!("chess-may-castle", side = side_name(side), wing = wing.name());
        let chip = widgets::chip(ui, &notation, is_allowed).accessible_name(&name);
        if chip.on_hover_text(&name).clicked() {
            position.allow_castling(side, wing, !is_allowed);
        }
    }
}

/// Shows the buttons that set the pieces up for a game, and that clear the board.
fn choose_preset(ui: &mut Ui, position: &mut Position) {
    if ui.button(tr!("chess-preset-standard")).clicked() {
        *position = Position::standard();
    }
    if ui.button(tr!("chess-preset-empty")).clicked() {
        for square in Square::ALL {
            position.put(square, None);
        }
    }
}

/// Offers the squares that a pawn may just have passed over. With nothing to choose, it is hidden.
fn en_passant_property(ui: &mut Ui, position: &mut Position) {
    let squares: Vec<Square> =
        Square::ALL.into_iter().filter(|&square| allows_en_passant(position, square)).collect();
    let chosen = &mut position.builder.en_passant;
    if squares.is_empty() && chosen.is_none() {
        return;
    }
    let name = |square: Option<Square>| {
        square.map_or(tr!("chess-en-passant-none").into(), |square| square.to_string())
    };
    property(ui, tr!("chess-property-en-passant"), |ui| {
        ComboBox::from_id_salt("en passant").selected_text(name(*chosen)).show_ui(ui, |ui| {
            ui.selectable_value(chosen, None, name(None));
            for square in squares {
                ui.selectable_value(chosen, Some(square), name(Some(square)));
            }
        });
    });
}

/// Returns whether the position would be legal with en passant on a square.
fn allows_en_passant(position: &Position, square: Square) -> bool {
    let mut trial = position.builder.clone();
    trial.en_passant = Some(square);
    trial.build().is_ok()
}
