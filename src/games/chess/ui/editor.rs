//! Setting up a position.

use egui::{Panel, Sense, TextEdit, Ui, Vec2};

use super::{
    panel,
    view::{BoardView, Carried, described, paint_piece, paint_tile, square_at},
};
use crate::{
    engine::{History, wording::capitalised},
    games::chess::rules::{Chess, Color, Level, Piece, Position, Square, Wing, side_name},
    ui::{
        board::{self, Touch},
        context::{AppContext, Messages, Workspace},
        document::session::Session,
        side_panel::{name_property, side_panel, text_property},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, property},
    },
};

const TILE: f32 = 38.0;

type Stamp = Option<(Piece, Color)>;

#[derive(Default)]
pub(super) struct Editor {
    /// What a click puts on a square; none for the hand that moves pieces.
    stamp: Option<Stamp>,
    /// What the stroke under way puts.
    stroke: Option<Stamp>,
    /// The FEN while it is being typed.
    typed: Option<String>,
}

pub(super) fn set_fen(text: &str, history: &mut History<Level>, messages: &mut Messages) -> bool {
    match Position::from_fen(text) {
        Ok(position) => _ = history.edit("Set the FEN", |level| level.position = position),
        Err(cause) => {
            messages.warn(capitalised(&cause));
            return false;
        }
    }
    true
}

impl Editor {
    pub fn hint(&self) -> &'static str {
        match self.stamp {
            None => "Drag a piece, or off the board to remove it",
            Some(None) => "Click or drag to remove pieces",
            Some(Some(_)) => "Click or drag to place the piece",
        }
    }

    pub fn end_stroke(&mut self, history: &mut History<Level>) {
        if let Some(stamp) = self.stroke.take() {
            history.commit(
                &stamp
                    .map_or("Remove pieces".into(), |piece| format!("Place {}", described(piece))),
            );
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) {
        self.palette(ui, view);
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            self.properties(ui, &mut session.history, &mut app.messages, &mut app.workspace);
            ui.separator();
            view.input.cursor = board::list_problems(ui, session).or(view.input.cursor);
            ui.separator();
            panel::listing(ui, &session.history.level().position, &mut app.settings);
        });
        widgets::canvas(ui, |ui| {
            let history = &mut session.history;
            let (grid, touches) = view.lay_out(ui, &history.level().position, &app.input);
            touches.into_iter().for_each(|touch| self.touch(touch, view, history));
            let position = &history.level().position;
            view.paint_squares(ui.painter(), grid, &[]);
            board::mark_problems(ui, grid, &position.problems());
            view.paint_pieces(ui, grid, position, |_| Vec2::ZERO);
            let is_empty =
                |&cell: &_| square_at(cell).is_some_and(|square| position.piece(square).is_none());
            if let (Some(Some(piece)), Some(cell)) =
                (self.stamp, view.input.pointed(ui, grid, grid.rect).filter(is_empty))
            {
                paint_piece(ui.painter(), piece, grid.square(cell).center(), grid.cell * 0.55);
            }
        });
    }

    fn touch(&mut self, touch: Touch, view: &mut BoardView, history: &mut History<Level>) {
        if let Touch::Press { at: cell, secondary } = touch {
            // To stamp a piece on its twin takes it away, which spares a trip to the eraser.
            let standing =
                square_at(cell).and_then(|square| history.level().position.piece(square));
            self.stroke = if secondary {
                Some(None)
            } else {
                self.stamp.map(|stamp| stamp.filter(|_| stamp != standing))
            };
        }
        match (touch, self.stroke) {
            (Touch::Release(_), Some(_)) => self.end_stroke(history),
            (Touch::Press { at: cell, .. } | Touch::Drag(cell), Some(stamp)) => {
                square_at(cell)
                    .into_iter()
                    .for_each(|square| history.draft().position.put(square, stamp));
            }
            (_, None) => {
                let Some(Carried { from, to, .. }) =
                    view.carry(touch, &history.level().position, |_, _| false)
                else {
                    return;
                };
                history.edit(
                    if to.is_some() { "Move a piece" } else { "Remove a piece" },
                    |Level { position, .. }| {
                        let piece = position.piece(from);
                        position.put(from, None);
                        to.into_iter().for_each(|to| position.put(to, piece));
                    },
                );
            }
        }
    }

    fn palette(&mut self, ui: &mut Ui, view: &mut BoardView) {
        let before = self.stamp;
        Panel::left("pieces")
            .exact_size(2.0 * TILE + 20.0)
            .resizable(false)
            .frame(theme::panel(ui, 8, 8))
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(4.0);
                ui.horizontal(|ui| {
                    for (icon, name, stamp) in [
                        (Icon::Select, "Move pieces", None),
                        (Icon::Eraser, "Remove pieces", Some(None)),
                    ] {
                        if widgets::icon_button(ui, icon, name, TILE, Some(self.stamp == stamp))
                            .on_hover_text(name)
                            .clicked()
                        {
                            self.stamp = stamp;
                        }
                    }
                });
                ui.separator();
                for kind in Piece::ALL.into_iter().rev() {
                    ui.horizontal(|ui| {
                        Color::ALL.into_iter().for_each(|side| self.palette_tile(ui, (kind, side)))
                    });
                }
            });
        if self.stamp != before {
            view.lifted = None;
        }
    }

    fn palette_tile(&mut self, ui: &mut Ui, piece: (Piece, Color)) {
        let ((rect, response), is_held) = (
            ui.allocate_exact_size(Vec2::splat(TILE), Sense::click()),
            self.stamp == Some(Some(piece)),
        );
        widgets::dress(ui, &response, &described(piece), Some(is_held), theme::RADIUS);
        if is_held {
            ui.painter().rect_filled(rect, 6, colours(ui).accent_line);
        }
        paint_tile(ui.painter(), piece, rect.shrink(if is_held { 3.0 } else { 2.0 }));
        if response.on_hover_text(described(piece)).clicked() {
            self.stamp = Some(Some(piece));
        }
    }

    fn properties(
        &mut self,
        ui: &mut Ui,
        history: &mut History<Level>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        name_property(ui, history, workspace, |level| &mut level.name);
        text_property(ui, "Notes", true, history, |level| &mut level.notes);
        let mut position = history.level().position.clone();
        property(ui, "To move", |ui| {
            for side in Color::ALL {
                if ui
                    .selectable_value(&mut position.0.side_to_move, side, side_name(side))
                    .changed()
                {
                    position.0.en_passant = None;
                }
            }
        });
        for side in Color::ALL {
            property(ui, side_name(side), |ui| {
                for (wing, label) in Wing::BOTH.into_iter().zip(["O-O", "O-O-O"]) {
                    let (may, name) = (
                        position.may_castle(side, wing),
                        format!("{} may castle {}", side_name(side), wing.name()),
                    );
                    if widgets::chip(ui, label, may)
                        .accessible_name(&name)
                        .on_hover_text(&name)
                        .clicked()
                    {
                        position.allow_castling(side, wing, !may);
                    }
                }
            });
        }
        en_passant(ui, &mut position);
        property(ui, "Start from", |ui| {
            if ui.button("Standard").clicked() {
                position = Position::standard();
            }
            if ui.button("Empty").clicked() {
                Square::ALL.into_iter().for_each(|square| position.put(square, None));
            }
        });
        if position != history.level().position {
            history.edit("Change the position", |level| level.position = position);
        }
        self.fen(ui, history, messages);
    }

    /// It takes effect on Enter or when the field is left, and a wrong one stays to be mended.
    fn fen(&mut self, ui: &mut Ui, history: &mut History<Level>, messages: &mut Messages) {
        let mut text = self.typed.clone().unwrap_or_else(|| history.level().position.to_string());
        let enter = egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter);
        let field = property(ui, "FEN", |ui| {
            ui.add(
                TextEdit::multiline(&mut text)
                    .font(egui::FontId::monospace(11.0))
                    .desired_rows(2)
                    .return_key(enter)
                    .desired_width(f32::INFINITY),
            )
        });
        if field.changed() {
            self.typed = Some(text);
        }
        let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if is_entered || field.lost_focus() {
            self.typed.take_if(|typed| set_fen(typed, history, messages) || !is_entered);
            ui.request_repaint();
        }
    }
}

/// It offers the squares that a pawn may just have passed over.
fn en_passant(ui: &mut Ui, position: &mut Position) {
    let is_possible = |&square: &Square| {
        let mut tried = position.clone();
        tried.0.en_passant = Some(square);
        tried.0.build().is_ok()
    };
    let squares: Vec<Square> = Square::ALL.into_iter().filter(is_possible).collect();
    if squares.is_empty() && position.0.en_passant.is_none() {
        return;
    }
    let name = |square: Option<Square>| square.map_or("None".into(), |square| square.to_string());
    property(ui, "En passant", |ui| {
        egui::ComboBox::from_id_salt("en passant")
            .selected_text(name(position.0.en_passant))
            .show_ui(ui, |ui| {
                for square in [None].into_iter().chain(squares.into_iter().map(Some)) {
                    ui.selectable_value(&mut position.0.en_passant, square, name(square));
                }
            });
    });
}
