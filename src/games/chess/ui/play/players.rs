//! The players: their names, whose move it is, and the pieces that each has taken.

use std::cmp::Reverse;

use egui::{Align, Align2, Label, Layout, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    engine::wording::join_with_and,
    games::chess::{
        rules::{Chess, Color, Piece, State, side_name},
        ui::pieces::{ColouredPiece, describe_piece, paint_piece, paint_tile, tile_colour},
    },
    ui::{
        playtest::Playtest,
        style::theme::{self, ROW, colours},
        widgets,
    },
};

/// What a game's PGN file has in place of a name that is not known.
const UNKNOWN_NAME: &str = "?";
/// The size of a captured piece, in points.
const CAPTURE_SIZE: f32 = 28.0;
/// The greatest distance between the centres of two captured pieces, in points.
const MAX_CAPTURE_PITCH: f32 = 22.0;
/// The indent of the captured pieces, which puts them under the player's name, in points.
const CAPTURES_INDENT: f32 = 32.0;

/// Returns the name of a side's player, if the records or the level's tags know it. The tags are
/// the facts that came with an imported game.
pub(super) fn player_name(side: Color, playtest: &Playtest<Chess>) -> Option<&str> {
    let recorded = playtest.recording.seat_name(side as usize);
    let tagged = playtest.timeline().level().tag(side_name(side));
    recorded.or(tagged).filter(|&name| name != UNKNOWN_NAME)
}

/// Shows a side's name, above the pieces that it has taken.
pub(super) fn show_player(ui: &mut Ui, side: Color, playtest: &Playtest<Chess>) {
    let state = playtest.state();
    let is_to_move = state.turn() == side && state.ending().is_none();
    let name = player_name(side, playtest).unwrap_or(side_name(side));
    ui.horizontal(|ui| {
        let (_, emblem) = ui.allocate_space(Vec2::splat(ROW));
        paint_tile(ui.painter(), (Piece::King, side), emblem);
        widgets::at_right(ui, |ui| {
            let turn = if is_to_move { "to move" } else { "" };
            ui.label(RichText::new(turn).color(colours(ui).accent_line));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(name).font(theme::strong(13.0))).truncate());
            });
        });
    });
    show_captures(ui, side, state);
}

/// Shows the pieces that a side has taken, the most valuable first.
fn show_captures(ui: &mut Ui, side: Color, state: &State) {
    let mut taken: Vec<ColouredPiece> =
        state.captured().iter().copied().filter(|&(_, owner)| owner != side).collect();
    taken.sort_by_key(|&(piece, _)| Reverse(piece));

    let size = vec2(ui.available_width(), CAPTURE_SIZE);
    let (row, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, summarise(side, &taken)));
    let tray = row.with_min_x(row.min.x + CAPTURES_INDENT);
    if taken.is_empty() {
        let at = tray.left_center() + vec2(0.0, -4.0);
        let muted = colours(ui).muted;
        ui.painter().text(at, Align2::LEFT_CENTER, "No captures yet", theme::small(), muted);
    } else {
        paint_captures(ui, tray, &taken);
    }
}

/// Returns a side's captures in words, for a screen reader.
fn summarise(side: Color, taken: &[ColouredPiece]) -> String {
    let names: Vec<String> = taken.iter().copied().map(describe_piece).collect();
    let list = if names.is_empty() { "nothing".into() } else { join_with_and(&names) };
    format!("{} has taken {list}", side_name(side))
}

/// Paints one piece or more on a light plate, overlapping as much as they must to fit. `tray` is
/// the space that they may take.
fn paint_captures(ui: &Ui, tray: Rect, taken: &[ColouredPiece]) {
    let pitch = ((tray.width() - CAPTURE_SIZE) / taken.len() as f32).min(MAX_CAPTURE_PITCH);
    let width = CAPTURE_SIZE + pitch * (taken.len() - 1) as f32;
    let plate = Rect::from_min_size(tray.min, vec2(width, CAPTURE_SIZE));
    ui.painter().rect_filled(plate, theme::RADIUS, tile_colour());
    for (index, &piece) in taken.iter().enumerate() {
        let centre = tray.left_center() + vec2(CAPTURE_SIZE / 2.0 + pitch * index as f32, 0.0);
        paint_piece(ui.painter(), piece, centre, CAPTURE_SIZE);
    }
}
